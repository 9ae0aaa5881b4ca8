import { DIMENSIONS, type Lexicon, loadLexicon } from '../../text/lexicon/english.ts';
import type { Language } from '../../text/types.ts';
import type { Term } from './passages.ts';

/** How much there is of each feature. A name is a family's letter, a colon and what was seen: `w:the`. */
export type Counts = Map<string, number>;

export type Counter = (passage: readonly Term[]) => Counts;

/** A word that the English lexicon lacks, names aside. */
export const UNKNOWN_WORD = 'k:unknown';

const LONGEST = 15;

function add(counts: Counts, name: string, amount = 1): void {
  counts.set(name, (counts.get(name) ?? 0) + amount);
}

/** Runs of neighbouring lengths. The longer the run, the sooner long words are counted alike. */
const RUNS = [
  { family: 'l', size: 1, longest: LONGEST },
  { family: 'p', size: 2, longest: 10 },
  { family: 't', size: 3, longest: 7 },
];
/** A run of so many lengths that comes twice is most often a repeated phrase. */
const ECHO_SIZES = [3, 4, 5, 6];

/** Word lengths alone, in their order. */
export function lengthFeatures(passage: readonly Term[]): Counts {
  const counts: Counts = new Map();
  const lengths = passage.map(({ length }) => length).filter(Boolean);
  const runsOf = (size: number, longest: number): number[] =>
    lengths.slice(size - 1).map((_, start) => {
      let digits = 0;
      for (let at = start; at < start + size; at++) digits = 16 * digits + Math.min(lengths[at], longest);
      return digits;
    });
  for (const { family, size, longest } of RUNS) {
    for (const run of runsOf(size, longest)) add(counts, `${family}:${run.toString(16)}`);
  }
  for (const size of ECHO_SIZES) {
    const runs = runsOf(size, LONGEST);
    add(counts, `q:${size}`, runs.length - new Set(runs).size);
  }
  return counts;
}

const ENGLISH_ENDING = /(?:'s|ed|ing|ly|ion|al|(?<!s)s)$/;
const NORWEGIAN_ENDING = /(?:ene|er|en|et|te|de|ig)$/;
const NAME = '_name';
/** How many terms back a word counts as repeated. */
const RECENT = 40;

/** A word with its topic taken out: what is left hints at its part of speech and tense. */
function shapeOf({ form, length }: Term, language: Language): string {
  if (language === 'zh') return `_${Math.min(length, 3)}`;
  return `_${(language === 'no' ? NORWEGIAN_ENDING : ENGLISH_ENDING).exec(form)?.[0] ?? ''}`;
}

/** How far the words reach along each direction of meaning, either way. It carries over to unseen words. */
function addMeanings(counts: Counts, words: readonly Term[], lexicon: Lexicon): void {
  const reaches = new Float64Array(2 * DIMENSIONS);
  for (const { form, length, isCapitalised } of words) {
    const entry = lexicon(form.replace(/'s$/, ''));
    if (!entry && length > 0 && !isCapitalised) add(counts, UNKNOWN_WORD);
    if (!entry || (isCapitalised && entry.tag === 'PROPN')) continue;
    for (let at = 0; at < DIMENSIONS; at++)
      reaches[2 * at + Number(entry.vector[at] < 0)] += entry.vector[at] ** 2;
  }
  for (const [at, reach] of reaches.entries()) add(counts, `m:${at}`, reach);
}

/**
 * Lengths and words. Beside the words themselves it counts what outlasts a change of topic: endings
 * (characters in Chinese), repetition, and pairs in which all but the `common` words are blanked.
 */
function wordFeatures(passage: readonly Term[], language: Language, common: ReadonlySet<string>): Counts {
  const counts: Counts = new Map();
  const lastSeen = new Map<string, number>();
  let previous = '.';
  passage.forEach((term, at) => {
    const { form, length, isCapitalised } = term;
    const isCommon = length === 0 || common.has(form);
    const isOddCapital = isCapitalised && !'.?!:'.includes(previous) && !/^i(?:'|$)/.test(form);
    const shape = isCommon ? form : isOddCapital ? NAME : shapeOf(term, language);
    if (at > 0) add(counts, `b:${previous} ${shape}`);
    previous = shape;
    add(counts, `${shape === NAME ? 'c' : 'w'}:${form}`);
    if (length === 0) return;

    add(counts, `l:${Math.min(length, LONGEST)}`);
    if (isCommon) {
      if (isOddCapital) add(counts, 'k:capital');
      return;
    }
    add(counts, `k:${shape}`);
    if (at - (lastSeen.get(form) ?? -Infinity) <= RECENT) add(counts, 'k:repeat');
    lastSeen.set(form, at);
    if (language === 'zh') for (const character of form) add(counts, `e:${character}`);
    else if (length > 4 && shape !== NAME) add(counts, `e:${form.slice(-3)}`);
  });
  return counts;
}

export async function loadWordFeatures(language: Language, commonWords: readonly string[]): Promise<Counter> {
  const common = new Set(commonWords);
  const lexicon = language === 'en' ? await loadLexicon() : undefined;
  return (passage) => {
    const counts = wordFeatures(passage, language, common);
    if (lexicon)
      addMeanings(
        counts,
        passage.filter(({ form }) => !common.has(form)),
        lexicon,
      );
    return counts;
  };
}
