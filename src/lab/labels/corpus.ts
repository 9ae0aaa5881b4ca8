import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LABELS } from '../../analyzers/probability/labels/tagging.ts';
import type { Label, LabelledSpan } from '../../analyzers/probability/types.ts';
import { PROJECT_ROOT, readRows } from '../data.ts';

export interface Problem {
  text: string;
  spans: LabelledSpan[];
  options?: string[] | null;
}

export type Corpus = {
  /** Real problems with the data folder's labels. */
  given: Problem[];
  /** Other real problems, labelled in more-spans.jsonl. */
  real: Problem[];
  /** Model-written: the data folder's junior-high problems and those in written/. */
  written: Problem[];
};

const HERE = join(PROJECT_ROOT, 'src/lab/labels');
const BRACKET = new RegExp(String.raw`\[([^[\]]+) (${LABELS.join('|')})\]`, 'g');

/** Reads 袋中有[6 Num]个[小球 Nam]. */
export function parseBrackets(line: string): Problem {
  const spans: LabelledSpan[] = [];
  let removed = 0;
  const text = line.replace(BRACKET, (whole: string, inner: string, label: Label, offset: number) => {
    spans.push({ label, start: offset - removed, end: offset - removed + inner.length });
    removed += whole.length - inner.length;
    return inner;
  });
  return { text, spans };
}

/** The problem as it is pasted with its options, which have no labels. */
export function withOptions({ text, spans, options }: Problem): Problem {
  const lines = (options ?? []).map((option, index) => `${'ABCDEFGH'[index]}. ${option}`);
  return { text: [text, ...lines].join('\n'), spans };
}

/** The problems of the named files that have a row in `spansFile`. */
function labelled(data: string, spansFile: string, names: string[]): Problem[] {
  const rows = names.flatMap((name) => readRows<Problem & { id: string }>(data, `probability/${name}.jsonl`));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return readRows<{ id: string; spans: LabelledSpan[] }>(spansFile).flatMap(({ id, spans }) => {
    const row = byId.get(id);
    return row ? [{ text: row.text, options: row.options, spans }] : [];
  });
}

export function readWritten(): Problem[] {
  return readdirSync(join(HERE, 'written'))
    .sort()
    .flatMap((name) =>
      readFileSync(join(HERE, 'written', name), 'utf8')
        .trim()
        .split('\n'),
    )
    .map(parseBrackets);
}

export function readGiven(data: string, split: 'train' | 'dev'): Problem[] {
  return labelled(data, join(data, `probability/zh_spans_${split}.jsonl`), [`zh_${split}`]);
}

export function readCorpus(data: string): Corpus {
  const more = join(HERE, 'more-spans.jsonl');
  return {
    given: readGiven(data, 'train'),
    real: labelled(data, more, ['zh_train', 'zh_decline_train', 'zh_unanswered_train']),
    written: [...labelled(data, more, ['zh_junior_train', 'zh_junior_pairs']), ...readWritten()],
  };
}
