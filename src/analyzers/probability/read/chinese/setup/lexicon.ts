import { CHINESE_SITUATIONS, COLOURS } from '../../../commonsense/chinese-situations.ts';
import type { Situation } from '../../../commonsense/situations.ts';
import { range, unknown } from '../../build.ts';
import { parseFormula } from '../../formula.ts';
import { type Entry, entryWriter } from '../../grammar/lexer.ts';
import type { Cue, Statement } from '../../scene/facts.ts';
import { SAME_COUNT, someCount } from '../../scene/pools.ts';
import { CONTAINER, COUNT, countValue, MEASURE, NUMBER, PERSON, personName, STEM, UNIT } from '../words.ts';
import { lettersFrom, NUMBER_SET, numberSet } from './number-sets.ts';
import { DIFFERENCE, DRAW_END, SAMENESS, WHOLE_WORDS } from './patterns.ts';
import type { Amount, SetupSymbols } from './symbols.ts';

/** The count that a question asks for. */
export const ASKED = someCount('asked');

const { words, forms } = entryWriter<SetupSymbols>();

const SAYINGS: [pattern: string, says: Statement[]][] = [
  [
    '(?:不|无|没有|不再|不用)(?:[把将][^,。]{1,4})?放回[去地的]?|不再?放[入进]|不重复地?|(?:没有|无)重复(?:数字)?的?|不(?:能|可以?|允许)重复|扔掉',
    [{ type: 'replace', replaced: false }],
  ],
  [
    '(?:有|再|又|仍|重新)?[放丢投装扔]回[去地的]?|归还|放还|(?:允许|可以?|能)重复|可以相同|不扔掉',
    [{ type: 'replace', replaced: true }],
  ],
  [
    '[排站坐摆放]成一[排列行队]|[排站坐]一[排列行]|排队(?!的)|并排(?!的)|排[列序]|一字排开|(?:安排|分配)?[到在]\\d[至到~]\\d号?(?:跑道|赛道|座位)|(?<=(?:随机|任意|随意)[^,。]{0,6})(?:(?<!安)排(?![名球])|[坐站](?=[在成到下好])|摆放|入座|就座)|(?<!按照?[^,。]{0,4})(?:出场|演讲|上场|比赛|先后|演出|发言|表演|接力|参赛|播放|展示)的?[顺次]序|棒次|(?<=(?:抽签|随机)[^,。]{0,10})[顺次]序|[顺次]序(?=[^,。]{0,3}(?:抽签|随机))',
    [{ type: 'arrange' }],
  ],
  ['各(?=[取选拿抽摸挑])', [{ type: 'cue', cue: 'each' }]],
  ['其中(?:包[括含])?|^但?只有(?=[一1两2])', [{ type: 'cue', cue: 'among' }]],
];

const CUES: [Cue, string][] = [
  ['per-time', '每一?[次轮]'],
  ['stratified', '(?:按比例分配的)?分层(?:随机)?(?:抽样)?'],
  [
    'again',
    '再次?|然后|接着|又|随后|之后|(?<=[\\u4e00-\\u9fff])后(?=[从随任摸抽取])|第[二三2-3]次(?=[再从随任摸抽取])',
  ],
  ['in-turn', '依次|依序|先后|连续地?|接连|连(?=[摸抽取掷抛投转])|逐[个一]|轮流'],
  ['from', '从|在(?=[^,。]{1,40}中(?:,|随机|任|等可能))'],
  ['distinct', '不同的?|不相同的?|相异的?'],
];

function amountOf([text, count, unit]: RegExpExecArray): Amount {
  return { count: countValue(count), unit, article: /^一/.test(text) && countValue(count) === 1 };
}

