import { ratio, sumOver } from '../../../learn/statistics.ts';
import { DYNASTY_MARK } from './body.ts';
import { characters } from './features/measure.ts';
import { isPause, isStopped, type Line } from './lines.ts';
import type { Passage } from './passage.ts';
import { poemsIn, type RhymeOf } from './poems.ts';

export type Work = Pick<Passage, 'lines' | 'length'>;

/** Where less than this is left, the text has little punctuation, and its headings cannot be told by that. */
const LEAST_BODY_SHARE = 0.5;

function isHeading(line: Line): boolean {
  return !isStopped(line) && !isPause(line.sentence.text.slice(-1));
}

/** The runs of sentences under each title or byline. A byline may also run into its work's first sentence. */
function sectionsOf(lines: Line[]): Line[][] {
  const sections: Line[][] = [];
  lines.forEach((line, at) => {
    if (isHeading(line)) return;
    if (at === 0 || isHeading(lines[at - 1]) || DYNASTY_MARK.test(line.sentence.text)) sections.push([]);
    sections[sections.length - 1].push(line);
  });
  const kept = sumOver(sections, (section) => sumOver(section, characters));
  return kept > LEAST_BODY_SHARE * sumOver(lines, characters) ? sections : [lines];
}

/** The works of a classical lesson, without their titles and authors. */
export function worksOf({ lines, length }: Work, rhymeOf: RhymeOf): Work[] {
  const scale = ratio(length, sumOver(lines, characters));
  const sections = sectionsOf(lines);
  // Where there are headings, a change of rhyme starts no new poem.
  const partedBy = sections.length > 1 ? undefined : rhymeOf;
  // Of a text that was not all read, a few lines need not be a whole poem.
  const works = scale > 1 ? sections : sections.flatMap((section) => poemsIn(section, partedBy));
  return works.map((own) => ({ lines: own, length: scale * sumOver(own, characters) }));
}
