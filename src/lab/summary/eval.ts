import { byCoverage } from '../../analyzers/summary/coverage/coverage.ts';
import {
  compileHabits,
  compilePredictor,
  predictChances,
  settingOf,
} from '../../analyzers/summary/coverage/model.ts';
import { relevanceTo } from '../../analyzers/summary/focus.ts';
import { METHOD_NAMES, METHODS } from '../../analyzers/summary/methods.ts';
import { joinSentences } from '../../analyzers/summary/order.ts';
import { weighted } from '../../analyzers/summary/rankers/ensemble.ts';
import { byScore, type Ranked } from '../../analyzers/summary/rankers/ranker.ts';
import { choose } from '../../analyzers/summary/summarize.ts';
import type { Ensemble, RougeMeasure, RougeScores } from '../../analyzers/summary/types.ts';
import { type Fold, groupFolds, pick } from '../../learn/folds.ts';
import { ignoreProgress } from '../../learn/progress.ts';
import { seededRandom } from '../../learn/random.ts';
import { mean, standardDeviation } from '../../learn/statistics.ts';
import type { LabOptions } from '../data.ts';
import { printTable } from '../report.ts';
import { checkRouge } from './conformance.ts';
import { fitCoverageModels } from './coverage.ts';
import { ENSEMBLES, fitEnsemble, trainsEnsembles, trialOf } from './ensembles.ts';
import { toExample } from './examples.ts';
import { checkLongTexts } from './long-texts.ts';
import { type Cluster, readClusters, SETS, type SetName } from './sets.ts';
import { checkStories } from './stories.ts';

const FOLDS = 5;
const FOCUSED = 'coverage, with the question';

/** For each system, its scores on each cluster that it was run on. */
type Results = Map<string, Map<Cluster, RougeScores>>;

function record(results: Results, system: string, cluster: Cluster, summary: string | Ranked): void {
  const { collection, length } = cluster;
  const text =
    typeof summary === 'string'
      ? summary
      : joinSentences(collection, choose(collection, summary, { length }));
  results.set(system, (results.get(system) ?? new Map()).set(cluster, cluster.score(text)));
}

/** The opening sentences for as long as they fit, under no other rule. A first one that is too long is cut by the scorer. */
function plainLead({ collection, length }: Cluster): string {
  const sizeOf = (text: string): number => text.match(length.unit === 'words' ? /\S+/g : /\S/g)?.length ?? 0;
  const taken = [0];
  while (
    taken.length < collection.sentences.length &&
    sizeOf(joinSentences(collection, [...taken, taken.length])) <= length.most
  ) {
    taken.push(taken.length);
  }
  return joinSentences(collection, taken);
}

async function crossValidateCoverage(results: Results, clusters: Cluster[], folds: Fold[]): Promise<void> {
  const examples = await Promise.all(clusters.map(toExample));
  for (const { train, test } of folds) {
    const { habits, models } = fitCoverageModels(pick(examples, train));
    const compiled = { en: compileHabits(habits.en), zh: compileHabits(habits.zh) };
    for (const cluster of pick(clusters, test)) {
      const { collection, language, query } = cluster;
      const predictor = compilePredictor(models[settingOf(collection)], compiled[language]);
      const chances = await predictChances(collection, predictor, ignoreProgress);
      record(results, 'coverage', cluster, byCoverage(collection, chances));
      if (query)
        record(
          results,
          FOCUSED,
          cluster,
          byCoverage(collection, chances, await relevanceTo(collection, query)),
        );
    }
  }
}

/** With position, as shipped, and without, as in the paper. */
async function crossValidateEnsemble(
  results: Results,
  clusters: Cluster[],
  folds: Fold[],
  ensemble: Ensemble,
): Promise<void> {
  const trials = await Promise.all(clusters.map((cluster) => trialOf(cluster, ensemble)));
  for (const withPosition of [true, false]) {
    for (const { train, test } of folds) {
      const weights = await fitEnsemble(
        pick(
          trials,
          train.filter((row) => trainsEnsembles(clusters[row])),
        ),
        { withPosition },
      );
      for (const row of test) {
        const ranked = byScore(weighted(trials[row].members, weights));
        record(results, withPosition ? ensemble : `${ensemble}, no position`, clusters[row], ranked);
        if (!withPosition)
          record(
            results,
            `${ensemble}, no position or removal of repeats`,
            clusters[row],
            keepingRepeats(ranked),
          );
      }
    }
  }
}

