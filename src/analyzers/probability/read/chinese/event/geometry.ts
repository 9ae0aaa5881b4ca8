import { FORMATIONS, GRAPHS, PAIR_RELATIONS, REGIONS, ROOTS } from '../../../commonsense/mathematics.ts';
import type { Expression } from '../../../types.ts';
import { and, apply, not, or, substitute, unknownsOf } from '../../build.ts';
import { bindLetters, everything, measure } from '../../scene/events.ts';
import type { Experiment, Selection } from '../../scene/experiment.ts';
import { discriminantOf, pairOf, slopeOf, spreadOf } from '../../scene/numbers.ts';
import { rule } from './symbols.ts';

function onCurve(
  scene: Experiment,
  [x, y]: [Expression, Expression],
  curve: Expression,
): Expression | undefined {
  const letters = unknownsOf(curve);
  if (!letters.includes('x') || !letters.includes('y')) return undefined;
  return bindLetters(
    scene,
    substitute(curve, (name) => ({ x, y })[name]),
  );
}

/** Points, graphs, equations, and what numbers form together. */
export const GEOMETRY_RULES = [
  rule('Point', '点|点A|点B|点M|点N|点P|点Q? ( Term 、|, Term )', ([, , x, , y]) => [x, y]),
  rule('Point', '点|点A|点B|点M|点N|点P|点Q', (_, scene) => pairOf(scene, everything(scene)), 0.5),
  rule('Event', 'Point not? region', ([[x, y], negated, region]) =>
    (negated ? not : (event: Expression) => event)(REGIONS[region](x, y)),
  ),
  rule('Event', 'Point region or region', ([[x, y], a, , b]) => or(REGIONS[a](x, y), REGIONS[b](x, y))),
  rule('Event', 'Point not? statement', ([point, negated, curve], scene) => {
    const event = onCurve(scene, point, curve);
    return event && negated ? not(event) : event;
  }),
  rule('Event', 'statement ,? graph', ([equation, , name], scene) => {
    const line = slopeOf(equation);
    const fits = line && (name.endsWith('Quadrants') ? !line.b : line.b !== undefined);
    return fits && bindLetters(scene, GRAPHS[name](line.k, line.b ?? 0));
  }),
  rule('Event', 'statement roots', ([equation, roots], scene) => {
    const parts = discriminantOf(equation);
    const leading = parts && typeof parts.leading !== 'number' ? [apply('!=', parts.leading, 0)] : [];
    return parts && bindLetters(scene, and(...leading, apply(ROOTS[roots], parts.discriminant, 0)));
  }),
  rule(
    'Check',
    'statement 解|根',
    ([formula]) => unknownsOf(formula).join() === 'x' && ((value) => substitute(formula, () => value)),
  ),
  rule(
    'Check',
    '被? number 和|与 number 整除|公倍数',
    ([passive, a, , b, word]) =>
      (word === '整除') === !!passive &&
      ((value) => and(apply('multiple', value, a), apply('multiple', value, b))),
  ),
  rule('Claim', 'formation', ([name], scene) => (things: Selection) => {
    const spread = spreadOf(scene, things);
    return spread && FORMATIONS[name](spread);
  }),
  rule('Claim', '依次 成等差数列', (_, scene) => (things: Selection) => {
    const spread = spreadOf(scene, things);
    const middle = things.length === 3 ? measure(scene, 'value', [things[1]]) : undefined;
    return spread && middle && apply('=', spread.sum, apply('*', 3, middle));
  }),
  rule('Claim', 'adjacent', (_, scene) => (things: Selection) => {
    const spread = scene.whole ? undefined : spreadOf(scene, things);
    return spread && FORMATIONS.consecutive(spread);
  }),
  rule('Claim', 'relation', ([name], scene) => (things: Selection) => {
    const pair = pairOf(scene, things);
    return pair && PAIR_RELATIONS[name](...pair);
  }),
];
