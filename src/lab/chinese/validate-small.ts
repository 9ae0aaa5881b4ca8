import { compileHsk } from '../../analyzers/readability/chinese/hsk.ts';
import { compileJudge, type Judgement } from '../../analyzers/readability/chinese/judge.ts';
import { compileLevels } from '../../analyzers/readability/chinese/levels.ts';
import { loadLexicon } from '../../analyzers/readability/chinese/words.ts';
import { outOfFold, pick } from '../../learn/folds.ts';
import { groupBy } from '../../learn/grouping.ts';
import { meanAbsoluteError, shareWithin, spearman } from '../../learn/metrics.ts';
import { mean } from '../../learn/statistics.ts';
import { printTable, type ReportRow } from '../report.ts';
import { accuracyAndRangeOf, type Outcome } from './accuracy.ts';
import { type Classic, fitClassical, readClassicalData, singleFolds } from './classical.ts';
import { type GradedText, passageReader, readGraded, sentencesIn } from './corpus.ts';
import { fitHsk, hskFolds, readHsk } from './hsk.ts';
import { fitLevels, readLabelledWords } from './levels.ts';
import { shipped } from './shipped.ts';

interface TriedClassics {
  works: (Judgement & { truth: number; isVerse: boolean })[];
  /** The same works, with the short poems joined into lessons. */
  inLessons: Outcome[];
  rhymes: Judgement[];
}

/** From grade 3 to 9, textbooks print about three short poems as one lesson. */
const JOINED = { grades: [3, 9], longest: 60, poems: 3 };

function lessonsOf(classics: readonly Classic[]): Classic[][] {
  const isJoined = ({ isVerse, grade, passage }: Classic): boolean =>
    isVerse && grade >= JOINED.grades[0] && grade <= JOINED.grades[1] && passage.length <= JOINED.longest;
  const joined = [...groupBy(classics.filter(isJoined), ({ grade }) => grade).values()].flatMap((own) => [
    ...groupBy(own, (poem) => Math.floor(own.indexOf(poem) / JOINED.poems)).values(),
  ]);
  return [...joined, ...classics.filter((classic) => !isJoined(classic)).map((classic) => [classic])];
}

/** The classical works and the rhymes, each judged by a classical model that has not seen it. */
export async function tryClassics(data: string, texts: GradedText[]): Promise<TriedClassics> {
  const [{ modern, levels }, read] = [await shipped(), await passageReader()];
  const all = await readClassicalData(data, texts);
  const rhymeFolds = singleFolds(all.rhymes);
  const tried: TriedClassics = { works: [], inLessons: [], rhymes: [] };
  for (const [fold, { train, test }] of singleFolds(all.classics).entries()) {
    const seen = {
      ...all,
      classics: pick(all.classics, train),
      rhymes: pick(all.rhymes, rhymeFolds[fold].train),
    };
    const judge = compileJudge(modern, fitClassical(seen, levels), levels);
    const unseen = pick(all.classics, test);
    for (const { passage, grade, isVerse } of unseen) {
      tried.works.push({ ...judge(passage, undefined), truth: grade, isVerse });
    }
    for (const poems of lessonsOf(unseen)) {
      const titled = poems.map(({ title, text }) => `${title}\n${text}`).join('\n');
      const passage = poems.length === 1 ? poems[0].passage : read(await sentencesIn(titled));
      tried.inLessons.push({ ...judge(passage, undefined), truth: poems[0].grade });
    }
    tried.rhymes.push(...pick(all.rhymes, rhymeFolds[fold].test).map((passage) => judge(passage, undefined)));
  }
  return tried;
}

async function wordAccuracy(texts: GradedText[]): Promise<ReportRow> {
  const [labelled, { wordOf }] = [readLabelledWords(), await loadLexicon()];
  const found = outOfFold(singleFolds(labelled), (train) => {
    const { ofWord } = compileLevels(fitLevels(texts, pick(labelled, train), wordOf));
    return (at) => ofWord(wordOf(labelled[at].form));
  });
  const grades = labelled.map(({ grade }) => grade);
  return {
    words: grades.length,
    Spearman: spearman(found, grades),
    'mean error': meanAbsoluteError(found, grades),
  };
}

export async function validateSmallModels(data: string): Promise<void> {
  const texts = await readGraded(data, 'train');
  printTable('Words’ grades, cross-validated', [await wordAccuracy(texts)]);
  const { works, rhymes } = await tryClassics(data, texts);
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
