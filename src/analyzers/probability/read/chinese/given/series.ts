import type { Comparison, Expression, Model } from '../../../types.ts';
import { and, apply, attribute, isOneOf, minus, or } from '../../build.ts';
import { twoOutcomes } from '../../scene/weighted.ts';
import { COUNT, countValue, personsIn } from '../words.ts';
import { addUpToOne, eachProbability, type FamilyReader, type Question, sharesIn } from './figures.ts';

// A match between two sides that ends when one has won enough games.

const GAME = '[局场盘]';
const BEST_OF = new RegExp(`${COUNT}${GAME}(${COUNT})胜|先[赢胜]得?满?(${COUNT})${GAME}`);
const NEEDS = new RegExp(`再[赢胜](${COUNT})${GAME}`);
const HAS_WON = new RegExp(`[胜赢]了(${COUNT})${GAME}`);
const EVEN = /水平相当|实力相当|势均力敌|概率[都均]?(?:相同|相等)/;
const COMPLICATION =
  /[主客]场|发球|平局的概率|和棋|第[一二三\d][局场]|前[两二三\d][局场]|得\d分|领先|落后|战平|各[胜赢]|首[局场盘]|连[胜续]|已知[^,。]*获胜[,。]|条件下/;
/** How the match stands: the words, and the games that they give to the side named and to the other. */
const STANDINGS: [RegExp, (figures: number[]) => [own: number, other: number]][] = [
  [new RegExp(`各[胜赢]了?(${COUNT})${GAME}$`), ([games]) => [games, games]],
  [/(\d)[:比](\d)暂?时?(?:领先|落后|战?平)/, ([own, other]) => [own, other]],
  [new RegExp(`(?:先|已经?)[胜赢]了?(${COUNT})${GAME}$`), ([games]) => [games, 0]],
  [
    new RegExp(`(?:第[一1]|首)${GAME}[^,输负不未没]{0,4}[胜赢]了?$|[胜赢]得?了?(?:第[一1]|首)${GAME}$`),
    () => [1, 0],
  ],
  [
    new RegExp(`(?:第[一1]|首)${GAME}[^,胜赢不未没]{0,4}(?:输了?|失利)$|输了?(?:第[一1]|首)${GAME}$`),
    () => [0, 1],
  ],
  [
    new RegExp(`前(${COUNT})${GAME}[^,输负不未没各]{0,5}[胜赢]了?$|[胜赢]得?了?前(${COUNT})${GAME}$`),
    ([games]) => [games, 0],
  ],
];
const ENDING = /^[^第前先连各]*(?:冠军|[胜赢]得?(?:比赛)?|胜利|进行了?.[局场盘])的(?:条件|情况|前提)下$/;
const BOUNDS: [RegExp, Comparison][] = [
  [/至多|最多|不超过|[以之]内|(?<=[局场盘])内/, '<='],
  [/至少|不少于/, '>='],
];
const WINNER = '胜者';

interface Match {
  sides: string[];
  chance: Expression;
  needs: number[];
  won: number[];
  /** What is known of how the match ended. */
  conditions: string[];
}

function sidesIn(words: string): string[] {
  return personsIn(words.replace(/A(?=队)/g, '甲').replace(/B(?=队)/g, '乙'));
}

/** The games that each side has won, if a clause says how the match stands. */
function standingIn(clause: string, sides: string[]): number[] | undefined {
  const words = clause.replace(/的(?:条件|情况|前提)下$/, '');
  const side = sides.indexOf(sidesIn(words)[0]);
  for (const [form, games] of /概率|[者制]/.test(words) ? [] : STANDINGS) {
    const figures = form.exec(words)?.slice(1).filter(Boolean).map(countValue);
    const [own, other] = figures ? games(figures) : [];
    if (own === undefined || other === undefined) continue;
    if (own === other) return [own, other];
    if (side < 0 || sidesIn(words).length > 1 || (words.includes('落后') && own > other)) return undefined;
    return side === 0 ? [own, other] : [other, own];
  }
  return undefined;
}

