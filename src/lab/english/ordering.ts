import { FORMULAS } from '../../analyzers/readability/english/formulas.ts';
import type { FormulaId, GradeResult } from '../../analyzers/readability/types.ts';
import { spearman } from '../../learn/metrics.ts';
import { quantile } from '../../learn/statistics.ts';
import type { ReportRow } from '../report.ts';

export type Scored = Pick<GradeResult, 'formulas'> & { models: NonNullable<GradeResult['models']> };

/** Rank correlations with the corpus's labels. Where a formula gives no value, it gets its median. */
export function orderingOf(corpus: string, scored: Scored[], labels: number[]): ReportRow {
  const correlation = (values: number[]): number => Math.abs(spearman(values, labels));
  const [best] = (Object.keys(FORMULAS) as FormulaId[])
    .map((id) => {
      const values = scored.map(({ formulas }) => formulas[id]?.value ?? null);
      const median = quantile(
        values.filter((value) => value !== null),
        0.5,
      );
      return { id, value: correlation(values.map((value) => value ?? median)) };
    })
    .sort((a, b) => b.value - a.value);
  const model = (name: keyof Scored['models']): number =>
    correlation(scored.map(({ models }) => models[name]));
  return {
    corpus,
    texts: labels.length,
    stepwise: model('stepwise'),
    svm: model('svm'),
    combined: model('combined'),
    'best formula': `${best.value.toFixed(3)} (${best.id})`,
  };
}
