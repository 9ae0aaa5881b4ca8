import {
  AGGREGATE_WORDS,
  ANGLE_WORDS,
  COMPARISON_WORDS,
  COMPLEX_WORDS,
  FORMATION_WORDS,
  MEETING_WORDS,
  PROGRESSION_WORDS,
  PROPERTY_WORDS,
  RELATION_WORDS,
  SHAPE_MEASURE_WORDS,
  STATISTIC_WORDS,
  TRAIT_WORDS,
  TREND_WORDS,
} from '../../../commonsense/chinese-mathematics.ts';
import { NUMBER_PROPERTIES } from '../../../commonsense/mathematics.ts';
import { and, apply } from '../../build.ts';
import { parseFormula } from '../../formula.ts';
import { type Entry, entryWriter, tableOf } from '../../grammar/lexer.ts';
import { countValue, NUMBER } from '../words.ts';
import type { EventSymbols } from './symbols.ts';

const { words, forms } = entryWriter<EventSymbols>();

const SIGNS: Record<string, EventSymbols['compare']> = {
  '>': '>',
  '<': '<',
  '≥': '>=',
  '≤': '<=',
  '≠': '!=',
};
const END = `(${NUMBER}|[-+]?∞)`;
const INTERVAL = `([[(])${END}[、,]${END}([\\])])`;
const CURVE_NOUNS = {
  proper: '一元[一二]次方程|(?:[正反]比例|[一二]次)函数|抛物线',
  any: '方程式?|[幂]?函数|[指对]数函数|直线|双?曲线|椭?圆|不等式|(?:平面)?区域',
} as const;

/** The words of mathematics, as the event grammar takes them. */
export const MATHEMATICAL_WORDS: Entry[] = [
  ...tableOf(COMPARISON_WORDS, (op, pattern) => words('compare', pattern, op)),
  ...tableOf(PROPERTY_WORDS, (name, pattern) => words('property', pattern, NUMBER_PROPERTIES[name])),
  ...tableOf(AGGREGATE_WORDS, (op, pattern) => words('aggregate', pattern, op)),
  ...tableOf(STATISTIC_WORDS, (name, pattern) => words('statistic', pattern, name)),
  words('population', '总体|(?:[这该]组|样本)?数据|[这该]组数', true),
  forms('rank', '(?:第([二三四2-4])|次)([大小])(?![于学组队区])', ([, place = '2', end]) => ({
    place: countValue(place),
    greatest: end === '大',
  })),
  ...tableOf(RELATION_WORDS, (name, pattern) => words('relation', pattern, name)),
  ...tableOf(FORMATION_WORDS, (name, pattern) => words('formation', pattern, name)),
  ...tableOf(PROGRESSION_WORDS, (name, pattern) => words('progression', pattern, name)),
  ...tableOf(MEETING_WORDS, (op, pattern) =>
    forms('meeting', pattern, ([text]) => ({ op, proper: /两|重/.test(text) })),
  ),
  ...tableOf(ANGLE_WORDS, (name, pattern) => words('angle', pattern, name)),
  ...tableOf(COMPLEX_WORDS, (name, pattern) => words('complexKind', pattern, name)),
  ...tableOf(SHAPE_MEASURE_WORDS, (name, pattern) => words('shapeMeasure', pattern, name)),
  ...tableOf(TRAIT_WORDS, (name, pattern) => words('trait', pattern, name)),
  ...tableOf(TREND_WORDS, (way, pattern) => words('trend', pattern, way)),
  ...tableOf(CURVE_NOUNS, (degree, pattern) => words('curveNoun', pattern, degree)),
  words(
    'filler',
    `${CURVE_NOUNS.proper}|方程式?|函数|直线|对于?(?:一切|任意|所有)的?(?:实数)?x(?:∈R)?`,
    true,
  ),
  words('pointNoun', '点[A-Z]?|[A-Z]点|[A-Z](?=\\()', true),
  forms('compare', '[<>≤≥≠]', ([sign]) => SIGNS[sign]),
  forms('quadrants', '第?([一二三四1-4](?:[、和与或]?第?[一二三四1-4]){0,3})象限', ([, list]) => ({
    numbers: Array.from(list.matchAll(/[一二三四1-4]/g), ([numeral]) => countValue(numeral)),
    either: list.includes('或'),
  })),
  forms('interval', `(?=\\[|[^)]*[∞\\]])${INTERVAL}`, ([, , from, to]) => [
    parseFormula(from),
    parseFormula(to),
  ]),
  words('interval', '当x>0时,?', [0, undefined]),
  words('interval', '当x<0时,?', [undefined, 0]),
  forms('range', `(?=\\[|[^)]*[∞\\]])${INTERVAL}`, ([, opening, from, to, closing]) => {
    const ends = [
      [opening === '[' ? '>=' : '>', parseFormula(from)],
      [closing === ']' ? '<=' : '<', parseFormula(to)],
    ] as const;
    return (value) => and(...ends.flatMap(([op, end]) => (end === undefined ? [] : [apply(op, value, end)])));
  }),
  forms('bounds', '\\((不)?(?:含|包[含括])(?:\\d+.?[和与、]\\d+.?|端点)\\)', ([, open]) =>
    open ? ['>', '<'] : ['>=', '<='],
  ),
  words('digit', '末位(?:数字?)?|尾[数号]', 0),
  forms('digit', '([个十百千])位', ([, place]) => '个十百千'.indexOf(place)),
];
