import { NUMBER_PROPERTIES, PAIR_RELATIONS } from '../../../commonsense/mathematics.ts';
import { isAggregate, nodesOf } from '../../../count/expressions.ts';
import type { Aggregator, Expression } from '../../../types.ts';
import { and, apply, attribute, isOneOf, isSame, not, or } from '../../build.ts';
import {
  aggregate,
  allOf,
  bindLetters,
  everything,
  hasNumbers,
  kindsAt,
  measure,
} from '../../scene/events.ts';
import { digitOf, pairOf, spreadOf } from '../../scene/numbers.ts';
import { type EventSymbols, rule } from './symbols.ts';

const OF_TERMS: Partial<Record<Aggregator, '+' | '*' | 'least' | 'greatest'>> = {
  sum: '+',
  product: '*',
  min: 'least',
  max: 'greatest',
};

function isConstant(term: Expression): boolean {
  return !nodesOf(term).some(isAggregate);
}

function difference(pair: Expression[] | undefined): Expression | undefined {
  return pair && apply('abs', apply('-', ...pair));
}

const TERMS = [
  rule('Term', 'number', ([number]) => number),
  rule('Term', 'formula', ([formula], scene) => bindLetters(scene, formula)),
  rule('Term', 'Things numberWord?', ([things], scene) => measure(scene, 'value', things)),
  rule('Term', 'numberWord', (_, scene) => measure(scene, 'value', everything(scene))),
  rule('Term', 'Things? numberWord? aggregate numberWord?', ([things, , op], scene) =>
    measure(scene, op, things ?? everything(scene)),
  ),
  rule('Term', 'Term and Term aggregate', ([a, , b, op]) => OF_TERMS[op] && apply(OF_TERMS[op], a, b), 0.1),
  rule('Term', 'Term and Term 差|之差', ([a, , b]) => !isSame(a, b) && apply('-', a, b)),
  rule('Term', 'Term and Term 商|之商', ([a, , b]) => apply('/', a, b)),
  rule('Term', 'Things? numberWord? 差|之差|相差', ([things], scene) =>
    difference(pairOf(scene, things ?? everything(scene))),
  ),
  rule('Term', 'Things? numberWord? 平均数|平均值', ([things], scene) => {
    const total = measure(scene, 'sum', things ?? everything(scene));
    return total && apply('/', total, (things ?? everything(scene)).length);
  }),
  rule('Term', 'Term 绝对值', ([term]) =>
    typeof term === 'object' && term.op === 'abs' ? term : apply('abs', term),
  ),
  rule(
    'Term',
    '绝对值|平方',
    ([word], scene) => {
      const number = measure(scene, 'value', everything(scene));
      return number && (word === '平方' ? apply('^', number, 2) : apply('abs', number));
    },
    0.1,
  ),
  rule('Term', 'Term 相反数', ([term]) => apply('-', 0, term)),
  rule(
    'Term',
    'Things? numberWord? 平方和|平方之和',
    ([things], scene) => spreadOf(scene, things ?? everything(scene))?.sumOfSquares,
  ),
  rule('Term', 'Term 平方', ([term]) => apply('^', term, 2)),
  rule('Term', 'Term 的 number 倍', ([term, , factor]) => apply('*', factor, term)),
  rule('Term', 'Term 除以 number 余|余数', ([term, , divisor]) => apply('mod', term, divisor)),
  rule('Term', '两位数|二位数|三位数', ([word], scene) => {
    const things = everything(scene);
    if (things.length === 1) return measure(scene, 'value', things);
    const zero = kindsAt(scene, things).some(({ attributes }) => attributes[scene.numberName] === 0);
    return (
      (!zero || !!scene.numeral) &&
      things.length === (word === '三位数' ? 3 : 2) &&
      measure(scene, 'digits', things)
    );
  }),
  rule('Term', 'numberWord', (_, scene) => !!scene.numeral && measure(scene, 'digits', everything(scene))),
  rule('Term', '两位数|三位数? digit numberWord?', ([, power], scene) => digitOf(scene, power)),
  rule('Term', 'Things? Test 个数|次数|人数|枚数|张数', ([things, test], scene) =>
    aggregate(scene, 'count', test.holds, things ?? everything(scene)),
  ),

  rule('Numbers', 'number and|or number', ([a, , b]) => [a, b]),
  rule('Numbers', 'Numbers and|or number', ([numbers, , number]) => [...numbers, number]),
];

