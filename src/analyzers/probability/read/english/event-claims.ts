import { type and, apply, not, or, sum } from '../build.ts';
import { aggregate, allOf, type Check, type Claim, measure } from '../scene/events.ts';
import {
  type Amount,
  alike,
  counted,
  every,
  inSequence,
  matching,
  mostly,
  ofEach,
  outnumbering,
  plainly,
  tallied,
  wholly,
} from './claims.ts';
import { either, rule, type Symbols } from './event-phrases.ts';
import { negated, traitOf } from './labels.ts';

function joinClaims(join: typeof and, a: Claim, b: Claim): Claim {
  return (things) => {
    const [x, y] = [a(things), b(things)];
    return x === undefined || y === undefined ? undefined : join(x, y);
  };
}

export function checked(figure: Symbols['Figure'], check: Check): Claim {
  return (things) => {
    const value = figure(things);
    return value === undefined ? undefined : check(value);
  };
}

const ONE: Amount = { check: (count) => apply('=', count, 1), exact: 1 };

export const SOME: Amount = { check: (count) => apply('>=', count, 1) };

/** What may be said of several things: all red, 2 heads and a tail, the same colour. */
export const CLAIMS = [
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
  rule('Claim', 'count "of "a "kind', ([count], scene) =>
    count === scene.things.length
      ? alike(scene, { same: true, name: 'number' })
      : matching(scene, '=', count, { same: true, name: 'number' }),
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
  rule(
    'Claim',
    'doubles Simple?',
    ([, test], scene) =>
      (things) =>
        things.length === 2
          ? allOf([
              ...(test ? [every(scene, test)(things)] : []),
              ...(test?.passes.size === 1 ? [] : [alike(scene, { same: true })(things)]),
            ])
          : undefined,
  ),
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
  rule('Claim', 'Test "1 "and Test other', ([a, , , b], scene) =>
    tallied(
      { ...scene, stepwise: false },
      [a, b].map((test) => ({ amount: ONE, test })),
    ),
  ),
  rule('Claim', '"spell|"spells "word? spelt', ([, , word], scene) => {
    const tests = [...word].flatMap((letter) => traitOf(scene.kinds, (label) => label === letter) ?? []);
    return (
      scene.row === 'things' &&
      tests.length === word.length &&
      inSequence(
        scene,
        tests.map((test) => ({ amount: ONE, test })),
      )
    );
  }),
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
