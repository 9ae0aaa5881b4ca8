import { collect } from '../../analyzers/summary/collection.ts';
import { conceptsOf } from '../../analyzers/summary/coverage/concepts.ts';
import { byCoverage } from '../../analyzers/summary/coverage/coverage.ts';
import { loadPredictor, predictChances } from '../../analyzers/summary/coverage/model.ts';
import { choose } from '../../analyzers/summary/summarize.ts';
import type { Source } from '../../analyzers/summary/types.ts';
import { spearman } from '../../learn/metrics.ts';
import { ignoreProgress } from '../../learn/progress.ts';
import { sumOver } from '../../learn/statistics.ts';
import { CHINESE_BOOK, ENGLISH_BOOK, openBooks } from '../books.ts';
import { readRows } from '../data.ts';
import { printTable, type ReportRow } from '../report.ts';

async function compare(sources: Source[]): Promise<ReportRow> {
  const collection = await collect(sources, ignoreProgress);
  const predictor = await loadPredictor(collection);
  const exact = await predictChances(collection, predictor, ignoreProgress, Infinity);
  const shipped = await predictChances(collection, predictor, ignoreProgress);
  const [full, quick] = [exact, shipped].map((chances) => byCoverage(collection, chances));
  const { occurrences, starts } = conceptsOf(collection);
  const [most, covered] = [full, quick].map((ranked) => {
    const chosen = choose(collection, ranked, { length: { unit: 'words', most: 250 } });
    const concepts = new Set(chosen.flatMap((at) => [...occurrences.subarray(starts[at], starts[at + 1])]));
    return sumOver([...concepts], (concept) => exact[concept]);
  });
  return {
    "sentences' rank correlation": spearman(full.scores, quick.scores).toFixed(3),
    'expected concepts covered, %': Math.round((100 * covered) / most),
  };
}

/** What is lost on a long input by predicting only a sample of the rare concepts. */
export async function checkLongTexts(data: string): Promise<void> {
  const articles = readRows<{ documents: Source[] }>(data, 'summary', 'duc2006.jsonl').flatMap(
    ({ documents }) => documents,
  );
  printTable('Long inputs, against predicting every concept', [
    { input: 'English book', ...(await compare([{ text: openBooks(data, 'en')(ENGLISH_BOOK) }])) },
    { input: 'Chinese book', ...(await compare([{ text: openBooks(data, 'zh')(CHINESE_BOOK) }])) },
    { input: '200 articles', ...(await compare(articles.slice(0, 200))) },
  ]);
}
