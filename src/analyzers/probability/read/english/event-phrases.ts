import { NUMBER_PROPERTIES } from '../../commonsense/mathematics.ts';
import { evaluate } from '../../count/expressions.ts';
import { holds } from '../../count/values.ts';
import type { Expression, Kind } from '../../types.ts';
import { and, apply, attribute, isOneOf, minus, not, or } from '../build.ts';
import { ruleWriter } from '../grammar/rules.ts';
import { aggregate, type Check, type Claim, measure } from '../scene/events.ts';
import type { Selection } from '../scene/experiment.ts';
import { pairOf } from '../scene/numbers.ts';
import { type Amount, type Item, within } from './claims.ts';
import { negated, type Trait } from './labels.ts';
import type { Words } from './lexicon.ts';
import type { Scene } from './scene.ts';

/** The senses that the words of an event have once the problem's own things are known. */
export interface EventWords {
  /** A number that may count things, or be written on one. */
  count: number;
  value: number;
  trait: Trait;
  /** "Of hearts". */
  suit: Trait;
  place: Selection;
  /** The same, or different, in this attribute. */
  likeness: { same: boolean; name?: string };
  /** "They are", "contains": what a bare test says of several things. */
  plural: string;
  contains: string;
}

export interface Symbols extends Words, EventWords {
  Values: number[];
  Ending: true;
  Bound: Check;
  Check: Check;
  Amount: Amount;
  Simple: Trait;
  Test: Trait;
  Group: Trait;
  Place: Selection;
  Item: Item;
  Items: Item[];
  Series: Item[];
  Figure: (things: Selection) => Expression | undefined;
  Claim: Claim;
  Clause: Expression;
  Joint: Expression;
  Event: Expression;
  Variable: Expression;
}

export const rule = ruleWriter<Symbols, Scene>();

function ofNumber(check: Check, { kinds, experiment, row }: Scene, exact = false): Trait | undefined {
  if (row === 'numeral') return undefined;
  const name = experiment.numberName;
  // Whether an ace is low or high, or a king is odd, is not ours to say.
  if (name === 'rank' && !exact) return undefined;
  const concerns = kinds.filter(({ attributes }) => name in attributes);
  const passes = concerns.filter(
    ({ attributes }) => typeof attributes[name] === 'number' && holds(evaluate(check(attributes[name]), {})),
  );
  return concerns.length > 0
    ? { holds: check(attribute(name)), passes: new Set(passes), concerns: new Set(concerns) }
    : undefined;
}

function overlap(a: ReadonlySet<Kind>, b: ReadonlySet<Kind>): Set<Kind> {
  return new Set([...a].filter((kind) => b.has(kind)));
}

function both(a: Trait, b: Trait): Trait | undefined {
  const passes = overlap(a.passes, b.passes);
  if (passes.size === 0) return undefined;
  return a.passes.size === passes.size && b.passes.size === passes.size
    ? a
    : { holds: and(a.holds, b.holds), passes, concerns: overlap(a.concerns, b.concerns) };
}

export function either(a: Trait, b: Trait): Trait | undefined {
  const concerns = overlap(a.concerns, b.concerns);
  return concerns.size > 0
    ? { holds: or(a.holds, b.holds), passes: new Set([...a.passes, ...b.passes]), concerns }
    : undefined;
}

const NONE: Amount = { check: (count) => apply('=', count, 0), exact: 0 };

