import Fraction from 'fraction.js';
import { evaluate, isMeasure, isOperation, measuresIn } from '../count/expressions.ts';
import { toFraction } from '../count/values.ts';
import type { Expression, Model, Move, Step } from '../types.ts';
import { chain, formula, numberTex } from './tex.ts';
import { EVERYWHERE, FIRST, outside, PAIRS, SECOND, type TwoEvents, twoEventsIn } from './two-events.ts';

/** The probabilities on one side, added or multiplied, equal those on the other. */
interface Law {
  move: Move;
  op: '+' | '*';
  sides: [string[], string[]];
}

/** A probability, the facts that it rests on, and the lines that lead to it. */
interface Known {
  value: Fraction;
  facts: string[];
  lines: Step[];
}

function lawsOf({ chanceOf }: TwoEvents): Law[] {
  const sum = (move: Move, left: string[], right: string[]): Law => ({ move, op: '+', sides: [left, right] });
  const whole = (event: number, given = EVERYWHERE): Law =>
    sum('complement', [chanceOf(event, given), chanceOf(outside(event), given)], ['1']);
  const eitherWay = PAIRS.flatMap((pair) => [pair, pair.toReversed()]);
  return [
    whole(FIRST),
    whole(SECOND),
    ...PAIRS.flatMap(([left, right]) => [
      whole(left & right),
      sum(
        'addition-rule',
        [chanceOf(left | right), chanceOf(left & right)],
        [chanceOf(left), chanceOf(right)],
      ),
    ]),
    ...eitherWay.flatMap(([left, right]): Law[] => [
      whole(right, left),
      sum('split', [chanceOf(left & right), chanceOf(left & outside(right))], [chanceOf(left)]),
      {
        move: 'product-rule',
        op: '*',
        sides: [[chanceOf(left), chanceOf(right, left)], [chanceOf(left & right)]],
      },
    ]),
    sum(
      'split',
      [chanceOf(FIRST ^ SECOND)],
      [chanceOf(FIRST & outside(SECOND)), chanceOf(outside(FIRST) & SECOND)],
    ),
  ];
}

/** A stated product. If it says that the events are independent, so are their complements. */
function productLaws(name: string, factors: string[], { chanceOf }: TwoEvents): Law[] {
  const independence = PAIRS.map(
    ([left, right]): Law => ({
      move: 'independent',
      op: '*',
      sides: [[chanceOf(left & right)], [chanceOf(left), chanceOf(right)]],
    }),
  );
  const isStated = ({ sides }: Law): boolean =>
    sides[0][0] === name && sides[1].toSorted().join() === factors.toSorted().join();
  return independence.some(isStated)
    ? independence
    : [{ move: 'equation', op: '*', sides: [[name], factors] }];
}

/** The law solved for one of its terms, if all the others are known. */
function solvedFor(
  term: string,
  { move, op, sides }: Law,
  known: Map<string, Known>,
  decimal: boolean,
): Known | undefined {
  const [own, across] = sides[0].includes(term) ? sides : sides.toReversed();
  const beside = own.filter((other) => other !== term);
  const used = [...across, ...beside].flatMap((name) => known.get(name) ?? []);
  if (used.length < across.length + beside.length) return undefined;
  const [kept, moved] = [used.slice(0, across.length), used.slice(across.length)].map((some) =>
    some.reduce(
      (all, { value }) => (op === '+' ? all.add(value) : all.mul(value)),
      new Fraction(op === '+' ? 0 : 1),
    ),
  );
  if (op === '*' && moved.equals(0)) return undefined;
  const value = op === '+' ? kept.sub(moved) : kept.div(moved);
  const [sign, inverse] = op === '+' ? ['+', '-'] : ['\\times ', '\\div '];
  const written = (terms: string[]): string =>
    [terms.slice(0, across.length).join(sign), ...terms.slice(across.length)].join(inverse);
  const forms = [
    term,
    written([...across, ...beside]),
    written(used.map((each) => numberTex(each.value, decimal))),
  ];
  const told = move === 'product-rule' && beside.length > 0 && term.includes('\\mid') ? 'conditional' : move;
  return {
    value,
    facts: [...new Set(used.flatMap(({ facts }) => facts))],
    lines: [...new Set(used.flatMap(({ lines }) => lines)), formula(told, chain(forms, value, decimal))],
  };
}

/** Works a problem on two events by the laws of probability, in the fewest lines. Null if they do not reach `answer`. */
export function byLaws(model: Model, answer: Fraction, decimal: boolean): Step[] | null {
  const events = twoEventsIn(model);
  const nameOf = (node: Expression): string[] =>
    events && isMeasure(node) && node.op === 'probability' ? [events.nameOf(node)] : [];
  const [asked] = nameOf(model.ask);
  if (!events || !asked) return null;

  const laws = lawsOf(events);
  const known = new Map<string, Known>([['1', { value: new Fraction(1), facts: [], lines: [] }]]);
  for (const fact of model.facts ?? []) {
    const [left, right] = isOperation(fact) && fact.op === '=' ? fact.args : [0, 0];
    const [name] = nameOf(left);
    if (!name) continue;
    const factors = isOperation(right) && right.op === '*' ? right.args : [right];
    if (measuresIn(right).length === 0) {
      const value = toFraction(evaluate(right, {}));
      known.set(name, { value, facts: [`{${chain([name], value, decimal)}}`], lines: [] });
    } else if (factors.flatMap(nameOf).length === factors.length)
      laws.unshift(...productLaws(name, factors.flatMap(nameOf), events));
  }

  for (let shortened = true; shortened; ) {
    shortened = false;
    for (const law of laws) {
      for (const term of law.sides.flat()) {
        const found = solvedFor(term, law, known, decimal);
        if (!found || found.lines.length >= (known.get(term)?.lines.length ?? Number.POSITIVE_INFINITY))
          continue;
        known.set(term, found);
        shortened = true;
      }
    }
  }
  const result = known.get(asked);
  if (!result?.value.equals(answer) || result.facts.length === 0) return null;
  return [...events.naming, formula('equation', result.facts.join(',\\allowbreak\\quad ')), ...result.lines];
}
