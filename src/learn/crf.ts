// A linear-chain conditional random field (Lafferty, McCallum and Pereira 2001) with binary features.

/** The numbers of the features that hold at each position. */
export type Observations = readonly Int32Array[];

export interface Crf {
  /** How many tags there are. */
  tags: number;
  /** At `feature * tags + tag`. */
  weights: Float32Array | Float64Array;
  /** At `previous * tags + tag`. The chain starts as if after tag 0. -Infinity forbids a step. */
  transitions: Float64Array;
}

/** What the model expects, over all tag sequences. */
interface Expectations {
  /** The logarithm of the sum of every sequence's exponentiated score. */
  logPartition: number;
  /** The probability of each tag, at `position * tags + tag`. */
  marginals: Float64Array;
  /** How often each transition is taken. */
  steps: Float64Array;
}

/** The summed feature weights of each tag, at `position * tags + tag`. */
export function tagScores({ tags, weights }: Crf, observations: Observations): Float64Array {
  const scores = new Float64Array(observations.length * tags);
  for (let position = 0; position < observations.length; position++) {
    const features = observations[position];
    const here = position * tags;
    for (let index = 0; index < features.length; index++) {
      const row = features[index] * tags;
      for (let tag = 0; tag < tags; tag++) scores[here + tag] += weights[row + tag];
    }
  }
  return scores;
}

/** The most probable tag sequence (Viterbi). */
export function bestTags({ tags, transitions }: Crf, scores: Float64Array): number[] {
  const length = scores.length / tags;
  const cameFrom = new Uint16Array(scores.length);
  let best = new Float64Array(tags).fill(-Infinity).fill(0, 0, 1);
  let next = new Float64Array(tags);
  for (let here = 0; here < scores.length; here += tags) {
    next.fill(-Infinity);
    for (let previous = 0; previous < tags; previous++) {
      for (let tag = 0; tag < tags; tag++) {
        const score = best[previous] + transitions[previous * tags + tag] + scores[here + tag];
        if (score <= next[tag]) continue;
        next[tag] = score;
        cameFrom[here + tag] = previous;
      }
    }
    [best, next] = [next, best];
  }
  const path = new Array<number>(length);
  let tag = best.indexOf(Math.max(...best));
  for (let position = length - 1; position >= 0; position--) {
    path[position] = tag;
    tag = cameFrom[position * tags + tag];
  }
  return path;
}

/** Forward-backward, rescaled at each position so that nothing overflows (Rabiner 1989). */
export function expectations({ tags, transitions }: Crf, scores: Float64Array): Expectations {
  const moves = transitions.map(Math.exp);
  const factors = new Float64Array(scores.length);
  // Row 0 of `forward` is the start, so row p + 1 belongs to position p.
  const forward = new Float64Array(scores.length + tags).fill(1, 0, 1);
  let logPartition = 0;
  for (let here = 0; here < scores.length; here += tags) {
    let top = -Infinity;
    for (let tag = 0; tag < tags; tag++) top = Math.max(top, scores[here + tag]);
    let total = 0;
    for (let tag = 0; tag < tags; tag++) {
      let arriving = 0;
      for (let from = 0; from < tags; from++) arriving += forward[here + from] * moves[from * tags + tag];
      factors[here + tag] = Math.exp(scores[here + tag] - top);
      forward[here + tags + tag] = arriving * factors[here + tag];
      total += forward[here + tags + tag];
    }
    for (let tag = 0; tag < tags; tag++) {
      forward[here + tags + tag] /= total;
      factors[here + tag] /= total;
    }
    logPartition += top + Math.log(total);
  }

  const marginals = new Float64Array(scores.length);
  const steps = new Float64Array(transitions.length);
  const backward = new Float64Array(tags).fill(1);
  for (let here = scores.length - tags; here >= 0; here -= tags) {
    for (let tag = 0; tag < tags; tag++) {
      marginals[here + tag] = forward[here + tags + tag] * backward[tag];
      factors[here + tag] *= backward[tag];
    }
    for (let from = 0; from < tags; from++) {
      let leaving = 0;
      for (let tag = 0; tag < tags; tag++) {
        const onward = moves[from * tags + tag] * factors[here + tag];
        steps[from * tags + tag] += forward[here + from] * onward;
        leaving += onward;
      }
      backward[from] = leaving;
    }
  }
  return { logPartition, marginals, steps };
}
