import { FORMATIONS, PAIR_RELATIONS, PROGRESSIONS } from '../../../commonsense/mathematics.ts';
import { isAggregate, isOperation } from '../../../count/expressions.ts';
import type { Expression } from '../../../types.ts';
import { and, apply, attribute, isSame, negateIf, or, substitute, unknown, unknownsOf } from '../../build.ts';
import {
  allOf,
  type Check,
  type Claim,
  every,
  everything,
  hasNumbers,
  isUsedUp,
  measure,
  type Quantity,
} from '../../scene/events.ts';
import type { Experiment } from '../../scene/experiment.ts';
import { numbersOn, pairsOf, spreadOf, spreadOfTerms, stepsOf } from '../../scene/numbers.ts';
import { isInLine } from '../../scene/seats.ts';
import { isConstant, OTHERS } from './quantifiers.ts';
import { type EventSymbols, rule } from './symbols.ts';

type Pattern = EventSymbols['Pattern'];

function progression(name: keyof typeof PROGRESSIONS, by?: Expression): Pattern {
  const { step, unordered } = PROGRESSIONS[name];
  return (terms, spread, ordered) => {
    if (ordered && terms && terms.length > 2) {
      const steps = stepsOf(terms).map((pair) => step(...pair));
      return and(...stepsOf(by === undefined ? steps : [by, ...steps]).map((pair) => apply('=', ...pair)));
    }
    if (ordered || spread.size !== 3) return undefined;
    if (by === undefined) return unordered(spread);
    const twice = apply(name === 'arithmetic' ? '*' : '^', by, 2);
    return and(unordered(spread), apply('=', step(spread.min, spread.max), twice));
  };
}

function forming(scene: Experiment, pattern: Pattern, ordered: boolean): Claim {
  return (things) => {
    const spread = spreadOf(scene, things);
    return spread && pattern(numbersOn(scene, things), spread, ordered);
  };
}

/** So many pairs of the numbers differ by 1. */
function neighbouring(scene: Experiment, { op, count }: Quantity): Claim {
  return (things) => {
    const numbers =
      things.length > 1 && !scene.whole && !scene.numeral ? numbersOn(scene, things) : undefined;
    const near = pairsOf(numbers ?? []).map((pair) => apply('=', apply('abs', apply('-', ...pair)), 1));
    return numbers && apply(op, apply('+', ...near), count);
  };
}

/** Several numbers are all of some sort, and something more is true of them together. */
function ofSuch(scene: Experiment, sort: Check, claim: Claim, count?: number): Claim {
  return (things) =>
    things.length > 1 && things.length === (count ?? things.length) && hasNumbers(scene)
      ? allOf([every(scene, { holds: sort(attribute(scene.numberName)) }, things), claim(things)])
      : undefined;
}

