import type { Span } from '../../../../text/types.ts';
import type { Comparison, Expression, Unknown } from '../../types.ts';
import { everything } from '../scene/events.ts';
import { type Experiment, stage } from '../scene/experiment.ts';
import type { Fact } from '../scene/facts.ts';
import type { EventReader } from './event/event.ts';
import { seatingOf } from './event/seating.ts';
import { vocabularyOf } from './event/vocabulary.ts';
import { CHINESE_WORDING } from './nouns.ts';
import { readSetup, type Setup } from './setup/setup.ts';

/** A rule of a game: 若和为奇数,则小明获胜. Without a condition it says what happens otherwise. */
export interface Outcome {
  condition?: Span;
  /** Its condition counts only where no earlier one holds: 否则若…. */
  otherwise?: boolean;
  result: string;
}

/** A stated probability, or comparison of two, and the set-up at the time. */
export interface Equation {
  facts: Fact[];
  span: Span;
  op: Comparison;
  values: Expression[];
  other?: Span;
  /** The first probability is this many times the other, and so much more. */
  factor?: Expression;
  margin?: Expression;
}

/** Everything told so far. Each numbered part goes on from a copy of its stem's. */
export interface Narrative {
  text: string;
  commonsense: boolean;
  /** Stretches already parsed as set-up, shared by all copies. */
  clauses: Map<string, Setup>;
  facts: Fact[];
  unread: Span[];
  /** The clauses taken as set-up. */
  told: Span[];
  equations: Equation[];
  outcomes: Outcome[];
  /** Events known to have happened. */
  givens: Span[];
  letters: Map<string, Expression>;
  /** What else is known of the letters: n>4. */
  bounds?: Expression[];
  /** What ends the drawing: 直到取出红球为止. */
  stop?: Span;
  /** The greater or the smaller number wins. */
  winner?: Comparison;
  /** Each part is an event whose probability is asked. */
  listsEvents?: boolean;
  estimate?: boolean;
  choose?: Unknown['choose'];
}

export function narrativeOf(text: string, commonsense: boolean): Narrative {
  return {
    text,
    commonsense,
    facts: [],
    unread: [],
    told: [],
    equations: [],
    outcomes: [],
    givens: [],
    letters: new Map(),
    clauses: new Map(),
    estimate: /频率|估[计算]|大?约有|可能有[_多几]/.test(text),
  };
}

export function copyOf(narrative: Narrative): Narrative {
  const { facts, unread, told, equations, outcomes, givens, letters } = narrative;
  return {
    ...narrative,
    facts: [...facts],
    unread: [...unread],
    told: [...told],
    equations: [...equations],
    outcomes: [...outcomes],
    givens: [...givens],
    letters: new Map(letters),
  };
}

export function mark(type: 'clause' | 'sentence' | 'close', { end }: Span): Fact {
  return { type, span: { start: end, end } };
}

/** An experiment repeated at least this often, in a text that estimates, only measures a frequency. */
export const MANY_TIMES = 20;

export function setupOf({ text, commonsense, estimate, clauses }: Narrative, span: Span): Setup {
  const key = `${span.start} ${span.end}`;
  const setup = clauses.get(key) ?? readSetup(text, span, commonsense);
  clauses.set(key, setup);
  return estimate
    ? {
        ...setup,
        facts: setup.facts.filter((fact) => !('times' in fact && Number(fact.times) >= MANY_TIMES)),
      }
    : setup;
}

export function isDraw({ type }: Fact): boolean {
  return type === 'draw' || type === 'arrange' || type === 'match' || type === 'split';
}

/** Whether facts tell of a new draw, and do not just point back at one: 取出的2个球. */
export function drawsAnew(facts: Fact[], before: Fact[]): boolean {
  const cued = facts.some((fact) => fact.type === 'cue' && ['random', 'from', 'per-time'].includes(fact.cue));
  const tossed = facts.some((fact) => fact.type === 'situation' || (fact.type === 'draw' && fact.times));
  return facts.some(isDraw) && (cued || tossed || !before.some(isDraw));
}

const SWAPPED = /^(?:(?![横纵]坐标).)*[作为当][^,。横]{0,5}纵(?:坐标)?.*横坐标/s;

/** Stages the facts, and readies the words that a question about them can use. */
export function readerFor(narrative: Narrative, facts: Fact[], before: number): EventReader | undefined {
  const { text, commonsense, winner } = narrative;
  const experiment: Experiment | undefined = stage(facts, CHINESE_WORDING);
  if (!experiment) return undefined;
  const score = /(?:按|根据|把|将)[^,。]*(?:之和|的和|相加|总和)|球[得记]\d分|个数相加|求和/.test(
    text.slice(0, before),
  )
    ? 'sum'
    : undefined;
  const vocabulary = vocabularyOf(experiment, text, commonsense);
  const seating =
    experiment.whole === 'arrange' && seatingOf(text.slice(0, before), everything(experiment).length);
  return {
    text,
    commonsense,
    vocabulary,
    scene: { ...experiment, ...seating, winner, score, swapped: SWAPPED.test(text.slice(0, before)) },
    story: text.slice(0, before),
  };
}
