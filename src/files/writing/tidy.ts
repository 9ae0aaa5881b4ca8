import { readPrivateCharacters } from './symbols.ts';

/** Stands on both sides of a fraction, and becomes a space only where it must: 1½ is not 11/2. */
export const APART = '\u2063';

/** A fraction typed with a raised numerator. After a letter, the raised digits are a power. */
const RAISED_NUMERATOR = /(?<![a-z)⁰¹²³⁴-⁹])([⁰¹²³⁴-⁹]+)[/⁄](?=\d)/gi;

/** One row of a table. Cells that hold several paragraphs lay out a page, and are read one after another. */
export function tableRow(cells: string[]): string {
  const filled = cells.map((cell) => cell.trim()).filter(Boolean);
  return filled.length === 0
    ? ''
    : `${filled.join(filled.some((cell) => cell.includes('\n')) ? '\n' : '\t')}\n`;
}

/** A document's text without control characters, private symbols, trailing spaces or runs of blank lines. */
export function tidy(text: string): string {
  return readPrivateCharacters(text)
    .replace(RAISED_NUMERATOR, (_, above: string) => `${APART}${above.normalize('NFKC')}/`)
    .replace(/(?<=[\w)])\u2063+(?=[\w(√])/g, ' ')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(?![\t\n])[\p{Cc}\u2061-\u2064\xad\ufeff\ufffc]/gu, '')
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+|\n+$/g, '');
}
