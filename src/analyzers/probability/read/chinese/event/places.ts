import { BEATS } from '../../../commonsense/chinese-situations.ts';
import type { Comparison, Expression } from '../../../types.ts';
import { and, apply, attribute, not, or } from '../../build.ts';
import {
  aggregate,
  allOf,
  anyOf,
  attributeFor,
  either,
  every,
  everything,
  kindsAt,
  measure,
  type Test,
  testOfValues,
  thingsByDraw,
  valuesOf,
  variety,
} from '../../scene/events.ts';
import type { Experiment, Selection } from '../../scene/experiment.ts';
import { inOrder } from './quantifiers.ts';
import { type EventContext, rule } from './symbols.ts';

function inRow(
  scene: Experiment,
  op: 'together' | 'apart' | 'first',
  { holds }: Test,
): Expression | undefined {
  return scene.whole === 'arrange' ? aggregate(scene, op, holds, everything(scene)) : undefined;
}

function precedes(scene: Experiment, a: Test, b: Test): Expression | undefined {
  const [first, second] = [a, b].map((test) => (test.single ? inRow(scene, 'first', test) : undefined));
  return first && second && apply('<', first, second);
}

/** All the things that pass a test fall into one group. */
function inOneGroup(scene: Experiment, { holds }: Test): Expression | undefined {
  if (scene.whole !== 'split') return undefined;
  return apply(
    '=',
    apply('+', ...thingsByDraw(scene).map((group) => aggregate(scene, 'any', holds, group))),
    1,
  );
}

/** Things of two kinds, in a row or one after another, take turns. */
function alternating(scene: Experiment): Expression | undefined {
  const things = everything(scene);
  const name = attributeFor(scene, things);
  const ordered = scene.whole === 'arrange' || scene.rounds.length === things.length;
  if (!name || !ordered || things.length < 2 || valuesOf(scene, things, name).length !== 2) return undefined;
  const [a, b] = valuesOf(scene, things, name).map((value) => testOfValues(scene, name, [value]));
  const starting = (odd: Test, even: Test): Expression =>
    and(
      ...[odd, even].map((test, side) =>
        every(
          scene,
          test,
          things.filter((_, at) => at % 2 === side),
        ),
      ),
    );
  return or(starting(a, b), starting(b, a));
}

function ownTest({ numberName }: Experiment, own: boolean): Test {
  return { holds: apply(own ? '=' : '!=', attribute(numberName), { op: 'place' }) };
}

function isHandGame(scene: Experiment): boolean {
  return kindsAt(scene, everything(scene)).every(({ attributes }) => String(attributes.手势) in BEATS);
}

/** One of two players wins (>), loses (<) or draws (=). */
function outcomeOf(scene: EventContext, player: Selection, result: Comparison): Expression | undefined {
  const other = everything(scene).filter((thing) => !player.includes(thing));
  if (player.length !== 1 || other.length !== 1) return undefined;
  const [winner, loser] = result === '<' ? [other, player] : [player, other];
  if (isHandGame(scene)) {
    const shows = (things: Selection, hand: string): Expression =>
      every(scene, testOfValues(scene, '手势', [hand]), things);
    if (result === '=' || result === '!=') return variety(scene, everything(scene), { op: result, count: 1 });
    return or(
      ...Object.entries(BEATS).map(([strong, weak]) => and(shows(winner, strong), shows(loser, weak))),
    );
  }
  const [a, b] = [winner, loser].map((things) => measure(scene, 'value', things));
  return scene.winner && a && b && apply(result.includes('=') ? result : scene.winner, a, b);
}

