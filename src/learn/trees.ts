import { type Packed, pack, packIntegers, unpack, unpackIntegers } from './packing.ts';
import { type Random, seededRandom, shuffled } from './random.ts';
import { clamp, type Numbers, sigmoid, weightedMean } from './statistics.ts';

export interface TreeOptions {
  /** With `logistic`, targets run from 0 to 1 and predictions are logits. */
  loss?: 'squared' | 'logistic';
  trees?: number;
  depth?: number;
  learningRate?: number;
  leastRows?: number;
  /** Shrinks each leaf as if it held this much more curvature. */
  penalty?: number;
  /** The shares of the rows and of the features that each tree sees. */
  rowShare?: number;
  featureShare?: number;
  rowWeights?: Numbers;
  seed?: number;
}

/** Boosted trees as they are kept in a model file. Each tree is complete: node n has children 2n and 2n + 1. */
export interface TreeModel {
  base: number;
  depth: number;
  /** For each feature, its possible thresholds. */
  edges: number[][];
  features: Packed;
  /** A row goes right if it is above this edge of the feature; −1 sends every row left. */
  splits: Packed;
  values: Packed;
}

export interface Trees {
  predict(row: Numbers): number;
  /** What each feature adds to the prediction along the row's paths (Saabas), against an average row. */
  contributions(row: Numbers): number[];
}

const BINS = 64;
const EDGE_SAMPLE = 20_000;

const DEFAULTS: Required<Omit<TreeOptions, 'rowWeights'>> = {
  loss: 'squared',
  trees: 150,
  depth: 4,
  learningRate: 0.1,
  leastRows: 20,
  penalty: 1,
  rowShare: 0.7,
  featureShare: 0.7,
  seed: 1,
};

/** The training rows with each value replaced by its bin, and the loss's slope and curvature at each row. */
interface Training {
  bins: Uint8Array;
  width: number;
  gradients: Float64Array;
  hessians: Float64Array;
}

interface Tree {
  features: Int32Array;
  splits: Int32Array;
  values: Float64Array;
}

/** Gradient boosting with Newton steps and histogram splits, as in LightGBM. */
export function fitTrees(rows: readonly Numbers[], targets: Numbers, options: TreeOptions = {}): TreeModel {
  const settings = { ...DEFAULTS, ...options };
  const { loss, depth, rowWeights = rows.map(() => 1) } = settings;
  const random = seededRandom(settings.seed);
  const edges = Array.from(rows[0], (_, feature) => edgesOf(rows, feature, random));
  const [bins, width] = [binned(rows, edges), edges.length];
  const [gradients, hessians] = [new Float64Array(rows.length), new Float64Array(rows.length)];
  const average = weightedMean(targets, rowWeights);
  const chance = clamp(average, 1e-6, 1 - 1e-6);
  const base = loss === 'squared' ? average : Math.log(chance / (1 - chance));
  const scores = new Float64Array(rows.length).fill(base);
  const sample = new Int32Array(rows.length);
  const trees: Tree[] = [];
  while (trees.length < settings.trees) {
    let size = 0;
    for (let row = 0; row < rows.length; row++) {
      if (random() >= settings.rowShare) continue;
      const predicted = loss === 'squared' ? scores[row] : sigmoid(scores[row]);
      gradients[row] = rowWeights[row] * (targets[row] - predicted);
      hessians[row] = rowWeights[row] * (loss === 'squared' ? 1 : predicted * (1 - predicted));
      sample[size++] = row;
    }
    const seen = shuffled(edges.keys(), random).slice(0, Math.ceil(settings.featureShare * width));
    const training = { bins, width, gradients, hessians };
    const tree = growTree(training, sample.subarray(0, size), Int32Array.from(seen).sort(), settings);
    const { features, splits, values } = tree;
    for (let row = 0; row < rows.length; row++) {
      let node = 1;
      while (node < splits.length && splits[node] >= 0) {
        node = 2 * node + Number(bins[row * width + features[node]] > splits[node]);
      }
      scores[row] += values[node];
    }
    trees.push(tree);
  }
  const joined = (part: keyof Tree): number[] => trees.flatMap((tree) => [...tree[part]]);
  const [features, splits] = [packIntegers(joined('features')), packIntegers(joined('splits'))];
  return { base, depth, edges, features, splits, values: pack(joined('values')) };
}

/** Thresholds midway between a feature's values, at about even quantiles. */
function edgesOf(rows: readonly Numbers[], feature: number, random: Random): number[] {
  const drawn = (_: unknown, index: number): number =>
    rows[rows.length > EDGE_SAMPLE ? Math.floor(random() * rows.length) : index][feature];
  const sorted = Float64Array.from({ length: Math.min(rows.length, EDGE_SAMPLE) }, drawn).sort();
  const hasFewValues = new Set(sorted).size <= BINS;
  const edges: number[] = [];
  for (let at = 1, last = 0; at < sorted.length && edges.length < BINS - 1; at++) {
    const isDue = hasFewValues || at - last >= (sorted.length - last) / (BINS - edges.length);
    if (sorted[at] === sorted[at - 1] || !isDue) continue;
    edges.push(Number(((sorted[at - 1] + sorted[at]) / 2).toPrecision(7)));
    last = at;
  }
  return edges;
}

