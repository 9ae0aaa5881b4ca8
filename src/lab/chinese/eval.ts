import { compileJudge } from '../../analyzers/readability/chinese/judge.ts';
import { grade, mark } from '../../analyzers/readability/index.ts';
import type { Extent, GradeResult } from '../../analyzers/readability/types.ts';
import { shareWithin } from '../../learn/metrics.ts';
import { mean, quantile } from '../../learn/statistics.ts';
import { loadToTraditional } from '../../text/script.ts';
import { type LabOptions, readRows } from '../data.ts';
import { inTurn } from '../in-turn.ts';
import { printTable, type ReportRow } from '../report.ts';
import { accuracyAndRangeOf, type Graded, reportOf, tryTexts } from './accuracy.ts';
import { type GradedText, passageReader, readGraded, readTyped, sentencesIn } from './corpus.ts';
import { readHsk } from './hsk.ts';
import { shipped } from './shipped.ts';
import { validateByEdition, validateByTitle, validateFamilies } from './validate.ts';
import { validateSmallModels } from './validate-small.ts';

const NOTES =
  '①选自《读本》，有改动。\n②〔词语〕这里指它的本义。\n思考与练习\n1. 朗读课文，体会作者的思想感情。';

async function graded(text: string, extent?: Extent): Promise<GradeResult & Graded> {
  const result = await grade({ text, extent, language: 'zh' });
  const { grade: value, range, models } = result;
  if (value === null || !range || !models) throw new Error(`No grade for "${text.slice(0, 20)}".`);
  return { ...result, grade: value, range, models };
}

/** How far the default grade moves when a text is changed in a way that should not matter. */
async function steadiness(texts: GradedText[]): Promise<ReportRow[]> {
  const changes: [string, (text: string) => string][] = [
    ['In Traditional', await loadToTraditional()],
    [
      'With a title, a byline and notes',
      (text) => `12 课文①\n作者：佚名\n${text.replace('，', '②，')}\n${NOTES}`,
    ],
    ['Twice over', (text) => `${text}\n${text}`],
    ['A paragraph for each sentence', (text) => text.replace(/。(?![”’"）])/g, '。\n')],
    [
      'Half-width punctuation',
      (text) => text.replaceAll('，', ',').replaceAll('？', '?').replace(/[“”]/g, '"'),
    ],
  ];
  const before = await inTurn(texts, ({ text }) => graded(text));
  return inTurn(changes, async ([change, apply]) => {
    const after = await inTurn(texts, ({ text }) => graded(apply(text)));
    const moves = after.map((result, at) => Math.abs(result.grade - before[at].grade));
    return {
      change,
      'mean move': mean(moves),
      largest: Math.max(...moves),
      'within 0.2': mean(moves.map((move) => +(move <= 0.2))),
    };
  });
}

/** How far the grade of a book moves for being taken from a sample. Each book holds the texts of three grades. */
async function samplingErrors(texts: GradedText[]): Promise<ReportRow[]> {
  const [{ modern, classical, levels }, read] = [await shipped(), await passageReader()];
  const judge = compileJudge(modern, classical, levels);
  return inTurn([1, 4, 7, 10], async (first) => {
    const own = texts.filter((text) => text.grade >= first && text.grade < first + 3);
    const book = own.map(({ text }) => text).join('\n');
    const sentences = await sentencesIn(book);
    const [sampled, inFull] = [undefined, { read: Infinity, parsed: Infinity }].map(
      (budget) => judge(read(sentences, budget), undefined).grade,
    );
    return { grades: `${first}-${first + 2}`, characters: book.length, sampled, 'read in full': inFull };
  });
}

/** The median marks in 1,000 characters of textbook lessons. */
async function markDensity(texts: GradedText[]): Promise<ReportRow[]> {
  const cases = [
    [2, 2],
    [4, 4],
    [6, 6],
    [6, 4],
    [4, 2],
  ];
  return inTurn(cases, async ([lessons, target]) => {
    const own = texts.filter((text) => text.source === 'textbook' && text.grade === lessons);
    const results = await inTurn(own, ({ text }) => mark({ text, target, exempt: [] }));
    const medians = (['character', 'word', 'sentence'] as const).map((kind) => {
      const densities = results.map(({ totals }, at) => (1000 * totals[kind]) / own[at].text.length);
      return [`${kind}s`, quantile(densities, 0.5)];
    });
    return { 'lessons of grade': lessons, target, ...Object.fromEntries(medians) };
  });
}

async function scoreDev(data: string): Promise<void> {
  const texts = await readGraded(data, 'dev');
  printTable('Dev texts', reportOf(await tryTexts(texts, graded)));
  printTable('Steadiness', await steadiness(texts));
  printTable('Books', await samplingErrors(texts));
  printTable('Marks in 1,000 characters', await markDensity(texts));

  const taiwan = readRows<{ text: string; grade: number }>(data, 'readability', 'zh-tw-excerpts.jsonl');
  const outcomes = await inTurn(taiwan, async (row) => ({
    ...(await graded(row.text, 'excerpt')),
    truth: row.grade,
  }));
  printTable('Taiwanese excerpts, told so', [accuracyAndRangeOf(outcomes)]);

  const typed = readTyped(data, 'dev');
  const byType = await inTurn([...new Set(typed.map(({ type }) => type))].sort(), async (type) => {
    const results = await inTurn(
      typed.filter((row) => row.type === type),
      ({ text }) => graded(text),
    );
    const share = (caution: 'classical' | 'poem'): number =>
      mean(results.map(({ cautions }) => +cautions.includes(caution)));
    const median = quantile(
      results.map((result) => result.grade),
      0.5,
    );
    return {
      type,
      texts: results.length,
      'median grade': median,
      classical: share('classical'),
      poem: share('poem'),
    };
  });
  printTable('Other kinds of text', byType);

  const passages = await readHsk(data, 'dev');
  const found = await inTurn(passages, async ({ text }) => (await graded(text)).hsk ?? 0);
  printTable('HSK dev passages', [
    {
      texts: found.length,
      exact: shareWithin(
        found,
        passages.map(({ level }) => level),
        0,
      ),
    },
  ]);
}

/** Each takes some minutes. */
const VALIDATIONS = {
  cv: validateByTitle,
  editions: validateByEdition,
  families: validateFamilies,
  small: validateSmallModels,
};

export async function run({ data, flags }: LabOptions): Promise<void> {
  const chosen = Object.entries(VALIDATIONS).filter(([flag]) => flags.has(flag));
  if (chosen.length === 0) await scoreDev(data);
  for (const [, validate] of chosen) await validate(data);
}
