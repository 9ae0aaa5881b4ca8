import { storeModel } from '../../analyzers/probability/labels/model.ts';
import { type LabOptions, writeGenerated } from '../data.ts';
import { readCorpus } from './corpus.ts';
import { examplesOf, learnLabels, RECIPE } from './learn.ts';

export async function run({ data }: LabOptions): Promise<void> {
  const examples = await examplesOf(Object.values(readCorpus(data)).flat());
  const model = learnLabels(examples, RECIPE);
  console.log(`${examples.length} problems, ${model.keys.length} features`);
  writeGenerated('analyzers/probability/labels/labels.model.json', storeModel(model));
}
