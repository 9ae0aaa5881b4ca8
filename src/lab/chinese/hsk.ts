import {
  compileHskFeatures,
  HSK_LEVELS,
  type HskLists,
  type HskModel,
  itemsOf,
} from '../../analyzers/readability/chinese/hsk.ts';
import type { Passage } from '../../analyzers/readability/chinese/passage.ts';
import { type Fold, groupFolds, outOfFold, pick } from '../../learn/folds.ts';
import { seededRandom } from '../../learn/random.ts';
import { fitTrees } from '../../learn/trees.ts';
import { readRows } from '../data.ts';
import { withPassages } from './corpus.ts';

interface HskText {
  text: string;
  level: number;
  passage: Passage;
}

export function readHsk(data: string, split: 'train' | 'dev'): Promise<HskText[]> {
  return withPassages(readRows<Omit<HskText, 'passage'>>(data, 'readability', `zh-hsk-${split}.jsonl`));
}

export function hskFolds(texts: readonly HskText[], count: number): Fold[] {
  return groupFolds([...texts.keys()], count, seededRandom(1));
}

function listsOf(texts: readonly HskText[]): HskLists {
  const byLevel = texts
    .toSorted((a, b) => a.level - b.level)
    .map(({ level, passage }) => ({ level, ...itemsOf(passage) }));
  const listsFor = (kind: keyof HskLists): string[] => {
    const firsts = new Map<string, number>();
    for (const text of byLevel)
      for (const item of text[kind]) firsts.set(item, firsts.get(item) ?? text.level);
    return Array.from({ length: HSK_LEVELS }, (_, at) =>
      [...firsts.keys()]
        .filter((item) => firsts.get(item) === at + 1)
        .sort()
        .join(' '),
    );
  };
  return { words: listsFor('words'), characters: listsFor('characters') };
}

export function fitHsk(texts: readonly HskText[]): HskModel {
  // Each passage is measured against lists made without it, as a new one will be.
  const rows = outOfFold(hskFolds(texts, 10), (train) => {
    const featuresOf = compileHskFeatures(listsOf(pick(texts, train)));
    return (row) => featuresOf(texts[row].passage);
  });
  const levels = texts.map(({ level }) => level);
  return {
    ...listsOf(texts),
    trees: fitTrees(rows, levels, { trees: 200, depth: 5, learningRate: 0.05, featureShare: 0.4 }),
  };
}
