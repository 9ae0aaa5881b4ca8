import { ratio } from '../../../../learn/statistics.ts';
import type { Line } from '../lines.ts';
import type { Feature } from './measure.ts';

export const VARIETY_FEATURES: Feature[] = [
  { name: 'wordVariety', family: 'written', aspect: 'variety' },
  { name: 'contentVariety', family: 'written', aspect: 'variety' },
  { name: 'characterVariety', family: 'written', aspect: 'variety' },
  { name: 'neighbourOverlap', family: 'semantic', aspect: 'cohesion' },
  { name: 'givenWords', family: 'semantic', aspect: 'cohesion' },
];

/** A word or character is fresh unless it was among this many before it. */
const MEMORY = { words: 50, content: 100, characters: 100 };

/** Tells, for each key in turn, how many keys ago it was last seen. */
function distances(): (key: number) => number {
  const lastSeen = new Map<number, number>();
  let position = 0;
  return (key) => {
    const distance = position - (lastSeen.get(key) ?? -Infinity);
    lastSeen.set(key, position++);
    return distance;
  };
}

/** How fresh the words are, and how much each sentence takes up from those before it. */
export function varietyOf(lines: readonly Line[]): number[] {
  const [sinceWord, sinceContent, sinceCharacter] = [distances(), distances(), distances()];
  const all = { words: 0, content: 0, characters: 0 };
  const fresh = { ...all };
  let [linked, given, previousContent] = [0, 0, 0];
  for (const line of lines) {
    let [content, isLinked] = [0, false];
    for (const { hash, codes, isContent } of line.words) {
      fresh.words += +(sinceWord(hash) > MEMORY.words);
      for (const code of codes) fresh.characters += +(sinceCharacter(code) > MEMORY.characters);
      if (!isContent) continue;
      const distance = sinceContent(hash);
      fresh.content += +(distance > MEMORY.content);
      if (distance > content && distance <= content + previousContent) [isLinked, given] = [true, given + 1];
      content++;
    }
    linked += +isLinked;
    previousContent = content;
    all.words += line.words.length;
    all.content += content;
    all.characters += line.characters;
  }
  return [
    ratio(fresh.words, all.words),
    ratio(fresh.content, all.content),
    ratio(fresh.characters, all.characters),
    ratio(linked, lines.length),
    ratio(given, all.content),
  ];
}
