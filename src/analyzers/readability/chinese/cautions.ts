import { mean } from '../../../learn/statistics.ts';
import type { Document, TextCounts } from '../../../text/types.ts';
import type { Caution } from '../types.ts';
import type { SurfaceCounts } from './counts.ts';
import { columnOf, type Row } from './features/features.ts';
import { charactersIn } from './lines.ts';
import type { Passage } from './passage.ts';

const FEWEST_CHARACTERS = 50;
const MOST_FOREIGN_WORDS = 0.25;
/** Past these, a text is a table, a list of words, or has lost its punctuation. */
const PROSE = { clauseLength: [2.5, 30], figuresAndLetters: [0, 0.2], characterVariety: [0.2, 1] };
const VERSE = { fewestLines: 4, longestLine: 24, mostLines: 400 };

/** Short lines of which many have no stop, or clauses that are nearly all of one length. */
export function isModernVerse({ text }: Document, { lines }: Passage): boolean {
  const rows = text.split(/\s*\n\s*/, VERSE.mostLines).filter((row) => /\p{Script=Han}/u.test(row)); // Not the pinyin above a line.
  const share = (test: (row: string) => boolean): number => mean(rows.map((row) => +test(row)));
  const isSetAsVerse =
    rows.length >= VERSE.fewestLines &&
    share(({ length }) => length >= 3 && length <= VERSE.longestLine) >= 0.85 &&
    share((row) => /[。！？!?”」]$/.test(row)) <= 0.6 &&
    share((row) => /^[\d\-*•#]|[：:].|\d/.test(row)) <= 0.2;
  const lengths = lines.slice(0, VERSE.mostLines).flatMap(({ clauses }) => clauses.map(charactersIn));
  const isMetrical = [3, 4, 5, 6, 7].some(
    (metre) => mean(lengths.map((length) => +(length === metre))) >= 0.75,
  );
  return isSetAsVerse || (isMetrical && lengths.length >= VERSE.fewestLines);
}

interface Kind {
  isPoem: boolean;
  isClassical: boolean;
}

export function cautionsOf(
  { isPoem, isClassical }: Kind,
  row: Row,
  counts: TextCounts,
  han: SurfaceCounts,
): Caution[] {
  const isShort = han.characters < FEWEST_CHARACTERS;
  const isOdd = Object.entries(PROSE).some(([name, [least, most]]) => {
    const value = row[columnOf(name)];
    return value < least || value > most;
  });
  const cautions: [Caution, boolean][] = [
    ['very-short', isShort && !(isPoem && isClassical)],
    ['mixed-language', counts.words - han.words > MOST_FOREIGN_WORDS * counts.words],
    ['poem', isPoem],
    ['classical', isClassical],
    ['not-prose', isOdd && !isShort && !isPoem],
  ];
  return cautions.filter(([, holds]) => holds).map(([caution]) => caution);
}
