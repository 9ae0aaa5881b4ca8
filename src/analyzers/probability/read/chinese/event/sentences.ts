import { isOperation, nodesOf } from '../../../count/expressions.ts';
import type { Expression } from '../../../types.ts';
import { and, apply, isSame, negateIf, not, or, unknownsOf } from '../../build.ts';
import {
  aggregate,
  allOf,
  anyOf,
  canPass,
  every,
  everything,
  measure,
  negate,
  type Test,
} from '../../scene/events.ts';
import type { Experiment, Selection } from '../../scene/experiment.ts';
import { stepsOf } from '../../scene/numbers.ts';
import { untilStopped } from './endings.ts';
import { compoundRounds, containing, inOrder, isConstant, OTHERS, overlapOf, THIRD } from './quantifiers.ts';
import { rule } from './symbols.ts';

/** A comparison of something with itself shows that the words which told the two apart were passed over. */
function isIdle(node: Expression): boolean {
  return (
    isOperation(node) &&
    ['=', '!=', '<', '>', '<=', '>='].includes(node.op) &&
    typeof node.args[0] === 'object' &&
    isSame(node.args[0], node.args[1])
  );
}

function isFilledIn(phrase: Expression): boolean {
  return !unknownsOf(phrase).some((name) => [OTHERS, THIRD].includes(name));
}

/** Some things pass one test, and all the others another. */
function inAndOut(scene: Experiment, things: Selection, own: Test, rest: Test): Expression | false {
  const others = everything(scene).filter((thing) => !things.includes(thing));
  return others.length > 0 && and(every(scene, own, things), every(scene, rest, others));
}

