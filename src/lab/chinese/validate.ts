import { FEATURES } from '../../analyzers/readability/chinese/features/features.ts';
import type { Family } from '../../analyzers/readability/chinese/features/measure.ts';
import { compileJudge } from '../../analyzers/readability/chinese/judge.ts';
import { compileStack } from '../../analyzers/readability/chinese/scale.ts';
import { type Fold, foldsOf, groupFolds, outOfFold, pick } from '../../learn/folds.ts';
import { countEach } from '../../learn/grouping.ts';
import { meanAbsoluteError, pearson } from '../../learn/metrics.ts';
import { seededRandom, shuffled } from '../../learn/random.ts';
import { mean } from '../../learn/statistics.ts';
import { inTurn } from '../in-turn.ts';
import { printTable, type ReportRow } from '../report.ts';
import { accuracyAndRangeOf, type Outcome, reportOf, type Tried, tryTexts, untoldOf } from './accuracy.ts';
import { readAnchors } from './anchors.ts';
import { type GradedText, isPublished, passageReader, readGraded, sentencesIn } from './corpus.ts';
import { fitGradeModel } from './fit.ts';
import { FOLDS, prepareSamples } from './samples.ts';
import { shipped } from './shipped.ts';
import { fitStack, samplesFor } from './stack.ts';
import { tryClassics } from './validate-small.ts';

/** Trains the whole modern model anew for each fold: vocabulary, embeddings, n-grams, stacks and ranges. */
async function tryFolds(texts: GradedText[], folds: Fold[]): Promise<Tried[]> {
  const [{ classical, levels }, read] = [await shipped(), await passageReader()];
  const tried = await inTurn(folds, async ({ train, test }) => {
    const judge = compileJudge(await fitGradeModel(pick(texts, train)), classical, levels);
    return tryTexts(pick(texts, test), async (text, extent) => judge(read(await sentencesIn(text)), extent));
  });
  return tried.flat();
}

/** For a stand-in for a whole edition: twice as many lessons, or readers' texts, as each grade has classical works. */
function lessonsBeside(works: readonly Outcome[], tried: readonly Tried[]): Outcome[] {
  const lessons = ['textbook', 'reader'].flatMap((source) =>
    shuffled(untoldOf(tried.filter((text) => text.source === source)), seededRandom(1)),
  );
  return [...countEach(works.map(({ truth }) => truth))].flatMap(([grade, count]) =>
    lessons.filter(({ truth }) => truth === grade).slice(0, 2 * count),
  );
}

export async function validateByTitle(data: string): Promise<void> {
  const published = await readGraded(data, 'train');
  const texts = [...published, ...(await readAnchors(data))];
  const groups = texts.map(({ group }) => group);
  const tried = await tryFolds(texts, groupFolds(groups, 5, seededRandom(2)));
  printTable('Cross-validated by title', reportOf(tried.filter(isPublished)));
  printTable(
    'Anchors, not told',
    ['ladder', 'adult', 'rhyme'].map((source) => {
      const outcomes = untoldOf(tried.filter((text) => text.source === source));
      return {
        source,
        ...accuracyAndRangeOf(outcomes),
        'as primary': mean(outcomes.map(({ grade }) => +(grade < 6.5))),
      };
    }),
  );
  const { works, inLessons } = await tryClassics(data, published);
  const lessons = lessonsBeside(works, tried);
  printTable(
    'Lessons and classical works together, not told',
    Object.entries({ 'one to a lesson': works, 'up to three to a lesson': inLessons }).flatMap(
      ([poems, own]) =>
        [6, 9, 12].map((last) => ({
          'short poems': poems,
          grades: `1-${last}`,
          ...accuracyAndRangeOf([...lessons, ...own].filter(({ truth }) => truth <= last)),
        })),
    ),
  );
}

/** The editions are left out a few at a time, each with every text that shares a title with its own. */
export async function validateByEdition(data: string): Promise<void> {
  const texts = [...(await readGraded(data, 'train')), ...(await readAnchors(data))];
  const known = [...texts.keys()].filter((at) => texts[at].edition !== null);
  const editions = known.map((at) => texts[at].edition ?? '');
  const folds = groupFolds(editions, 4, seededRandom(2)).map((fold) => {
    const test = pick(known, fold.test);
    const titles = new Set(test.map((at) => texts[at].group));
    return { test, train: [...texts.keys()].filter((at) => !titles.has(texts[at].group)) };
  });
  printTable('Editions left out', reportOf(await tryFolds(texts, folds)).slice(0, 2));
}

const FAMILIES: Family[] = ['syntax', 'speech', 'embedding', 'semantic', 'written', 'lexical'];

/** Whole texts, with the same regressions on some of the families. */
export async function validateFamilies(data: string): Promise<void> {
  const texts = await readGraded(data, 'train');
  const samples = samplesFor('whole', prepareSamples(texts, await passageReader()).samples);
  const folds = foldsOf(
    samples.map(({ fold }) => fold),
    FOLDS,
  );
  const scoreOf = (name: string, families: Family[]): ReportRow => {
    const isKept = FEATURES.map(({ family }) => family === 'surface' || families.includes(family));
    const own = samples.map((sample) => ({
      ...sample,
      row: sample.row.map((value, at) => (isKept[at] ? value : 0)),
    }));
    const grades = outOfFold(folds, (train) => {
      const estimate = compileStack(fitStack(pick(own, train)));
      return (at) => estimate(own[at].row).grade;
    });
    const truths = own.map(({ grade }) => grade);
    const errorOn = (source: GradedText['source']): number => {
      const chosen = [...own.keys()].filter((at) => own[at].source === source);
      return meanAbsoluteError(pick(grades, chosen), pick(truths, chosen));
    };
    return {
      features: name,
      correlation: pearson(grades, truths),
      'mean error': meanAbsoluteError(grades, truths),
      textbooks: errorOn('textbook'),
      extracurricular: errorOn('extracurricular'),
    };
  };
  printTable('What each family adds', [
    scoreOf('surface', []),
    ...FAMILIES.map((family) => scoreOf(`surface + ${family}`, [family])),
    scoreOf('surface + the five', FAMILIES.slice(0, -1)),
    scoreOf('all', FAMILIES),
  ]);
}
