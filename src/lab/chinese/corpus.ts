import { readFileSync } from 'node:fs';
import { bodyOf } from '../../analyzers/readability/chinese/body.ts';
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

export interface GradedText extends Pick<GradeRow, 'text' | 'grade' | 'edition'> {
  /** The last three are anchors, whose grades are model-labelled. */
  source: GradeRow['source'] | 'ladder' | 'adult' | 'rhyme';
  /** The mean grade of the text's copies, which is what the model learns. */
  target: number;
  /** Texts of one title stay in one fold. */
  group: string;
  passage: Passage;
}

/** Whether a publisher gave the grade. Only such texts are scored, and set the scale. */
export function isPublished({ source }: Partial<Pick<GradedText, 'source'>>): boolean {
  return source !== 'ladder' && source !== 'adult' && source !== 'rhyme';
}

/** Of a file in this folder. */
export function linesOf(file: string): string[] {
  return readFileSync(new URL(file, import.meta.url), 'utf8')
    .trim()
    .split('\n');
}

/** The word-length texts, each with its kind of writing. */
export function readTyped(
  data: string,
  split: 'train' | 'dev',
): { text: string; type: string; group: string }[] {
  return readRows(data, 'wordlength', `zh-${split}.jsonl`);
}

let reader: Promise<PassageReader> | undefined;

export function passageReader(): Promise<PassageReader> {
  reader ??= loadLexicon().then(loadLineReader).then(loadPassageReader);
  return reader;
}

export async function sentencesIn(text: string): Promise<Sentence[]> {
  return bodyOf(await readDocument({ text, language: 'zh' }));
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
