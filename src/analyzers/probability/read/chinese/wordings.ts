import { pattern, type Rewrite } from '../source.ts';

// Other ways to ask, and to word an event, and the forms that the grammar reads for them.

/** …的概率是多少, in other words. */
const ASKING: Rewrite[] = [
  [/有多[大少]的?可能(?=[?。]|$)/g, '的概率是多少'],
  [/的可能(?=[是为](?:多少|_))/g, '的概率'],
  [/(?<=多少)[啊呀呢]|(?<=的)实际(?=概率)|(?<=[是为_?])请?说明理由。?$/g, ''],
  [/\(?_\)?\/\(?_\)?|(?<=概率[是为])百分之_/g, '_'],
  [/你能(?:求|算|说)出([^,。?]{2,30}的概率)吗/g, ([, chance]) => `求${chance}`],
  [/(?<=概率[是为][_多少]+,[^,。]{2,16}的)(?=[是为](?:_|多少))/g, '概率'],
  [/(?<=概率)占(?=多少|_|$)/g, '是'],
  [/(?<=概率)(?:应当|可以?表示|可以?写|全部?都?)(?=[是为])/g, ''],
  [/(?<!个数|数量)最有?可能[是为](?:几|多少)(?![个颗只])/g, '为几的概率最大'],
];

/** An event and the 概率 that is asked of it, standing apart. */
const DETACHED: Rewrite[] = [
  [/是随机事件,(?:它|其)(?:发生)?的(?=概率)/g, '的'],
  [/(?<![。;?]),(?=概率[是为](?:多少|_))/g, '的'],
  [/,[则那么]*(?:其|这一?个?(?:事件|结果)(?:发生|出现)?的)(?=概率[是为等])/g, '的'],
  [/下列事件的概率[是为](?:多少|_):([^;。]{2,24})/g, ([, event]) => `${event}的概率是多少`],
  [
    /请?你?通过计算((?:两人|双方|他们|[甲乙、]{3})[^,。]{0,4}[胜赢]的概率),?来?(?=说明|判断)/g,
    ([, chances]) => `求${chances},`,
  ],
];

const CHANCE = '([^,。?]{2,30}的概率)';
const MANNER = '(.放回[^,。和与]{0,6}?)';

/** One question put again: of another event (…呢?), or under other conditions. */
const REPEATED: Rewrite[] = [
  [
    pattern(`按(?:下[列面]|以下)(?:两种)?(?:方[式法]|规则)[^,。]{0,10},(?:分别)?求${CHANCE}[:。]([^。]*)`),
    ([, asked, parts]) => parts.replace(/[;.]|(?<![;.\n])$/g, `,求${asked};`),
  ],
  [
    /([^,。;]{2,20}的概率)([是为][\d./%]+[,。.;][^。;概]{2,30},)(?:这个|该|此)概率/g,
    ([, chance, between]) => chance + between + chance,
  ],
  [
    /(?<=概率[是为有]多少\?(?:[^,。?]{2,20}呢\?)*)(?![如若])([^,。?]{2,20}?)的?呢/g,
    ([, event]) => `${event.replace(/的?概率$/, '')}的概率是多少`,
  ],
  [
    pattern(`${CHANCE}(?:哪一?个更?[大小]|相[等同]吗|一样大?吗)\\?(?:各|分别)[是为]多少`),
    ([whole, chances]) => whole.replace(/\?.*/, `?${chances}分别是多少`),
  ],
  // 求:①…;②…的概率 asks it of each.
  [
    /(?<=求:?(?:[①-⑤]|\(\d\))[^概求?]{2,60})(?=;(?:[②-⑥]|\(\d\))[^求?]*的概率[。.]?$)(?<!数|值|列|果|间)/g,
    '的概率',
  ],
  [
    pattern(`${CHANCE}是多少\\?((?:如果|若)[^。?]{2,30})呢`),
    ([, asked, instead]) => `${asked}是多少?${instead},${asked}是多少`,
  ],
  [
    pattern(`(?:分别)?[在就按](?:下[列面]|以下)[^,。]{2,10}?,?求${CHANCE}[:。]([^。]*)`),
    ([, asked, parts]) => parts.replace(/[;.]|(?<![;.\n])$/g, `,求${asked};`),
  ],
  [
    pattern(`分别[求在就]${MANNER}[和与]${MANNER}(?:两种[^,。]{2,4})?的?(?:[时下]|情况下),?求?${CHANCE}`),
    ([, first, second, asked]) => `(1)${first},求${asked};(2)${second},求${asked}`,
  ],
];

const NATURAL = '[a-z]∈N\\^?[*+]?';

