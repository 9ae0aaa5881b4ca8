import { STATISTICS } from '../../../commonsense/statistics.ts';
import { choices } from '../../../count/combinatorics.ts';
import type { Aggregator, Expression } from '../../../types.ts';
import { apply, attribute } from '../../build.ts';
import { aggregate, type Check, everything, hasNumbers, measure } from '../../scene/events.ts';
import type { Experiment, Selection } from '../../scene/experiment.ts';
import { dataOf, digitIn, numbersOn, pairOf, spreadOf } from '../../scene/numbers.ts';
import { isInLine } from '../../scene/seats.ts';
import { isConstant } from './quantifiers.ts';
import { type EventSymbols, rule } from './symbols.ts';

export function absolute(term: Expression): Expression {
  return typeof term === 'object' && term.op === 'abs' ? term : apply('abs', term);
}

/** The nth greatest of some numbers is the greatest that n of them all reach. */
function ranked(scene: Experiment, { place, greatest }: EventSymbols['rank']): EventSymbols['Figure'] {
  return (things) => {
    if (2 * place - 1 === things.length) return measure(scene, 'median', things);
    const numbers = place < things.length ? numbersOn(scene, things) : undefined;
    const [outer, inner] = greatest ? (['greatest', 'least'] as const) : (['least', 'greatest'] as const);
    return numbers && apply(outer, ...choices(numbers, place).map((some) => apply(inner, ...some)));
  };
}

function statisticOf(
  scene: Experiment,
  name: keyof typeof STATISTICS,
  things: Selection,
): Expression | undefined {
  const spread = spreadOf(scene, things);
  if (!spread || name === 'mode') return undefined;
  const mean = apply('/', spread.sum, spread.size);
  return {
    mean,
    median: measure(scene, 'median', things),
    range: apply('-', spread.max, spread.min),
    variance: apply('-', apply('/', spread.sumOfSquares, spread.size), apply('^', mean, 2)),
  }[name];
}

function mapped(
  scene: Experiment,
  op: Aggregator,
  mapping: Check,
  things: Selection,
): Expression | undefined {
  return things.length > 1 && hasNumbers(scene, things)
    ? aggregate(scene, op, mapping(attribute(scene.numberName)), things)
    : undefined;
}

/** The same, of all the numbers that there are to draw from. */
function ofAll(scene: Experiment, name: keyof typeof STATISTICS): Expression | undefined {
  const data = dataOf(scene);
  return data && STATISTICS[name](data);
}

/** What is worked out from the numbers on several things, whichever they are. */
export const STATISTIC_RULES = [
  rule(
    'Figure',
    'numberWord? aggregate numberWord?',
    ([, op], scene) =>
      (things) =>
        measure(scene, op, things),
  ),
  rule('Figure', 'numberWord? 之间? 差|之差|相差|距离', (_, scene) => (things) => {
    const pair = pairOf(scene, things);
    return pair && absolute(apply('-', ...pair));
  }),
  rule(
    'Figure',
    'numberWord? statistic numberWord?',
    ([, name], scene) =>
      (things) =>
        statisticOf(scene, name, things),
  ),
  rule('Figure', 'numberWord? rank numberWord?', ([, rank], scene) => ranked(scene, rank)),
  rule(
    'Figure',
    '中间 numberWord',
    (_, scene) =>
      !isInLine(scene) && everything(scene).length === 3 && ranked(scene, { place: 2, greatest: true }),
  ),
  rule('Figure', 'numberWord? 最大公约数|最大公因数|最小公倍数', ([, word], scene) => (things) => {
    const numbers = things.length > 1 ? numbersOn(scene, things) : undefined;
    const divisor = numbers && apply('gcd', ...numbers);
    if (word !== '最小公倍数') return divisor;
    return divisor && numbers.length === 2 ? apply('/', apply('*', ...numbers), divisor) : undefined;
  }),
  rule(
    'Mapping',
    'numberWord? 平方|绝对值',
    ([, word]) =>
      (number) =>
        word === '平方' ? apply('^', number, 2) : apply('abs', number),
  ),
  rule(
    'Mapping',
    'digit numberWord?',
    ([power], scene) => !scene.numeral && ((number) => digitIn(number, power)),
  ),
  rule(
    'Figure',
    'Mapping aggregate',
    ([mapping, op], scene) =>
      (things) =>
        mapped(scene, op, mapping, things),
  ),
  ...(['same', 'different'] as const).map((word) =>
    rule('Claim', `Mapping all? ${word}`, ([mapping], scene) => (things) => {
      const distinct = mapped(scene, 'distinct', mapping, things);
      return distinct && apply('=', distinct, word === 'same' ? 1 : things.length);
    }),
  ),
  rule('Figure', 'Figure 绝对值', ([figure]) => (things) => {
    const term = figure(things);
    return term && absolute(term);
  }),
  rule(
    'Claim',
    'Figure Check',
    ([figure, check]) =>
      isConstant(check(0)) &&
      ((things) => {
        const term = figure(things);
        return term && check(term);
      }),
    0.3,
  ),

  rule('Data', 'population|全部|所有 amount? numberWord? statistic', ([, , , name], scene) =>
    ofAll(scene, name),
  ),
  rule(
    'Data',
    'amount|whole numberWord? statistic',
    ([{ count }, , name], scene) => count === dataOf(scene)?.length && !scene.whole && ofAll(scene, name),
  ),
  rule('Term', 'Data', ([value]) => value),
  rule(
    'Check',
    'is Data',
    ([, value]) =>
      (own) =>
        apply('=', own, value),
  ),
  // Of one thing there is no mean, and several cannot all be above their own.
  rule(
    'Check',
    'compare|is numberWord? statistic',
    ([op, , name], scene) => {
      const value = ofAll(scene, name);
      const plain = everything(scene).length === 1 || (name === 'mean' && op !== true);
      return plain && value !== undefined && ((own) => apply(op === true ? '=' : op, own, value));
    },
    0.5,
  ),
];