/** Places in a row, groups, matching, and who wins. */
export const PLACE_RULES = [
  rule(
    'Event',
    '任何|任意? amount? Test have? amount? all? not? adjacent',
    ([, , test, , , , negated], scene) => !test.single && inRow(scene, negated ? 'apart' : 'together', test),
  ),
  rule('Event', 'Tests? 相间|交替', (_, scene) => alternating(scene)),
  rule(
    'Event',
    'Tests place',
    ([tests, place], scene) =>
      place === 'ends' &&
      scene.whole === 'arrange' &&
      tests.length === 2 &&
      tests.every(({ single }) => single) &&
      every(scene, either(tests), [0, everything(scene).length - 1]),
  ),
  rule(
    'Event',
    '“ Spelling ”',
    ([, tests], scene) =>
      scene.rounds.length > 2 && !!scene.stocks[0].pool.assumed && inOrder(scene, tests, everything(scene)),
  ),
  rule('Event', 'none|Quantity 空盒|空盒子', ([quantity], scene) => {
    const [{ pool }, ...others] = scene.stocks;
    const name = attributeFor(scene, everything(scene));
    if (!name || others.length > 0 || !pool.name.includes('盒')) return undefined;
    const { op, count } = quantity === true ? ({ op: '=', count: 0 } as const) : quantity;
    return apply(
      op,
      apply('-', pool.kinds.length, aggregate(scene, 'distinct', attribute(name), everything(scene))),
      count,
    );
  }),
  rule('Event', 'same attribute? all adjacent', ([own, named], scene) => {
    const name = attributeFor(scene, everything(scene), named ?? (own || undefined));
    if (!name) return undefined;
    const values = valuesOf(scene, everything(scene), name);
    return (
      !values.includes(scene.otherName) &&
      allOf(values.map((value) => inRow(scene, 'together', testOfValues(scene, name, [value]))))
    );
  }),
  rule(
    'Event',
    '直到? Things firstly Test',
    ([, things, , test], scene) => {
      const own = thingsByDraw(scene).find((draw) => draw.includes(things[0])) ?? [];
      return (
        things.length === 1 &&
        own.length > 1 &&
        apply('=', aggregate(scene, 'first', test.holds, own), own.indexOf(things[0]) + 1)
      );
    },
    -0.1,
  ),
  rule(
    'Event',
    'Tests not? adjacent amount?',
    ([tests, negated], scene) =>
      tests.every(({ single }) => single) && inRow(scene, negated ? 'apart' : 'together', either(tests)),
  ),
  rule('Event', 'Tests 之间|place 隔|相隔|间隔? Quantity', ([tests, , , { op, count }], scene) => {
    const [a, b] = tests.map((test) => (test.single ? inRow(scene, 'first', test) : undefined));
    return tests.length === 2 && a && b && apply(op, apply('abs', apply('-', a, b)), count + 1);
  }),
  rule('Event', 'Test Tests|Spelling 之间|中间', ([middle, ends], scene) => {
    const between = (a: Test, b: Test): Expression | undefined =>
      allOf([precedes(scene, a, middle), precedes(scene, middle, b)]);
    return ends.length === 2 && anyOf([between(ends[0], ends[1]), between(ends[1], ends[0])]);
  }),
  rule('Event', 'Test 比? Test before', ([a, , b, before], scene) =>
    before ? precedes(scene, a, b) : precedes(scene, b, a),
  ),
  rule('Event', 'amount? Test|Tests not? same', ([, tests, negated], scene) => {
    const event = inOneGroup(scene, Array.isArray(tests) ? either(tests) : tests);
    return event && negated ? not(event) : event;
  }),
  rule(
    'Event',
    'amount Test Things',
    ([{ count }, test, places], scene) =>
      scene.whole === 'arrange' && count === places.length && every(scene, test, places),
  ),
  rule('Test', 'own', ([own], scene) => scene.whole === 'match' && ownTest(scene, own)),
  rule('Event', 'Things not? wins', ([player, negated, result], scene) => {
    const event = outcomeOf(scene, player, result);
    return event && negated ? not(event) : event;
  }),
  rule(
    'Event',
    'Things? wins',
    ([things, result], scene) =>
      things?.length !== 1 && (result === '=' || scene.stocks.length === 1) && outcomeOf(scene, [0], result),
  ),
  rule('Event', 'attribute? all? matched', ([, , right], scene) => {
    const event = scene.whole === 'match' && every(scene, ownTest(scene, true), everything(scene));
    return event && !right ? not(event) : event;
  }),
];
