import { ignoreProgress, type Progress } from '../learn/progress.ts';
import { checkLimit, InputError } from '../text/errors.ts';
import { readFile } from './formats.ts';
import { refusal } from './refusals.ts';
import type { Extraction, FileRequest, TableRequest } from './types.ts';

/** The texts in a file: one for a document, one a row for a table. */
export async function extract(
  request: FileRequest,
  progress: Progress = ignoreProgress,
): Promise<Extraction> {
  checkLimit('fileBytes', request.bytes.length);
  const extraction = await readFile(request, progress).catch((error: unknown) => {
    // A parser trips over a damaged file in any number of ways.
    throw error instanceof InputError ? error : refusal('damaged-file');
  });
  checkLimit('texts', extraction.texts.length);
  for (const { text } of extraction.texts) checkLimit('textCharacters', text.length);
  return extraction;
}

export async function writeTable({ rows, format }: TableRequest): Promise<Blob> {
  const { toCsv, toXlsx } = await import('./write-table.ts');
  return format === 'csv' ? new Blob([toCsv(rows)], { type: 'text/csv' }) : toXlsx(rows);
}
