import { bestTags, tagScores } from '../../../learn/crf.ts';
import type { LabelledSpan } from '../types.ts';
import { draftColumns } from './draft-columns.ts';
import { type Described, featureKeys, hashColumns } from './features.ts';
import { knownRows, type LabelModel } from './model.ts';
import { spansOf } from './tagging.ts';

export interface Pass extends LabelModel {
  templates: readonly string[];
}

/** One tag a unit. */
export function predictTags({ rows, crf, templates }: Pass, problem: Described): number[] {
  const observations = featureKeys(problem, templates).map((keys) => knownRows(rows, keys));
  return bestTags(crf, tagScores(crf, observations));
}

export function withDraft({ units, columns }: Described, tags: readonly number[]): Described {
  return { units, columns: new Map([...columns, ...hashColumns(draftColumns(units, tags))]) };
}

/** Each pass after the first sees what the one before it made of the whole problem. */
export function predictSpans([first, ...later]: readonly Pass[], problem: Described): LabelledSpan[] {
  const tags = later.reduce(
    (draft, pass) => predictTags(pass, withDraft(problem, draft)),
    predictTags(first, problem),
  );
  return spansOf(problem.units, tags);
}
