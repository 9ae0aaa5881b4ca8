import type { Clause } from '../../../layout.ts';
import { pattern, type Rewrite, rewrite, sourceOf } from '../../../source.ts';
import { COUNT, countValue } from '../../words.ts';
import { FRACTION } from './lexicon.ts';
import { NOTATION } from './notation.ts';

// Set phrases, put in the plain words that the grammar reads. A comma or a semicolon among them parts the clause.

const GAME = '[局场盘]';
const TURN = '(?:次|天|局|球|题|轮|场)';
const DECIMAL = String.raw`\d+(?:\.\d+)?`;

const MATCHES: Rewrite[] = [
  [
    pattern(`“?(${COUNT})${GAME}(${COUNT})胜”?制?”?`),
    ([, most, needed]) => `;共${countValue(most)}局;先胜${countValue(needed)}局者获胜;`,
  ],
  [pattern(`(?:获?胜|赢)的?${GAME}数?较?多的?(?:者|一方|队|人)?`), '胜的局数比对方多者'],
  [/(?:总|累计)?[得积]分较?[高多](?!于)的?(?:者|一方|[^获为赢胜]{1,2})/g, '得分比对方多者'],
  [/(?<!比..?)先?(?:净胜|多[胜赢])(.[局场盘])/g, ([, games]) => `比对方多胜${games}`],
  [/(?<!比..?)先?多得(.分)/g, ([, points]) => `比对方多得${points}`],
  [/(?<=[局场胜赢分])的(?:一方|队伍?|人|选手|一?队|球队)(?=[获为赢胜就即则得])/g, '者'],
  [/^.*(?:(?:水平|实力)相当|势均力敌).*$|^.*[胜赢].*概率[都均]?(?:相同|相等)$/g, '每局双方获胜的概率为1/2'],
  [/(?<=[甲乙丙]队?(?:战胜|击败|[胜赢]))[甲乙丙丁]队?(?=的概率)/g, ''],
  [/(?<=[没未无不]有?)(?:出现)?(?:平局|和棋)|不考虑平局|不会?出现平局/g, '例外'],
  [
    pattern(`^(.*)胜、平、负的概率(?:分别|依次)[是为](${FRACTION})、(${FRACTION})[、和](${FRACTION})$`),
    ([, who, won, drawn, lost]) => `${who}胜的概率为${won},平局的概率为${drawn},${who}输的概率为${lost}`,
  ],
  [pattern(`^(?:若|如果)?[打赛][完满](${COUNT})${GAME}.*[仍还][未没].*$`), ([, most]) => `共${most}局;`],
  [/^则?判定?(?=.*者)/g, ''],
  [/先([输负胜赢])一[局场盘](?=的情况|的条件|后)/g, ([, result]) => `第1局${result}`],
  [/^平(?=一[局场]|得)/g, '平局'],
  [/^若?(?:比赛)?继续(?:比赛|进行)?$/g, ''],
];

/** A rule about one try and the next holds for all, so it needs no ordinals. */
const SEQUENCES: Rewrite[] = [
  [
    /[前上]一(?:阶段|[关轮道个项])(?:获胜|过关)?(?=.*[才方][能可])/g,
    ([words]) => (/胜|过/.test(words) ? '通过' : ''),
  ],
  [pattern(`(?:随后|接下来|紧接着)的?一(${TURN})`), ([, turn]) => `第2${turn}`],
  [
    pattern(`(?:首次|第一次)(.{2,6}?)之?前已经?(?:[通经]?过|[输负])了?(${COUNT})(.)[^的]*`),
    ([, event, before, unit]) => `第${countValue(before) + 1}${unit}才${event}`,
  ],
  [/(?<=已知)某一?天|(?<=已知.{0,4})当天/g, '第1天'],
  [
    pattern(
      `(?:(?<!最)[前上下后这]一个?|本)${TURN}(?=.*概率)(?<!本[场局])|(?<=(?:若|如果|当).{0,2}|^)[前上这]一个?${TURN}`,
    ),
    '',
  ],
];

