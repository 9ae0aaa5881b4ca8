import { CHINESE_SITUATIONS } from '../../../commonsense/chinese-situations.ts';
import type { Situation } from '../../../commonsense/situations.ts';
import { parseFormula } from '../../formula.ts';
import type { Entry } from '../../grammar/lexer.ts';
import {
  BELONGING,
  CONTAINER,
  COUNT,
  countValue,
  MEASURE,
  NUMBER,
  PERSON,
  personName,
  STEM,
  UNIT,
} from '../words.ts';
import { forms, words } from './symbols.ts';
import { AMOUNTS } from './words/amounts.ts';
import { CARD_WORDS, DECK_WORDS } from './words/cards.ts';
import { FILLER_WORDS, WHOLE_WORDS } from './words/idle.ts';
import { NAME_WORDS } from './words/names.ts';
import { freelyDrawn, lettersFrom, NUMBER_SETS } from './words/number-sets.ts';
import { SIDES } from './words/sides.ts';
import { SPELLED_THINGS } from './words/spelled.ts';
import { VERBS } from './words/verbs.ts';

const INSTITUTION = `(?:${STEM}|[A-E]|第?[一二三四五1-5])(?:中学|学?校|班|小?组|队|车间|工?厂|医院|单位|社区|部门)|(?:高[一二三]|[七八九]年级|[内外儿]科)(?:\\d班)?`;
/** What follows the name of a school or class when its people are counted by kinds. */
const MEMBERS = `中?(?:共?有|的|的[^,。\\d]{2,4}[是有为]|推[荐选]|选?派|选出)?[了出]?(?:${COUNT}[名位个]?(?:[男女]|[医护教老])|[男女][生同]学?有?${COUNT}|${COUNT}[名位人][^,。]{0,4}(?:,其中|中有|的[^,。]{2,6}[为是]))`;

