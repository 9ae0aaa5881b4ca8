import {
  ANGLES,
  COMPLEX_KINDS,
  centreOf,
  crossingOf,
  distanceToLine,
  dot,
  inQuadrant,
  lengthOf,
  offset,
  type Point,
  sideOf,
} from '../../../commonsense/curves.ts';
import type { Expression } from '../../../types.ts';
import { complexOf } from '../../algebra.ts';
import { apply, negateIf, or, substitute, unknownsOf } from '../../build.ts';
import { bindLetters, everything, measure } from '../../scene/events.ts';
import { pairOf } from '../../scene/numbers.ts';
import { both, eitherOf, negation } from './connectives.ts';
import { type Curve, rule } from './symbols.ts';

const SIDES = {
  上方: ['above', '>'],
  下方: ['above', '<'],
  右侧: ['right', '>'],
  右边: ['right', '>'],
  左侧: ['right', '<'],
  左边: ['right', '<'],
  外: ['outside', '>'],
  外部: ['outside', '>'],
  内: ['outside', '<'],
  内部: ['outside', '<'],
} as const;

export function liesOn([x, y]: Point, { equation }: Curve): Expression {
  return substitute(equation, (name) => ({ x, y })[name]);
}

const POINTS = [
  rule('Point', 'pointNoun? ( Term 、|, Term )', ([, , x, , y]) => [x, y]),
  rule('Point', 'Things 坐标 pointNoun', ([things], scene) => pairOf(scene, things)),
  rule(
    'Point',
    'pointNoun',
    (_, scene) => {
      const pair = pairOf(scene, everything(scene));
      return pair && scene.swapped ? [pair[1], pair[0]] : pair;
    },
    0.5,
  ),
  rule('Point', 'Term 横坐标 formula? also|and? Term 纵坐标 formula? pointNoun Letters?', ([x, , , , y]) => [
    x,
    y,
  ]),
  rule('Letters', '( formula 、 formula )', () => true),
  rule('Term', '到|离|距|and 原点 距离', (_, scene) => {
    const number = measure(scene, 'value', everything(scene));
    return number && apply('abs', number);
  }),
  rule('Point', '原点|坐标原点', () => [0, 0]),
  rule('Point', 'Complex pointNoun?', ([z]) => z, 0.1),
  rule('Point', 'Curve 顶点|圆心', ([{ shape }]) => shape && centreOf(shape)),
  rule(
    'Point',
    'Curves 交点',
    ([[{ shape: m }, { shape: n }]]) => m?.type === 'line' && n?.type === 'line' && crossingOf(m, n),
  ),
  rule('Term', 'Point 横坐标|纵坐标', ([[x, y], word]) => (word === '横坐标' ? x : y)),
  rule(
    'Term',
    '横坐标|纵坐标',
    ([word], scene) => pairOf(scene, everything(scene))?.[word === '横坐标' ? 0 : 1],
    0.5,
  ),
  rule('Term', 'Point 到|and Point 距离', ([p, , q]) => lengthOf(offset(p, q))),
  rule(
    'Term',
    'Point 到 Curve 距离',
    ([point, , { shape }]) => shape?.type === 'line' && distanceToLine(point, shape),
  ),

  rule(
    'Whereabouts',
    'quadrants',
    ([{ numbers }]) =>
      (point) =>
        or(...numbers.map((at) => inQuadrant(point, at))),
  ),
  rule('Whereabouts', '坐标轴', () => (point) => apply('=', apply('*', ...point), 0)),
  rule(
    'Whereabouts',
    'Curve',
    ([curve]) =>
      (point) =>
        liesOn(point, curve),
  ),
  rule(
    'Whereabouts',
    'Curve 上方|下方|左侧|左边|右侧|右边|内|内部|外|外部',
    ([{ shape }, word]) => {
      const [side, op] = SIDES[word as keyof typeof SIDES];
      return (point) => {
        const distance = shape && sideOf(point, shape, side);
        return distance && apply(op, distance, 0);
      };
    },
    -0.1,
  ),
  rule('Whereabouts', 'Whereabouts or Whereabouts', ([a, , b]) => eitherOf(a, b)),
  rule('Whereabouts', '既? Whereabouts also 也? Whereabouts', ([, a, , , b]) => both(a, b), 0.1),
  rule('Whereabouts', 'not Whereabouts', ([, said]) => negation(said)),
  rule('Event', 'Point Whereabouts', ([point, where]) => where(point)),
];

const VECTORS = [
  rule('Vector', '向量? ( Term 、|, Term )', ([, , x, , y]) => [x, y]),
  rule('Event', 'Vector and Vector not? angle', ([u, , v, negated, name]) =>
    negateIf(negated, ANGLES[name](u, v)),
  ),
  rule('Event', 'Vector angle Vector', ([u, name, v]) => ANGLES[name](u, v)),
  rule('Term', 'Vector *|·|• Vector', ([u, , v]) => dot(u, v)),
  rule('Term', 'Vector and Vector 数量积', ([u, , v]) => dot(u, v)),
  rule('Term', 'Vector|Complex 模|模长', ([vector]) => lengthOf(vector)),

  rule('Complex', '复数? formula', ([, formula], scene) => {
    const [x, y] = (unknownsOf(formula).includes('i') && complexOf(formula)) || [];
    const [real, imaginary] = [x, y].map((part) => (part === undefined ? part : bindLetters(scene, part)));
    return real !== undefined && imaginary !== undefined && [real, imaginary];
  }),
  rule('Event', 'Complex not? complexKind', ([z, negated, kind]) =>
    negateIf(negated, COMPLEX_KINDS[kind](z)),
  ),
  rule('Term', 'Complex 实部|虚部', ([z, word]) => z[word === '实部' ? 0 : 1]),
  rule('Event', 'Complex 实部 compare|is 虚部', ([z, , op]) => apply(op === true ? '=' : op, ...z)),
];

/** Points, vectors and complex numbers whose parts are numbers drawn. */
export const POINT_RULES = [...POINTS, ...VECTORS];
