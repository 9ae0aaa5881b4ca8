import { compileEmbeddings } from '../../analyzers/readability/chinese/features/embedding.ts';
import { plainFeaturesOf, type Row } from '../../analyzers/readability/chinese/features/features.ts';
import { compileLexical, WINDOW } from '../../analyzers/readability/chinese/features/lexical.ts';
import { vocabularyOf } from '../../analyzers/readability/chinese/grams.ts';
import type { GradeModel } from '../../analyzers/readability/chinese/model.ts';
import { type Passage, type PassageReader, windowsOf } from '../../analyzers/readability/chinese/passage.ts';
import { groupFolds, pick } from '../../learn/folds.ts';
import { type Random, seededRandom, shuffled } from '../../learn/random.ts';
import { type GradedText, isPublished } from './corpus.ts';
import { fitEmbeddings } from './embeddings.ts';
import { commonKeys, fitLexical, gramRowsOf } from './lexical.ts';

/** An anthology or a book strings together texts of one grade: it teaches that a long text can be easy. */
export type SampleKind = 'whole' | 'anthology' | 'book' | 'excerpt' | 'short' | 'long';

/** A training example. Its lexical features come from a model that saw no text of its fold. */
export interface Sample {
  kind: SampleKind;
  /** An excerpt of a short text may be all of it. */
  isEntire: boolean;
  fold: number;
  /** None for several texts. */
  source?: GradedText['source'];
  row: Row;
  grade: number;
  target: number;
}

export const FOLDS = 5;
/** Han characters, least and most. */
const EXCERPTS: [SampleKind, number, number][] = [
  ['excerpt', 190, 290],
  ['excerpt', 190, 290],
  ['short', 20, 190],
  ['long', 300, 900],
];
const COLLECTIONS: [SampleKind, number, number][] = [
  ['anthology', 1500, 3000],
  ['anthology', 3000, 5000],
  ['anthology', 5000, 9000],
  ['book', 15_000, 30_000],
];

/** Whole sentences from a random place, or the whole text if it is shorter. */
function excerptOf({ lines }: Passage, length: number, random: Random): Passage['lines'] {
  const windows = windowsOf(lines, length);
  return windows[Math.floor(random() * windows.length)];
}

function collectionOf(texts: GradedText[], length: number, random: Random): Passage['lines'] {
  let left = length;
  return shuffled(texts, random).flatMap(({ passage }) => {
    if (left <= 0) return [];
    left -= passage.length;
    return passage.lines;
  });
}

type Drawn = Pick<Sample, 'kind' | 'isEntire' | 'source' | 'grade' | 'target'> & { lines: Passage['lines'] };

function draw(texts: GradedText[], random: Random): Drawn[] {
  const between = (least: number, most: number): number => least + random() * (most - least);
  const drawn = texts.flatMap(({ passage, source, grade, target }): Drawn[] => [
    { kind: 'whole', isEntire: true, source, grade, target, lines: passage.lines },
    // Drawn again and again, the shortest texts would teach that a short excerpt is an easy one.
    ...EXCERPTS.filter(([kind, least]) => kind !== 'excerpt' || passage.length >= least).map(
      ([kind, least, most]) => {
        const lines = excerptOf(passage, between(least, most), random);
        return { kind, isEntire: lines.length === passage.lines.length, source, grade, target, lines };
      },
    ),
  ]);
  const published = texts.filter(isPublished);
  for (const grade of new Set(published.map((text) => text.grade))) {
    const own = published.filter((text) => text.grade === grade);
    for (const [kind, least, most] of COLLECTIONS) {
      drawn.push({
        kind,
        isEntire: false,
        grade,
        target: grade,
        lines: collectionOf(own, between(least, most), random),
      });
    }
  }
  return drawn;
}

/** Trains the layers that read words, and gives the samples on which the scale is then fitted. */
export function prepareSamples(
  texts: GradedText[],
  read: PassageReader,
): { layers: Pick<GradeModel, 'keys' | 'lexical' | 'embeddings'>; samples: Sample[] } {
  const random = seededRandom(1);
  const passages = texts.map(({ passage }) => passage);
  const keys = commonKeys(passages);
  const vocabulary = vocabularyOf(keys);
  const gramRows = texts.map((text) => gramRowsOf(vocabulary, text));
  const embeddings = fitEmbeddings(passages.flatMap(({ lines }) => windowsOf(lines, WINDOW)));
  const embedded = compileEmbeddings(embeddings);
  const groups = texts.map(({ group }) => group);
  const samples = groupFolds(groups, FOLDS, random).flatMap(({ train, test }, fold) => {
    const lexical = compileLexical(fitLexical(pick(gramRows, train), vocabulary), vocabulary);
    return draw(pick(texts, test), random).map(({ lines, ...sample }) => {
      const passage = read(lines.map(({ sentence }) => sentence));
      const row = [...plainFeaturesOf(passage), ...embedded(passage.lines), ...lexical(passage.lines)];
      return { ...sample, fold, row };
    });
  });
  return { layers: { keys, embeddings, lexical: fitLexical(gramRows, vocabulary) }, samples };
}