const ENTRIES: Entry[] = [
  words('word', WHOLE_WORDS, ''),
  words('word', `(?<=${COUNT}${UNIT})${STEM}(?:[类级种型]|等(?=[票品奖]))`, ''),
  words('word', `${STEM}(?:班|学?校|车间|工?厂)(?![会长])|(?<=个)[A-Z]{2,4}(?=[\\u4e00-\\u9fff])`, ''),
  ...FILLER_WORDS,
  ...NAME_WORDS,
  ...CARD_WORDS,
  ...SPELLED_THINGS,
  ...NUMBER_SETS,
  ...AMOUNTS,
  ...VERBS,
  forms('letter', '[A-Za-z]\\d?(?![A-Za-z])', ([letter]) => letter),
  forms('person', PERSON, ([name]) => personName(name)),
  forms(
    'says',
    '(?<=(?:[组构排摆拼列生]成|[摆排]出?)[^,。]{0,12})(?:一个)?([两二三四五六七2-7])位数',
    ([, digits]) => [{ type: 'numeral', digits: countValue(digits) }],
  ),
  words('word', 'AB型|(?<=这些|所得的?)[两三]位数', ''),
  forms('says', '([a-z](?:、[a-z])*)∈\\{?((?:-?\\d+、)+(?:…、)?-?\\d+)\\}?', ([, letters, list]) =>
    lettersFrom(letters.split('、'), list),
  ),
  forms('says', '([a-z](?:、[a-z])*)∈([A-Z])(?![\\w^*+])', ([, letters, name]) =>
    /[NZRQ]/.test(name) ? undefined : [{ type: 'holder', name }, ...freelyDrawn(letters.split('、'))],
  ),
  words('says', '(?:按照?)?[从由]小到大的?(?:顺序)?(?:排列)?(?=[^,。]{0,4}[记为])', [
    { type: 'sorted', sign: 1 },
  ]),
  words('says', '(?:按照?)?[从由]大到小的?(?:顺序)?(?:排列)?(?=[^,。]{0,4}[记为])', [
    { type: 'sorted', sign: -1 },
  ]),
  forms(
    'says',
    '([奇偶单双])数号?(?:的?(?:卡片|球))?(?:称为|[是为])“?([\\u4e00-\\u9fff]{2,3})”?(?=的?$|、)',
    ([, parity, label]) => [
      { type: 'class', members: [], label: label.replace(/的$/, ''), parity: Number(/[奇单]/.test(parity)) },
    ],
  ),
  forms('says', `已经?确定(${PERSON})|(${PERSON})已经?确定`, ([, after, before]) => [
    { type: 'close' },
    { type: 'change', sign: -1, mention: { count: 1, noun: after ?? before } },
  ]),
  forms('says', '(?<![a-z\\d+*/-])([kmnx])([<>≤≥])(\\d+)(?![\\d./a-z+*<≤-])', ([written, letter]) => {
    const holds = parseFormula(written);
    return holds === undefined ? undefined : [{ type: 'bound', letter, holds }];
  }),
  forms('says', '的?(?:所有|全[部体])?的?(非空)?(真)?子集', ([, filled, proper]) => [
    { type: 'subsets', filled: !!filled, proper: !!proper },
  ]),
  forms(
    'overlap',
    `(?:(?:这|上述)?两[^,。\\d人名位]{1,4}?[都均](不|没有?|未)?(?:${BELONGING})|既(不|没)?[^,。]{2,8}[又也]\\2[^,。\\d的不没]{2,8}|同时(?:${BELONGING})[^,。\\d的]{2,12})(?=的|$)(?<=(?:\\d[人名位]|其余)[^,。]*|(?=的[^,。]*\\d))`,
    ([, denied, neither]) => (denied || neither ? 'neither' : 'both'),
  ),
  words(
    'says',
    `每[个位名]?(?:人|同学|学生)都?至少(?:${BELONGING})了?[^,。\\d]{0,12}?(?:其中|中的)[一1][项种科门个样]`,
    [{ type: 'overlap', of: 'neither', count: 0 }],
  ),
  words(
    'able',
    '(?:会|能够?|可以)(?:正确)?(?:回答|解答|[答做][对出]?|完成|解|背诵?)(?=[^,。]*[\\d两三四五六七八九][道题首个])',
    true,
  ),
  words(
    'equal',
    '的?(?:个数|数量|人数)?(?:一样|同样)多(?![的\\u4e00-\\u9fff])|的?(?:个数|数量|人数)(?:相同|相等|一样)$',
    true,
  ),
  forms(
    'says',
    '(?:[横纵]坐标|(?:记[下录]|得到)的?(?:数字?|号码|[编标]号|点数))([a-z])(?![、和与\\w])',
    ([, name]) => [{ type: 'name', names: [name] }],
  ),
  forms(
    'says',
    `(?:并且?|同时)?再?(?:放[入进]|加[入进])(${COUNT})个(?:与[^,。不]{1,8})?(?:同颜?色|颜色相同|相同颜色)的?小?球`,
    ([, count]) => [{ type: 'extra', count: countValue(count) }],
  ),
  forms('times', `(?<!第)(${COUNT})[次回]`, ([, count]) => countValue(count)),
  forms('ordinal', `第(${COUNT})(?:次|${UNIT}|轮)`, ([, count]) => countValue(count)),
  forms('number', NUMBER, ([number]) => parseFormula(number)),
  forms('measure', `(${NUMBER})(?!(?<=灯[^,。]{0,11})秒)${MEASURE}`, ([, number]) => parseFormula(number)),
  words('and', '、?(?:(?<![之总求])和|[与及跟]|以及|还有)|、', true),
  words('to', '~|(?<=\\d号?)[到至](?=-?\\d)|、…、?', true),
  words(
    'have',
    '[装放盛设含存共原现只另各藏]?有|还剩下?(?:最后)?(?=\\d)|供应|[混散]?[装放盛煮摆]着|[装煮做买带]了|[是为]|包[括含]|开设|设(?=.等奖)|开展|推荐|开放|分(?=上、)|设[置立]|提供|推出|准备(?=了|好|有|[\\d一两三四五六A“])|(?<=[里中内])[装放]|(?<=[个袋盒箱])[装放](?=了?\\d.*的|了?\\d个..和)|亮(?=\\d)|(?<=[\\u4e00-\\u9fff]{2}|”)指(?![针向定南数挥])|被?(?:平均?|等|均)?分[成为]|[:=]|来自',
    true,
  ),
  words(
    'marked',
    '(?:[标写印刻画贴涂编][有着上了成为注记以示出]{1,2}|记有|[标写涂印画](?![号签准志本家片面册刷度作字集章笔卷展]))[有着]?',
    true,
  ),
  forms(
    'attribute',
    '(?:牌面)?(?:数字|点数|[编标序]号|号码|长度?|面[值额]|质量|字母|汉字|实数|整数(?=-?\\d)|数(?=-?\\d))(?=分别|依次|[为是有:“]|-?\\d|[A-Z])',
    ([name]) => name,
  ),
  words('in', '[中里内]面?|之中|当中|上面?', true),
  words(
    'amid',
    '(?<=^(?:其中)?[^\\x00-\\x7f一两三四五六七八九十这其袋盒箱]{2,6})中(?=有?[\\d一两三四五六七八九十])',
    true,
  ),
  words('these', '这些?|其中的|该|上述|以上|此|那(?!么)', true),
  words('rest', '(?:其余|剩[下余]|余下|其[他它]|另外)的?', true),
  words('others', '(?<=^|、)(?:其余|剩[下余]|余下)的?(?=[^,中里]{1,6}$)', true),
  words('total', '[一总]?共计?有?|总[数计][为是]?', true),
  words('tally', '[个人张只支件本枚颗]数(?!字)|数[量目]|(?<=[品球生])数(?=[为是]\\d)', true),
  words('respectively', '分别|依次', true),
  words('each', '分别|各自?|[都均](?=随机|等可能|独立|从|要)', true),
  forms(
    'every',
    `每一?(?:[个位名](人|同学|学生)|(${UNIT}|[班校省市村排层格岗馆队位]|[\\u4e00-\\u9fff](?<![次轮年天周日面])(?=[都均]?[是为有])))`,
    ([, noun, unit]) => noun ?? unit,
  ),
  forms('owner', `(?<!\\d${UNIT}|[、给到有])(?:${INSTITUTION})(?=${MEMBERS})`, ([name]) => name),
  forms(
    'owner',
    `(?<![、到至])(?:[上中下]|第?[一二三四五])层(?=(?:书架)?[放摆]?[有着][^,。]{0,4}${COUNT}${UNIT})`,
    ([name]) => name,
  ),
  words(
    'random',
    '(?:随机|任意|随意|随手|随便|等可能|随(?=进))[地的]?|(?:抽签|抓阄)(?:的?方[式法])?来?(?:决定|确定)?|任(?=[取选抽摸意挑拿]|[点买写查问找叫][一两三\\d])',
    true,
  ),
  forms(
    'container',
    `(${STEM}|[A-D]|第[一二三]个?|另一个?|[1-3一二三]号|[左右][边侧]的?)?(?:个?不透明的?)?${CONTAINER}([A-D](?![、\\w])|${STEM}(?!、))?`,
    ([, before, after]) => before?.replace(/[个的]$/, '') ?? after ?? '',
  ),
  forms(
    'container',
    '(?:集合)?([A-D]|[E-Z](?==\\{?-?\\d+[、~]))=|集合([A-Z])(?=中)',
    ([, name, again]) => name ?? again,
  ),
  forms('container', '(第[一二三])个(?=[放装摆][着有]|[里中内]|(?<=从第.个)[取抽])', ([, name]) => name),
  forms('container', `(${STEM})(?:[书货]架|品牌|[柜笼盆池堆]子?)(?=[上中里内])`, ([, name]) => name),
  forms('container', `(${STEM}|[A-D]|第[一二三])组`, ([, name]) => name),
  forms('container', `${PERSON}(?:的?手[里中上]|的(?:卡片|牌|袋子|盒子)(?=[上里中分是为]))`, ([text]) =>
    text.replace(/的?手.$|的.*/, ''),
  ),
  words('container', '另一个(?=[装有里中])', '另一'),
  words(
    'call',
    '记[为作做]|作为?(?![品业文家者用画])|设为|[当做]|担任|任(?=[正副]?.{1,2}[长员])|表示|(?<![名位个生])代表',
    true,
  ),
  words(
    'particle',
    '(?<=其中|只有|已知)[前后](?=[两三四2-4])|另(?=一[人名位])|(?:[摆存]?放|[倒反]扣)(?=在)|全部(?=[取拿分放])|等(?=$|\\d|[两三四五六七八九十])|[的在将把都均对由让用按向往被并且则就即若先现已要需须,]|如果|已知|假设|[不没未无非]|(?:得到?|记|计)(?=-?\\d+分)|后(?=$|不|放回|再)|含|换成|改[为成]|给|进入|经过|通过|准备|相约|必须|打算|计划|决定|套餐|分布在|[摸抽取掷抛投转选][出得到取]?的|[组构]成|属于|[呈显](?=.性)|搭配|圆心角(?:的?度数)?|或者?|参加|进行|获[得奖]|之间|所在的|平均(?=分[给到配乘住])|[多少]|倍|占|比例?|之比|之一|上的|洗匀|[搅摇混]匀',
    true,
  ),
  words(
    'operator',
    '[不没未无非](?=[^,]{0,3}(?:[放取选抽摸能同含是在排站等算计红黄蓝绿白黑甲乙A-Z\\d]|参加|包括|重复|相邻|均匀|公正))(?!能[分看区辨])|至[少多]|最[少多大小]|[大小多少高低]于|超过|直[到至]|为止|否则|(?<!扫)除|交换(?!礼物)|互换|倍|比|一半|相邻|[奇偶质素合]数(?<!个..)|[<>≤≥≠∈+*/^|√]|\\\\[a-z]+|概率|频率|率|[局场盘].胜|再[赢胜]|[之以]外|(?:成为|变[成为])(?=.{1,2}[球品])|要求(?=.*都有)|必须(?=[是站排在有相入被包同不坐取分]|[选参].?$)|(?<=已)确定|指定|(?<=[抽摸取开掷][^,。]{0,8}[都均])[没未不]|(?<=[^\\d一两三每返来买带飞跑])回(?=[去袋盒箱原并后])',
    true,
  ),
];

