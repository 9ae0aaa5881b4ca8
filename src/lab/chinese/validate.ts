import type { ClassicalModel } from '../../analyzers/readability/chinese/classical.ts';
import { FEATURES } from '../../analyzers/readability/chinese/features/features.ts';
import type { Family } from '../../analyzers/readability/chinese/features/measure.ts';
import { compileHsk } from '../../analyzers/readability/chinese/hsk.ts';
import { compileJudge } from '../../analyzers/readability/chinese/judge.ts';
import { compileLevels, type Levels } from '../../analyzers/readability/chinese/levels.ts';
import type { GradeModel } from '../../analyzers/readability/chinese/model.ts';
import { compileStack } from '../../analyzers/readability/chinese/scale.ts';
import { type Fold, foldsOf, groupFolds, outOfFold, pick } from '../../learn/folds.ts';
import { meanAbsoluteError, pearson, shareWithin } from '../../learn/metrics.ts';
import { seededRandom } from '../../learn/random.ts';
import { mean } from '../../learn/statistics.ts';
import { printTable, type ReportRow } from '../report.ts';
import { accuracyAndRangeOf, reportOf, type Tried, tryTexts } from './accuracy.ts';
import { classicFolds, fitClassical, readClassicalData } from './classical.ts';
import { type GradedText, passageReader, readGraded, sentencesIn } from './corpus.ts';
import { fitGradeModel } from './fit.ts';
import { fitHsk, hskFolds, readHsk } from './hsk.ts';
import { FOLDS, prepareSamples } from './samples.ts';
import { fitStack, samplesFor } from './stack.ts';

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
  const tried: Tried[] = [];
  for (const { train, test } of folds) {
    const judge = compileJudge(await fitGradeModel(pick(texts, train)), classical, levels);
    tried.push(
      ...(await tryTexts(pick(texts, test), async (text, extent) =>
        judge(read(await sentencesIn(text)), extent),
      )),
    );
  }
  return tried;
}

export async function validateByTitle(data: string): Promise<void> {
  const texts = await readGraded(data, 'train');
  const folds = groupFolds(
    texts.map(({ group }) => group),
    5,
    seededRandom(2),
  );
  printTable('Cross-validated by title', reportOf(await tryFolds(texts, folds)));
}

/** The editions are left out a few at a time, each with every text that shares a title with its own. */
export async function validateByEdition(data: string): Promise<void> {
  const texts = await readGraded(data, 'train');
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
  const { modern, levels } = await shipped();
  const all = await readClassicalData(data, await readGraded(data, 'train'));
  const judged = outOfFold(classicFolds(all.classics), (train) => {
    const judge = compileJudge(
      modern,
      fitClassical({ ...all, classics: pick(all.classics, train) }, levels),
      levels,
    );
    return (at) => ({ ...judge(all.classics[at].passage, undefined), truth: all.classics[at].grade });
  });
  const formOf = (at: number): string => (all.classics[at].isVerse ? 'verse' : 'prose');
  printTable('Classical works, cross-validated', [
    {
      ...accuracyAndRangeOf(judged),
      recognised: mean(judged.map(({ classical }) => +(classical !== null))),
      'verse or prose right': mean(judged.map(({ classical }, at) => +(classical === formOf(at)))),
    },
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
