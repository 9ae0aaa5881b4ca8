import {
  type GramRegression,
  type LexicalModel,
  WINDOW,
} from '../../analyzers/readability/chinese/features/lexical.ts';
import { gramsOf, isPair, packKeys, type Vocabulary } from '../../analyzers/readability/chinese/grams.ts';
import { type Passage, windowsOf } from '../../analyzers/readability/chinese/passage.ts';
import { countEach } from '../../learn/grouping.ts';
import { predictLinear } from '../../learn/linear.ts';
import { type Packed, pack } from '../../learn/packing.ts';
import { fitRidge, fitSparseRidge, type SparseRow } from '../../learn/ridge.ts';
import { mean } from '../../learn/statistics.ts';
import type { GradedText } from './corpus.ts';
import { fitUsage, LEAST_TEXTS_A_GRAM, totalsOf, type Used } from './usage.ts';

const PENALTY = 0.35;
/** A text of n windows weighs n to this power, so that long texts do not drown the rest. */
const LENGTH_WEIGHT = 0.3;
/** A leaning is shrunk as if the gram were also in this many average texts. */
const PRIOR_TEXTS = 8;

/** The keys of the grams that enough of the passages use. */
export function commonKeys(passages: readonly Passage[]): Packed {
  const counts = countEach(passages.flatMap(({ lines }) => [...new Set(lines.flatMap(gramsOf))]));
  const keys = [...counts.keys()].filter((key) => (counts.get(key) ?? 0) >= LEAST_TEXTS_A_GRAM);
  return packKeys(keys.sort((a, b) => a - b));
}

interface GramRows extends Used {
  length: number;
  windows: SparseRow[];
}

export function gramRowsOf(vocabulary: Vocabulary, { passage, target, source }: GradedText): GramRows {
  const { lines, length } = passage;
  return {
    target,
    isLesson: source === 'textbook',
    length,
    used: Int32Array.from(vocabulary.rowOf(lines).indices).filter(
      (column) => !isPair(vocabulary.keys[column]),
    ),
    windows: windowsOf(lines, WINDOW).map(vocabulary.rowOf),
  };
}

function leaningsOf(texts: readonly Used[], { size }: Vocabulary): Float64Array {
  const average = mean(texts.map(({ target }) => target));
  const counts = totalsOf(texts, size, () => 1);
  return totalsOf(texts, size, ({ target }) => target - average).map(
    (excess, column) => excess / (counts[column] + PRIOR_TEXTS),
  );
}

function fitRegression(texts: readonly GramRows[], targets: number[], size: number): GramRegression {
  const { intercept, weights } = fitSparseRidge(
    texts.flatMap(({ windows }) => windows),
    texts.flatMap(({ windows }, at) => windows.map(() => targets[at])),
    {
      size,
      penalty: PENALTY,
      rowWeights: texts.flatMap(({ windows }) => windows.map(() => windows.length ** (LENGTH_WEIGHT - 1))),
    },
  );
  return { intercept, weights: pack(weights, 8) };
}

export function fitRegressions(
  texts: readonly GramRows[],
  vocabulary: Vocabulary,
): Pick<LexicalModel, 'grade' | 'surplus'> {
  const targets = texts.map(({ target }) => target);
  const lengths = texts.map(({ length }) => [1, 2, 3].map((power) => Math.log(length) ** power));
  const byLength = fitRidge(lengths, targets, { penalty: 1e-3 });
  const surpluses = targets.map((target, at) => target - predictLinear(byLength, lengths[at]));
  return {
    grade: fitRegression(texts, targets, vocabulary.size),
    surplus: fitRegression(texts, surpluses, vocabulary.size),
  };
}

/** The tables that only count which texts use a gram. */
export function fitCounts(
  texts: readonly GramRows[],
  vocabulary: Vocabulary,
): Pick<LexicalModel, 'leanings' | 'usage'> {
  return { leanings: pack(leaningsOf(texts, vocabulary), 8), usage: fitUsage(texts, vocabulary) };
}
