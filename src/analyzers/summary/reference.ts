import { ignoreProgress, type Progress, stageOf } from '../../learn/progress.ts';
import { toSimplified } from '../../text/script.ts';
import type { Language } from '../../text/types.ts';
import { type Collection, readSentences } from './collection.ts';
import { METHOD_NAMES } from './methods.ts';
import { joinSentences } from './order.ts';
import { evolveEnsemble, membersOf, trainedWeights, weighted } from './rankers/ensemble.ts';
import { byScore } from './rankers/ranker.ts';
import { rougeScorer, rougeScorers, rougeTokens } from './rouge/rouge.ts';
import { choose, study } from './summarize.ts';
import type { Ensemble, Method, PartWeights, ReferenceRequest, RougeScores, Tuning } from './types.ts';

const GENETIC_OPTIONS = { population: 24, generations: 30 };

/** Chinese is compared in one script. */
function tokensOf(text: string, language: Language): string[] {
  return rougeTokens(language === 'zh' ? toSimplified(text) : text, language);
}

/** The reference gets the same clean-up as the sources. */
async function referenceTokens({ language }: Collection, reference: string): Promise<string[][]> {
  const { sentences } = await readSentences(reference, language);
  return [sentences.flatMap(({ text }) => tokensOf(text, language))];
}

/** Every method's ROUGE against a teacher's summary. */
export async function scoreMethods(
  request: ReferenceRequest,
  progress: Progress = ignoreProgress,
): Promise<{ method: Method; scores: RougeScores }[]> {
  const results: { method: Method; scores: RougeScores }[] = [];
  let score: ReturnType<typeof rougeScorers> | undefined;
  for (const [done, method] of METHOD_NAMES.entries()) {
    const stage = stageOf(progress, done / METHOD_NAMES.length, (done + 1) / METHOD_NAMES.length);
    const { collection, ranked } = await study({ ...request, method }, stage);
    score ??= rougeScorers(await referenceTokens(collection, request.reference));
    const text = joinSentences(collection, choose(collection, ranked, { length: request.length }));
    results.push({ method, scores: score(tokensOf(text, collection.language)) });
    await stage(1);
  }
  return results;
}

/** Fits an ensemble's weights to a teacher's summary with the genetic algorithm. */
export async function tune(
  request: ReferenceRequest & { ensemble: Ensemble },
  progress: Progress = ignoreProgress,
): Promise<Tuning> {
  const { ensemble, length, reference } = request;
  const { collection, relevance } = await study({ ...request, method: ensemble }, stageOf(progress, 0, 0.2));
  const members = await membersOf(ensemble, collection, ignoreProgress);
  const score = rougeScorer('rouge2', await referenceTokens(collection, reference));
  const fitnessOf = (weights: PartWeights): number => {
    const chosen = choose(collection, byScore(weighted(members, weights), relevance), { length });
    return score(tokensOf(joinSentences(collection, chosen), collection.language)).recall;
  };
  const trained = await trainedWeights(ensemble);
  const founder = members.map(({ part }) => trained[part] ?? 0);
  const evolved = await evolveEnsemble(
    members,
    fitnessOf,
    { ...GENETIC_OPTIONS, founder },
    stageOf(progress, 0.2, 1),
  );
  return { ...evolved, before: fitnessOf(trained) };
}
