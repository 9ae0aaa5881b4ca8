import { sumOver } from '../learn/statistics.ts';
import { memoize } from './memo.ts';
import { spelledSyllables } from './syllable-rules.ts';
import EXCEPTIONS from './syllables.table.json';
import type { Language } from './types.ts';

let exceptions: Map<string, number> | undefined;

function exceptionFor(word: string): number | undefined {
  exceptions ??= new Map(
    EXCEPTIONS.flatMap((words, count) => words.split(' ').map((listed) => [listed, count] as const)),
  );
  return exceptions.get(word);
}

function vowelGroups(word: string): number {
  return word.normalize('NFD').match(/[aeiouyæøœаеиоуыэюяαεηιουω]+/gi)?.length ?? 0;
}

function partSyllables(part: string): number {
  const known = exceptionFor(part);
  if (known !== undefined) return known;
  if (/^[a-z]+$/.test(part)) return spelledSyllables(part);
  const [, stem, ending] = /^([^']+?)(n't|'[a-z]{1,2})$/.exec(part) ?? [];
  if (stem) {
    const isSounded =
      ending === "'s" ? /(?:[sxz]|[cs]h|[cgsz]e)$/.test(stem) : ending === "n't" && /[^aeiour]$/.test(stem);
    return partSyllables(stem) + Number(isSounded);
  }
  // An accent shows that a vowel is sounded: résumé, naïve.
  const bare = part.normalize('NFD').replace(/\p{M}/gu, '');
  if (/é(?:e?s?)$/.test(part)) return vowelGroups(bare);
  return Math.max(exceptionFor(bare) ?? spelledSyllables(bare), /[aeiou][ëï]/.test(part) ? 2 : 0);
}

const englishSyllables = memoize((word) => {
  const parts = word
    .toLowerCase()
    .replace(/[’ʼ]/g, "'")
    .split(/[-\u2011.\d]+/);
  return Math.max(
    1,
    sumOver(parts, (part) => (part ? Math.max(1, partSyllables(part)) : 0)),
  );
}, 200_000);

/** Each vowel is a syllable, but for the diphthongs. */
function norwegianSyllables(word: string): number {
  return word.match(/ei|øy|au|ai|oi|oy|[aeiouyæøåéèêóòôäöü]/gi)?.length ?? 0;
}

/** The spoken syllables of a word: at least one. */
export function syllablesOf(word: string, language: Language = 'en'): number {
  if (language === 'en') return englishSyllables(word);
  if (language === 'no') return Math.max(1, norwegianSyllables(word));
  return Math.max(1, (word.match(/[\p{sc=Han}\p{sc=Hangul}ぁ-ヺ]/gu)?.length ?? 0) + vowelGroups(word));
}