function situationEntry(situation: Situation): Entry {
  const name = `(${STEM}|[A-D]|第[一二]个|另一个)`;
  const pattern =
    situation.family === '转盘'
      ? `${name}?(?:${situation.words})([A-D甲乙](?!、))?|${name}盘`
      : situation.family === '骰子'
        ? `(?:([甲乙AB])(?=.{2,8}面)|(另一|第[一二](?=.骰子的?.{1,2}面))[枚颗个])?(?:${situation.words})`
        : situation.words;
  return forms('situation', pattern, ([noun, ...names]) => ({
    situation,
    noun: names.some(Boolean) || situation.family === '转盘' || noun.length > 4 ? situation.family : noun,
    name: names.find(Boolean),
  }));
}

const SITUATIONS = CHINESE_SITUATIONS.map((situation) => ({ situation, entry: situationEntry(situation) }));

/** The words of the set-up. A situation's are left out if the problem's `text` lacks what would show it to be meant. */
export function setupLexicon(commonsense: boolean, text?: string): Entry[] {
  const meant = SITUATIONS.filter(({ situation: { shownBy } }) => !shownBy || !text || shownBy.test(text));
  const sides = text && /[方面]体|骰子/.test(text) ? [] : SIDES;
  const deck = !text || /[牌王]/.test(text) ? DECK_WORDS : [];
  return commonsense ? [...ENTRIES, ...deck, ...sides, ...meant.map(({ entry }) => entry)] : ENTRIES;
}
