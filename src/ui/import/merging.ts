import type { ExtractedText, Label } from '../../files/types.ts';
import type { LibraryText } from '../library/schema.ts';

/** The library's text that a file or a row brings again, perhaps with a grade. */
export function findSame(
  library: readonly LibraryText[],
  { title, text, group }: ExtractedText,
): LibraryText | undefined {
  const wording = text.trim();
  return library.find(
    (old) =>
      (!title || old.title === title) && (!group || old.group === group) && old.text.trim() === wording,
  );
}

/** A title as a table may give it: in any case, and with the file's extension. */
const keyOf = (title: string): string =>
  title
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/\.(?:txt|md|html?|docx?|odt|rtf|epub|pdf)$/, '');

/** The texts that labels change, and the titles that name no one text. */
export function applyLabels(
  library: readonly LibraryText[],
  labels: Label[],
): { changed: LibraryText[]; unmatched: string[] } {
  const keys = library.map(({ title }) => keyOf(title));
  const changed: LibraryText[] = [];
  const unmatched: string[] = [];
  for (const { title, ...label } of labels) {
    const key = keyOf(title);
    const titled = library.filter((_, index) => keys[index] === key);
    const named = titled.length > 1 ? titled.filter(({ group }) => group === label.group) : titled;
    if (named.length === 1) changed.push({ ...named[0], ...label });
    else unmatched.push(title);
  }
  return { changed, unmatched };
}
