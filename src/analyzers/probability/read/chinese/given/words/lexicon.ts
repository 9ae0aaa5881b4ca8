import { COMPARISON_WORDS } from '../../../../commonsense/chinese-mathematics.ts';
import { TRIAL_OUTCOMES } from '../../../../commonsense/chinese-outcomes.ts';
import { COLOURS } from '../../../../commonsense/chinese-situations.ts';
import type { Comparison } from '../../../../types.ts';
import { range } from '../../../build.ts';
import { type Entry, entryWriter } from '../../../grammar/lexer.ts';
import { COUNT, countValue, PERSON, personName, UNIT } from '../../words.ts';

/** A word that picks out some of the problem's trials or outcomes. Terms of one facet are alternatives: 甲, 乙. */
export interface Term {
  key: string;
  facet: string;
  /** As the user is shown it, if not the key. */
  name?: string;
  /** It names the opposite outcome: 次品 for 合格. */
  denied?: boolean;
  /** Only a loose echo of the words that taught it. */
  weak?: boolean;
}

export const PREDICATE = 'predicate';

/** A probability or a share, as written. */
export const FRACTION = String.raw`\d+(?:\.\d+)?%|\d+/\d+|0\.\d+`;

export interface Quantity {
  value: number;
  unit: string;
  op?: Comparison;
  /** After 有. */
  exists?: boolean;
  /** Before 内. */
  within?: boolean;
}

export interface Ordinal {
  /** From 1, or back from -1. */
  places: number[];
  unit: string;
  op?: Comparison;
}

const CUES = {
  not: '[不未没非无]|没有|并非',
  notAll:
    '(?:不是|并非)(?:每[次人个]|所有.{0,3}?)都|不都|不全|不是[都全]|没有[都全]部?|未能?全部?|不同时|不能同时',
  all: '[都均皆全]|全部|全都|同时|所有',
  none: '[无没]人|没有人|无一[人个次件]?|没有[一1][人个次件名位台门道只发枪天辆家粒颗株棵枚张盏条支球题局场]|(?<![有恰好少多中第、])一[局场盘球题]未|(?<!、)一[人个次件发枪球题道局场盘](?:也|都|也都)[不没未](?![足少超低到多高大小])有?',
  some: '有人|一方|(?<=[胜负赢输中对多局盘次场分的球点])者|(?<=[胜负])方|谁|某一?方',
  each: '[各每]|[各每][一1]?[次人个位名台件粒株道题局场轮天关门只盘]|分别|各自',
  only: '[只仅]有?',
  and: '并?且|而且?|但是?|却|又|,',
  or: '或者?',
  list: '[、和与及跟]|以及',
  first: '才|首次',
  run: '连续|接连|连(?=[胜赢输负中进对错投射罚掷抛答过闯])',
  than: '比(?![赛分例])',
  more: '多|高(?=的|$)|大(?=的|$)',
  less: '少|低(?=的|$)|小(?=的|$)',
  same: '相[同等]|一样多?|同一(?=[个种类]?[年班组级类种型等层车学社部村区时])|一致',
  distinct: '[互各均都]不相?同|两两不同',
  differ: '不相?同|不相等|不一样',
  tally: '[^正负奇偶分环整的、,]数(?![学字据列轴])|数[量目]',
  gain: '[得积总计]分|分数|利润|获利润?|收益|得到的分|金额|奖金|总额|费用|总时间|环数|损失',
  others: '其[余他它]|另外?|对[方手]|剩[下余]',
  stop: '[停终中]止|(?<=[即就则]|^)[停止]$|结束|为止|不再|收手|退出|离场|作罢|决出胜负|分出胜负',
  reach: '(?:进入|闯[入到])(?=第)|进行到?(?=第)|打到(?=第)',
  adjacent: '相[邻连]|连在一起',
  parity: '[奇偶]数',
  half: '有?一半(?:以上)?|有?半数(?:以上)?|过半',
  lead: '领先',
  trail: '落后',
  so: '[就即便]|(?<=[次局场轮])后',
};

export type Cue = keyof typeof CUES;

export interface Senses extends Record<Cue, true> {
  terms: Term[];
  ordinal: Ordinal;
  /** Of trials or of those who try: 3次, 两人. */
  count: Quantity;
  /** Of points, money, time or size: 10环, 200元. */
  amount: Quantity;
  bound: Comparison;
  score: [number, number];
  word: string;
}

const { words, forms } = entryWriter<Senses>();

const BOUNDS: [string, Comparison][] = [
  [`${COMPARISON_WORDS['>=']}|≥`, '>='],
  [`${COMPARISON_WORDS['<=']}|[未没]超过|≤`, '<='],
  [`${COMPARISON_WORDS['>']}|>`, '>'],
  [`${COMPARISON_WORDS['<']}|<`, '<'],
  ['恰好?|正好|刚好|等于|=', '='],
  ['不等于|≠', '!='],
];

/** Ordinary words that hold a numeral or a cue. */
const PLAIN =
  '一[起直定般旦批些切共]|一次性|[统唯任某每这那同]一(?![方次局轮])|一大批|两两(?!不)|下一[辆位名]|[三两二]分[线球]|百步|十字|千克|零件|四川|二维码|' +
  '平均|均匀|安全|完全|全[校班体市厂国省年天程区]|[成首]都|无[线论]|无人[机驾]|一路|而[归来去成]|自己|(?<=排名.{0,2}|[获取]得)第[一1]名?|[甲A]地[到去至往][乙B]地|科目[一二三四]|未来|非常|不[透妨断过]|人才|才[艺华]|' +
  '[\\d一二三四五六七八九十]{1,2}月份?|\\d{1,2}点(?=[前后半钟之])|“?例\\d|\\d{4}年|\\d+:\\d\\d(?=之?[前后到]|以[前后])|参与|给与|[涉普]及|及时|[之总]和|比[赛较如]|对比|多[少媒]|[许很众]多|[青减]少|少年|随即|即将|就[业诊餐医读]|[方顺]便|从而|而言|(?<=[乙丙丁B-D])[两三][等级]|不同的(?!概率)';