/** Whole events: things with what is said of them, joined by and and or. */
export const SENTENCE_RULES = [
  rule('Event', 'Claim', ([claim], scene) => claim(everything(scene))),
  rule('Event', 'Things ,? Claim', ([things, , claim]) => claim(things)),
  rule(
    'Event',
    'Things all Claim',
    ([things, , claim], scene) => allOf(compoundRounds(scene, things)?.map(claim) ?? [undefined]),
    0.2,
  ),
  rule(
    'Event',
    '前|后 amount Test',
    ([side, { count }, test], scene) =>
      count < everything(scene).length &&
      every(scene, test, side === '前' ? everything(scene).slice(0, count) : everything(scene).slice(-count)),
  ),
  rule('Event', 'Things or Things Claim', ([a, , b, claim]) => anyOf([claim(a), claim(b)])),
  // 从A口进、E口出: each name can only be of its own draw.
  rule(
    'Event',
    'Spelling',
    ([tests], scene) =>
      scene.stocks.length > 1 &&
      tests.every((test, place) =>
        everything(scene).every((thing) => canPass(scene, test, [thing]) === (thing === place)),
      ) &&
      inOrder(scene, tests, everything(scene)),
    0.3,
  ),
  rule(
    'Event',
    'value',
    ([test], scene) =>
      !!test.suffices && scene.rounds.length === 1 && containing(scene, [test])(everything(scene)),
    0.3,
  ),
  rule(
    'Event',
    'whole value',
    ([{ count }, test], scene) =>
      !!test.suffices && count === everything(scene).length && containing(scene, [test])(everything(scene)),
    0.3,
  ),
  rule('Event', 'Party 分别 Tests', ([party, , tests], scene) => inOrder(scene, tests, party.flat()), -0.1),
  rule(
    'Event',
    'things? got Test',
    ([things, , test], scene) => !test.negative && containing(scene, [test])(things ?? everything(scene)),
    0.3,
  ),
  rule(
    'Event',
    'Things? Quantity same|同时',
    ([things, { op, count, unit }], scene) => {
      const overlap = overlapOf(scene, things ?? everything(scene));
      return overlap && !/^[人名位次]$/.test(unit) && apply(op, overlap, count);
    },
    -0.5,
  ),
  rule(
    'Event',
    'Things? not? all? same',
    ([things, negated], scene) => {
      const rounds = compoundRounds(scene, things ?? everything(scene)) ?? [];
      const alike = stepsOf(rounds).map(([a, b]) => {
        const overlap = a.length === b.length ? overlapOf(scene, [...a, ...b]) : undefined;
        return overlap && apply('=', overlap, a.length);
      });
      const event = (rounds.length === 2 || (rounds.length > 2 && !negated)) && allOf(alike);
      return event && negateIf(negated, event);
    },
    -0.1,
  ),
  rule('Event', 'Test things and Test things', ([a, first, , b, second], scene) =>
    and(every(scene, a, first), every(scene, b, second)),
  ),
  rule('Event', 'Quantity Claim', ([{ op, count, unit }, claim], scene) => {
    const events = scene.whole === 'split' && unit === '组' ? scene.rounds.map(claim) : [undefined];
    return (
      allOf(events) &&
      apply(op === '=' && count === 1 ? '>=' : op, apply('+', ...(events as Expression[])), count)
    );
  }),
  rule('Event', 'Things 比 Things Count 多|少', ([a, , b, test, side], scene) =>
    apply(
      side === '多' ? '>' : '<',
      ...[a, b].map((things) => aggregate(scene, 'count', test.holds, things)),
    ),
  ),
  rule(
    'Event',
    'Things Test 比 Things 多|少',
    ([a, test, , b, side], scene) =>
      apply(
        side === '多' ? '>' : '<',
        ...[a, b].map((things) => aggregate(scene, 'count', test.holds, things)),
      ),
    0.1,
  ),
  rule(
    'Event',
    'whole got Test',
    ([{ count }, , test], scene) =>
      count === everything(scene).length && !test.negative && containing(scene, [test])(everything(scene)),
    0.3,
  ),
  rule('Event', 'Things? numberWord|numeral? not? amount|same? named Things?', ([, , denial, , event]) =>
    negateIf(denial, event),
  ),
  rule(
    'Question',
    'Event',
    ([event], scene) => isFilledIn(event) && !nodesOf(event).some(isIdle) && untilStopped(scene, event),
  ),
  rule(
    'Variable',
    'Term',
    ([term], { ending }) => !isConstant(term) && isFilledIn(term) && ending?.bounded !== false && term,
  ),
  rule('Variable', 'numberWord', (_, scene) => scene.score && measure(scene, scene.score, everything(scene))),
  rule('Event', 'Event 对立事件', ([event]) => not(event), -0.1),
  rule('Event', 'each Claim', ([, claim], scene) => claim(scene.rounds[0]), 0.1),
  rule('Event', '〔 Event 〕 not?', ([, event, , denial]) => negateIf(denial, event)),
  rule('Event', 'numeral places? numberWord? Event', ([, , , event]) => event, 0.5),
  rule('Claim', 'namedClaim', ([claim]) => claim, 0.2),
  rule('Event', 'Things Claim also 其余|其他|another all? Claim', ([things, claim, , , , rest], scene) => {
    const others = everything(scene).filter((thing) => !things.includes(thing));
    return others.length > 0 && allOf([claim(things), rest(others)]);
  }),
  rule(
    'Event',
    'Things Test also 其余|其他|another all? Test',
    ([things, own, , , , rest], scene) => inAndOut(scene, things, own, rest),
    0.1,
  ),
  rule(
    'Event',
    'Test Things also 其余|其他|another all? Test',
    ([own, things, , , , rest], scene) => inAndOut(scene, things, own, rest),
    0.1,
  ),
  rule(
    'Event',
    'Test got|入选|当选 also Placing',
    ([test, , , placing], scene) =>
      !!test.single && allOf([containing(scene, [test])(everything(scene)), placing(test)]),
  ),
  rule(
    'Event',
    'Things? have|none same',
    ([things, present], scene) => {
      const overlap = overlapOf(scene, things ?? everything(scene));
      return overlap && apply(present ? '>' : '=', overlap, 0);
    },
    -0.5,
  ),
  rule(
    'Event',
    'Things? Quantity different',
    ([things, { op, count, unit }], scene) => {
      const overlap = overlapOf(scene, things ?? everything(scene));
      const [{ length }, other] = scene.rounds;
      return (
        overlap &&
        !/^[人名位次]$/.test(unit) &&
        length === other.length &&
        apply(op, apply('-', length, overlap), count)
      );
    },
    -0.5,
  ),
  rule('Event', 'ordinals Test', ([ordinals, test], scene) => {
    const things = ordinals.map(({ place }) => place - 1);
    return (
      scene.rounds.length === everything(scene).length &&
      things.every((thing) => thing < scene.rounds.length) &&
      every(scene, test, things)
    );
  }),
  rule(
    'Event',
    'Things? got Tests',
    ([things, , tests], scene) => containing(scene, tests)(things ?? everything(scene)),
    0.2,
  ),
  // 第一次是红球,第二次也是: the test is left out the second time.
  rule(
    'Event',
    'Things Test also Things all? 也|not not?',
    ([first, test, , second, , again, denial], scene) => {
      const repeated =
        again === '也' ? !denial === !test.negative && test : !test.negative && !denial && negate(test);
      return repeated && and(every(scene, test, first), every(scene, repeated, second));
    },
    0.2,
  ),
  rule('Event', 'Event also Event', ([a, , b]) => and(a, b), 0.2),
  rule('Event', 'Event or Event', ([a, , b]) => or(a, b), 0.2),
  rule(
    'Event',
    'Things Claim Things Claim',
    ([a, first, b, second]) => !isSame(a, b) && allOf([first(a), second(b)]),
    0.3,
  ),
];
