import { checkLimit } from '../../../text/errors.ts';
import type { LabelledSpan } from '../types.ts';
import { describeUnits } from './features.ts';
import { restoreModel } from './model.ts';
import { type Pass, predictSpans } from './passes.ts';
import { PASS_TEMPLATES } from './templates.ts';
import { unitsOf } from './units.ts';

async function loadPasses(): Promise<Pass[]> {
  const { default: stored } = await import('./labels.model.json');
  return stored.map((model, pass) => ({ ...restoreModel(model), templates: PASS_TEMPLATES[pass] }));
}

let passes: Pass[] | undefined;

/** The seven parameters of a Chinese problem, in text order and never overlapping. Other languages get none. */
export async function labelProblem(text: string): Promise<LabelledSpan[]> {
  checkLimit('problemCharacters', text.length);
  const units = unitsOf(text);
  if (!units.some(({ kind }) => kind === 'han')) return [];
  passes ??= await loadPasses();
  return predictSpans(passes, await describeUnits(units));
}
