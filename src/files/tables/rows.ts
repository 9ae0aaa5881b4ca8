import type { ExtractedText, Extraction, FileRequest } from '../types.ts';
import { tidy } from '../writing/tidy.ts';
import type { Layout, Role, Row } from './columns.ts';
import { isBlankGrade, parseGrade } from './grades.ts';
import { tableProblem } from './problems.ts';

const SHOWN_LENGTH = 30;

/** A grid's rows with their numbers, without the empty ones. */
export function filledRows(grid: string[][], firstNumber = 1): Row[] {
  return grid
    .map((cells, index) => ({ number: firstNumber + index, cells }))
    .filter(({ cells }) => cells.some((cell) => cell.trim()));
}

function gradeIn(cell: string, row: number): number | undefined {
  if (isBlankGrade(cell)) return undefined;
  const grade = parseGrade(cell);
  if (grade === undefined)
    throw tableProblem({ cause: 'bad-grade', row, value: cell.slice(0, SHOWN_LENGTH) });
  return grade;
}

/** Gives "News", "news" and "NEWS." the spelling that came first, so that they are one group. */
function spellAlike(): (name: string) => string {
  const spellings = new Map<string, string>();
  return (name) => {
    const key = name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[.。]$/, '');
    spellings.set(key, spellings.get(key) ?? name);
    return spellings.get(key) ?? name;
  };
}

/** One text a row. A row without a text is named as unread, unless the whole table only labels titles. */
export function readRows({ columns, body }: Layout, { allowLabels }: FileRequest): Extraction {
  const cellOf = ({ cells }: Row, role: Role): string => tidy(cells[columns[role] ?? -1] ?? '').trim();
  const groupOf = spellAlike();
  const entryOf = (row: Row): ExtractedText => {
    const grade = gradeIn(cellOf(row, 'grade'), row.number);
    const group = groupOf(cellOf(row, 'group'));
    const title = cellOf(row, 'title').replace(/\s+/g, ' ');
    return {
      title,
      text: cellOf(row, 'text'),
      ...(grade !== undefined && { grade }),
      ...(group && { group }),
    };
  };
  const texts = body.filter((row) => cellOf(row, 'text')).map(entryOf);
  if (texts.length > 0) {
    const names = body.filter((row) => !cellOf(row, 'text')).map(({ number }) => `${number}`);
    return { texts, ...(names.length > 0 && { unread: [{ part: 'rows', names }] }) };
  }
  const labelled = body.filter(
    (row) => cellOf(row, 'title') && (cellOf(row, 'grade') || cellOf(row, 'group')),
  );
  if (!allowLabels || labelled.length === 0) throw tableProblem({ cause: 'no-texts' });
  return { texts, labels: labelled.map(entryOf).map(({ text: _, ...label }) => label) };
}
