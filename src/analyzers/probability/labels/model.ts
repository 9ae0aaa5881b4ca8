import { bestTags, type Crf, tagScores } from '../../../learn/crf.ts';
import { type Packed, pack, packIntegers, unpack, unpackIntegers } from '../../../learn/packing.ts';
import { mayFollow, TAG_COUNT } from './tagging.ts';

export interface LabelModel {
  /** Ascending. A feature's number in the CRF is the place of its key. */
  keys: Int32Array;
  crf: Crf;
}

/** A model as its file holds it: only the weights that are not zero. */
export interface StoredModel {
  keys: Packed;
  /** From one weight's place to the next one's. */
  gaps: Packed;
  weights: Packed;
  transitions: Packed;
}

export function storeModel({ keys, crf }: LabelModel): StoredModel {
  const places = [...crf.weights.keys()].filter((place) => crf.weights[place] !== 0);
  return {
    keys: packIntegers(keys),
    gaps: packIntegers(places.map((place, index) => place - (places[index - 1] ?? 0))),
    weights: pack(
      places.map((place) => crf.weights[place]),
      8,
    ),
    transitions: pack(crf.transitions.map((weight) => (Number.isFinite(weight) ? weight : 0))),
  };
}

export function restoreModel(stored: StoredModel): LabelModel {
  const keys = new Int32Array(unpackIntegers(stored.keys));
  const gaps = unpackIntegers(stored.gaps);
  const weights = new Float32Array(keys.length * TAG_COUNT);
  let place = 0;
  unpack(stored.weights).forEach((weight, index) => {
    place += gaps[index];
    weights[place] = weight;
  });
  const transitions = Float64Array.from(unpack(stored.transitions), (weight, step) =>
    mayFollow(Math.floor(step / TAG_COUNT), step % TAG_COUNT) ? weight : -Infinity,
  );
  return { keys, crf: { tags: TAG_COUNT, weights, transitions } };
}

/** The places in `keys` of those wanted keys that it holds. */
export function placesOf(keys: Int32Array, wanted: Int32Array): Int32Array {
  const places = new Int32Array(wanted.length);
  let found = 0;
  for (const key of wanted) {
    let low = 0;
    for (let high = keys.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (keys[middle] < key) low = middle + 1;
      else high = middle;
    }
    if (keys[low] === key) places[found++] = low;
  }
  return places.subarray(0, found);
}

/** One tag a unit, from each unit's feature keys. */
export function predictTags({ keys, crf }: LabelModel, features: readonly Int32Array[]): number[] {
  const observations = features.map((wanted) => placesOf(keys, wanted));
  return bestTags(crf, tagScores(crf, observations));
}
