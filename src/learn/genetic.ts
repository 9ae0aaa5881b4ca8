import { ignoreProgress, type Progress } from './progress.ts';
import { type Random, seededRandom } from './random.ts';
import { mean, sum } from './statistics.ts';

export interface GeneticOptions {
  population?: number;
  generations?: number;
  crossoverRate?: number;
  /** The chance that each gene of a child changes. */
  mutationRate?: number;
  /** A member of the first generation, which the result is then no worse than. Even weights if not given. */
  founder?: number[];
  seed?: number;
}

interface Evolution {
  /** The fittest chromosome found. */
  weights: number[];
  /** The fitness of each generation. */
  history: { best: number; mean: number }[];
}

interface Individual {
  genes: number[];
  fitness: number;
}

const MUTATION_REACH = 0.3;

function summingToOne(genes: number[]): number[] {
  const total = sum(genes);
  return genes.map((gene) => (total > 0 ? gene / total : 1 / genes.length));
}

/** The fitter of two drawn at random. */
function tournament(population: Individual[], random: Random): number[] {
  const [a, b] = [random(), random()].map((draw) => population[Math.floor(draw * population.length)]);
  return (a.fitness >= b.fitness ? a : b).genes;
}

/** Swaps the parents' tails after one random cut. */
function crossover(mother: number[], father: number[], random: Random): number[][] {
  const cut = 1 + Math.floor(random() * (mother.length - 1));
  return [
    [...mother.slice(0, cut), ...father.slice(cut)],
    [...father.slice(0, cut), ...mother.slice(cut)],
  ];
}

/**
 * A genetic algorithm over `size` weights that are not negative and sum to one: tournament selection,
 * single-point crossover and mutation. The fittest always survives. Its progress carries the history so far.
 */
export async function evolveWeights(
  size: number,
  fitnessOf: (weights: number[]) => number,
  options: GeneticOptions = {},
  progress: Progress = ignoreProgress,
): Promise<Evolution> {
  const { population = 24, generations = 20, crossoverRate = 0.5, mutationRate = 0.25, seed = 1 } = options;
  const { founder = new Array<number>(size).fill(1) } = options;
  const random = seededRandom(seed);
  const born = (raw: number[]): Individual => {
    const genes = summingToOne(raw);
    return { genes, fitness: fitnessOf(genes) };
  };
  const mutate = (gene: number): number =>
    random() < mutationRate ? Math.max(0, gene + MUTATION_REACH * (2 * random() - 1)) : gene;

  let living = Array.from({ length: population }, (_, index) =>
    born(index === 0 ? founder : Array.from({ length: size }, random)),
  );
  const history: Evolution['history'] = [];
  for (;;) {
    const fittest = living.reduce((best, other) => (other.fitness > best.fitness ? other : best));
    history.push({ best: fittest.fitness, mean: mean(living.map(({ fitness }) => fitness)) });
    if (history.length >= generations) return { weights: fittest.genes, history };
    const next = [fittest];
    while (next.length < population) {
      await progress((history.length + next.length / population) / generations, history);
      const [mother, father] = [tournament(living, random), tournament(living, random)];
      const children = random() < crossoverRate ? crossover(mother, father, random) : [mother, father];
      next.push(...children.slice(0, population - next.length).map((genes) => born(genes.map(mutate))));
    }
    living = next;
  }
}
