import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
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

/** Not readline, whose later versions also break at U+2028, nor split2, which reads a long line again with each chunk. */
async function* linesOf(input: Readable): AsyncGenerator<string> {
  let open = '';
  for await (const chunk of input.setEncoding('utf8')) {
    const lines: string[] = chunk.split('\n');
    lines[0] = open + lines[0];
    open = lines.pop() ?? '';
    yield* lines;
  }
  yield open;
}

const ROWS_AT_ONCE = 10_000;

/** In pieces if it lists very many sentences: a million in one string would fill the heap. */
function* jsonLineOf(result: object): Generator<string> {
  const { sentences, ...rest } = result as Fields;
  if (!Array.isArray(sentences) || sentences.length <= ROWS_AT_ONCE)
    return yield `${JSON.stringify(result)}\n`;
  yield `${JSON.stringify(rest).slice(0, -1)},"sentences":[`;
  for (let at = 0; at < sentences.length; at += ROWS_AT_ONCE) {
    yield (at > 0 ? ',' : '') + JSON.stringify(sentences.slice(at, at + ROWS_AT_ONCE)).slice(1, -1);
  }
  yield ']}\n';
}

/** `--jsonl`: one request a line in, one result a line out, in order. */
export async function runLines(subcommand: Subcommand, input: Readable, output: Writable): Promise<void> {
  for await (const raw of linesOf(input)) {
    const line = raw.trim(); // Takes a byte-order mark too.
    if (line === '') continue;
    for (const piece of jsonLineOf(await answerLine(subcommand, line))) {
      if (!output.write(piece)) await once(output, 'drain');
    }
  }
}
