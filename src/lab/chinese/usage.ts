import {
  NEVER,
  STAGES,
  type Usage,
  usedColumns,
} from '../../analyzers/readability/chinese/features/usage.ts';
import type { Vocabulary } from '../../analyzers/readability/chinese/grams.ts';
import { pack, packIntegers } from '../../learn/packing.ts';
import type { SparseRow } from '../../learn/ridge.ts';
import { sumOver } from '../../learn/statistics.ts';

/** A gram in fewer texts is unknown. The vocabulary has the same limit, so a fold's texts fare as new ones will. */
export const LEAST_TEXTS_A_GRAM = 3;
/** Each stage's language model is mixed with this share of that of all grades. */
const SMOOTHING = 0.4;

interface Used {
  target: number;
  isLesson: boolean;
  whole: SparseRow;
}

/** How far a text of a grade counts towards a stage. Later grades are less distinct. */
function nearness(grade: number, stage: number): number {
  return Math.exp(-0.5 * ((grade - stage) / (0.4 + 0.12 * stage)) ** 2);
}

export function fitUsage(texts: readonly Used[], vocabulary: Vocabulary): Usage {
  const columns = usedColumns(vocabulary);
  const fold = (start: number, step: (value: number, text: Used) => number): Float64Array => {
    const values = new Float64Array(vocabulary.size).fill(start);
    for (const text of texts) {
      const { indices } = text.whole;
      for (let at = 0; at < indices.length; at++) values[indices[at]] = step(values[indices[at]], text);
    }
    return values;
  };
  const counts = fold(0, (count) => count + 1);
  const isKnown = (column: number): boolean => counts[column] >= LEAST_TEXTS_A_GRAM;
  const firstIn = (counted: (text: Used) => boolean): Usage['firstInText'] => {
    const firsts = fold(NEVER, (first, text) => (counted(text) ? Math.min(first, text.target) : first));
    return packIntegers(columns.map((column) => (isKnown(column) ? firsts[column] : NEVER)));
  };
  const total = sumOver(columns, (column) => counts[column]);
  const byStage = STAGES.map((stage) => {
    const near = new Map(texts.map(({ target }) => [target, nearness(target, stage)]));
    const own = fold(0, (count, { target }) => count + (near.get(target) ?? 0));
    const share = sumOver(columns, (column) => own[column]) / total;
    return own.map((count, column) =>
      isKnown(column) ? Math.log(((1 - SMOOTHING) * count) / (share * counts[column]) + SMOOTHING) : 0,
    );
  });
  return {
    firstInText: firstIn(() => true),
    firstInLesson: firstIn(({ isLesson }) => isLesson),
    affinities: pack(
      columns.flatMap((column) => byStage.map((own) => own[column])),
      8,
    ),
  };
}
