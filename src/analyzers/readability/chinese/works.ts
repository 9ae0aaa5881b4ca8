import { ratio, sum, sumOver } from '../../../learn/statistics.ts';
import { DYNASTY_MARK } from './body.ts';
import { characters } from './features/measure.ts';
import { charactersIn, isStopped, type Line } from './lines.ts';
import type { Passage } from './passage.ts';

/** A dynasty and a name, in characters. */
const USUAL_BYLINE = 3;
const METRES = [5, 7];

/** The length of the verse lines, if every sentence ends in one and the first has a heading before its couplet. */
function metreUnderHeading(lines: readonly Line[]): number | undefined {
  return METRES.find(
    (metre) =>
      lines.every(({ clauses }) => charactersIn(clauses[clauses.length - 1]) === metre) &&
      lines.filter((line) => line.characters <= 2 * metre).length >= lines.length / 2 &&
      lines[0].characters > 2 * metre,
  );
}

/** For each sentence, the characters of a title and byline that stand before it in the same line. */
function runInHeadings(lines: readonly Line[]): number[] {
  const metre = metreUnderHeading(lines);
  return lines.map((line) => {
    if (metre) return Math.max(0, line.characters - 2 * metre);
    const at = line.sentence.text.search(DYNASTY_MARK);
    return at < 0 ? 0 : at + USUAL_BYLINE;
  });
}

/** Titles and authors' names have no stop. Without them, a lesson of several works is as long as one of them. */
export function withoutHeadings(passage: Passage): Passage {
  const { lines, length } = passage;
  const body = lines.filter(isStopped);
  if (body.length === 0) return passage;
  const headings = runInHeadings(body);
  const share = ratio(sumOver(body, characters) - sum(headings), sumOver(lines, characters));
  if (share < 0.5) return passage;
  const underHeading = new Set(lines.filter((_, at) => at === 0 || !isStopped(lines[at - 1])));
  const works = body.filter((line, at) => underHeading.has(line) || headings[at] > 0);
  return { ...passage, lines: body, length: (length * share) / works.length };
}
