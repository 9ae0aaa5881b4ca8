import { isAggregate, isOperation } from '../../../count/expressions.ts';
import type { Aggregator, Comparison, Expression, Operator } from '../../../types.ts';
import { apply, attribute, isOneOf, isSame, substitute, unknownsOf } from '../../build.ts';
import {
  aggregate,
  allOf,
  bindLetters,
  everything,
  hasNumbers,
  isUsedUp,
  measure,
  stockTotal,
} from '../../scene/events.ts';
import type { Selection } from '../../scene/experiment.ts';
import { numbersOn } from '../../scene/numbers.ts';
import { isInLine } from '../../scene/seats.ts';
import { isPersonName } from '../nouns.ts';
import { isConstant } from './quantifiers.ts';
import { absolute } from './statistics.ts';
import { type EventSymbols, rule } from './symbols.ts';

const OF_TERMS: Partial<Record<Aggregator, '+' | '*' | 'least' | 'greatest'>> = {
  sum: '+',
  product: '*',
  min: 'least',
  max: 'greatest',
};

const ARITHMETIC: Record<string, Operator> = { 加: '+', 减: '-', 乘: '*', 除: '/' };

function compared(
  figure: EventSymbols['Figure'],
  op: Comparison,
  ...sides: Selection[]
): Expression | undefined {
  const [a, b] = sides.map(figure);
  return a && b && apply(op, a, b);
}

const TERMS = [
  rule('Term', 'number', ([number]) => number),
  rule('Term', 'formula', ([formula], scene) => bindLetters(scene, formula)),
  rule('Term', 'Things numberWord?', ([things], scene) => measure(scene, 'value', things)),
  rule('Term', 'numberWord', (_, scene) => measure(scene, 'value', everything(scene))),
  rule('Term', 'Things? Figure', ([things, figure], scene) => figure(things ?? everything(scene))),
  rule('Term', 'Term and Term aggregate', ([a, , b, op]) => OF_TERMS[op] && apply(OF_TERMS[op], a, b), 0.1),
  rule('Term', 'Term and Term 差|之差', ([a, , b]) => !isSame(a, b) && apply('-', a, b)),
  rule('Term', 'Term and Term 商|之商|之比|比值', ([a, , b]) => apply('/', a, b)),
  rule('Term', '剩下|剩余|余下|其余|留|留下|unchosen amount? numberWord? aggregate', ([, , , op], scene) => {
    const total =
      op === 'sum' && isUsedUp(scene) && !scene.hidden && stockTotal(scene, attribute(scene.numberName));
    const drawn = measure(scene, everything(scene).length > 1 ? 'sum' : 'value', everything(scene));
    return typeof total === 'number' && drawn && apply('-', total, drawn);
  }),
  rule(
    'Term',
    'Term 减|减去|加|加上|乘以|除以 Term',
    ([a, word, b]) => apply(ARITHMETIC[word[0]], a, b),
    0.1,
  ),
  rule('Term', 'Term 减|减去 Term ,? 差', ([a, , b]) => apply('-', a, b)),
  rule('Term', 'Term 除以 Term ,? 商', ([a, , b]) => apply('/', a, b)),
  rule(
    'Term',
    '大|小 numberWord',
    ([size], scene) => measure(scene, size === '大' ? 'max' : 'min', everything(scene)),
    0.3,
  ),
  rule('Term', '它', (_, scene) => measure(scene, 'value', everything(scene)), 0.3),
  rule(
    'Term',
    'Things? numberWord? namedTerm',
    ([things, , term], scene) => (things ?? everything(scene)).length === everything(scene).length && term,
    -0.1,
  ),
  rule('Term', 'Term and Term 相差', ([a, , b]) => !isSame(a, b) && apply('abs', apply('-', a, b))),
  rule('Term', 'Term? 算术平方根|立方', ([own, word], scene) => {
    const term = own ?? measure(scene, 'value', everything(scene));
    return term && (word === '立方' ? apply('^', term, 3) : apply('sqrt', term));
  }),
  rule(
    'Term',
    'Term 的 number',
    ([term, , share]) =>
      !isConstant(term) && isOperation(share) && share.op === '/' && apply('*', share, term),
    0.1,
  ),
  rule('Term', 'Term 倒数', ([term]) => apply('/', 1, term)),
  rule('Term', 'Term 被 number 除 余|余数', ([term, , divisor]) => apply('mod', term, divisor)),
  rule('Term', 'Term 绝对值', ([term]) => absolute(term)),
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
  rule('Term', 'Term 平方', ([term]) => apply('^', term, 2)),
  rule('Term', 'Term 的 number 倍', ([term, , factor]) => apply('*', factor, term)),
  rule('Term', 'Term 除以 number 余|余数', ([term, , divisor]) => apply('mod', term, divisor)),

  rule('Numbers', 'number and|or number', ([a, , b]) => [a, b]),
  rule('Numbers', 'Numbers and|or number', ([numbers, , number]) => [...numbers, number]),
];

