import type { Clause } from '../../layout.ts';
import { pattern, type Rewrite, rewrite, sourceOf } from '../../source.ts';
import { COUNT, countValue } from '../words.ts';
import { NOTATION } from './notation.ts';

// Set phrases, put in the plain words that the grammar reads.

const GAME = '[局场盘]';
const TURN = '(?:次|天|局|球|题|轮|场)';

const CUSTOMS: Rewrite[] = [
  ...NOTATION,
  [/(?<=[\d%])(?=(?:并?且|而).*(?:独立|影响))/g, ','],
  [/[前上]一[关轮道个项](?=.*[才方][能可])/g, ''],
  [
    pattern(`“?(${COUNT})${GAME}(${COUNT})胜”?制?”?`),
    ([, most, needed]) => `,共${countValue(most)}局,先胜${countValue(needed)}局者获胜,`,
  ],
  [pattern(`(?:获?胜|赢)的?${GAME}数?较?多的?(?:者|一方|队|人)?`), '胜的局数比对方多者'],
  [/(?:总|累计)?[得积]分较?[高多]的?(?:者|一方|[^获为赢胜]{1,2})/g, '得分比对方多者'],
  [/先?(?:净胜|多[胜赢])(.[局场盘])/g, ([, games]) => `比对方多胜${games}`],
  [/(?<!比..?)先?多得(.分)/g, ([, points]) => `比对方多得${points}`],
  [/(?<=[局场胜赢分])的(?:一方|队伍?|人|选手|一?队|球队)(?=[获为赢胜就即则得])/g, '者'],
  [
    /^.*(?:水平|实力)相当.*$|^.*势均力敌.*$|^.*(?:[两双][队人方].*[胜赢].*|[胜赢].*)概率[都均]?(?:相同|相等)$/g,
    '每局双方获胜的概率为1/2',
  ],
  [
    pattern(`([^\\d、,]{1,3})(${COUNT})(?:${GAME})?([负败])(?=的概率|$)(?<=胜..)`),
    ([, before, lost]) => `${before}且输${lost}局`,
  ],
  [/(?:得分)?领先(?=的概率)/g, '得分比对方多'],
  [pattern(`(?:随后|接下来|紧接着)的?一(${TURN})`), ([, turn]) => `第2${turn}`],
  [/(?<=已知)某一?天|(?<=已知.{0,4})当天/g, '第1天'],
  [
    pattern(
      `[前上下后这]一(?:个?${TURN})(?=.*概率)|(?<=若|如果|当).{0,2}[前上这]一(?:个?${TURN})|^[前上]一${TURN}`,
    ),
    '',
  ],
  [/(?<=既.{1,12})也(?=[不没未])/g, '又'],
  [/([一二三四五六七八九])成(?![功绩为活立])/g, ([, tenths]) => `${countValue(tenths)}0%`],
  [/^有(?=[^\d一两二三四五人].{0,6}的概率$)/g, '至少有1个'],
  [/^([^是为]+)以([\d/.%]+)的概率(.+)$/g, ([, who, figure, what]) => `${who}${what}的概率为${figure}`],
  [/\(([^()]*(?:独立|影响)[^()]*)\)(?=.*概率)/g, ''],
  [/\(([^()]*(?:独立|影响)[^()]*)\)/g, ([, remark]) => `,${remark},`],
  [/^若?(?:比赛)?继续(?:比赛|进行)?$|^[将把用以视].{0,6}频率.{0,8}概率$/g, '估计'],
  [/活不到/g, '不能活到'],
  [
    /\[(\d+(?:\.\d+)?)、(\d+(?:\.\d+)?)\)([a-z]+|[^\d内、和的])?/g,
    ([, low, high, unit = '']) => `不低于${low}${unit}且低于${high}${unit}`,
  ],
  [
    /(\d+)(万人|小时|分钟|米|元)?[至到~](\d+)(万人|小时|分钟|米|元)/g,
    ([, low, , high, unit]) => `超过${low}${unit}且低于${high}${unit}`,
  ],
  [
    /^(?:并?且)?(?:已知)?([^率]{1,10}?)的?(?:产量|数量|人数|[^是比]{2}的..)[是为]([^率]{1,10}?)的(\d+|两)倍$/g,
    ([, more, fewer, times]) => `${more}、${fewer}之比为${countValue(times)}:1`,
  ],
  [
    /^(?:并?且)?(?:已知)?([^率]{1,10})比([^率]{1,10})多(\d+|[一两])倍$/g,
    ([, more, fewer, times]) => `${more}、${fewer}之比为${countValue(times) + 1}:1`,
  ],
  [/有且[只仅]有/g, '恰有'],
  [pattern(`(${COUNT})(.)或\\1\\2(?=以[上下])`), ([, count, unit]) => count + unit],
  [/\([含包]括?[^()]{1,5}\)/g, ''],
  [/(?<=[没未无不]有?)(?:出现)?(?:平局|和棋)|不考虑平局|不会?出现平局/g, '例外'],
];

export function plainly(text: string): string {
  return rewrite(sourceOf(text), CUSTOMS).text;
}

/** A clause in plain words, which may be several clauses. */
export function plainClauses(clause: Clause): Clause[] {
  const pieces = plainly(clause.text)
    .split(/,(?![^()]*\))/)
    .filter((text) => text !== '');
  return pieces.map((text, at) => ({ ...clause, text, final: clause.final && at === pieces.length - 1 }));
}
