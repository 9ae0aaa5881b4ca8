import { BEATS } from '../../../commonsense/chinese-situations.ts';
import type { Comparison, Expression } from '../../../types.ts';
import { and, apply, attribute, negateIf, not, or } from '../../build.ts';
import {
  aggregate,
  allOf,
  either,
  every,
  everything,
  kindsAt,
  measure,
  stockTotal,
  type Test,
  testOfValues,
  thingsByDraw,
  variety,
} from '../../scene/events.ts';
import type { Experiment, Selection } from '../../scene/experiment.ts';
import { compoundRounds } from './quantifiers.ts';
import { type EventContext, rule } from './symbols.ts';

/** All the things that pass a test fall into one group. */
function inOneGroup(scene: Experiment, { holds }: Test): Expression | undefined {
  if (scene.whole !== 'split') return undefined;
  return apply(
    '=',
    apply('+', ...thingsByDraw(scene).map((group) => aggregate(scene, 'any', holds, group))),
    1,
  );
}

function ownTest({ numberName }: Experiment, own: boolean): Test {
  return { holds: apply(own ? '=' : '!=', attribute(numberName), { op: 'place' }) };
}

function isHandGame(scene: Experiment): boolean {
  return kindsAt(scene, everything(scene)).every(({ attributes }) => String(attributes.手势) in BEATS);
}

function beats(scene: Experiment, winners: Selection, losers: Selection): Expression {
  const shows = (things: Selection, hand: string): Expression =>
    every(scene, testOfValues(scene, '手势', [hand]), things);
  return or(
    ...Object.entries(BEATS).map(([strong, weak]) => and(shows(winners, strong), shows(losers, weak))),
  );
}

/** Of three or more hands, the player's beats some, and none beats it. */
function sharesWin(scene: Experiment, player: Selection): Expression | undefined {
  const hands = everything(scene);
  if (
    player.length !== 1 ||
    !isHandGame(scene) ||
    scene.rounds.length !== hands.length ||
    scene.draws.length !== hands.length
  )
    return undefined;
  return allOf([
    variety(scene, hands, { op: '=', count: 2 }),
    or(...hands.filter((hand) => hand !== player[0]).map((hand) => beats(scene, player, [hand]))),
  ]);
}

/** One of two players wins (>), loses (<) or draws (=). */
function outcomeOf(
  scene: EventContext,
  player: Selection,
  result: Comparison,
  round = everything(scene),
): Expression | undefined {
  const other = round.filter((thing) => !player.includes(thing));
  if (player.length !== 1 || other.length !== 1) return undefined;
  const [winner, loser] = result === '<' ? [other, player] : [player, other];
  if (isHandGame(scene)) {
    if (result === '=' || result === '!=') return variety(scene, round, { op: result, count: 1 });
    return beats(scene, winner, loser);
  }
  const [a, b] = [winner, loser].map((things) => measure(scene, 'value', things));
  return scene.winner && a && b && apply(result.includes('=') ? result : scene.winner, a, b);
}

