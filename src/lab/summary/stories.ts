import { rougeScorers, rougeTokens } from '../../analyzers/summary/rouge/rouge.ts';
import { summarize } from '../../analyzers/summary/summarize.ts';
import type { Length, Method } from '../../analyzers/summary/types.ts';
import { mean } from '../../learn/statistics.ts';
import { PROJECT_ROOT, readRows } from '../data.ts';
import { printTable, type ReportRow } from '../report.ts';

const STORIES: { name: string; file: string; language: 'zh' | 'en'; length: Length }[] = [
  {
    name: 'Chinese lessons',
    file: 'readability/zh-grade-train.jsonl',
    language: 'zh',
    length: { unit: 'characters', most: 150 },
  },
  {
    name: 'English tales',
    file: 'wordlength/en-train.jsonl',
    language: 'en',
    length: { unit: 'words', most: 100 },
  },
];

const METHODS: Method[] = ['coverage', 'ensemble', 'lead'];

/** Scores against model-written summaries, since the corpora have none by people. */
export async function checkStories(data: string): Promise<void> {
  const written = readRows<{ id: string; summary: string }>(
    PROJECT_ROOT,
    'src/lab/summary/story-summaries.jsonl',
  );
  const references = new Map(written.map(({ id, summary }) => [id, summary]));
  const rows: ReportRow[] = [];
  for (const { name, file, language, length } of STORIES) {
    const stories = readRows<{ id: string; text: string }>(data, file).filter(({ id }) => references.has(id));
    for (const method of METHODS) {
      const figures: number[][] = [];
      for (const { id, text } of stories) {
        const summary = await summarize({ documents: [{ text }], method, length });
        const score = rougeScorers([rougeTokens(references.get(id) ?? '', language)]);
        const { rouge1, rouge2, rougeSU4 } = score(rougeTokens(summary.text, language));
        figures.push([
          rouge1.f,
          rouge2.f,
          rougeSU4.f,
          +summary.sentences.some(({ end }) => end > 0.75 * text.length),
        ]);
      }
      const percent = (column: number): number => 100 * mean(figures.map((row) => row[column]));
      rows.push({
        texts: `${stories.length} ${name}`,
        method,
        'ROUGE-1 / -2 / -SU4 F': [0, 1, 2].map((column) => percent(column).toFixed(1)).join(' / '),
        'reaches the last quarter, %': Math.round(percent(3)),
      });
    }
  }
  printTable('Stories and lessons', rows);
}
