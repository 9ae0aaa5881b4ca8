import { COLOURS } from '../../../commonsense/chinese-situations.ts';
import type { Comparison } from '../../../types.ts';
import { isStatement, parseFormula } from '../../formula.ts';
import { type Entry, entryWriter } from '../../grammar/lexer.ts';
import { COUNT, countValue, MEASURE, NUMBER, UNIT } from '../words.ts';
import type { EventSymbols } from './symbols.ts';

const { words, forms } = entryWriter<EventSymbols>();

const SIGNS = '[-+*/^|\\d.a-z√π°]';
const ALGEBRA = `(?:${SIGNS}|\\((?:${SIGNS}|\\(${SIGNS}{1,20}\\)){1,30}\\)){1,40}`;
/** The 中 of 2件产品中, but not of 命中 or 中奖. */
const AMONG = '[^,、和都均有是为一两\\d]{0,3}(?<![命击投射选抽猜打摸点其挑取])中(?![奖靶年学国文间])';
const EVENT_UNIT = `(?:${UNIT}|[次回局轮发箭枪盘天])`;
const VERB = '(?:[摸抽取拿选挑掷抛投扔转捞抓翻吃买分派]|分配|安排|抽取|选取|选择|挑选|抛掷|投掷|指)';
const GOT = `(?:被?${VERB}[到中出得]了?|得到|发现|找[到出]来?|(?:检[测查验]|查)出|获得|出现|遇到|指向|[落停]在)`;
/** Words that an event can do without, by their sort. */
const FILLERS = {
  particles:
    '[任某则的了地得着所被会能在上中里内从将把这该此那其之于到个时后即就要也还去为是过成以边想让“”():]|(?<!第.[^,]{0,4})才|[他她它]们?|其中(?!位)|之中|这[些样]|[该此这那][项位]|只要|要么|^(?:而且|并且|且|而)|而[站坐]',
  adverbs: `可以|能够|可能|恰好?|正好|刚好|恰巧|随机|任意|最终|实际|直接|分别|一?共|(?<![不没未][会能有是]?)(?:同时|一起|一同)|各(?![^,]{0,3}[\\d一两三])|总(?=[比是])|仍然?(?=[排拼组留]|[是为][质素奇偶整有无正负])|左右(?=两)`,
  drawing: `${GOT}|所?被?${VERB}(?![开别])|连续(?=地?${VERB}|做|进行)(?![^,]{1,2}[到出中得])|累计(?=[\\d两三]+次|${VERB})|[先前]后(?=[两三]|紧挨|相邻)|(?:落地|落下|停止|转动|搅匀|摇匀)后?|出一次手|玩“[石头剪刀子布锤、]{5,8}”`,
  once: '一次性?(?=[就能便摸取抽])|一个?回合(?=[就便即])|这一[回轮局]合?|在?一次(?![命击投射踢]中)[^,]{1,3}中,?|一路上?(?=[都全没])|一[卦注]中|第?一[次轮](?:[^,]{0,3}就)?能?[确决]定由?',
  showing:
    '[朝向][上下]|着地|一?面(?=[的上朝向数点])|上面|牌面|底面(?=上?的?数)|与?[桌地]面接触|[标写印画刻涂记][有着注的]?|[包装藏夹][有着了]|指针|所指|对准|对应',
  nouns:
    '事件|结果|情况|条件|小?球|卡片|[纸字]?牌|骰子|硬币|转盘|区域|扇形|部分|同学|学生|人|产品|位置|[顺次]序|图[案形]|字[样母]|词语|成语|型号|双双|座位|所有(?=小?球都)|有球的|全身|[箱盒袋]中(?=奖券)',
  verbs:
    '发生|来自|[属位]于|参加|选择|担任|当选?|入选|[排站坐放跑]|出场|作为|乘坐|乘(?=[车船的同])|[组构拼]成|配成(?=同色|颜色|[两二三2-3][双对副])|获得(?=奖励)',
  mathematics:
    '满足|要?使得?|成立|表示|存在且|关于[a-z](?:、[a-z])?的|图[象像]|分式|分数(?=[a-z\\d])|(?:二次)?根式|代数式|式子|不等式|行列式|之值|复平面|数轴上(?:所?对应|表示)的点|R上|定义域|区间|每一?个?象限内|(?:平面直角)?坐标(?:系|平面)|首尾(?:顺次)?相接|(?:适当|按?[从由]小到大的?(?:顺序)?)排列(?:后|(?=.*数列))|按[从由]小到大的?顺序(?=.*数列)|从第二[次个]起|(?<=为)三(?=边)|^一个(?=[两三四]位|数)|(?<=[一两三]个)(?:正整数|自然数)(?=[的之])',
  remarks:
    '\\((?:严格|含等边|如|即|[俗又]?称|公[差比]可以|允许|求|相[同等]时|大减小|(?:含|包括)0|可以?不相邻|不一定相邻)[^()]{0,12}\\)|\\((?:[A-Z]、)+[A-Z]\\)|\\(一位数[^()]{0,10}0\\)',
};

