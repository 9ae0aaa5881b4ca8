import { seededRandom } from '../../../learn/random.ts';
import { mean } from '../../../learn/statistics.ts';
import { type Rules, type Selector, sizeOfAll } from '../selection.ts';
import type { Concepts } from './concepts.ts';

/** What covering is worth. The nth mention of a concept earns its value times its decay to the power n − 1. */
export interface Worth {
  concepts: Concepts;
  values: Float32Array;
  decays: Float32Array;
  /** Taken off each sentence's gain, so that words which add little are left out. */
  tolls: Float64Array;
}

const SHORTLIST = 120;
const ATTEMPTS = 150;
/** Longer summaries gain next to nothing from being improved. */
const MOST_IMPROVED = 40;

/** A summary in the making, and what each concept would still earn. */
class Draft {
  readonly taken = new Set<number>();
  value = 0;
  room: number;
  private readonly worth: Worth;
  private readonly sizes: readonly number[];
  private readonly mentions: Int32Array;
  private readonly earnings: Float64Array;

  constructor(worth: Worth, { sizes, budget }: Rules) {
    this.worth = worth;
    this.sizes = sizes;
    this.room = budget;
    this.mentions = new Int32Array(worth.values.length);
    this.earnings = new Float64Array(worth.values);
  }

  /** What the sentences would add, each taken alone and with its own repeats counted in full: an upper bound. */
  estimate(sentences: readonly number[]): number {
    const { occurrences, starts } = this.worth.concepts;
    let gain = 0;
    for (const sentence of sentences) {
      for (let at = starts[sentence]; at < starts[sentence + 1]; at++) gain += this.earnings[occurrences[at]];
      gain -= this.worth.tolls[sentence];
    }
    return gain;
  }

  /** Adds the sentence if it is out, and removes it if it is in. */
  toggle(sentence: number): void {
    const { concepts, values, decays, tolls } = this.worth;
    const step = this.taken.delete(sentence) ? -1 : 1;
    if (step > 0) this.taken.add(sentence);
    this.room -= step * this.sizes[sentence];
    this.value -= step * tolls[sentence];
    for (let at = concepts.starts[sentence]; at < concepts.starts[sentence + 1]; at++) {
      const concept = concepts.occurrences[at];
      if (step > 0) this.value += this.earnings[concept];
      this.mentions[concept] += step;
      this.earnings[concept] = values[concept] * decays[concept] ** this.mentions[concept];
      if (step < 0) this.value -= this.earnings[concept];
    }
  }
}

interface Offer {
  sentence: number;
  merit: number;
}

/** The sentences that fit and add something, best first: by gain over size to the power `thrift`. */
function offers(draft: Draft, rules: Rules, candidates: readonly number[], thrift: number): Offer[] {
  const found: Offer[] = [];
  for (const sentence of candidates) {
    const chain = rules.sizes[sentence] <= draft.room && rules.withAntecedents(sentence, draft.taken);
    if (!chain) continue;
    const size = sizeOfAll(rules.sizes, chain);
    const gain = size <= draft.room ? draft.estimate(chain) : -1;
    if (gain >= 0) found.push({ sentence, merit: gain / size ** thrift });
  }
  return found.sort((a, b) => b.merit - a.merit);
}

/** Greedy: takes the best offer until none is left. While much room remains, it takes several a round. */
function fill(draft: Draft, rules: Rules, candidates: readonly number[], thrift: number): void {
  const usualSize = mean(candidates.map((sentence) => rules.sizes[sentence]));
  const chosen = [...draft.taken];
  for (let open = offers(draft, rules, candidates, thrift); open.length > 0; ) {
    let wanted = Math.min(open.length, draft.room / usualSize) / 16;
    let tried = 0;
    while (wanted > 0 && tried < open.length) {
      const chain = rules.withAntecedents(open[tried++].sentence, draft.taken);
      if (!chain || sizeOfAll(rules.sizes, chain) > draft.room || rules.repeats(chain, chosen)) continue;
      for (const sentence of chain) draft.toggle(sentence);
      chosen.push(...chain);
      wanted--;
    }
    const rest = open.slice(tried).map(({ sentence }) => sentence);
    open = offers(draft, rules, rest, thrift);
  }
}

/** Ruin and recreate: drops a few sentences at random, fills the gap anew, and keeps the change if it covers more. */
function improve(draft: Draft, rules: Rules, candidates: readonly number[], kept: readonly number[]): void {
  const random = seededRandom(1);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const [before, value] = [new Set(draft.taken), draft.value];
    const loose = [...before].filter((sentence) => !kept.includes(sentence));
    if (loose.length === 0) return;
    const dropped = Array.from(
      { length: 1 + (attempt % 3) },
      () => loose[Math.floor(random() * loose.length)],
    );
    for (const sentence of new Set(dropped)) draft.toggle(sentence);
    // What leaned on a dropped sentence goes with it.
    for (const sentence of loose.sort((a, b) => a - b)) {
      if (!draft.taken.has(sentence)) continue;
      const others = new Set(draft.taken);
      others.delete(sentence);
      if (rules.withAntecedents(sentence, others)?.length !== 1) draft.toggle(sentence);
    }
    const others = candidates.filter((sentence) => sentence !== dropped[0]);
    fill(draft, rules, others, 0.4 + 0.6 * random());
    if (draft.value > value + 1e-9) continue;
    for (const sentence of new Set([...before, ...draft.taken])) {
      if (before.has(sentence) !== draft.taken.has(sentence)) draft.toggle(sentence);
    }
  }
}

/** Searches for the whole sentences that cover most within the limit. */
export function bestCoverage(worth: Worth): Selector {
  return (rules, kept) => {
    const draft = new Draft(worth, rules);
    for (const sentence of kept) draft.toggle(sentence);
    const all = offers(draft, rules, [...rules.sizes.keys()], 0.8).map(({ sentence }) => sentence);
    const expected = Math.ceil(draft.room / Math.max(1, mean(all.map((sentence) => rules.sizes[sentence]))));
    const shortlist = all.slice(0, SHORTLIST + 4 * expected);
    fill(draft, rules, shortlist, 0.8);
    if (draft.taken.size <= MOST_IMPROVED) improve(draft, rules, shortlist, kept);
    fill(draft, rules, all, 0.8);
    return [...draft.taken];
  };
}