/** Row after row, how many of its feature's edges each value is above. */
function binned(rows: readonly Numbers[], edges: number[][]): Uint8Array {
  const bins = new Uint8Array(rows.length * edges.length);
  rows.forEach((row, index) => {
    for (let feature = 0; feature < edges.length; feature++) {
      let [low, high] = [0, edges[feature].length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (row[feature] > edges[feature][middle]) low = middle + 1;
        else high = middle;
      }
      bins[index * edges.length + feature] = low;
    }
  });
  return bins;
}

/** For each feature seen and each bin, three sums: gradient, hessian and rows. */
function histogramOf(training: Training, rows: Int32Array, seen: Int32Array): Float64Array {
  const { bins, width, gradients, hessians } = training;
  const histogram = new Float64Array(seen.length * BINS * 3);
  for (let index = 0; index < rows.length; index++) {
    const start = rows[index] * width;
    const gradient = gradients[rows[index]];
    const hessian = hessians[rows[index]];
    for (let slot = 0; slot < seen.length; slot++) {
      const at = 3 * (slot * BINS + bins[start + seen[slot]]);
      histogram[at] += gradient;
      histogram[at + 1] += hessian;
      histogram[at + 2]++;
    }
  }
  return histogram;
}

/** A node's Newton step, and the split that lowers the loss most; `slot` is −1 if none does. */
function bestSplit(
  histogram: Float64Array,
  { penalty, leastRows }: typeof DEFAULTS,
): { step: number; slot: number; bin: number } {
  let [gradient, hessian, count] = [0, 0, 0];
  for (let at = 0; at < 3 * BINS; at += 3) {
    gradient += histogram[at];
    hessian += histogram[at + 1];
    count += histogram[at + 2];
  }
  const best = { step: gradient / (hessian + penalty), slot: -1, bin: -1 };
  let bestScore = gradient * best.step + 1e-9;
  for (let slot = 0; slot * BINS * 3 < histogram.length; slot++) {
    for (let bin = 0, leftGradient = 0, leftHessian = 0, leftCount = 0; bin < BINS; bin++) {
      const at = 3 * (slot * BINS + bin);
      leftGradient += histogram[at];
      leftHessian += histogram[at + 1];
      leftCount += histogram[at + 2];
      if (count - leftCount < leastRows) break;
      if (leftCount < leastRows) continue;
      const score =
        leftGradient ** 2 / (leftHessian + penalty) +
        (gradient - leftGradient) ** 2 / (hessian - leftHessian + penalty);
      if (score > bestScore) [bestScore, best.slot, best.bin] = [score, slot, bin];
    }
  }
  return best;
}

function growTree(training: Training, sample: Int32Array, seen: Int32Array, settings: typeof DEFAULTS): Tree {
  const firstLeaf = 2 ** settings.depth;
  const tree: Tree = {
    features: new Int32Array(firstLeaf),
    splits: new Int32Array(firstLeaf).fill(-1),
    values: new Float64Array(2 * firstLeaf),
  };
  const grow = (node: number, rows: Int32Array, histogram: Float64Array): void => {
    const { step, slot, bin } = bestSplit(histogram, settings);
    tree.values[node] = settings.learningRate * step;
    if (node >= firstLeaf) return;
    if (slot < 0) {
      for (let left = 2 * node; left < 2 * firstLeaf; left *= 2) tree.values[left] = tree.values[node];
      return;
    }
    [tree.features[node], tree.splits[node]] = [seen[slot], bin];
    const sides = partition(training, rows, seen[slot], bin);
    // Only the smaller side is counted; the other is what remains of the parent.
    const smaller = Number(sides[1].length < sides[0].length);
    const counted = histogramOf(training, sides[smaller], seen);
    for (let at = 0; at < histogram.length; at++) histogram[at] -= counted[at];
    grow(2 * node + smaller, sides[smaller], counted);
    grow(2 * node + 1 - smaller, sides[1 - smaller], histogram);
  };
  grow(1, sample, histogramOf(training, sample, seen));
  return tree;
}

/** Reorders the rows in place into those that go left and those that go right, each in rising order. */
function partition({ bins, width }: Training, rows: Int32Array, feature: number, bin: number): Int32Array[] {
  const right = new Int32Array(rows.length);
  let lefts = 0;
  for (let index = 0; index < rows.length; index++) {
    if (bins[rows[index] * width + feature] > bin) right[index - lefts] = rows[index];
    else rows[lefts++] = rows[index];
  }
  rows.set(right.subarray(0, rows.length - lefts), lefts);
  return [rows.subarray(0, lefts), rows.subarray(lefts)];
}

/** Unpacks the model once, for prediction. */
export function compileTrees(model: TreeModel): Trees {
  const features = new Int32Array(unpackIntegers(model.features));
  const values = unpack(model.values);
  const thresholds = Float64Array.from(unpackIntegers(model.splits), (split, at) =>
    split < 0 ? Infinity : model.edges[features[at]][split],
  );
  const firstLeaf = 1 << model.depth;
  return {
    predict(row) {
      let total = model.base;
      for (let tree = 0; tree < features.length; tree += firstLeaf) {
        let node = 1;
        while (node < firstLeaf) node = 2 * node + +(row[features[tree + node]] > thresholds[tree + node]);
        total += values[2 * tree + node];
      }
      return total;
    },
    contributions(row) {
      const added = model.edges.map(() => 0);
      for (let tree = 0; tree < features.length; tree += firstLeaf) {
        for (let node = 1; node < firstLeaf; ) {
          const feature = features[tree + node];
          const child = 2 * node + +(row[feature] > thresholds[tree + node]);
          added[feature] += values[2 * tree + child] - values[2 * tree + node];
          node = child;
        }
      }
      return added;
    },
  };
}
