import type { Progress } from '../../../learn/progress.ts';
import { ratio, sum } from '../../../learn/statistics.ts';
import type { Collection } from '../collection.ts';
import { type Ranked, type Ranker, summed } from '../rankers/ranker.ts';
import { finishedOncePer } from '../remember.ts';
import type { ScorePart } from '../types.ts';
import { type Concepts, conceptsOf } from './concepts.ts';
import { loadPredictor, predictChances } from './model.ts';
import { bestCoverage } from './search.ts';

export const K = {
  term: 0.7,
  tdecay: 1,
  pdecay: 1,
  toll: 0.3,
  power: 0.7,
  stop: 1,
  focus: 1,
  sent: 0.6,
  lead: 0, stoll: 0, qterm: 0, qp: 2,
  dp: 1,
  fill: 0.6,
  attempts: 150,
  list: 120,
};

function discountsOf({ starts, occurrences, count }: Concepts, decays: Float32Array): Float32Array {
  const discounts = new Float32Array(occurrences.length);
  const lastMention = new Int32Array(count).fill(-1);
  for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
    for (let at = starts[sentence]; at < starts[sentence + 1]; at++) {
      const concept = occurrences[at];
      discounts[at] =
        lastMention[concept] < starts[sentence] ? 1 : discounts[lastMention[concept]] * decays[concept];
      lastMention[concept] = at;
    }
  }
  return discounts;
}

/** Ranks and selects by the chance of each concept to be in a person's summary. */
export function byCoverage(collection: Collection, chances: Float32Array, relevance?: Float64Array): Ranked {
  const { sentences, vocabulary } = collection;
  const concepts = conceptsOf(collection);
  const { keys, isContent } = vocabulary;
  const values = chances.map((chance, concept) => {
    chance **= K.power;
    if (concept >= concepts.terms) return chance;
    const size = keys[concept][0] >= '⺀' ? keys[concept].length : 1;
    return chance * (K.term * size * (isContent[concept] ? 1 : K.stop) + size - 1);
  });
  const decays = chances.map(
    (chance, concept) => chance ** K.dp * (concept < concepts.terms ? K.tdecay : K.pdecay),
  );
  const discounts = discountsOf(concepts, decays);
  // A sentence's terms are its even occurrences, and its pairs the odd ones.
  const [words, pairs] = [0, 1].map((first) =>
    new Float64Array(sentences.length).map((_, index) => {
      let worth = 0;
      for (let at = concepts.starts[index] + first; at < concepts.starts[index + 1]; at += 2) {
        worth += discounts[at] * values[concepts.occurrences[at]];
      }
      return worth;
    }),
  );
  const lengths = sentences.map(({ terms }) => terms.length);
  const usual = ratio(sum(words) + sum(pairs), sum(lengths));
  const focus = relevance?.map((share, index) => K.focus * usual * share ** K.qp * lengths[index]);
  const bonuses = Float64Array.from(
    sentences,
    ({ place }, index) => (focus?.[index] ?? 0) - K.stoll * usual + (K.lead * usual * lengths[index]) / (1 + place),
  );

  const perLength = (worths: Float64Array): Float64Array =>
    worths.map((worth, index) => ratio(worth, lengths[index] ** 0.8));
  const parts: ScorePart[] = [
    { part: 'words', scores: perLength(words) },
    { part: 'pairs', scores: perLength(pairs) },
  ];
  if (focus) parts.push({ part: 'focus', scores: perLength(focus) });
  const worth = { concepts, values, decays, discounts, bonuses };
  return {
    ...summed(parts),
    selectorFor: (unit) => bestCoverage(worth, unit === 'sentences' ? K.sent : K.toll),
  };
}

const chancesOf = finishedOncePer(async (collection: Collection, progress: Progress) =>
  predictChances(collection, await loadPredictor(collection), progress),
);

/** Learned coverage, the default. */
export const coverage: Ranker = async (collection, { relevance, progress }) =>
  byCoverage(collection, await chancesOf(collection, progress), relevance);
