import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Extraction } from '../files/types.ts';
import { checkLimit, InputError } from '../text/errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The texts in a file: one for a document, one a row for a table. */
export async function extractFile(path: string, encoding?: string): Promise<Extraction> {
  const refuse = ({ code = '', message }: NodeJS.ErrnoException): never => {
    throw new InputError('bad-request', `Cannot read ${path}: ${CAUSES[code] ?? message}.`);
  };
  checkLimit('fileBytes', (await stat(path).catch(refuse)).size);
  const bytes = await readFile(path).catch(refuse);
  const { extract } = await import('../files/index.ts');
  return extract({ name: basename(path), bytes, encoding });
}

/** What the user should know of a file that was read: parts that gave no text, and an encoding that is a guess. */
export function notesOn({ unread = [], encoding }: Extraction, chosen?: string): string[] {
  const notes = unread.map(({ part, names }) => `No text was read from these ${part}: ${names.join(', ')}.`);
  if (!chosen && encoding === 'Windows-1252')
    notes.push(
      'Read as Windows-1252. If quotation marks or Chinese are garbled, give its encoding (--encoding).',
    );
  return notes;
}
