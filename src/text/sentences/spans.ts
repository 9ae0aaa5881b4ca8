import type { Span } from '../types.ts';

/** The last two are Word's bullets, as they arrive without their font. */
export const BULLETS = '•◦▪▫■□●○◆◇►▶➢✓★☆※\uf0a7\uf0b7';
const BULLET = new RegExp(String.raw`\s*(?:[${BULLETS}]\s*|(?:[-*+·>]|#{1,6})\s+)?`, 'y');

function isPlainLetter(code: number): boolean {
  return (code >= 0x4e00 && code <= 0x9fff) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a);
}

/** Where the words of a stretch start, past any space and bullet; -1 if it has no letter. */
function startOf(text: string, from: number, to: number): number {
  if (from === to) return -1;
  if (isPlainLetter(text.charCodeAt(from))) return from;
  if (!/\p{L}/u.test(text.slice(from, to))) return -1;
  BULLET.lastIndex = from;
  BULLET.test(text);
  return BULLET.lastIndex;
}

/** The trimmed stretches between sentence ends. One without a letter is no sentence. */
export function spansBetween(text: string, ends: number[]): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (const end of [...ends, Math.max(text.trimEnd().length, ends.at(-1) ?? 0)]) {
    const start = startOf(text, from, end);
    if (start >= 0) spans.push({ start, end });
    from = end;
  }
  return spans;
}
