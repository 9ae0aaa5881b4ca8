import { SHAPE_MEASURES } from '../../../commonsense/curves.ts';
import { isOperation } from '../../../count/expressions.ts';
import type { Expression } from '../../../types.ts';
import { shapeOf } from '../../algebra.ts';
import { and, apply, negateIf, or, range, substitute, unknownsOf } from '../../build.ts';
import { parseFormula } from '../../formula.ts';
import {
  attributeFor,
  type Check,
  everything,
  passes,
  type Test,
  testOfValues,
  valuesOf,
} from '../../scene/events.ts';
import type { Experiment } from '../../scene/experiment.ts';
import { type Curve, rule } from './symbols.ts';

/** Whole solutions are looked for this far from 0. */
const REACH = 30;

/** The things are formulas, and a test is what can be worked out for every one of them. */
function ofFormulas(
  scene: Experiment,
  holdsOf: (parts: Expression[]) => Expression | undefined,
): Test | undefined {
  const name = attributeFor(scene, everything(scene));
  const labels = name ? valuesOf(scene, everything(scene), name) : [];
  const results = labels.map((label) => {
    const parts = /[=，]/.test(String(label))
      ? String(label)
          .replace(/^\((.*，.*)\)$/, '$1')
          .split('，')
          .map(parseFormula)
      : [undefined];
    return parts.every((part) => part !== undefined) ? holdsOf(parts) : undefined;
  });
  if (!name || results.includes(undefined)) return undefined;
  const passing = labels.filter((_, at) => passes({ holds: results[at] ?? 0 }, {}));
  return passing.length > 0 ? { holds: testOfValues(scene, name, passing).holds } : undefined;
}

/** Where two linear inequalities in x change from true to false. */
function boundsOf(system: Curve[]): Expression[] | undefined {
  const bounds = system.map(({ equation }) => {
    const shape =
      isOperation(equation) && unknownsOf(equation).join() === 'x'
        ? shapeOf(apply('=', ...equation.args))
        : undefined;
    return shape && SHAPE_MEASURES.root(shape);
  });
  return bounds.every((bound) => bound !== undefined) ? bounds : undefined;
}

function solving(system: Curve[]): Check {
  return (value) => and(...system.map(({ equation }) => substitute(equation, () => value)));
}

/** Formulas that are drawn, and systems of inequalities. */
export const FORMULA_RULES = [
  rule(
    'Test',
    'Course',
    ([course], scene) =>
      ofFormulas(scene, ([equation, ...others]) =>
        others.length === 0 ? course({ equation, shape: shapeOf(equation), proper: false }) : undefined,
      ),
    0.1,
  ),
  rule(
    'Test',
    'pointNoun? Whereabouts',
    ([, where], scene) => ofFormulas(scene, ([x, y]) => (y === undefined ? undefined : where([x, y]))),
    0.1,
  ),

  rule('System', '不等式组 Curve also Curve', ([, a, , b]) => [a, b]),
  rule('Check', 'System 解|解集', ([system]) => !!boundsOf(system) && solving(system)),
  rule('Event', 'System 有解|无解|没有解', ([system, word]) => {
    const [a, b] = boundsOf(system) ?? [];
    const trials = [
      a,
      b,
      apply('/', apply('+', a, b), 2),
      apply('-', apply('least', a, b), 1),
      apply('+', apply('greatest', a, b), 1),
    ];
    return b !== undefined && negateIf(word !== '有解', or(...trials.map(solving(system))));
  }),
  rule(
    'Event',
    'System Quantity 整数解',
    ([system, { op, count }]) =>
      !!boundsOf(system) && apply(op, apply('+', ...range(-REACH, REACH).map(solving(system))), count),
  ),
];
