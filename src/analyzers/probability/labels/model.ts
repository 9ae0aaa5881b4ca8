import type { Crf } from '../../../learn/crf.ts';
import { type Packed, pack, packIntegers, unpack, unpackIntegers } from '../../../learn/packing.ts';
import { mayFollow, TAG_COUNT } from './tagging.ts';

export interface LabelModel {
  /** From a feature's key to its row of weights, in the order of the rows. */
  rows: ReadonlyMap<number, number>;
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

export function storeModel({ rows, crf }: LabelModel): StoredModel {
  const places = [...crf.weights.keys()].filter((place) => crf.weights[place] !== 0);
  return {
    keys: packIntegers([...rows.keys()]),
    gaps: packIntegers(places.map((place, index) => place - (places[index - 1] ?? 0))),
    weights: pack(
      places.map((place) => crf.weights[place]),
      8,
    ),
    transitions: pack(crf.transitions.map((weight) => (Number.isFinite(weight) ? weight : 0))),
  };
}

export function restoreModel(stored: StoredModel): LabelModel {
  const rows = rowsByKey(unpackIntegers(stored.keys));
  const gaps = unpackIntegers(stored.gaps);
  const weights = new Float32Array(rows.size * TAG_COUNT);
  let place = 0;
  unpack(stored.weights).forEach((weight, index) => {
    place += gaps[index];
    weights[place] = weight;
  });
  const transitions = Float64Array.from(unpack(stored.transitions), (weight, step) =>
    mayFollow(Math.floor(step / TAG_COUNT), step % TAG_COUNT) ? weight : -Infinity,
  );
  return { rows, crf: { tags: TAG_COUNT, weights, transitions } };
}

export function rowsByKey(keys: Iterable<number>): LabelModel['rows'] {
  return new Map(Array.from(keys, (key, row) => [key, row]));
}

/** The rows of those keys that the model knows. */
export function knownRows(rows: LabelModel['rows'], keys: Int32Array): Int32Array {
  const known = new Int32Array(keys.length);
  let count = 0;
  for (const key of keys) {
    const row = rows.get(key);
    if (row !== undefined) known[count++] = row;
  }
  return known.subarray(0, count);
}
