import { type Random, shuffled } from './random.ts';

/** Row indices. */
export interface Fold {
  train: number[];
  test: number[];
}

/** At most `count` folds of like size, in which rows of one group always stay together. */
export function groupFolds(groups: readonly (string | number)[], count: number, random: Random): Fold[] {
  const sizes = new Map<string | number, number>();
  for (const group of groups) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  const loads = new Array<number>(Math.min(count, sizes.size)).fill(0);
  const foldOf = new Map<string | number, number>();
  for (const [group, size] of shuffled(sizes, random).sort((a, b) => b[1] - a[1])) {
    const lightest = loads.indexOf(Math.min(...loads));
    foldOf.set(group, lightest);
    loads[lightest] += size;
  }
  const rows = groups.map((_, row) => row);
  return loads.map((_, fold) => ({
    train: rows.filter((row) => foldOf.get(groups[row]) !== fold),
    test: rows.filter((row) => foldOf.get(groups[row]) === fold),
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
