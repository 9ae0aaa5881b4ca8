import { type Packed, unpack } from '../../../../learn/packing.ts';
import { sparseDot } from '../../../../learn/ridge.ts';
import { ratio, sumOver, weightedMean } from '../../../../learn/statistics.ts';
import { oncePer } from '../../../../text/memo.ts';
import { characterKey, type Vocabulary, wordKey } from '../grams.ts';
import type { Line } from '../lines.ts';
import { windowsOf } from '../passage.ts';
import type { Word } from '../words.ts';
import { type Feature, totalOf } from './measure.ts';
import { compileUsage, USAGE_FEATURES, type Usage } from './usage.ts';

/** A ridge regression on the grams of short windows. */
export interface GramRegression {
  intercept: number;
  weights: Packed;
}

/** What the graded texts taught of each gram in a vocabulary. */
export interface LexicalModel {
  grade: GramRegression;
  /** Of the grade less what the length of the whole text suggests. */
  surplus: GramRegression;
  /** For words and characters: how far above the average grade the texts are that use them. */
  leanings: Packed;
  usage: Usage;
}

export const LEXICAL_FEATURES: Feature[] = [
  { name: 'windowGrade', family: 'lexical', aspect: 'vocabulary' },
  { name: 'windowSurplus', family: 'lexical', aspect: 'vocabulary' },
  { name: 'chapterGrade', family: 'lexical', aspect: 'length' },
  { name: 'chapterSurplus', family: 'lexical', aspect: 'vocabulary' },
  { name: 'wordLeaning', family: 'lexical', aspect: 'vocabulary' },
  { name: 'lateWords', family: 'lexical', aspect: 'vocabulary' },
  { name: 'earlyWords', family: 'lexical', aspect: 'vocabulary' },
  { name: 'characterLeaning', family: 'lexical', aspect: 'characters' },
  { name: 'lateCharacters', family: 'lexical', aspect: 'characters' },
  ...USAGE_FEATURES,
];

export const WINDOW = 250;
/** The grams of a long run tell more than those of its windows: how wide its vocabulary is. */
const CHAPTER = 4000;
/** The leanings beyond which a word or character belongs to the later or the earlier grades. */
const [LATE, EARLY] = [2.5, -0.25];

export function compileLexical(
  model: LexicalModel,
  vocabulary: Vocabulary,
): (lines: readonly Line[]) => number[] {
  const leanings = unpack(model.leanings);
  const usageOf = compileUsage(model.usage, vocabulary);
  const regressions = [model.grade, model.surplus].map((own) => ({ ...own, weights: unpack(own.weights) }));
  const meanScores = (windows: Line[][]): number[] => {
    const rows = windows.map(vocabulary.rowOf);
    const lengths = windows.map((window) => sumOver(window, ({ characters }) => characters));
    return regressions.map(({ intercept, weights }) => {
      const scores = rows.map((row) => sparseDot(row, weights));
      return intercept + weightedMean(scores, lengths);
    });
  };
  /** Over the grams that the vocabulary knows: their count, their leanings, and how many are late and early. */
  const tally = (keys: number[]): number[] => {
    const totals = [0, 0, 0, 0];
    for (const key of keys) {
      const column = vocabulary.columnOf(key);
      if (column < 0) continue;
      totals[0]++;
      totals[1] += leanings[column];
      totals[2] += +(leanings[column] > LATE);
      totals[3] += +(leanings[column] < EARLY);
    }
    return totals;
  };
  const ofCharacters = oncePer(({ codes }: Word) => tally(codes.map(characterKey)));
  const tallyLine = oncePer(({ words }: Line) => [
    ...tally(words.map(wordKey)),
    ...totalOf(words.map(ofCharacters), 4),
  ]);
  return (lines) => {
    const [words, leaning, late, early, characters, ...ofThem] = totalOf(lines.map(tallyLine), 7);
    const chapters = windowsOf(lines, CHAPTER);
    return [
      ...meanScores(windowsOf(lines, WINDOW)),
      ...meanScores(chapters),
      ...[leaning, late, early].map((total) => ratio(total, words)),
      ...ofThem.map((total) => ratio(total, characters)),
      ...usageOf(chapters),
    ];
  };
}