/** Groups, matching, and who wins. */
export const GAME_RULES = [
  rule('Event', 'amount? Test|Tests amount? not? same', ([, tests, , negated], scene) => {
    const event = inOneGroup(scene, Array.isArray(tests) ? either(tests) : tests);
    return event && negated ? not(event) : event;
  }),
  rule(
    'Event',
    'Quantity Test same',
    ([{ op, count }, { holds }], scene) =>
      scene.whole === 'split' &&
      op === '>=' &&
      or(...scene.rounds.map((group) => apply('>=', aggregate(scene, 'count', holds, group), count))),
    -0.1,
  ),
  rule(
    'Event',
    '只|仅 have? things amount? wins',
    ([, , player, , result], scene) => {
      const others = everything(scene).filter((thing) => !player.includes(thing));
      return result === '>' && player.length === 1 && isHandGame(scene) && beats(scene, player, others);
    },
    -0.1,
  ),
  rule('Event', 'amount? Subject different', ([, tests], scene) => {
    const { holds } = either(tests);
    const most = thingsByDraw(scene).map((group) => apply('<=', aggregate(scene, 'count', holds, group), 1));
    return scene.whole === 'split' && (stockTotal(scene, holds) ?? 0) <= most.length && and(...most);
  }),
  rule('Event', 'Test not? 碰上|遇上|遇到|对阵 Test', ([a, denial, , b], scene) => {
    const event = inOneGroup(scene, either([a, b]));
    return event && negateIf(denial, event);
  }),
  rule(
    'Event',
    'Things? wins',
    ([, result], scene) =>
      result.includes('=') &&
      everything(scene).length > 2 &&
      scene.draws.every(({ name }) => !name || everything(scene).length === scene.draws.length) &&
      isHandGame(scene) &&
      variety(scene, everything(scene), { op: result === '=' ? '!=' : '=', count: 2 }),
  ),
  rule(
    'Event',
    'things wins things',
    ([player, result], scene) => result === '>' && outcomeOf(scene, player, result),
  ),
  rule('Event', 'things 输给|败给|负于 things', ([player], scene) => outcomeOf(scene, player, '<')),
  rule('Test', 'own', ([own], scene) => scene.whole === 'match' && ownTest(scene, own)),
  rule(
    'Test',
    'numberWord|attribute? and numberWord|attribute same',
    (_, scene) => scene.whole === 'match' && ownTest(scene, true),
  ),
  rule(
    'Test',
    'numberWord|attribute? and numberWord|attribute different',
    (_, scene) => scene.whole === 'match' && ownTest(scene, false),
  ),
  rule(
    'Event',
    'things numberWord? 较大|较小|更大|更小|大|小',
    ([own, , word], scene) => {
      const [a, b] = [own, everything(scene).filter((thing) => !own.includes(thing))].map((things) =>
        measure(scene, 'value', things),
      );
      return a && b && apply(word.endsWith('大') ? '>' : '<', a, b);
    },
    0.2,
  ),
  rule('Claim', 'not? wins', ([denial, result], scene) => (player) => {
    const event =
      everything(scene).length > 2 && result === '>'
        ? sharesWin(scene, player)
        : outcomeOf(scene, player, result);
    return event && negateIf(denial, event);
  }),
  rule(
    'Event',
    'have|none 人 wins',
    ([present, , result], scene) => result === '>' && outcomeOf(scene, [0], present ? '!=' : '='),
  ),
  // One of several rounds.
  rule(
    'Claim',
    'things? not? wins',
    ([player, denial, result], scene) =>
      !!compoundRounds(scene, everything(scene)) &&
      (!!player || result.includes('=')) &&
      ((round) => {
        const own = round.filter((thing) => (player ?? [round[0]]).includes(thing));
        const event = round.length === 2 ? outcomeOf(scene, own, result, round) : undefined;
        return event && negateIf(denial, event);
      }),
  ),
  rule(
    'Event',
    'Things? wins',
    ([things, result], scene) =>
      things?.length !== 1 && (result === '=' || scene.stocks.length === 1) && outcomeOf(scene, [0], result),
  ),
  rule(
    'Event',
    'Quantity wins',
    ([{ op, count, unit }, result], scene) => {
      const winners = Object.entries(BEATS).map(([strong, weak]) => {
        const [shown, beaten] = [strong, weak].map((hand) =>
          aggregate(scene, 'count', testOfValues(scene, '手势', [hand]).holds, everything(scene)),
        );
        const decided = and(
          apply('>', beaten, 0),
          apply('=', apply('+', shown, beaten), everything(scene).length),
        );
        return apply('if', decided, shown, 0);
      });
      return (
        result === '>' &&
        everything(scene).length > 2 &&
        /[人名位]/.test(unit) &&
        isHandGame(scene) &&
        scene.rounds.length === everything(scene).length &&
        apply(op, apply('+', ...winners), count)
      );
    },
    0.3,
  ),
  rule('Event', 'attribute? not? all? matched', ([, denial, , right], scene) => {
    const things = everything(scene);
    const event =
      scene.whole === 'match'
        ? !denial && every(scene, ownTest(scene, true), things)
        : things.length === 2 && scene.stocks.length === 2 && variety(scene, things, { op: '=', count: 1 });
    return event && negateIf(!denial !== right, event);
  }),
];
