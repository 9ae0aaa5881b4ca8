import { isMeasure, measuresIn } from '../count/expressions.ts';
import type { Unknowns } from '../count/measures.ts';
import { constant, ratioOf, times, variable } from '../count/polynomials.ts';
import { attempt, budgetOf, Refusal } from '../count/refusal.ts';
import { letterOf, type Quotient, symbolic, wholesOf } from '../count/symbolic.ts';
import { toFraction } from '../count/values.ts';
import type { Expression, Model, Step } from '../types.ts';
import { unambiguous } from './names.ts';
import { expressionTex, formula, numberTex, over, polynomialTex } from './tex.ts';

const MOST_TERMS = 6;
const WORK = 4000;

/** An unknown's own name if that is one letter; a user's words never enter TeX. */
export function symbolOf({ unknowns = [] }: Model, name: string): string {
  if (/^[a-zA-Z]$/.test(name)) return name;
  return unknowns.length === 1 ? 'x' : `x_{${unknowns.findIndex((unknown) => unknown.name === name) + 1}}`;
}

/** "Let there be n white balls", wherever the model shows what an unknown stands for. */
function introductions(model: Model, convert: (expression: Expression) => Quotient): Step[] {
  return (model.unknowns ?? []).flatMap(({ name, type }, index): Step[] => {
    const isIt = (count: Expression): boolean => {
      const quotient = attempt(() => convert(count));
      return (
        !(quotient instanceof Refusal) &&
        ratioOf(quotient.above, times(variable(letterOf(index)), quotient.below, budgetOf()))?.equals(1) ===
          true
      );
    };
    const step = { kind: 'unknown', letter: symbolOf(model, name) } as const;
    const kind = model.pools.flatMap(({ kinds }) => kinds).find(({ count }) => isIt(count));
    if (kind) {
      const owners = model.pools.length > 1 ? model.pools.filter(({ kinds }) => kinds.includes(kind)) : [];
      const words = [...owners.map((pool) => pool.name), ...Object.values(unambiguous(kind.attributes))];
      return [{ ...step, role: type, name: { kinds: [words] } }];
    }
    const pool = model.pools.find(({ kinds }) => isIt({ op: '+', args: kinds.map(({ count }) => count) }));
    if (pool) return [{ ...step, role: 'total', name: { kinds: [[pool.name]] } }];
    if (model.draws.some(({ count }) => isIt(count)))
      return [{ ...step, role: 'drawn', name: { kinds: [] } }];
    return !isMeasure(model.ask) && isIt(model.ask) ? [{ ...step, role: 'asked', name: { kinds: [] } }] : [];
  });
}

/** The facts as equations in the unknowns, and their solution. */
export function equationSteps(
  model: Model,
  solution: Unknowns | null,
  decimal: boolean,
  rounded: boolean,
): Step[] {
  const { unknowns = [], facts = [] } = model;
  const letters = new Map(unknowns.map(({ name }, index) => [letterOf(index), symbolOf(model, name)]));
  const convert = symbolic(model, budgetOf(WORK));
  const steps = introductions(model, convert);
  const leaf = (node: Expression): string => {
    if (!isMeasure(node))
      return typeof node === 'object' && node.op === 'unknown' ? symbolOf(model, node.name) : '?';
    const quotient = attempt(() => convert(node));
    if (quotient instanceof Refusal || Math.max(quotient.above.size, quotient.below.size) > MOST_TERMS) {
      const letter = `F_{${facts.flatMap(measuresIn).indexOf(node) + 1}}`;
      const isMean = node.op === 'expectation' || node.op === 'variance';
      steps.push({ kind: 'name', letter, of: node.of, role: isMean ? 'variable' : 'event' });
      if (node.given !== undefined)
        steps.push({ kind: 'name', letter: `${letter}'`, of: node.given, role: 'condition' });
      const sign = { probability: 'P', outcomes: 'n', expectation: 'E', variance: '\\variance' }[node.op];
      return `${sign}(${letter}${node.given === undefined ? '' : `\\mid ${letter}'`})`;
    }
    const [above, below] = [quotient.above, quotient.below].map((part) =>
      polynomialTex(part, letters, decimal),
    );
    return ratioOf(quotient.below, constant(1))?.equals(1) ? above : over(above, below);
  };
  const wholes = wholesOf(model).filter((whole) => {
    const quotient = attempt(() => convert(whole));
    return !(quotient instanceof Refusal) && quotient.above.size > 0;
  });
  const written = [...facts, ...wholes].map((fact) => attempt(() => expressionTex(fact, leaf)));
  const equations = [...new Set(written.filter((tex) => typeof tex === 'string'))];
  const system =
    equations.length > 1 ? `\\begin{cases}${equations.join('\\\\[1ex]')}\\end{cases}` : equations[0];
  if (system) steps.push(formula(model.estimate ? 'estimate' : 'equation', system));
  const found = [...(solution ?? [])].map(
    ([name, value]) =>
      `${symbolOf(model, name)}${rounded ? '\\approx ' : '='}${numberTex(toFraction(value), decimal)}`,
  );
  return found.length > 0
    ? [...steps, formula(system ? 'solution' : 'suppose', found.join(',\\quad '))]
    : steps;
}
