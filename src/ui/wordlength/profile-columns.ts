import type { Profile } from '../../analyzers/wordlength/types.ts';
import type { Column } from '../parts/DataTable.tsx';
import type { commonMessages } from './messages/common.ts';

/** A profile's mean and standard deviation, for a table with one row for each length. */
export function profileColumns(
  name: string,
  { means, deviations }: Profile,
  words: typeof commonMessages.en,
): Column<{ length: number }>[] {
  return [
    { header: words.meanOf(name), value: ({ length }) => means[length - 1], decimals: 2 },
    { header: words.deviationOf(name), value: ({ length }) => deviations[length - 1], decimals: 2 },
  ];
}
