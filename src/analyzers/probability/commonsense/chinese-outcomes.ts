/** The two outcomes of a familiar trial: their names, and the words for each as regular expressions. */
export interface TrialOutcomes {
  names: [success: string, failure: string];
  success: string;
  failure: string;
}

export const TRIAL_OUTCOMES: TrialOutcomes[] = [
  {
    names: ['命中', '未命中'],
    success: '[命击投射打罚踢]中|[投罚踢射]进|中靶|进球|进(?=.球)|射到',
    failure: '脱靶|投失|[投射打]?不中|未中',
  },
  {
    names: ['答对', '答错'],
    success: '[答做猜选解]对|回答正确|正确|解[出决]|破译|译出',
    failure: '[答做猜选]错|回答错误',
  },
  { names: ['合格', '不合格'], success: '合格品?|正品', failure: '不合格品?|[次废]品' },
  { names: ['通过', '未通过'], success: '通过|及格|达标|过关|录取', failure: '淘汰' },
  { names: ['成功', '失败'], success: '成功', failure: '失败' },
  { names: ['中奖', '未中奖'], success: '[中获得]奖', failure: '落空' },
  { names: ['发芽', '不发芽'], success: '[发出]芽', failure: '坏种' },
  { names: ['正常', '故障'], success: '正常', failure: '故障|损坏' },
  { names: ['获胜', '未获胜'], success: '[获取]?胜(?![任利负者])|赢', failure: '[未不]胜' },
  { names: ['红灯', '绿灯'], success: '红灯', failure: '绿灯' },
  { names: ['正面', '反面'], success: '正面', failure: '反面' },
];
