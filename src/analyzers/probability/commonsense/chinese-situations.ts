import type { Kind } from '../types.ts';
import { numbered, oneOfEach, type Situation } from './situations.ts';

const SUITS = { 黑桃: '黑', 红桃: '红', 梅花: '黑', 方块: '红' };
const RANKS = ['A', 2, 3, 4, 5, 6, 7, 8, 9, 10, 'J', 'Q', 'K'];
const CARDS: Kind[] = Object.entries(SUITS).flatMap(([花色, 颜色]) =>
  RANKS.map((点数) => ({ count: 1, attributes: { 花色, 点数, 颜色 } })),
);
const JOKERS: Kind[] = ['大王', '小王'].map((name) => ({
  count: 1,
  attributes: { 花色: name, 点数: name, 颜色: name },
}));

const SEASONS: Record<string, string[]> = {
  春: ['立春', '雨水', '惊蛰', '春分', '清明', '谷雨'],
  夏: ['立夏', '小满', '芒种', '夏至', '小暑', '大暑'],
  秋: ['立秋', '处暑', '白露', '秋分', '寒露', '霜降'],
  冬: ['立冬', '小雪', '大雪', '冬至', '小寒', '大寒'],
};
const ZODIAC = [...'鼠牛虎兔龙蛇马羊猴鸡狗猪'];
const MONTHS = Array.from({ length: 12 }, (_, month) => `${month + 1}月`);
const WEEKDAYS = [...'一二三四五六日'].map((day) => `星期${day}`);

/** What each hand of rock-paper-scissors beats. */
export const BEATS: Record<string, string> = { 石头: '剪刀', 剪刀: '布', 布: '石头' };

function die(words: string, faces: number): Situation {
  return {
    family: '骰子',
    words,
    lasting: true,
    parts: ['面'],
    shownBy: /^(?!.*涂色后切开)/s,
    specific: faces !== 6,
    ...numbered('点数', 1, faces),
  };
}

function list(family: string, words: string, values: string[]): Situation {
  return { family, words, ...oneOfEach(family, values) };
}

/** The attribute of a small cube, cut from a painted one, that counts its painted faces. */
export const PAINTED = '涂色面数';

function smallCubes(size = 0): Kind[] | undefined {
  const inner = Math.cbrt(size) - 2;
  if (!Number.isInteger(inner) || inner < 1) return undefined;
  const counts = [inner ** 3, 6 * inner ** 2, 12 * inner, 8];
  return counts.map((count, faces) => ({ count, attributes: { [PAINTED]: faces } }));
}

