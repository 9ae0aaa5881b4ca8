import { read as parseWorkbook, utils, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { refusal } from '../refusals.ts';
import type { Extraction, FileRequest, Unread } from '../types.ts';
import { findLayout, type Row } from './columns.ts';
import { tableProblem } from './problems.ts';
import { filledRows, readRows } from './rows.ts';

const MOST_COLUMNS = 256;

function open(source: Uint8Array | string): WorkBook {
  try {
    const type = typeof source === 'string' ? 'string' : 'array';
    return parseWorkbook(source, {
      type,
      dense: true,
      raw: true,
      cellFormula: false,
      cellHTML: false,
      dateNF: 'yyyy-mm-dd',
    });
  } catch (error) {
    throw refusal(/password|encrypt/i.test(String(error)) ? 'locked-file' : 'damaged-file');
  }
}

/** Cells as they are shown. One that is merged down a column, such as a grade, counts for each of its rows. */
function rowsOf(sheet: WorkSheet): Row[] {
  const cells: WorkSheet['!data'] = sheet['!data'] ?? [];
  const grid = Array.from(cells ?? [], (row = []) =>
    Array.from(row.slice(0, MOST_COLUMNS), (cell) => {
      if (!cell || cell.t === 'e') return '';
      // A format may round 4.5 to 5.
      return cell.t === 'n' && /^[\d.]+$/.test(cell.w ?? '') ? String(cell.v) : utils.format_cell(cell);
    }),
  );
  const rows = filledRows(grid);
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    if (first.c !== last.c) continue;
    for (const row of grid.slice(first.r + 1, last.r + 1)) row[first.c] = grid[first.r][first.c] ?? '';
  }
  return rows.map(({ number, cells: row }) => ({ number, cells: Array.from(row, (cell = '') => cell) }));
}

/** xlsx, xls and ods. Where several sheets hold texts, a sheet's name is the group of those that have none. */
export function read(source: Uint8Array | string, request: FileRequest): Extraction {
  const book = open(source);
  const sheets = book.SheetNames.filter((_, index) => !book.Workbook?.Sheets?.[index]?.Hidden)
    .map((name) => ({ name, rows: rowsOf(book.Sheets[name]) }))
    .filter(({ rows }) => rows.length > 0)
    .map(({ name, rows }) => ({ name, layout: findLayout(rows) }));
  // Beside a sheet with a header, one without is taken for notes.
  const candidates = [
    sheets.filter(
      ({ layout }) => layout.header && layout.columns.text !== undefined && layout.body.length > 0,
    ),
    sheets.filter(({ layout }) => layout.columns.text !== undefined),
    sheets.filter(({ layout }) => layout.header),
  ];
  const tables = candidates.find((each) => each.length > 0);
  if (!tables) throw tableProblem({ cause: 'no-texts' });
  const found = tables.map(({ name, layout }) => ({ name, ...readRows(layout, request) }));
  const isOne = found.length === 1;
  const labels = found.flatMap((sheet) => sheet.labels ?? []);
  const unread: Unread[] = [
    {
      part: 'sheets' as const,
      names: sheets.filter((sheet) => !tables.includes(sheet)).map(({ name }) => name),
    },
    {
      part: 'rows' as const,
      names: found.flatMap(({ name, unread = [] }) =>
        unread.flatMap(({ names }) => names.map((row) => (isOne ? row : `${name}!${row}`))),
      ),
    },
  ].filter(({ names }) => names.length > 0);
  return {
    texts: found.flatMap(({ name, texts }) => texts.map((text) => (isOne ? text : { group: name, ...text }))),
    ...(labels.length > 0 && { labels }),
    ...(unread.length > 0 && { unread }),
  };
}
