import type { Aggregator, Comparison } from '../types.ts';
import type { ANGLES, COMPLEX_KINDS, SHAPE_MEASURES, TRAITS } from './curves.ts';
import type { FORMATIONS, NUMBER_PROPERTIES, PAIR_RELATIONS, PROGRESSIONS } from './mathematics.ts';
import type { STATISTICS } from './statistics.ts';

// The base of mathematics in Chinese: each meaning, and its words as a regular expression.

export const PROPERTY_WORDS: Record<keyof typeof NUMBER_PROPERTIES, string> = {
  even: '偶数?|双[数号]',
  odd: '奇数?|单[数号]',
  prime: '[质素]数',
  composite: '合数',
  square: '(?:完全)?平方数|[某一]个(?:正?整数|自然数)的平方',
  integer: '整数',
  rational: '有理数',
  irrational: '无理数',
  fraction: '分数',
  positive: '原点的?右[侧边]|正[数值]|正(?=[奇偶]|[有无]理|分数)|(?<=[为是一])正(?![面整方])',
  negative: '原点的?左[侧边]|负[数值]|负(?=[奇偶]|[有无]理|分数)|(?<=[为是一])负',
  nonNegative: '非负数|有(?:算术)?平方根',
  nonPositive: '非正数',
  natural: '自然数|非负整数',
  positiveInteger: '正整数',
  negativeInteger: '负整数',
  oneDigit: '(?<=[是为])(?:一个)?[一个]位数$',
  twoDigit: '(?<=[是为在])(?:一个)?[两二]位数$',
  threeDigit: '(?<=[是为])(?:一个)?三位数$',
  properFraction: '真分数',
  improperFraction: '假分数',
  defined: '有意义',
  cube: '(?:完全)?立方数',
  terminating: '(?:化[成为])?有限小数',
};

export const RELATION_WORDS: Record<keyof typeof PAIR_RELATIONS, string> = {
  opposite: '互为相反数',
  reciprocal: '互为倒数',
  dividing: '[成有是](?:倍数|整除)关系',
  complementary: '互余|互为余角',
  supplementary: '互补|互为补角',
  likeRadicals: '同类二次根式',
  coprime: '互为?[质素]数?',
  doubling: '成?[2两二]倍关系',
  twinPrimes: '(?:一[对组])?孪生[素质]数对?',
  commonFactor: '有(?:大于1|除1以?外)的公[因约]数',
  sameSign: '同号|符号相同',
  sameParity: '奇偶性(?:相同|一样|一致)|同奇或?同偶',
  oppositeParity: '奇偶性(?:不相?同|相反)',
  oppositeSign: '异号|符号(?:相反|不同)|(?:在数轴上)?(?:位于|在)原点的?两侧',
};

const FORM = '(?:(?:[构组搭围拼摆钉连做形]成|作为)(?:一[个组])?)';
const SIDES = '三角形(?:的?三?条?边的?长?度?|[框木]架)?';

export const FORMATION_WORDS: Record<keyof typeof FORMATIONS, string> = {
  triangle: `(?:${FORM}|(?<=[是为])某?一?个?)${SIDES}`,
  rightTriangle: `${FORM}?直角${SIDES}|(?:${FORM}|一组)?勾股数组?`,
  acuteTriangle: `${FORM}?锐角${SIDES}`,
  obtuseTriangle: `${FORM}?钝角${SIDES}`,
  isosceles: `${FORM}?等腰(?:\\(含等边\\))?${SIDES}`,
  equilateral: `${FORM}?(?:等边|正)${SIDES}`,
  consecutive: '(?:[两三]个)?(?:连续|相邻)的?(?:[两三]个)?(?:正?整数|自然数)|连号|连续(?:数字?)?$',
};

export const PROGRESSION_WORDS: Record<keyof typeof PROGRESSIONS, string> = {
  arithmetic: '(?:[构组排]?成)?(?:一个)?等差数列',
  geometric: '(?:[构组排]?成)?(?:一个)?等比数列',
};

const TWO = '两个?(?:不相?等|不同|相异)?的?';
const ROOT = '(?:实数?)?[根解]';
const MEETING = '(?:交点|公共点|零点)';

