import Papa from 'papaparse';
import type { Cell } from './types.ts';

/** CSV for Excel: a byte-order mark, and an apostrophe before text that would run as a formula. */
export function toCsv(rows: Cell[][]): string {
  // Papa Parse's own pattern misses a formula that spans several lines.
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}

/** Strings are written as string cells, which no spreadsheet runs. */
export async function toXlsx(rows: Cell[][]): Promise<Blob> {
  const { default: writeExcelFile } = await import('write-excel-file/universal');
  return writeExcelFile(rows, { stickyRowsCount: 1 }).toBlob();
}