const CHECKS = [
  rule('Check', 'property numberWord?', ([check]) => check),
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
    'number 以上|以下',
    ([bound, side]) =>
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
  rule('Check', '比 Term 大|小|多|少 number|amount', ([, term, side, by]) => {
    const gap = typeof by === 'object' && 'unit' in by ? by.count : by;
    return (value) =>
      apply('=', '大多'.includes(side) ? apply('-', value, term) : apply('-', term, value), gap);
  }),
  rule(
    'Check',
    '比 Term compare 大|小|多|少 number',
    ([, term, op, side, gap]) =>
      (value) =>
        apply(op, '大多'.includes(side) ? apply('-', value, term) : apply('-', term, value), gap),
  ),
  rule(
    'Term',
    'Term digit numberWord?',
    ([term, power]) => power === 0 && !isConstant(term) && apply('mod', term, 10),
    0.1,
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
  rule('Check', 'not Check', ([, check]) => !isConjunction(check) && ((value) => not(check(value)))),
  rule(
    'Check',
    'Check or Check',
    ([a, , b]) =>
      (value) =>
        or(a(value), b(value)),
    0.02,
  ),
  rule(
    'Check',
    'Numbers or number',
    ([numbers, , last]) =>
      (value) =>
        isOneOf(value, [...numbers, last]),
  ),
  rule(
    'Check',
    '既? Check also Check',
    ([, a, , b]) => !exclusive(a, b) && ((value) => and(a(value), b(value))),
    0.02,
  ),
  rule(
    'Check',
    'Check 的 property',
    ([a, , b]) =>
      (value) =>
        and(a(value), b(value)),
    0.02,
  ),
];

/** 不是4的倍数且大于2 denies only the first. */
function isConjunction(check: EventSymbols['Check']): boolean {
  const test = check(0);
  return typeof test === 'object' && test.op === 'and' && !Object.values(NUMBER_PROPERTIES).includes(check);
}

/** 1、2 lists two numbers; it does not say that one number is both. */
function exclusive(...checks: EventSymbols['Check'][]): boolean {
  return checks.map((check) => check(0)).every((test) => typeof test === 'object' && test.op === '=');
}

/** Numbers drawn, what is worked out from them, and what is said of the result. */
export const NUMBER_RULES = [
  ...TERMS,
  ...CHECKS,
  rule('Test', 'numberWord? Check numberWord?', ([, check], scene) => {
    const kinds = scene.stocks.flatMap(({ pool }) => pool.kinds);
    const holds = check(attribute(scene.numberName));
    const equal = typeof holds === 'object' && holds.op === '=' ? holds.args[1] : undefined;
    const matching = kinds.filter(({ attributes }) => attributes[scene.numberName] === equal);
    const numbered =
      hasNumbers(scene) ||
      (equal !== undefined && kinds.some(({ attributes }) => scene.numberName in attributes));
    const negative = typeof holds === 'object' && holds.op === 'not';
    return (
      numbered &&
      isConstant(holds) && {
        holds,
        negative,
        single:
          matching.length === 1 &&
          matching[0].count === 1 &&
          scene.draws.every(
            ({ replace, count }) => replace !== 'each' || (count === 1 && scene.draws.length === 1),
          ),
      }
    );
  }),
  rule('Event', 'Term Check', ([term, check]) => {
    const event = check(term);
    return (
      !isConstant(term) &&
      !(typeof event === 'object' && 'args' in event && isSame(event.args[0], event.args[1])) &&
      event
    );
  }),
  rule('Event', 'Term Numbers', ([term, numbers]) => !isConstant(term) && isOneOf(term, numbers), 0.2),
  rule(
    'Event',
    'Check',
    ([check], scene) =>
      !!scene.numeral &&
      allOf([measure(scene, 'digits', everything(scene))].map((term) => term && check(term))),
    -0.05,
  ),
  rule(
    'Event',
    'Things? Check',
    ([things, check], scene) => {
      const score =
        scene.score && (things?.length ?? 2) > 1 ? measure(scene, scene.score, everything(scene)) : undefined;
      return score && check(score);
    },
    1,
  ),
  rule(
    'Event',
    'Term and Term same',
    ([a, , b]) => !isConstant(a) && !isConstant(b) && apply('=', a, b),
    0.1,
  ),
  rule('Event', 'Things? Test 个数|次数|人数 same', ([, test], scene) => {
    const [a, b, ...others] = scene.rounds.map((round) => aggregate(scene, 'count', test.holds, round));
    return b !== undefined && others.length === 0 && apply('=', a, b);
  }),
  rule(
    'Event',
    'Term and Term different',
    ([a, , b]) => !isConstant(a) && !isConstant(b) && apply('!=', a, b),
    0.1,
  ),
  rule('Event', 'Term and Term relation', ([a, , b, name]) => PAIR_RELATIONS[name](a, b)),
  rule('Event', 'statement', ([formula], scene) => bindLetters(scene, formula)),
];
