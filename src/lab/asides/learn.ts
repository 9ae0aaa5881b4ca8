import type { AsideModel } from '../../analyzers/probability/read/chinese/asides.ts';
import { featuresOf } from '../../analyzers/probability/read/chinese/outline.ts';
import { countEach } from '../../learn/grouping.ts';
import { fitLogistic } from '../../learn/logistic.ts';
import { seededRandom } from '../../learn/random.ts';
import { type Example, WEIGHTS } from './clauses.ts';

const LEAST_USES = 2;
/** Smaller weights are not worth their place in the model file. */
const LEAST_WEIGHT = 0.04;

function rounded(value: number): number {
  return Number(value.toFixed(2));
}

export function learnAsides(examples: Example[]): AsideModel {
  const features = examples.map(({ text, clause, setup }) => featuresOf(text, clause, setup));
  const names = [...countEach(features.flat())].flatMap(([name, uses]) => (uses >= LEAST_USES ? [name] : []));
  const columns = new Map(names.map((name, column) => [name, column]));
  const rows = features.map((row) => {
    const indices = Int32Array.from(row.flatMap((name) => columns.get(name) ?? []));
    return { indices, values: new Float32Array(indices.length).fill(1) };
  });
  const { intercepts, weights } = fitLogistic(
    rows,
    examples.map(({ origin }) => Number(origin === 'bearing')),
    {
      size: names.length,
      classes: 2,
      penalty: 4e-4,
      steps: 40 * rows.length,
      rate: 1,
      rowWeights: examples.map(({ origin }) => WEIGHTS[origin]),
      random: seededRandom(1),
    },
  );
  const named = names.map((name, at) => [name, rounded(weights[1][at] - weights[0][at])] as const);
  return {
    intercept: rounded(intercepts[1] - intercepts[0]),
    weights: Object.fromEntries(named.filter(([, weight]) => Math.abs(weight) >= LEAST_WEIGHT)),
  };
}
