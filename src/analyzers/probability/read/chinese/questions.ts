import type { Span } from '../../../../text/types.ts';
import { isMeasure } from '../../count/expressions.ts';
import type { Expression, Model, Pool } from '../../types.ts';
import { apply, isSame, sum, times, unknownsOf } from '../build.ts';
import type { Clause } from '../layout.ts';
import type { Answerable } from '../reading.ts';
import type { Experiment } from '../scene/experiment.ts';
import { frame, type Posed } from '../scene/model.ts';
import { questionStart } from './clauses.ts';
import { confiningWords } from './confined.ts';
import { doubtfulWords } from './doubts.ts';
import { copyOf, drawsAnew, type Equation, isDraw, mark, type Narrative, setupOf } from './narrative.ts';
import { isEvent, type Probabilities, readProbabilities } from './probabilities.ts';
import { meddlingWords } from './skipped.ts';
import { tell } from './telling.ts';
import { unusedWords } from './unused.ts';

const MOST_CLAUSES = 4;

/** 甲掷出了3点,乙获胜的概率: the clause tells what has happened, and is no part of what may. */
function isPast(clauses: Clause[], at: number, opened: number): boolean {
  const words = `${clauses[at].text},${clauses[at + 1].text}`;
  const happened =
    /^[^,]*(?:已经?[摸抽取掷]|[摸抽取掷][到出得]了)[^,]*,(?![且而但并])|^第一次[^,]*,[两三]次|^[^,]{0,3}前.次[^,]*,[^,]{0,2}(?:第|下一)/;
  return (opened < 0 || opened > at) && happened.test(words);
}

/**
 * Reads an event that ends in the last clause and may begin in an earlier one: 恰有1个白球,1个红球的概率.
 * The clauses before it are told to the narrative. The longest event that can be read wins.
 */
export function readEvent(
  narrative: Narrative,
  clauses: Clause[],
  end: number,
  several: boolean,
): Probabilities & { event?: Span } {
  const opened = clauses.findLastIndex(
    (clause) =>
      questionStart({ ...clause, text: narrative.text.slice(clause.start, Math.min(end, clause.end)) }) !==
      undefined,
  );
  const trimmed = clauses.flatMap((clause, index) => {
    const start =
      index === opened
        ? (questionStart({
            ...clause,
            text: narrative.text.slice(clause.start, Math.min(end, clause.end)),
          }) ?? 0)
        : clause.start;
    const piece = (from: number, to: number): Clause[] =>
      to > from ? [{ start: from, end: to, text: narrative.text.slice(from, to), final: false }] : [];
    const before = piece(clause.start, start).filter(
      ({ text }) => text.length > 6 || /^(?:若|如果|当|已知)..+|放回/.test(text),
    );
    return [
      ...before.map((head) => ({ ...head, early: true })),
      ...piece(start, Math.min(end, clause.end)).map((tail) => ({ ...tail, early: index < opened })),
    ];
  });
  const stated = /^[^,。]*?(?:概率|频率)[^,。多_]*\d/.test(narrative.text.slice(end));
  let result: Probabilities & { event?: Span } = { unread: [], told: [] };
  for (const [index, clause] of trimmed.entries()) {
    const last = index === trimmed.length - 1;
    if (
      !last &&
      (clause.early ||
        trimmed.length - index > MOST_CLAUSES ||
        /^(?:若|如果|已知|当|在.*下$)|(?:第.[个位]|先)[抽摸]签?$/.test(clause.text))
    )
      continue;
    if (!last && isPast(trimmed, index, opened)) continue;
    const trial = copyOf(narrative);
    const past = index > 0 && isPast(trimmed, index - 1, opened) ? trimmed[index - 1] : undefined;
    tell(trial, trimmed.slice(0, past ? index - 1 : index), true);
    if (past && isEvent(trial, past)) trial.givens.push(past);
    else if (past) tell(trial, [past], true);
    const { facts } = setupOf(trial, clause);
    if (
      !last &&
      opened < 0 &&
      !trial.facts.some(isDraw) &&
      facts.some((fact) => fact.type === 'things' && fact.mention.role === 'part')
    )
      continue;
    if (
      !last &&
      (drawsAnew(facts, trial.facts) ||
        trimmed
          .slice(index + 1)
          .some(
            (later) =>
              /从中|随机|任意?[摸抽取选]/.test(later.text) &&
              drawsAnew(setupOf(trial, later).facts, trial.facts),
          ) ||
        facts.some(
          (fact) =>
            fact.type === 'replace' ||
            fact.type === 'extra' ||
            fact.type === 'without' ||
            (fact.type === 'change' && /[走掉]|[放加]入|若干|一些|后$/.test(clause.text)) ||
            (fact.type === 'cue' && fact.cue === 'again' && !/^第/.test(clause.text)),
        ))
    )
      continue;
    const event = { start: clause.start, end };
    result = { ...readProbabilities(trial, event, several), event };
    if (!result.measures && !last) continue;
    // What follows 求 or 则 is part of the event, unless it tells of a draw or a condition.
    const dropped = trimmed.slice(0, index).filter((other, at) => {
      const joined = at === index - 1 && /^(?:且|而|但|并且|或|另)/.test(clause.text) && !stated;
      const told = setupOf(trial, other).facts.some(
        (fact) => isDraw(fact) || ['replace', 'repeat', 'change'].includes(fact.type),
      );
      return (
        (joined || (opened >= 0 && !other.early && other.text.length > 3)) &&
        !told &&
        !/^(?:若|如果|已知|当|在|按|根据)|[时后中]$/.test(other.text)
      );
    });
    // 若点数为6则再掷一次: a draw that is made only sometimes.
    dropped.push(
      ...trimmed.filter(
        ({ text }, at) => /[是为到].*则$/.test(text) && /^(?:再|继续|重)/.test(trimmed[at + 1]?.text ?? ''),
      ),
    );
    result.unread = [...result.unread, ...dropped.map(({ start, end: stop }) => ({ start, end: stop }))];
    Object.assign(narrative, trial);
    break;
  }
  narrative.facts.push(
    ...result.told,
    mark('sentence', { start: end, end }),
    mark('close', { start: end, end }),
  );
  return result;
}

