import type { Span } from '../../text/types.ts';

// ---------- The formal model: what a reader writes, the form edits and the counter counts ----------

/**
 * A number, a truth value or a label. A number means its decimal digits exactly (0.1 is 1/10); write a
 * third as a division. A string is a label, such as 红. Truth values count as 1 and 0.
 */
export type Expression = number | string | Operation | Aggregate | Measure | Reference;

export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=';

/** Tests of one number. */
export type NumberTest = 'even' | 'odd' | 'prime' | 'composite' | 'integer' | 'square' | 'rational';

/**
 * `+`, `*`, `and`, `or`, `gcd`, `least` and `greatest` take any number of arguments; `pi` takes none.
 * `in` is [value, ...choices], `multiple` is [value, divisor], `log` is [base, value] and `if` is [test, then, otherwise].
 */
export type Operator =
  | Comparison
  | NumberTest
  | ('+' | '-' | '*' | '/' | '^' | 'mod' | 'abs' | 'floor' | 'sqrt' | 'pi' | 'gcd' | 'least' | 'greatest')
  | ('log' | 'sin' | 'cos')
  | ('and' | 'or' | 'not' | 'in' | 'multiple' | 'if');

export interface Operation {
  op: Operator;
  args: Expression[];
}

/**
 * What is made of `each`, worked out for every selected thing in the order drawn.
 * - Of tests: `count`, `all`, `any`; `first` and `last` (the place of such a thing, from 1, or 0 if there is none);
 *   `together` (such things are all adjacent), `apart` (no two are); `streak` (the longest run of them).
 * - Of values: `value` (of the one thing selected), `sum`, `product`, `min`, `max`, `median`; `distinct` (how many
 *   different values), `commonest` (how often the commonest occurs); `digits` (the number that they spell);
 *   `rising` (each is greater than the one before).
 */
export type Aggregator =
  | ('count' | 'all' | 'any' | 'first' | 'last' | 'together' | 'apart' | 'streak')
  | ('value' | 'sum' | 'product' | 'min' | 'max' | 'median' | 'distinct' | 'commonest' | 'digits' | 'rising');

export interface Aggregate {
  op: Aggregator;
  each: Expression;
  /** Only the things of these draws (indices into `Model.draws`). Without it, of all draws. */
  draws?: number[];
  /** Of those, only the things at these places: 1 is the first, -1 the last. */
  places?: number[];
}

/** Inside `each`: an attribute of the thing ('' if it has none), or its place among the things of `draws`. */
export type Reference = { op: 'attribute'; name: string } | { op: 'place' } | { op: 'unknown'; name: string };

/** A figure of the whole experiment. `outcomes` counts the equally likely outcomes in which `of` holds (1: all). */
export interface Measure {
  op: 'probability' | 'outcomes' | 'expectation' | 'variance';
  of: Expression;
  given?: Expression;
}

/** Things that the problem does not tell apart. */
export interface Kind {
  /** How many there are or, in a weighted pool, their probability. May hold unknowns. */
  count: Expression;
  /** Names and labels are shown to the user: they are the problem's own words (颜色: 红). */
  attributes: Record<string, Expression>;
}

export interface Pool {
  /** Unique in its model, and shown to the user. */
  name: string;
  kinds: Kind[];
  /** The counts are probabilities, which add up to 1. Such a pool is never used up. */
  weighted?: boolean;
  /** Commonsense supplied the contents. */
  assumed?: boolean;
}

/** `count` things from one pool. An arrangement draws them all in order. */
export interface Draw {
  /** A pool's name, or an expression over earlier draws that gives one (choose a bag, then a ball). */
  pool: Expression;
  /** May hold unknowns. With `until`, the most that are drawn. */
  count: Expression;
  /** When things go back: `each` before the next is drawn, all `after` this draw, or `never`. */
  replace: 'each' | 'after' | 'never';
  /** False for things taken at once. It changes the steps and `outcomes`, never a probability. */
  ordered: boolean;
  /** With `never`: the pool that the things are put into after this draw. */
  into?: string;
  /** With `each`: how many more of its kind go back with each thing. */
  extra?: number;
  /** Tested before each thing: once it holds of the things drawn so far, this draw stops. */
  until?: Expression;
  /** Who draws, or what the draw is called (甲, x). Shown to the user. */
  name?: string;
}

export interface Unknown {
  name: string;
  /** A `count` is a whole number from 0; a `probability` lies from 0 to 1. */
  type: 'count' | 'probability';
  /** Which count to take when the facts allow several. Otherwise they must all give one answer. */
  choose?: 'least' | 'greatest';
}

