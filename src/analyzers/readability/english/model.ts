import { type LinearModel, predictLinear } from '../../../learn/linear.ts';
import { clamp, interpolate } from '../../../learn/statistics.ts';
import { compileSvr, type SvrModel } from '../../../learn/svm.ts';
import type { Margins } from '../range.ts';
import type { Comparison, GradeResult } from '../types.ts';
import type { EmbeddingTable } from './embeddings.ts';
import type { Levels } from './levels.ts';
import type { UsageTable } from './usage.ts';

/** From first readers to the end of college. */
export const SCALE = [1, 16] as const;

/** About the lowest and the highest of CLEAR's scores. */
export const EASE_SCALE = [-4, 2] as const;

/** A kernel falls silent on a text unlike any that it has seen, so it only corrects a linear trend. */
export interface TrendAndKernel {
  trend: LinearModel;
  kernel: SvrModel;
}

/** Two lines from the models' scores to grades. They meet at one score and grade. */
export interface Calibration {
  score: number;
  grade: number;
  slopeBelow: number;
  slopeAbove: number;
}

export interface GradeModel {
  /** Each feature is held within what the training texts showed. */
  limits: number[][];
  stepwise: LinearModel;
  /** Weighs only sentence length and word difficulty, which a few words already show. */
  trend: LinearModel;
  svm: TrendAndKernel;
  calibration: Calibration;
}

export interface EnglishModel {
  grade: GradeModel;
  /** On the features, followed by the layout and the opening. */
  ease: TrendAndKernel;
  usage: UsageTable;
  embeddings: EmbeddingTable;
  margins: Margins;
  /** In a text of this many words, the luck of the sample doubles the squared error. */
  samplingWords: number;
  levels: Levels;
  typical: Partial<Record<Comparison['measure'], Comparison['typical']>>;
}

const STEPWISE_SHARE = 0.1;
/** A shorter text is graded more and more by the trend alone. */
const TRUSTED_WORDS = 60;

export function compileTrendAndKernel({ trend, kernel }: TrendAndKernel): (row: number[]) => number {
  const correction = compileSvr(kernel);
  return (row) => predictLinear(trend, row) + correction(row);
}

export function withinLimits(features: number[], limits: GradeModel['limits']): number[] {
  return features.map((value, at) => clamp(value, limits[at][0], limits[at][1]));
}

export function calibrated(raw: number, { score, grade, slopeBelow, slopeAbove }: Calibration): number {
  return grade + (raw - score) * (raw < score ? slopeBelow : slopeAbove);
}

/** The three models' grades, not yet kept within the scale. */
export type Grading = (features: number[], words: number) => NonNullable<GradeResult['models']>;

export function compileGrading({ limits, stepwise, trend, svm, calibration }: GradeModel): Grading {
  const predictSvm = compileTrendAndKernel(svm);
  return (features, words) => {
    const row = withinLimits(features, limits);
    const rough = predictLinear(trend, row);
    const trust = Math.min(1, words / TRUSTED_WORDS);
    const [linear, kernel] = [predictLinear(stepwise, row), predictSvm(row)].map((score) =>
      calibrated(rough + trust * (score - rough), calibration),
    );
    return { stepwise: linear, svm: kernel, combined: kernel + STEPWISE_SHARE * (linear - kernel) };
  };
}

/** Fewer words are a less certain sample. */
export function marginsFor(
  words: number,
  { margins, samplingWords }: Pick<EnglishModel, 'margins' | 'samplingWords'>,
): Margins {
  const widen = (margin: number): number => margin * Math.sqrt(1 + samplingWords / words);
  return { grades: margins.grades, low: margins.low.map(widen), high: margins.high.map(widen) };
}

/** CLEAR's excerpts have 140 to 200 words; a text far outside that is read as one of middling length. */
const EXCERPT_WORDS = [70, 135, 205, 410];
const EXCERPT_LENGTHS = [172, 135, 205, 172];
const PARAGRAPH_WORDS = [25, 200] as const;

/** CLEAR's raters found longer excerpts and longer paragraphs harder. The grade uses neither. */
export function layoutOf(words: number, paragraphs: number): number[] {
  return [
    interpolate(words, EXCERPT_WORDS, EXCERPT_LENGTHS),
    clamp(words / paragraphs, ...PARAGRAPH_WORDS),
  ].map(Math.log);
}