/** What several numbers form together, and how one stands to the others. */
export const PATTERN_RULES = [
  rule(
    'Terms',
    'Party numberWord?',
    ([party], scene) => party.every(({ length }) => length === 1) && numbersOn(scene, party.flat()),
    0.1,
  ),
  rule('Terms', 'Term and Term', ([a, , b]) => [a, b]),
  rule('Terms', 'Terms and|, Term', ([terms, , term]) => [...terms, term]),
  rule(
    'Pattern',
    'formation',
    ([name]) =>
      (_, spread) =>
        FORMATIONS[name](spread),
  ),
  rule('Pattern', 'progression', ([name]) => progression(name)),
  rule('Pattern', '成|一个? 公差|公比 number progression', ([, , by, name]) => progression(name, by)),
  rule('Pattern', '以? number 公差|公比 progression', ([, by, , name]) => progression(name, by)),
  rule('Claim', '依次|顺次? Pattern', ([ordered, pattern], scene) =>
    forming(scene, pattern, !!ordered || !!scene.numeral),
  ),
  rule(
    'Event',
    '以? Terms 边|边长? 三角形? 依次? not? Pattern',
    ([, terms, , , , negated, pattern]) => {
      const event = !terms.every(isConstant) && pattern(terms, spreadOfTerms(terms), true);
      return event && negateIf(negated, event);
    },
    -0.1,
  ),
  rule('Event', '以? Things? numberWord? 边|边长 三角形? Claim', ([, things, , , , claim], scene) =>
    claim(things ?? everything(scene)),
  ),
  rule('Event', 'Things? and number|Numbers not? Pattern', ([things, , numbers, negated, pattern], scene) => {
    const terms = numbersOn(scene, things ?? everything(scene))?.concat(numbers);
    const event = terms && pattern(terms, spreadOfTerms(terms), false);
    return event && negateIf(negated, event);
  }),

  rule(
    'Claim',
    'numberWord? adjacent',
    (_, scene) =>
      !scene.whole && !scene.numeral && forming(scene, (__, spread) => FORMATIONS.consecutive(spread), false),
  ),
  rule(
    'Claim',
    'numberWord? mutually? all? not adjacent|连号|连续',
    (_, scene) => neighbouring(scene, { op: '=', count: 0 }),
    -0.05,
  ),
  rule(
    'Claim',
    'Quantity numberWord? adjacent|formation',
    ([{ op, count }, , name], scene) =>
      count === 2 &&
      op !== '<=' &&
      (name === true || name === 'consecutive') &&
      isUsedUp(scene) &&
      neighbouring(scene, { op, count: 1 }),
    0.1,
  ),
  rule('Claim', 'numberWord? 从左到右|依次? trend|steps', ([, , way], scene) => (things) => {
    if (things.some((thing, at) => thing !== things[0] + at)) return undefined;
    if (way === '>') return measure(scene, 'rising', things);
    const numbers = things.length > 1 ? numbersOn(scene, things) : undefined;
    return numbers && and(...stepsOf(numbers).map(([a, b]) => apply(way, b, a)));
  }),
  rule(
    'Event',
    'Terms all Check',
    ([terms, , check]) => !terms.some(isConstant) && and(...terms.map(check)),
    0.3,
  ),
  rule(
    'Event',
    'Terms Quantity Check',
    ([terms, { op, count }, check]) =>
      !terms.some(isConstant) && apply(op, apply('+', ...terms.map(check)), count),
    0.3,
  ),
  rule('Term', 'Terms 最大公约数|最大公因数', ([terms]) => apply('gcd', ...terms)),
  rule(
    'Check',
    'and Term relation',
    ([, other, name]) =>
      (value) =>
        PAIR_RELATIONS[name](value, other),
    0.1,
  ),
  rule('Claim', 'relation', ([name], scene) => (things) => {
    const numbers = things.length === 2 || /^same/.test(name) ? numbersOn(scene, things) : undefined;
    return numbers && things.length > 1
      ? and(...stepsOf(numbers).map((pair) => PAIR_RELATIONS[name](...pair)))
      : undefined;
  }),
  // 两个素数之差为2, 相差2的两个素数.
  rule(
    'Claim',
    'amount property Claim',
    ([{ count }, check, claim], scene) => ofSuch(scene, check, claim, count),
    0.2,
  ),
  rule(
    'Claim',
    'Claim 的 amount? property',
    ([claim, , amount, check], scene) => ofSuch(scene, check, claim, amount?.count),
    0.4,
  ),
  rule('Event', 'Term and Term not? relation', ([a, , b, negated, name]) =>
    negateIf(negated, PAIR_RELATIONS[name](a, b)),
  ),

  rule(
    'Event',
    'Term Check',
    ([term, check], scene) => {
      const total =
        isAggregate(term) && ['min', 'max'].includes(term.op) && measure(scene, 'sum', everything(scene));
      return (
        total &&
        unknownsOf(check(0)).includes(OTHERS) &&
        substitute(check(term), () => apply('-', total, term))
      );
    },
    -0.1,
  ),
  rule('Event', 'Things numberWord? Check', ([own, , check], scene) => {
    const others = everything(scene).filter((thing) => !own.includes(thing));
    const [value, rest] = [
      measure(scene, 'value', own),
      measure(scene, others.length > 1 ? 'sum' : 'value', others),
    ];
    return value && rest && unknownsOf(check(0)).includes(OTHERS) && substitute(check(value), () => rest);
  }),
  // "One is twice the other": the others are a blank, filled in for each choice of the one.
  rule(
    'Term',
    'another numberWord?',
    ([{ count }], scene) => count === 1 && everything(scene).length === 2 && unknown(OTHERS),
  ),
  rule('Term', 'another numberWord? aggregate|statistic', ([{ count }, , op], scene) => {
    const mean = op === 'mean';
    const total = count === everything(scene).length - 1 && (mean || op === 'sum') && unknown(OTHERS);
    return total && (mean ? apply('/', total, count) : total);
  }),
  rule(
    'Claim',
    'have? amount numberWord? Check',
    ([, { count }, , check], scene) =>
      count === 1 &&
      unknownsOf(check(0)).includes(OTHERS) &&
      ((things) => {
        const numbers = things.length > 1 ? numbersOn(scene, things) : undefined;
        const rest = (one: Expression): Expression =>
          apply('+', ...(numbers ?? []).filter((other) => !isSame(one, other)));
        return numbers && or(...numbers.map((one) => substitute(check(one), () => rest(one))));
      }),
  ),
  rule('Claim', 'property and? property numberWord? 相间|交替', ([a, , b], scene) => (things) => {
    const steps = stepsOf((isInLine(scene) && numbersOn(scene, things)) || []);
    return steps.length > 0 ? and(...steps.map(([x, y]) => or(and(a(x), b(y)), and(b(x), a(y))))) : undefined;
  }),
  rule(
    'Event',
    'Term not? 最简分数|既约分数',
    ([term, denial]) =>
      isOperation(term) && term.op === '/' && negateIf(denial, apply('=', apply('gcd', ...term.args), 1)),
  ),
];