/** A condition gets a clause of its own. */
const CONDITIONS: Rewrite[] = [
  [/(?<=的(?:条件|前提|情况)下)(?![,。的])/g, ','],
  [
    /[将把其中]*较?([大小])的(?:数|一个)?记[为作]([a-z]),[将把]?较?(?!\1)[大小]的(?:数|一个)?记[为作]([a-z])/g,
    ([, size, first, second]) =>
      `按从小到大记为${size === '小' ? `${first},${second}` : `${second},${first}`}`,
  ],
  // Numbers that are named in order of size are known to stand in it.
  [
    /(?<=[任随][^,。]*(?:不同|取[两三23]个)[^,。]*,?)[并将其]*按?[从由]小到大的?(?:顺序)?(?:排列)?,?(?:依次|分别)?记[为作]([a-z](?:[,、][a-z])+)(?=[,。.])/g,
    ([, letters]) => `分别记为${letters},已知${letters.replace(/[,、]/g, '<')}`,
  ],
  [/(?<=[a-z])\(([a-z](?:[<>][a-z])+)\)(?=,)/g, ([, order]) => `,已知${order}`],
  // To draw odd numbers is to draw numbers that are known to be odd.
  [
    /(?<=^[^取选抽]*[取选抽]{1,2}出?([一1两二三2-4])个(?:不同的)?)([奇偶质素合正负]数),(?:[则求]|那么)?(?=[^取选抽]*$)/g,
    ([, count, sort]) => `数,已知${/[一1]/.test(count) ? '' : '都'}是${sort},求`,
  ],
  // To draw a two-digit “顺数” is to draw a two-digit number that is known to be one.
  [
    /(?<=[取选抽写从在][^,。]{0,6}[两三四]位)的?(“[^”]{1,4}数”)([^,。]{0,10})[,。](?:则|求|那么)?/g,
    ([, term, draw]) => `数${draw},已知是${term},求`,
  ],
  [
    pattern(
      `(?<=^|[,。.;])((?:[^,。.;()]|(?<=[\\d…]),){0,40})\\((?:${NATURAL}[,且])?([a-z][<>≤≥]\\d+)(?:[,且]${NATURAL})?\\)`,
    ),
    ([, before, bound]) => `${bound},${before}`,
  ],
  [
    /[为是](必然|不可能)事件(?=,)(?<=(?:若|如果|要使)[^,。]{2,22})/g,
    ([, kind]) => `的概率为${kind === '必然' ? 1 : 0}`,
  ],
];

/** What adds nothing to the question: someone's opinion, the letters of listed events, the examples of a term. */
const ASIDES: Rewrite[] = [
  [/(?:有人|.{1,2})(?:说|认为):?“[^”]{0,40}概率[^”]{0,40}”[。,]?(?=[^。]*求)/g, ''],
  [/(?<=[:;)])(?:事件)?[A-F][=:](?<=下列.{0,4}事件[^。]{0,200})/g, ''],
  [/[,。(](?<=[称叫是][^。]{0,40}.)(?:例|比)?如(?![果图下])[^。;)概取]{1,30}(?:\)|(?=[。;]|\.\D))/g, ''],
  [/(?<=是指)在一个[^,。]{1,5}中,|\(除首位(?:数字)?外\)/g, ''],
  [/(?<=[;:。\n])[①-⑥](?=若|如果|其[余他它]|否则)(?![^;。.]*概率)/g, ''],
  [/\(求?两个[^()]{2,12}\)(?=的概率|$)/g, ''],
  [/(?<=[两二]排),?(?:每排各?|各)[两三四五2-5](?:人|[名位个]同学)/g, ''],
  [/A[、,]B两组中(?=恰?有一组)|(?:全部|完全)(?=都是|相邻)/g, ''],
];

export const QUESTION_WORDINGS: Rewrite[] = [...REPEATED, ...ASKING, ...DETACHED, ...CONDITIONS, ...ASIDES];

/** 以上 and 以下, by whether the bound itself counts. */
const BOUNDS: Record<string, string> = { 上含: '至少', 下含: '至多', 上不含: '大于', 下不含: '小于' };

const MATHEMATICS: Rewrite[] = [
  [
    /(\d+)([个次名人]?)以([上下])\((不?含)\1\2\)/g,
    ([, bound, unit, side, end]) => BOUNDS[side + end] + bound + unit,
  ],
  [/圆([^,。]{5,24})=(\d+)内部?\((?:包?含|包括)(?:边界|圆周)\)/g, ([, sum, bound]) => `${sum}≤${bound}`],
  [/的夹角[为是]([a-zθ]|\\theta),[则求]\1(?=[为是].角|∈|大于|>)/g, '的夹角'],
  [/(?:若|如果)(?=[个十百]位上?的?数字?[为是]\d,[^,。]{0,2}从)/g, ''],
  // A difference keeps the order in which it was taken.
  [
    /(?<=[,。.求])[用把将]?([^,。.求]{2,12}减去[^,。.]{2,12})[,。.](求|则|那么)?(?:所?得到?的?)?(?:差|结果)(?=[^,。]{2,10}的概率)/g,
    ([, taking, asking = '']) => `${asking}${taking}的差`,
  ],
  [/联立方程式/g, '方程组'],
  [
    /(?<=分别记?[为是])X(?=[,、和]Y)|(?<=分别记?[为是]X[,、和].{0,80})[XY]/g,
    ([letter]) => letter.toLowerCase(),
  ],
];

