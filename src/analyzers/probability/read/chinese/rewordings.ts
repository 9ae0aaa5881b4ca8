import { COLOURS } from '../../commonsense/chinese-situations.ts';
import { pattern, type Rewrite } from '../source.ts';
import { COUNT, PERSON, UNIT } from './words.ts';

// Other ways to say what the grammar already reads.

const ONE_TO_SIX = '(?:1[,、]2[,、]3[,、]4[,、]5[,、和]6|1[,、]2[,、]…[,、]?6|1点?[到至~-]6)';
/** The characters that a plain description of a die's faces is made of. */
const OF_FACES =
  '(?:[它其的每各六个一面上分别依次都标刻写印记有着了为是点数字号码骰子质地均匀正方体,]|6个){0,24}';

/** A list with its count before it: 2名男生A、B. */
function counted(list: string, unit: string, noun: string): string {
  return `${list.split('、').length}${unit}${noun}${list}`;
}

const ASKING: Rewrite[] = [
  [/(?<=事件[A-F]表示)(?!事件)[^,。.;“”:{]{4,30}(?=[,。.;])/g, ([event]) => `“${event}”`],
  [/(?<=概率)占(?=多少|_|$)/g, '是'],
  [/(?<=概率)(?:应当|可以?表示|可以?写|全部?都?)(?=[是为])/g, ''],
  [/,[则那么]*(?:其|这一?个?(?:事件|结果)(?:发生|出现)?的)(?=概率[是为等])/g, '的'],
  [/(?<=[是为_?])请?说明理由。?$/g, ''],
];

const DRAWING: Rewrite[] = [
  [
    /(?<=[抛掷投])((?:[一五\d][元角][、和]){1,3}[一五\d][元角])的?硬币各[一1]枚/g,
    ([, coins]) => `${coins.split(/[、和]/).length}枚硬币`,
  ],
  [/(?:选出?|产生)(?=正、?副[班组队]长各)/g, '选2人担任'],
  [/(?<=[a-z][,、][a-z])为(?=点)/g, '作为'],
  [/(?<=[抽取][两2].)\(先[^(),]{2,8},不放回,再[^(),]{2,10}\)/g, ''],
  [pattern(`(?<=${COUNT})[回遍](?![合答到])`), '次'],
  [/(?<=随机|任意)指定/g, '选'],
  [pattern(`(?<=随机|任意)抽[样查检](?=${COUNT}${UNIT}[^。]*[恰至都])`), '抽取'],
  [/(?<![都也均括])(?:[在由自从]其中|在这?里面)(?=随机|任|随意)/g, '从中'],
  [/(?<=[在由自]\d+)-(?=\d+(?:这|的|号|中))/g, '~'],
  [
    /(?<=^|[,。]|若)([a-z])[是为](从[^。;]{3,40}?中[^,。;]{1,5}[取选抽]出?)的(一个数)/g,
    ([, name, draw, one]) => `${draw}${one},记为${name}`,
  ],
  [/(?<=人)(?:购买|去?抽奖?|去?摸奖?),每人(?=[1一]张)/g, '依次各抽'],
  [/每[箱盒]装有?(?=\d+.,[^,。]{0,3}其中)/g, '共有'],
  [
    /从([^,。、\d]{4,20})的([两三]位数中[^,。]{1,6}一个数?),(?:[则求]|那么)?/g,
    ([, which, draw]) => `从${draw},已知${which},求`,
  ],
];

const THINGS: Rewrite[] = [
  [
    /\{?([a-z])(?:∈(Z|N\^?[*+]?))?\|(-?\d+)([<≤])\1([<≤])(-?\d+)(?:[,且]\1∈(Z|N\^?[*+]?))?\}?/g,
    ([whole, , before, low, above, below, high, after]) => {
      const set = before ?? after;
      const first = Math.max(
        Number(low) + Number(above === '<'),
        set === 'Z' ? -Infinity : Number(set !== 'N'),
      );
      return set ? `{${first}~${Number(high) - Number(below === '<')}}` : whole;
    },
  ],
  [/\((\d)\)(?=(?:[、和]\(\d\))*[两三四五六2-6]个班)/g, ([, number]) => number],
  [pattern(`(?<=骰子)\\(${OF_FACES}${ONE_TO_SIX}${OF_FACES}\\)`), ''],
  [
    pattern(`(?<![名位个])([男女]生)((?:${PERSON}、)+${PERSON})(?=和[男女]生|中)`),
    ([, kind, names]) => counted(names, '名', kind),
  ],
  [
    /(?<=[有从])([^\w,。、有从个名位]{2,5})((?:[A-H]、)+[A-H])和([^\w,。、个名位]{2,5})((?:[A-H]、)+[A-H])/g,
    ([, a, first, b, second]) => `${counted(first, '个', a)}和${counted(second, '个', b)}`,
  ],
  [/(?<=[高初][一二三])年级/g, ''],
  [/正、?副([班组队]长)(?:各[一1][名人])?/g, ([, post]) => `正${post}、副${post}`],
  [pattern(`一(${COLOURS})一(${COLOURS})的?(?=[两2].骰子)`), ([, a, b]) => `${a}、${b}`],
  [/([二两三])孩家庭/g, ([, count]) => `有${count}个孩子的家庭`],
  [/(?<=孩子.{0,60})老([大二三])(?=[是为])/g, ([, place]) => `第${place.replace('大', '一')}个`],
  [/横[、,和]?纵坐标(?=[,。])/g, '坐标'],
];

const SIDES: Record<string, string> = { 内: '<', 外: '>', 上: '=' };

const EVENTS: Rewrite[] = [
  [/相一致/g, '相同'],
  [/(?:某|一)个(?:正?整数|自然数)的平方/g, '完全平方数'],
  [/A[、,]B两组中(?=恰?有一组)/g, ''],
  [/(?<=比\d+[大小])比/g, '且比'],
  [/(?<=[好是])按?(?:从小到大|由小到大)的?(?:顺序)?(?:排列)?(?=的概率)/g, '递增'],
  [/[选分]到一起(?=的概率)/g, '相同'],
  [/各异/g, '各不相同'],
  [/(?<=(?<![全都均])[为是])([同异])性(?![别质])/g, ([, side]) => (side === '同' ? '性别相同' : '性别不同')],
  [/(?<![但也还])([摸抽取选掷])不[到中](?=[^,。]{1,10}的概率)/g, ([, verb]) => `没有${verb}到`],
  [/(\d+)(以[上下])\(含\1\)/g, ([, bound, side]) => bound + side],
  [/正、?反两?面(?=都|均|各|交替)/g, '正面、反面'],
  [/([奇偶]数)次([正反]面)/g, ([, parity, side]) => `${side}的次数为${parity}`],
  [/加[在到]一起|相加的总和/g, '之和'],
  [/(?:全部|完全)(?=都是|相邻)/g, ''],
  [
    /圆(x\^2\+y\^2)=(\d+)的?([内外上])部?(?=的概率)/g,
    ([, sum, bound, side]) => `${sum}${SIDES[side]}${bound}上`,
  ],
  [
    /(?<=分别记?[为是])X(?=[,、和]Y)|(?<=分别记?[为是]X[,、和].{0,80})[XY]/g,
    ([letter]) => letter.toLowerCase(),
  ],
];

export const REWORDINGS: Rewrite[] = [...ASKING, ...DRAWING, ...THINGS, ...EVENTS];