const ENTRIES: Entry[] = [
  words('word', WHOLE_WORDS, ''),
  words('word', `(?<=${COUNT}${UNIT})${STEM}(?:[类级种型]|等(?=[票品奖]))`, ''),
  words('filler', SAMENESS, true),
  words(
    'filler',
    `除了?[^,。;]{0,6}?${DIFFERENCE}(?:[^,。;]{0,8}?[以之]?外|不同)|除[^,。;\\d甲乙]{1,8}外(?=,?(?:其[余他它]|[都均完无没]))|(?:只有|仅有?|只是)[^,。;]{0,4}?${DIFFERENCE}上?(?:不同|不一样|有区别|的区别)的?`,
    true,
  ),
  words(
    'filler',
    '(?:不透明|不透光|公正|公平|标准|普通|同样(?:大小|规格|质地)?|同一(?=个|枚|颗)|(?:可以?|能)?自由转动(?=的|转盘)|自由|密闭|互不相同|完整)的?|[“”()]|了|(?<=[回机意时立续次匀分])地|一次性|同时|一起|一并',
    true,
  ),
  words(
    'filler',
    '(?:[互相]{1,2}之?间?|彼此)(?:不|没有)影响地?|(?:相互|互相)?独立地?|互不干扰|不分[左右先后大小]+|无法[分区辨别]+|看不[到见][^,。]{0,6}|不看|闭上?眼睛?|\\(?(?:包?含有?|包括)大王?[、和]?小王',
    true,
  ),
  words(
    'filler',
    `一次(?=[随任从摸抽取拿选])|(?<=在|的|某)一次|(?:背面|正面)[朝向][上下](?=[洗放,后置摆扣。地搅])|[共只仅还也]?(?:约|大约)|恰好|正好|只(?=[有能选])|比一[次局场]|比大小|由?哪(?=[一两三\\d])|[每各]一?个?面(?!值)|事先`,
    true,
  ),
  forms('name', '“([^“”、,]{1,16})”', ([, name]) =>
    new RegExp(`^${NUMBER}${MEASURE}?$|\\d${UNIT}`).test(name) ? undefined : name,
  ),
  forms(
    'name',
    `(?<=、|、[^、]{1,8}[和或])(?!${STEM}|一些|若干)(?:(?!(?<!、)${COUNT}${UNIT}|${COUNT}${UNIT}(?!${COUNT}${UNIT}))[^、,。;:\\x00-\\x7f“”从在和与或的有是为各到共若放摸抽取选随任再每分依√π…]){2,7}?(?=、|和|或|$|等|这|共|中(?![\\u4e00-\\u9fff]*[、和])|${COUNT}${UNIT})`,
    ([name]) => name,
  ),
  forms('name', '(?:黑桃|红桃|红心|梅花|方块|方片)(?:10|[2-9AJQK])(?![张\\d])', ([name]) => name),
  forms('name', `第[一二三四五](?=、|[两三四五]${UNIT})`, ([name]) => name),
  forms(
    'name',
    '上(?=、[中下])|(?<=上、)中|(?<=[上中]、)下|大(?=、[中小])|(?<=大、)中|(?<=[大中]、)小(?=[两三])',
    ([name]) => name,
  ),
  forms(
    'says',
    '“([\\u4e00-\\u9fff]{3,20})”(?=[^。]{0,12}中[^。]{0,3}(?:任|随机)[^。]{0,5}字|[这的中]{0,2}[\\d三四五六七八九十]+个汉?字)',
    ([, phrase]) => [
      { type: 'things', mention: { members: [...phrase], counts: [...phrase].map(() => 1), noun: '字' } },
    ],
  ),
  forms('says', '“?(\\d{5,20})”?(?=中|这|的)', ([, digits]) => [
    { type: 'things', mention: { members: [...digits].map(Number) } },
  ]),
  forms('letter', '[A-Za-z]\\d?(?![A-Za-z])', ([letter]) => letter),
  forms(
    'says',
    '(?:单词|词语)“?([A-Za-z]{2,30})”?|(?:“|(?=[a-z]+[中这的]{1,2}.{0,3}字母))([A-Za-z]{3,30})”?(?=中|这|的)',
    ([, word, quoted]) => [
      {
        type: 'things',
        mention: { members: [...(word ?? quoted)], counts: [...(word ?? quoted)].map(() => 1), noun: '字母' },
      },
    ],
  ),
  forms('person', PERSON, ([name]) => personName(name)),
  forms('amount', `(?<!第)(?!十位(?![同学人选]))(${COUNT})(${UNIT})`, amountOf),
  forms('amount', `(${COUNT})(?:等[分份]|(?=大[\\u4e00-\\u9fff]{2}))`, ([, count]) => ({
    count: countValue(count),
    unit: '个',
  })),
  forms('amount', `(${COUNT})(?=[男女])|(?<=[男女])(${COUNT})(?=[男女,。])`, ([count]) => ({
    count: countValue(count),
    unit: '名',
  })),
  forms('amount', `(\\d?[a-z]|\\(\\d?[a-z][-+]\\d+\\))(${UNIT})`, ([, count, unit]) => ({
    count: parseFormula(count) ?? unknown(count),
    unit,
  })),
  forms('amount', `(?:若干|一些|一批|许多)(${UNIT})?`, ({ 1: unit = '', input, index }) => ({
    count: someCount(input.slice(index, index + 6)),
    unit,
  })),
  words('amount', '(?:相同|同样|相等)(?:数量|数目|个数)的?|同样多的?', { count: SAME_COUNT, unit: '' }),
  forms('amount', `(?:多少|几(?!何)|_)(${UNIT})?`, ([, unit]) => ({ count: ASKED, unit: unit ?? '' })),
  forms('amount', '(?<=灯[^,。]{0,8})(\\d{1,3})(?:秒|s(?![a-z]))', ([, count]) => ({
    count: Number(count),
    unit: '秒',
  })),
  forms('amount', '(\\d{1,3})(?:°|度|\\^\\\\circ)', ([, count]) => ({ count: Number(count), unit: '度' })),
  forms(
    'amount',
    `(?<=[选取抽择挑摸拿]|[选取抽摸拿]出)(一|两|三|[1-9])(?![次回共定起下般些等十号点元分到至]|.一.)[\\u4e00-\\u9fff]`,
    ([, count]) => ({ count: countValue(count), unit: '个' }),
  ),
  forms('says', '(?:周|星期)([一二三四五])[至到~](?:周|星期)?([二三四五六日天])', ([, first, last]) => {
    const days = [...'一二三四五六日'];
    const members = days
      .slice(days.indexOf(first), days.indexOf(last.replace('天', '日')) + 1)
      .map((day) => `星期${day}`);
    return [{ type: 'things', mention: { members, count: members.length } }];
  }),
  forms(
    'says',
    `(?:不超过|不大于|(小于))(\\d{1,3})的(?:所有|全体)?(${NUMBER_SET})|(\\d{1,3})以内的?(?:所有|全体)?(${NUMBER_SET})`,
    ([, strict, bound, set, within, other]) =>
      numberSet(set ?? other, Number(bound ?? within) - (strict ? 1 : 0)),
  ),
  forms('amount', `(?<![第之])(${COUNT})(?=(?:${COLOURS})(?:${COUNT}|共|$|的?球))`, ([, count]) => ({
    count: countValue(count),
    unit: '个',
  })),
  words('amount', '(?<=各)一(?=$|[,。])', { count: 1, unit: '个' }),
  forms('says', '前(\\d{1,3})个(正整数)', ([, last, set]) => numberSet(set, Number(last))),
  forms('says', '(\\d{1,4})的(?:所有|全部)?正?[约因]数(?=中)', ([, number]) => [
    {
      type: 'things',
      mention: {
        members: range(1, Number(number)).filter((divisor) => Number(number) % divisor === 0),
        noun: '数',
      },
    },
  ]),
  forms('says', '(?<=(?:[组构排摆拼]成|摆出?)[^,。]{0,12})(?:一个)?([两二三四2-4])位数', ([, digits]) => [
    { type: 'numeral', digits: countValue(digits) },
  ]),
  words('word', 'AB型|(?<=这些|所得的?)[两三]位数', ''),
  forms('says', '([a-z](?:、[a-z])*)∈\\{?((?:-?\\d+、)+(?:…、)?-?\\d+)\\}?', ([, letters, list]) =>
    lettersFrom(letters.split('、'), list),
  ),
  forms('says', `已经?确定(${PERSON})|(${PERSON})已经?确定`, ([, after, before]) => [
    { type: 'close' },
    { type: 'change', sign: -1, mention: { count: 1, noun: after ?? before } },
  ]),
  forms('says', '[横纵]坐标([a-z])(?!、)', ([, name]) => [{ type: 'name', names: [name] }]),
  forms('times', `(?<!第)(${COUNT})[次回]`, ([, count]) => countValue(count)),
  forms('ordinal', `第(${COUNT})(?:次|${UNIT}|轮)`, ([, count]) => countValue(count)),
  forms('number', NUMBER, ([number]) => parseFormula(number)),
  forms('measure', `(${NUMBER})(?!(?<=灯[^,。]{0,11})秒)${MEASURE}`, ([text, number]) =>
    parseFormula(text.endsWith('角') ? `${number}/10` : number),
  ),
  words('and', '、?(?:[和与及跟]|以及|还有)|、', true),
  words('to', '~|(?<=\\d号?)[到至](?=-?\\d)|、…、?', true),
  words(
    'have',
    '[装放盛设含存共原现只另各]?有|[混散]?[装放盛煮摆]着|[装煮做买带]了|[是为]|包[括含]|开设|设(?=.等奖)|开展|推荐|开放|分(?=上、)|设[置立]|提供|推出|准备|(?<=[里中内])[装放]|亮(?=\\d)|(?<=[\\u4e00-\\u9fff]{2})指(?![针向定南数挥])|被?(?:平均|等|均)?分[成为]|[:=]|来自',
    true,
  ),
  words(
    'marked',
    '(?:[标写印刻画贴涂编][有着上了成为注记]{1,2}|记有|[标写涂印画](?![号签准志本家片面册刷度作字]))[有着]?',
    true,
  ),
  forms(
    'attribute',
    '(?:牌面)?(?:数字|点数|[编标序]号|号码|长度?|面[值额]|质量|字母|汉字|实数|整数(?=-?\\d)|数(?=-?\\d))(?=分别|依次|[为是有:“]|-?\\d|[A-Z])',
    ([name]) => name,
  ),
  words('in', '[中里内]面?|之中|当中|上面?', true),
  words('these', '这些?|其中的|该|上述|以上|此|那(?!么)', true),
  words('rest', '(?:其余|剩[下余]|余下|其[他它]|另外)的?', true),
  words('total', '[一总]?共计?有?|总[数计][为是]?', true),
  words('respectively', '分别|依次', true),
  words(
    'each',
    '分别|各自?|每(?:人|[个位名](?:人|同学|学生)?|[辆道袋盒箱组张支只种条颗枚])|都(?=随机|等可能|从|要)',
    true,
  ),
  words(
    'random',
    '(?:随机|任意|随意|随手|随便|等可能|随(?=进))[地的]?|(?:抽签|抓阄)(?:的?方[式法])?来?(?:决定|确定)?|任(?=[取选抽摸意])',
    true,
  ),
  forms(
    'container',
    `(${STEM}|[A-D]|第[一二三]个?|另一个?|[1-3]号)?(?:个?不透明的?)?${CONTAINER}([A-D](?![、\\w])|${STEM}(?!、))?`,
    ([, before, after]) => before?.replace(/个$/, '') ?? after ?? '',
  ),
  forms('container', '(?:集合)?([A-D])=', ([, name]) => name),
  forms('container', `(${STEM}|[A-D]|第[一二三])组`, ([, name]) => name),
  forms('container', `${PERSON}(?:的?手[里中上]|的(?:卡片|牌|袋子|盒子)(?=[上里中分]))`, ([text]) =>
    text.replace(/的?手.$|的.*/, ''),
  ),
  words('container', '另一个(?=[装有里中])', '另一'),
  words(
    'draw',
    `(?:装(?=上)上|[摸抽取拿捞舀抓翻吃夹摘搬掏抱]|刮(?=[一两\\d])|领取?(?=[一两\\d到])|购买|买下|买(?=[2-9两三四五]张(?:[奖彩][券票])?$)|(?<=随机)送)${DRAW_END}走?`,
    'take',
  ),
  words(
    'draw',
    `(?:选举|挑?选|挑|派|安排|录用|聘用|采访|邀请|指派|分配?到|闭合|按下|推[选荐]|说(?=[一两出])|报名?(?=[一两1-3其])|抽调)${DRAW_END}走?`,
    'choose',
  ),
  words('draw', '(?:[抛掷投扔丢]{1,2}|转动?|旋转|拨动)[出了]?', 'toss'),
  words('change', '[放加投装添补][入进]|[添增]加|再[放加添](?![回入进])', 1),
  words('change', '[拿取移抽]走|[去拿]掉|(?:[吃用卖]掉|卖出|借走)(?=了?[\\d两三四五])|减少|[除拿]去', -1),
  words('call', '记[为作做]|作为?(?![品业文家者用画])|设为|[当做]|担任|表示|代表', true),
  ...SAYINGS.map(([pattern, says]) => words('says', pattern, says)),
  ...CUES.map(([cue, pattern]) => words('cue', pattern, cue)),
  words(
    'particle',
    '等(?=$|\\d|[两三四五六七八九十])|[的在将把都均对由让用按向往被并且则就即若先现已要需须,]|如果|已知|假设|个数|数量|人数|数目|[不没未无非]|(?:得到?|记|计)(?=-?\\d+分)|后(?=$|不|放回|再)|含|换成|改[为成]|进入|经过|通过|相约|打算|计划|决定|套餐|分布在|[摸抽取掷抛投转选][出得到取]?的|[组构]成|属于|[呈显](?=.性)|搭配|圆心角(?:的?度数)?|或者?|参加|进行|获[得奖]|之间|[多少]|倍|占|比例?|之比|之一|上的|洗匀|[搅摇混]匀',
    true,
  ),
  words(
    'operator',
    '[不没未无非](?=[^,]{0,3}(?:[放取选抽摸能同含是在排站等算计红黄蓝绿白黑甲乙A-Z\\d]|参加|包括|重复|相邻|均匀|公正))(?!能[分看区辨])|至[少多]|最[少多大小]|[大小多少高低]于|超过|直[到至]|为止|否则|除|交换|互换|倍|比|一半|相邻|[奇偶质素合]数(?<!个..)|[<>≤≥≠∈+*/^|√]|\\\\[a-z]+|概率|频率|率|[局场盘].胜|再[赢胜]|[之以]外|圆桌|围成一|[两二]排|(?:成为|变[成为])(?=.{1,2}[球品])|要求(?=.*都有)|必须|(?<=已)确定|指定',
    true,
  ),
];

