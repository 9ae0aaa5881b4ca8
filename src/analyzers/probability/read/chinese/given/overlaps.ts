import type { Expression, Model } from '../../../types.ts';
import { and, apply, attribute, isOneOf, not, or, substitute, unknown } from '../../build.ts';
import { parseFormula } from '../../formula.ts';
import {
  answered,
  countsIn,
  type FamilyReader,
  type Purposed,
  type Question,
  questionsOf,
  sharesIn,
} from './figures.ts';

// Two events that may overlap, given in words (下雨, 刮风) or as P(A), P(B). The four regions are the unknowns.

type Pair = [string, string];

const SYMBOL = /P\(((?:[¬A-Z∪∩+|]|\\)+)\)/g;
/** Whatever reaches the greater age, or lasts the longer time, has reached the lesser. */
const LIFETIME = /(?:活到|达到|能[使用]+到?|寿命超过)\d/;
const REGIONS = ['x', 'y', 'z', 'w'];

function chanceOf(of: Expression, given?: Expression): Expression {
  return { op: 'probability', of, ...(given === undefined ? {} : { given }) };
}

function happens(name: string): Expression {
  return { op: 'all', each: isOneOf(attribute(name), ['是']) };
}

function modelOf(names: Pair, facts: Expression[], ask: Expression): Model {
  const kinds = REGIONS.map((name, index) => ({
    count: unknown(name),
    attributes: { [names[0]]: index < 2 ? '是' : '否', [names[1]]: index % 2 === 0 ? '是' : '否' },
  }));
  return {
    pools: [{ name: '总体', kinds, weighted: true }],
    draws: [{ pool: '总体', count: 1, replace: 'each', ordered: true }],
    unknowns: REGIONS.map((name) => ({ name, type: 'probability' })),
    facts,
    ask,
  };
}

/** A∪B, A¬B, AB. */
function symbolicEvent(symbols: string, names: Pair): Expression | undefined {
  const terms = symbols.split(/[∪+]/).map((term) => term.replaceAll('∩', '').match(/¬?./g) ?? []);
  // A bar over several letters has lost its extent.
  if (
    /^¬[A-Z][∪+∩]?[A-Z]/.test(symbols) ||
    terms.flat().some((factor) => !names.includes(factor.replace('¬', '')))
  )
    return undefined;
  return or(
    ...terms.map((factors) =>
      and(...factors.map((factor) => (factor[0] === '¬' ? not(happens(factor[1])) : happens(factor)))),
    ),
  );
}

/** A formula in P(…), such as P(A)=2P(B) or P(B|A). */
function symbolic(words: string, names: Pair): Expression | undefined {
  const measures: (Expression | undefined)[] = [];
  const formula = parseFormula(
    words.replace(SYMBOL, (_, inside: string) => {
      const [of, ...given] = inside.split('|').map((symbols) => symbolicEvent(symbols, names));
      return ` ${'abcdef'[measures.push(of === undefined || given.includes(undefined) ? undefined : chanceOf(of, given[0])) - 1]} `;
    }),
  );
  return formula === undefined || measures.includes(undefined)
    ? undefined
    : substitute(formula, (letter) => measures['abcdef'.indexOf(letter)]);
}

/** The event that some words make of the two. */
function wordedEvent(words: string, names: Pair): Expression | undefined {
  const [a, b] = names.map(happens);
  const named = names
    .filter((name) => words.includes(name))
    .sort((x, y) => words.indexOf(x) - words.indexOf(y));
  const negations = words.match(/[不没未无]/g)?.length ?? 0;
  if (named.length === 1)
    return /[两都或且至]|(?<![一这那该1])只/.test(words)
      ? undefined
      : negations === 1
        ? not(happens(named[0]))
        : happens(named[0]);
  if (/都[不没未]|均[不没未]|既[不没].*[也又][不没]/.test(words)) return and(not(a), not(b));
  if (/不都|不同时|至多有?[一1]/.test(words)) return not(and(a, b));
  if (negations === 1 && named.length === 2 && /但|而|且|却/.test(words)) {
    const denied = /[不没未]/.test(words.split(/但|而|且|却/)[0]) ? 0 : 1;
    return and(not(happens(named[denied])), happens(named[1 - denied]));
  }
  if (negations > 0) return undefined;
  if (/[恰只]好?有?[一1]/.test(words)) return or(and(a, not(b)), and(not(a), b));
  if (/至少有?[一1]|或/.test(words)) return or(a, b);
  return /既|都|均|且|又|同时/.test(words) ? and(a, b) : undefined;
}

/** The words of a clause without its figure: 爱好滑冰 from 有60%的同学爱好滑冰. */
function predicateOf({ text }: Purposed): string {
  return text.replace(
    /^.*?(?:有|占)?[\d./]+%的(?:同学|学生|人|居民|顾客)?|的?(?:概率|[普拥].率|有|占)[^,]*$|^已知|^设/g,
    '',
  );
}

/** What tells the first two statements apart: 数学 and 物理. */
function namesOf([first, second]: string[], later: string): Pair | undefined {
  if (second === undefined) return undefined;
  const own = (words: string, other: string): string | undefined => {
    const pieces = [4, 3, 2].flatMap((length) =>
      [...words].map((_, at) => words.slice(at, at + length)).filter((piece) => piece.length === length),
    );
    const fresh = pieces.filter((piece) => !other.includes(piece) && later.includes(piece));
    return (
      fresh.findLast((piece) => piece.length === 2 && [...piece].every((char) => !other.includes(char))) ??
      fresh.findLast((piece) => piece.length === 2)
    );
  };
  const names = [own(first, second), own(second, first)];
  return names[0] && names[1] ? [names[0], names[1]] : undefined;
}

