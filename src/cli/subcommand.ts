import * as v from 'valibot';
import type { Cell, ExtractedText } from '../files/types.ts';
import { InputError } from '../text/errors.ts';
import type { Language, TextInput } from '../text/types.ts';

export type Row = Record<string, Cell | undefined>;
export type OptionValues = Record<string, string | undefined>;

/** What a file under `commands/` exports as `subcommand`. */
export interface Subcommand<Result extends object = object> {
  /** Options that take a value, for use with files, each with its line of help. */
  options?: Record<string, string>;
  /** The request fields that those options stand for. */
  fieldsFrom?(options: OptionValues): object;
  /** Set where all the files make one request, whose `documents` they are. */
  takesDocuments?: boolean;
  /** Answers one request. Any `file` in it has already been read into `text`. */
  run(request: unknown): Promise<Result>;
  /** The result as rows of the table and of the CSV. */
  rows(result: Result): Row[];
  /** Printed instead of the table, where prose reads better. */
  prose?(result: Result, texts: ExtractedText[]): string;
}

/** Checks a request's shape. Fields that the schema does not name are dropped. */
export function parseRequest<Schema extends v.GenericSchema>(
  schema: Schema,
  request: unknown,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, request, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue) ?? 'request';
  const problem = issue.input === undefined ? 'is missing' : `is not valid. ${issue.message.slice(0, 200)}`;
  throw new InputError('bad-request', `"${field}" ${problem}.`);
}

/** The fields of every request for one text. */
export const TEXT_FIELDS = { text: v.string(), lang: v.optional(v.unknown()) };

const HINTS: Record<string, Language | undefined> = { zh: 'zh', en: 'en', no: 'no', nb: 'no', nn: 'no' };

/** `lang` is only a hint, so a value that we do not know is no error. */
export function toTextInput({ text, lang }: { text: string; lang?: unknown }): TextInput {
  return { text, languageHint: typeof lang === 'string' ? HINTS[lang.slice(0, 2).toLowerCase()] : undefined };
}
