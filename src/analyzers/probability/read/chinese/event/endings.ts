import { isAggregate, nodesOf } from '../../../count/expressions.ts';
import type { Expression } from '../../../types.ts';
import { and, apply, isOneOf, isSame, not, or } from '../../build.ts';
import { everything, some } from '../../scene/events.ts';
import { type EventContext, rule } from './symbols.ts';

/** How many things have been drawn. */
const TURNS: Expression = { op: 'count', each: 1 };

/**
 * An event as it stands in a drawing that stops: the places that it speaks of must be reached.
 * Where the drawing has no bound, only the turn at which it stops can be asked about.
 */
export function untilStopped({ ending }: EventContext, event: Expression): Expression | false {
  const aggregates = nodesOf(event).filter(isAggregate);
  if (!ending) return event;
  const reach = Math.max(0, ...aggregates.flatMap(({ places = [] }) => places));
  if (aggregates.some(({ op, places }) => op === 'all' && !places)) return false;
  if (reach > 0)
    return (
      !nodesOf(event).some((node) => typeof node === 'object' && ['not', 'or'].includes(node.op)) &&
      and(apply('>=', TURNS, reach), event)
    );
  return (ending.bounded || aggregates.some((node) => isSame(node, TURNS))) && event;
}

/** When a drawing that goes on until something happens comes to its end. */
export const ENDING_RULES = [
  rule('Term', 'howMany', (_, { ending }) => !!ending && TURNS, 0.2),
  rule(
    'Turns',
    'Quantity',
    ([{ op, count, unit }], { ending }) => !!ending && /[次把]/.test(unit) && apply(op, TURNS, count),
  ),
  rule(
    'Turns',
    'amount|whole 内|以内|之内',
    ([{ count }], { ending }) => !!ending && apply('<=', TURNS, count),
    -0.1,
  ),
  rule(
    'Turns',
    'Things',
    ([turns], scene) =>
      !!scene.ending &&
      turns.length < everything(scene).length &&
      (scene.ending.bounded ||
        (turns.at(-1) !== everything(scene).at(-1) && turns.every((turn, at) => turn === turns[0] + at))) &&
      isOneOf(
        TURNS,
        turns.map((turn) => turn + 1),
      ),
    0.05,
  ),
  rule('Turns', 'Turns or Turns', ([a, , b]) => or(a, b)),
  rule('Ending', 'before? ends', ([before], { ending }) => !!ending && !before && 1),
  rule(
    'Ending',
    'Test',
    ([test], scene) =>
      isSame(some(scene, test, everything(scene)), scene.ending?.until) && scene.ending?.until,
  ),
  rule('Ending', 'Event', ([event], { ending }) => isSame(event, ending?.until) && event, 0.1),
  rule('Ending', 'Ending ends', ([ending]) => ending),
  rule(
    'Event',
    'Turns firstly? Ending',
    ([turns, , ending]) => (ending === 1 ? turns : and(turns, ending)),
    -0.5,
  ),
  rule(
    'Event',
    'Test 被 Turns',
    ([test, , turns], scene) => {
      const found = some(scene, test, everything(scene));
      return isSame(found, scene.ending?.until) && and(turns, found);
    },
    -0.5,
  ),
  rule(
    'Event',
    'howMany? Quantity',
    ([, { op, count, unit }], { ending }) => !!ending && unit === '次' && apply(op, TURNS, count),
    0.2,
  ),
  rule('Event', 'ends Event', ([, event], { ending }) => !!ending && event),
  rule(
    'Event',
    'Turns wins',
    ([turns, result], { ending }) =>
      !!ending?.bounded && /[<>]/.test(result) && and(result === '>' ? turns : not(turns), ending.until),
    -0.5,
  ),
];
