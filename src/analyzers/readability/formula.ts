import type { CountId, FormulaId, FormulaResult, WorkingPart } from './types.ts';

/** A published formula over one record of counts. */
export interface Formula<Count extends CountId> {
  unit: FormulaResult['unit'];
  value(counts: Record<Count, number>): number | null;
  /** As printed, with each count's name in braces: `0.39 × {words} ÷ {sentences}`. */
  working: string | ((counts: Record<Count, number>) => string);
}

export type Formulas<Count extends CountId> = Partial<Record<FormulaId, Formula<Count>>>;

/** Each formula's value, and its working with the counts filled in. */
export function applyFormulas<Count extends CountId>(
  formulas: Formulas<Count>,
  counts: Record<Count, number>,
): Partial<Record<FormulaId, FormulaResult>> {
  return Object.fromEntries(
    Object.entries(formulas).map(([id, formula]) => {
      const value = formula.value(counts);
      const working = typeof formula.working === 'string' ? formula.working : formula.working(counts);
      return [
        id,
        { value: Number.isFinite(value) ? value : null, unit: formula.unit, working: fill(working, counts) },
      ];
    }),
  );
}

function fill<Count extends CountId>(working: string, counts: Record<Count, number>): WorkingPart[] {
  return working
    .split(/[{}]/)
    .map((part, index) => (index % 2 === 0 ? part : { count: part as Count, value: counts[part as Count] }))
    .filter((part) => part !== '');
}
