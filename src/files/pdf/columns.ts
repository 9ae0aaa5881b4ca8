import { totalsBy } from '../../learn/grouping.ts';
import { sumOver } from '../../learn/statistics.ts';
import {
  bottomOf,
  leftOf,
  onOneLine,
  overlap,
  rightOf,
  rowsOf,
  topOf,
  usualSize,
  widthOf,
} from './geometry.ts';
import { extend } from './pieces.ts';
import { joinCells } from './tables.ts';
import type { Run } from './types.ts';

// Reading order. A region is cut at its tallest gutter that has prose beside it, again and again. What is
// left has no columns of prose but may have tables, whose cells only the order of drawing keeps together.

/** In ems. A table's cells and a question's options are mostly narrower. */
const NARROWEST_COLUMN = 8;
const MOST_GUTTERS = 12;
/** In lines. */
const TALLEST_CELL = 8;

/** Pieces in horizontal bands, which no piece joins to each other. */
function bandsOf(pieces: Run[]): Run[][] {
  const bands: Run[][] = [];
  let bottom = -Infinity;
  for (const piece of pieces.toSorted((a, b) => topOf(a) - topOf(b))) {
    if (topOf(piece) >= bottom) bands.push([]);
    bands[bands.length - 1].push(piece);
    bottom = Math.max(bottom, bottomOf(piece));
  }
  return bands;
}

const isLong = (piece: Run): boolean => widthOf(piece) > NARROWEST_COLUMN * piece.size;
const lengthOf = (pieces: Run[]): number => sumOver(pieces, widthOf);

/** How the drawing passes between the two sides of a gutter. */
function drawingOf(pieces: Run[], gutter: number, lines: number): 'by-column' | 'by-cell' | 'by-line' {
  const drawn = pieces.toSorted((a, b) => a.order - b.order);
  const returns = drawn.filter((piece, index) => piece.left < gutter && drawn[index - 1]?.left >= gutter);
  if (returns.length >= Math.max(2, 0.7 * lines)) return 'by-line';
  // Each row of a table starts below all of the row before.
  const rows = returns.filter((piece) =>
    drawn.every(({ order, baseline }) => order >= piece.order || baseline < piece.baseline),
  );
  return rows.length >= Math.max(2, 0.6 * returns.length, lines / TALLEST_CELL) ? 'by-cell' : 'by-column';
}

function areColumns(pieces: Run[], gutter: number): boolean {
  const left = pieces.filter((piece) => piece.left < gutter);
  const right = pieces.filter((piece) => piece.left >= gutter);
  const edge = rightOf(left);
  const endsAtEdge = (piece: Run): boolean =>
    edge - piece.right < Math.max(2 * piece.size, 0.2 * widthOf(piece));
  const fullLeft = left.filter((piece) => isLong(piece) && endsAtEdge(piece));
  const starts = right.filter((piece) => piece.left - gutter < 3 * piece.size);
  const fullRight = starts.filter(isLong);
  if (left.length < 2 || starts.length < 1 || Math.max(fullLeft.length, fullRight.length) < 2) return false;
  const drawing = drawingOf(pieces, gutter, Math.min(rowsOf(left).length, starts.length));
  if (drawing === 'by-cell') return false;
  // Options and the cells of a table each open with a capital or a label; wrapped lines do not.
  const wrapped = fullRight.filter(({ text }) => /^(?:\p{Ll}{2}|\p{sc=Han}.*[，。])/u.test(text)).length;
  if (drawing === 'by-column') return starts.length > 2 || wrapped > 0 || fullLeft.length > 4;
  const isProse = (side: Run[]): boolean => lengthOf(side.filter(isLong)) > 0.6 * lengthOf(side);
  return (
    isProse(left) && isProse(right) && fullLeft.length >= 4 && wrapped >= Math.max(2, 0.2 * fullRight.length)
  );
}

/** The left edges at which most lines start. */
function likelyGutters(pieces: Run[]): number[] {
  const from = leftOf(pieces) + 3 * usualSize(pieces);
  const widths = totalsBy(pieces, ({ left }) => Math.floor(left - 0.5), widthOf);
  return [...widths]
    .filter(([edge]) => edge > from)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_GUTTERS)
    .map(([edge]) => edge)
    .sort((a, b) => a - b);
}

/** A line or two on the right, well above both columns, is a date or a byline and not the top of a column. */
function countHeadBands(bands: Run[][], gutter: number): number {
  const first = bands.findIndex((band) => band.some(({ left }) => left < gutter));
  if (first < 1 || first > 2) return 0;
  const [head, top] = [bands[first - 1][0], bands[first][0]];
  return topOf(top) - bottomOf(head) > head.size ? first : 0;
}

/** What is above a gutter, left of it, right of it and below it. */
function cut(pieces: Run[]): Run[][] | undefined {
  const bands = bandsOf(pieces);
  let best: { from: number; to: number; gutter: number; count: number } | undefined;
  for (const gutter of likelyGutters(pieces)) {
    const isCrossed = bands.map((band) =>
      band.some(({ left, right, size }) => left < gutter && right > gutter + size / 2),
    );
    for (let from = 0; from < bands.length; ) {
      const crossed = isCrossed.indexOf(true, from);
      const to = crossed < 0 ? bands.length : crossed;
      const beside = bands.slice(from, to).flat();
      if (beside.length > (best?.count ?? 0) && areColumns(beside, gutter))
        best = { from, to, gutter, count: beside.length };
      from = to + 1;
    }
  }
  if (!best) return undefined;
  const { to, gutter } = best;
  const from = best.from + countHeadBands(bands.slice(best.from, to), gutter);
  const beside = bands.slice(from, to).flat();
  const sides = [beside.filter(({ left }) => left < gutter), beside.filter(({ left }) => left >= gutter)];
  return [bands.slice(0, from).flat(), ...sides, bands.slice(to).flat()].filter((part) => part.length > 0);
}

/** Whether a piece is drawn on from the one before: beside it, below it, or at the top of the next cell. */
function continues(before: Run, piece: Run, all: Run[]): boolean {
  const drop = piece.baseline - before.baseline;
  if (onOneLine(before, piece) || drop < 0)
    return piece.left > before.left && (drop > -before.size || piece.left > before.right);
  const size = Math.max(before.size, piece.size);
  const isPassedOver = (other: Run): boolean =>
    other.order > piece.order &&
    overlap(other, piece) > 0 &&
    other.baseline > before.baseline &&
    other.baseline < piece.baseline - size / 2;
  return drop < 1.5 * size || (drop < 2.6 * size && !all.some(isPassedOver));
}

function linesOf(pieces: Run[]): Run[] {
  const joined = joinCells(pieces.toSorted((a, b) => a.order - b.order));
  const chains: Run[][] = [];
  for (const piece of joined) {
    const chain = chains.at(-1);
    if (chain && continues(chain[chain.length - 1], piece, joined)) chain.push(piece);
    else chains.push([piece]);
  }
  const chainOf = new Map(chains.map((chain) => [chain[0], chain]));
  const lines: Run[] = [];
  for (const piece of rowsOf([...chainOf.keys()])
    .flat()
    .flatMap((first) => chainOf.get(first) ?? [])) {
    const line = lines.at(-1);
    if (line && onOneLine(line, piece) && piece.left > line.right - piece.size) extend(line, piece);
    else lines.push({ ...piece });
  }
  return lines;
}

/** A page's columns in reading order, each as its lines. */
export function columnsOf(pieces: Run[]): Run[][] {
  return pieces.length === 0 ? [] : (cut(pieces)?.flatMap(columnsOf) ?? [linesOf(pieces)]);
}