const DECK_ENTRIES: Entry[] = [
  words(
    'says',
    '\\(?(?:去掉|除去|不含|没有|不包[括含]|拿掉|取出|去除|抽去|抽掉|无)了?(?:两张|2张)?(?:大、?小王牌?|大王[、和]小王|鬼牌|王牌)后?的?\\)?|大、?小王[拿去抽]掉',
    [
      ...CHINESE_SITUATIONS.filter(({ family }) => family === '扑克牌').map(
        (situation): Statement => ({ type: 'situation', situation, noun: situation.family }),
      ),
      { type: 'things', mention: { count: 52, unit: '张', role: 'total' } },
    ],
  ),
];

function situationEntry(situation: Situation): Entry {
  const name = `(${STEM}|[A-D]|第[一二]个|另一个)`;
  const pattern =
    situation.family === '转盘'
      ? `${name}?(?:${situation.words})([A-D甲乙](?!、))?|${name}盘`
      : situation.words;
  return forms('situation', pattern, ([noun, ...names]) => ({
    situation,
    noun: situation.family === '转盘' || noun.length > 4 ? situation.family : noun,
    name: names.find(Boolean),
  }));
}

const WITH_COMMONSENSE = [...ENTRIES, ...DECK_ENTRIES, ...CHINESE_SITUATIONS.map(situationEntry)];

export function setupLexicon(commonsense: boolean): Entry[] {
  return commonsense ? WITH_COMMONSENSE : ENTRIES;
}
