import type { ClassicalModel } from '../../analyzers/readability/chinese/classical.ts';
import { compileLevels, type Levels } from '../../analyzers/readability/chinese/levels.ts';
import type { GradeModel } from '../../analyzers/readability/chinese/model.ts';

export async function shipped(): Promise<{ modern: GradeModel; classical: ClassicalModel; levels: Levels }> {
  return {
    modern: (await import('../../analyzers/readability/chinese/grade.model.json')).default,
    classical: (await import('../../analyzers/readability/chinese/classical.model.json')).default,
    levels: compileLevels((await import('../../analyzers/readability/chinese/levels.model.json')).default),
  };
}