function matchOf(text: string, { context, leading, clause }: Question): Match | undefined {
  const sides = [...sidesIn(text), '对手'].slice(0, Math.max(2, sidesIn(text).length));
  const standings = [...context, ...leading].flatMap((other) => {
    const games = standingIn(other.text, sides);
    return games ? [{ other, games }] : [];
  });
  const known = leading.filter((other) => other !== standings[0]?.other && ENDING.test(other.text));
  const clauses = [...context, ...leading].filter(
    (other) => other !== standings[0]?.other && !known.includes(other),
  );
  const told = clauses.map((clause) => clause.text).join(',');
  const figure = (pattern: RegExp, side: string): number | undefined => {
    const found = clauses
      .map((clause) => (sidesIn(clause.text)[0] === side ? pattern.exec(clause.text) : null))
      .find(Boolean);
    return found ? countValue(found[1]) : undefined;
  };
  const format = BEST_OF.exec(told);
  const won = sides.map((side, index) => (standings[0]?.games[index] ?? 0) + (figure(HAS_WON, side) ?? 0));
  const needs = sides.map(
    (side, index) => figure(NEEDS, side) ?? (format ? countValue(format[1] ?? format[2]) - won[index] : 0),
  );
  const [stated, ...others] = clauses.filter(({ purpose }) => purpose.type === 'states-probability');
  const [share = EVEN.test(told) ? apply('/', 1, 2) : undefined] = stated ? sharesIn(stated.text) : [];
  if (
    sides.length !== 2 ||
    share === undefined ||
    needs.some((need) => need < 1 || need > 10) ||
    standings.length > 1 ||
    !(others.length === 0 || addUpToOne(...sharesIn(told))) ||
    COMPLICATION.test(`${told},${clause.text}`)
  )
    return undefined;
  if (stated && !/[胜赢]/.test(stated.text)) return undefined;
  return {
    sides,
    needs,
    won,
    conditions: known.map((other) => other.text),
    chance: stated && sidesIn(stated.text)[0] === sides[1] ? minus(1, share) : share,
  };
}

/** What some words say of the match: who wins it, by what score, after how many games. */
function eventOf({ sides, needs, won }: Match, words: string): Expression | undefined {
  const side = sides.indexOf(sidesIn(words)[0]);
  const score = /(\d)[:比](\d)/.exec(words);
  const games = new RegExp(`(?<![\\d第])(${COUNT})${GAME}`).exec(words);
  const bound = BOUNDS.find(([form]) => games && form.test(words));
  const played = countValue(games?.[1] ?? '') - (words.includes('再') ? 0 : won[0] + won[1]);
  const events = [
    ...(side >= 0 && /[胜赢]|冠军/.test(words) ? [apply('=', winsOf(sides[side]), needs[side])] : []),
    ...(score && side >= 0 ? [apply('=', winsOf(sides[1 - side]), Number(score[2]) - won[1 - side])] : []),
    ...(games ? [apply(bound?.[1] ?? '=', { op: 'count', each: 1 }, played)] : []),
  ];
  const obscure =
    /[不没未至最超或输负]|[以之][内上下]/.test(words.replace(/最[终后]/, '').replace(bound?.[0] ?? '', '')) ||
    (score && (side < 0 || Number(score[1]) !== needs[side] + won[side])) ||
    (games && side >= 0 && /[胜赢]了?.[局场盘]/.test(words));
  return events.length === 0 || obscure ? undefined : and(...events);
}

function winsOf(side: string): Expression {
  return { op: 'count', each: isOneOf(attribute(WINNER), [side]) };
}

function questionModel(text: string, question: Question): Model | undefined {
  const match = matchOf(text, question);
  if (!match) return undefined;
  const { sides, chance, needs, conditions } = match;
  const [of, ...givens] = [question.clause.text.replace(/概率.*/, ''), ...conditions].map((words) =>
    eventOf(match, words),
  );
  if (of === undefined || givens.includes(undefined)) return undefined;
  const until = or(...sides.map((side, at) => apply('=', winsOf(side), needs[at])));
  return {
    pools: [twoOutcomes('每局', WINNER, [sides[0], sides[1]], chance)],
    draws: [{ pool: '每局', count: needs[0] + needs[1] - 1, replace: 'each', ordered: true, until }],
    ask: { op: 'probability', of, ...(givens.length > 0 ? { given: and(...(givens as Expression[])) } : {}) },
  };
}

export const readSeries: FamilyReader = (text, root) =>
  BEST_OF.test(text) || NEEDS.test(text)
    ? eachProbability(text, root, (question) => questionModel(text, question))
    : undefined;
