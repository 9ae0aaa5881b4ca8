import type { Span } from '../types.ts';

const BULLET = /^(?:[•◦▪▫■□●○◆◇►▶➢✓★☆※\uf0a7\uf0b7]\s*|(?:[-*+·>]|#{1,6})\s+)/;
const LETTER = /\p{L}/u;

/** The trimmed stretches between sentence ends. One without a letter is no sentence. */
export function spansBetween(text: string, ends: number[]): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (const to of [...ends, text.length]) {
    const stretch = text.slice(from, to);
    if (LETTER.test(stretch)) {
      const start = to - stretch.trimStart().replace(BULLET, '').length;
      spans.push({ start, end: from + stretch.trimEnd().length });
    }
    from = to;
  }
  return spans;
}
