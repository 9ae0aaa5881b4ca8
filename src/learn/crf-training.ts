import { type Crf, expectations, type Observations, tagScores } from './crf.ts';
import { type Random, shuffled } from './random.ts';
import { sumOver } from './statistics.ts';

interface TaggedSequence {
  observations: Observations;
  tags: readonly number[];
}

interface CrfOptions {
  tags: number;
  features: number;
  /** Whether one tag may follow another. */
  allows(previous: number, tag: number): boolean;
  /** Without it transitions stay zero, which leaves a maximum-entropy classifier of each position. */
  chain: boolean;
  epochs: number;
  rate: number;
  /** The share of features hidden at each step, so that no few of them carry a decision alone. */
  dropout: number;
  /** Added to every wrong tag's score while learning (softmax-margin, Gimpel and Smith 2010). */
  margin: number;
  random: Random;
}

interface Gradient {
  /** The negative log-likelihood. */
  loss: number;
  /** By the score at `position * tags + tag`, and so by the weight of each feature there. */
  scores: Float64Array;
  transitions: Float64Array;
}

/** Slopes below this are skipped, which keeps most weights at zero and an epoch short. */
const NEGLIGIBLE = 0.005;
/** AdaGrad's starting sum of squares: a feature seen once with a small slope takes a small step. */
const DAMPING = 1;

/** Expected counts less the true ones. */
export function gradientOf(crf: Crf, scores: Float64Array, tags: readonly number[]): Gradient {
  const { logPartition, marginals, steps } = expectations(crf, scores);
  let loss = logPartition;
  tags.forEach((tag, position) => {
    const step = (tags[position - 1] ?? 0) * crf.tags + tag;
    loss -= scores[position * crf.tags + tag] + crf.transitions[step];
    marginals[position * crf.tags + tag] -= 1;
    steps[step] -= 1;
  });
  return { loss, scores: marginals, transitions: steps };
}

/** Gives a function that hides a share of the features, by a ring of coin tosses made once. */
function thinner(share: number, random: Random): (observations: Observations) => Observations {
  const kept = Uint8Array.from({ length: 2 ** 16 }, () => Number(random() >= share));
  return (observations) => {
    const store = new Int32Array(1 + sumOver(observations, ({ length }) => length));
    let toss = Math.floor(random() * kept.length);
    let end = 0;
    return observations.map((features) => {
      const start = end;
      for (let index = 0; index < features.length; index++) {
        store[end] = features[index];
        end += kept[toss++ & 0xffff];
      }
      return store.subarray(start, end);
    });
  };
}

/** Maximises the likelihood with AdaGrad (Duchi, Hazan and Singer 2011), one sequence a step. */
export function fitCrf(sequences: readonly TaggedSequence[], options: CrfOptions): Crf {
  const { tags, rate, dropout, margin, random } = options;
  const weights = new Float32Array(options.features * tags);
  const transitions = Float64Array.from({ length: tags * tags }, (_, step) =>
    options.allows(Math.floor(step / tags), step % tags) ? 0 : -Infinity,
  );
  const crf = { tags, weights, transitions };
  const weightSquares = new Float32Array(weights.length).fill(DAMPING);
  const transitionSquares = new Float64Array(transitions.length).fill(DAMPING);
  const thin = thinner(dropout, random);

  function learn(sequence: TaggedSequence): void {
    const observations = thin(sequence.observations);
    const scores = tagScores(crf, observations);
    sequence.tags.forEach((tag, position) => {
      scores[position * tags + tag] -= margin;
    });
    const gradient = gradientOf(crf, scores, sequence.tags);
    for (let cell = 0; cell < scores.length; cell++) {
      const slope = gradient.scores[cell];
      if (Math.abs(slope) < NEGLIGIBLE) continue;
      const features = observations[Math.floor(cell / tags)];
      const tag = cell % tags;
      for (let index = 0; index < features.length; index++) {
        const at = features[index] * tags + tag;
        weightSquares[at] += slope * slope;
        weights[at] -= (rate * slope) / Math.sqrt(weightSquares[at]);
      }
    }
    if (!options.chain) return;
    gradient.transitions.forEach((slope, step) => {
      transitionSquares[step] += slope * slope;
      transitions[step] -= (rate * slope) / Math.sqrt(transitionSquares[step]);
    });
  }

  for (let epoch = 0; epoch < options.epochs; epoch++) shuffled(sequences, random).forEach(learn);
  // All features are present from here on.
  for (let at = 0; at < weights.length; at++) weights[at] *= 1 - dropout;
  return crf;
}
