import { COLOURS, OPPOSITES } from '../../commonsense/chinese-situations.ts';
import type { Expression } from '../../types.ts';
import type { Mention, Wording } from '../scene/facts.ts';
import { bareNoun } from './dictionary.ts';
import { PERSON } from './words.ts';

const PEOPLE =
  '(?:[大中小]?学生|同学|人|志愿者|选手|队员|成员|[老教]师|考生|顾客|乘客|游客|代表|小?朋友|运动员|候选人|员工|职工|工人|孩子|班干部|主持人)';
const THINGS =
  '(?:[小圆彩色]?球|(?:乒乓|玻璃|塑料|弹力?)小?球|[玻璃弹]*珠子?|卡片?|卡牌|纸[片条牌签团]|(?:扑克)?牌|[竹书]?签|产品|商品|零件|元件|棋子|围棋子?|扇形(?:区域)?|区域|部分|面|数字?|整数|自然数|字母|图?书|[奖彩]?[券票劵]|糖果?|笔|物品|图案|图形|图片|[邮门]票|小棒|木棒|线段|砝码|个体)';
const GENERAL = new RegExp(`^(?:小|某|[这某]?[种批些])?(?:${PEOPLE}|${THINGS}|颜色)$`);
const PEOPLE_NOUN = new RegExp(`${PEOPLE}$|^[男女]生$`);
const PERSON_NAME = new RegExp(`^${PERSON}$`);

/** A colour counts as the whole difference only before a plain noun: 红球 and 红铅笔, but not 红桃 or 红枣粽. */
const COLOURED = new RegExp(
  `(?<![深浅红现奖蛋李空]|[不非]是?)(?!金鱼)(${COLOURS})(?:颜?色|$|(?=${THINGS}|金鱼|[子灯旗花纸鱼兔]|铅笔|粉笔|袜|手套|帽|气球|筷|上衣|裤|衬衫|积木|跳棋|棋))`,
);
const GENDERED = /^[^男女]{0,4}?([男女])[^男女]*$/;
const CARD = /^(黑桃|红桃|红心|梅花|方块|方片)(\d+|[AJQK])$/;

export function colourOf(label: string): string | undefined {
  return /^小.$/.test(label) && PERSON_NAME.test(label) ? undefined : COLOURED.exec(label)?.[1];
}

function coreOf(label: string): string {
  return colourOf(label) ?? GENDERED.exec(label)?.[1] ?? label;
}

function cardOf(label: string, numberName: string): Record<string, Expression> {
  const [, 花色, rank] = CARD.exec(label) ?? [];
  return { 花色, [numberName]: Number(rank) || rank, 颜色: /^[红方]/.test(花色) ? '红' : '黑' };
}

const OTHER = '其他';

function describe(labels: string[], numberName: string): Record<string, Expression>[] {
  const named = [...new Set(labels)].filter((label) => label !== OTHER);
  if (named.length > 0 && named.every((label) => CARD.test(label)))
    return labels.map((label) => cardOf(label, numberName));
  if (named.length > 0 && labels.every((label) => CARD.test(`${label}A`)))
    return labels.map((花色) => ({ 花色, 颜色: cardOf(`${花色}A`, numberName).颜色 }));
  const tellsApart = (core: (label: string) => string | undefined): boolean =>
    named.every(core) && new Set(named.map(core)).size === named.length;
  const genderOf = (label: string): string | undefined => GENDERED.exec(label)?.[1];
  const features = Object.entries({ 颜色: colourOf, 性别: genderOf }).filter(([, of]) => named.every(of));
  const only = features.find(([, of]) => tellsApart(of));
  return labels.map((label) => ({
    ...(only ? {} : { 种类: label }),
    ...Object.fromEntries(features.map(([name, of]) => [name, of(label) ?? label])),
  }));
}

function isPeople({ unit, noun, members }: Mention): boolean {
  if (unit && '名位人'.includes(unit)) return !noun?.endsWith('等奖');
  if (members?.every((member) => String(member).length > 1 && PERSON_NAME.test(String(member)))) return true;
  if (
    members?.some((member) => /^小./.test(String(member)) && isPersonName(String(member))) &&
    !noun &&
    members.every((member) => /^小.$/.test(String(member))) &&
    !unit
  )
    return true;
  if (noun) return PEOPLE_NOUN.test(noun) && !/[机雪泥]器?人$/.test(noun);
  return !unit && !!members?.every((member) => PERSON_NAME.test(String(member)));
}

