import { checkLimit } from '../../../text/errors.ts';
import type { LabelledSpan } from '../types.ts';
import { columnsOf, featureKeys } from './features.ts';
import { type LabelModel, predictTags, restoreModel } from './model.ts';
import { spansOf } from './tagging.ts';
import { TEMPLATES } from './templates.ts';
import { unitsOf } from './units.ts';

let model: Promise<LabelModel> | undefined;

/** The seven parameters of a Chinese problem, in text order and never overlapping. Other languages get none. */
export async function labelProblem(text: string): Promise<LabelledSpan[]> {
  checkLimit('problemCharacters', text.length);
  const units = unitsOf(text);
  if (!units.some(({ kind }) => kind === 'han')) return [];
  model ??= import('./labels.model.json').then((file) => restoreModel(file.default));
  const [loaded, columns] = await Promise.all([model, columnsOf(units)]);
  return spansOf(units, predictTags(loaded, featureKeys(columns, units.length, TEMPLATES)));
}
