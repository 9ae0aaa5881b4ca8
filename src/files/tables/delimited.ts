import Papa from 'papaparse';
import type { Extraction, FileRequest } from '../types.ts';
import { countHeaders, findLayout, HEADER_ROWS, type Row } from './columns.ts';
import { tableProblem } from './problems.ts';
import { filledRows, readRows } from './rows.ts';

const SEPARATORS = ['\t', ',', ';', '|', '，', '；'];
/** Excel's own way to name the separator. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\n/i;

interface Split {
  rows: Row[];
  errors: Papa.ParseError[];
}

function split(text: string, delimiter: string, preview = 0): Split {
  // A space between a separator and a quote would make the quote part of the text.
  const quotedCell = new RegExp(
    `(?<=^|[${delimiter.replace(/[\\\]^]/, '\\$&')}]) *("[^"]*(?:""[^"]*)*")`,
    'gm',
  );
  const tight = text.replace(quotedCell, '$1');
  const parsed = Papa.parse<string[]>(tight, { delimiter, preview, newline: '\n' });
  // Between tabs nothing needs quoting, so a text may open with a quotation.
  const { data, errors } =
    delimiter === '\t' && parsed.errors.length > 0
      ? Papa.parse<string[]>(text, { delimiter, preview, fastMode: true })
      : parsed;
  return { rows: filledRows(data), errors };
}

/** The separator that gives the most headers; without a header, one that cuts every row alike, and not in prose. */
function findSeparator(text: string): string | undefined {
  const opening = text.slice(0, 200_000);
  const scores = SEPARATORS.map((separator) => {
    const { rows, errors } = split(opening, separator, 5 * HEADER_ROWS);
    const headers = Math.max(
      0,
      ...rows.slice(0, HEADER_ROWS).map(({ cells }) => (cells.length > 1 ? countHeaders(cells) : 0)),
    );
    if (headers > 1) return headers;
    const widths = rows.map(({ cells }) => cells.length);
    const table = widths.slice(widths.findIndex((width) => width > 1));
    const isEven =
      table[0] > 1 && table.every((width) => width === table[0]) && table.length >= widths.length / 2;
    const cutsProse =
      /[，；]/.test(separator) || rows.every(({ cells }) => /^ \p{Ll}/u.test(cells[1] ?? ' a'));
    const fits = isEven && !cutsProse && errors.every(({ code }) => code === 'MissingQuotes');
    return Math.max(headers / 2, fits ? table.length / widths.length : 0);
  });
  const best = Math.max(...scores);
  return best > 0 ? SEPARATORS[scores.indexOf(best)] : undefined;
}

/** CSV and TSV. */
export function read(source: string, request: FileRequest): Extraction {
  const lines = source.replace(/\r+\n?/g, '\n');
  const text = lines.replace(SEPARATOR_LINE, '');
  // With no separator, the table has one column, and its commas belong to the texts.
  const { rows, errors } = split(text, SEPARATOR_LINE.exec(lines)?.[1] ?? findSeparator(text) ?? '\x1f');
  if (errors.length > 0) throw tableProblem({ cause: 'open-quote', row: (errors[0].row ?? 0) + 1 });
  const layout = findLayout(rows);
  const width = layout.header?.cells.length ?? Number.POSITIVE_INFINITY;
  const spilled = layout.body.find(({ cells }) => cells.slice(width).some((cell) => cell.trim()));
  if (spilled) throw tableProblem({ cause: 'extra-cells', row: spilled.number });
  return readRows(layout, request);
}
