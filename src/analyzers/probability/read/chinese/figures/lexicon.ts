import {
  FIGURE_MEASURE_WORDS,
  FIGURE_NAMES,
  type FigureName,
  PIECE_WORDS,
  QUALITY_WORDS,
} from '../../../commonsense/chinese-figures.ts';
import { COMPARISON_WORDS } from '../../../commonsense/chinese-mathematics.ts';
import type { FIGURE_MEASURES, QUALITIES, Quality } from '../../../commonsense/figure-qualities.ts';
import type { Figure, PIECES, Vector } from '../../../commonsense/figures.ts';
import { evaluate } from '../../../count/expressions.ts';
import { toNumber, toReal } from '../../../count/values.ts';
import type { Comparison } from '../../../types.ts';
import { range } from '../../build.ts';
import { parseFormula } from '../../formula.ts';
import { type Entry, entryWriter, tableOf } from '../../grammar/lexer.ts';
import { COUNT, countValue, NUMBER } from '../words.ts';

/** The categories of words about figures, and of the phrases of a question. */
export interface FigureSymbols {
  filler: true;
  figure: Figure & Pick<FigureName, 'rigid'>;
  point: Vector;
  grid: Vector[];
  piece: keyof typeof PIECES;
  /** The length of an edge. */
  side: number;
  count: number;
  /** So many are drawn. */
  draw: number;
  /** Every so many points make one line or triangle. */
  every: number;
  /** What the points drawn are joined into, by its number of corners. */
  join: number;
  person: string;
  quality: keyof typeof QUALITIES;
  measure: keyof typeof FIGURE_MEASURES;
  number: number;
  compare: Comparison;
  not: true;
  also: true;
  or: true;
  Size: number;
  /** 直角非等腰三角形. */
  Name: Quality;
  Quality: Quality;
}

const { words, forms } = entryWriter<FigureSymbols>();
const MOST_SIDES = 24;

function numberOf(text: string): number | undefined {
  const formula = parseFormula(text);
  return formula === undefined ? undefined : toNumber(toReal(evaluate(formula, {})));
}

const NAMES = "[A-Z][A-Z\\d′'-]*";

const SHARED: Entry[] = [
  words(
    'filler',
    `[的在从中上内这该此其则求若以所是为有能个条点之间于也得各某,、:()“”]|相异|它们?|作为|连线|[直]线|线段|所在|恰好?|正好|互相|相互|可以|[连构组形]成|[取选][到出]|事件|${NAMES}`,
    true,
  ),
  ...tableOf(PIECE_WORDS, (piece, pattern) => words('piece', pattern, piece)),
];

export const SETUP_WORDS: Entry[] = [
  ...SHARED,
  words(
    'filler',
    '[和与及设共由将把。;]|以及|已知|考察|所有|全部|不同|随机|任意|平面直角坐标系|坐标平面|确定|连[接结]|现|[过作]|这些|一个(?=[正长平圆三四边棱])|如图(?:所示)?',
    true,
  ),
  ...FIGURE_NAMES.map(({ words: pattern, make, rigid }) =>
    forms('figure', pattern.replaceAll('N', `(${COUNT})`), ([, ...numerals]) => {
      const count = countValue(numerals.find(Boolean) ?? '3');
      return count > 2 && count <= MOST_SIDES ? { ...make(count), rigid } : undefined;
    }),
  ),
  forms('point', `(?:[A-Z]\\d?)?[[(](${NUMBER})、(${NUMBER})[\\])]`, ([, x, y]) => [
    numberOf(x) ?? Number.NaN,
    numberOf(y) ?? Number.NaN,
    0,
  ]),
  forms('grid', '([2-5])\\*([2-5])的?(?:点阵|格点)(?:\\(共\\d+个格?点\\))?', ([, columns, rows]) =>
    range(1, Number(columns)).flatMap((x) => range(1, Number(rows)).map((y): Vector => [x, y, 0])),
  ),
  forms('side', `[边棱]长[为是](${NUMBER})`, ([, length]) => numberOf(length)),
  forms('count', `(${COUNT})[个条点]`, ([, count]) => countValue(count)),
  forms(
    'draw',
    `(?:随机|任意?|等可能)?[地的]?[选抽取][取择出]?(?:其中的?|相异|不同的)?(${COUNT})[个条点]`,
    ([, count]) => countValue(count),
  ),
  forms('every', `(?:任意?|每)(${COUNT})[个点](?:顶?点)?(?:[为作]+顶点)?`, ([, count]) => countValue(count)),
  words('join', '[连构组作]成?(?:一个)?三角形|三角形', 3),
  forms('person', '[甲乙]', ([name]) => name),
];

export const QUESTION_WORDS: Entry[] = [
  ...SHARED,
  words('filler', `${COUNT}[个条点]|[为作]+顶点|顶点|(?:三角形|四边形)(?=恰?好?[是为的])|成`, true),
  ...FIGURE_NAMES.map(({ words: pattern }) =>
    forms('filler', `(?:${pattern.replaceAll('N', COUNT)})(?=的?一?条?[棱边对面体])`, () => true),
  ),
  ...tableOf(QUALITY_WORDS, (quality, pattern) => words('quality', pattern, quality)),
  ...tableOf(FIGURE_MEASURE_WORDS, (measure, pattern) => words('measure', pattern, measure)),
  ...tableOf(COMPARISON_WORDS, (op, pattern) => words('compare', pattern, op)),
  words('compare', '等于', '='),
  words('side', '[边棱]长', 1),
  forms('number', `(${NUMBER})[°度]?`, ([, number]) => numberOf(number)),
  words('not', '[不非]', true),
  words('also', '[且但而]|并且|但是', true),
  words('or', '或者?', true),
];
