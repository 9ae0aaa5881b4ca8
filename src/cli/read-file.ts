import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { ExtractedText } from '../files/types.ts';
import { checkLimit, InputError } from '../text/errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The texts in a file: one for a document, one a row for a table. */
export async function readTexts(path: string, encoding?: string): Promise<ExtractedText[]> {
  const refuse = ({ code = '', message }: NodeJS.ErrnoException): never => {
    throw new InputError('bad-request', `Cannot read ${path}: ${CAUSES[code] ?? message}.`);
  };
  checkLimit('fileBytes', (await stat(path).catch(refuse)).size);
  const bytes = await readFile(path).catch(refuse);
  const { extract } = await import('../files/index.ts');
  return (await extract({ name: basename(path), bytes, encoding })).texts;
}
