/** The two outcomes of a familiar trial: their names, and the words for each as regular expressions. */
export interface TrialOutcomes {
  names: [success: string, failure: string];
  success: string;
  failure?: string;
  /** One way to succeed at a task. A problem that states one of these may ask in the words of another. */
  achievement?: true;
}

export const WIN = '获胜';
export const DRAWN_GAME = '平局';

export const TRIAL_OUTCOMES: TrialOutcomes[] = [
  {
    names: ['命中', '未命中'],
    success:
      '[命投射打罚踢套]中|(?<!射)击中|[投罚踢射打]进|中靶|进球|(?<=[少多好连共只])[进中](?=[\\d一两三四五])|射到',
    failure: '脱靶|[投罚射]失|罚丢|[投射打罚击]不[中进]|[未不没]中(?![奖标签])|[未不没]进(?![入行])',
    achievement: true,
  },
  {
    names: ['答对', '答错'],
    success: '[答做猜选解蒙]对|猜中|(?<=[全都])对(?![方手应])|正确(?!的?[答选][案项])',
    failure: '[答做猜选解蒙涂]错|(?<=[全都])错|错误',
    achievement: true,
  },
  { names: ['解出', '未解出'], success: '解[出决开]|[做答]出|破[译解]|译出|攻克', achievement: true },
  {
    names: ['合格', '不合格'],
    success: '合格品?|正品|良品',
    failure: '[次废]品|瑕疵品?|不良品?',
    achievement: true,
  },
  { names: ['及格', '不及格'], success: '及格', achievement: true },
  { names: ['达标', '未达标'], success: '达标', achievement: true },
  { names: ['录取', '未录取'], success: '录[取用]|聘用|考[上取]', failure: '落榜', achievement: true },
  {
    names: ['通过', '未通过'],
    success: '(?<!辆)通过(?!.{0,4}(?:调查|统计|计算|路口|[试实]验))|过关|闯过|晋级',
    failure: '淘汰|出局',
    achievement: true,
  },
  { names: ['成功', '失败'], success: '成功', failure: '失败', achievement: true },
  { names: ['准确', '不准确'], success: '准确', failure: '不准(?![确时点])', achievement: true },
  { names: ['中奖', '未中奖'], success: '[中获得]奖(?![金品励])' },
  { names: ['发芽', '不发芽'], success: '[发出][芽牙]' },
  { names: ['成活', '未成活'], success: '[成存]活|种活|(?:成长为|长成)幼苗', failure: '死亡' },
  { names: ['治愈', '未治愈'], success: '[治痊]愈|治好' },
  { names: ['有效', '无效'], success: '有效', failure: '无效' },
  {
    names: ['正常', '故障'],
    success: '正常(?:通电|工作|运[转行])?|完好|可靠|可用|闭合|[接畅导连]通|(?<=路不?)通',
    failure: '故障|损坏|失[效灵]|坏[了掉]|断[开路]|中断',
  },
  { names: ['占用', '空闲'], success: '占[用线]', failure: '空闲' },
  { names: ['迟到', '准时'], success: '迟到|晚点|延误', failure: '[准按][时点](?!响)' },
  { names: ['下雨', '不下雨'], success: '[下降有]雨(?!量)|雨天|降水(?!量)' },
  {
    names: ['患病', '未患病'],
    success: '(?<![诊断为出])患[有了上]?|[发得染有]病|盛行|感染',
    failure: '健康(?=[人者的])',
  },
  { names: ['阳性', '阴性'], success: '阳性|诊断[出为]患?有?', failure: '阴性' },
  { names: ['红灯', '绿灯'], success: '红灯', failure: '(?<!红)绿灯' },
  { names: ['正面', '反面'], success: '正面', failure: '[反背]面' },
  {
    names: [WIN, '未获胜'],
    success: '[获取]?胜(?![任负])[利出]?|[获打]?赢得?|战胜|冠军|夺冠',
    failure: '输(?![入出送血赢])掉?|(?<![胜正])负(?![责数分担])|[告落战]败|失利',
  },
  { names: [DRAWN_GAME, '分出胜负'], success: '[平和]局|和棋|[打战踢下]成?平(?![局均])手?' },
];
