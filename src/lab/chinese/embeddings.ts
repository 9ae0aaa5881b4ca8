import { DIMENSIONS, type Embeddings } from '../../analyzers/readability/chinese/features/embedding.ts';
import type { Line } from '../../analyzers/readability/chinese/lines.ts';
import { countEach } from '../../learn/grouping.ts';
import { pack } from '../../learn/packing.ts';
import { seededRandom } from '../../learn/random.ts';
import { type SparseRow, sparseDot } from '../../learn/ridge.ts';
import { dot } from '../../learn/statistics.ts';

const WORDS = 12_000;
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
function leadingAxes(rows: SparseRow[], size: number): Float64Array[] {
  const random = seededRandom(1);
  let axes = Array.from({ length: DIMENSIONS }, () => new Float64Array(size).map(() => random() - 0.5));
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

/** Latent semantic analysis: words that occur in the same windows of text get like vectors. */
export function fitEmbeddings(windows: readonly Line[][]): Embeddings {
  const bags = windows.map((lines) => [
    ...new Set(lines.flatMap(({ words }) => words.map(({ form }) => form))),
  ]);
  const counts = countEach(bags.flat());
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, WORDS);
  const columns = new Map(commonest.map(([form], column) => [form, column]));
  const rarities = commonest.map(([, count]) => Math.log(windows.length / count));
  const rows = bags.map((bag) => {
    const indices = Int32Array.from(bag.flatMap((form) => columns.get(form) ?? []));
    const values = Float32Array.from(indices, (column) => rarities[column]);
    const length = Math.hypot(...values) || 1;
    return { indices, values: values.map((value) => value / length) };
  });
  const axes = leadingAxes(rows, commonest.length);
  const vectors = rarities.flatMap((rarity, column) => {
    const vector = axes.map((axis) => axis[column]);
    const length = Math.hypot(...vector) || 1;
    return vector.map((value) => (rarity * value) / length);
  });
  return { words: commonest.map(([form]) => form).join(' '), vectors: pack(vectors, 8) };
}
