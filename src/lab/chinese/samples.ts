import { compileEmbeddings } from '../../analyzers/readability/chinese/features/embedding.ts';
import { plainFeaturesOf, type Row } from '../../analyzers/readability/chinese/features/features.ts';
import { compileLexical } from '../../analyzers/readability/chinese/features/lexical.ts';
import { vocabularyOf } from '../../analyzers/readability/chinese/grams.ts';
import type { GradeModel } from '../../analyzers/readability/chinese/model.ts';
import { type Passage, type PassageReader, windowsOf } from '../../analyzers/readability/chinese/passage.ts';
import { groupFolds, pick } from '../../learn/folds.ts';
import { type Random, seededRandom, shuffled } from '../../learn/random.ts';
import { type GradedText, isPublished } from './corpus.ts';
import { fitEmbeddings } from './embeddings.ts';
import { commonKeys, fitCounts, fitRegressions, gramRowsOf } from './lexical.ts';

/** An anthology or a book strings together texts of one grade: it teaches that a long text can be easy. */
export type SampleKind = 'whole' | 'anthology' | 'book' | 'excerpt' | 'short' | 'long';

/** A training example. Its lexical features come from models that saw no text of its title. */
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
/**
 * The fewer texts are counted, the more of a sample's words look new. So only a part of its fold is
 * left out of the counts, or the shipped model, which counts all, would find every text too easy.
 */
const PARTS_A_FOLD = 6;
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

const between = (least: number, most: number, random: Random): number => least + random() * (most - least);

function partsOf({ passage, source, grade, target }: GradedText, random: Random): Drawn[] {
  return [
    { kind: 'whole', isEntire: true, source, grade, target, lines: passage.lines },
    // Drawn again and again, the shortest texts would teach that a short excerpt is an easy one.
    ...EXCERPTS.filter(([kind, least]) => kind !== 'excerpt' || passage.length >= least).map(
      ([kind, least, most]) => {
        const lines = excerptOf(passage, between(least, most, random), random);
        return { kind, isEntire: lines.length === passage.lines.length, source, grade, target, lines };
      },
    ),
  ];
}

function collectionsOf(texts: GradedText[], random: Random): Drawn[] {
  return [...new Set(texts.map(({ grade }) => grade))].flatMap((grade) => {
    const own = texts.filter((text) => text.grade === grade);
    return COLLECTIONS.map(([kind, least, most]) => {
      const lines = collectionOf(own, between(least, most, random), random);
      return { kind, isEntire: false, grade, target: grade, lines };
    });
  });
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
  const embeddings = fitEmbeddings(passages);
  const embedded = compileEmbeddings(embeddings);
  const groups = texts.map(({ group }) => group);
  const samples = groupFolds(groups, FOLDS, random).flatMap(({ train, test }, fold) => {
    const regressions = fitRegressions(pick(gramRows, train), vocabulary);
    const measured = (drawn: Drawn[], counted: number[]): Sample[] => {
      const counts = fitCounts(pick(gramRows, counted), vocabulary);
      const lexical = compileLexical({ ...regressions, ...counts }, vocabulary);
      return drawn.map(({ lines, ...sample }) => {
        const passage = read(lines.map(({ sentence }) => sentence));
        const row = [...plainFeaturesOf(passage), ...embedded(passage.lines), ...lexical(passage.lines)];
        return { ...sample, fold, row };
      });
    };
    const ofTexts = groupFolds(pick(groups, test), PARTS_A_FOLD, random).flatMap((part) => {
      const drawn = pick(texts, pick(test, part.test)).flatMap((text) => partsOf(text, random));
      return measured(drawn, [...train, ...pick(test, part.train)]);
    });
    return [...ofTexts, ...measured(collectionsOf(pick(texts, test).filter(isPublished), random), train)];
  });
  const lexical = { ...fitRegressions(gramRows, vocabulary), ...fitCounts(gramRows, vocabulary) };
  return { layers: { keys, embeddings, lexical }, samples };
}
