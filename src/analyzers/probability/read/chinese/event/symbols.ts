import type { FORMATIONS, GRAPHS, PAIR_RELATIONS, REGIONS, ROOTS } from '../../../commonsense/mathematics.ts';
import type { Aggregator, Comparison, Expression } from '../../../types.ts';
import { ruleWriter } from '../../grammar/rules.ts';
import type { Check, Claim, Quantity, Test } from '../../scene/events.ts';
import type { Experiment, Selection } from '../../scene/experiment.ts';

export interface Counted extends Quantity {
  unit: string;
}

/** The categories of the event grammar: words in lower case, phrases in capitals. */
export interface EventSymbols {
  word: string;
  filler: true;
  /** A word that only rules name. */
  particle: true;
  value: Test;
  things: Selection;
  ordinal: { place: number; unit: string };
  place: 'first' | 'last' | 'ends' | 'middle';
  /** A count before 中, which names the things and does not count some of them. */
  whole: { count: number; unit: string };
  another: { count: number; unit: string };
  amount: { count: number; unit: string };
  number: Expression;
  formula: Expression;
  statement: Expression;
  compare: Comparison;
  exactly: true;
  is: true;
  all: true;
  /** Each kind: 每种, 每个盒子. */
  every: string;
  not: true;
  none: true;
  have: true;
  got: true;
  and: true;
  also: true;
  or: true;
  same: string;
  different: string;
  attribute: string;
  numberWord: true;
  digit: number;
  property: Check;
  aggregate: Aggregator;
  relation: keyof typeof PAIR_RELATIONS;
  region: keyof typeof REGIONS;
  formation: keyof typeof FORMATIONS;
  roots: keyof typeof ROOTS;
  /** What is said of a function's graph. */
  graph: keyof typeof GRAPHS;
  firstly: true;
  adjacent: true;
  before: boolean;
  own: boolean;
  matched: boolean;
  correct: boolean;
  wins: Comparison;
  Things: Selection;
  Party: Selection[];
  Quantity: Counted;
  Term: Expression;
  Numbers: Expression[];
  Point: [Expression, Expression];
  Check: Check;
  Test: Test;
  Tests: Test[];
  /** Things spelled out, one after another: 中国梦. */
  Spelling: Test[];
  /** Where a thing stands in a row. */
  Placing: (test: Test) => Expression | undefined;
  Tally: [Counted, Test][];
  Claim: Claim;
  Event: Expression;
}

/** The experiment, and the rules of its game: whether the greater number wins, and how numbers make a score. */
export type EventContext = Experiment & { winner?: Comparison; score?: Aggregator };

export const rule = ruleWriter<EventSymbols, EventContext>();
