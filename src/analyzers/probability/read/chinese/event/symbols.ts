import type {
  ANGLES,
  COMPLEX_KINDS,
  Interval,
  Point,
  SHAPE_MEASURES,
  Shape,
  TRAITS,
} from '../../../commonsense/curves.ts';
import type { FORMATIONS, PAIR_RELATIONS, PROGRESSIONS, Spread } from '../../../commonsense/mathematics.ts';
import type { STATISTICS } from '../../../commonsense/statistics.ts';
import type { Aggregator, Comparison, Expression } from '../../../types.ts';
import { ruleWriter } from '../../grammar/rules.ts';
import type { Check, Claim, Quantity, Test } from '../../scene/events.ts';
import type { Experiment, Selection } from '../../scene/experiment.ts';
import type { Seating } from '../../scene/seats.ts';

export interface Counted extends Quantity {
  unit: string;
  /** 恰有 or 只有, and not just 有. */
  exact?: boolean;
}

export interface Curve {
  /** In x and y. The other letters are already bound. */
  equation: Expression;
  shape?: Shape;
  /** The text gives its degree. */
  proper: boolean;
}

/** The categories of the event grammar: words in lower case, phrases in capitals. */
export interface EventSymbols {
  word: string;
  filler: true;
  /** A word that only rules name. */
  particle: true;
  value: Test;
  /** The end of one label, which the others may have left out. */
  ending: true;
  things: Selection;
  ordinal: { place: number; unit: string };
  /** 第二、三次. */
  ordinals: { place: number; unit: string }[];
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
  /** Null, so that a rule can tell it from `have`. */
  none: null;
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
  /** A place whose digit the story gives, and that digit. */
  fixedDigit: number;
  property: Check;
  aggregate: Aggregator;
  statistic: keyof typeof STATISTICS;
  /** 总体, 这组数据. */
  population: true;
  /** 第二大. */
  rank: { place: number; greatest: boolean };
  relation: keyof typeof PAIR_RELATIONS;
  quadrants: { numbers: number[]; either: boolean };
  progression: keyof typeof PROGRESSIONS;
  formation: keyof typeof FORMATIONS;
  /** The sign of two curves' contact. `proper` says that only a quadratic equation can be meant. */
  meeting: { op: Comparison; proper: boolean };
  angle: keyof typeof ANGLES;
  complexKind: keyof typeof COMPLEX_KINDS;
  shapeMeasure: keyof typeof SHAPE_MEASURES;
  trait: keyof typeof TRAITS;
  trend: '>' | '<';
  /** How each number stands to the one before it. */
  steps: Comparison;
  interval: Interval;
  /** The same, as a test of a number. */
  range: Check;
  /** Whether the ends of a range belong to it. */
  bounds: [Comparison, Comparison];
  /** A noun before an equation. True if it gives the degree, so that the leading coefficient is not 0. */
  curveNoun: 'proper' | 'any';
  pointNoun: true;
  /** 个数, 次数. */
  howMany: true;
  /** 互, 两两, 任意两个. */
  mutually: true;
  /** The name of what people choose among. */
  option: true;
  /** An event that the text has given a name. */
  named: Expression;
  /** The same, as it may be said of each person or round. */
  namedClaim: Claim;
  /** The points or money that the rules of a game give. */
  namedTerm: Expression;
  firstly: true;
  /** 花, 付. */
  spends: true;
  /** 每次 without 都: any one time. */
  each: true;
  /** 被选中. */
  passive: true;
  /** 停止. */
  ends: true;
  adjacent: true;
  before: boolean;
  own: boolean;
  matched: boolean;
  correct: boolean;
  wins: Comparison;
  Things: Selection;
  Party: Selection[];
  Quantity: Counted;
  /** How many stand between two. */
  Gap: Quantity;
  /** The same, said with 隔. */
  Spacing: Quantity;
  Term: Expression;
  /** A number worked out from some things, whichever they are: their sum. */
  Figure: (things: Selection) => Expression | undefined;
  /** What is made of each number before they are added or compared: its square. */
  Mapping: Check;
  /** A figure of all the numbers that there are to draw from. */
  Data: Expression;
  /** Some things, taken a few at a time: every two, or each round. */
  Groups: (things: Selection) => Selection[] | undefined;
  /** The attribute in which things are the same or different, if it is named. */
  Alike: { named?: string };
  Unlike: { named?: string };
  Numbers: Expression[];
  Terms: Expression[];
  Attributes: string[];
  Point: Point;
  /** (x, y), where it only names a point's coordinates again. */
  Letters: true;
  Vector: Point;
  Complex: Point;
  Curve: Curve;
  Curves: [Curve, Curve];
  /** Inequalities that hold together. */
  System: Curve[];
  /** What is said of a curve. */
  Course: (curve: Curve) => Expression | undefined;
  /** Where a point is. */
  Whereabouts: (point: Point) => Expression | undefined;
  /** What several numbers form, given as they come and as a set. */
  Pattern: (terms: Expression[] | undefined, spread: Spread, ordered: boolean) => Expression | undefined;
  /** All the things that pass a test: 3本数学书, where there are three. */
  Kind: Test;
  /** How many of some things pass a test. */
  Count: Test;
  /** Who is said to stand somewhere: one, several named, or a kind. */
  Subject: Test[];
  /** What is said of where they stand. */
  Stance: (subject: Test[]) => Expression | undefined | false;
  /** The digits of a number: of the one drawn, or those drawn to make it. */
  Digits: Expression[];
  /** A number of so many digits. */
  numeral: number;
  /** 各位, 数位. */
  places: true;
  /** 成双, 一对夫妻. */
  pair: true;
  /** 同一侧, where those that are not drawn make a second group. */
  sameSide: true;
  /** 没被选中的. */
  unchosen: true;
  Check: Check;
  Test: Test;
  Tests: Test[];
  /** Some of what people choose among, by their order: 前两个邮筒. */
  Places: Test[];
  /** Things spelled out, one after another: 中国梦. */
  Spelling: Test[];
  /** Where a thing stands in a row. */
  Placing: (test: Test) => Expression | undefined;
  Tally: [Counted, Test][];
  /** That a drawing stops at some turn. */
  Turns: Expression;
  /** What a question says of the end: just that it comes (1), or what brings it. */
  Ending: Expression;
  Claim: Claim;
  Event: Expression;
  /** An event, or a number, with nothing left to fill in. */
  Question: Expression;
  Variable: Expression;
}

/** The experiment, and the rules of its game. */
export interface EventContext extends Experiment, Seating {
  /** Whether the greater number wins. */
  winner?: Comparison;
  /** The first number drawn is a point's y, and the second its x. */
  swapped?: boolean;
  /** How numbers make a score. */
  score?: Aggregator;
  /** The words are a pass mark, so more than the count named will do as well. */
  threshold?: boolean;
  /** What stops the drawing, and whether the draws of the model are all that there can be. */
  ending?: { until: Expression; bounded: boolean };
}

export const rule = ruleWriter<EventSymbols, EventContext>();
