import { NUMBER_PROPERTIES } from '../../commonsense/mathematics.ts';
import { evaluate } from '../../count/expressions.ts';
import { holds } from '../../count/values.ts';
import type { Expression, Kind } from '../../types.ts';
import { and, apply, attribute, isOneOf, minus, not, or, sum } from '../build.ts';
import { parse, wholePhrase } from '../grammar/chart.ts';
import type { Token } from '../grammar/lexer.ts';
import { compileGrammar, ruleWriter } from '../grammar/rules.ts';
import { aggregate, type Check, type Claim, measure } from '../scene/events.ts';
import type { Selection } from '../scene/experiment.ts';
import { pairOf } from '../scene/numbers.ts';
import {
  type Amount,
  alike,
  counted,
  every,
  firstAt,
  type Item,
  inSequence,
  ofEach,
  plainly,
  tallied,
  within,
  withRest,
} from './claims.ts';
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

interface Symbols extends Words, EventWords {
  Values: number[];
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
}

const rule = ruleWriter<Symbols, Scene>();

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

function either(a: Trait, b: Trait): Trait | undefined {
  const concerns = overlap(a.concerns, b.concerns);
  return concerns.size > 0
    ? { holds: or(a.holds, b.holds), passes: new Set([...a.passes, ...b.passes]), concerns }
    : undefined;
}

function joinClaims(join: typeof and, a: Claim, b: Claim): Claim {
  return (things) => {
    const [x, y] = [a(things), b(things)];
    return x === undefined || y === undefined ? undefined : join(x, y);
  };
}

function checked(figure: Symbols['Figure'], check: Check): Claim {
  return (things) => {
    const value = figure(things);
    return value === undefined ? undefined : check(value);
  };
}

const ONE: Amount = { check: (count) => apply('=', count, 1), exact: 1 };
const NONE: Amount = { check: (count) => apply('=', count, 0), exact: 0 };

