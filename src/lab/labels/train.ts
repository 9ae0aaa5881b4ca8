import { storeModel } from '../../analyzers/probability/labels/model.ts';
import { PASS_TEMPLATES } from '../../analyzers/probability/labels/templates.ts';
import { type LabOptions, writeGenerated } from '../data.ts';
import { readCorpus } from './corpus.ts';
import { learnPasses, trainingExamples } from './learn.ts';

export async function run({ data }: LabOptions): Promise<void> {
  const examples = await trainingExamples(Object.values(readCorpus(data)).flat());
  const passes = learnPasses(examples, { passes: PASS_TEMPLATES, chain: true });
  console.log(`${examples.length} problems; ${passes.map(({ rows }) => rows.size).join(' and ')} features`);
  writeGenerated('analyzers/probability/labels/labels.model.json', passes.map(storeModel));
}