export interface Model {
  pools: Pool[];
  draws: Draw[];
  /** The value asked for: a measure, an unknown, or arithmetic on them and on plain numbers. */
  ask: Expression;
  unknowns?: Unknown[];
  /** What fixes the unknowns: comparisons of measures, unknowns and numbers, such as P(red) = 1/4. */
  facts?: Expression[];
  /** A frequency stands for a probability: the answer is an estimate, and an unknown count is the nearest. */
  estimate?: boolean;
}

// ---------- What a reader gives ----------

/** The seven parameters of Liu et al. */
export type Label = 'Nam' | 'Num' | 'Inf_nam' | 'Inf' | 'Inf_num' | 'Quan' | 'Meth';

export interface LabelledSpan extends Span {
  label: Label;
}

/** A parameter that the text leaves to commonsense: a die (the span) has Num 6. */
export interface Assumption extends LabelledSpan {
  value: string;
}

export type ReadingReason =
  | 'no-question'
  | 'no-setup'
  | 'not-understood'
  | 'ambiguous'
  | 'needs-figure'
  | 'continuous'
  | 'not-a-number'
  | 'unsupported-language';

export interface NamedEvent {
  /** Shown to the user: a player, a colour, or the event's own words. */
  name: string;
  of: Expression;
}

/**
 * A question about a model that is answered in words or by a table.
 * - `outcomes`: list them. The model asks for the `outcomes` in which an event holds (1: all).
 * - `values`, `distribution`: what a variable can be, and with what probabilities. The model asks for its `expectation`.
 * - `likeliest`, `unlikeliest`: which of the `events` or, without them, which value of such a variable. It may be a label.
 * - `fairness`: whether the `events`, each one player's win, are equally likely.
 * - `certainty`: whether the event whose `probability` the model asks for is certain, impossible or neither.
 */
export type Inquiry =
  | { type: 'outcomes' | 'values' | 'distribution' | 'certainty' }
  | { type: 'likeliest' | 'unlikeliest'; events?: NamedEvent[] }
  | { type: 'fairness'; events: NamedEvent[] };

/** Counts that a model starts from, and that the text only implies: the games already won, or the sample from each stratum. */
export interface Start {
  role: 'standing' | 'strata';
  counts: { name: string; count: number }[];
}

/** One value asked for. With a `reason` it is declined, and `model` holds what was understood, if anything. */
export interface ReadPart {
  /** The words that ask for it. */
  question: Span;
  model: Model | null;
  reason?: ReadingReason;
  /** The text asks for this many decimal places. */
  decimals?: number;
  /** Only if all was understood. It is asked in place of the value if the `reason` is `not-a-number`, and else besides it. */
  inquiry?: Inquiry;
  start?: Start;
}

/** A choice of a multiple-choice question. */
export interface Option extends Span {
  letter: string;
  /** Null unless it reads as one number. */
  value: Expression | null;
}

export interface Reading {
  /** In the order asked. Empty only with a `reason`. */
  parts: ReadPart[];
  reason?: ReadingReason;
  /** The words that were not understood. */
  unread: Span[];
  assumptions: Assumption[];
  options: Option[];
  /** The seven parameters, from a reader that finds them itself. */
  spans?: LabelledSpan[];
}

// ---------- What the solver gives ----------

export type CountingReason =
  | 'too-large'
  | 'too-few-things'
  | 'bad-count'
  | 'bad-probabilities'
  | 'impossible-condition'
  | 'not-equally-likely'
  | 'no-solution'
  | 'several-solutions'
  | 'hard-equations'
  | 'not-rational'
  | 'incomplete-model';

export type Reason = ReadingReason | CountingReason | 'too-long' | 'no-event';

/** A thing, or a class of things, by the attribute values of each kind in it. No kinds means "the others". */
export interface ThingName {
  kinds: Expression[][];
  /** Tells like things apart: the second red ball. */
  copy?: number;
}

export interface Outcome {
  things: ThingName[];
  favourable: boolean;
  /** The condition, if there is one, holds. */
  possible: boolean;
  /** Where outcomes are not equally likely: the probability of each branch, then of the whole path, in TeX. */
  chances?: string[];
  /** What its things come to, where the space has an `operation`. */
  value?: string;
}

export type SpaceView = 'list' | 'table' | 'tree';

