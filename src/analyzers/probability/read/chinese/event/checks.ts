import type { Comparison, Expression } from '../../../types.ts';
import { and, apply, isOneOf, not, or } from '../../build.ts';
import { everything } from '../../scene/events.ts';
import { dataOf } from '../../scene/numbers.ts';
import { both, eitherOf, negation } from './connectives.ts';
import { isConstant, numberIn } from './quantifiers.ts';
import { type EventSymbols, rule } from './symbols.ts';

/** A number is greater, or less, than another by a margin. */
function exceeding(
  other: Expression,
  side: string,
  op: Comparison,
  margin: Expression,
): EventSymbols['Check'] {
  return (value) =>
    apply(op, '大多'.includes(side) ? apply('-', value, other) : apply('-', other, value), margin);
}

/** 1、2 lists two numbers; it does not say that one number is both. */
function exclusive(...checks: EventSymbols['Check'][]): boolean {
  return checks
    .map((check) => check(0))
    .some((test) => typeof test === 'object' && test.op === '=' && test.args[0] === 0 && isConstant(test));
}

/** What can be said of one number. */
export const CHECK_RULES = [
  rule('Check', 'property numberWord?', ([check]) => check),
  rule('Check', 'is 一个 property', ([, , check]) => check, 0.1),
  rule(
    'Check',
    '比 number 大|小 比 number 大|小',
    ([, a, first, , b, second]) =>
      (value) =>
        and(apply(first === '大' ? '>' : '<', value, a), apply(second === '大' ? '>' : '<', value, b)),
  ),
  rule(
    'Check',
    'number',
    ([number]) =>
      (value) =>
        apply('=', value, number),
  ),
  rule('Check', 'is Term', ([, term]) => !isConstant(term) && ((value) => apply('=', value, term)), 0.1),
  rule(
    'Check',
    'compare Term',
    ([op, term]) =>
      (value) =>
        apply(op, value, term),
  ),
  rule(
    'Check',
    'number 及|或? 以上|以下',
    ([bound, , side]) =>
      (value) =>
        apply(side === '以上' ? '>=' : '<=', value, bound),
  ),
  rule(
    'Check',
    '比 Term 大|小|多|少',
    ([, term, side]) =>
      (value) =>
        apply('大多'.includes(side) ? '>' : '<', value, term),
  ),
  rule('Check', '比 Term compare? 大|小|多|少 number|amount', ([, term, op = '=', side, by]) =>
    exceeding(term, side, op, numberIn(by)),
  ),
  rule(
    'Check',
    'Term 倍数',
    ([divisor]) =>
      (value) =>
        apply('multiple', value, divisor),
  ),
  rule(
    'Check',
    'Term 的 整数 倍',
    ([divisor]) =>
      (value) =>
        apply('multiple', value, divisor),
  ),
  rule(
    'Check',
    'number or number 倍数',
    ([a, , b]) =>
      (value) =>
        or(apply('multiple', value, a), apply('multiple', value, b)),
    -0.1,
  ),
  rule(
    'Check',
    '被 Term 整除',
    ([, divisor]) =>
      (value) =>
        apply('multiple', value, divisor),
  ),
  rule(
    'Check',
    '被 number or number 整除',
    ([, a, , b]) =>
      (value) =>
        or(apply('multiple', value, a), apply('multiple', value, b)),
  ),
  rule(
    'Check',
    '整除 Term',
    ([, multiple]) =>
      (value) =>
        apply('multiple', multiple, value),
  ),
  rule(
    'Check',
    'Term 因数|约数',
    ([multiple]) =>
      (value) =>
        apply('multiple', multiple, value),
  ),
  rule(
    'Check',
    '被? number 和|与 number 整除|公倍数',
    ([passive, a, , b, word]) =>
      (word === '整除') === !!passive &&
      ((value) => and(apply('multiple', value, a), apply('multiple', value, b))),
  ),
  rule(
    'Check',
    '被 number 除 余|余数 number',
    ([, divisor, , , rest]) =>
      (value) =>
        apply('=', apply('mod', value, divisor), rest),
  ),
  rule(
    'Check',
    '除以 number 余|余数 number',
    ([, divisor, , rest]) =>
      (value) =>
        apply('=', apply('mod', value, divisor), rest),
    0.1,
  ),
  rule(
    'Check',
    '比 Terms all 大|小',
    ([, terms, , side]) =>
      (value) =>
        and(...terms.map((term) => apply(side === '大' ? '>' : '<', value, term))),
  ),
  rule(
    'Check',
    'number|amount 到|至|~|and number|amount 之间|范围? bounds',
    ([low, , high, , [above, below]]) =>
      (value) =>
        and(apply(above, value, numberIn(low)), apply(below, value, numberIn(high))),
  ),
  rule(
    'Check',
    '同时 number and number 倍数',
    ([, a, , b]) =>
      (value) =>
        and(apply('multiple', value, a), apply('multiple', value, b)),
  ),
  rule(
    'Check',
    'Numbers 之一|amount',
    ([numbers, one]) => (typeof one === 'string' || one.count === 1) && ((value) => isOneOf(value, numbers)),
  ),
  rule(
    'Check',
    'property property',
    ([a, b]) =>
      (value) =>
        and(a(value), b(value)),
  ),
  rule('Check', 'compare 比 Term 大|小|多|少 number', ([op, , term, side, gap]) =>
    exceeding(term, side, op, gap),
  ),
  // Whether the ends count is left unsaid where they are round numbers that hardly come up.
  rule(
    'Check',
    'number 到|至|~ number 之间',
    ([low, , high]) =>
      [low, high].every((end) => Number(end) % 10 === 0 || Number(end) % 1 > 0) &&
      ((value) => and(apply('>=', value, low), apply('<=', value, high))),
    0.1,
  ),
  rule(
    'Check',
    'number and number 公因数|公约数',
    ([a, , b]) =>
      (value) =>
        apply('multiple', apply('gcd', a, b), value),
  ),
  // 不低于150次: too many to be a count of the things drawn.
  rule(
    'Check',
    'compare amount',
    ([op, { count }], scene) => count > 2 * everything(scene).length && ((value) => apply(op, value, count)),
    0.3,
  ),
  ...(
    [
      ['same', '='],
      ['different', '!='],
    ] as const
  ).map(([word, op]) =>
    rule(
      'Check',
      `and Term ${word}`,
      ([, other]) => !isConstant(other) && ((value) => apply(op, value, other)),
      0.1,
    ),
  ),
  rule('Check', '仍? amount|whole numberWord? 之一', ([, { count }], scene) => {
    const data = dataOf(scene);
    return data?.length === count && !scene.whole && ((value) => isOneOf(value, data));
  }),
  rule(
    'Check',
    'compare number compare number',
    ([a, low, b, high]) => a[0] !== b[0] && ((value) => and(apply(a, value, low), apply(b, value, high))),
  ),
  rule(
    'Check',
    'not Numbers',
    ([, numbers]) =>
      (value) =>
        not(isOneOf(value, numbers)),
    0.1,
  ),
  rule('Check', 'range', ([check]) => check),
  rule('Check', 'not Check', ([, said]) => negation(said)),
  rule('Check', 'Check or Check', ([a, , b]) => eitherOf(a, b), 0.02),
  rule(
    'Check',
    'Numbers or number',
    ([numbers, , last]) =>
      (value) =>
        isOneOf(value, [...numbers, last]),
  ),
  rule('Check', '既? Check also Check', ([, a, , b]) => !exclusive(a, b) && both(a, b), 0.02),
  rule(
    'Check',
    'Check 的 property',
    ([a, , b]) =>
      (value) =>
        and(a(value), b(value)),
    0.02,
  ),
];