const TRIAL_UNIT = `(?:部分|个?(?:人|同学|学生|球)|[次发箭枪局轮天关盘年周季样门步胜声穴坑]|${UNIT})`;
const UNKNOWN_UNIT = '(?<=\\d)[单炮针例批笔盏秒]|[罚投](?=[都均全恰至中命])';
const MEASURE =
  '(?:万?元|万人|个?小时|分钟|min|h|秒|岁|环|分(?![别成为])|km/h|[cmk]?m|k?g|厘米|千?米|千?克|公[里斤]|度|圈)';
const AFTER = '(?:(?:或|及|或者)(?:其|\\d+.)?)?(以上|以下)|([以之]?内)';
const NUMERALS = `${COUNT}(?:[、,和与]第?${COUNT})*`;
/** Measure words that count the same things. */
const SAME_UNITS: [RegExp, string][] = [
  [/[人名位学]/, '人'],
  [/[局场盘]/, '局'],
  [/[次发箭枪球罚投炮]/, '次'],
  [/[株棵]/, '株'],
  [/[粒颗]/, '粒'],
  [/[道题]/, '道'],
  [/[门科]/, '门'],
];

export function unitOf(written = ''): string {
  return SAME_UNITS.find(([units]) => units.test(written))?.[1] ?? written;
}

function quantity(value: number, unit: string, side?: string, within?: string): Quantity {
  return {
    value,
    unit,
    ...(side ? { op: side === '以上' ? '>=' : '<=' } : {}),
    ...(within ? { within: true } : {}),
  };
}

function numeralsIn(list: string): string[] {
  return list.match(new RegExp(COUNT, 'g')) ?? [];
}

function named(facet: string, pattern: string, keyOf = (written: string): string => written): Entry {
  return forms('terms', pattern, ([written]) => [{ key: keyOf(written), facet }]);
}

const LABELS: Entry[] = [
  named('person', PERSON, personName),
  named('letter', '(?<![A-Za-z])(?:AB(?=型)|[A-O])\\d?(?![A-Za-z(])'),
  named('gender', '[男女][生人性士]?', ([gender]) => gender),
  named('colour', `(?:${COLOURS})(?=[色球、]|[和或与](?:${COLOURS}))`),
  named('venue', '[主客]场'),
  named('grade', '[特优][等级]'),
  forms('terms', `(?!两)(${NUMERALS})([等级类号班])(?!于)`, ([, list, grade]) =>
    numeralsIn(list).map((numeral) => ({
      key: numeral + grade,
      facet: /[等级]/.test(grade) ? 'grade' : grade,
    })),
  ),
  forms('terms', '([高初])([一二三])(?![个名位])', ([key]) => [{ key, facet: 'year' }]),
  forms('terms', '[一二三四五六七八九]年级', ([key]) => [{ key, facet: 'year' }]),
  forms('terms', '星期[一二三四五六日天]', ([key]) => [{ key, facet: 'weekday' }]),
];

const NUMBERS: Entry[] = [
  forms('ordinal', `第(${NUMERALS})(${TRIAL_UNIT}|[罚投])?`, ([, list, unit]) => ({
    places: numeralsIn(list).map(countValue),
    unit: unitOf(unit),
  })),
  forms('ordinal', `(前|最后|(?<![今以随之此])后)面?(${COUNT})(${TRIAL_UNIT})`, ([, side, count, unit]) => {
    const size = Math.min(countValue(count), 100);
    return { places: side === '前' ? range(1, size) : range(-size, -1), unit: unitOf(unit) };
  }),
  forms('ordinal', '首([局场盘轮关])', ([, unit]) => ({ places: [1], unit: unitOf(unit) })),
  forms('score', '(\\d+)[:比](\\d+)', ([, own, other]) => [Number(own), Number(other)]),
  forms(
    'amount',
    `(亏损?|损失|赔)?(-?\\d+(?:\\.\\d+)?|${COUNT})(${MEASURE})(?:${AFTER})?`,
    ([, loss, value, unit, side, within]) =>
      quantity(
        (loss ? -1 : 1) * (Number(value) || countValue(value)),
        unit.replace('个', '').replace('min', '分钟'),
        side,
        within,
      ),
  ),
  forms(
    'count',
    `(有)?(-?\\d+\\.\\d+|${COUNT}|零)(?![等级类号班方])(${TRIAL_UNIT}|${UNKNOWN_UNIT})?(?:${AFTER})?`,
    ([, exists, value, unit, side, within]) => ({
      ...quantity(Number(value) || countValue(value), unitOf(unit), side, within),
      ...(exists ? { exists: true } : {}),
    }),
  ),
];

/** Where two entries match the same words, the earlier is meant. */
export const LEXICON: Entry[] = [
  ...TRIAL_OUTCOMES.flatMap(({ names: [key], success, failure }) => [
    words('terms', success, [{ key, facet: PREDICATE }]),
    ...(failure ? [words('terms', failure, [{ key, facet: PREDICATE, denied: true }])] : []),
  ]),
  ...LABELS,
  ...BOUNDS.map(([pattern, op]) => words('bound', pattern, op)),
  ...(Object.keys(CUES) as Cue[]).map((cue) => words(cue, CUES[cue], true)),
  words('word', PLAIN, ''),
  ...NUMBERS,
];
