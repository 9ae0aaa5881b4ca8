import type { Expression } from '../../../types.ts';
import { apply } from '../../build.ts';
import type { Test } from '../../scene/events.ts';
import { allOf, either, every, everything } from '../../scene/events.ts';
import { between } from '../../scene/rows.ts';
import { areAdjacent, areOpposite, isRow, placeOf, precedes } from '../../scene/seats.ts';
import { both, denied, eitherOf, negation } from './connectives.ts';
import { containing } from './quantifiers.ts';
import { type EventContext, type EventSymbols, rule } from './symbols.ts';

function nextTo(scene: EventContext, other: Test, denial?: true): EventSymbols['Placing'] {
  const placing = (test: Test): Expression | undefined => areAdjacent(scene, test, other);
  return denial ? denied(placing) : placing;
}

/** Where one thing stands: at a seat, or next to, before or between others. */
export const PLACING_RULES = [
  rule('Placing', 'Things', ([things], scene) => (test) => {
    if (scene.placed && !scene.whole) return every(scene, test, things);
    // 男生站在两端 is about them all, and no placing of one.
    return isRow(scene) && !test.single && things.length > 1 ? undefined : containing(scene, [test])(things);
  }),
  rule(
    'Placing',
    'amount|whole Placing',
    ([{ count }, placing], scene) =>
      scene.whole === 'arrange' && count === everything(scene).length && placing,
    0.3,
  ),
  rule(
    'Placing',
    'Things not',
    ([things], scene) =>
      !scene.whole && !scene.placed && denied((test: Test) => containing(scene, [test])(things)),
    0.1,
  ),
  rule('Placing', 'Test 正前方|正后方', ([other, side], scene) => (test) => {
    const [own, theirs] = [test, other].map((one) => placeOf(scene, one));
    return scene.rowLength && own && theirs
      ? apply('=', apply('-', theirs, own), side === '正前方' ? scene.rowLength : -scene.rowLength)
      : undefined;
  }),
  // 甲的前面至少有2人.
  rule(
    'Placing',
    'before Quantity|none 人?',
    ([before, quantity], scene) =>
      (test) => {
        const { op, count } = quantity ?? ({ op: '=', count: 0 } as const);
        const place = isRow(scene) ? placeOf(scene, test) : undefined;
        return (
          place &&
          apply(op, before ? apply('-', place, 1) : apply('-', everything(scene).length, place), count)
        );
      },
    0.2,
  ),
  rule('Placing', 'not Placing', ([, said]) => negation(said)),
  rule('Placing', 'Placing or Placing', ([a, , b]) => eitherOf(a, b)),
  rule('Placing', '既? Placing 也|且|又|并且|而且|,|但|而 也? Placing', ([, a, , , b]) => both(a, b), 0.2),
  rule(
    'Placing',
    'and Test all? not? adjacent',
    ([, other, , denial], scene) => nextTo(scene, other, denial),
    0.1,
  ),
  rule(
    'Placing',
    'adjacent Test',
    ([, other], scene) =>
      (test) =>
        areAdjacent(scene, test, other),
    0.2,
  ),
  rule(
    'Placing',
    'Test 旁边|身边|身旁',
    ([other], scene) =>
      (test) =>
        areAdjacent(scene, test, other),
  ),
  rule(
    'Placing',
    'Test 对面|正对面',
    ([other], scene) =>
      (test) =>
        areOpposite(scene, test, other),
  ),
  rule(
    'Placing',
    '与|跟|和 Tests all not? adjacent',
    ([, others, , denial], scene) =>
      (test) =>
        allOf(others.map((other) => nextTo(scene, other, denial)(test))),
    -0.3,
  ),
  rule(
    'Placing',
    '两边|两侧|两旁|左右 Tests',
    ([, others], scene) =>
      others.length === 2 && ((test) => allOf(others.map((other) => areAdjacent(scene, test, other)))),
    -0.1,
  ),
  rule(
    'Placing',
    '比? Test before',
    ([, other, before], scene) =>
      (test) =>
        before ? precedes(scene, test, other) : precedes(scene, other, test),
  ),
  rule(
    'Placing',
    '先于|早于|晚于|后于 Test',
    ([word, other], scene) =>
      (test) =>
        /先|早/.test(word) ? precedes(scene, test, other) : precedes(scene, other, test),
  ),
  rule(
    'Placing',
    '比? Tests all? before',
    ([, others, , before], scene) =>
      (test) =>
        before ? precedes(scene, test, either(others)) : precedes(scene, either(others), test),
    -0.1,
  ),
  rule(
    'Placing',
    'adjacent Test before',
    ([, other, before], scene) =>
      (test) =>
        allOf([
          areAdjacent(scene, test, other),
          before ? precedes(scene, test, other) : precedes(scene, other, test),
        ]),
  ),
  rule(
    'Placing',
    '交给|传给|交棒给 Test',
    ([, other], scene) =>
      (test) =>
        allOf([areAdjacent(scene, test, other), precedes(scene, test, other)]),
  ),
  rule(
    'Placing',
    'Subject|Spelling 之间|中间',
    ([ends], scene) =>
      (test) =>
        between(scene, test, ends),
  ),
  rule(
    'Placing',
    'Check',
    ([check], scene) =>
      !(scene.numberName in scene.stocks[0].pool.kinds[0].attributes) &&
      ((test) => {
        const place = isRow(scene) ? placeOf(scene, test) : undefined;
        return place && check(place);
      }),
    0.2,
  ),
];
