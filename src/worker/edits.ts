/** Turns one text into another: its first and last characters stay, and those between are replaced. */
export interface Edit {
  keptAtStart: number;
  keptAtEnd: number;
  inserted: string;
}

/** Texts are compared in blocks, which engines do far faster than by character. */
const BLOCK = 2048;

export function editBetween(before: string, after: string): Edit {
  const room = Math.min(before.length, after.length) - BLOCK;
  const fromStart = (text: string, at: number): string => text.slice(at, at + BLOCK);
  const fromEnd = (text: string, at: number): string => fromStart(text, text.length - at - BLOCK);
  let [start, end] = [0, 0];
  while (start <= room && fromStart(before, start) === fromStart(after, start)) start += BLOCK;
  while (start + end <= room && fromEnd(before, end) === fromEnd(after, end)) end += BLOCK;
  return { keptAtStart: start, keptAtEnd: end, inserted: after.slice(start, after.length - end) };
}

export function edited(before: string, { keptAtStart, keptAtEnd, inserted }: Edit): string {
  return before.slice(0, keptAtStart) + inserted + before.slice(before.length - keptAtEnd);
}
