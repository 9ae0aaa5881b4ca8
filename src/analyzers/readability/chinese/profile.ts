import { clamp, weightedMean } from '../../../learn/statistics.ts';
import type { Document } from '../../../text/types.ts';
import type { Assessment } from '../grader.ts';
import { oncePerRun, stretchesOf } from '../stretches.ts';
import type { Judge } from './judge.ts';
import type { Budget, PassageReader } from './passage.ts';
import { GRADES } from './scale.ts';

const SHORTEST_STRETCH = 150;
const BUDGET: Budget = { read: 800, parsed: 150 };

/** Difficulty along a text. Each stretch is graded as an excerpt; all are then moved to average the text's grade. */
export function createProfiler(
  passageOf: PassageReader,
  judge: Judge,
): (read: Document, grade: number) => Assessment['stretches'] {
  const judged = oncePerRun((sentences) => {
    const passage = passageOf(sentences, BUDGET);
    return { grade: judge(passage, 'excerpt').grade, length: passage.length };
  });
  return (read, grade) => {
    const stretches = stretchesOf(read, SHORTEST_STRETCH);
    const all = stretches.map(({ sentences }) => judged(sentences));
    const [grades, weights] = [all.map((own) => own.grade), all.map(({ length }) => length + 1)];
    const shift = grade - weightedMean(grades, weights);
    return stretches.map(({ start, end }, at) => ({
      start,
      end,
      grade: clamp(grades[at] + shift, ...GRADES),
    }));
  };
}
