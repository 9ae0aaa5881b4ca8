import { type LinearModel, linearContributions, predictLinear } from '../../../learn/linear.ts';
import { clamp, interpolate } from '../../../learn/statistics.ts';
import { compileSvr, type SvrModel } from '../../../learn/svm.ts';
import { compileTrees, type TreeModel } from '../../../learn/trees.ts';
import type { Margins } from '../range.ts';
import type { Extent } from '../types.ts';
import { columnOf, type Row } from './features/features.ts';

export const GRADES = [1, 12] as const;
export const EXTENTS: Extent[] = ['whole', 'excerpt'];

/** What the user said of the text, if anything. */
export type Mode = Extent | 'untold';

/** The regressions of the grade on a row of features, for whole texts or for excerpts. */
export interface Stack {
  stepwise: LinearModel;
  svm: SvrModel;
  trees: TreeModel;
  /** A linear likeness of the three together, in which each aspect pulls the way that it does alone. */
  explanation: LinearModel;
}

/** How a mode's grade is made from the two stacks' estimates. */
export interface Blend {
  /** At some logarithms of the length: the weight of each stack, and what is added. */
  logLengths: number[];
  weights: Record<Extent, number[]>;
  shifts: number[];
  /** Regression draws estimates towards the middle; this rising map spreads them over the scale again. */
  estimates: number[];
  grades: number[];
}

export interface ScaleModel {
  stacks: Record<Extent, Stack>;
  blends: Record<Mode, Blend>;
  margins: Record<Mode, Margins>;
}

interface Estimates {
  stepwise: number;
  svm: number;
  /** The paper's: the mean of the two above. */
  combined: number;
  /** With the boosted trees too. */
  grade: number;
}

const LOG_LENGTH = columnOf('logLength');
/** These grow with the length, so an excerpt is not judged by them. */
const BY_CHAPTER = ['chapterGrade', 'chapterSurplus'].map(columnOf);
/**
 * A whole text is no harder for being longer than this. An excerpt's length tells only how far
 * its measures can be trusted, and from here on they can.
 */
const LONGEST: Record<Extent, number> = { whole: 8000, excerpt: 300 };

/** The row as the stack for an extent sees it. */
export function rowFor(extent: Extent, row: Row): Row {
  const seen = row.with(LOG_LENGTH, Math.min(row[LOG_LENGTH], Math.log1p(LONGEST[extent])));
  return extent === 'whole' ? seen : seen.map((value, at) => (BY_CHAPTER.includes(at) ? 0 : value));
}

export function compileStack(stack: Omit<Stack, 'explanation'>): (row: Row) => Estimates {
  const [svr, trees] = [compileSvr(stack.svm), compileTrees(stack.trees)];
  return (row) => {
    const stepwise = clamp(predictLinear(stack.stepwise, row), ...GRADES);
    const svm = svr(row);
    // The straight line fits worst, so it has the smallest say.
    const grade = (stepwise + 5 * svm + 4 * trees.predict(row)) / 10;
    return { stepwise, svm, combined: (stepwise + svm) / 2, grade };
  };
}

function weightOf({ logLengths, weights }: Blend, extent: Extent, row: Row): number {
  return interpolate(row[LOG_LENGTH], logLengths, weights[extent]);
}

/**
 * Long texts are seldom easy in the corpus, so the stack for whole texts overrates one that is.
 * Length may take a text only half again as far above grade 1 as its wording does.
 */
export function capped(whole: number, excerpt: number): number {
  return Math.min(whole, 1 + 1.5 * (excerpt - 1));
}

/** Before it is spread over the scale. */
export function blended(blend: Blend, row: Row, whole: number, excerpt: number): number {
  const shift = interpolate(row[LOG_LENGTH], blend.logLengths, blend.shifts);
  return (
    weightOf(blend, 'whole', row) * capped(whole, excerpt) + weightOf(blend, 'excerpt', row) * excerpt + shift
  );
}

export function spread({ estimates, grades }: Blend, estimate: number): number {
  return clamp(interpolate(estimate, estimates, grades), ...GRADES);
}

interface Scale {
  estimate(row: Row, mode: Mode): Estimates;
  /** The grades that each feature adds, against an average text. */
  contributions(row: Row, mode: Mode): number[];
}

export function compileScale({ stacks, blends }: ScaleModel): Scale {
  const [asWhole, asExcerpt] = [compileStack(stacks.whole), compileStack(stacks.excerpt)];
  return {
    estimate(row, mode) {
      const [whole, excerpt] = [asWhole(rowFor('whole', row)), asExcerpt(rowFor('excerpt', row))];
      const by = (model: keyof Estimates): number =>
        spread(blends[mode], blended(blends[mode], row, whole[model], excerpt[model]));
      return { stepwise: by('stepwise'), svm: by('svm'), combined: by('combined'), grade: by('grade') };
    },
    contributions(row, mode) {
      const [whole, excerpt] = EXTENTS.map((extent) => {
        const weight = weightOf(blends[mode], extent, row);
        return linearContributions(stacks[extent].explanation, rowFor(extent, row)).map(
          (own) => weight * own,
        );
      });
      return whole.map((added, at) => added + excerpt[at]);
    },
  };
}
