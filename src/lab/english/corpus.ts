import { type Counts, countEnglish } from '../../analyzers/readability/english/counts.ts';
import { ownFeaturesOf } from '../../analyzers/readability/english/features.ts';
import { layoutOf } from '../../analyzers/readability/english/model.ts';
import { tallyOf } from '../../analyzers/readability/english/tally.ts';
import { createTermReader, type Passage } from '../../analyzers/readability/english/terms.ts';
import { interpolate } from '../../learn/statistics.ts';
import { readDocument } from '../../text/document.ts';
import { loadLexicon } from '../../text/lexicon/english.ts';
import { readRows } from '../data.ts';

export type Source = 'clear' | 'ccss' | 'onestop' | 'weebit' | 'types';

export interface Row {
  id: string;
  text: string;
  score?: number;
  level?: number;
  lexile_band?: string;
  title?: string;
  type?: string;
  group?: string;
}

export interface Example {
  source: Source;
  /** Texts of one group are never split between training and scoring. */
  group: string;
  /** The corpus's own label: CLEAR's score, or a level. */
  label: number;
  /** The label as a grade, and how much the text counts in fitting the grade. */
  grade: number;
  weight: number;
  passage: Passage;
  counts: Counts;
  /** Those of usage are added by `countUsage` and `withUsage`. */
  features: number[];
  layout: number[];
}

/**
 * The grade of each level: the middle of a Common Core band, and for WeeBit's readers the grade of their ages.
 * OneStopEnglish's levels have no grade; they are spread around where CLEAR's model puts them.
 */
const LEVEL_GRADES = {
  ccss: [2.5, 4.5, 7, 9.5, 11.5],
  weebit: [2.5, 3.7, 5, 7.5, 9.5],
  onestop: [5, 7.3, 9.3],
};

/** Assumed grades, and weights, of text types: the graded corpora hold hardly any prose written for adults. */
const TYPE_GRADES: Record<string, { grade: number; weight: number }> = {
  children: { grade: 4.5, weight: 1 },
  novel: { grade: 10, weight: 1 },
  news: { grade: 10, weight: 0.5 },
  speech: { grade: 11, weight: 1 },
  academic: { grade: 13.5, weight: 1 },
  legal: { grade: 14, weight: 0.5 },
  abstract: { grade: 14, weight: 0.15 },
};

const WEIGHTS = { clear: 0.5, ccss: 2, onestop: 0.2, weebit: 0.15 };
const LEXILES = [300, 500, 700, 900, 1100, 1300, 1500];
const LEXILE_GRADES = [1, 2, 3.5, 5.5, 8, 11, 13];

/** CLEAR's scores, spread over the grades 3 to 12 that it was gathered for, and drawn a little to the Lexile band. */
function clearGrade({ score = 0, lexile_band = '' }: Row): number {
  const judged = 4.6 - 2.6 * score;
  const lexile = Number.parseInt(lexile_band, 10);
  return Number.isNaN(lexile) ? judged : 0.8 * judged + 0.2 * interpolate(lexile, LEXILES, LEXILE_GRADES);
}

function targetOf(source: Source, row: Row): { grade: number; weight: number } | undefined {
  if (source === 'types') return TYPE_GRADES[row.type ?? ''];
  const grade = source === 'clear' ? clearGrade(row) : LEVEL_GRADES[source][(row.level ?? 1) - 1];
  return { grade, weight: WEIGHTS[source] };
}

export function readSource(data: string, source: Source, split: 'train' | 'dev'): Row[] {
  if (source === 'types') return readRows(data, 'wordlength', `en-${split}.jsonl`);
  return readRows(data, 'readability', `en-${source}-${split}.jsonl`);
}

/** The texts by type are cut to these lengths in turn: being long and hard, they would teach that long is hard. */
const EXCERPT_WORDS = [60, 100, 170, 300, Infinity];

/** Whole sentences from a quarter of the way in, of at least so many words; or all of a text that is too short. */
export function excerptOf(text: string, words: number): string {
  const sentences = text.split(/(?<=[.!?]["”’]?\s)/);
  const rest = sentences.slice(sentences.length >> 2);
  let count = 0;
  const last = rest.findIndex((sentence) => {
    count += sentence.trim().split(/\s+/).length;
    return count >= words;
  });
  return last < 0 ? text : rest.slice(0, last + 1).join('');
}

export async function readExamples(data: string): Promise<Example[]> {
  const reader = createTermReader(await loadLexicon());
  const examples: Example[] = [];
  for (const source of ['clear', 'ccss', 'onestop', 'weebit', 'types'] as const) {
    for (const row of readSource(data, source, 'train')) {
      const target = targetOf(source, row);
      if (!target) continue;
      const words = source === 'types' ? EXCERPT_WORDS[examples.length % EXCERPT_WORDS.length] : Infinity;
      const read = await readDocument({ text: excerptOf(row.text, words), language: 'en' });
      const passage = read.paragraphs.flatMap(({ sentences }) => sentences.map(reader.termsOf));
      const counts = countEnglish(read);
      examples.push({
        source,
        group: (source === 'onestop' ? row.title : row.group) ?? row.id,
        label: row.score ?? row.level ?? target.grade,
        ...target,
        passage,
        counts,
        features: ownFeaturesOf(tallyOf(passage)),
        layout: layoutOf(counts.words, read.paragraphs.length),
      });
    }
  }
  return examples;
}