/** Checks of a number, amounts and figures: even, at least 2, the sum. */
export const NUMBERS = [
  rule('Values', 'value', ([value]) => [value]),
  rule('Values', 'value ,|"or "or? Values', ([value, , , more]) => [value, ...more]),
  rule(
    'Bound',
    'compare value',
    ([op, value]) =>
      (x) =>
        apply(op, x, value),
  ),
  rule(
    'Bound',
    'value bound',
    ([value, op]) =>
      (x) =>
        apply(op, x, value),
  ),
  rule('Bound', 'property', ([name]) => NUMBER_PROPERTIES[name]),
  rule(
    'Bound',
    'multiple Values',
    ([, divisors]) =>
      (x) =>
        or(...divisors.map((divisor) => apply('multiple', x, divisor))),
  ),
  rule(
    'Bound',
    'multiple "both? value "and value',
    ([, , a, , b]) =>
      (x) =>
        and(apply('multiple', x, a), apply('multiple', x, b)),
    -0.1,
  ),
  rule(
    'Bound',
    'factor value',
    ([, value]) =>
      (x) =>
        apply('multiple', value, x),
  ),
  rule(
    'Bound',
    '"between value "and value "inclusive',
    ([, a, , b]) =>
      (x) =>
        and(apply('>=', x, a), apply('<=', x, b)),
  ),
  rule('Ending', '"ends|"ending "in|"with', () => true),
  rule('Ending', '"last|"units "digit', () => true),
  rule('Bound', 'Ending value', ([, digit]) => digit < 10 && ((x) => apply('=', apply('mod', x, 10), digit))),
  rule('Check', 'Values|Bound', ([said]) => (Array.isArray(said) ? (x) => isOneOf(x, said) : said)),
  rule(
    'Check',
    'not Check',
    ([, check]) =>
      (x) =>
        not(check(x)),
  ),
  rule(
    'Check',
    'Check "or Check',
    ([a, , b]) =>
      (x) =>
        or(a(x), b(x)),
    0.05,
  ),
  rule(
    'Check',
    'Bound "and|"but? Check',
    ([a, , b]) =>
      (x) =>
        and(a(x), b(x)),
    0.3,
  ),
  rule(
    'Check',
    'neither Check "nor Check',
    ([, a, , b]) =>
      (x) =>
        not(or(a(x), b(x))),
  ),

  rule('Amount', 'count', ([count]) => ({ check: (x) => apply('=', x, count), exact: count })),
  rule('Amount', 'compare count', ([op, count]) => ({
    check: (x) => apply(op, x, count),
    ...(op === '=' ? { exact: count } : {}),
  })),
  rule('Amount', 'count times? bound', ([count, , op]) => ({ check: (x) => apply(op, x, count) })),
  rule('Amount', 'none', () => NONE),
  rule('Amount', 'neither', (_, { things }) => things.length === 2 && NONE),
  rule('Amount', '"any', () => ({ check: (x) => apply('>=', x, 1) })),
  rule('Amount', 'Amount "or|, "or? Amount', ([a, , , b]) => ({ check: (x) => or(a.check(x), b.check(x)) })),
  rule(
    'Amount',
    'Amount "but|"and Amount',
    ([a, , b]) =>
      a.exact === undefined && b.exact === undefined && { check: (x) => and(a.check(x), b.check(x)) },
  ),
  rule('Amount', '"between count "and count "inclusive', ([, a, , b]) => ({
    check: (x) => and(apply('>=', x, a), apply('<=', x, b)),
  })),
  rule(
    'Amount',
    'count "to count',
    ([a, , b]) => a < b && { check: (x) => and(apply('>=', x, a), apply('<=', x, b)) },
  ),
  rule('Amount', 'property "number "of', ([name]) => ({ check: NUMBER_PROPERTIES[name] })),

  rule('Figure', 'measure', ([op], { experiment, kindsAt }) => (all) => {
    const things = all.filter((thing) => kindsAt[thing].every(({ attributes }) => 'number' in attributes));
    if (op !== 'difference') return things.length > 1 ? measure(experiment, op, things) : undefined;
    const pair = pairOf(experiment, things);
    return pair && apply('abs', minus(...pair));
  }),
  rule(
    'Figure',
    '"number "of trait',
    ([, , test], scene) =>
      (things) =>
        aggregate(scene.experiment, 'count', test.holds, within(scene, test, things)),
  ),
];

/** Tests of one thing: red, a king of hearts, neither 2 nor 3. */
export const TESTS = [
  rule('Simple', 'trait', ([test]) => test),
  rule('Simple', 'Values', ([values], scene) => ofNumber((x) => isOneOf(x, values), scene, true)),
  rule('Simple', 'nums', ([value], scene) => ofNumber((x) => isOneOf(x, [value]), scene, true)),
  rule('Simple', 'Bound', ([check], scene) => ofNumber(check, scene)),
  rule('Simple', 'trait Simple', ([a, b]) => both(a, b)),
  rule(
    'Simple',
    'Bound Simple',
    ([check, b], scene) => {
      const a = ofNumber(check, scene);
      return a && b.passes.size > 1 && both(a, b);
    },
    0.5,
  ),
  rule('Simple', 'Simple suit', ([a, b]) => both(a, b), -0.1),
  rule('Test', 'Simple', ([test]) => test),
  rule('Test', 'not Test', ([, test]) => ({ ...negated(test), denied: true })),
  rule('Test', 'Simple Test', ([a, b]) => b.denied && both(a, b), 0.3),
  rule('Test', 'Simple not', ([test]) => negated(test), 0.5),
  rule('Test', 'Simple "or|, "or? Test', ([a, , , b]) => either(a, b)),
  rule('Test', '"both? Test "and|"but Test', ([, a, , b]) => both(a, b), 0.6),
  rule('Test', 'neither|not Test "nor Test', ([, a, , b]) => {
    const any = either(a, b);
    return any && negated(any);
  }),
];
