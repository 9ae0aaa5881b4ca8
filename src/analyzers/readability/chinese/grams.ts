import { type Packed, packIntegers, unpackIntegers } from '../../../learn/packing.ts';
import type { SparseRow } from '../../../learn/ridge.ts';
import { oncePer } from '../../../text/memo.ts';
import type { Line } from './lines.ts';
import { mixed, type Word } from './words.ts';

// A gram's key is 26 bits of its hash, of which the lowest two tell its block.
const [CHARACTER, PAIR, WORD] = [0, 1, 2];
const BLOCKS = 3;
const HASH_BITS = 0x3fffffc;
const BUCKET_SHIFT = 9;

export const characterKey = (code: number): number => (mixed(code) & HASH_BITS) | CHARACTER;
export const wordKey = ({ hash }: Word): number => (hash & HASH_BITS) | WORD;
export const isPair = (key: number): boolean => (key & 3) === PAIR;
const pairKey = (first: number, second: number): number => (mixed(first * 65599 + second) & HASH_BITS) | PAIR;

/** The keys of a sentence's characters, words and pairs of characters; a clause's edge pairs as 0. */
export function gramsOf({ clauses }: Line): number[] {
  const keys: number[] = [];
  for (const clause of clauses) {
    let previous = 0;
    for (const word of clause) {
      keys.push(wordKey(word));
      for (const code of word.codes) {
        keys.push(characterKey(code), pairKey(previous, code));
        previous = code;
      }
    }
    keys.push(pairKey(previous, 0));
  }
  return keys;
}

/** The grams that a model knows, each with a column. */
export interface Vocabulary {
  readonly size: number;
  readonly keys: Int32Array;
  /** −1 for a gram that it does not know. */
  columnOf(key: number): number;
  /** Each gram weighs 1 + the logarithm of its count, and each block is scaled to the same length. */
  rowOf(lines: readonly Line[]): SparseRow;
}

/** Rising keys, stored as the gaps between them. */
export function packKeys(keys: readonly number[]): Packed {
  return packIntegers(keys.map((key, at) => key - (keys[at - 1] ?? 0)));
}

export function vocabularyOf(packedKeys: Packed): Vocabulary {
  const gaps = unpackIntegers(packedKeys);
  const keys = new Int32Array(gaps.length);
  // Keys are spread evenly, so their top bits lead to within a few places of their column.
  const firsts = new Int32Array((HASH_BITS >> BUCKET_SHIFT) + 1).fill(keys.length);
  for (let column = 0, key = 0; column < gaps.length; column++) {
    key += gaps[column];
    keys[column] = key;
    firsts[key >> BUCKET_SHIFT] = Math.min(column, firsts[key >> BUCKET_SHIFT]);
  }
  const columnOf = (key: number): number => {
    for (let column = firsts[key >> BUCKET_SHIFT]; column < keys.length && keys[column] <= key; column++) {
      if (keys[column] === key) return column;
    }
    return -1;
  };
  const columnsOf = oncePer((line: Line) => gramsOf(line).map(columnOf));
  const counts = new Uint32Array(gaps.length);
  const seen = new Int32Array(gaps.length);
  return {
    size: gaps.length,
    keys,
    columnOf,
    rowOf(lines) {
      let size = 0;
      for (const line of lines) {
        const own = columnsOf(line);
        for (let at = 0; at < own.length; at++) {
          if (own[at] >= 0 && counts[own[at]]++ === 0) seen[size++] = own[at];
        }
      }
      const [indices, values] = [seen.slice(0, size), new Float32Array(size)];
      const squares = new Float64Array(BLOCKS);
      for (let at = 0; at < size; at++) {
        const column = indices[at];
        values[at] = counts[column] === 1 ? 1 : 1 + Math.log(counts[column]);
        squares[keys[column] & 3] += values[at] ** 2;
        counts[column] = 0;
      }
      const scales = squares.map((square) => 1 / Math.sqrt(BLOCKS * square));
      for (let at = 0; at < size; at++) values[at] *= scales[keys[indices[at]] & 3];
      return { indices, values };
    },
  };
}
