import { mean, sum } from '../../learn/statistics.ts';
import { type Candidate, type Collection, sizeOf } from './collection.ts';
import { isFurniture } from './furniture.ts';
import type { Length } from './types.ts';
import { likeness, vectorsOf } from './vectors.ts';

/** What every method must respect when it chooses sentences. */
export interface Rules {
  /** Each sentence's size in the limit's unit, and what the sizes may add up to. */
  sizes: readonly number[];
  budget: number;
  /** Weak and blemished sentences are let in only while more room than this is left. */
  slack: number;
  /** The sentence after the antecedents that `chosen` lacks; null if any of them is barred. */
  withAntecedents(sentence: number, chosen: ReadonlySet<number>): number[] | null;
  lacksAntecedent(sentence: number, chosen: ReadonlySet<number>): boolean;
  /** Whether one of the sentences says again what one of the others says, or with `wary` much of it. */
  repeats(sentences: readonly number[], others: readonly number[], wary?: boolean): boolean;
}

/** Adds sentences to those that are kept already. */
export type Selector = (rules: Rules, kept: readonly number[]) => number[];

export interface Wishes {
  length: Length;
  pinned?: readonly number[];
  excluded?: readonly number[];
}

/** Each step gives up one more nicety. */
type Leniency = 'none' | 'blemishes' | 'antecedents' | 'furniture';

/** A sentence repeats another if their cosine reaches this, or if this share of either is in the other. */
const REPEAT_COSINE = { usual: 0.5, wary: 0.3 };
const REPEAT_SHARE = 0.8;
/** In a very long summary a sentence is compared with only so many; its repeats score alike, so they come close. */
const REPEAT_MEMORY = 200;
const LONGEST_CHAIN = 8;
/** The room that may stay empty: this share of the limit, or so many usual sentences if that is more. */
const SLACK = { share: 0.25, sentences: 1.5 };

export function sizeOfAll(sizes: readonly number[], sentences: readonly number[]): number {
  return sum(sentences.map((sentence) => sizes[sentence]));
}

function rulesFor(collection: Collection, { length, excluded }: Wishes, leniency: Leniency): Rules {
  const { sentences } = collection;
  const vectors = vectorsOf(collection);
  const barred = new Set(excluded);
  const isAllowed = ({ flaw, words }: Candidate): boolean =>
    leniency === 'furniture'
      ? flaw !== 'copy' && words > 0
      : leniency === 'none'
        ? !flaw
        : !isFurniture(flaw);
  const followsLinks = leniency === 'none' || leniency === 'blemishes';
  // No separator follows the last sentence.
  const spare = length.unit === 'characters' && sentences.every(({ separator }) => separator) ? 1 : 0;
  const sizes = sentences.map((sentence) => sizeOf(sentence, length.unit));
  const slack = Math.max(SLACK.share * length.most, SLACK.sentences * mean(sizes));
  const isRepeat = (a: number, b: number, least: number): boolean => {
    const { cosine, repeated } = likeness(vectors, a, b);
    return cosine >= least || repeated >= REPEAT_SHARE || sentences[a].text === sentences[b].text;
  };
  return {
    sizes,
    slack: length.unit === 'sentences' ? 0 : Math.min(slack, length.most - 1),
    budget: length.most + spare,
    withAntecedents(sentence, chosen) {
      const chain: number[] = [];
      for (let next = sentence; next >= 0 && !chosen.has(next); ) {
        if (barred.has(next) || !isAllowed(sentences[next]) || chain.unshift(next) > LONGEST_CHAIN)
          return null;
        next = followsLinks ? sentences[next].antecedent : -1;
      }
      return chain.length > 0 ? chain : null;
    },
    lacksAntecedent(sentence, chosen) {
      const { antecedent } = sentences[sentence];
      return followsLinks && antecedent >= 0 && !chosen.has(antecedent);
    },
    repeats(added, others, wary) {
      const least = wary && leniency === 'none' ? REPEAT_COSINE.wary : REPEAT_COSINE.usual;
      const recent = others.slice(-REPEAT_MEMORY);
      const isNew = (a: number, at: number): boolean =>
        !recent.some((b) => isRepeat(a, b, least)) &&
        !added.slice(0, at).some((b) => isRepeat(a, b, REPEAT_COSINE.usual));
      return !added.every(isNew);
    },
  };
}

/**
 * Takes sentences in the given order, and passes over those that do not fit. Centrality favours sentences
 * that are alike, so it is wary of repeats. A lead (`stopWhenFull`) is not, and ends at the first misfit.
 */
export function inOrder(order: readonly number[], { stopWhenFull = false } = {}): Selector {
  return ({ sizes, budget, withAntecedents, repeats }, kept) => {
    const [chosen, taken] = [[...kept], new Set(kept)];
    let room = budget - sizeOfAll(sizes, kept);
    for (const sentence of order) {
      if (sizes[sentence] > room && !stopWhenFull) continue;
      const chain = withAntecedents(sentence, taken);
      if (!chain) continue;
      const size = sizeOfAll(sizes, chain);
      if (size > room && stopWhenFull && chosen.length > 0) break;
      if (size > room || repeats(chain, chosen, !stopWhenFull)) continue;
      for (const added of chain) taken.add(added);
      chosen.push(...chain);
      room -= size;
    }
    return chosen;
  };
}

/** Pins come first, in the order given, each with its antecedents if there is room. The limit outranks a pin. */
function keptPins({ sizes, budget, withAntecedents }: Rules, pinned: readonly number[]): number[] {
  const kept = new Set<number>();
  let room = budget;
  const keep = (sentences: number[]): void => {
    if (sizeOfAll(sizes, sentences) > room) return;
    room -= sizeOfAll(sizes, sentences);
    for (const sentence of sentences) kept.add(sentence);
  };
  for (const pin of new Set(pinned)) if (pin in sizes) keep([pin]);
  for (const pin of [...kept]) {
    const others = new Set(kept);
    others.delete(pin);
    keep(withAntecedents(pin, others)?.slice(0, -1) ?? []);
  }
  return [...kept];
}

/** Readies the choice of whole sentences within the limit, for any method. */
export function chooserFor(collection: Collection, wishes: Wishes): (select: Selector) => number[] {
  const made: Partial<Record<Leniency, Rules>> = {};
  const rules = (leniency: Leniency): Rules => (made[leniency] ??= rulesFor(collection, wishes, leniency));
  const { sizes, budget, slack } = rules('none');
  const pins = wishes.pinned?.length ? keptPins(rules('blemishes'), wishes.pinned) : [];
  const hasProse = collection.documents.some(({ length }) => length > 0);
  return (select) => {
    let chosen = select(rules('none'), pins);
    if (budget - sizeOfAll(sizes, chosen) > slack) chosen = select(rules('blemishes'), chosen);
    if (chosen.length === 0) chosen = select(rules(hasProse ? 'antecedents' : 'furniture'), chosen);
    return chosen;
  };
}
