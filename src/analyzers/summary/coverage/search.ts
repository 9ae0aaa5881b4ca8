import { seededRandom } from '../../../learn/random.ts';
import { mean, ratio } from '../../../learn/statistics.ts';
import { type Rules, type Selector, sizeOfAll } from '../selection.ts';
import { Draft } from './draft.ts';
import type { Worth } from './worth.ts';

/** Only the best sentences are searched: this many, and more for a longer summary. */
const SHORTLIST = 120;
const ATTEMPTS = 150;
/** Longer summaries, in sentences or in terms, gain next to nothing from being improved. */
const MOST_IMPROVED = 40;
const MOST_IMPROVED_TERMS = 5000;
/** The usual power of size by which a gain is divided: at 1 short sentences win, at 0 long ones. */
export const THRIFT = 0.8;

/** The sentences that fit and pay any toll, best first: by gain over size to the power `thrift`. */
function offers(draft: Draft, rules: Rules, candidates: readonly number[], thrift: number): number[] {
  const found: { sentence: number; merit: number }[] = [];
  for (const sentence of candidates) {
    const chain = rules.sizes[sentence] <= draft.room && rules.withAntecedents(sentence, draft.taken);
    if (!chain) continue;
    const size = sizeOfAll(rules.sizes, chain);
    if (size > draft.room) continue;
    const gain = draft.gainOf(chain);
    if (gain >= 0 || draft.toll === 0) found.push({ sentence, merit: gain / size ** thrift });
  }
  return found.sort((a, b) => b.merit - a.merit).map(({ sentence }) => sentence);
}

/** Greedy: takes the best offer until no more than `spare` room is left. While much remains, it takes several a round. */
function fill(draft: Draft, rules: Rules, candidates: readonly number[], thrift = THRIFT, spare = 0): void {
  const chosen = [...draft.taken];
  let open = offers(draft, rules, candidates, thrift);
  const usualSize = mean(open.map((sentence) => rules.sizes[sentence]));
  while (open.length > 0 && draft.room > spare) {
    let wanted = Math.min(open.length, draft.room / usualSize) / 16;
    let tried = 0;
    while (wanted > 0 && tried < open.length) {
      const chain = rules.withAntecedents(open[tried++], draft.taken);
      if (!chain || sizeOfAll(rules.sizes, chain) > draft.room || rules.repeats(chain, chosen)) continue;
      for (const sentence of chain) draft.toggle(sentence);
      chosen.push(...chain);
      wanted--;
    }
    open = offers(draft, rules, open.slice(tried), thrift);
  }
}

/** Ruin and recreate: drops a few sentences at random, fills the gap anew, and keeps the change if it is worth more. */
function improve(draft: Draft, rules: Rules, candidates: readonly number[], kept: readonly number[]): void {
  const random = seededRandom(1);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const [before, value] = [new Set(draft.taken), draft.value];
    const loose = [...before].filter((sentence) => !kept.includes(sentence)).sort((a, b) => a - b);
    if (loose.length === 0) return;
    const dropped = Array.from(
      { length: 1 + (attempt % 3) },
      () => loose[Math.floor(random() * loose.length)],
    );
    for (const sentence of loose) {
      // What leaned on a dropped sentence goes with it.
      if (dropped.includes(sentence) || rules.lacksAntecedent(sentence, draft.taken)) draft.toggle(sentence);
    }
    fill(
      draft,
      rules,
      candidates.filter((sentence) => sentence !== dropped[0]),
      0.4 + 0.6 * random(),
    );
    if (draft.value <= value + 1e-9) draft.become(before);
  }
}

/**
 * Searches for the whole sentences that cover most within the limit. Each term of the summary costs the share
 * `toll` of what a term earns on average, so the last of the room is not padded with a weak sentence.
 */
export function bestCoverage(worth: Worth, bonuses: Float64Array, toll: number): Selector {
  return (rules, kept) => {
    const draft = new Draft(worth, bonuses, rules);
    draft.become(new Set(kept));
    const all = offers(draft, rules, [...rules.sizes.keys()], THRIFT);
    const expected = Math.ceil(ratio(draft.room, mean(all.map((sentence) => rules.sizes[sentence]))));
    const shortlist = all.slice(0, SHORTLIST + 4 * expected);
    fill(draft, rules, shortlist);
    if (draft.taken.size <= MOST_IMPROVED && draft.terms <= MOST_IMPROVED_TERMS) {
      draft.toll = toll * ratio(draft.value, draft.terms);
      improve(draft, rules, shortlist.slice(0, SHORTLIST + 4 * MOST_IMPROVED), kept);
    }
    fill(draft, rules, all);
    draft.toll = 0;
    if (draft.room > rules.slack) fill(draft, rules, all, THRIFT, rules.slack);
    return [...draft.taken];
  };
}
