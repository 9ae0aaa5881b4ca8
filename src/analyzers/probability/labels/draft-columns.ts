// What the first pass made of the whole problem, for the second pass to read.
import { type Columns, columnsOf, type Facts } from './columns.ts';
import { labelOf } from './tagging.ts';
import type { Unit } from './units.ts';

/** For each unit, what the units before it were labelled. */
function history(forms: readonly string[], labels: readonly string[]): Facts[] {
  const seen = new Set<string>();
  const labelsByForm = new Map<string, Set<string>>();
  let [nearest, second] = ['', ''];
  return labels.map((label, index) => {
    const previous = labels[index - 1];
    if (previous && previous !== label) {
      [nearest, second] = [previous, nearest];
      seen.add(previous);
    }
    const own = labelsByForm.get(forms[index]) ?? new Set();
    const facts = {
      nearest,
      second,
      same: [...own].sort().join(),
      nam: seen.has('Nam'),
      attribute: seen.has('Inf_nam'),
      counts: ['Num', 'Inf_num', 'Quan'].filter((count) => seen.has(count)).join(),
    };
    if (label) labelsByForm.set(forms[index], own.add(label));
    return facts;
  });
}

export function draftColumns(units: readonly Unit[], tags: readonly number[]): Columns {
  const forms = units.map(({ form }) => form);
  const labels = tags.map((tag) => labelOf(tag) ?? '');
  return {
    ...columnsOf(history(forms, labels), 'Before'),
    ...columnsOf(history(forms.toReversed(), labels.toReversed()).reverse(), 'After'),
  };
}
