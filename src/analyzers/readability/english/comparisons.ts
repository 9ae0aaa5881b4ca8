import type { Aspect, Comparison } from '../types.ts';
import type { Counts } from './counts.ts';

interface Measure {
  aspect: Aspect;
  measure: Comparison['measure'];
  of(counts: Counts): number;
}

/** Plain measures that a text is compared on: words a sentence, and shares of the words from 0 to 1. */
export const COMPARED: Measure[] = [
  { aspect: 'sentenceLength', measure: 'sentenceLength', of: ({ words, sentences }) => words / sentences },
  { aspect: 'vocabulary', measure: 'rareWords', of: ({ hardWords, words }) => hardWords / words },
  { aspect: 'wordLength', measure: 'longWords', of: ({ polysyllables, words }) => polysyllables / words },
];
