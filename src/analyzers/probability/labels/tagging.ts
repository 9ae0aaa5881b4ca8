// Spans as one tag a unit: 0 outside, then for each label a tag that begins it and one that continues it.
import type { Label, LabelledSpan } from '../types.ts';
import type { Unit } from './units.ts';

export const LABELS: readonly Label[] = ['Nam', 'Num', 'Inf_nam', 'Inf', 'Inf_num', 'Quan', 'Meth'];
export const TAG_COUNT: number = 1 + 2 * LABELS.length;

const continues = (tag: number): boolean => tag > 0 && tag % 2 === 0;

export function labelOf(tag: number): Label | undefined {
  return LABELS[(tag - 1) >> 1];
}

export function mayFollow(previous: number, tag: number): boolean {
  return !continues(tag) || previous === tag || previous === tag - 1;
}

export function tagsOf(units: readonly Unit[], spans: readonly LabelledSpan[]): number[] {
  const owners = units.map(({ start }) => spans.find((span) => span.start <= start && start < span.end));
  return owners.map((span, index) =>
    span ? 2 * LABELS.indexOf(span.label) + (owners[index - 1] === span ? 2 : 1) : 0,
  );
}

export function spansOf(units: readonly Unit[], tags: readonly number[]): LabelledSpan[] {
  const spans: LabelledSpan[] = [];
  tags.forEach((tag, index) => {
    const { start, end } = units[index];
    if (continues(tag)) spans[spans.length - 1].end = end;
    else if (tag > 0) spans.push({ label: LABELS[tag >> 1], start, end });
  });
  return spans;
}
