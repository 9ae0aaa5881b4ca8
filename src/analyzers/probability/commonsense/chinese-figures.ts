import type { FIGURE_MEASURES, QUALITIES } from './figure-qualities.ts';
import {
  type Figure,
  octahedron,
  type PIECES,
  polygon,
  prism,
  pyramid,
  sheared,
  stretched,
} from './figures.ts';

// The base of figures in Chinese: each meaning, and its words as a regular expression.

export interface FigureName {
  /** `N` stands for a numeral, which is given to `make`. */
  words: string;
  make(count: number): Figure;
  /** The name fixes its lengths and angles, and not only what lies in one line or plane. */
  rigid: boolean;
}

export const FIGURE_NAMES: FigureName[] = [
  { words: '正N[边角]形', make: polygon, rigid: true },
  { words: '(?:圆周?上?的?有?|圆的)N个等分点|圆周?上?的?N等分点|圆周?N等分', make: polygon, rigid: true },
  { words: '等边三角形', make: () => polygon(3), rigid: true },
  { words: '正方形', make: () => polygon(4), rigid: true },
  { words: '矩形|长方形', make: () => stretched(polygon(4)), rigid: false },
  { words: '平行四边形', make: () => sheared(polygon(4)), rigid: false },
  { words: '[正立]方体|正六面体', make: () => prism(4), rigid: true },
  { words: '长方体', make: () => stretched(prism(4)), rigid: false },
  { words: '平行六面体', make: () => sheared(prism(4)), rigid: false },
  { words: '正四面体', make: () => pyramid(3), rigid: true },
  { words: '正八面体', make: octahedron, rigid: true },
  { words: '四面体|正?三棱锥', make: () => pyramid(3), rigid: false },
  { words: '[直斜]?三棱柱', make: () => prism(3), rigid: false },
  { words: '正N棱柱', make: prism, rigid: false },
  { words: '正N棱锥', make: pyramid, rigid: false },
];

export const PIECE_WORDS: Record<keyof typeof PIECES, string> = {
  vertices: '顶点|等分点',
  centre: '中心|圆心|对角线的?交点',
  midpoints: '[棱边]的?中点',
  faceCentres: '面的?中心',
  edges: '棱(?!长)|边(?!长)',
  diagonals: '对角线',
  faceDiagonals: '面上?的?对角线',
  spaceDiagonals: '体对角线',
  faces: '面',
};

export const QUALITY_WORDS: Record<keyof typeof QUALITIES, string> = {
  collinear: '共线|同?一条?直线',
  coplanar: '共面|同一个?平面',
  tetrahedron: '四面体|三棱锥',
  triangle: '三角形',
  right: '直角',
  acute: '锐角',
  obtuse: '钝角',
  isosceles: '等腰',
  equilateral: '等边|正(?=三角形)',
  trapezium: '梯形',
  parallelogram: '平行四边形',
  rectangle: '矩形|长方形',
  square: '正方形',
  parallel: '平行',
  perpendicular: '垂直',
  coincident: '重合',
  crossing: '相交',
  skew: '异面',
  touching: '有公共[端顶]点|相邻',
};

/** Qualities that a figure keeps however it is stretched. */
export const LOOSE_QUALITIES: (keyof typeof QUALITIES)[] = [
  'collinear',
  'coplanar',
  'tetrahedron',
  'triangle',
  'trapezium',
  'parallelogram',
  'parallel',
  'coincident',
  'crossing',
  'skew',
  'touching',
];

export const FIGURE_MEASURE_WORDS: Record<keyof typeof FIGURE_MEASURES, string> = {
  length: '距离|长度?',
  area: '面积',
  angle: '夹角|所?成的?角',
};