/** How often two curves meet, as the sign of their contact. An equation or function alone meets the x axis. */
export const MEETING_WORDS: Partial<Record<Comparison, string>> = {
  '>=': `(?:有|存在)(?:${ROOT}|${MEETING})|有两个${ROOT}`,
  '>': `相交|有两个?(?:不相?等|不同|相异)的?${ROOT}|有${TWO}${MEETING}`,
  '=': `相切|有两个?(?:相等|相同)的?${ROOT}|有重根|(?:有且[只仅]|只|仅|恰)?有(?:一[个组]|唯一的?一?[个组]?)(?:${ROOT}|${MEETING})`,
  '<': `相离|(?:没有|无|不存在)(?:${ROOT}|${MEETING})`,
};

export const ANGLE_WORDS: Record<keyof typeof ANGLES, string> = {
  parallel: '平行|共线|∥|//',
  perpendicular: '垂直|⊥|夹角[a-zθα]?[是为]直角',
  wide: '夹角[a-zθα]?(?:大于|>)(?:90°|π/2)',
  notWide: '夹角[a-zθα]?∈\\(0[、,]π/2\\]',
  acute: '夹角[a-zθα]?[是为]锐角',
  obtuse: '夹角[a-zθα]?[是为]钝角',
};

export const COMPLEX_WORDS: Record<keyof typeof COMPLEX_KINDS, string> = {
  real: '实数',
  imaginary: '虚数',
  purelyImaginary: '纯虚数',
};

export const SHAPE_MEASURE_WORDS: Record<keyof typeof SHAPE_MEASURES, string> = {
  slope: '斜率(?:k(?![-+]))?',
  eccentricity: '离心率e?',
  root: '(?<=的)[解根]',
};

export const TRAIT_WORDS: Record<keyof typeof TRAITS, string> = {
  positiveRoots: '有两个正(?:实数?)?根|两根[都均][为是]正数?',
  negativeRoots: '有两个负(?:实数?)?根|两根[都均][为是]负数?',
  oppositeRoots: '有一正一负两?个?(?:实数?)?根|两根异号',
  positiveRoot: '(?:有|存在)正(?:实数?)?根',
  negativeRoot: '(?:有|存在)负(?:实数?)?根',
  opensUp: '开口(?:方向)?[向朝]上|有最小值',
  opensDown: '开口(?:方向)?[向朝]下|有最大值',
  oddFunction: '奇函数|关于原点对称',
  evenFunction: '偶函数|关于y轴对称',
  circle: '圆',
  ellipse: '椭圆',
  hyperbola: '双曲线',
  fociOnX: '焦点[在位]于?x轴',
  fociOnY: '焦点[在位]于?y轴',
};

const AS_X_GROWS = '(?:函数值)?y的?值?随着?x的?值?的?增大而';

export const TREND_WORDS: Record<'>' | '<', string> = {
  '>': `${AS_X_GROWS}增大|(?:单调|严格)*(?:递?增函数|递增)|单调增|严格增|[依逐][次渐][增变]大|越来越[大高]|一(?:次比一次|个比一个)[大高]|按?[从由][小矮低]到[大高]的?(?:顺序)?(?:排列)?$`,
  '<': `${AS_X_GROWS}减[小少]|(?:单调|严格)*(?:递?减函数|递减)|单调减|严格减|[依逐][次渐](?:[减变]小|降低|变矮)|越来越[小矮低]|一(?:次比一次|个比一个)[小矮低]|按?[从由][大高]到[小矮低]的?(?:顺序)?(?:排列)?$`,
};

export const AGGREGATE_WORDS: Partial<Record<Aggregator, string>> = {
  sum: '[之总]和|总[额计价]|相加(?:的总?和|之和|所?得的?和?)?|[加合]起来|加[在到]一起|和|[合累]计|累加|总(?=币值|质量|金额|分|点数|重|面值)',
  product: '之?乘?积|相乘(?:的积|所?得的?积?)?',
  max: '[最较]大(?:值|者|的一个|的那个)?|最高|大数',
  min: '[最较]小(?:值|者|的一个|的那个)?|最[矮低]|(?<=大数.*)小数',
};

export const STATISTIC_WORDS: Record<keyof typeof STATISTICS, string> = {
  mean: '(?:算术)?平均(?:数|值|分|成绩|水平)?|均值',
  median: '中位数',
  mode: '众数',
  range: '极差',
  variance: '方差',
};

/** Comparisons written before a number, and bounds written before a count. */
export const COMPARISON_WORDS: Partial<Record<Comparison, string>> = {
  '>': '大于|大过|不止|超过|高于|多于',
  '<': '小于|小过|不满|低于|少于|不足|不够|不到|未满|不及(?!格)',
  '>=': '大于或?等于|至少|最少|起码|不[小少低]于|达到',
  '<=': '小于或?等于|至多|最多|顶多|不[大多高]于|不超过',
};
