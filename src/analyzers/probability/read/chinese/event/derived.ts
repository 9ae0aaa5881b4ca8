import type { Expression } from '../../../types.ts';
import { apply } from '../../build.ts';
import { everything } from '../../scene/events.ts';
import type { Experiment } from '../../scene/experiment.ts';
import { pairOf } from '../../scene/numbers.ts';

/** What two numbers may be drawn as, and the figures that follow from that. */
const USES: [told: RegExp, terms: Record<string, (a: Expression, b: Expression) => Expression>][] = [
  [
    /(?:长方形|矩形)的(?:长[和与、]宽|两条?邻?边)/,
    { 周长: (a, b) => apply('*', 2, apply('+', a, b)), 面积: (a, b) => apply('*', a, b) },
  ],
  [/直角三角形的两条?直角边|菱形的两条?对角线/, { 面积: (a, b) => apply('/', apply('*', a, b), 2) }],
  [/底数.*指数/, { 幂: (a, b) => apply('^', a, b) }],
  [/底数.*真数/, { 对数: (a, b) => apply('log', a, b) }],
  [/被除数.*除数/, { 商: (a, b) => apply('/', a, b) }],
  [/被减数.*减数/, { 差: (a, b) => apply('-', a, b) }],
];

/** The figures that the story's use of two numbers gives names to: 周长, where they are the sides of an oblong. */
export function derivedTerms(experiment: Experiment, story: string): [word: string, term: Expression][] {
  const [, terms] = USES.find(([told]) => told.test(story)) ?? [];
  const pair = terms && !/较[大小]/.test(story) && pairOf(experiment, everything(experiment));
  return pair ? Object.entries(terms).map(([word, term]) => [word, term(...pair)]) : [];
}