const RESULT = ',(求|则|那么)?(?:所?得到?的?)?(?:结果|数|积)(?=[^,。]{2,10}的概率)';

/** A sum that is told with the draw, and whose result is asked about, joins the question. */
const WORKINGS: Rewrite[] = [
  [pattern(`[与和](-?\\d+)相乘${RESULT}`), ([, by, asking = '']) => `,${asking}它乘以${by}`],
  [
    pattern(`[将把](?:它|这个数|该数)((?:乘以|除以|加上|减去)-?\\d+)${RESULT}`),
    ([, working, asking = '']) => `${asking}它${working}`,
  ],
  [
    pattern(`(?:并|再|后|然后)[取求]?(平方|绝对值|相反数|倒数)${RESULT}`),
    ([, working, asking = '']) => `,${asking}它的${working}`,
  ],
  [pattern(`(?<=数字?)(?:相乘|求积)${RESULT}`), ([, asking = '']) => `,${asking}积`],
];

const RESULTS: Rewrite[] = [
  [/(?<=概率是多少\?)(?=[落在]{1,2}(?:第.象限|.{1,2}轴))(?<=点[A-Z]?[落在][^?]{2,16}\?)/g, '点'],
  [
    /(?<=孩子.{0,60})(?:最([大小])的(?:孩子|一个)|老幺)/g,
    ([, age]) => (age === '大' ? '第一个' : '最后一个'),
  ],
  [/儿女双全/g, '既有男孩又有女孩'],
  [/([正反])面[朝向]下(?<=硬币.*)/g, ([, side]) => `${side === '正' ? '反' : '正'}面朝上`],
  [/[从自由]([左右])[往向至到]([左右])/g, ([, from, to]) => `从${from}到${to}`],
  [/[带印画]?有人像(?<=扑克.*)/g, '是人头牌'],
  [/正、?反两?面(?=都|均|各|交替)/g, '正面、反面'],
  [/([奇偶]数)次([正反]面)/g, ([, parity, side]) => `${side}的次数为${parity}`],
];

/** Games whose rules come to something simpler. */
const GAMES: Rewrite[] = [
  [/猜“([^”]{2,16})”,猜[中对](?=的概率)/g, ([, guess]) => guess],
  [/两人[^,。]{1,6}[,:]一人转[^,。]{0,3},另?一人猜[^,。.\n(]{0,8}/g, '转动转盘一次'],
  [/(?<!配[成得出]紫.*)配[成得出]紫色(?:\([^()]*红[^()]*蓝[^()]*\)|(?=的概率))/g, '一红一蓝'],
  [/的?(?:出场)?(?:顺序|位置|座位)都(?:发生了?(?:变化|改变)|变了)(?=的概率)/g, '都不在自己的位置'],
  // Going first is what is won.
  [/先[走手行下出开发][棋球牌]?(?<=[大小](?:的人?|者|谁)就?先.{0,60})/g, '获胜'],
  // A tie that is played again does not matter to the first round.
  [
    /[,;][^,。;]{0,6}(?:一样|相同|相等)时?[则就]?重新?[掷抛摸抽转来](?=[。.][^,。]{0,2}一[次轮][^,。]{0,3}就)/g,
    '',
  ],
  [
    /(?:其中)?只有([^,。、]+[和与][^,。、]+?)(混合|搭配|组合)[、或]([^,。、]+[和与][^,。、]+?)\2时?才?[会能]([^,。]{2,8})/g,
    ([, first, , second, result]) => `若取到${first}或${second},则${result}`,
  ],
  // Round a table, it changes nothing that one sits down first.
  [
    /(?<=[圆方]桌[^。]*,)([甲A]|小.)先?坐[定好在下][^,。]{0,8},([^,。]{3,8}?)(?:[两三四]人)?随机坐[到在]?其[余他它]的?.个座位上?/g,
    ([, first, others]) => `${first}、${others}随机围坐`,
  ],
];

const FIXED_SIDES =
  '[,。][^,。]{0,6}与(?:一条|两条)?(?:长度?(?:分别)?为?)?(\\d+(?:cm)?(?:[、,和]\\d+(?:cm)?)?)(?:长?的(?:两条)?线段)?(?:一起|分别)?作为?三(?:角形的三)?条?(?:边|线段)的?(?:长度?)?';

/** 与4、5作为三边: the sides that are not drawn join each question about the triangle. */
const TRIANGLES: Rewrite[] = [
  [
    /[将以把]((?:\w[,、]){2}\w)(?:的值)?分别作为三[^,。]{2,8},(求|则|那么)(?:这三条线段|它们)?/g,
    ([, sides, asking]) => `${asking}以${sides}为边`,
  ],
  [
    pattern(`(?:这?三条线段)?(不?能[组构围]成.{0,4}三角形)(?<=${FIXED_SIDES}.{1,80})`),
    ([, forming, sides]) => `与${sides}${forming}`,
  ],
  [pattern(FIXED_SIDES), ''],
];

export const EVENT_WORDINGS: Rewrite[] = [...MATHEMATICS, ...WORKINGS, ...RESULTS, ...GAMES, ...TRIANGLES];
