import type { Progress } from '../../../learn/progress.ts';
import { mean, ratio } from '../../../learn/statistics.ts';
import type { Collection } from '../collection.ts';
import { type Ranked, type Ranker, summed } from '../rankers/ranker.ts';
import { finishedOncePer } from '../remember.ts';
import type { LengthUnit, ScorePart } from '../types.ts';
import { conceptsOf } from './concepts.ts';
import { loadPredictor, predictChances } from './model.ts';
import { bestCoverage, type Worth } from './search.ts';

export const K = {
  term: 0.5,
  tdecay: 1,
  pdecay: 1,
  toll: 0.3,
  power: 0.85,
  stop: 1,
  stoll: 0.5,
  focus: 1,
  sent: 0.8,
};

/** What each sentence's terms and pairs are worth, with no other sentence beside it. */
function worthAlone({
  concepts: { starts, occurrences, count },
  values,
  decays,
}: Omit<Worth, 'tolls'>): Float64Array[] {
  const totals = [new Float64Array(starts.length - 1), new Float64Array(starts.length - 1)];
  const earnings = values.slice(0, count);
  for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
    const [start, end] = [starts[sentence], starts[sentence + 1]];
    for (let at = start; at < end; at++) {
      totals[(at - start) % 2][sentence] += earnings[occurrences[at]];
      earnings[occurrences[at]] *= decays[occurrences[at]];
    }
    for (let at = start; at < end; at++) earnings[occurrences[at]] = values[occurrences[at]];
  }
  return totals;
}

/** Ranks and selects by the chance of each concept to be in a person's summary. */
export function byCoverage(collection: Collection, chances: Float32Array, relevance?: Float64Array): Ranked {
  const concepts = conceptsOf(collection);
  const { keys, isContent } = collection.vocabulary;
  const values = chances.map((chance, concept) => {
    chance **= K.power;
    if (concept >= concepts.terms) return chance;
    const size = keys[concept][0] >= '⺀' ? keys[concept].length : 1;
    return chance * (K.term * size * (isContent[concept] ? 1 : K.stop) + size - 1);
  });
  const decays = chances.map((chance, concept) => chance * (concept < concepts.terms ? K.tdecay : K.pdecay));
  const [words, pairs] = worthAlone({ concepts, values, decays });
  const lengths = collection.sentences.map(({ terms }) => terms.length);
  const usual = mean(
    lengths.flatMap((length, index) => (length > 0 ? (words[index] + pairs[index]) / length : [])),
  );
  const focus = relevance?.map((share, index) => K.focus * usual * share * lengths[index]);

  const perLength = (worths: Float64Array): Float64Array =>
    worths.map((worth, index) => ratio(worth, lengths[index] ** 0.8));
  const parts: ScorePart[] = [
    { part: 'words', scores: perLength(words) },
    { part: 'pairs', scores: perLength(pairs) },
  ];
  if (focus) parts.push({ part: 'focus', scores: perLength(focus) });
  const selectorFor: Ranked['selectorFor'] = (unit: LengthUnit) => {
    const toll = unit === 'sentences' ? K.sent : K.toll;
    const tolls = Float64Array.from(
      lengths,
      (length, index) => usual * (toll * length + K.stoll) - (focus?.[index] ?? 0),
    );
    return bestCoverage({ concepts, values, decays, tolls });
  };
  return { ...summed(parts), selectorFor };
}

const chancesOf = finishedOncePer(async (collection: Collection, progress: Progress) =>
  predictChances(collection, await loadPredictor(collection), progress),
);

/** Learned coverage, the default. */
export const coverage: Ranker = async (collection, { relevance, progress }) =>
  byCoverage(collection, await chancesOf(collection, progress), relevance);
