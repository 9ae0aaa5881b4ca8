import type { Expression } from '../../../types.ts';
import { apply, isSame } from '../../build.ts';
import {
  aggregate,
  allOf,
  anyOf,
  type Claim,
  canPass,
  either,
  every,
  everything,
  isUsedUp,
  negate,
  quantified,
  some,
  stockTotal,
  type Test,
  tally,
  testOfValues,
} from '../../scene/events.ts';
import type { Experiment, Selection } from '../../scene/experiment.ts';
import { both, denied, eitherOf, negation } from './connectives.ts';
import { compoundRounds, containing, counting, inOrder } from './quantifiers.ts';
import { type Counted, rule } from './symbols.ts';

/** The things are one person's choice of several, and only one of the choices passes the test. */
function isOneOfEach(scene: Experiment, { holds, negative }: Test, things: Selection): boolean {
  const isChoice =
    scene.draws.every(({ replace }) => replace !== 'each') &&
    scene.rounds.some((round) => isSame(round, things));
  return isChoice && !negative && scene.rounds.length > 1 && stockTotal(scene, holds) === 1;
}

/** So many rounds, or people, are as a claim says. */
function inRounds(scene: Experiment, { op, count, unit }: Counted, claim: Claim): Claim {
  return (things) => {
    const events = compoundRounds(scene, things, unit)?.map(claim);
    return events && allOf(events) && apply(op, apply('+', ...(events as Expression[])), count);
  };
}

