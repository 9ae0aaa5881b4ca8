import { type LabOptions, writeGenerated } from '../data.ts';
import { fitCoverageModels } from './coverage.ts';
import { ENSEMBLES, fitEnsemble, trainsEnsembles, trialOf } from './ensembles.ts';
import { toExample } from './examples.ts';
import { readClusters } from './sets.ts';

export async function run({ data }: LabOptions): Promise<void> {
  const clusters = await readClusters(data);
  const { habits, models } = fitCoverageModels(await Promise.all(clusters.map(toExample)));
  for (const [name, model] of Object.entries(models))
    writeGenerated(`analyzers/summary/coverage/${name}.model.json`, model);
  for (const [language, table] of Object.entries(habits)) {
    writeGenerated(`analyzers/summary/coverage/habits-${language}.model.json`, table);
  }
  const weights: Record<string, unknown> = {};
  for (const ensemble of ENSEMBLES) {
    const trials = await Promise.all(
      clusters.filter(trainsEnsembles).map((cluster) => trialOf(cluster, ensemble)),
    );
    weights[ensemble] = await fitEnsemble(trials);
  }
  writeGenerated('analyzers/summary/rankers/ensembles.model.json', weights);
}
