import { readFileSync } from 'node:fs';
import { dictionary } from 'cmu-pronouncing-dictionary';
import { spelledSyllables } from '../../text/syllable-rules.ts';
import { writeGenerated } from '../data.ts';
import { spokenSyllables, subtitleCounts } from '../word-lists.ts';
import { deriveScriptTable } from './script-table.ts';

/** From Debian's unicode-data package. */
const EQUIVALENTS = '/usr/share/unicode/EquivalentUnifiedIdeograph.txt';

/** The supplementary radicals, which NFKC leaves alone, and the characters that they look like. */
function deriveRadicals(): Record<string, string> {
  const radicals: Record<string, string> = {};
  const rows = readFileSync(EQUIVALENTS, 'utf8').matchAll(/^(2E\w\w)(?:\.\.(\w+))?\s*; (\w+)/gm);
  for (const [, first, last = first, character] of rows) {
    for (let code = Number.parseInt(first, 16); code <= Number.parseInt(last, 16); code++) {
      radicals[String.fromCodePoint(code)] = String.fromCodePoint(Number.parseInt(character, 16));
    }
  }
  return radicals;
}

/** By true count, the words in use that the rules get wrong. */
function deriveSyllables(): string[] {
  const inUse = subtitleCounts();
  const byCount: string[][] = Array.from({ length: 10 }, () => []);
  for (const word of Object.keys(dictionary)) {
    if (!/^[a-z]+$/.test(word) || !inUse.has(word)) continue;
    const count = spokenSyllables(word);
    if (count > 0 && count !== spelledSyllables(word)) byCount[count]?.push(word);
  }
  return byCount.map((words) => words.join(' '));
}

/** Pieces that pass for words in subtitles, but at a line's end are nearly always affixes. */
const AFFIXES =
  /^(?:re|de|un|im|il|en|em|er|ed|es|al|el|le|la|ly|ty|ic|ing|ion|ness|less|ful|able|ally|ism|dis|mis|con|com|pro|pre|per|sub|ship|hood|ant|ate|age|or|ers|ted|led|red|ting|ling|ring|ding|sing|king)$/;

/** Prefixes that are mostly written with a hyphen. */
const PREFIXES = ['non', 'mid', 'ex', 'anti', 'multi', 'semi', 'socio', 'quasi'];

/** The common words, the rarer ones that can be part of a compound, and the words that are two parts written as one. */
function deriveEnglishWords(): Record<'common' | 'rare' | 'closed', string> {
  const words = subtitleCounts();
  const occurs = (word: string, times: number): boolean => {
    const { count, isName } = words.get(word) ?? { count: 0, isName: false };
    if (!/^[a-z]{2,}$/.test(word) || AFFIXES.test(word)) return false;
    // Short words and names must be far commoner, since so many syllables look like one.
    const factor = word.length === 2 ? 200 : word.length === 3 || isName ? 20 : word.length === 4 ? 3 : 1;
    return count >= times * factor;
  };
  const isCommon = (word: string): boolean => occurs(word, 100);
  const isPart = (word: string): boolean =>
    occurs(word, word.length === 2 ? 100 : 8) || PREFIXES.includes(word);
  const isClosed = (word: string): boolean =>
    [...word].some((_, cut) => isPart(word.slice(0, cut)) && isPart(word.slice(cut)));
  const known = [...new Set([...words.keys(), ...PREFIXES])].sort();
  return {
    common: known.filter(isCommon).join(' '),
    rare: known.filter((word) => isPart(word) && !isCommon(word)).join(' '),
    closed: known
      .filter(
        (word) => isClosed(word) && ((words.get(word)?.count ?? 0) >= 3 || Object.hasOwn(dictionary, word)),
      )
      .join(' '),
  };
}

export async function run(): Promise<void> {
  writeGenerated('text/cleanup/radicals.table.json', deriveRadicals());
  writeGenerated('text/english-words.table.json', deriveEnglishWords());
  writeGenerated('text/syllables.table.json', deriveSyllables());
  writeGenerated('text/script.table.json', deriveScriptTable());
}
