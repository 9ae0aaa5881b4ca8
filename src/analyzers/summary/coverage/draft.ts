import type { Rules } from '../selection.ts';
import type { Worth } from './worth.ts';

/** A summary in the making, and what each concept would still earn. */
export class Draft {
  readonly taken = new Set<number>();
  room: number;
  terms = 0;
  /** What each term of the summary costs. */
  toll = 0;
  private earned = 0;
  private readonly worth: Worth;
  private readonly bonuses: Float64Array;
  private readonly sizes: readonly number[];
  private readonly mentions: Int32Array;
  private readonly earnings: Float64Array;

  /** `bonuses` are what each sentence earns besides its concepts. */
  constructor(worth: Worth, bonuses: Float64Array, { sizes, budget }: Rules) {
    this.worth = worth;
    this.bonuses = bonuses;
    this.sizes = sizes;
    this.room = budget;
    this.mentions = new Int32Array(worth.values.length);
    this.earnings = new Float64Array(worth.values);
  }

  get value(): number {
    return this.earned - this.toll * this.terms;
  }

  /** What the sentences would add to the value, each taken alone. */
  gainOf(sentences: readonly number[]): number {
    const { concepts, discounts } = this.worth;
    const { occurrences, starts } = concepts;
    let gain = 0;
    for (const sentence of sentences) {
      for (let at = starts[sentence]; at < starts[sentence + 1]; at++)
        gain += discounts[at] * this.earnings[occurrences[at]];
      gain += this.bonuses[sentence] - this.toll * this.termsIn(sentence);
    }
    return gain;
  }

  /** Adds the sentence if it is out, and removes it if it is in. */
  toggle(sentence: number): void {
    const { concepts, values, chances } = this.worth;
    const step = this.taken.delete(sentence) ? -1 : 1;
    if (step > 0) this.taken.add(sentence);
    this.room -= step * this.sizes[sentence];
    this.terms += step * this.termsIn(sentence);
    this.earned += step * this.bonuses[sentence];
    for (let at = concepts.starts[sentence]; at < concepts.starts[sentence + 1]; at++) {
      const concept = concepts.occurrences[at];
      if (step > 0) this.earned += this.earnings[concept];
      this.mentions[concept] += step;
      this.earnings[concept] = values[concept] * chances[concept] ** this.mentions[concept];
      if (step < 0) this.earned -= this.earnings[concept];
    }
  }

  become(sentences: ReadonlySet<number>): void {
    for (const sentence of new Set([...sentences, ...this.taken])) {
      if (sentences.has(sentence) !== this.taken.has(sentence)) this.toggle(sentence);
    }
  }

  private termsIn(sentence: number): number {
    const { starts } = this.worth.concepts;
    return (starts[sentence + 1] - starts[sentence] + 1) >> 1;
  }
}
