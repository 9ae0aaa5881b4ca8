import { type LinearModel, linearContributions, predictLinear } from '../../../learn/linear.ts';
import { clamp, dot, interpolate, sigmoid } from '../../../learn/statistics.ts';
import { compileSvr, type SvrModel } from '../../../learn/svm.ts';
import { compileTrees, type TreeModel } from '../../../learn/trees.ts';
import { type Margins, rangeOf } from '../range.ts';
import type { Extent } from '../types.ts';
import { columnOf, type Row } from './features/features.ts';

export const GRADES = [1, 12] as const;
export const EXTENTS: Extent[] = ['whole', 'excerpt'];

/** The regressions of the grade on a row of features, for whole texts or for excerpts. */
export interface Stack {
  stepwise: LinearModel;
  svm: SvrModel;
  trees: TreeModel;
  /** A linear likeness of the three together, in which each aspect pulls the way that it does alone. */
  explanation: LinearModel;
}

/** How the grade for an extent is made from the two stacks' estimates. */
export interface Blend {
  /** At each of `LOG_LENGTHS`: the weight of each stack, and what is added. */
  weights: Record<Extent, number[]>;
  shifts: number[];
  /** Regression draws estimates towards the middle; this rising map spreads them over the scale again. */
  estimates: number[];
  grades: number[];
}

export interface ScaleModel {
  stacks: Record<Extent, Stack>;
  blends: Record<Extent, Blend>;
  margins: Record<Extent, Margins>;
  /** For each of the `cuesOf` a text, at each of `LOG_LENGTHS`: its weight in the log odds that the text is whole. */
  wholeness: number[][];
}

interface Estimates {
  stepwise: number;
  svm: number;
  /** The paper's: the mean of the two above. */
  combined: number;
  /** With the boosted trees too. */
  grade: number;
}

export const LOG_LENGTHS: number[] = [60, 250, 800, 2500, 8000, 20_000].map(Math.log);
const MIDDLE_GRADE = 5;
/** Where the extent is in doubt, the range widens by enough to hold out-of-fold whole texts and excerpts alike. */
const WIDENING = 1.5;
/** A short text that is not said to be an excerpt may stand for nothing longer, so it is spread only this far. */
const UNTOLD_SPREAD = 0.5;
const LOG_LENGTH = columnOf('logLength');
const [BY_WINDOW, SURPLUS] = ['windowGrade', 'windowSurplus'].map(columnOf);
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

/** The value at a text's length, of something that is given at each of `LOG_LENGTHS`. */
export function atLength(row: Row, values: readonly number[]): number {
  return interpolate(row[LOG_LENGTH], LOG_LENGTHS, values);
}

/**
 * Long texts are seldom easy in the corpus, so the stack for whole texts overrates one that is.
 * Length may take a text only half again as far above grade 1 as its wording does.
 */
export function capped(whole: number, excerpt: number): number {
  return Math.min(whole, 1 + 1.5 * (excerpt - 1));
}

/** Before it is spread over the scale. */
export function blended({ weights, shifts }: Blend, row: Row, whole: number, excerpt: number): number {
  return (
    atLength(row, weights.whole) * capped(whole, excerpt) +
    atLength(row, weights.excerpt) * excerpt +
    atLength(row, shifts)
  );
}

export function spread({ estimates, grades }: Blend, estimate: number): number {
  return clamp(interpolate(estimate, estimates, grades), ...GRADES);
}

/** A constant, how hard the text is, and the grade of texts as long as those that use such wording. */
export function cuesOf(row: Row, gradeAsExcerpt: number): number[] {
  return [1, gradeAsExcerpt - MIDDLE_GRADE, row[BY_WINDOW] - row[SURPLUS] - MIDDLE_GRADE];
}

interface Scaled extends Estimates {
  range: [number, number];
  /** The grades that each feature adds, against an average text. */
  contributions: number[];
}

/**
 * Without an extent, the grades as a whole text and as an excerpt are mixed by the chance of each:
 * a short text in easy words is most likely a whole lesson, and one in hard words a part of something longer.
 */
export function compileScale(model: ScaleModel): (row: Row, extent: Extent | undefined) => Scaled {
  const { stacks, blends, margins, wholeness } = model;
  const [asWhole, asExcerpt] = [compileStack(stacks.whole), compileStack(stacks.excerpt)];
  return (row, extent) => {
    const excerpt = asExcerpt(rowFor('excerpt', row));
    // The blend for excerpts gives the other stack no weight.
    const whole = extent === 'excerpt' ? excerpt : asWhole(rowFor('whole', row));
    const estimateAs = (own: Extent, by: keyof Estimates): number =>
      blended(blends[own], row, whole[by], excerpt[by]);
    const gradeAs = (own: Extent, by: keyof Estimates): number => {
      const estimate = estimateAs(own, by);
      const share = own === 'excerpt' && !extent ? UNTOLD_SPREAD : 1;
      return clamp(estimate + share * (spread(blends[own], estimate) - estimate), ...GRADES);
    };
    const odds = dot(
      cuesOf(row, spread(blends.excerpt, estimateAs('excerpt', 'grade'))),
      wholeness.map((weights) => atLength(row, weights)),
    );
    const share = extent ? Number(extent === 'whole') : sigmoid(odds);
    const mixed = (valueAs: (own: Extent) => number): number =>
      share * valueAs('whole') + (1 - share) * valueAs('excerpt');
    const by = (name: keyof Estimates): number =>
      clamp(
        mixed((own) => gradeAs(own, name)),
        ...GRADES,
      );
    const end = (side: number, outwards: number): number => {
      const endAs = (own: Extent): number => rangeOf(gradeAs(own, 'grade'), margins[own], GRADES)[side];
      const doubt = share * (1 - share) * Math.abs(endAs('whole') - endAs('excerpt'));
      return clamp(mixed(endAs) + outwards * WIDENING * doubt, ...GRADES);
    };
    const [ofWhole, ofExcerpt] = EXTENTS.map((stack) => {
      const weight = mixed((own) => atLength(row, blends[own].weights[stack]));
      return linearContributions(stacks[stack].explanation, rowFor(stack, row)).map((own) => weight * own);
    });
    return {
      stepwise: by('stepwise'),
      svm: by('svm'),
      combined: by('combined'),
      grade: by('grade'),
      range: [end(0, -1), end(1, 1)],
      contributions: ofWhole.map((added, at) => added + ofExcerpt[at]),
    };
  };
}
