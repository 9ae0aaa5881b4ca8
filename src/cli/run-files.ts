import type { Cell, ExtractedText } from '../files/types.ts';
import { checkLimit, toFailure } from '../text/errors.ts';
import type { Failure } from '../text/types.ts';
import { extractFile, notesOn } from './read-file.ts';
import type { OptionValues, Row, Subcommand } from './subcommand.ts';
import { formatTable, printable } from './table.ts';

type OutputFormat = 'table' | 'json' | 'csv';

/** Where a text came from; `title` tells the rows of a table apart. */
interface Origin {
  file?: string;
  title?: string;
}
type Outcome = { origin: Origin } & ({ result: object; texts: ExtractedText[] } | { error: Failure });

async function analyseFiles(
  subcommand: Subcommand,
  paths: string[],
  options: OptionValues,
): Promise<{ outcomes: Outcome[]; notes: string[] }> {
  const fields = subcommand.fieldsFrom?.(options);
  const outcomes: Outcome[] = [];
  const notes: string[] = [];
  const documents: ExtractedText[] = [];
  const analyse = async (origin: Origin, request: object, texts: ExtractedText[]): Promise<void> => {
    try {
      outcomes.push({ origin, result: await subcommand.run({ ...request, ...fields }), texts });
    } catch (error) {
      outcomes.push({ origin, error: toFailure(error) });
    }
  };

  checkLimit('texts', paths.length);
  for (const file of paths) {
    const extraction = await extractFile(file, options.encoding).catch((error: unknown) => {
      outcomes.push({ origin: { file }, error: toFailure(error) });
      return { texts: [] };
    });
    notes.push(...notesOn(extraction, options.encoding).map((note) => printable(`${file}: ${note}`)));
    const { texts } = extraction;
    if (subcommand.takesDocuments) {
      documents.push(...texts);
      continue;
    }
    for (const each of texts) {
      await analyse(texts.length > 1 ? { file, title: each.title } : { file }, { text: each.text }, [each]);
    }
  }
  if (documents.length > 0) await analyse({}, { documents }, documents);
  return { outcomes, notes };
}

function toGrid(rows: Row[]): Cell[][] {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  return [columns, ...rows.map((row) => columns.map((column) => row[column] ?? null))];
}

async function render(subcommand: Subcommand, outcomes: Outcome[], format: OutputFormat): Promise<string> {
  if (format === 'json') {
    const entries = outcomes.map((each) => ({
      ...each.origin,
      ...('error' in each ? { error: each.error } : each.result),
    }));
    return `${JSON.stringify(entries, null, 2)}\n`;
  }
  const answered = outcomes.filter((each) => 'result' in each);
  if (answered.length === 0) return '';
  const { prose } = subcommand;
  if (format === 'table' && prose) {
    const blocks = answered.map(({ origin, result, texts }) =>
      [...Object.values(origin), prose(result, texts)].join('\n'),
    );
    return `${printable(blocks.join('\n\n'))}\n`;
  }
  const titled = answered.some(({ origin }) => origin.title !== undefined);
  const rows = answered.flatMap(({ origin, result }) =>
    subcommand.rows(result).map((row) => ({ ...origin, ...(titled && { title: origin.title }), ...row })),
  );
  if (format === 'table') return formatTable(toGrid(rows));
  const { toCsv } = await import('../files/write-table.ts');
  return toCsv(toGrid(rows));
}

/** Analyses files. One that fails is named in `errors`, and the rest go on. */
export async function runFiles(
  subcommand: Subcommand,
  paths: string[],
  options: OptionValues,
  format: OutputFormat,
): Promise<{ output: string; errors: string[]; notes: string[] }> {
  const { outcomes, notes } = await analyseFiles(subcommand, paths, options);
  const errors = outcomes
    .filter((each) => 'error' in each)
    .map(({ origin, error }) =>
      printable([...Object.values(origin), `${error.message} (${error.code})`].join(': ')),
    );
  return { output: await render(subcommand, outcomes, format), errors, notes };
}
