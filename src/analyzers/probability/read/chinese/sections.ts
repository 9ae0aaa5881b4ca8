import type { ReadingReason } from '../../types.ts';
import { isSame } from '../build.ts';
import type { Clause, Section } from '../layout.ts';
import type { Answerable } from '../reading.ts';
import { clausesOf, type Purpose, purposeOf } from './clauses.ts';
import { askFairness, chanceOfBest, inquire } from './inquiries.ts';
import { askCount, tellChangeAsked, withStock } from './inverse.ts';
import { copyOf, isDraw, mark, type Narrative, setupOf } from './narrative.ts';
import { readProbabilities } from './probabilities.ts';
import { conclude, readEvent } from './questions.ts';
import { tell, tellUniform } from './telling.ts';

/** A question whose answer waits for the end of its section, since the probability that it needs may follow it. */
type Pending = Answerable[] | (() => Answerable[]);

function declined(question: Clause | Section, reason: ReadingReason): Answerable[] {
  const { start, end } = question;
  return [
    {
      question: { start, end },
      model: null,
      reason,
      unread: reason === 'not-a-number' ? [] : [{ start, end }],
      assumptions: [],
    },
  ];
}

/** Where the players' chances were asked for too, the verdict goes with the last of them. */
function judgeFairness(narrative: Narrative, clause: Clause, earlier: Answerable[]): Answerable[] {
  const verdict = askFairness(narrative, clause);
  const last = earlier.findLast(({ reason }) => reason !== 'not-a-number');
  if (last && !last.reason && verdict.inquiry && isSame(last.model?.draws, verdict.model?.draws))
    last.inquiry = verdict.inquiry;
  return last ? [] : [verdict];
}

/** Deals with a clause that is more than set-up, and with the clauses of its sentence that lead up to it. */
function respond(
  narrative: Narrative,
  purpose: Purpose,
  clause: Clause,
  leading: Clause[],
  earlier: Answerable[],
): Pending {
  if (purpose.type === 'asks-probability') {
    const best = chanceOfBest(clause, earlier.at(-1));
    if (best) return [best];
    const { event, told, ...reading } = readEvent(
      narrative,
      [...leading, { ...clause, start: purpose.event.start }],
      purpose.event.end,
      purpose.several,
    );
    const before = { ...narrative, facts: narrative.facts.slice(0, -2 - told.length) };
    const answers = withStock(before, event ?? clause, (retold) => {
      const { experiment, measures, unread } =
        retold === before || !event ? reading : readProbabilities(retold, event, purpose.several);
      return conclude(retold === before ? narrative : retold, clause, experiment, measures, unread);
    });
    narrative.givens = narrative.givens.filter(
      ({ start }) => !/^[^。]*(?:条件|前提|情况)下/.test(narrative.text.slice(start)),
    );
    return answers;
  }
  if (purpose.type === 'states-probability' || purpose.type === 'compares-probabilities') {
    const { event, op } = purpose;
    const { told, event: span = event } = readEvent(
      narrative,
      [...leading, { ...clause, start: event.start }],
      event.end,
      'values' in purpose ? purpose.values.length > 1 : !purpose.other,
    );
    const facts = narrative.facts.slice(0, -2 - told.length);
    narrative.equations.push({
      facts,
      span,
      op,
      values: 'values' in purpose ? purpose.values : [],
      ...('values' in purpose
        ? {}
        : { other: purpose.other, factor: purpose.factor, margin: purpose.margin }),
    });
    narrative.estimate ||= 'estimate' in purpose && purpose.estimate;
    return [];
  }

  tell(narrative, leading, false);
  const found = /^asks-(?:words|other|count)/.test(purpose.type) ? inquire(narrative, clause) : undefined;
  // A list that is only a step on the way to a probability is no part of its own unless it can be given.
  if (found && (clause.final || found[0].inquiry || !/列|写|表示/.test(clause.text))) return found;
  switch (purpose.type) {
    case 'uniform': {
      tellUniform(narrative, purpose.event);
      return [];
    }
    case 'lists-events':
      narrative.listsEvents = true;
      return [];
    case 'gives-letter':
      narrative.letters.set(purpose.name, purpose.value);
      return [];
    case 'bounds-letter':
      narrative.bounds = [...(narrative.bounds ?? []), purpose.bound];
      return [];
    case 'asks-count':
      tellChangeAsked(narrative, clause, /^[^。?(]*概率/.test(narrative.text.slice(clause.end)));
      return () => askCount(narrative, clause);
    case 'asks-letter':
      return () => askCount(narrative, clause, [purpose.formula, ...purpose.others]);
    case 'asks-fairness':
      return judgeFairness(narrative, clause, earlier);
    case 'asks-words':
      return clause.final || !/列|写|表示/.test(clause.text) ? declined(clause, 'not-a-number') : [];
    case 'asks-other':
      return declined(clause, 'not-understood');
    default:
      return [];
  }
}

/** Reads a section and its parts, and gives what they ask in order. */
export function readSection(narrative: Narrative, section: Section, isPart = false): Answerable[] {
  const pending: Pending[] = [];
  let leading: Clause[] = [];
  for (const clause of clausesOf(narrative.text, section)) {
    let purpose = purposeOf(clause, narrative.text);
    if (
      narrative.listsEvents &&
      clause.final &&
      (purpose.type === 'tells' || purpose.type === 'asks-other')
    ) {
      purpose = { type: 'asks-probability', event: clause, several: false };
    }
    // 求顾客:(1)…(2)… breaks off for its parts to finish.
    if (
      section.parts.length > 0 &&
      clause.end >= section.end - 2 &&
      /^求[^_]{1,20}$/.test(clause.text) &&
      purpose.type === 'asks-other'
    )
      purpose = { type: /\d/.test(clause.text) ? 'tells' : 'idle' };
    if (purpose.type === 'tells') leading.push(clause);
    else {
      const earlier = pending.flatMap((answers) => (Array.isArray(answers) ? answers : []));
      pending.push(respond(narrative, purpose, clause, leading, earlier));
    }
    if (purpose.type === 'tells' && clause.final) tell(narrative, leading, false);
    else if (clause.final) narrative.facts.push(mark('sentence', clause));
    if (purpose.type !== 'tells' || clause.final) leading = [];
  }
  const answers = pending.flatMap((answer) => (Array.isArray(answer) ? answer : answer()));
  if (section.parts.length === 0)
    return answers.length > 0 || !isPart ? answers : declined(section, 'not-understood');

  narrative.facts.push(mark('close', section));
  let previous = narrative;
  for (const part of section.parts) {
    const words = narrative.text.slice(part.start, part.end);
    // A part that tells of no draw goes on with the one before; one that says so goes on with everything.
    const drawless =
      !narrative.facts.some(isDraw) &&
      !clausesOf(narrative.text, part).some((clause) => setupOf(narrative, clause).facts.some(isDraw));
    const own = copyOf(drawless || /在\(\d\)的(?:条件|基础|前提)/.test(words) ? previous : narrative);
    answers.push(...readSection(own, part, true));
    // What one part found of an unknown still holds in the next.
    if (
      !own.facts.slice(narrative.facts.length).some(({ type }) => type === 'change') &&
      own.letters.size === narrative.letters.size
    ) {
      Object.assign(narrative, { equations: own.equations, estimate: own.estimate });
    }
    previous = own;
  }
  return answers;
}