/** What a line of working does. The page says it in words. */
export type Move =
  | 'total'
  | 'favourable'
  | 'unfavourable'
  | 'within-condition'
  | 'bundle'
  | 'gaps'
  | 'all-different'
  | 'by-classes'
  | 'ratio'
  | 'add'
  | 'only-case'
  | 'add-failing'
  | 'complement'
  | 'condition'
  | 'joint'
  | 'conditional'
  | 'addition-rule'
  | 'product-rule'
  | 'split'
  | 'independent'
  | 'total-probability'
  | 'bayes'
  | 'each-value'
  | 'binomial'
  | 'compare'
  | 'expectation'
  | 'variance'
  | 'equation'
  | 'estimate'
  | 'solution'
  | 'suppose'
  | 'check'
  | 'eliminate'
  | 'arithmetic';

/**
 * One step of the working. TeX holds numbers and single letters only, never the user's words.
 * `\binom{n}{k}`, `\perm{n}{k}` (permutations), `\meet` (∩) and `\variance` are to be set in the local notation.
 */
export type Step =
  | ({ kind: 'start' } & Start)
  | { kind: 'name'; letter: string; of: Expression; role: 'event' | 'condition' | 'variable' }
  | {
      kind: 'unknown';
      letter: string;
      role: 'count' | 'probability' | 'total' | 'drawn' | 'asked';
      name: ThingName;
    }
  | {
      kind: 'space';
      /** The draw that each thing of an outcome comes from. */
      draws: number[];
      outcomes: Outcome[];
      /** The best first. */
      views: SpaceView[];
      /** Things taken at once are shown as if taken in turn. */
      inTurn: boolean;
      /** The other outcomes are too many to show. */
      favourableOnly?: boolean;
      /** The event depends on this alone, so a table holds it in place of the pairs. */
      operation?: 'sum' | 'product';
    }
  | {
      kind: 'cases';
      /** These are the cases in which the event fails. */
      complement: boolean;
      /** Each case holds, for each stage of the experiment, how many things of each class. Null skips cases. */
      cases: ({
        stages: { draw: number; things: { name: ThingName; count: number }[] }[];
        tex: string;
      } | null)[];
    }
  | { kind: 'distribution'; rows: { value: string; chance: string; favourable: boolean }[] }
  | { kind: 'formula'; move: Move; tex: string };

/** A value of a variable or the name of an event, and its probability as a reduced fraction. */
export interface NamedChance {
  name: string;
  chance: string;
}

/** The answer to an inquiry. The `best` are those that it asks for, or that the game favours: all of them, if they tie. */
export type Finding =
  | { type: 'outcomes'; outcomes: ThingName[][] }
  | { type: 'certainty'; event: 'certain' | 'impossible' | 'random' }
  | { type: 'values' | 'distribution'; chances: NamedChance[] }
  | { type: 'likeliest' | 'unlikeliest' | 'fairness'; chances: NamedChance[]; best: string[] };

/** What a model comes to. */
export interface Worked {
  /** A reduced fraction or an integer; null with a `reason`. */
  answer: string | null;
  decimal: number | null;
  reason: Reason | null;
  steps: Step[];
  /** A simulation has something to show. */
  simulable: boolean;
  /** The problem gives its probabilities as decimals or percentages, so the answer is wanted in them too. */
  givenInDecimals: boolean;
  finding: Finding | null;
}

export interface Part extends Worked, Omit<ReadPart, 'reason'> {
  /** As the text numbers it, such as (2)①. Empty if it is the only one. */
  number: string;
  /** The letter of the one option that equals the answer. */
  option: string | null;
  /** The model is the user's, not the reader's. */
  corrected: boolean;
  /** The reader did not understand it, whether or not the user has since modelled it. */
  declined: boolean;
}

/** The user's own model for one part of the problem that has this very text. */
export interface Correction {
  problem: string;
  part: number;
  model: Model;
}

export interface Solution extends Pick<Reading, 'unread' | 'assumptions' | 'options'> {
  status: 'solved' | 'partial' | 'declined';
  answers: (string | null)[];
  parts: Part[];
  spans: LabelledSpan[];
  /** Why the first part without an answer has none. */
  reason: Reason | null;
}

export interface WorksheetProblem extends Span {
  /** Its number as printed, if it has one. */
  number: string | null;
  /** Offsets count from the problem's own start. */
  solution: Solution;
}

export interface WorksheetRequest {
  text: string;
  corrections?: Correction[];
  /** The one problem, by index, whose steps are wanted. Those of hundreds would stall the page. */
  workingOf?: number | 'all';
}

export interface Worksheet {
  problems: WorksheetProblem[];
  /** How many more there are, past the most that are solved at once. */
  leftOut: number;
}

export interface Simulation {
  measure: 'probability' | 'expectation';
  exact: number;
  /** The frequency, or the mean, after so many trials. Trials that miss the condition do not count. */
  points: { trials: number; value: number }[];
}
