import { compileTrendAndKernel } from '../../analyzers/readability/english/model.ts';
import { groupFolds, outOfFold, pick } from '../../learn/folds.ts';
import { meanAbsoluteError, spearman } from '../../learn/metrics.ts';
import { seededRandom } from '../../learn/random.ts';
import { fitRidge } from '../../learn/ridge.ts';
import { clamp } from '../../learn/statistics.ts';
import { DIMENSIONS } from '../../text/lexicon/english.ts';
import { printTable } from '../report.ts';
import { withKernel } from './fit.ts';
import { readLabelled } from './labelled.ts';

const FOLDS = 5;
const WORD_GRADES = [1, 15] as const;
/** A word's meaning has many columns, which would drown its frequency and length. */
const VECTOR_EMPHASIS = 0.4;

function fitWordGrade(rows: number[][], grades: number[]): (row: number[]) => number {
  const emphasis = rows[0].map((_, at, row) => (at < row.length - DIMENSIONS ? 1 : VECTOR_EMPHASIS));
  const options = { cost: 2, epsilon: 0.8, squared: true, gamma: 1.5, emphasis };
  return compileTrendAndKernel(withKernel(fitRidge(rows, grades, { penalty: 30 }), rows, grades, options));
}

/** Each word's grade: its label, or else what its row predicts. A row ends with the word's vector. */
export function wordGrades(words: string[], rows: number[][]): number[] {
  const labels = new Map(
    readLabelled('words').flatMap(([list, grade]) => list.split(' ').map((word) => [word, grade] as const)),
  );
  const known = words.flatMap((word, at) => {
    const grade = labels.get(word);
    return grade === undefined ? [] : { row: rows[at], grade };
  });
  const [knownRows, grades] = [known.map(({ row }) => row), known.map(({ grade }) => grade)];
  const heldOut = outOfFold(groupFolds([...known.keys()], FOLDS, seededRandom(1)), (train) => {
    const predict = fitWordGrade(pick(knownRows, train), pick(grades, train));
    return (word) => predict(knownRows[word]);
  });
  printTable('Grades of the model-labelled words, cross-validated', [
    {
      words: known.length,
      Spearman: spearman(heldOut, grades),
      'mean error': meanAbsoluteError(heldOut, grades),
    },
  ]);
  const predict = fitWordGrade(knownRows, grades);
  return words.map((word, at) => labels.get(word) ?? clamp(predict(rows[at]), ...WORD_GRADES));
}
