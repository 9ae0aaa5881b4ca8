import { sum } from '../../../learn/statistics.ts';
import { effectsOf } from '../effects.ts';
import type { Assessment } from '../grader.ts';
import { rangeOf } from '../range.ts';
import type { Aspect, Extent } from '../types.ts';
import { type ClassicalModel, compileClassical } from './classical.ts';
import { FEATURES, type Row } from './features/features.ts';
import type { Levels } from './levels.ts';
import { compileFeatures, type GradeModel } from './model.ts';
import type { Passage } from './passage.ts';
import { compileScale, GRADES } from './scale.ts';

export interface Judgement extends Pick<Assessment, 'grade' | 'range' | 'models' | 'effects'> {
  row: Row;
  /** Null unless most of the text is classical. */
  classical: 'verse' | 'prose' | null;
}

export type Judge = (passage: Passage, extent: Extent | undefined) => Judgement;

const ASPECTS = FEATURES.map(({ aspect }) => aspect);
/** In grades. Where no aspect points towards what is missing, all share it evenly. */
const EVEN_PULL = 0.01;

type Effects = Judgement['effects'];

/** Makes the effects add up to `total`: those that point towards what is missing share it by their sizes. */
function addingUpTo(total: number, effects: Effects): Effects {
  const entries = Object.entries(effects);
  const missing = total - sum(Object.values(effects));
  const pulls = entries.map(([, effect]) => Math.max(0, effect * Math.sign(missing)) + EVEN_PULL);
  return Object.fromEntries(
    entries.map(([aspect, effect], at) => [aspect, effect + (missing * pulls[at]) / sum(pulls)]),
  );
}

/** Length and characters weigh as in any text. The rest of a classical text's `total` comes of its being classical. */
function classicalEffects(total: number, { length = 0, characters = 0 }: Effects): Effects {
  return { length, characters, classical: total - length - characters };
}

/** Grades a passage as modern or as classical Chinese, or between the two where it is mixed. */
export function compileJudge(modern: GradeModel, classical: ClassicalModel, levels: Levels): Judge {
  const [featuresOf, scale] = [compileFeatures(modern), compileScale(modern)];
  const asClassical = compileClassical(classical, levels);
  const average = modern.stacks.whole.explanation.intercept;
  const judge: Judge = (passage, extent) => {
    const row = featuresOf(passage);
    const { grade, range, contributions, ...models } = scale(row, extent);
    const effects = effectsOf(ASPECTS, contributions);
    const old = asClassical(passage, extent);
    if (!old) return { grade, range, models, effects, row, classical: null };

    const mix = (own = 0, other = 0): number => own + old.weight * (other - own);
    const [low, high] = rangeOf(old.grade, classical.margins, GRADES);
    const aspects = Object.keys(effects) as Aspect[];
    const asOld = classicalEffects(old.grade - average, effects);
    return {
      grade: mix(grade, old.grade),
      range: [mix(range[0], low), mix(range[1], high)],
      models,
      effects: Object.fromEntries(aspects.map((aspect) => [aspect, mix(effects[aspect], asOld[aspect])])),
      row,
      classical: old.weight < 0.5 ? null : old.isVerse ? 'verse' : 'prose',
    };
  };
  return (passage, extent) => {
    const judgement = judge(passage, extent);
    return { ...judgement, effects: addingUpTo(judgement.grade - average, judgement.effects) };
  };
}
