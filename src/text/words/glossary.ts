import { detached } from '../memo.ts';
import type { Lexeme } from '../types.ts';

const HASH_BITS = 18;
/** A fuller glossary is left to the sentences that use it, and goes when they do. */
const MOST_LEXEMES = 300_000;
/** An entry holds the place of the next with its hash, its number, its length, and then its code units. */
const [NEXT, NUMBER, LENGTH, UNITS] = [0, 1, 2, 3];

/**
 * Numbers the distinct words of the texts that are read. A Map would need each word as a new string, and
 * its keys lie all over the heap: on a book that is ten times slower than these two flat arrays.
 */
export class Glossary {
  readonly lexemes: Lexeme[] = [];
  readonly #describe: (form: string) => Lexeme;
  /** By hash, the place of the first entry, or 0. */
  readonly #heads = new Int32Array(2 ** HASH_BITS);
  readonly #entries: number[] = [0];

  constructor(describe: (form: string) => Lexeme) {
    this.#describe = describe;
  }

  /** This one while it has room, and then a new one. */
  withRoom(): Glossary {
    return this.lexemes.length < MOST_LEXEMES ? this : new Glossary(this.#describe);
  }

  /** The number of a stretch of text, which is added if it is new. */
  numberOf(text: string, start: number, end: number): number {
    const entries = this.#entries;
    const length = end - start;
    let hash = 0;
    for (let index = start; index < end; index++) hash = Math.imul(hash + text.charCodeAt(index), 0x9e3779b1);
    hash >>>= 32 - HASH_BITS;
    let last = 0;
    for (let entry = this.#heads[hash]; entry > 0; entry = entries[entry + NEXT]) {
      last = entry;
      if (entries[entry + LENGTH] !== length) continue;
      let same = 0;
      while (same < length && entries[entry + UNITS + same] === text.charCodeAt(start + same)) same++;
      if (same === length) return entries[entry + NUMBER];
    }
    // Common words come early, and so stay at the front.
    if (last > 0) entries[last + NEXT] = entries.length;
    else this.#heads[hash] = entries.length;
    entries.push(0, this.lexemes.length, length);
    for (let index = start; index < end; index++) entries.push(text.charCodeAt(index));
    return this.lexemes.push(this.#describe(detached(text.slice(start, end)))) - 1;
  }
}
