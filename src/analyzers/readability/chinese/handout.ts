import type { Sentence } from '../../../text/types.ts';
import type { Finding } from '../grader.ts';
import type { Handout, Reading } from '../types.ts';

type Run = Handout[number][number];

/** A sentence in runs: each hard character alone with its reading, and the rest of each hard word. */
export function runsOf(
  { text }: Sentence,
  marked: readonly Finding[],
  readingOf: (at: number, character: string) => Reading,
): Run[] {
  const isHard = new Uint8Array(text.length);
  const hardCharacters = new Set<number>();
  for (const { at, form, kind } of marked) {
    if (at === undefined || form === undefined) continue;
    isHard.fill(1, at, at + form.length);
    if (kind === 'character') hardCharacters.add(at);
  }
  const runs: Run[] = [];
  let at = 0;
  for (const character of text) {
    const [hard, open] = [isHard[at] === 1, runs.at(-1)];
    if (hardCharacters.has(at)) runs.push({ text: character, hard, reading: readingOf(at, character) });
    else if (open && !open.reading && (open.hard ?? false) === hard) open.text += character;
    else runs.push(hard ? { text: character, hard } : { text: character });
    at += character.length;
  }
  return runs;
}
