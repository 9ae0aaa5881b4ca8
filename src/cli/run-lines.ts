import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import split from 'split2';
import { checkLimit, InputError, toFailure } from '../text/errors.ts';
import { extractFile, notesOn } from './read-file.ts';
import type { Subcommand } from './subcommand.ts';

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parseLine(line: string): Fields {
  let request: unknown;
  try {
    request = JSON.parse(line);
  } catch (error) {
    throw new InputError('bad-request', `The line is not JSON: ${toFailure(error).message}`);
  }
  if (!isFields(request)) throw new InputError('bad-request', 'A request must be a JSON object.');
  return request;
}

/** Reads `file` into `text`, where there is no text, and adds to `notes`. A table's rows become paragraphs. */
async function withFileRead(fields: Fields, notes: string[]): Promise<Fields> {
  const { file, text, encoding } = fields;
  if (typeof file !== 'string' || typeof text === 'string') return fields;
  const chosen = typeof encoding === 'string' ? encoding : undefined;
  const extraction = await extractFile(file, chosen);
  notes.push(...notesOn(extraction, chosen).map((note) => `${file}: ${note}`));
  const { texts } = extraction;
  return { title: texts[0]?.title, ...fields, text: texts.map((each) => each.text).join('\n\n') };
}

async function withDocumentsRead(request: Fields, notes: string[]): Promise<Fields> {
  if (!Array.isArray(request.documents)) return request;
  checkLimit('texts', request.documents.length);
  const documents: unknown[] = [];
  for (const each of request.documents)
    documents.push(isFields(each) ? await withFileRead(each, notes) : each);
  return { ...request, documents };
}

async function answerLine(subcommand: Subcommand, line: string): Promise<object> {
  let id: unknown = null;
  try {
    const request = parseLine(line);
    id = request.id ?? null;
    const fileNotes: string[] = [];
    const read = await withFileRead(request, fileNotes);
    const result = await subcommand.run(
      subcommand.takesDocuments ? await withDocumentsRead(read, fileNotes) : read,
    );
    return { id, ...result, ...(fileNotes.length > 0 && { fileNotes }) };
  } catch (error) {
    return { id, error: toFailure(error) };
  }
}

/** `--jsonl`: one request a line in, one result a line out, in order. */
export async function runLines(subcommand: Subcommand, input: Readable, output: Writable): Promise<void> {
  for await (const raw of input.pipe(split())) {
    const line: string = raw.trim(); // Takes a byte-order mark too.
    if (line === '') continue;
    if (!output.write(`${JSON.stringify(await answerLine(subcommand, line))}\n`)) await once(output, 'drain');
  }
}
