import { clamp, ratio } from '../../../learn/statistics.ts';
import { compileTrees, type TreeModel } from '../../../learn/trees.ts';
import { plainFeaturesOf } from './features/features.ts';
import type { Passage } from './passage.ts';

export const HSK_LEVELS = 6;

/** The words and the characters that the passages of each level are the first to use, parted by spaces. */
export type HskLists = Record<'words' | 'characters', string[]>;

export interface HskModel extends HskLists {
  trees: TreeModel;
}

/** A passage's different words and characters. */
export function itemsOf({ lines }: Passage): Record<keyof HskLists, string[]> {
  const words = new Set<string>();
  for (const line of lines) for (const { form } of line.words) words.add(form);
  return { words: [...words], characters: [...new Set([...words].join(''))] };
}

/** For each level, how many of the items are beyond it, and what share of them. */
function createTally(lists: string[]): (items: string[]) => number[] {
  const levels = new Map(lists.flatMap((list, at) => list.split(' ').map((item) => [item, at + 1])));
  return (items) => {
    const beyond = new Array<number>(HSK_LEVELS).fill(0);
    for (const item of items) {
      for (let level = (levels.get(item) ?? HSK_LEVELS + 1) - 1; level > 0; level--) beyond[level - 1]++;
    }
    return [...beyond, ...beyond.map((count) => ratio(count, items.length))];
  };
}

export function compileHskFeatures(lists: HskLists): (passage: Passage) => number[] {
  const [tallyWords, tallyCharacters] = [createTally(lists.words), createTally(lists.characters)];
  return (passage) => {
    const { words, characters } = itemsOf(passage);
    return [...tallyWords(words), ...tallyCharacters(characters), ...plainFeaturesOf(passage)];
  };
}

/** Gives a passage's HSK level, a whole number. */
export function compileHsk(model: HskModel): (passage: Passage) => number {
  const [featuresOf, trees] = [compileHskFeatures(model), compileTrees(model.trees)];
  return (passage) => clamp(Math.round(trees.predict(featuresOf(passage))), 1, HSK_LEVELS);
}
