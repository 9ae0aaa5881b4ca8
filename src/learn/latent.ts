import { countEach } from './grouping.ts';
import { seededRandom } from './random.ts';
import { type SparseRow, sparseDot } from './ridge.ts';
import { dot } from './statistics.ts';

const ITERATIONS = 8;

/** Makes the vectors orthonormal in place (Gram-Schmidt), and gives the length that each had left. */
function orthonormalize(vectors: Float64Array[]): number[] {
  return vectors.map((vector, index) => {
    for (const earlier of vectors.slice(0, index)) {
      const overlap = dot(vector, earlier);
      for (let at = 0; at < vector.length; at++) vector[at] -= overlap * earlier[at];
    }
    const length = Math.sqrt(dot(vector, vector)) || 1;
    for (let at = 0; at < vector.length; at++) vector[at] /= length;
    return length;
  });
}

/** The leading right singular vectors, each times its singular value, by orthogonal iteration. */
function leadingAxes(rows: SparseRow[], size: number, dimensions: number): Float64Array[] {
  const random = seededRandom(1);
  let axes = Array.from({ length: dimensions }, () => new Float64Array(size).map(() => random() - 0.5));
  let squares: number[] = [];
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    axes = axes.map((axis) => {
      const image = new Float64Array(size);
      for (const row of rows) {
        const along = sparseDot(row, axis);
        for (let at = 0; at < row.indices.length; at++) image[row.indices[at]] += along * row.values[at];
      }
      return image;
    });
    squares = orthonormalize(axes);
  }
  return axes.map((axis, at) => axis.map((value) => value * Math.sqrt(squares[at])));
}

/**
 * Latent semantic analysis: of the `most` commonest items, those that occur in the same bags get like vectors.
 * A vector's length is its item's rarity (inverse document frequency).
 */
export function latentVectors<Item>(
  bags: readonly ReadonlySet<Item>[],
  most: number,
  dimensions: number,
): Map<Item, number[]> {
  const counts = countEach(bags.flatMap((bag) => [...bag]));
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, most);
  const columns = new Map(commonest.map(([item], column) => [item, column]));
  const rarities = commonest.map(([, count]) => Math.log(bags.length / count));
  const rows = bags.map((bag) => {
    const indices = Int32Array.from([...bag].flatMap((item) => columns.get(item) ?? []));
    const values = Float32Array.from(indices, (column) => rarities[column]);
    const length = Math.hypot(...values) || 1;
    return { indices, values: values.map((value) => value / length) };
  });
  const axes = leadingAxes(rows, commonest.length, dimensions);
  return new Map(
    commonest.map(([item], column) => {
      const vector = axes.map((axis) => axis[column]);
      const length = Math.hypot(...vector) || 1;
      return [item, vector.map((value) => (rarities[column] * value) / length)];
    }),
  );
}
