import { countEach } from './grouping.ts';
import { type Random, shuffled } from './random.ts';

/** Row indices. */
export interface Fold {
  train: number[];
  test: number[];
}

/** At most `count` folds of like size, in which rows of one group always stay together. */
export function groupFolds(groups: readonly (string | number)[], count: number, random: Random): Fold[] {
  const sizes = countEach(groups);
  const loads = new Array<number>(Math.min(count, sizes.size)).fill(0);
  const foldOf = new Map<string | number, number>();
  for (const [group, size] of shuffled(sizes, random).sort((a, b) => b[1] - a[1])) {
    const lightest = loads.indexOf(Math.min(...loads));
    foldOf.set(group, lightest);
    loads[lightest] += size;
  }
  return foldsOf(
    groups.map((group) => foldOf.get(group) ?? 0),
    loads.length,
  );
}

/** The folds of rows that each have the number of the one that tests them. */
export function foldsOf(numbers: readonly number[], count: number): Fold[] {
  const rows = [...numbers.keys()];
  return Array.from({ length: count }, (_, fold) => ({
    train: rows.filter((row) => numbers[row] !== fold),
    test: rows.filter((row) => numbers[row] === fold),
  }));
}

/** Each row's prediction by the model that `learn` made without that row's fold. */
export function outOfFold<Prediction>(
  folds: readonly Fold[],
  learn: (train: number[]) => (row: number) => Prediction,
): Prediction[] {
  const predictions: Prediction[] = [];
  for (const { train, test } of folds) {
    const predict = learn(train);
    for (const row of test) predictions[row] = predict(row);
  }
  return predictions;
}

/** The items at the given indices. */
export function pick<Item>(items: ArrayLike<Item>, indices: readonly number[]): Item[] {
  return indices.map((index) => items[index]);
}
