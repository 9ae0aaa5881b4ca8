import { ignoreProgress, type Progress } from './progress.ts';
import { seededRandom } from './random.ts';

export interface Topics {
  count: number;
  /** P(topic | bag) at `bag * count + topic`. */
  ofBag: Float64Array;
  /** P(word | topic) at `word * count + topic`. */
  ofWord: Float64Array;
  /** Of the bags, before each round. EM never lowers it. */
  logLikelihoods: number[];
}

const MOST_ROUNDS = 40;
const LEAST_GAIN = 1e-4;
/** Keeps every probability above zero, so that an empty bag or topic divides safely. */
const FLOOR = 1e-12;

/** Scales `size` cells, `stride` apart from `start`, to sum to one. */
function normalize(cells: Float64Array, start: number, size: number, stride: number): void {
  const end = start + size * stride;
  let total = 0;
  for (let at = start; at < end; at += stride) total += cells[at] + FLOOR;
  for (let at = start; at < end; at += stride) cells[at] = (cells[at] + FLOOR) / total;
}

/** One pass of the E-step: each occurrence of a word is shared out among the topics. */
function expectedCounts(
  bags: readonly ArrayLike<number>[],
  { count, ofBag, ofWord }: Topics,
): { ofBag: Float64Array; ofWord: Float64Array; logLikelihood: number } {
  const [inBag, inWord] = [new Float64Array(ofBag.length), new Float64Array(ofWord.length)];
  let logLikelihood = 0;
  for (let bag = 0; bag < bags.length; bag++) {
    const row = bag * count;
    for (let at = 0; at < bags[bag].length; at++) {
      const column = bags[bag][at] * count;
      let chance = 0;
      for (let topic = 0; topic < count; topic++) chance += ofBag[row + topic] * ofWord[column + topic];
      logLikelihood += Math.log(chance);
      for (let topic = 0; topic < count; topic++) {
        const share = (ofBag[row + topic] * ofWord[column + topic]) / chance;
        inBag[row + topic] += share;
        inWord[column + topic] += share;
      }
    }
  }
  return { ofBag: inBag, ofWord: inWord, logLikelihood };
}

/**
 * Probabilistic latent semantic analysis (Hofmann 1999), fitted by EM from a seeded start:
 * P(word | bag) = Σ P(word | topic) P(topic | bag). A bag lists word numbers below `words`, with repeats.
 */
export async function fitPlsa(
  bags: readonly ArrayLike<number>[],
  words: number,
  count: number,
  progress: Progress = ignoreProgress,
): Promise<Topics> {
  const random = seededRandom(1);
  const logLikelihoods: number[] = [];
  const fromCounts = (ofBag: Float64Array, ofWord: Float64Array): Topics => {
    for (let bag = 0; bag < bags.length; bag++) normalize(ofBag, bag * count, count, 1);
    for (let topic = 0; topic < count; topic++) normalize(ofWord, topic, words, count);
    return { count, ofBag, ofWord, logLikelihoods };
  };
  let topics = fromCounts(
    new Float64Array(bags.length * count).fill(1),
    new Float64Array(words * count).map(random),
  );
  while (logLikelihoods.length < MOST_ROUNDS) {
    await progress(logLikelihoods.length / MOST_ROUNDS);
    const { ofBag, ofWord, logLikelihood } = expectedCounts(bags, topics);
    const gain = logLikelihood - (logLikelihoods.at(-1) ?? -Infinity);
    logLikelihoods.push(logLikelihood);
    topics = fromCounts(ofBag, ofWord);
    if (gain <= LEAST_GAIN * Math.abs(logLikelihood)) break;
  }
  return topics;
}
