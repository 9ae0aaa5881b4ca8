import { type Counts, countEnglish } from '../../analyzers/readability/english/counts.ts';
import { ownFeaturesOf } from '../../analyzers/readability/english/features.ts';
import { layoutOf } from '../../analyzers/readability/english/model.ts';
import { loadEnglishParser } from '../../analyzers/readability/english/parser.ts';
import { createStructureReader } from '../../analyzers/readability/english/structure.ts';
import { tallyOf } from '../../analyzers/readability/english/tally.ts';
import { createTermReader, type Passage } from '../../analyzers/readability/english/terms.ts';
import { predictLinear } from '../../learn/linear.ts';
import { fitRidge } from '../../learn/ridge.ts';
import { clamp } from '../../learn/statistics.ts';
import { readDocument } from '../../text/document.ts';
import { loadLexicon } from '../../text/lexicon/english.ts';
import type { Document } from '../../text/types.ts';
import { readRows } from '../data.ts';
import { readLabelled } from './labelled.ts';

export type Source = 'clear' | 'ccss' | 'onestop' | 'weebit' | 'types' | 'written';

export interface Row {
  id: string;
  text: string;
  score?: number;
  level?: number;
  lexile_band?: string;
  mpaa?: string;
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
  /** Whether the grade is model-labelled. */
  isLabelled: boolean;
  passage: Passage;
  /** All of the text, of which `passage` may be an excerpt. */
  whole: Passage;
  counts: Counts;
  /** `withLearned` completes these two. */
  features: number[];
  layout: number[];
}

/**
 * The grade of each level: the middle of a Common Core band, for WeeBit's readers the grade of their ages,
 * and for OneStopEnglish's levels about where their model-labelled texts lie.
 */
const LEVEL_GRADES = {
  ccss: [2.5, 4.5, 7, 9.5, 11.5],
  weebit: [2.5, 3.7, 5, 7, 9],
  onestop: [6, 8, 9.5],
};

/** The grade of each text type, about where its model-labelled texts lie, and its weight. */
const TYPE_GRADES: Record<string, { grade: number; weight: number }> = {
  children: { grade: 5.5, weight: 0.25 },
  novel: { grade: 10, weight: 0.25 },
  news: { grade: 10, weight: 0.12 },
  speech: { grade: 11, weight: 0.25 },
  academic: { grade: 14, weight: 0.25 },
  legal: { grade: 13.5, weight: 0.12 },
  abstract: { grade: 15, weight: 0.04 },
};

/** A text with a grade of its own counts for more than one whose grade is mapped from another label. */
const WEIGHTS = { ccss: 2, written: 2, labelled: 1, clear: 0.12, onestop: 0.08, weebit: 0.05 };
const LEXILES = { usual: 900, least: 300, most: 1500 };

function clearLabels({ score = 0, lexile_band = '', mpaa }: Row): number[] {
  const lexile = Number.parseInt(lexile_band, 10) || LEXILES.usual;
  return [score, clamp(lexile, LEXILES.least, LEXILES.most), Number(mpaa !== 'G')];
}

/** Turns CLEAR's score, Lexile band and content rating into a grade, by regression on its model-labelled texts. */
function fitClearGrade(rows: Row[], labels: Map<string, number>): (row: Row) => number {
  const known = rows.filter(({ id }) => labels.has(id));
  const grades = known.map(({ id }) => labels.get(id) ?? 0);
  const model = fitRidge(known.map(clearLabels), grades, { penalty: 1 });
  return (row) => predictLinear(model, clearLabels(row));
}

type Target = Pick<Example, 'source' | 'grade' | 'weight' | 'isLabelled'> & { row: Row };

function readTargets(data: string): Target[] {
  const passages = readLabelled('passages').map(([text, grade], at) => ({
    id: `written-${at}`,
    text,
    grade,
  }));
  const labels = new Map([
    ...readLabelled('texts'),
    ...passages.map(({ id, grade }) => [id, grade] as const),
  ]);
  const clearGrade = fitClearGrade(readSource(data, 'clear', 'train'), labels);
  const mapped = (source: Source, row: Row): { grade: number; weight: number } | undefined => {
    if (source === 'types' || source === 'written') return TYPE_GRADES[row.type ?? ''];
    const grade = source === 'clear' ? clearGrade(row) : LEVEL_GRADES[source][(row.level ?? 1) - 1];
    return { grade, weight: WEIGHTS[source] };
  };
  return (['clear', 'ccss', 'onestop', 'weebit', 'types', 'written'] as const).flatMap((source) =>
    (source === 'written' ? passages : readSource(data, source, 'train')).flatMap((row) => {
      const grade = labels.get(row.id);
      const target =
        grade === undefined
          ? mapped(source, row)
          : { grade, weight: source === 'written' ? WEIGHTS.written : WEIGHTS.labelled };
      return target ? { source, row, ...target, isLabelled: grade !== undefined } : [];
    }),
  );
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
  const structureOf = createStructureReader(await loadEnglishParser());
  const passageOf = ({ paragraphs }: Document): Passage =>
    paragraphs.flatMap(({ sentences }) => sentences.map(reader.termsOf));
  const examples: Example[] = [];
  for (const { row, ...target } of readTargets(data)) {
    const words =
      target.source === 'types' ? EXCERPT_WORDS[examples.length % EXCERPT_WORDS.length] : Infinity;
    const read = await readDocument({ text: excerptOf(row.text, words), language: 'en' });
    const [passage, counts] = [passageOf(read), countEnglish(read)];
    examples.push({
      ...target,
      group: (target.source === 'onestop' ? row.title : row.group) ?? row.id,
      label: row.score ?? row.level ?? target.grade,
      passage,
      whole: words === Infinity ? passage : passageOf(await readDocument({ text: row.text, language: 'en' })),
      counts,
      features: ownFeaturesOf(tallyOf(passage), structureOf(passage)),
      layout: layoutOf(counts.words, read.paragraphs.length),
    });
  }
  return examples;
}