function keepingRepeats(ranked: Ranked): Ranked {
  return {
    ...ranked,
    selectorFor: (unit) => (rules, kept) =>
      ranked.selectorFor(unit)({ ...rules, repeats: () => false }, kept),
  };
}

function isDuc({ set }: Pick<Cluster, 'set'>): boolean {
  return set.startsWith('duc');
}

/** In per cent: recall on DUC, as is the custom there, and F elsewhere. */
function figures(results: Results, system: string, set: SetName, measure: RougeMeasure): number[] {
  const own = [...(results.get(system) ?? [])].filter(([cluster]) => cluster.set === set);
  own.sort(([a], [b]) => a.id.localeCompare(b.id));
  return own.map(([cluster, scores]) => 100 * scores[measure][isDuc(cluster) ? 'recall' : 'f']);
}

function printScores(results: Results, title: string, sets: SetName[]): void {
  const cell = (system: string, set: SetName): string => {
    const all = (['rouge1', 'rouge2', 'rougeSU4'] as const).map((measure) =>
      figures(results, system, set, measure),
    );
    return all[0].length > 0 ? all.map((each) => mean(each).toFixed(2)).join(' / ') : '';
  };
  const rows = [...results.keys()].map((method) => ({
    method,
    ...Object.fromEntries(sets.map((set) => [set, cell(method, set)])),
  }));
  printTable(
    title,
    rows.filter((row) => Object.values(row).filter(Boolean).length > 1),
  );
}

/** Differences cluster by cluster, with their standard errors. */
function printGaps(results: Results, pairs: [string, string][]): void {
  const cell = (system: string, other: string, set: SetName): string => {
    const [own, theirs] = [figures(results, system, set, 'rouge2'), figures(results, other, set, 'rouge2')];
    if (own.length !== theirs.length) return '';
    const gaps = own.map((figure, at) => figure - theirs[at]);
    return `${mean(gaps).toFixed(2)} ± ${(standardDeviation(gaps) / Math.sqrt(gaps.length - 1)).toFixed(2)}`;
  };
  printTable(
    'Gaps in ROUGE-2, with standard errors',
    pairs.map(([system, other]) => ({
      gap: `${system} − ${other}`,
      ...Object.fromEntries(SETS.map((set) => [set, cell(system, other, set)])),
    })),
  );
}

/** With `--cv`, trained methods are scored only on clusters that they were not trained on. */
export async function run({ data, flags }: LabOptions): Promise<void> {
  checkRouge(data);
  const clusters = await readClusters(data);
  const results: Results = new Map();
  const trained: string[] = flags.has('cv') ? ['coverage', ...ENSEMBLES] : [];
  if (flags.has('cv')) {
    const folds = groupFolds(
      clusters.map(({ group }) => group),
      FOLDS,
      seededRandom(1),
    );
    await crossValidateCoverage(results, clusters, folds);
    for (const ensemble of ENSEMBLES) await crossValidateEnsemble(results, clusters, folds, ensemble);
  } else {
    console.log('The shipped models were trained on these clusters: add --cv for fair figures.');
  }
  for (const cluster of clusters) {
    for (const method of METHOD_NAMES.filter((name) => !trained.includes(name))) {
      record(
        results,
        method,
        cluster,
        await METHODS[method](cluster.collection, { progress: ignoreProgress }),
      );
    }
    if (cluster.documents.length === 1) record(results, 'plain lead', cluster, plainLead(cluster));
  }
  printScores(
    results,
    'ROUGE-1 / -2 / -SU4 recall',
    SETS.filter((set) => isDuc({ set })),
  );
  printScores(
    results,
    'ROUGE-1 / -2 / -SU4 F',
    SETS.filter((set) => !isDuc({ set })),
  );
  printGaps(results, [
    ['coverage', 'ensemble'],
    ['coverage', 'pl-ensemble'],
    ['coverage', 'lead'],
    ['coverage', 'plain lead'],
    ['pl-ensemble', 'ensemble'],
    ...ENSEMBLES.map((name): [string, string] => [name, `${name}, no position or removal of repeats`]),
  ]);
  await checkStories(data);
  await checkLongTexts(data);
}
