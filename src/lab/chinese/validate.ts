import type { ClassicalModel } from '../../analyzers/readability/chinese/classical.ts';
import { FEATURES } from '../../analyzers/readability/chinese/features/features.ts';
import type { Family } from '../../analyzers/readability/chinese/features/measure.ts';
import { compileHsk } from '../../analyzers/readability/chinese/hsk.ts';
import { compileJudge, type Judgement } from '../../analyzers/readability/chinese/judge.ts';
import { compileLevels, type Levels } from '../../analyzers/readability/chinese/levels.ts';
import type { GradeModel } from '../../analyzers/readability/chinese/model.ts';
import { compileStack } from '../../analyzers/readability/chinese/scale.ts';
import { type Fold, foldsOf, groupFolds, outOfFold, pick } from '../../learn/folds.ts';
import { countEach } from '../../learn/grouping.ts';
import { meanAbsoluteError, pearson, shareWithin } from '../../learn/metrics.ts';
import { seededRandom, shuffled } from '../../learn/random.ts';
import { mean } from '../../learn/statistics.ts';
import { inTurn } from '../in-turn.ts';
import { printTable, type ReportRow } from '../report.ts';
import { accuracyAndRangeOf, type Outcome, reportOf, type Tried, tryTexts, untoldOf } from './accuracy.ts';
import { readAnchors } from './anchors.ts';
import { fitClassical, readClassicalData, singleFolds } from './classical.ts';
import { type GradedText, isPublished, passageReader, readGraded, sentencesIn } from './corpus.ts';
import { fitGradeModel } from './fit.ts';
import { fitHsk, hskFolds, readHsk } from './hsk.ts';
import { FOLDS, prepareSamples } from './samples.ts';
import { fitStack, samplesFor } from './stack.ts';

type Work = Judgement & { truth: number; isVerse: boolean };

export async function shipped(): Promise<{ modern: GradeModel; classical: ClassicalModel; levels: Levels }> {
  return {
    modern: (await import('../../analyzers/readability/chinese/grade.model.json')).default,
    classical: (await import('../../analyzers/readability/chinese/classical.model.json')).default,
    levels: compileLevels((await import('../../analyzers/readability/chinese/levels.model.json')).default),
  };
}

/** Trains the whole modern model anew for each fold: vocabulary, embeddings, n-grams, stacks and ranges. */
async function tryFolds(texts: GradedText[], folds: Fold[]): Promise<Tried[]> {
  const [{ classical, levels }, read] = [await shipped(), await passageReader()];
  const tried = await inTurn(folds, async ({ train, test }) => {
    const judge = compileJudge(await fitGradeModel(pick(texts, train)), classical, levels);
    return tryTexts(pick(texts, test), async (text, extent) => judge(read(await sentencesIn(text)), extent));
  });
  return tried.flat();
}

/** The classical works and the rhymes, each judged by a classical model that has not seen it. */
async function tryClassics(
  data: string,
  texts: GradedText[],
): Promise<{ works: Work[]; rhymes: Judgement[] }> {
  const { modern, levels } = await shipped();
  const all = await readClassicalData(data, texts);
  const rhymeFolds = singleFolds(all.rhymes);
  const folds = singleFolds(all.classics).map(({ train, test }, fold) => {
    const seen = {
      ...all,
      classics: pick(all.classics, train),
      rhymes: pick(all.rhymes, rhymeFolds[fold].train),
    };
    const judge = compileJudge(modern, fitClassical(seen, levels), levels);
    return {
      works: pick(all.classics, test).map(({ passage, grade, isVerse }) => {
        return { ...judge(passage, undefined), truth: grade, isVerse };
      }),
      rhymes: pick(all.rhymes, rhymeFolds[fold].test).map((passage) => judge(passage, undefined)),
    };
  });
  return { works: folds.flatMap(({ works }) => works), rhymes: folds.flatMap(({ rhymes }) => rhymes) };
}

/** A stand-in for a whole edition: each grade's classical works, and twice as many lessons, or readers' texts. */
function mockEdition(tried: readonly Tried[], works: readonly Outcome[]): Outcome[] {
  const lessons = ['textbook', 'reader'].flatMap((source) =>
    shuffled(untoldOf(tried.filter((text) => text.source === source)), seededRandom(1)),
  );
  return [...countEach(works.map(({ truth }) => truth))]
    .flatMap(([grade, count]) => lessons.filter(({ truth }) => truth === grade).slice(0, 2 * count))
    .concat(works);
}

export async function validateByTitle(data: string): Promise<void> {
  const published = await readGraded(data, 'train');
  const texts = [...published, ...(await readAnchors(data))];
  const groups = texts.map(({ group }) => group);
  const tried = await tryFolds(texts, groupFolds(groups, 5, seededRandom(2)));
  printTable('Cross-validated by title', reportOf(tried.filter(isPublished)));
  printTable(
    'Anchors, not told',
    ['ladder', 'adult'].map((source) => {
      const outcomes = untoldOf(tried.filter((text) => text.source === source));
      return {
        source,
        ...accuracyAndRangeOf(outcomes),
        'as primary': mean(outcomes.map(({ grade }) => +(grade < 6.5))),
      };
    }),
  );
  const edition = mockEdition(tried, (await tryClassics(data, published)).works);
  printTable(
    'Lessons and classical works together, not told',
    [6, 9, 12].map((last) => ({
      grades: `1-${last}`,
      ...accuracyAndRangeOf(edition.filter(({ truth }) => truth <= last)),
    })),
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

export async function validateSmallModels(data: string): Promise<void> {
  const { works, rhymes } = await tryClassics(data, await readGraded(data, 'train'));
  const recognised = (judged: Judgement[]): number =>
    mean(judged.map(({ classical }) => +(classical !== null)));
  printTable('Classical works, cross-validated', [
    {
      ...accuracyAndRangeOf(works),
      recognised: recognised(works),
      'verse or prose right': mean(
        works.map(({ classical, isVerse }) => +(classical === (isVerse ? 'verse' : 'prose'))),
      ),
    },
  ]);
  printTable('Rhymes, cross-validated', [
    { texts: rhymes.length, 'taken for classical': recognised(rhymes) },
  ]);

  const passages = await readHsk(data, 'train');
  const found = outOfFold(hskFolds(passages, 5), (train) => {
    const hskOf = compileHsk(fitHsk(pick(passages, train)));
    return (at) => hskOf(passages[at].passage);
  });
  const exact = shareWithin(
    found,
    passages.map(({ level }) => level),
    0,
  );
  printTable('HSK, cross-validated', [{ texts: passages.length, exact }]);
}
