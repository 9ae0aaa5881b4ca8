import { ratio, sum } from '../../../learn/statistics.ts';
import type { Language } from '../../../text/types.ts';
import type { Overlap, RougeMeasure, RougeScores } from '../types.ts';
import { porterStem } from './porter.ts';

type Tokens = readonly string[];

/** What ROUGE counts: English stems, Chinese characters, or the words of another language. */
export function rougeTokens(
  text: string,
  language: Language,
  irregular?: ReadonlyMap<string, string>,
): string[] {
  if (language === 'en') {
    const words = (text.match(/[A-Za-z0-9]+/g) ?? []).map((word) => word.toLowerCase());
    return words.map((word) => (word.length > 3 && irregular?.get(word)) || porterStem(word));
  }
  const token = language === 'zh' ? /\p{sc=Han}|[a-z0-9]+/gu : /[\p{L}\p{M}\p{N}]+/gu;
  return text.normalize('NFKC').toLowerCase().match(token) ?? [];
}

/** Ordered pairs with at most `gap` tokens between them. */
function pairsOf(tokens: Tokens, gap: number): string[] {
  const pairs: string[] = [];
  for (let first = 0; first < tokens.length; first++) {
    const last = Math.min(tokens.length - 1, first + gap + 1);
    for (let second = first + 1; second <= last; second++) pairs.push(`${tokens[first]} ${tokens[second]}`);
  }
  return pairs;
}

const UNITS: Record<RougeMeasure, (tokens: Tokens) => Tokens> = {
  rouge1: (tokens) => tokens,
  rouge2: (tokens) => pairsOf(tokens, 0),
  // The original script leaves out the last single word.
  rougeSU4: (tokens) => [...pairsOf(tokens, 4), ...tokens.slice(0, -1)],
};

/** One measure of ROUGE-1.5.5 (Lin 2004), ready for many summaries: clipped hits, pooled over the references. */
export function rougeScorer(
  measure: RougeMeasure,
  references: readonly Tokens[],
): (summary: Tokens) => Overlap {
  const wanted = references.map(UNITS[measure]);
  const total = sum(wanted.map((units) => units.length));
  // For each unit, how many references hold it once, twice and so on.
  const holders = new Map<string, number[]>();
  for (const units of wanted) {
    countRepeats(units, (unit, before) => {
      const counts = holders.get(unit) ?? [];
      counts[before] = (counts[before] ?? 0) + 1;
      holders.set(unit, counts);
    });
  }
  return (summary) => {
    const units = UNITS[measure](summary);
    let hits = 0;
    countRepeats(units, (unit, before) => {
      hits += holders.get(unit)?.[before] ?? 0;
    });
    const [recall, precision] = [ratio(hits, total), ratio(hits, units.length * references.length)];
    return { recall, precision, f: ratio(2 * recall * precision, recall + precision) };
  };
}

/** Visits each unit with the number of times that it came before. */
function countRepeats(units: Tokens, visit: (unit: string, before: number) => void): void {
  const seen = new Map<string, number>();
  for (const unit of units) {
    const before = seen.get(unit) ?? 0;
    seen.set(unit, before + 1);
    visit(unit, before);
  }
}

/** All three measures. */
export function rougeScorers(references: readonly Tokens[]): (summary: Tokens) => RougeScores {
  const [one, two, skipping] = (['rouge1', 'rouge2', 'rougeSU4'] as const).map((measure) =>
    rougeScorer(measure, references),
  );
  return (summary) => ({ rouge1: one(summary), rouge2: two(summary), rougeSU4: skipping(summary) });
}