/** What can be said of some things: so many are red, all are alike, 甲 is among them. */
export const CLAIM_RULES = [
  rule('Claim', 'Test', ([test], scene) => (things) => {
    if (things.length === 1) return canPass(scene, test, things) ? every(scene, test, things) : undefined;
    return test.single || isOneOfEach(scene, test, things) ? containing(scene, [test])(things) : undefined;
  }),
  rule(
    'Claim',
    'all Test',
    ([, test], scene) =>
      (things) =>
        // "All" of a single thing shows that a draw was missed.
        everything(scene).length === 1 ||
        compoundRounds(scene, things)?.every((round) => isOneOfEach(scene, test, round))
          ? undefined
          : every(scene, test, things),
  ),
  rule(
    'Claim',
    'exactly have Test',
    ([, , test], scene) =>
      (things) =>
        things.length === 1 ? every(scene, test, things) : undefined,
  ),
  rule('Claim', 'have Test', ([, test], scene) => containing(scene, [test])),
  rule('Claim', 'have value have value', ([, a, , b], scene) => containing(scene, [a, b])),
  rule(
    'Claim',
    '一对 ( Tally )',
    ([, , parts], scene) =>
      (things) =>
        tally(scene, parts, things),
  ),
  rule(
    'Claim',
    'Tests 搭档|之间',
    ([tests], scene) => everything(scene).length === 2 && containing(scene, tests),
    0.3,
  ),
  rule('Claim', 'have 人 Test', ([, , test], scene) => containing(scene, [test])),
  rule(
    'Claim',
    'Test have|none 人',
    ([test, present], scene) =>
      !test.negative && (present ? containing(scene, [test]) : denied(containing(scene, [test]))),
    0.1,
  ),
  rule(
    'Claim',
    'Test passive',
    ([test], scene) => !isUsedUp(scene) && !test.negative && containing(scene, [test]),
    0.4,
  ),
  rule(
    'Claim',
    'all? none amount? Test',
    ([, , amount, test], scene) => (amount?.count ?? 1) === 1 && denied(containing(scene, [test])),
  ),
  // The name is the subject of its own claim, which is about all the things.
  rule(
    'Claim',
    'Test not have?',
    ([test], scene) =>
      (things) =>
        things.length > 1 || everything(scene).length === 1
          ? denied(containing(scene, [test]))(things)
          : undefined,
    0.05,
  ),
  rule(
    'Claim',
    'value or value not',
    ([a, , b], scene) => everything(scene).length > 1 && denied(containing(scene, [a, b])),
  ),
  rule('Claim', 'Tests Quantity not', ([tests, { op, count }], scene) => (things) => {
    const chosen = aggregate(scene, 'count', either(tests).holds, things);
    return count < tests.length && tests.every(({ single }) => single)
      ? apply(op, apply('-', tests.length, chosen), count)
      : undefined;
  }),
  rule(
    'Claim',
    'Test amount 也|all none',
    ([test, { count }], scene) =>
      (count === 1 || count === everything(scene).length) && denied(containing(scene, [test])),
  ),
  rule('Claim', 'Quantity Test', ([quantity, test], scene) => counting(scene, quantity, test)),
  rule('Claim', 'Test Quantity', ([test, quantity], scene) => counting(scene, quantity, test), 0.05),
  rule('Claim', 'compare Test amount', ([op, test, amount], scene) =>
    counting(scene, { op, ...amount }, test),
  ),
  rule(
    'Claim',
    'Tally',
    ([parts], scene) =>
      (things) =>
        tally(scene, parts, things),
  ),
  rule(
    'Claim',
    'Tests|Spelling 各 Quantity',
    ([tests, , quantity], scene) =>
      (things) =>
        tally(
          scene,
          tests.map((test) => [quantity, test]),
          things,
        ),
    -0.1,
  ),
  rule('Claim', 'Quantity all? Claim', ([quantity, , claim], scene) => inRounds(scene, quantity, claim), 0.3),
  rule(
    'Claim',
    'compare? namedClaim amount',
    ([op = '=', claim, amount], scene) => inRounds(scene, { op, ...amount }, claim),
    0.3,
  ),

  rule(
    'Claim',
    'have? Tests all? have?',
    ([, tests], scene) =>
      (things) =>
        things.length === 1 &&
        !isSame(tests[0], tests[1]) &&
        (tests.length > 2 || !tests.every(({ single }) => single))
          ? every(scene, either(tests), things)
          : containing(scene, tests)(things),
  ),
  rule('Claim', 'Tests all not have?', ([tests], scene) => denied(containing(scene, [either(tests)]))),
  rule('Claim', 'none Tests', ([, tests], scene) => denied(containing(scene, [either(tests)])), 0.01),
  rule(
    'Claim',
    'not Tests',
    ([, tests], scene) =>
      (things) =>
        things.length === 1 ? every(scene, negate(either(tests)), things) : undefined,
  ),
  rule('Claim', 'Tests not all|同时', ([tests], scene) => denied(containing(scene, tests))),
  rule('Claim', 'Tests not all not', ([tests], scene) => containing(scene, [either(tests)])),
  rule(
    'Claim',
    'Tests have|none|某 人',
    ([tests, present], scene) => {
      const claim = containing(scene, [either(tests)]);
      return present ? claim : denied(claim);
    },
    -0.1,
  ),
  // 甲、乙一人入选,一人落选.
  rule(
    'Claim',
    'Tests amount also amount|another not',
    ([tests, chosen, , left], scene) =>
      chosen.count + left.count === tests.length &&
      tests.every(({ single }) => single) &&
      counting(scene, { op: '=', ...chosen }, either(tests)),
  ),
  rule(
    'Claim',
    'Tests Quantity',
    ([tests, quantity], scene) =>
      tests.every(({ single }) => single) && counting(scene, quantity, either(tests)),
    0.05,
  ),
  rule('Claim', 'compare Tests amount', ([op, tests, amount], scene) =>
    counting(scene, { op, ...amount }, either(tests)),
  ),
  rule(
    'Claim',
    'Tests all Quantity',
    ([tests, , quantity], scene) =>
      (things) =>
        allOf(tests.map((test) => quantified(scene, quantity, test, things))),
  ),
  rule(
    'Claim',
    '依次|依序|从左到右 顺序|次序? Tests 顺序|次序?',
    ([, , tests], scene) =>
      (things) =>
        inOrder(scene, tests, things),
  ),
  rule(
    'Claim',
    '从左到右? or? 从右到左 依次|顺序|次序? Tests|Spelling 顺序|次序?',
    ([forwards, or, , , tests], scene) =>
      !forwards === !or &&
      ((things) =>
        anyOf([tests.toReversed(), ...(or ? [tests] : [])].map((order) => inOrder(scene, order, things)))),
  ),
  rule(
    'Claim',
    '顺序|次序 Tests|Spelling',
    ([, tests], scene) =>
      (things) =>
        inOrder(scene, tests, things),
    -0.1,
  ),
  rule(
    'Claim',
    '组成|构成|拼成 Spelling or Spelling',
    ([, a, , b], scene) =>
      (things) =>
        anyOf([a, b].map((tests) => containing(scene, tests)(things))),
  ),
  rule('Spelling', 'value value', (tests) => tests),
  rule('Spelling', 'Spelling value', ([tests, test]) => [...tests, test]),
  rule('Claim', '组成|构成|拼成 Spelling', ([, tests], scene) => containing(scene, tests)),
  rule(
    'Claim',
    '依次|从左到右? Spelling',
    ([ordered, tests], scene) =>
      (!!ordered || scene.whole === 'arrange') && ((things) => inOrder(scene, tests, things)),
  ),
  rule('Test', 'correct', ([right], scene) => {
    // Any one of the choices may stand for the right one, as they are equally likely.
    const [{ pool }, ...others] = scene.stocks;
    const [name, value] = Object.entries(pool.kinds[0].attributes)[0];
    const test =
      others.length === 0 &&
      pool.kinds.every(({ count }) => count === 1) &&
      scene.rounds.every((round) => round.length === 1) &&
      !/题|位/.test(String(value)) &&
      !(scene.supposed && pool.kinds[0].attributes[name] === `${pool.name}1`) &&
      testOfValues(scene, name, [value]);
    return test && (right ? { ...test, single: everything(scene).length === 1 } : negate(test));
  }),
  rule(
    'Event',
    '被 Test',
    ([, test], scene) => !!scene.stocks[0].pool.weighted && some(scene, test, everything(scene)),
    0.3,
  ),
  rule('Event', 'Things 比 Things 多|少 Test amount', ([a, , b, side, test, { count }], scene) => {
    const [more, fewer] = (side === '多' ? [a, b] : [b, a]).map((things) =>
      aggregate(scene, 'count', test.holds, things),
    );
    return apply('=', apply('-', more, fewer), count);
  }),
  rule(
    'Claim',
    'Tests 按此|按这个|按? 顺序|次序',
    ([tests], scene) =>
      (things) =>
        inOrder(scene, tests, things),
  ),

  rule('Claim', 'not Claim', ([, said]) => negation(said), 0.1),
  rule('Claim', 'attribute Claim', ([, claim]) => claim, 0.3),
  rule('Claim', '既? Claim also Claim', ([, a, , b]) => both(a, b), 0.1),
  rule('Claim', 'Claim or Claim', ([a, , b]) => eitherOf(a, b), 0.1),
];
