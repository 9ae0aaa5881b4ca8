import { daleChall } from 'dale-chall';
import { spache } from 'spache';

/** "mr." is listed with its full stop, which is not part of the word as it is cut. */
const setOf = (words: string[]): ReadonlySet<string> =>
  new Set(words.map((word) => word.toLowerCase().replace(/\.$/, '')));

/** About 3,000 words that most fourth-graders know. */
export const DALE_CHALL: ReadonlySet<string> = setOf(daleChall);

/** About 1,000 words of books for the first three grades. */
export const SPACHE: ReadonlySet<string> = setOf(spache);
