import {
  centreOf,
  contactOf,
  entersQuadrant,
  isMonotonic,
  LINE_RELATIONS,
  type Line,
  leadingOf,
  SHAPE_MEASURES,
  type Shape,
  TRAITS,
} from '../../../commonsense/curves.ts';
import { isOperation } from '../../../count/expressions.ts';
import type { Comparison, Expression } from '../../../types.ts';
import { shapeOf } from '../../algebra.ts';
import { and, apply, negateIf, or, substitute, unknown, unknownsOf } from '../../build.ts';
import { allOf, anyOf, bindLetters } from '../../scene/events.ts';
import type { Experiment } from '../../scene/experiment.ts';
import { both, negation } from './connectives.ts';
import { liesOn } from './points.ts';
import { type Curve, type EventSymbols, rule } from './symbols.ts';

type Course = EventSymbols['Course'];

const VARIABLES = ['x', 'y'];
const X_AXIS: Line = { type: 'line', a: 0, b: 1, c: 0 };

/** The curve of an equation or inequality, with the numbers drawn in place of its other letters. */
function curveOf(scene: Experiment, formula: Expression, proper: boolean): Curve | undefined {
  const equation = substitute(formula, (name) =>
    VARIABLES.includes(name) ? undefined : bindLetters(scene, unknown(name)),
  );
  const letters = unknownsOf(equation);
  return letters.length > 0 && letters.every((name) => VARIABLES.includes(name))
    ? { equation, shape: shapeOf(equation), proper }
    : undefined;
}

function axis(name: string): Curve {
  const equation = apply('=', unknown(name === 'x轴' ? 'y' : 'x'), 0);
  return { equation, shape: shapeOf(equation), proper: false };
}

function ofShape(course: (shape: Shape) => Expression | undefined): Course {
  return ({ shape }) => shape && course(shape);
}

/** Where a line cuts an axis, or a parabola the y axis. */
function interceptOf(shape: Shape, name: string): Expression | undefined {
  if (shape.type === 'line') return apply('/', apply('-', 0, shape.c), name === 'x' ? shape.a : shape.b);
  return shape.type === 'parabola' && name === 'y' ? shape.c : undefined;
}

function linesMeet(m: Line, n: Line, op: Comparison): Expression {
  const crossing = LINE_RELATIONS.crossing(m, n);
  if (op === '<') return LINE_RELATIONS.parallel(m, n);
  return op === '>=' ? or(crossing, LINE_RELATIONS.coincide(m, n)) : crossing;
}

function meet({ shape: one }: Curve, { shape: other }: Curve, op: Comparison): Expression | undefined {
  if (one?.type === 'line' && other?.type === 'line') return linesMeet(one, other, op);
  const contact = one && other && contactOf(one, other);
  return contact && apply(op, contact, 0);
}

/** An equation has roots, or a function zeros. Where the square may vanish, a line is left. */
function hasRoots(curve: Curve, { op, proper }: EventSymbols['meeting']): Expression | undefined {
  const { shape } = curve;
  if (shape?.type === 'line' && shape.b === 0) return undefined;
  const event = meet(curve, axis('x轴'), op);
  if (!event || shape?.type !== 'parabola' || typeof shape.a === 'number') return event;
  const line: Line = { type: 'line', a: shape.b, b: -1, c: shape.c };
  const flat = proper || op === '>' ? 0 : linesMeet(line, X_AXIS, op);
  return apply('if', apply('=', shape.a, 0), flat, event);
}

function related([{ shape: m }, { shape: n }]: [Curve, Curve], name: string): Expression | false {
  const relation = Object.entries(LINE_RELATIONS).find(([key]) => key === name)?.[1];
  return !!relation && m?.type === 'line' && n?.type === 'line' && relation(m, n);
}

