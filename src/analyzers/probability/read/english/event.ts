import type { Expression } from '../../types.ts';
import { and, apply, isOneOf, not, or, sum } from '../build.ts';
import { parse, wholePhrase } from '../grammar/chart.ts';
import type { Token } from '../grammar/lexer.ts';
import { compileGrammar } from '../grammar/rules.ts';
import { aggregate, allOf, type Check, type Claim, measure } from '../scene/events.ts';
import { pairOf } from '../scene/numbers.ts';
import {
  type Amount,
  alike,
  counted,
  every,
  inSequence,
  matching,
  mostly,
  nthAt,
  ofEach,
  outnumbering,
  plainly,
  tallied,
  wholly,
  withRest,
} from './claims.ts';
import { either, NUMBERS, ofNumber, rule, type Symbols, TESTS } from './event-phrases.ts';
import { negated } from './labels.ts';
import type { Scene } from './scene.ts';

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

const SOME: Amount = { check: (count) => apply('>=', count, 1) };

const CLAIMS = [
  rule('Claim', 'Test', ([test], scene) => plainly(scene, test)),
  rule('Claim', 'plural Test', ([, test], scene) => every(scene, test), 0.1),
  rule('Claim', 'contains Test', ([, test], scene) => counted(scene, SOME, test), 0.1),
  rule('Claim', 'all|each Test', ([, test], scene) => every(scene, test)),
  rule('Claim', 'Test all|each times?', ([test], scene) => !test.denied && every(scene, test)),
  rule(
    'Claim',
    'all|both count? Simple',
    ([word, count, test], scene) => wholly(scene, test, word === 'both' ? 2 : count),
    0.3,
  ),
  rule(
    'Claim',
    '"both Simple "and Simple',
    ([, a, , b], scene) =>
      (things) =>
        things.length > 1 ? allOf([a, b].map((test) => counted(scene, SOME, test)(things))) : undefined,
    0.8,
  ),
  rule('Claim', '"majority|"most Test', ([, test], scene) => mostly(scene, test)),
  rule('Claim', 'Test "majority', ([test], scene) => mostly(scene, test)),
  rule('Claim', 'all "but count Test', ([, , count, test], scene) =>
    counted(scene, { check: (x) => apply('=', x, count), exact: count }, negated(test)),
  ),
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
  rule('Claim', 'likeness all|both|each times?', ([likeness], scene) => alike(scene, likeness)),
  rule('Claim', 'Amount each', ([amount], scene) => ofEach(scene, amount)),
  rule('Claim', 'Figure Check', ([figure, check]) => checked(figure, check)),
  rule('Claim', 'Bound Figure', ([check, figure]) => checked(figure, check)),
  rule('Claim', '"more|"fewer trait "than trait', ([word, a, , b], scene) =>
    outnumbering(word === 'more' ? '>' : '<', a, b, scene),
  ),
  rule('Claim', 'trait "more times|"often "than trait', ([a, , , , b], scene) =>
    outnumbering('>', a, b, scene),
  ),
  rule('Claim', '"equal|"same "number|"numbers "of trait "and|"as trait', ([, , , a, , b], scene) =>
    outnumbering('=', a, b, scene),
  ),
  rule('Claim', 'trait "outnumber|"outnumbers trait', ([a, , b], scene) => outnumbering('>', a, b, scene)),
  rule(
    'Claim',
    'none count likeness',
    ([, count, { same, name }], scene) => same && count === 2 && alike(scene, { same: false, name }),
    -0.1,
  ),
  rule('Claim', 'compare count likeness', ([op, count, likeness], scene) =>
    matching(scene, op, count, likeness),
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
    ([both, a, , b], { kindsAt }) => (!!both || kindsAt[a[0]] === kindsAt[b[0]]) && [...a, ...b],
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
  rule('Clause', 'place Test "on|"at|"in place', ([rank, test, , places], scene) =>
    nthAt(scene, test, rank, places),
  ),
  rule(
    'Clause',
    'place place Test',
    ([a, b, test], scene) => nthAt(scene, test, a, b) ?? nthAt(scene, test, b, a),
  ),
  rule('Clause', '"only Place Test', ([, places, test], scene) =>
    withRest(scene, places, test, negated(test)),
  ),
  rule(
    'Clause',
    'Place Test "and|"but other|rest count? Test',
    ([places, test, , word, count, others], scene) =>
      withRest(scene, places, test, others, count ?? (word === 'other' ? 1 : undefined)),
  ),
  rule(
    'Clause',
    'Test place "or place',
    ([test, a, , b], scene) => !test.denied && counted(scene, SOME, test)([...a, ...b]),
    0.1,
  ),
  rule(
    'Clause',
    'place "or place Test',
    ([a, , b, test], scene) => !test.denied && counted(scene, SOME, test)([...a, ...b]),
    0.1,
  ),
  rule(
    'Clause',
    'doubles not',
    (_, scene) => scene.things.length === 2 && alike(scene, { same: false })(scene.things),
  ),
  // "Pea soup with rye bread": tests of things from different pools.
  rule(
    'Clause',
    'Test Test',
    ([a, b], scene) =>
      ![...a.concerns].some((kind) => b.concerns.has(kind)) &&
      !a.denied &&
      allOf([a, b].map((test) => every(scene, test, 1)(scene.things))),
    0.5,
  ),
  rule('Clause', 'not Clause', ([, event]) => not(event), 0.4),
  rule('Joint', 'Clause', ([event]) => event),
  rule(
    'Joint',
    'Clause "and|"but|,|next "and? Joint',
    ([a, join, , b], { things }) => !(/then|followed/.test(join) && things.length === 1) && and(a, b),
    0.7,
  ),
  rule('Variable', 'Figure', ([figure], { things }) => figure(things)),
  rule(
    'Variable',
    '"score|"number|"result|"value|"outcome',
    (_, { experiment, things }) =>
      things.length === 1 && experiment.numberName === 'number' && measure(experiment, 'value', things),
  ),
  rule('Event', 'Joint', ([event]) => event),
  rule('Event', 'Joint ,? "or Event', ([a, , , b]) => or(a, b), 0.7),
  rule('Event', 'neither Joint "nor Joint', ([, a, , b]) => not(or(a, b)), 0.7),
];

const GRAMMAR = compileGrammar([...NUMBERS, ...TESTS, ...CLAIMS, ...EVENTS]);
export const LONGEST_EVENT = 70;

/** The event, or the figure, that the words describe, if the grammar accounts for every one of them. */
export function parseEvent(tokens: Token[], scene: Scene): Expression | undefined {
  if (tokens.length > LONGEST_EVENT) return undefined;
  return wholePhrase<Expression>(tokens, parse(tokens, GRAMMAR, scene), scene.averaged ? 'Variable' : 'Event')
    ?.value;
}
