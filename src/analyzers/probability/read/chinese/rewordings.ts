import { COLOURS } from '../../commonsense/chinese-situations.ts';
import { pattern, type Rewrite } from '../source.ts';
import { COUNT, countValue, PERSON, UNIT } from './words.ts';

// Other ways to say what the grammar already reads.

const ONE_TO_SIX = '(?:1[,、]2[,、]3[,、]4[,、]5[,、和]6|1[,、]2[,、]…[,、]?6|1点?[到至~-]6)';
/** The characters that a plain description of a die's faces is made of. */
const OF_FACES =
  '(?:[它其的每各六个一面上分别依次都标刻写印记有着了为是点数字号码骰子质地均匀正方体,]|6个){0,24}';

/** A list with its count before it: 2名男生A、B. */
function counted(list: string, unit: string, noun: string): string {
  return `${list.split(/[、,]/).length}${unit}${noun}${list}`;
}

const DRAWING: Rewrite[] = [
  [/[按以]任[意何]的?[次顺]序(?=被)/g, '都'],
  [
    pattern(
      `(${PERSON})[,、和与]?(${PERSON})(?:[两二]人)?分别([抛掷投摸抽取选]{1,2}出?)(${COUNT}${UNIT}[^,。、和与]{0,3})[、和与](${COUNT}${UNIT})`,
    ),
    ([, first, second, verb, some, others]) => `${first}${verb}${some},${second}${verb}${others}`,
  ],
  [/(?<=连续[2-9两三四五])天,?每天(?=[^,。]*[选取抽摸])/g, '次,每次'],
  [/(值[班日])([两三四五六七2-7]天)/g, ([, duty, days]) => days + duty],
  [/(?<=每天[^。]*[选取抽摸].*连续[两三2-3])天/g, '次'],
  // To show some fingers is to choose a number.
  [
    /(?:各?伸出一只手,)?(?:随机|任意)?地?伸?出(?:一只手的)?(\d)[至到~-](\d)[根个]手指头?/g,
    ([, low, high]) => `从${low}~${high}中随机选一个数`,
  ],
  [/(?<=选一个数.*)手指的?[根个]?(?=数)/g, ''],
  [/(?:一手)?(\d+张)牌?[取抽]自([^,。]{4,16})/g, ([, some, source]) => `从${source}中任取${some}`],
  // Pairs that are only ever taken whole are single things.
  [
    pattern(`(?<=^[^只]*(?:${COUNT}|每))双(?=[^只]*$)(?:(?=.*[选取拿挑]出?一双)|(?<=[选取拿挑]出?一双.*))`),
    '件',
  ],
  [
    /((?:[一五\d][元角][、和]){1,3}[一五\d][元角])的?硬币各[一1]枚(?:(?<=[抛掷投].*)|(?=.*[抛掷投]))(?!.*(?:[元角]|面值|金额))/g,
    ([, coins]) => `${coins.split(/[、和]/).length}枚硬币`,
  ],
  [
    /(?:[一1]枚[一二五十\d]{1,3}[元角]的?(?:硬币)?[、,和与]){2,}[一1]枚[一二五十\d]{1,3}[元角](?=.{0,5}硬币[^元角]*$)/g,
    ([coins]) => `${coins.split('枚').length - 1}枚`,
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
  [
    /用((?:[^,。]|(?<=\d),){3,30})中的(?:任意)?([两三2-3][个张](?:不同的?)?(?:数字?|卡片)?)(?:随机)?(?=[排摆组])/g,
    ([, things, some]) => `从${things}中任取${some}`,
  ],
  [
    /(?:其中|设|若)?([a-z])[是为]([抛掷投][^,。;]{3,12}?)所?得到?的点数/g,
    ([, name, toss]) => `${toss},点数记为${name}`,
  ],
  [
    /(?<![a-z、,])([a-z])([从在][^。;a-z]{3,30}?中[^,。;]{0,5})取值/g,
    ([, name, source]) => `${source}取一个数,记为${name}`,
  ],
  // To be one of the few who are drawn is to draw one of their places.
  [
    /(?:现?要)?从中(?:随机)?抽[取出]?(?:(\d+)[名个条位](?:作为)?)?“?(幸运[\u4e00-\u9fff]{1,3}?)”?(?:(\d+)名)?[,。.][^。.]{2,16}[,。.](?:那么|则)?[^,。]{1,3}成为“?\2”?/g,
    ([, before, title, after]) => `其中${before ?? after}个是${title},任取一个,是${title}`,
  ],
  [/从中抽出(?=[特一]等奖\d)/g, '其中有'],
  [/每[箱盒]装有?(?=\d+.,[^,。]{0,3}其中)/g, '共有'],
  [
    /从([^,。、\d]{4,20})的([两三]位数中[^,。]{1,6}一个数?),(?:[则求]|那么)?/g,
    ([, which, draw]) => `从${draw},已知${which},求`,
  ],
];

const CIRCLED = '①②③④⑤⑥';

function letterFor(mark: string): string {
  return 'ABCDEF'[CIRCLED.indexOf(mark)];
}

const THINGS: Rewrite[] = [
  [/(?<=一面[^,。]{1,6}),(?=另一面|一面(?<!方体.*))/g, '、'],
  [/(?<=甲、?乙两个转盘.*)([甲乙])(?=被|[平等均]{1,2}分)/g, ([name]) => `${name}转盘`],
  [/(?<=(?:[放加]入|[取拿][走出])[^,。]{2,10}后)(?=[摸抽取]到|任|随机)/g, ','],
  [
    /(?<=^|。)(?=[^。]*(?:表面|各个?面|[六6]个?面)[^,。]{0,4}[涂染漆刷])[^。]*[正立]方体[^。]*?[锯切分割][成为](\d+)[个块][^,。]{0,12}?[正立]方体(?:木块)?/g,
    ([, count]) => `涂色后切开的小正方体共${count}个`,
  ],
  [/(?<=骰子.*)另一[枚颗个](?=的?[六各四每]个?面|[是为]?标有|[是为]普通)/g, ([words]) => `${words}骰子`],
  [
    /(?<=两[枚颗个][^。]{0,8}骰子[,。:])(?:其中)?一([枚颗个])(?=的?[六各四每]个?面[^。]*另一)/g,
    ([, unit]) => `第一${unit}骰子`,
  ],
  [/\{?([a-z])\|\1[是为](?=[^,。]{2,16}数)/g, ''],
  [/(?<=,|其中有?)一半(?=[是为])|(?<=比[^,。]{1,6}[多少])一半/g, '1/2'],
  // Money is counted in 元, unless it only names a coin that is tossed.
  [
    /(?<![\d.])(?<=^[^抛掷投]*)(?:(\d+)元)?([1-9]|[一二两五](?=角的?[硬纸]币))角(?![形星度])(?=[^抛掷投]*$)/g,
    ([, yuan = '0', jiao]) => `${yuan}.${countValue(jiao)}元`,
  ],
  [
    /(?<![\d.])([125])分(?=[^抛掷投]*$)(?<=^[^抛掷投]*)(?:(?<=0\.\d元.*)|(?=.*0\.\d元))/g,
    ([, fen]) => `0.0${fen}元`,
  ],
  [
    /(?:区间)?([[(])(-?\d+),(-?\d+)([\])])(?:[内上中]的(?:所有|全部)?整数|(?=[内上中][^,。]{1,6}一个整数))/g,
    ([, opening, low, high, closing]) =>
      `${Number(low) + Number(opening === '(')}~${Number(high) - Number(closing === ')')}的整数`,
  ],
  // Things listed as ①…②…, and then drawn from, get letters in place of their marks.
  [
    /(?:[①-⑥][\u4e00-\u9fff]{2,14}[;,、]?){3,6}(?=[^①-⑥]{0,12}(?:其中|从|任[选取]|随机))(?<!概率.*)/g,
    ([list]) =>
      Array.from(
        list.matchAll(/([①-⑥])([^①-⑥;,、]+)/g),
        ([, mark, name]) => `“${letterFor(mark)}${name}”`,
      ).join('、'),
  ],
  [/(?<=“C[^”]+”.{0,80})[①-⑥]{2,4}/g, ([marks]) => [...marks].map(letterFor).join('、')],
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
  [
    pattern(
      `(?<=骰子)\\(${OF_FACES}(?:${ONE_TO_SIX}|1[到至~](?:(?<=四面.*)4|(?<=八面.*)8|(?<=十二面.*)12))${OF_FACES}\\)`,
    ),
    '',
  ],
  [
    pattern(
      `(?<![名位个])([男女]生)((?:(?:${PERSON}|[A-Z]\\d?)[、,])+(?:${PERSON}|[A-Z]\\d?))(?=和[男女]生|中|[。.])`,
    ),
    ([, kind, names]) => counted(names, '名', kind),
  ],
  [
    /(?<=[有从])([^\w,。、有从个名位]{2,5})((?:[A-H]、)+[A-H])和([^\w,。、个名位]{2,5})((?:[A-H]、)+[A-H])/g,
    ([, a, first, b, second]) => `${counted(first, '个', a)}和${counted(second, '个', b)}`,
  ],
  [/(?<=中有\d+个[^,。\d]{2,4})且(?=[摸抽取从随任])/g, ','],
  // Pictures cut in half are pairs, unless the halves are kept apart.
  [
    /^(?!.*(?:[上下左右]半|盒子|分别))[^。]*([两三四2-4])张[^,。]{0,16}?(?:图片|照片?|画片)[^。]{0,12}?剪[成开断][^。]{0,4}[两二2][半段张部][^,。]*(?=[,。.].*拼)/g,
    ([, count]) => `有${count}双不同的图片`,
  ],
  [/(?<=双不同的图片.*)能?够?[拼合]接?成[^,。]{2,10}(?=的概率)/g, '配成一双'],
  [/(?<=^[^色]*涂成(.色)[^色]*色[^色]*[应要]该?涂)(?=_|多少|几)/g, ([, colour]) => colour],
  // No one gets off where all got on.
  [
    /(\d+)(个车?站|层)\(包[括含](起点站|始发站|底层)[^()]{0,4}\)(?=.*\3[之以]外)/g,
    ([, count, noun]) =>
      noun === '层' ? `顶层等${Number(count) - 1}个楼层` : `终点站等${Number(count) - 1}个车站`,
  ],
  [/(?<=(?:终点站|顶层)等\d.*)(?:起点站|始发站|底层)(?:[之以]外|开出|出发|上车)的/g, ''],
  // A pile is a row.
  [/(?<=[叠摞].{0,60}最)([上下])面/g, ([, end]) => (end === '上' ? '左边' : '右边')],
  [/(?<=[高初][一二三])年级/g, ''],
  [/正、?副([班组队]长|主[任席])(?:(?<=[选任当].*)各[一1][名人])?/g, ([, post]) => `正${post}、副${post}`],
  [pattern(`一(${COLOURS})一(${COLOURS})的?(?=[两2].{1,6}骰子)`), ([, a, b]) => `${a}、${b}`],
  [/([二两三])孩家庭/g, ([, count]) => `有${count}个孩子的家庭`],
  [/(?<=孩子.{0,60})老([大二三])(?=[是为])/g, ([, place]) => `第${place.replace('大', '一')}个`],
  [/横[、,和]?纵坐标(?=[,。])/g, '坐标'],
];

const PACKED = '每[个袋盒包][^,。]{0,6}随机(?:装[入有]|获得|开出|附[赠有]|放[入有])';

/** To buy packets that each hold one thing at random is to draw so many times, with replacement. */
const PACKETS: Rewrite[] = [
  [/(?<=[,。])(集齐[^,。]{2,8}?)[即就]?[可能]以?(?=[获中]奖[,。])/g, ([, collected]) => `若${collected},则`],
  [
    pattern(
      `(?:购买|买)了?[^,。\\d]{0,4}?(${COUNT})[个袋盒包][^,。]{0,4}(?=[,。.])(?:(?=.*${PACKED})|(?<=${PACKED}.*))`,
    ),
    ([, count]) => `抽${count}次`,
  ],
  [pattern(`(?:打开)?${PACKED}(?:[一1][^,。]{1,5}|[^,。]{2,10}之一)(?=[,。.])`), '有放回地每次随机抽1个'],
];

export const REWORDINGS: Rewrite[] = [...PACKETS, ...DRAWING, ...THINGS];
