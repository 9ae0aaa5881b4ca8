import type { Comparison, Expression } from '../../../types.ts';
import { and, apply, negateIf, or, range } from '../../build.ts';
import { everything, kindsAt, mayBeZero, measure } from '../../scene/events.ts';
import type { Experiment } from '../../scene/experiment.ts';
import { digitIn, digitOf, numbersOn, spreadOfTerms, stepsOf } from '../../scene/numbers.ts';
import { isInLine } from '../../scene/seats.ts';
import { isConstant } from './quantifiers.ts';
import { rule } from './symbols.ts';

/** How many digits the shortest and the longest of the numbers have, where one whole number is drawn. */
function lengthsOf(scene: Experiment): number[] {
  const numbers = kindsAt(scene, everything(scene)).map(({ attributes }) => attributes[scene.numberName]);
  if (everything(scene).length > 1 || !numbers.every((number) => /^\d+$/.test(String(number)))) return [];
  const lengths = new Set(numbers.map((number) => String(number).length));
  return [Math.min(...lengths), Math.max(...lengths)];
}

/** The digits of the one number drawn, from the left. A place that a short number lacks holds 0. */
function digitsOf(scene: Experiment): Expression[] | undefined {
  const [, longest = 0] = lengthsOf(scene);
  return longest > 1 ? range(1, longest).map((place) => digitOf(scene, longest - place) ?? 0) : undefined;
}

/** The same, if every number has them all; or else the digits drawn to make a number. */
function fullDigitsOf(scene: Experiment): Expression[] | undefined {
  const [shortest, longest] = lengthsOf(scene);
  if (scene.numeral) return numbersOn(scene, everything(scene));
  return shortest === longest ? digitsOf(scene) : undefined;
}

function containsDigit(scene: Experiment, digit: Expression): Expression | undefined {
  const digits = digit === 0 ? fullDigitsOf(scene) : digitsOf(scene);
  return typeof digit === 'number' && digit < 10 && digits && !scene.numeral
    ? or(...digits.map((own) => apply('=', own, digit)))
    : undefined;
}

function stepping(digits: Expression[], way: Comparison): Expression {
  return and(...stepsOf(digits).map(([a, b]) => apply(way, b, a)));
}

/** Numbers of several digits: one that is drawn, or one that the things drawn spell. */
export const DIGIT_RULES = [
  rule('Term', 'numeral', ([length], scene) => {
    const things = everything(scene);
    if (things.length === 1) return measure(scene, 'value', things);
    const zero = mayBeZero(scene, things.slice(0, 1));
    // A leading 0, or handfuls that have yet to be put in order, are the set-up's business.
    const handfuls = scene.draws.length > 1 && things.length > scene.draws.length;
    const ready = !!scene.numeral || !(zero || handfuls);
    return ready && things.length === length && measure(scene, 'digits', things);
  }),
  rule('Term', 'numberWord', (_, scene) => !!scene.numeral && measure(scene, 'digits', everything(scene))),
  rule('Term', 'numeral? digit numberWord?', ([, power], scene) => digitOf(scene, power)),
  rule(
    'Term',
    'Term digit numberWord?',
    ([term, power]) => power === 0 && !isConstant(term) && apply('mod', term, 10),
    0.1,
  ),

  rule('Digits', 'numeral? numberWord? places numberWord?', (_, scene) => fullDigitsOf(scene)),
  rule('Digits', 'numeral? numberWord? amount places? numberWord?', ([, , { count }], scene) => {
    const digits = scene.numeral ? undefined : fullDigitsOf(scene);
    return digits?.length === count && digits;
  }),
  rule('Digits', 'numeral? 数字', (_, scene) => !scene.numeral && fullDigitsOf(scene), 0.5),
  rule(
    'Term',
    'Digits aggregate',
    ([digits, op]) => (op === 'sum' || op === 'product') && apply(op === 'sum' ? '+' : '*', ...digits),
    0.1,
  ),
  rule('Term', 'numeral? numberWord? places? 数字 aggregate', ([, , , , op], scene) => {
    const digits = op === 'sum' ? digitsOf(scene) : undefined;
    return digits && apply('+', ...digits);
  }),
  rule(
    'Event',
    'numeral Event also Check',
    ([, event, , check], scene) => {
      const number = scene.numeral ? measure(scene, 'digits', everything(scene)) : undefined;
      return number && and(event, check(number));
    },
    -0.3,
  ),
  rule(
    'Event',
    '排|组成|拼成 number',
    ([, number], scene) => {
      const spelled =
        String(number).length === everything(scene).length &&
        isInLine(scene) &&
        measure(scene, 'digits', everything(scene));
      return spelled && apply('=', spelled, number);
    },
    0.1,
  ),
  rule(
    'Event',
    'numeral? fixedDigit numberWord? Check',
    ([, digit, , check]) => !isConstant(check(digit)) && check(digit),
  ),
  rule('Event', 'Digits all? same', ([digits]) => apply('=', spreadOfTerms(digits).distinct, 1)),
  rule('Event', 'Digits all? different', ([digits]) =>
    apply('=', spreadOfTerms(digits).distinct, digits.length),
  ),
  rule('Event', 'Quantity places? numberWord? same', ([{ op, count }], scene) => {
    const digits = fullDigitsOf(scene);
    const fewer = op === '=' ? '=' : '<=';
    return (
      count === 2 && op !== '<=' && digits && apply(fewer, spreadOfTerms(digits).distinct, digits.length - 1)
    );
  }),
  rule(
    'Event',
    'Quantity places? numberWord Check',
    ([{ op, count, unit }, places, , check], scene) => {
      const digits = !scene.numeral && (unit === '位' || !!places) && fullDigitsOf(scene);
      return digits && count <= digits.length && apply(op, apply('+', ...digits.map(check)), count);
    },
    -0.1,
  ),
  rule('Event', 'Digits all Check', ([digits, , check]) => and(...digits.map(check))),
  rule('Event', 'Digits 从左到右? trend|steps', ([digits, , way]) => stepping(digits, way)),
  rule('Event', 'numeral? steps', ([, way], scene) => {
    const digits = fullDigitsOf(scene);
    return digits && stepping(digits, way);
  }),
  rule(
    'Claim',
    'numberWord? places? numberWord? have|none numberWord? number',
    ([, , , present, , digit], scene) => {
      const event = containsDigit(scene, digit);
      return !!event && (() => negateIf(!present, event));
    },
    -0.5,
  ),
  rule('Check', '回文数|对称数', (_, scene) => {
    const length = fullDigitsOf(scene)?.length ?? 0;
    return (
      length > 1 &&
      ((value) =>
        and(
          ...range(1, length / 2).map((place) =>
            apply('=', digitIn(value, place - 1), digitIn(value, length - place)),
          ),
        ))
    );
  }),
];
