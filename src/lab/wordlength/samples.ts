import { rowOf } from '../../analyzers/wordlength/classifier.ts';
import type { Counter } from '../../analyzers/wordlength/features.ts';
import { cutPassages, type Term, termsOf, wordsIn } from '../../analyzers/wordlength/passages.ts';
import { countEach } from '../../learn/grouping.ts';
import type { SparseRow } from '../../learn/ridge.ts';
import { readDocument } from '../../text/document.ts';
import { type LabelledText, type ModelLanguage, typedTexts, widerTexts } from './corpus.ts';

export interface TrainingText extends LabelledText {
  /** It was labelled by type at its source; the others only widen the types. */
  isTyped: boolean;
  terms: Term[];
}

const LONGEST_TEXT = 12_000;

export async function trainingTexts(data: string, language: ModelLanguage): Promise<TrainingText[]> {
  const typed = typedTexts(data, language, 'train');
  const texts: TrainingText[] = [];
  for (const labelled of [...typed, ...widerTexts(data, language)]) {
    const { paragraphs } = await readDocument({ text: labelled.text.slice(0, LONGEST_TEXT), language });
    const terms = termsOf(
      paragraphs.flatMap(({ sentences }) => sentences),
      language,
    );
    texts.push({ ...labelled, isTyped: texts.length < typed.length, terms });
  }
  return texts;
}

const COMMON_WORDS = 150;

/** The words that the most texts open with, every kind counting alike: nearly all are function words. */
export function commonWords(texts: readonly TrainingText[]): string[] {
  const sizes = countEach(texts.map(({ kind }) => kind));
  const spread = new Map<string, number>();
  for (const { kind, terms } of texts) {
    const opening = terms.slice(0, 200).filter(({ length }) => length > 0);
    for (const form of new Set(opening.map((term) => term.form))) {
      spread.set(form, (spread.get(form) ?? 0) + 1 / (sizes.get(kind) ?? 1));
    }
  }
  return [...spread]
    .sort((a, b) => b[1] - a[1])
    .slice(0, COMMON_WORDS)
    .map(([form]) => form);
}

/** One passage of a text. */
export interface Sample {
  text: TrainingText;
  /** One of the calibrated sizes. */
  size: number;
  /** Its part in its text's weight. */
  share: number;
  row: SparseRow;
}

export interface Samples {
  features: string[];
  samples: Sample[];
}

/** Each text is seen at three sizes, so that one model serves a paragraph and a book. */
const CUTS = [
  { size: 300, most: 6, share: 1 },
  { size: 100, most: 4, share: 0.6 },
  { size: 25, most: 2, share: 0.05 },
];

/** The opening counts extra, as it is the part that people paste. */
const OPENING_SHARE = 0.3;

/** A feature that fewer texts have is a name or a topic. */
const FEWEST_TEXTS = 8;

export function samplesOf(texts: readonly TrainingText[], count: Counter): Samples {
  const spread = countEach(texts.flatMap(({ terms }) => [...count(terms).keys()]));
  const features = [...spread]
    .filter(([, seen]) => seen >= FEWEST_TEXTS)
    .map(([name]) => name)
    .sort();
  const columns = new Map(features.map((name, column) => [name, column]));
  const samples = texts.flatMap((text) =>
    CUTS.flatMap(({ size, most, share }) =>
      cutPassages(text.terms, size, most).map((passage, at, { length }): Sample => {
        const { indices, values } = rowOf(count(passage), wordsIn(passage), columns);
        const row = { indices: Int32Array.from(indices), values: Float32Array.from(values) };
        return {
          text,
          size,
          share: share * ((1 - OPENING_SHARE) / length + (at === 0 ? OPENING_SHARE : 0)),
          row,
        };
      }),
    ),
  );
  return { features, samples };
}
