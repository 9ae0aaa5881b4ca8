import type { ReactNode } from 'react';
import type { Ballot } from '../../analyzers/wordlength/types.ts';
import { type Column, DataTable } from '../parts/DataTable.tsx';
import { useMessages } from '../parts/i18n.ts';
import { formatInterval } from './format.ts';
import { commonMessages } from './messages/common.ts';

/** A vote length by length, as in the paper's Table 2. */
export function BallotTable({
  caption,
  ballots,
  rivals,
}: {
  caption: string;
  ballots: readonly Ballot[];
  rivals: readonly string[];
}): ReactNode {
  const words = useMessages(commonMessages);
  const intervals = rivals.map(
    (name, rival): Column<Ballot> => ({
      header: `${name} (%)`,
      value: (ballot) => ballot.intervals[rival][0],
      render: (ballot) => (
        <span className={ballot.vote === rival ? 'length-hit' : 'muted'}>
          {formatInterval(ballot.intervals[rival])}
        </span>
      ),
    }),
  );
  const columns: Column<Ballot>[] = [
    { header: words.length, value: ({ length }) => `${length}` },
    { header: `${words.thisText} (%)`, value: ({ percent }) => percent, decimals: 1 },
    ...intervals,
    { header: words.vote, value: ({ vote }) => (vote === null ? words.neutral : rivals[vote]) },
  ];
  return (
    <div className="length-ballots">
      <DataTable caption={caption} rows={ballots} columns={columns} />
    </div>
  );
}
