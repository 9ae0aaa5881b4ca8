import { findLines, foldReadings, type Line } from './cleanup/lines.ts';
import { unwrapParagraph } from './cleanup/paragraph.ts';
import { findWraps, startsItem } from './cleanup/wraps.ts';
import type { Language, Span } from './types.ts';

function joinLines(lines: Line[], joinsNext: (index: number) => boolean): Span[] {
  const paragraphs: Span[] = [];
  lines.forEach(({ start, end }, index) => {
    if (index > 0 && joinsNext(index - 1)) paragraphs[paragraphs.length - 1].end = end;
    else paragraphs.push({ start, end });
  });
  return paragraphs;
}

/** A Chinese sentence never ends at a comma, even where a line of verse does. */
function runsOn(line: Line, next: Line): boolean {
  return '，、；'.includes(line.text.slice(-1)) && !next.afterBlank && !startsItem(next);
}

/** A paragraph is a line, or with clean-up a run of wrapped lines. */
export function findParagraphs(text: string, language: Language, clean: boolean): Span[] {
  if (!clean) return findLines(text);
  const lines = language === 'zh' ? foldReadings(findLines(text)) : findLines(text);
  const wraps = findWraps(lines);
  return joinLines(lines, (index) => wraps[index] || runsOn(lines[index], lines[index + 1]));
}

/** The text with wrapped lines joined and line-end hyphens mended. All else stays as it is. */
export function reflow(text: string): string {
  const lines = findLines(text);
  const wraps = findWraps(lines);
  const pieces: string[] = [];
  let read = 0;
  for (const { start, end } of joinLines(lines, (index) => wraps[index])) {
    pieces.push(text.slice(read, start), unwrapParagraph(text.slice(start, end)));
    read = end;
  }
  return pieces.join('') + text.slice(read);
}