const LATER = `每一?[个位次]|右[边面]|后[一面]?[次个位张]?(?:${VERB}[到出得]?)?`;
const EARLIER = `[它其]?(?:左[边面]|前[一面]?[次个位张]?|先)(?:${VERB}[到出得]?)?`;
const ITS_NUMBER = '上?的?(?:一位|那个)?(?:数字?|点数|[编标]号)?';
const STEPS: Record<string, [plain: Comparison, denied: Comparison]> = { 大: ['>', '<='], 小: ['<', '>='] };

/** The words of events, but for those of mathematics. */
export const EVENT_WORDS: Entry[] = [
  words('filler', Object.values(FILLERS).join('|'), true),
  words('got', `${GOT}(?!的)`, true),
  words('is', '[是为=]|等于|恰[为是]', true),
  words('filler', '等于|恰[为是]', true),
  words('exactly', '恰好?|正好|刚好|恰巧|只|仅|有且[只仅]|共|一共', true),
  words(
    'all',
    '都|均|全部?|全都|皆|同为|同是|每[个张枚人]都?|每次(?:都|(?=[^,]*[都均]))|不约而同|(?<=[不没未][会能有是]?)(?:同时|一起)',
    true,
  ),
  words('every', `每一?(?:(?![张枚颗人])${UNIT}|[层班])|各[种个盒组班队]`, ''),
  words('not', '[摸抽取选掷]不[到中]|[不未非没]|落选|没有|不是(?![^,]{1,6},?就是)|并非', true),
  words('none', '[摸抽取选掷]不[到中]|没有?|无|不含有?|不包[含括]|未', null),
  words('have', '有|含有?|包[含括]有?|存在', true),
  words('and', '[和与及跟、配]|以及', true),
  words('also', '[,且而但又、]|,?(?:再|然后)|并且?|而且|但是|,(?:且|而|但|并且|同时)|也', true),
  words('filler', '不是(?=[^,]{1,6},?就是)', true),
  words('or', '(?<=不是[^,]{1,6}),?就是', true),
  words('or', ',?或者?是?|(?<=要么.*),?要么', true),
  forms(
    'same',
    `(?:完全)?(?:相同|一样|相等|相?一致)|被?[选分][到在]一起|同(?:一${UNIT}?|(?![学时意样色为是号]))|同(色)|同花(?!色)|同点(?!数)|一对|对子|成对|相遇|[碰见]面|[碰遇]到一起|搭档|同桌|队友|(?<=[两2]人)在一起`,
    ([text, colour]) => (colour ? '颜色' : /对|点/.test(text) ? '点数' : text.includes('花') ? '花色' : ''),
  ),
  forms(
    'different',
    '[互各]?不(?:重复|相同|一样|相等|同(?!时))|完全不同|[相各]异|相反|不?[异同](色)(?<!(?<!不)同色)',
    ([, colour]) => (colour ? '颜色' : ''),
  ),
  words('same', '(?<=[为是])同性(?![别质])', '性别'),
  words('different', '(?<=[为是])异性|男、?女搭配', '性别'),
  forms('attribute', '颜色|花色|性别|色|种类|类[别型]|品种|(?<=[两三四五2-5每各]个)年级', ([name]) =>
    name === '色' ? '颜色' : name,
  ),
  ...['numberWord', 'filler'].map((category) =>
    words(
      category as 'filler',
      '(?:牌面)?数字|点数|得数|[编标序]号|号码|数值?|金额|长度|面[值额]|质量|点|号|(?<!所)得分|所得分(?!数)|值|号数|(?<=[的该此]|这个)(?:正?整数|自然数)(?=[既不能是为大小恰])',
      true,
    ),
  ),
  forms('whole', `(${COUNT})(${EVENT_UNIT})(?=${AMONG})`, ([, count, unit]) => ({
    count: countValue(count),
    unit,
  })),
  forms(
    'amount',
    `(${COUNT})(${EVENT_UNIT}(?!${AMONG})|(?=${COLOURS}|[男女正反奇偶]|[者车]))`,
    ([, count, unit]) => ({
      count: countValue(count),
      unit,
    }),
  ),
  forms('another', `(?:另外?|其[余他它]的?)(${COUNT})(${EVENT_UNIT})?`, ([, count, unit = '']) => ({
    count: countValue(count),
    unit,
  })),
  forms('amount', '([两二三23])对(?![夫情双母父搭角])', ([, count]) => ({
    count: countValue(count),
    unit: '对',
  })),
  forms('amount', `(${COUNT})只(?=能[配组成])`, ([, count]) => ({ count: countValue(count), unit: '只' })),
  words('amount', '一(?=[准人])|一(?=(?:.|“.”)一.)|(?<=一.|一“.”)一(?=(?:.|“.”)(?:$|的))', {
    count: 1,
    unit: '',
  }),
  forms('ordinal', `第(${COUNT})(${EVENT_UNIT}|棒)?`, ([, count, unit = '']) => ({
    place: countValue(count),
    unit,
  })),
  words(
    'place',
    `(?<![比早])先(?![后于])|先(?=${VERB}[到出中得]?的)|首先|最先|最左[边端侧]?|排头|开头|领头|打头阵?|最靠前|首位|最前面?|前者|前一[次个张]`,
    'first',
  ),
  words(
    'place',
    `后(?=${VERB}|出现|得到|面的|${COLOURS}|[正反男女])|最后(?:一${EVENT_UNIT}|一棒)?|最右[边端侧]?|排尾|结尾|压轴|殿后|最靠后|末[位尾]|后者|后一[次个张]`,
    'last',
  ),
  forms('ordinal', '(\\d)号?(?:跑道|赛道|座位)', ([, place]) => ({ place: Number(place), unit: '' })),
  forms('number', '(\\d)号?(?:跑道|赛道|座位)', ([, number]) => Number(number)),
  words('place', '两[端头边侧]|[头首]尾(?![相顺])|靠边|(?<=[在站坐])边上', 'ends'),
  words('place', '正?中间|正中|居中', 'middle'),
  forms('number', `(${NUMBER})${MEASURE}?`, ([text, number]) =>
    parseFormula(text.endsWith('角') ? `${number}/10` : number),
  ),
  words('number', '零', 0),
  forms('number', '第(\\d+)[层楼]', ([, floor]) => Number(floor)),
  // Common words that only look as if they held a word of the grammar.
  words(
    'word',
    '比赛|零[件食钱售]|输[入出]|晚[报会餐饭]|早[报餐饭]|前[往进来去]|及格|参与|面试|积[极木]|落空|值[日班]|均匀|商[家店场品]',
    '',
  ),
  forms('number', '[两二三四五](?=倍)', ([numeral]) => countValue(numeral)),
  forms('number', '(?<=[是为出现个颗枚])([一二三四五六])点(?!数)', ([, numeral]) => countValue(numeral)),
  forms('ordinals', `第(${COUNT}(?:[、和与]${COUNT})+)(${EVENT_UNIT})`, ([, list, unit]) =>
    list.split(/[、和与]/).map((numeral) => ({ place: countValue(numeral), unit })),
  ),
  forms('formula', `(?=[-\\d(|√/]{0,6}[a-z])${ALGEBRA}`, ([text]) => parseFormula(text)),
  forms('statement', `${ALGEBRA}(?:[=<>≤≥≠]${ALGEBRA})+`, ([text]) => {
    const formula = parseFormula(text);
    return formula !== undefined && isStatement(formula) ? formula : undefined;
  }),
  forms(
    'steps',
    `(?:${LATER})${ITS_NUMBER}[都总均]?(?:(不)?比(?:${EARLIER})${ITS_NUMBER}([大小])|(不)?([大小])于(?:${EARLIER})${ITS_NUMBER})`,
    ([, ...groups]) => {
      const [denied, side] = groups[1] ? groups : groups.slice(2);
      return STEPS[side][denied ? 1 : 0];
    },
  ),
  words('spends', '(?:花[费去了]?|(?<!够|够支)需?付)(?=[^,]{0,4}\\d元)', true),
  words('filler', '足(?=够)|(?<=够)(?:支?付|购?买)', true),
  words('each', '每次(?![^,]*[都均])', true),
  words('filler', '每次(?![^,]*[都均])', true),
  words('passive', `被${VERB}[到中出]?了?`, true),
  words('same', '符号相同', ''),
  words('ends', '(?:停止|终止|结束)(?:[摸抽取]球|检[测验]|试验)?', true),
  words('firstly', '才(?:首次|第一次)?|首次|(?<=第.[^,]{1,6})第一次', true),
  words('adjacent', '相邻|相连|挨着|相挨|[排站坐放连挨靠]在一起|紧[挨跟邻靠接]着?|邻座|连排', true),
  words('before', '之?前[面边方]?|先|左[边侧面方]|早', true),
  words('before', '之?后[面边方]?|右[边侧面方]|晚', false),
  words('correct', '[猜选答蒙]对|猜中|正确', true),
  words('correct', '[猜选答蒙]错|错误', false),
  words('matched', '(?:搭配|配对)(?:完?全部?)?正确|(?:完?全部?)?配套', true),
  words('matched', '(?:搭配|配对)错误', false),
  words('own', '自己|本人|[拿取放穿装坐]对|对号(?:入座)?|原来的?位置', true),
  words('own', '别人|他人|[拿取放穿装坐配盖]错', false),
  words('wins', '获?胜[利出]?|赢了?|取胜', '>'),
  words('wins', '输了?|落败', '<'),
  words('wins', '平[局手]|打平|不分胜负|不输也?不赢|不赢也?不输|分不出胜负', '='),
  words('wins', '[分决]得?出(?:胜负|输赢)', '!='),
  forms('numeral', '(?<![是为](?:一个)?)([两二三四五六])位(?:正整|自然)?数(?!字)', ([, length]) =>
    countValue(length),
  ),
  words('places', '各位|各?个?数位|每一?位(?=上?的?数)', true),
  words('unchosen', `(?:没有?|未)被?${VERB}[到中出上]的`, true),
  forms('howMany', '(?<![这那每该哪])(?:[个次人枚张件只本颗球支枝粒块根]数|数[量目])(?![字码])', () => true),
  ...(['mutually', 'filler'] as const).map((category) => words(category, '互相?|相互|彼此|两两', true)),
  forms('mutually', `(?:任[意何]?的?|每)[两2]${EVENT_UNIT}?`, () => true),
  words('filler', '指定', true),
  words('particle', '(?<=\\d的|=[^的]{1,9}的)[解根]|相差|各|连续|\\([^()]{1,12}算[^()]{1,8}\\)', true),
];
