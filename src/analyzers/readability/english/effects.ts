import { sum } from '../../../learn/statistics.ts';
import type { Assessment } from '../grader.ts';
import type { Aspect } from '../types.ts';
import { FEATURES } from './features.ts';
import type { GradeModel, Grading } from './model.ts';

const ASPECTS = [...new Set(FEATURES.map(({ aspect }) => aspect))];

/** What a reader means by each aspect: features that rise, and that fall, as it gets harder. */
const PLAIN_SIGNS: Partial<Record<Aspect, { rising?: string[]; falling?: string[] }>> = {
  sentenceLength: { rising: ['sentenceLength'] },
  wordLength: { rising: ['syllables'] },
  vocabulary: { rising: ['contentGrade'] },
  syntax: { rising: ['treeDepth', 'clauses', 'subjectDistance'] },
  variety: { rising: ['contentVariety'] },
  dialogue: { falling: ['quotations', 'questions', 'exclamations', 'firstPerson', 'secondPerson'] },
};

const columnOf = (name: string): number => FEATURES.findIndex((feature) => feature.name === name);

/** How far the grade falls when one aspect's features are set to their averages, and where the text says otherwise. */
export function explain(
  features: number[],
  words: number,
  grading: Grading,
  { stepwise: { means }, svm }: GradeModel,
): Pick<Assessment, 'effects' | 'belied'> {
  const { combined } = grading(features, words);
  const effects = ASPECTS.map((aspect): [Aspect, number] => {
    const without = features.map((value, at) => (FEATURES[at].aspect === aspect ? means[at] : value));
    return [aspect, combined - grading(without, words).combined];
  });
  const excessOf = (names: string[] = []): number =>
    sum(names.map(columnOf).map((at) => (features[at] - means[at]) / svm.kernel.scaler.deviations[at]));
  const belied = effects.flatMap(([aspect, effect]) => {
    const { rising, falling } = PLAIN_SIGNS[aspect] ?? {};
    return effect * (excessOf(rising) - excessOf(falling)) < 0 ? [aspect] : [];
  });
  return { effects: Object.fromEntries(effects), belied };
}