function relationsIn(words: string, names: Pair): Expression[] {
  const [a, b] = names.map(happens);
  const both = chanceOf(and(a, b));
  const ages = names.map((name) => Number(/^\d+/.exec(name)));
  return [
    ...(/互斥|互不相容|对立/.test(words) ? [apply('=', both, 0)] : []),
    ...(/[互是为]对立/.test(words) ? [apply('=', chanceOf(or(a, b)), 1)] : []),
    ...(/独立|互不影响|没有影响/.test(words) ? [apply('=', both, apply('*', chanceOf(a), chanceOf(b)))] : []),
    ...(LIFETIME.test(words) && ages.every(Boolean)
      ? [apply('=', both, chanceOf(ages[0] > ages[1] ? a : b))]
      : []),
  ];
}

function questionModel(text: string, { context, leading, clause }: Question): Model | undefined {
  const told = [...context, ...leading];
  const asked = text.slice(
    Math.max(
      told.findLast(({ text: words }) => sharesIn(words).length > 0)?.end ?? 0,
      ...[')', '?'].map((stop) => text.lastIndexOf(stop, clause.start)),
    ),
    clause.end,
  );
  const aged = [...new Set(text.match(LIFETIME) && asked.match(/\d+(?:岁|小时|次|年)/g))];
  const stated = told.filter(
    ({ text: words }) =>
      (sharesIn(words).length > 0 || /P\(.*=./.test(words)) &&
      (aged.length < 2 || aged.some((age) => words.includes(age))),
  );
  const letters = [
    ...new Set(
      [...text.matchAll(SYMBOL), ...text.matchAll(/事件([A-Z](?:[、和与][A-Z])*)/g)].flatMap(
        ([, inside]) => inside.match(/[A-Z]/g) ?? [],
      ),
    ),
  ].sort();
  const joined =
    stated.length === 2 ? /既([^又也]{2,5})[又也](.{2,5}?)的?概率/.exec(stated[1].text)?.slice(1) : undefined;
  const found =
    letters.length > 0
      ? letters
      : aged.length === 2
        ? aged
        : (joined ?? namesOf(stated.map(predicateOf), text.slice(stated[1]?.end)));
  if (
    found?.length !== 2 ||
    told.some(
      (other) =>
        !stated.includes(other) && aged.length !== 2 && countsIn(other.text).some((count) => count > 2),
    )
  )
    return undefined;
  const names = found as Pair;
  // Repeated trials, a second stage, or a number in the question that names neither event, are more than two events.
  const numbers = clause.text.replace(/^\(\d\)|[至恰只][少多好有]*[一1]/g, '').match(/\d+/g) ?? [];
  const repeated =
    aged.length !== 2 &&
    /[两二三四2-9][次局轮场]|直到|为止|轮流|否则|再|淘汰|得\d+分/.test(text.slice(0, clause.end));
  if (repeated || numbers.some((number) => !told.some((other) => other.text.includes(number))))
    return undefined;

  const facts = stated.map((statement) => {
    if (statement.text.includes('P('))
      return symbolic(statement.text.replace(/^[\u4e00-\u9fff]+/, ''), names);
    const [share, ...others] = sharesIn(statement.text);
    const event = /这些|其中|中的|条件下|[若如]/.test(predicateOf(statement))
      ? undefined
      : wordedEvent(statement.text.replace(/[\d./]+%|概率.*/, ''), names);
    return event && others.length === 0 ? apply('=', chanceOf(event), share) : undefined;
  });
  const condition = [...context.slice(context.indexOf(stated[stated.length - 1]) + 1), ...leading].findLast(
    ({ text: words }) =>
      sharesIn(words).length === 0 && !/互斥|独立/.test(words) && names.some((name) => words.includes(name)),
  );
  const [, inline, rest] =
    /^(.*?(?:条件下|岁的|天里|的(?:人|学生|同学)中))?(.*)$/.exec(clause.text.replace(/的?概率.*/, '')) ?? [];
  const given = condition?.text ?? inline;
  const [of, known] = [rest, given].map((words) =>
    words === undefined ? undefined : wordedEvent(words, names),
  );
  const formula = /P\(.*\)/.exec(clause.text)?.[0];
  const ask = formula
    ? symbolic(formula, names)
    : of === undefined ||
        (given && known === undefined) ||
        /[2-9两三四五][名位个人]/.test(asked.replace(/两个事件/, ''))
      ? undefined
      : chanceOf(of, known);
  if (ask === undefined || facts.includes(undefined) || stated.length < 2) return undefined;
  return modelOf(
    names,
    [...(facts as Expression[]), ...relationsIn(text.slice(0, clause.start), names)],
    ask,
  );
}

export const readOverlaps: FamilyReader = (text, root) =>
  questionsOf(text, root).map((question) =>
    answered(
      question.clause,
      (question.clause.purpose.type === 'asks-probability' || question.clause.text.includes('P(')) &&
        questionModel(text, question),
    ),
  );