const FIGURES: Rewrite[] = [
  [/([一二三四五六七八九])成(?![功绩为活立])/g, ([, tenths]) => `${countValue(tenths)}0%`],
  [
    pattern(`^([^是为]+)以(${FRACTION})的概率(.+)$`),
    ([, who, figure, what]) => `${who}${what}的概率为${figure}`,
  ],
  [/(?<=概率[是为]?)[pq]\d?=(?=\d)/g, '为'],
  [/(?<=概率)[是为]为/g, '为'],
  [
    pattern(`(\\[|\\((?=[^)]*\\]))(${DECIMAL})、(${DECIMAL})([)\\]])([a-z]+|[米元克岁分])?`),
    ([, start, low, high, end, unit = '分']) =>
      `${start === '(' ? '超过' : '不低于'}${low}${unit}且${end === ')' ? '低于' : '不超过'}${high}${unit}`,
  ],
  [
    /([\d.]+)(?:万人?|小时|分钟|[米元岁分克]|[a-z]+)?[至到~]([\d.]+)(万人|小时|分钟|[米元岁分克]|[a-z]+)/g,
    ([, low, high, unit]) => `超过${low}${unit}且低于${high}${unit}`,
  ],
  [
    /^(?:并?且)?(?:已知)?([^率]{1,10}?)的?(?:产量|数量|[人个]数|(?<=件)数|[^是比]{2}的.[^率])[是为]([^率]{1,10}?)的(\d+|两)倍$/g,
    ([, more, fewer, times]) => `${more}、${fewer}之比为${countValue(times)}:1`,
  ],
  [
    /^(?:并?且)?(?:已知)?([^率]{1,10})比([^率]{1,10})多(\d+|[一两])倍$/g,
    ([, more, fewer, times]) => `${more}、${fewer}之比为${countValue(times) + 1}:1`,
  ],
  [/^[若并]?[将把用以视].{0,6}频率.{0,8}[概胜]率(?:$|且)/g, '估计,'],
];

const WORDINGS: Rewrite[] = [
  [/(?<=[\d%])(?=(?:并?且|而).*(?:独立|影响))/g, ','],
  [/\([^()]*(?:独立|影响)[^()]*\)(?=.*概率)|\([含包]括?[^()]{1,5}\)/g, ''],
  [/\(([^()]*(?:独立|影响)[^()]*)\)/g, ([, remark]) => `,${remark},`],
  [/(?<=既.{1,12})也(?=[不没未])/g, '又'],
  [/^有(?=[^\d一两二三四五人].{0,6}的概率$)/g, '至少有1个'],
  [/([译解做答猜考])不([出对上开])/g, ([, verb, result]) => `未${verb}${result}`],
  [/(?<=因.{2,6})而/g, ''],
  [/(?<=得分.{0,2})(不)?[为是]负[分数]?/g, ([, not = '']) => `${not}低于0分`],
  [/(?<=.[则就])(?:一定|必定?|必然|肯定)会?([^\d]{2,12})$/g, ([, result]) => `${result}的概率为1`],
  [
    /^.*男、?女生?(?:人数|比例|数量)(?:相等|相同|各半).*$/g,
    ([clause]) => `男、女各占1/2,${clause.replace(/男、?女生?....的?/, '')}`,
  ],
  [
    /(?<=(?:..[时则就]|^则)[他她它]?|^[乘坐骑走].{1,3})(?:不会|不可能)([^\d]{2,8})$/g,
    ([, result]) => `${result}的概率为0`,
  ],
  [/(?<=得分.{0,2})[为是]正[分数]?/g, '大于0分'],
  [/^除(.+概率.+\d)外$/g, ([, exception]) => exception],
  [/(?:其[余他]|从第.[局次场](?:起|开始))(?=[每各].*概率)/g, '以后'],
  [
    /在?使用(\d+小时)[以之]?后(.*?)(损坏|坏了?|完好)([^的]*)/g,
    ([, time, some, state, more]) => `${some}${more}${state === '完好' ? '达到' : '不足'}${time}`,
  ],
  [/期望(收益|利润|得分)/g, ([, gain]) => `${gain}的期望`],
  [/从?星期一[到至]星期([二三四五六])(?!.?[这\d两三四五六])/g, ([, last]) => `${countValue(last)}天中`],
  [/成品率/g, '合格率'],
  [/活不到/g, '不能活到'],
  [/有且[只仅]有/g, '恰有'],
  [pattern(`(?<=得-?\\d+)$`), '分'],
];

const CUSTOMS = [...NOTATION, ...MATCHES, ...SEQUENCES, ...FIGURES, ...WORDINGS];

export function plainly(text: string): string {
  return rewrite(sourceOf(text), CUSTOMS).text;
}

/** A clause in plain words, which may be several clauses. */
export function plainClauses(clause: Clause): Clause[] {
  const pieces = plainly(clause.text).match(/(?:\([^()]*\)|[^,;])+;?/g) ?? [];
  return pieces.map((text, at) => ({
    ...clause,
    text: text.replace(/;$/, ''),
    final: text.endsWith(';') || (clause.final && at === pieces.length - 1),
  }));
}