const NUMBERS = [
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

const TESTS = [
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
  rule('Test', 'Simple not', ([test]) => negated(test), 0.5),
  rule('Test', 'Simple "or|, "or? Test', ([a, , , b]) => either(a, b)),
  rule('Test', '"both? Test "and|"but Test', ([, a, , b]) => both(a, b), 0.6),
  rule('Test', 'neither|not Test "nor Test', ([, a, , b]) => {
    const any = either(a, b);
    return any && negated(any);
  }),
];

const CLAIMS = [
  rule('Claim', 'Test', ([test], scene) => plainly(scene, test)),
  rule('Claim', 'plural Test', ([, test], scene) => every(scene, test), 0.1),
  rule(
    'Claim',
    'contains Test',
    ([, test], scene) => counted(scene, { check: (x) => apply('>=', x, 1) }, test),
    0.1,
  ),
  rule('Claim', 'all|each Test', ([, test], scene) => every(scene, test)),
  rule('Claim', 'Test all|each times?', ([test], scene) => !test.denied && every(scene, test)),
  rule('Claim', 'both Test', ([, test], scene) => every(scene, test, 2)),
  rule('Claim', 'Test both times?', ([test], scene) => !test.denied && every(scene, test, 2)),
  rule('Claim', 'Amount times? Test', ([amount, , test], scene) => counted(scene, amount, test)),
  rule(
    'Claim',
    'Test Amount times?',
    ([test, amount], scene) => !test.denied && counted(scene, amount, test),
    0.2,
  ),
  rule(
    'Claim',
    'count Test bound',
    ([count, test, op], scene) => counted(scene, { check: (x) => apply(op, x, count) }, test),
    -0.1,
  ),
  rule('Claim', 'all|both? likeness', ([, likeness], scene) => alike(scene, likeness)),
  rule('Claim', 'doubles Values|nums?', ([, values], scene) => {
    const test = values === undefined ? undefined : ofNumber((x) => isOneOf(x, [values].flat()), scene);
    return (things) =>
      things.length === 2 ? (test ? every(scene, test) : alike(scene, { same: true }))(things) : undefined;
  }),
  rule('Claim', 'Figure compare Figure', ([a, op, b]) => (things) => {
    const [x, y] = [a(things), b(things)];
    return x === undefined || y === undefined ? undefined : apply(op, x, y);
  }),
  rule(
    'Claim',
    'Check',
    ([check], { experiment, row }) =>
      row === 'numeral' && checked((things) => measure(experiment, 'digits', things), check),
  ),
  rule(
    'Group',
    'all? count? Simple',
    ([, count, test]) =>
      (count === undefined || sum([...test.passes].map((kind) => kind.count)) === count) && test,
  ),
  rule('Group', 'Simple "and|, Group', ([a, , b]) => either(a, b)),
  rule(
    'Claim',
    'Group all? not? beside',
    ([test, , denied], { experiment, row }) =>
      row === 'things' &&
      sum([...test.passes].map((kind) => kind.count)) !== 1 &&
      ((things) => {
        const event = aggregate(experiment, 'together', test.holds, things);
        return denied ? not(event) : event;
      }),
  ),
  rule('Claim', 'likeness all|both|each', ([likeness], scene) => alike(scene, likeness)),
  rule('Claim', 'Amount each', ([amount], scene) => ofEach(scene, amount)),
  rule('Claim', 'Figure Check', ([figure, check]) => checked(figure, check)),
  rule('Claim', 'Bound Figure', ([check, figure]) => checked(figure, check)),
  rule(
    'Claim',
    '"more trait "than trait',
    ([, a, , b], { experiment }) =>
      (things) =>
        apply(
          '>',
          aggregate(experiment, 'count', a.holds, things),
          aggregate(experiment, 'count', b.holds, things),
        ),
  ),

  rule('Item', 'Test', ([test]) => ({ amount: ONE, test, bare: true }), 0.05),
  rule('Item', 'Amount times? Test', ([amount, , test]) => ({ amount, test })),
  rule('Item', 'Test Amount times', ([test, amount]) => ({ amount, test })),
  rule('Item', 'other|rest count? Test', ([, , test]) => ({ test })),
  rule('Items', 'Item "and|,|"but "and? Item', ([a, , , b]) => [a, b]),
  rule('Items', 'Item ,|"and Items', ([a, , more]) => [a, ...more]),
  rule('Series', 'Item ,|"and? ,? next again? Item', ([a, , , , , b]) => [a, b]),
  rule('Series', 'Item next|, next? Series', ([a, , , more]) => [a, ...more]),
  rule('Claim', 'Items', ([items], scene) => tallied(scene, items)),
  rule('Claim', 'Items ,? anyOrder', ([items], scene) => tallied({ ...scene, stepwise: false }, items)),
  rule('Claim', '"1th? Series ,? inOrder?', ([, items], scene) => inSequence(scene, items)),
  rule('Claim', 'Item "1th next Item', ([a, , , b], scene) => inSequence(scene, [a, b])),
  rule('Claim', 'Items ,? inOrder', ([items], scene) => inSequence(scene, items)),
  rule(
    'Claim',
    'count Test "and|"but other not',
    ([count, test], scene) => count === 1 && scene.things.length === 2 && counted(scene, ONE, test),
  ),
  rule('Claim', 'Claim "or Claim', ([a, , b]) => joinClaims(or, a, b), 1),
];

const EVENTS = [
  rule('Place', 'place', ([things]) => things),
  rule(
    'Place',
    'both? place "and place',
    ([, a, , b], { kindsAt }) => kindsAt[a[0]] === kindsAt[b[0]] && [...a, ...b],
    0.1,
  ),
  rule('Clause', 'Claim', ([claim], { things }) => claim(things)),
  rule(
    'Clause',
    'Place Claim',
    ([things, claim], scene) =>
      claim(things) ?? (things.length === scene.things.length ? claim(scene.things) : undefined),
  ),
  rule('Clause', 'Claim Place', ([claim, things]) => claim(things), 0.05),
  rule('Clause', 'Place Test', ([things, test], scene) => every(scene, test)(things), 0.1),
  rule('Clause', 'Test Place', ([test, things], scene) => every(scene, test)(things), 0.15),
  rule('Clause', 'Figure Place Check', ([figure, things, check]) => checked(figure, check)(things)),
  rule('Clause', 'place compare place', ([a, op, b], { experiment }) => {
    const pair = pairOf(experiment, [...a, ...b]);
    return pair && apply(op, ...pair);
  }),
  // "The first six comes on the third throw."
  rule('Clause', '"1th Test "on|"at|"in place', ([, test, , places], scene) => firstAt(scene, test, places)),
  rule('Clause', '"1th place Test', ([, places, test], scene) => firstAt(scene, test, places)),
  rule('Clause', '"only Place Test', ([, places, test], scene) =>
    withRest(scene, places, test, negated(test)),
  ),
  rule(
    'Clause',
    'Place Test "and|"but other|rest count? Test',
    ([places, test, , word, count, others], scene) =>
      withRest(scene, places, test, others, count ?? (word === 'other' ? 1 : undefined)),
  ),
  rule('Clause', 'not Clause', ([, event]) => not(event), 0.4),
  rule('Joint', 'Clause', ([event]) => event),
  rule(
    'Joint',
    'Clause "and|"but|,|next "and? Joint',
    ([a, join, , b], { things }) => !(/then|followed/.test(join) && things.length === 1) && and(a, b),
    0.7,
  ),
  rule('Event', 'Joint', ([event]) => event),
  rule('Event', 'Joint ,? "or Event', ([a, , , b]) => or(a, b), 0.7),
  rule('Event', 'neither Joint "nor Joint', ([, a, , b]) => not(or(a, b)), 0.7),
];

const GRAMMAR = compileGrammar([...NUMBERS, ...TESTS, ...CLAIMS, ...EVENTS]);
const LONGEST = 70;

/** The event that the words describe, if the grammar accounts for every one of them. */
export function parseEvent(tokens: Token[], scene: Scene): Expression | undefined {
  if (tokens.length > LONGEST) return undefined;
  return wholePhrase<Expression>(tokens, parse(tokens, GRAMMAR, scene), 'Event')?.value;
}
