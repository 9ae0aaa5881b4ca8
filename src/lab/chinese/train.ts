import { compileLevels } from '../../analyzers/readability/chinese/levels.ts';
import { loadLexicon } from '../../analyzers/readability/chinese/words.ts';
import { type LabOptions, writeGenerated } from '../data.ts';
import { readAnchors } from './anchors.ts';
import { fitClassical, readClassicalData } from './classical.ts';
import { readGraded } from './corpus.ts';
import { fitGradeModel } from './fit.ts';
import { fitHsk, readHsk } from './hsk.ts';
import { fitLevels, readLabelledWords } from './levels.ts';

const FOLDER = 'analyzers/readability/chinese';

export async function run({ data }: LabOptions): Promise<void> {
  const texts = await readGraded(data, 'train');
  const levels = fitLevels(texts, readLabelledWords(), (await loadLexicon()).wordOf);
  writeGenerated(`${FOLDER}/levels.model.json`, levels);
  const classical = fitClassical(await readClassicalData(data, texts), compileLevels(levels));
  writeGenerated(`${FOLDER}/classical.model.json`, classical);
  writeGenerated(`${FOLDER}/hsk.model.json`, fitHsk(await readHsk(data, 'train')));
  writeGenerated(`${FOLDER}/grade.model.json`, await fitGradeModel([...texts, ...(await readAnchors(data))]));
}
