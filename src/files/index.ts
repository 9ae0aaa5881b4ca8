import { checkLimit } from '../text/errors.ts';
import type { Extraction, FileRequest, TableRequest } from './types.ts';
import { toCsv, toXlsx } from './write-table.ts';

export async function extract({ name, bytes }: FileRequest): Promise<Extraction> {
  checkLimit('fileBytes', bytes.length);
  return { texts: [{ title: name.replace(/\.[^.]+$/, ''), text: new TextDecoder().decode(bytes) }] };
}

export async function writeTable({ rows, format }: TableRequest): Promise<Blob> {
  return format === 'csv' ? new Blob([toCsv(rows)], { type: 'text/csv' }) : toXlsx(rows);
}
