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
  #entries = new Int32Array(2 ** 12);
  #used = 1;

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
    if (last > 0) entries[last + NEXT] = this.#used;
    else this.#heads[hash] = this.#used;
    return this.#add(detached(text.slice(start, end)));
  }

  #add(form: string): number {
    const entry = this.#used;
    this.#used += UNITS + form.length;
    if (this.#used > this.#entries.length) {
      const full = this.#entries;
      this.#entries = new Int32Array(2 * this.#used);
      this.#entries.set(full);
    }
    const entries = this.#entries;
    entries[entry + NUMBER] = this.lexemes.length;
    entries[entry + LENGTH] = form.length;
    for (let index = 0; index < form.length; index++) entries[entry + UNITS + index] = form.charCodeAt(index);
    return this.lexemes.push(this.#describe(form)) - 1;
  }
}