/** The base of situations: what a Chinese problem takes for granted. */
export const CHINESE_SITUATIONS: Situation[] = [
  die(
    '(?:正方体|立方体|正?六面体?)?(?:形状?的?)?骰子|(?<![、和]小?)小?(?:正方体|立方体|正六面体)(?!、)(?:木块|玩具|积木)?',
    6,
  ),
  die('正?四面体?(?:形状?的?)?骰子|正四面体(?:木块|玩具)?', 4),
  die('正?八面体?(?:形状?的?)?骰子|正八面体', 8),
  die('正?十二面体?(?:形状?的?)?骰子|正十二面体', 12),
  die('正?二十面体?(?:形状?的?)?骰子|正二十面体', 20),
  { family: '小正方体', words: '(?:涂色后切开的)?小正方体', shownBy: /涂色后切开/, kinds: smallCubes },
  {
    family: '硬币',
    words:
      '(?<![有和、]\\d枚)(?:[一五十壹1-9]0?[元角圆]的?)?(?<![有和、]\\d枚\\d{1,2}[元角]的?)(?:硬币|铜[板钱]|钱币|纪念币|游戏币)(?!\\d+枚)',
    shownBy: /[抛掷投扔丢旋]|[正反背]面|[朝向]上/,
    lasting: true,
    ...oneOfEach('朝上的面', ['正面', '反面']),
  },
  {
    family: '孩子',
    words: '(?<=[生有][了育]?[两二三四2-4][个名])(?:孩子|小孩|宝宝)|(?:新生)?婴儿|生男孩?[和与、或]?生女孩?',
    lasting: true,
    ...oneOfEach('性别', ['男', '女']),
  },
  {
    family: '雌雄',
    words: '是公是母|是雌是雄|[雌雄][鸟性]?[与和或、]为?[雌雄][鸟性]?|雌雄',
    lasting: true,
    ...oneOfEach('性别', ['雄', '雌']),
  },
  {
    family: '转盘',
    words: '转盘|圆盘|轮盘',
    shownBy: /转|指针|[圆轮]盘/,
    lasting: true,
    parts: ['扇形', '区域', '扇形区域'],
    kinds: () => undefined,
  },
  {
    family: '扑克牌',
    words: '(?<=副[^,。]{0,18})(?:扑克牌?|纸牌)|(?<=副)牌|(?<=5[24]张的?)扑克牌?',
    numberName: '点数',
    kinds: (size = 54) => ({ 52: CARDS, 54: [...CARDS, ...JOKERS] })[size],
  },
  {
    family: '手势',
    words: '“?(?:(?:石头|锤子|剪[刀子]|布)[”、“-]{0,3}){3}(?:三种手势)?|猜拳|划拳',
    lasting: true,
    players: 2,
    ...oneOfEach('手势', Object.keys(BEATS)),
  },
  {
    family: '手心手背',
    words: '“?手心[”、或和“]{0,3}手背”?|黑白配',
    lasting: true,
    players: 3,
    ...oneOfEach('手势', ['手心', '手背']),
  },
  {
    family: '方向',
    words: '(?<![丁T]字形?|岔)(?:十字|交叉)?路口',
    shownBy: /^(?!.*(?:[丁T]字|这两种)).*直[行走]|(?:十字|交叉)路口.*(?:[左右][转拐]|向[左右]|[驶进]方向)/s,
    lasting: true,
    ...oneOfEach('方向', ['直行', '左转', '右转']),
  },
  { ...list('方向', '[丁T]字形?路口', ['左转', '右转']), shownBy: /^(?!.*直).*左.*右/s, lasting: true },
  {
    ...list('月份', '同一?个?月份?(?:出生|过?生日)|生日在同一?个?月|出生月份', MONTHS),
    lasting: true,
  },
  { ...list('属相', '(?:生肖|属相)(?=相同|[互各]?不相?同)', ZODIAC), lasting: true },
  {
    family: '尾号',
    words: '(?:号码|车牌|手机号?)的?(?:尾号|尾数|末位数?字?|最后一位数?字?)(?=[是为])',
    lasting: true,
    ...numbered('数字', 0, 9),
  },
  list('星期', '一周(?=[内中的]|有?[七7])(?!.工作日)|一个?星期(?=[内中的]|有?[七7])|星期几', WEEKDAYS),
  list('月份', '一年[有的中]?(?:12|十二)个月份?', MONTHS),
  list('节气', '(?<=从)“?(?:二十四|24)个?节气”?(?=中)', Object.values(SEASONS).flat()),
  list('生肖', '(?<=从)“?(?:十二|12)个?(?:生肖|属相)”?(?=中)|“?十二生肖”?(?=..各[一1])', ZODIAC),
  list('字母', '(?<=[从把将在])26个英文字母', [...'abcdefghijklmnopqrstuvwxyz']),
  {
    family: '两位数',
    words:
      '(?<=所有的?|全部的?|全体|[从在]|(?:随[机意手便]|任意?)地?[取写选按说报]出?一个)两位(?:正整|自然)?数(?=[中里,]|$)',
    ...numbered('数', 10, 99),
  },
  {
    family: '三位数',
    words:
      '(?<=所有的?|全部的?|全体|[从在]|(?:随[机意手便]|任意?)地?[取写选]出?一个)三位(?:正整|自然)?数(?=[中里,]|$)',
    ...numbered('数', 100, 999),
  },
];

/** Other words for a value. */
export const SYNONYMS: Record<string, string[]> = {
  正面: ['正', '国徽', '人头', '字面', '有字面'],
  反面: ['反', '背面'],
  红桃: ['红心'],
  方块: ['方片', '方砖'],
  梅花: ['草花'],
  剪刀: ['剪子'],
  石头: ['锤子'],
  直行: ['直走'],
  左转: ['左拐', '向左'],
  右转: ['右拐', '向右'],
  星期日: ['星期天', '周日'],
  雄: ['公'],
  雌: ['母'],
  正品: ['合格品', '合格', '良品'],
  合格品: ['正品', '合格'],
  次品: ['不合格品', '不合格', '废品', '不良品', '瑕疵品'],
  不合格: ['次品'],
  不合格品: ['次品'],
};

/** Words for several values. */
export const CLASSES: Record<string, string[]> = {
  '王 王牌 大小王 鬼牌': ['大王', '小王'],
  '人头牌 花牌': ['J', 'Q', 'K'],
  '大月 有31天 31天': [1, 3, 5, 7, 8, 10, 12].map((month) => `${month}月`),
  '小月 有30天 30天': [4, 6, 9, 11].map((month) => `${month}月`),
  '周末 双休日': ['星期六', '星期日'],
  '元音 母音': [...'aeiouAEIOU'],
  '辅音 子音': [...'bcdfghjklmnpqrstvwxyzBCDFGHJKLMNPQRSTVWXYZ'],
  ...Object.fromEntries(Object.entries(SEASONS).map(([season, terms]) => [`${season}季 ${season}天`, terms])),
};

/** Where things are of two kinds and the text counts one, the rest are of the other. */
export const OPPOSITES: [string, string][] = [
  ['男', '女'],
  ['次品', '正品'],
  ['次品', '合格品'],
  ['不合格品', '合格品'],
  ['废品', '正品'],
  ['坏', '好'],
  ['旧', '新'],
  ['假', '真'],
  ['生', '熟'],
  ['住校生', '走读生'],
  ['住校', '走读'],
  ['单眼皮', '双眼皮'],
];

export const COLOURS = '粉红|咖啡|[红黄蓝绿白黑紫橙灰粉棕青金银彩褐]';
