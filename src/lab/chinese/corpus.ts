import { loadLineReader } from '../../analyzers/readability/chinese/lines.ts';
import {
  loadPassageReader,
  type Passage,
  type PassageReader,
} from '../../analyzers/readability/chinese/passage.ts';
import { loadLexicon } from '../../analyzers/readability/chinese/words.ts';
import { mean } from '../../learn/statistics.ts';
import { readDocument } from '../../text/document.ts';
import type { Sentence } from '../../text/types.ts';
import { readRows } from '../data.ts';
import { inTurn } from '../in-turn.ts';

interface GradeRow {
  id: string;
  text: string;
  grade: number;
  all_grades: number[];
  source: 'textbook' | 'reader' | 'extracurricular';
  edition: string | null;
  title: string | null;
}

export interface GradedText extends GradeRow {
  /** The mean grade of the text's copies, which is what the model learns. */
  target: number;
  /** Texts of one title stay in one fold. */
  group: string;
  passage: Passage;
}

let reader: Promise<PassageReader> | undefined;

export function passageReader(): Promise<PassageReader> {
  reader ??= loadLexicon().then(loadLineReader).then(loadPassageReader);
  return reader;
}

export async function sentencesIn(text: string): Promise<Sentence[]> {
  const { paragraphs } = await readDocument({ text, language: 'zh' });
  return paragraphs.flatMap(({ sentences }) => sentences);
}

/** Each row with its text as the model reads it. */
export async function withPassages<Row extends { text: string }>(
  rows: readonly Row[],
): Promise<(Row & { passage: Passage })[]> {
  const read = await passageReader();
  return inTurn(rows, async (row) => ({ ...row, passage: read(await sentencesIn(row.text)) }));
}

export async function readGraded(data: string, split: 'train' | 'dev'): Promise<GradedText[]> {
  const rows = await withPassages(readRows<GradeRow>(data, 'readability', `zh-grade-${split}.jsonl`));
  return rows.map((row) => ({ ...row, target: mean(row.all_grades), group: row.title ?? row.id }));
}
