import { LABELS } from '../../analyzers/probability/labels/tagging.ts';
import type { LabelledSpan } from '../../analyzers/probability/types.ts';
import { mean, ratio } from '../../learn/statistics.ts';
import type { Problem } from './corpus.ts';

type Labelling = readonly LabelledSpan[];

function countShared(found: Labelling, actual: Labelling): number {
  return found.filter((a) =>
    actual.some((b) => a.label === b.label && a.start === b.start && a.end === b.end),
  ).length;
}

/** In percent: F1 of exact spans for each label, their mean, and the share of problems wholly right. */
export function scoreSpans(
  found: readonly Labelling[],
  problems: readonly Problem[],
): Record<string, number> {
  const actual = problems.map(({ spans }) => spans);
  const scores = LABELS.map((label) => {
    let shared = 0;
    let total = 0;
    actual.forEach((spans, row) => {
      const [ours, theirs] = [found[row], spans].map((all) => all.filter((span) => span.label === label));
      shared += countShared(ours, theirs);
      total += ours.length + theirs.length;
    });
    return 100 * ratio(2 * shared, total);
  });
  const whole = actual.filter(
    (spans, row) => spans.length === found[row].length && countShared(found[row], spans) === spans.length,
  );
  return {
    ...Object.fromEntries(LABELS.map((label, index) => [label, scores[index]])),
    Mean: mean(scores),
    'Wholly right': 100 * ratio(whole.length, actual.length),
  };
}
