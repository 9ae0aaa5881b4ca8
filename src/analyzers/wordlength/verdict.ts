import type { TextType, Verdict, VerdictStatus } from './types.ts';

/** In the order in which they are shown. No language has them all. */
export const TEXT_TYPES: readonly TextType[] = [
  'novel',
  'abstract',
  'children',
  'news',
  'letter',
  'speech',
  'poetry',
  'recipe',
  'legal',
  'academic',
  'classical',
  'blog',
];

const FEWEST_WORDS = 10;

/** Why a text cannot be judged, if it cannot. */
export function obstacleTo(words: number, isCovered: boolean): VerdictStatus | null {
  if (words < FEWEST_WORDS) return 'too-short';
  return isCovered ? null : 'not-covered';
}

export function noVerdict(status: VerdictStatus): Verdict {
  return { status, type: null, probabilities: {} };
}
