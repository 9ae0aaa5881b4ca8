import { unwrapParagraph } from '../../text/cleanup/paragraph.ts';
import { leftOf, onOneLine, overlap, rightOf } from './geometry.ts';
import type { Run } from './types.ts';

// A table is drawn cell by cell: down the lines of one cell, then back up to the top of the next.

/** In ems. */
const WIDEST_SPACING = 1.7;

type Cell = Run[];
type Row = Cell[];

const lastOf = <Item>(items: Item[]): Item => items[items.length - 1];

function isNextLine(row: Row, piece: Run): boolean {
  const above = lastOf(lastOf(row));
  const drop = piece.baseline - above.baseline;
  const isBelow = !onOneLine(above, piece) && drop > 0 && drop < WIDEST_SPACING * piece.size;
  return isBelow && overlap(above, piece) > 0 && piece.left > rightOf(row.at(-2) ?? []);
}

/** Where in a cell the lines beside a piece begin, or -1. The first cell of a row may have run on from prose above. */
function startBeside(row: Row, piece: Run): number {
  const cell = lastOf(row);
  const lowest = Math.max(...row.map((each) => lastOf(each).baseline));
  if (piece.baseline > lowest + piece.size / 2) return -1;
  const start = row.length > 1 ? 0 : cell.findLastIndex(({ right }) => right > piece.left) + 1;
  const isBeside = start < cell.length && piece.left > rightOf(cell.slice(start));
  if (!isBeside || row.length > 1) return isBeside ? 0 : -1;
  // Cells are aligned at their tops or their middles.
  const top = Math.min(piece.baseline, 2 * piece.baseline - lowest);
  const isLevel = cell.some((line) => onOneLine(line, piece)) && lowest - piece.baseline > piece.size;
  const highest = (isLevel ? piece.baseline : top) - piece.size / 2;
  return cell.findIndex((line, index) => index >= start && line.baseline > highest);
}

function toRows(drawn: Run[]): Row[] {
  const rows: Row[] = [];
  for (const piece of drawn) {
    const row = rows.at(-1);
    const start = row ? startBeside(row, piece) : -1;
    if (row && start > 0) rows.push([row[0].splice(start), [piece]]);
    else if (row && start === 0) row.push([piece]);
    else if (row && isNextLine(row, piece)) lastOf(row).push(piece);
    else rows.push([[piece]]);
  }
  return rows;
}

function toLine(row: Row): Run {
  const pieces = row.flat();
  const cells = row.map((cell) => unwrapParagraph(cell.map(({ text }) => text).join('\n')));
  return { ...pieces[0], text: cells.join('\t'), left: leftOf(pieces), right: rightOf(pieces), isRow: true };
}

/** Makes one line of each table row that has a wrapped cell. One row alone is as likely two poems side by side. */
export function joinCells(drawn: Run[]): Run[] {
  const rows = toRows(drawn);
  return rows.flatMap((row, index) => {
    const isInTable = row.length > 1 && (rows[index - 1]?.length > 1 || rows[index + 1]?.length > 1);
    return isInTable && row.some((cell) => cell.length > 1) ? toLine(row) : row.flat();
  });
}