/** A noun without the verb that ran on after it: 同学 for 同学参赛. */
export function headOf(words: string): string {
  if (/^(?:卡片|纸条|纸片|小球)/.test(words)) return words.slice(0, 2);
  return (
    new RegExp(`^.*?(?:${PEOPLE.replace('|人|', '|')}|[男女]生)(?![队团票证卡])`).exec(words)?.[0] ?? words
  );
}

function sharedNoun([first = '', ...others]: string[]): string | undefined {
  if ([first, ...others].every((label) => /^星期.$/.test(label))) return '日期';
  if ([first, ...others].every((label) => coreOf(label) === label.replace(/颜?色$/, '') && colourOf(label)))
    return '颜色';
  const start = [...first].findIndex(
    (_, at) => at > 0 && others.every((label) => label.endsWith(first.slice(at))),
  );
  const noun = start > 0 && others.length > 0 ? first.slice(start).replace(/^[色馅味等类文型](?=.)/, '') : '';
  return /^[子色生品类型]?$/.test(noun) ? { 品: '产品' }[noun] : noun;
}

export function isPersonName(text: string): boolean {
  return PERSON_NAME.test(text);
}

/** Words for a whole, and for the kinds that are some of it. */
const PARTS: [whole: RegExp, part: RegExp][] = [
  [/水果$/, /[果梨桃橘橙蕉瓜莓柚枣]/],
  [/汽车$|车辆$/, /[轿客货卡]车|新能源/],
  [/文具$/, /笔|尺|橡皮|圆规/],
  [/饮料$/, /可乐|果汁|雪碧|茶/],
  [/^(?!.*(?:[好正良优新坏次废等]|合格|能|可))../, /^(?:损?坏|破损|[次废]品|不合格|过期|变质)/],
];

export const CHINESE_WORDING: Wording = {
  names: {
    pool: '物品',
    options: '选项',
    people: '人',
    holder: '袋子',
    number: '数字',
    kind: '种类',
    class: '类别',
    degree: '度',
    other: OTHER,
    drawn: '取出的',
    subset: '子集',
    vacant: '空位',
  },
  coreOf,
  describe,
  isPeople,
  isGeneral: (noun) => GENERAL.test(noun) && coreOf(noun) === noun.replace(/^彩色?球$/, '彩'),
  areAlike: (a, b) =>
    a.at(-1) === b.at(-1) || [a, b].every((label) => colourOf(label) ?? GENDERED.test(label)),
  isKind: (word) => /^(?:[种类款]|颜?色|花色|[种类]型|型号)$/.test(word),
  isSingle: (label) => CARD.test(label),
  sharedNoun,
  held: (holder, noun) => holder + (/^(?:第.|另一)$/.test(holder) && noun.length > 1 ? '个' : '') + noun,
  another: (name, place) => `第${place}组${name}`,
  isTeam: (noun = '') => /^组$|^[全某该本].{0,3}[班校组队厂团]$|(?:班|年级)$/.test(noun),
  isPartOf: (part, whole) => PARTS.some(([wholes, parts]) => wholes.test(whole) && parts.test(part)),
  isColour: (label) => colourOf(label) !== undefined,
  traitOf: (label) => ({ name: label.replace(/^[只仅]/, ''), alone: /^[只仅]/.test(label) }),
  isDenial: (label) => /^非(?![遗洲])|[没未]|不(?![透同])/.test(label),
  nameOf: (noun) => /卡片$/.exec(noun)?.[0] ?? bareNoun(noun.replace(/^(?:等|某[款种个]?)(?=..)/, '')),
  isPlaces: (noun) => /(?:名额|票|入场券)$/.test(noun),
  isDials: ({ unit, noun = '' }) =>
    /(?:拨盘|[转码]轮|数字|数位)$/.test(noun) || (unit === '位' && noun.includes('码')),
  isPrize: (noun) => noun.endsWith('奖'),
  isOptions: ({ unit = '', noun = '' }) =>
    /^[项种类门处]$/.test(unit) ||
    /项目|主题|课程|题目?$|路线|景点|岗位|[道口]$|选项|答案|实验|科目/.test(noun),
  isSeats: ({ noun = '' }) => /[座车空铺床]位|位[置子]|[椅凳]子|[跑赛泳]道|值[班日]/.test(noun),
  nth: (place, { unit = '个', noun = '' }) =>
    `第${place}${noun.length === 1 && unit === '个' ? '' : unit}${noun}`,
  oppositeOf(label) {
    const gender = /^[^男女]*([男女])[^男女]*$/.exec(label)?.[1];
    const core = gender ?? label;
    const opposite = OPPOSITES.flatMap(([a, b]) => (core === a ? [b] : core === b ? [a] : []))[0];
    return opposite && coreOf(label) === label ? label.replace(core, opposite) : opposite;
  },
};
