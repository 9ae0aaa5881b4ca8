import type { ReactNode } from 'react';
import type { Label, Solution } from '../../analyzers/probability/types.ts';
import { DataTable } from '../parts/DataTable.tsx';
import type { Tone } from '../parts/desk.ts';
import { useMessages } from '../parts/i18n.ts';
import { Section } from '../parts/layout.tsx';
import { formMessages } from './form/messages.ts';
import { probabilityMessages } from './messages.ts';

export const TONES: Record<Label, Tone> = {
  Nam: 1,
  Num: 2,
  Inf_nam: 7,
  Inf: 3,
  Inf_num: 4,
  Quan: 5,
  Meth: 6,
};

interface Row {
  label: Label;
  stated: string[];
  assumed: string[];
}

/** The seven parameters: what the text states, and what commonsense supplies. It is also the key to the colours. */
export function Parameters({
  wording,
  solution: { spans, assumptions },
}: {
  wording: string;
  solution: Solution;
}): ReactNode {
  const words = useMessages(probabilityMessages);
  const { assumed } = useMessages(formMessages);
  const rows = (Object.keys(TONES) as Label[])
    .map((label) => ({
      label,
      stated: spans.filter((span) => span.label === label).map(({ start, end }) => wording.slice(start, end)),
      assumed: assumptions.filter((fact) => fact.label === label),
    }))
    .map(({ label, stated, assumed }) => {
      // Beside a stated figure, an assumed one must say what it belongs to: two dice, but six faces.
      const told = assumed
        .filter(({ value }) => !stated.includes(value))
        .map(({ start, end, value }) =>
          stated.length > 0 && end > start ? words.ofThing(wording.slice(start, end), value) : value,
        );
      return { label, stated, assumed: [...new Set(told)] };
    })
    .filter((row) => row.stated.length + row.assumed.length > 0);
  if (rows.length === 0) return null;
  const values = (row: Row): ReactNode => (
    <span className="parameter-values">
      {row.stated.length > 0 && <span>{row.stated.join(' · ')}</span>}
      {row.assumed.length > 0 && (
        <span>
          {row.assumed.join(' · ')} <span className="chip assumed">{assumed}</span>
        </span>
      )}
    </span>
  );
  return (
    <Section title={words.parameters}>
      <DataTable<Row>
        caption={words.parameters}
        rows={rows}
        columns={[
          {
            header: words.parameter,
            value: ({ label }) => label,
            render: ({ label }) => (
              <span className={`parameter tone-${TONES[label]}`}>{words.labels[label]}</span>
            ),
          },
          { header: words.inProblem, value: ({ stated }) => stated.join(), render: values },
        ]}
      />
    </Section>
  );
}
