import type { Expression } from '../../../types.ts';
import { and, apply, negateIf, not } from '../../build.ts';
import {
  aggregate,
  every,
  everything,
  isUsedUp,
  some,
  stockTotal,
  type Test,
  thingsByDraw,
} from '../../scene/events.ts';
import type { Experiment } from '../../scene/experiment.ts';
import { neighboursDiffer } from '../../scene/rows.ts';
import { run } from '../../scene/seats.ts';
import { inOrder } from './quantifiers.ts';
import { rule } from './symbols.ts';

/** The thing at some place is the nth of its draw to pass the test. */
function isNth(scene: Experiment, [thing, ...others]: number[], nth: number, test: Test): Expression | false {
  const own = thingsByDraw(scene).find((draw) => draw.includes(thing)) ?? [];
  if (others.length > 0 || own.length < 2) return false;
  const place = own.indexOf(thing) + 1;
  return nth === 1
    ? apply('=', aggregate(scene, 'first', test.holds, own), place)
    : and(
        every(scene, test, [thing]),
        apply('=', aggregate(scene, 'count', test.holds, own.slice(0, place)), nth),
      );
}

/** The thing at some place is the last of its kind that there is. */
function isLast(scene: Experiment, things: number[], test: Test): Expression | false {
  const total = isUsedUp(scene) ? stockTotal(scene, test.holds) : undefined;
  return !!total && isNth(scene, things, total, test);
}

/** Things that come one after another: their runs, and when something first happens. */
export const SEQUENCE_RULES = [
  rule(
    'Event',
    'none|not? compare? have? 连续 amount all? Test',
    ([denial, op = '>=', , , { count }, , test], scene) => {
      const longest = !scene.whole && op !== '=' && run(scene, 'streak', test);
      return longest && negateIf(denial !== undefined, apply(op, longest, count));
    },
  ),
  rule(
    'Event',
    'Quantity 连续 Test',
    ([{ op, count }, , test], scene) => {
      const longest = !scene.whole && op === '>=' && run(scene, 'streak', test);
      return longest && apply(op, longest, count);
    },
    -0.1,
  ),
  rule(
    'Event',
    'firstly|第一次 Test is Things',
    ([, test, , things], scene) => isNth(scene, things, 1, test),
    0.1,
  ),
  rule('Event', '连续 Quantity all? Test', ([, { op, count }, , test], scene) => {
    const longest = !scene.whole && op === '>=' && run(scene, 'streak', test);
    return longest && apply(op, longest, count);
  }),
  rule(
    'Event',
    'none 连续|adjacent amount Alike',
    ([, , { count }, { named }], scene) => count === 2 && neighboursDiffer(scene, named),
    -0.1,
  ),
  rule(
    'Event',
    'ordinal place Test',
    ([{ place }, end, test], scene) => end === 'last' && isLast(scene, [place - 1], test),
    -0.3,
  ),
  rule(
    'Event',
    'place Test ordinal',
    ([end, test, { place }], scene) => end === 'last' && isLast(scene, [place - 1], test),
    -0.3,
  ),
  rule(
    'Event',
    'Kind|value ordinal all got',
    ([test, { place }], scene) => isLast(scene, [place - 1], test),
    -0.3,
  ),
  rule('Event', 'Test not 连续', ([test], scene) => !scene.whole && run(scene, 'apart', test)),
  rule(
    'Event',
    'Quantity Test also amount? 连续|adjacent',
    ([{ op, count }, test], scene) => {
      const together = !scene.whole && op === '=' && run(scene, 'together', test);
      return (
        together && and(apply('=', aggregate(scene, 'count', test.holds, everything(scene)), count), together)
      );
    },
    -0.1,
  ),
  rule(
    'Event',
    '直到? Things firstly Test',
    ([, things, , test], scene) => isNth(scene, things, 1, test),
    -0.1,
  ),
  rule(
    'Event',
    '直到? Things ordinal Test',
    ([, things, { place }, test], scene) => isNth(scene, things, place, test),
    0.1,
  ),
  rule(
    'Event',
    'ordinal Test Things',
    ([{ place, unit }, test, things], scene) =>
      unit !== '次' && !scene.whole && isNth(scene, things, place, test),
    0.3,
  ),
  rule('Event', 'whole? 只|仅 have? Things Test', ([, , , things, test], scene) => {
    const others = everything(scene).filter((thing) => !things.includes(thing));
    return others.length > 0 && and(every(scene, test, things), not(some(scene, test, others)));
  }),
  rule(
    'Event',
    '“ Spelling ”',
    ([, tests], scene) =>
      scene.rounds.length > 2 && !!scene.stocks[0].pool.assumed && inOrder(scene, tests, everything(scene)),
  ),
];
