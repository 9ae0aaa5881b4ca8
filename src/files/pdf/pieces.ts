import { countEach } from '../../learn/grouping.ts';
import { raised } from '../writing/maths.ts';
import { onOneLine, widthOf } from './geometry.ts';
import type { Run } from './types.ts';

// Gaps are in ems.
const WORD_GAP = 0.15;
/** Less than the gutter between columns. */
const PIECE_GAP = 0.8;
/** What a justified line may leave between two words that are drawn one after the other. */
const STRETCHED_GAP = 1.4;

const WIDE = '[\\u2e80-\\u9fff\\uf900-\\ufaff\\ufe10-\\ufe4f\\uff00-\\uff60“”‘’]';
const BETWEEN_WIDE = new RegExp(`(?<=${WIDE}) (?=${WIDE})`, 'g');
const EACH_WIDE = new RegExp(WIDE, 'g');
const TWO_WIDE = new RegExp(`^(?![“”‘’]{2})${WIDE}{2}$`);

const isAbove = (mark: Run, line: Run): boolean =>
  mark.size < 0.85 * line.size && mark.baseline < line.baseline - 0.2 * line.size;

/** Adds a run to the end of a line. */
export function extend(line: Run, run: Run): void {
  const size = Math.max(line.size, run.size);
  const gap = (run.left - line.right) / size;
  const isChinese = TWO_WIDE.test(line.text.slice(-1) + run.text[0]);
  const isSpaced = isChinese ? gap > (run.spaced ? 0.2 : PIECE_GAP) : gap > (run.spaced ? 0.03 : WORD_GAP);
  const isRaised = isAbove(run, line) && !isSpaced;
  // A footnote opens with its mark.
  if (isAbove(line, run)) line.text = raised(line.text);
  // The longer part sets the line's size, not a footnote mark or a large initial.
  if (widthOf(run) > widthOf(line)) Object.assign(line, { size: run.size, baseline: run.baseline });
  const isCell = gap > STRETCHED_GAP && (gap > 4 || !/^\p{Ll}/u.test(run.text));
  line.text += (isCell ? '\t' : isSpaced ? ' ' : '') + (isRaised ? raised(run.text) : run.text);
  line.right = Math.max(line.right, run.right);
}

/** Characters that are set far apart are still one phrase. */
export function closeUp(text: string, always: boolean): string {
  const closed = text.replace(BETWEEN_WIDE, '');
  const wide = closed.match(EACH_WIDE)?.length ?? 0;
  return always || text.length - closed.length > Math.max(1, 0.3 * wide) ? closed : text;
}

/** The runs that start where many others do, as the lines of a column. */
function alignedRuns(runs: Run[]): Set<Run> {
  const edgeOf = ({ left }: Run): number => Math.round(left * 4);
  const counts = countEach(runs.filter((run) => widthOf(run) > 5 * run.size).map(edgeOf));
  return new Set(runs.filter((run) => (counts.get(edgeOf(run)) ?? 0) >= 5));
}

/** Joins runs into pieces of lines, none of which crosses a gutter. A run drawn twice, to look bold, counts once. */
export function joinRuns(runs: Run[]): Run[] {
  const aligned = alignedRuns(runs);
  const pieces: Run[] = [];
  let open: { piece: Run; last: Run }[] = [];
  for (const run of runs.toSorted((a, b) => a.left - b.left)) {
    open = open.filter(({ piece }) => run.left - piece.right < 2 * STRETCHED_GAP * piece.size);
    const before = open.find(({ piece, last }) => {
      if (!onOneLine(piece, run) || Math.max(piece.size, run.size) > 2.2 * Math.min(piece.size, run.size))
        return false;
      const gap = (run.left - piece.right) / Math.max(piece.size, run.size);
      return gap < (run.order === last.order + 1 && !aligned.has(run) ? STRETCHED_GAP : PIECE_GAP);
    });
    if (!before) {
      pieces.push({ ...run });
      open.push({ piece: pieces[pieces.length - 1], last: run });
    } else if (run.text !== before.last.text || run.left - before.last.left > 0.15 * run.size) {
      extend(before.piece, run);
      before.last = run;
    }
  }
  return pieces.sort((a, b) => a.order - b.order);
}
