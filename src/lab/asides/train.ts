import { type LabOptions, writeGenerated } from '../data.ts';
import { readExamples } from './clauses.ts';
import { learnAsides } from './learn.ts';

export async function run({ data }: LabOptions): Promise<void> {
  writeGenerated(
    'analyzers/probability/read/chinese/asides.model.json',
    learnAsides(await readExamples(data)),
  );
}
