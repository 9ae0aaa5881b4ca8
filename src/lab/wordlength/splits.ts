import { groupFolds } from '../../learn/folds.ts';
import { groupBy } from '../../learn/grouping.ts';
import { seededRandom } from '../../learn/random.ts';
import { WRITTEN } from './corpus.ts';
import type { TrainingText } from './samples.ts';

/** The texts that one round of a validation leaves out. */
export type LeftOut = Set<TrainingText>;

const AUTHOR_FOLDS = 4;

function byKind(texts: readonly TrainingText[]): TrainingText[][] {
  return [...groupBy(texts, ({ kind }) => kind).values()];
}

/** Each round leaves out a quarter of every kind's authors. */
export function authorRounds(texts: readonly TrainingText[]): LeftOut[] {
  const rounds = Array.from({ length: AUTHOR_FOLDS }, (): LeftOut => new Set());
  for (const alike of byKind(texts)) {
    const folds = groupFolds(
      alike.map(({ group }) => group),
      AUTHOR_FOLDS,
      seededRandom(1),
    );
    folds.forEach(({ test }, round) => {
      for (const at of test) rounds[round].add(alike[at]);
    });
  }
  return rounds;
}

/** Each round leaves out one whole real source of every type, if `fewestLeft` of its texts remain. */
export function sourceRounds(texts: readonly TrainingText[], fewestLeft = 1): LeftOut[] {
  const rounds: LeftOut[] = [];
  for (const alike of byKind(texts.filter(({ kind }) => kind !== 'other'))) {
    [...groupBy(alike, ({ source }) => source).values()]
      .filter(([{ source }]) => source !== WRITTEN)
      .filter(({ length }) => alike.length - length >= fewestLeft)
      .forEach((same, round) => {
        rounds[round] = new Set([...(rounds[round] ?? []), ...same]);
      });
  }
  return rounds;
}
