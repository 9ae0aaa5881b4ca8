import type { Aggregator, Comparison } from '../types.ts';
import type { FORMATIONS, GRAPHS, NUMBER_PROPERTIES, PAIR_RELATIONS, REGIONS, ROOTS } from './mathematics.ts';

// The base of mathematics in Chinese: each meaning, and its words as a regular expression.

export const PROPERTY_WORDS: Record<keyof typeof NUMBER_PROPERTIES, string> = {
  even: '偶数?|双[数号]',
  odd: '奇数?|单[数号]',
  prime: '[质素]数',
  composite: '合数',
  square: '(?:完全)?平方数',
  integer: '整数',
  rational: '有理数',
  irrational: '无理数',
  fraction: '分数',
  positive: '正[数值]|(?<=[为是一])正(?![面整方])',
  negative: '负[数值]|(?<=[为是一])负',
  nonNegative: '非负数',
  nonPositive: '非正数',
  natural: '自然数|非负整数',
  positiveInteger: '正整数',
  negativeInteger: '负整数',
  oneDigit: '(?<=[是为])一位数$',
  twoDigit: '(?<=[是为])两位数$',
};

export const RELATION_WORDS: Record<keyof typeof PAIR_RELATIONS, string> = {
  opposite: '互为相反数',
  reciprocal: '互为倒数',
  dividing: '一个数?(?:是|为|能被|能整除)另一个数?的?(?:整数倍|倍数|整除)',
  double: '一个数?[是为]另一个数?的[两2]倍',
  coprime: '互为?[质素]数?',
  sameSign: '同号|符号相同',
  sameParity: '奇偶性(?:相同|一样|一致)|同奇或?同偶',
  oppositeParity: '奇偶性(?:不相?同|相反)',
  oppositeSign: '异号|符号相反',
};

export const REGION_WORDS: Record<keyof typeof REGIONS, string> = {
  first: '第[一1]象限',
  second: '第[二2]象限',
  third: '第[三3]象限',
  fourth: '第[四4]象限',
  xAxis: 'x轴(?!上方)',
  yAxis: 'y轴',
  axes: '坐标轴',
};

const FORM = '(?:[构组搭围拼摆钉连做]成|作为)(?:一[个组])?';

export const FORMATION_WORDS: Record<keyof typeof FORMATIONS, string> = {
  triangle: `${FORM}三角形(?:的?三条?边长?|[框木]架)?`,
  rightTriangle: `(?:${FORM})?直角三角形(?:的?三条?边长?)?|(?:${FORM})?勾股数`,
  isosceles: `(?:${FORM})?等腰三角形`,
  arithmetic: '(?<!依次)[构组]?成等差数列',
  consecutive: '(?:[两三]个)?(?:连续|相邻)的?(?:[两三]个)?(?:正?整数|自然数)|连号|连续(?:数字?)?$',
};

const quadrants = (numerals: string): string =>
  `(?:经?过|分布在)?第?${[...numerals].join('[、和与]?第?')}象限`;

export const GRAPH_WORDS: Record<keyof typeof GRAPHS, string> = {
  rising: 'y的?值?随着?x的?值?的?增大而增大',
  falling: 'y的?值?随着?x的?值?的?增大而减[小少]',
  oddQuadrants: quadrants('一三'),
  evenQuadrants: quadrants('二四'),
  allButFourth: quadrants('一二三'),
  allButThird: quadrants('一二四'),
  allButSecond: quadrants('一三四'),
  allButFirst: quadrants('二三四'),
};

export const ROOT_WORDS: Record<keyof typeof ROOTS, string> = {
  real: '有(?:两个)?(?:实数?)?[根解]',
  distinct: '有两个?(?:不相?等|不同|相异)的?实数?[根解]',
  equal: '有两个?(?:相等|相同)的?实数?[根解]|有重根',
  none: '(?:没有|无)(?:实数?)?[根解]',
};

export const AGGREGATE_WORDS: Partial<Record<Aggregator, string>> = {
  sum: '[之总]和|相加(?:的和|之和|所?得的?和?)?|加起来|和|合计|总(?=质量|金额|分|点数|重|面值)',
  product: '之?乘?积|相乘(?:的积|所?得的?积?)?',
  max: '[最较]大(?:值|者|的一个|的那个)?',
  min: '[最较]小(?:值|者|的一个|的那个)?',
  median: '中位数',
};

/** Comparisons written before a number, and bounds written before a count. */
export const COMPARISON_WORDS: Partial<Record<Comparison, string>> = {
  '>': '大于|大过|不止|超过|高于|多于',
  '<': '小于|低于|少于|不足|不够|不到|未满',
  '>=': '大于或?等于|至少|最少|起码|不[小少低]于|达到',
  '<=': '小于或?等于|至多|最多|不[大多高]于|不超过',
};

/** Figures by their symmetry. */
export const SHAPE_CLASSES: Record<string, { yes: string[]; no: string[] }> = {
  轴对称: {
    yes: '线段 角 圆 圆形 矩形 长方形 菱形 正方形 等腰三角形 等边三角形 正三角形 等腰直角三角形 等腰梯形 正五边形 正六边形 正八边形 扇形 五角星'.split(
      ' ',
    ),
    no: '平行四边形 直角梯形'.split(' '),
  },
  中心对称: {
    yes: '线段 圆 圆形 矩形 长方形 菱形 正方形 平行四边形 正六边形 正八边形'.split(' '),
    no: '角 等腰三角形 等边三角形 正三角形 直角三角形 等腰直角三角形 梯形 等腰梯形 直角梯形 正五边形 扇形 五角星'.split(
      ' ',
    ),
  },
};