/** The equations that a stated probability gives, with the set-up as it was then. */
function posedBy(narrative: Narrative, equation: Equation): { posed?: Posed[]; unread: Span[] } {
  const { facts, span, op, values, other, factor = 1, margin = 0 } = equation;
  const then = { ...copyOf(narrative), facts, givens: [] };
  const paired = values.length === 0 && !other;
  const { experiment, measures = [], unread } = readProbabilities(then, span, paired || values.length > 1);
  const lefts = paired ? measures.slice(0, -1) : measures;
  const rights = other ? readProbabilities(then, other, false).measures : paired ? measures.slice(1) : values;
  if (!experiment || lefts.length === 0 || lefts.length !== rights?.length)
    return { unread: unread.length > 0 ? unread : [span] };
  return {
    posed: lefts.map((measure, index) => ({
      experiment,
      expression: apply(op, measure, sum([times(factor, rights[index]), margin])),
    })),
    unread: [...unread, ...experiment.unread],
  };
}

/** Words before the clause that first speaks of the things are the story's: their numbers and negations are harmless. */
function outsidePreamble({ text, unread }: Narrative, { start }: Experiment): Span[] {
  const preamble = Math.max(...[...',。;:'].map((stop) => text.lastIndexOf(stop, start)));
  return unread.filter((span) => span.end > preamble || /必须|除/.test(text.slice(span.start, span.end)));
}

/** 在…的条件下 that was taken for set-up, though it says nothing of how things are drawn. */
function unreadConditions({ text, told }: Narrative): Span[] {
  return told.filter(({ start, end }) =>
    /^(?!.*(?:放回|\(\d\)|[相等样]同?的?条件)).*(?:条件|前提)下$/.test(text.slice(start, end)),
  );
}

/** A probability whose frequency was observed is that frequency. */
function estimated(
  { estimate }: Narrative,
  { experiment, expression: ask }: Posed,
  facts: Posed[],
): Model | undefined {
  const poolsOf = ({ stocks }: Experiment): Pool[] => stocks.map(({ pool }) => pool);
  const sides = facts
    .filter((fact) => isSame(poolsOf(fact.experiment), poolsOf(experiment)))
    .map(({ expression }) =>
      typeof expression === 'object' && expression.op === '=' ? expression.args : [],
    );
  const value = estimate ? sides.find(([measure]) => isSame(measure, ask))?.[1] : undefined;
  return value === undefined ? undefined : { pools: [], draws: [], ask: value, estimate };
}

/** Checks that everything told was used, and frames one model for each value. */
export function conclude(
  narrative: Narrative,
  question: Span,
  experiment: Experiment | undefined,
  asks: Expression[] | undefined,
  obscure: Span[],
): Answerable[] {
  if (!experiment)
    return [{ question, model: null, reason: 'no-setup', unread: narrative.unread, assumptions: [] }];
  const equations = narrative.equations.map((equation) => posedBy(narrative, equation));
  const open = experiment.stocks.some(({ pool }) =>
    pool.kinds.some(({ count }) => unknownsOf(count).length > 0),
  );
  const lettered = experiment.stocks.every(({ pool }) =>
    pool.kinds.every(({ count }) => unknownsOf(count).some((name) => !name.startsWith('?'))),
  );
  // A probability stated about things that are already counted says that they are not equally likely.
  const idle = open ? [] : narrative.equations.map(({ span }) => span);
  if (
    open &&
    !lettered &&
    narrative.equations.length +
      narrative.letters.size +
      experiment.stocks.flatMap((stock) => stock.facts).length ===
      0 &&
    !narrative.facts.some(
      ({ type }) => type === 'ratio' || (type === 'relation' && !narrative.text.includes('%')),
    )
  )
    idle.push(question);
  // A sample in proportion is no draw of one thing.
  const sampled = narrative.text.includes('分层') && asks?.some(isMeasure);
  if (experiment.supposed && sampled) idle.push(question);
  if (experiment.supposed && narrative.estimate && !open) idle.push(question);
  const unread = [
    ...outsidePreamble(narrative, experiment),
    ...experiment.unread,
    ...meddlingWords(narrative, experiment),
    ...unusedWords(narrative),
    ...confiningWords(narrative, experiment),
    ...doubtfulWords(narrative, experiment),
    ...obscure,
    ...unreadConditions(narrative),
    ...equations.flatMap((equation) => equation.unread),
    ...idle,
  ];
  const bounds = (narrative.bounds ?? []).map((expression) => ({ experiment, expression }));
  const facts = [...equations.flatMap(({ posed = [] }) => posed), ...bounds];
  const understood = asks !== undefined && asks.length > 0 && unread.length === 0;
  return (asks?.length ? asks : [{ op: 'probability', of: 1 } as const]).map((expression) => ({
    question,
    model:
      estimated(narrative, { experiment, expression }, facts) ??
      frame({ experiment, expression }, facts, narrative),
    ...(understood ? {} : { reason: 'not-understood' }),
    unread,
    assumptions: experiment.assumptions,
  }));
}
