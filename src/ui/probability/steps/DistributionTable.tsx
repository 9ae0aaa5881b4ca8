import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../../parts/i18n.ts';
import { Tex } from '../Tex.tsx';
import { stepMessages } from './messages.ts';
import { Scroller } from './Scroller.tsx';

/** A value and its probability, in TeX. */
interface Column {
  value: string;
  chance: string;
  favourable?: boolean;
}

export function DistributionTable({ rows }: { rows: Column[] }): ReactNode {
  const words = useMessages(stepMessages);
  return (
    <Scroller>
      <table className="outcome-table">
        <tbody>
          <tr>
            <th scope="row">
              <i>X</i>
            </th>
            {rows.map(({ value }) => (
              <td key={value}>
                <Tex>{value}</Tex>
              </td>
            ))}
          </tr>
          <tr>
            <th scope="row">
              <i>P</i>
            </th>
            {rows.map(({ value, chance, favourable }) => (
              <td key={value}>
                <span className="outcome" data-favourable={favourable || undefined}>
                  <Tex>{chance}</Tex>
                  {favourable && <Check role="img" aria-label={words.favourable} />}
                </span>
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </Scroller>
  );
}
