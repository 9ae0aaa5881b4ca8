import type { Span } from '../../../../text/types.ts';
import type { Expression, Unknown } from '../../types.ts';
import type { Clause } from '../layout.ts';
import { checkPlausible } from '../plausibility.ts';
import type { Answerable } from '../reading.ts';
import type { Fact } from '../scene/facts.ts';
import { changesAsked, countsAsked } from './counts.ts';
import { takeStock } from './inventory.ts';
import { type Equation, isDraw, type Narrative, readerFor } from './narrative.ts';
import { conclude } from './questions.ts';

// Questions that ask how many, to be answered from a stated probability.

/** 这一概率变成1/2 speaks of the event of the statement before it. */
function withEventsRepeated(narrative: Narrative): Narrative {
  const equations: Equation[] = [];
  for (const equation of narrative.equations) {
    const words = narrative.text.slice(equation.span.start, equation.span.end);
    const before = /(?:^|这[一个]?|[该此其]|上述)$/.test(words) ? equations.at(-1) : undefined;
    equations.push(before ? { ...equation, span: before.span } : equation);
  }
  return { ...narrative, equations };
}

/** Answers from the set-up as it was told or, failing that, from all that the text says of its things. */
export function withStock(
  narrative: Narrative,
  question: Span,
  answer: (narrative: Narrative) => Answerable[],
): Answerable[] {
  const solves = (answers: Answerable[]): boolean => answers.every((part) => !checkPlausible(part).reason);
  const plain = answer(narrative);
  const stocked =
    narrative.equations.length > 0 && !solves(plain) ? takeStock(narrative, question) : undefined;
  const retold = stocked && answer(stocked);
  return retold && solves(retold) ? retold : plain;
}

/** 需要再放入多少个黄球: the change comes before the draw whose probability is wished for, be that told before or after. */
export function tellChangeAsked(narrative: Narrative, clause: Clause, wishedLater: boolean): void {
  const late = changesAsked(narrative, clause);
  const into = (facts: Fact[]): Fact[] => {
    const draw = facts.findLastIndex(isDraw);
    return facts.toSpliced(draw < 0 || wishedLater ? facts.length : draw, 0, ...late);
  };
  const last = wishedLater ? undefined : narrative.equations.at(-1);
  narrative.facts = into(narrative.facts);
  narrative.equations = narrative.equations.map((equation) =>
    equation === last ? { ...equation, facts: into(equation.facts) } : equation,
  );
}

/** Which count to take of several that fit. The most white balls are the fewest red ones. */
function choiceOf({ text }: Clause, asks: Expression[] = []): Unknown['choose'] {
  const least = /至少|最[少小]/.test(text);
  if (!least && !/至多|最[多大]/.test(text)) return undefined;
  return least === asks.some((ask) => typeof ask === 'object' && ask.op === '-') ? 'greatest' : 'least';
}

/** A question that asks for a count, or for letters. */
export function askCount(told: Narrative, clause: Clause, formulas?: Expression[]): Answerable[] {
  const sampled =
    /分层/.test(told.text) && /抽取?(?:多少|的?[人个]数)/.test(clause.text) && !/分别|各/.test(clause.text);
  if (told.equations.length === 0 && !sampled)
    return [{ question: clause, model: null, reason: 'not-understood', unread: [clause], assumptions: [] }];
  return withStock(withEventsRepeated(told), clause, (narrative) => {
    const reader = readerFor(narrative, narrative.facts, clause.start);
    const asks = formulas ?? (reader && countsAsked(reader, narrative.facts, clause));
    return conclude(
      { ...narrative, choose: choiceOf(clause, asks) },
      clause,
      reader?.scene,
      asks,
      asks?.length ? [] : [clause],
    );
  });
}
