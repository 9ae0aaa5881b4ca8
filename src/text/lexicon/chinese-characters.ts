import { type Packed, unpackIntegers } from '../../learn/packing.ts';
import type { Script } from '../types.ts';

export const FIRST_HAN = 0x3400;

/** Written by `npm run derive` from Unihan and jieba's dictionary. */
export interface CharacterTable {
  /** By code point, from `FIRST_HAN`; 0 for what is not a Han character. */
  strokes: Packed;
  /** The characters that Taiwan counts otherwise, by their strokes there, from 1. */
  taiwanStrokes: string[];
  /** The mainland's standard characters, commonest first. */
  ranked: string;
}

/** Facts about Han characters, by code point. */
export interface ChineseCharacters {
  /** Of the character as written; 0 if it is not Han. */
  strokesOf(code: number, script: Script | null): number;
  /** Of a Simplified character, from 1 for the commonest. All beyond the standard list share the last rank. */
  rankOf(code: number): number;
}

export async function loadChineseCharacters(): Promise<ChineseCharacters> {
  const table: CharacterTable = (await import('./chinese-characters.table.json')).default;
  const mainland = unpackIntegers(table.strokes);
  const taiwan = mainland.slice();
  table.taiwanStrokes.forEach((characters, index) => {
    for (const character of characters) taiwan[character.charCodeAt(0) - FIRST_HAN] = index + 1;
  });
  const ranked = Array.from(table.ranked, (character) => character.codePointAt(0) ?? 0);
  const ranks = new Uint16Array(mainland.length);
  ranked.forEach((code, index) => {
    ranks[code - FIRST_HAN] = index + 1;
  });
  const at = (values: ArrayLike<number>, code: number): number =>
    code >= FIRST_HAN && code - FIRST_HAN < values.length ? values[code - FIRST_HAN] : 0;
  return {
    strokesOf: (code, script) => at(script === 'Hant' ? taiwan : mainland, code),
    rankOf: (code) => at(ranks, code) || ranked.length + 1,
  };
}