/** Lines, circles, conics and functions whose coefficients are numbers drawn. */
export const CURVE_RULES = [
  rule('Curve', 'curveNoun? statement', ([noun, formula], scene) =>
    curveOf(scene, formula, noun === 'proper'),
  ),
  rule('Curve', '"x轴|"y轴', ([name]) => axis(name)),
  rule('Curves', 'Curve and Curve', ([a, , b]) => [a, b]),
  rule('Curves', '方程组 Curve also Curve', ([, a, , b]) => [a, b]),
  rule('Term', 'Curve shapeMeasure', ([{ shape, equation }, name]) => {
    const fits = unknownsOf(equation).includes('y') !== (name === 'root');
    return fits && shape && SHAPE_MEASURES[name](shape);
  }),
  rule('Course', '对称轴 "y轴 左侧|左边|右侧|右边', ([, , side]) =>
    ofShape((shape) => {
      const [x] = shape.type === 'parabola' ? (centreOf(shape) ?? []) : [];
      return x && apply(side.startsWith('左') ? '<' : '>', x, 0);
    }),
  ),
  rule('Event', 'curveNoun? statement 恒成立', ([, formula], scene) => {
    const [op, sides] = isOperation(formula) ? [formula.op, formula.args] : [];
    const shape = sides && curveOf(scene, apply('=', ...sides), true)?.shape;
    const contact = shape?.type === 'parabola' && typeof shape.a === 'number' && contactOf(shape, X_AXIS);
    return (
      contact &&
      Number(shape.a) > 0 === op?.startsWith('>') &&
      apply(op?.endsWith('=') ? '<=' : '<', contact, 0)
    );
  }),

  rule('Course', '经过|过|分布? quadrants', ([, { numbers, either }]) =>
    ofShape((shape) => (either ? anyOf : allOf)(numbers.map((quadrant) => entersQuadrant(shape, quadrant)))),
  ),
  rule(
    'Course',
    '经过|过 Point',
    ([, point]) =>
      (curve) =>
        liesOn(point, curve),
  ),
  rule('Course', 'interval? trend', ([interval, way]) =>
    ofShape((shape) => isMonotonic(shape, way, interval ?? [undefined, undefined])),
  ),
  rule('Course', 'and "x轴|"y轴 交于|相交于 正半轴|负半轴', ([, name, , half]) =>
    ofShape((shape) => {
      const cut = interceptOf(shape, name[0]);
      return cut && apply(half === '正半轴' ? '>' : '<', cut, 0);
    }),
  ),
  rule('Event', 'Curve is curveNoun', ([{ shape }, , noun]) => {
    const leading = noun === 'proper' && shape && leadingOf(shape);
    return leading && apply('!=', leading, 0);
  }),
  rule('Course', 'trait', ([name]) => ofShape(TRAITS[name])),
  rule('Course', 'trait trait', (names) =>
    ofShape((shape) => allOf(names.map((name) => TRAITS[name](shape)))),
  ),
  rule(
    'Course',
    'meeting',
    ([meeting]) =>
      (curve) =>
        hasRoots(curve, meeting),
  ),
  rule('Course', 'not Course', ([, said]) => negation(said), -0.01),
  rule('Course', '既? Course also Course', ([, a, , b]) => both(a, b), 0.1),
  rule('Event', 'Curve ,? Course', ([curve, , course]) => {
    const [event, leading] = [
      course(curve),
      curve.proper && curve.shape ? leadingOf(curve.shape) : undefined,
    ];
    return event && typeof leading === 'object' ? and(apply('!=', leading, 0), event) : event;
  }),

  rule('Event', 'Curves not? meeting', ([[a, b], negated, meeting]) => {
    const level =
      b.shape?.type === 'line' && b.shape.a === 0 && b.shape.c === 0 && a.shape?.type === 'parabola';
    const event = level ? hasRoots(a, { ...meeting, proper: a.proper }) : meet(a, b, meeting.op);
    return event && negateIf(negated, event);
  }),
  rule('Event', 'Curves not? angle|重合', ([curves, negated, name]) => {
    const event = related(curves, name === '重合' ? 'coincide' : name);
    return event && negateIf(negated, event);
  }),
  rule('Event', 'Curve angle Curve', ([a, name, b]) => related([a, b], name)),
  rule(
    'Check',
    'Curve 解|根',
    ([{ equation }]) => unknownsOf(equation).join() === 'x' && ((value) => substitute(equation, () => value)),
  ),
  rule('Event', 'statement Curve 解|根', ([given, { equation }]) => {
    const [letter, value] = typeof given === 'object' && given.op === '=' ? given.args : [];
    return (
      unknownsOf(letter ?? 0).join() === 'x' &&
      unknownsOf(equation).join() === 'x' &&
      substitute(equation, () => value)
    );
  }),
];
