import { readRows } from '../data.ts';
import { type GradedText, linesOf, readTyped, withPassages } from './corpus.ts';

/** Kinds of adult writing, each with the grade that stands for it. They are model-labelled by kind, not one by one. */
const ADULT_GRADES: Partial<Record<string, number>> = { abstract: 11, academic: 11, legal: 10, news: 8 };
const MOST_OF_A_KIND = 60;
/** Rhymes, riddles and word lists teach characters in grades 1 and 2. */
export const RHYME_GRADE = 1.5;
/** The model's estimates are later stretched about the middle grade, so an anchor's target is drawn in by as much. */
const [MIDDLE_GRADE, STRETCH] = [5.3, 1.15];

type Anchor = Pick<GradedText, 'text' | 'source' | 'grade' | 'group'>;

/** Model-written and model-labelled: short texts on one topic at several grades, in genres that readers lack. */
function readLadders(): Anchor[] {
  return linesOf('ladders.tsv')
    .slice(1)
    .map((line) => {
      const [grade, genre, topic, text] = line.split('\t');
      return { text: text.replaceAll('/', '\n'), source: 'ladder', grade: +grade, group: genre + topic };
    });
}

export function readRhymes(): Anchor[] {
  return linesOf('rhymes.txt').map((text) => ({ text, source: 'rhyme', grade: RHYME_GRADE, group: text }));
}

function readAdult(data: string): Anchor[] {
  const reports = readRows<{ id: string; documents: { text: string }[] }>(data, 'summary', 'cail2022.jsonl');
  const typed = [
    ...readTyped(data, 'train'),
    ...reports.map(({ id, documents }) => ({ type: 'news', group: id, text: documents[0].text })),
  ];
  return Object.entries(ADULT_GRADES).flatMap(([kind, grade = 0]) =>
    typed
      .filter(({ type }) => type === kind)
      .slice(0, MOST_OF_A_KIND)
      .map(({ text, group }): Anchor => ({ text, source: 'adult', grade, group })),
  );
}

/**
 * The graded corpus is nearly all stories and essays, and its short texts are all easy.
 * These teach the model what else it will be given.
 */
export async function readAnchors(data: string): Promise<GradedText[]> {
  const anchors = await withPassages([...readLadders(), ...readRhymes(), ...readAdult(data)]);
  return anchors.map((anchor) => ({
    ...anchor,
    target: MIDDLE_GRADE + (anchor.grade - MIDDLE_GRADE) / STRETCH,
    edition: null,
  }));
}