/** Numbers drawn, what is worked out from them, and what is said of the result. */
export const NUMBER_RULES = [
  ...TERMS,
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
  rule('Event', 'Term ,? Check', ([term, , check]) => {
    const event = check(term);
    return (
      !isConstant(term) &&
      !(typeof event === 'object' && 'args' in event && isSame(event.args[0], event.args[1])) &&
      event
    );
  }),
  rule(
    'Event',
    'number Term',
    ([number, term]) =>
      isAggregate(term) && ['min', 'max', 'median'].includes(term.op) && apply('=', term, number),
    0.3,
  ),
  rule('Event', 'Term 最大|最小', ([term, word], scene) => {
    const extreme = measure(scene, word === '最大' ? 'max' : 'min', everything(scene));
    return (
      isAggregate(term) && term.op === 'value' && isUsedUp(scene) && extreme && apply('=', term, extreme)
    );
  }),
  rule('Event', 'Term Numbers', ([term, numbers]) => !isConstant(term) && isOneOf(term, numbers), 0.2),
  rule(
    'Event',
    'Check',
    ([check], scene) =>
      !!scene.numeral &&
      isConstant(check(0)) &&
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
  // The one number drawn, against something worked out from it.
  rule(
    'Event',
    'Check',
    ([check], scene) => {
      const number = measure(scene, 'value', everything(scene));
      return number && !isConstant(check(0)) && check(number);
    },
    0.5,
  ),
  rule('Event', 'Things? Count same|一样多|同样多', ([, test], scene) => {
    const people = [...scene.referents].filter(([name]) => isPersonName(name)).map(([, things]) => things);
    const [a, b, ...others] = (people.length > 1 ? people : scene.rounds).map((round) =>
      aggregate(scene, 'count', test.holds, round),
    );
    return b !== undefined && others.length === 0 && apply('=', a, b);
  }),
  rule('Event', 'Things|Terms|pointNoun? statement', ([, formula], scene) => bindLetters(scene, formula)),
  // 所取元素满足x^2<9: the one letter that names nothing is the one number drawn.
  rule(
    'Event',
    'formula? 满足 statement',
    ([, , formula], scene) => {
      const [letter, ...others] = unknownsOf(formula);
      const number =
        others.length === 0 && !scene.referents.has(letter) && measure(scene, 'value', everything(scene));
      return number && substitute(formula, () => number);
    },
    0.5,
  ),
  // 甲的点数之和大于乙: what is compared is left out the second time.
  rule('Event', 'Things Figure compare Things', ([a, figure, op, b]) => compared(figure, op, a, b)),
  rule('Event', 'Things Figure 比 Things 大|多|高|小|少|低', ([a, figure, , b, side]) =>
    compared(figure, /[大多高]/.test(side) ? '>' : '<', a, b),
  ),
  rule(
    'Event',
    'Things numberWord? 比 another numberWord? all 大|小',
    ([own, , , { count }, , , side], scene) => {
      const others = everything(scene).filter((thing) => !own.includes(thing));
      const [value, bound] = [
        measure(scene, 'value', own),
        measure(scene, side === '大' ? 'max' : 'min', others),
      ];
      return others.length === count && value && bound && apply(side === '大' ? '>' : '<', value, bound);
    },
  ),
  rule(
    'Terms',
    'place numberWord?',
    ([place], scene) =>
      place === 'ends' && isInLine(scene) && numbersOn(scene, [0, everything(scene).length - 1]),
  ),
  // Money that is drawn is added up.
  rule('Event', 'spends Check', ([, check], scene) => {
    const total = measure(scene, 'sum', everything(scene));
    return total && check(total);
  }),
  rule('Event', 'Figure? 够 amount? number', ([figure, , , price], scene) => {
    const total = figure ? figure(everything(scene)) : measure(scene, 'sum', everything(scene));
    return total && apply('>=', total, price);
  }),
];
