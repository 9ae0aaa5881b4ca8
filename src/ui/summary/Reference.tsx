import { type ReactNode, useMemo, useState } from 'react';
import type { Overlap, RougeMeasure } from '../../analyzers/summary/types.ts';
import { CallStatus } from '../parts/CallStatus.tsx';
import { Segmented, TextArea } from '../parts/controls.tsx';
import { DataTable } from '../parts/DataTable.tsx';
import { useMessages } from '../parts/i18n.ts';
import { useCall } from '../parts/use-call.ts';
import { choose, useChoices } from './choices.ts';
import { Evolution } from './Evolution.tsx';
import { useJob } from './job.ts';
import { methodMessages } from './messages/method.ts';

const MEASURES: [RougeMeasure, string][] = [
  ['rouge1', 'ROUGE\u20111'],
  ['rouge2', 'ROUGE\u20112'],
  ['rougeSU4', 'ROUGE\u2011SU4'],
];

/** Every method's ROUGE against a teacher's summary, and the genetic algorithm run on it. */
export default function Reference(): ReactNode {
  const words = useMessages(methodMessages);
  const { documents, length, query, weights } = useJob().request;
  const { reference, method } = useChoices();
  const [shown, setShown] = useState<keyof Overlap>('recall');
  const { unit, most } = length;
  const task = useMemo(
    () => (reference.trim() ? { documents, length: { unit, most }, query, reference } : null),
    [documents, unit, most, query, reference],
  );
  const call = useCall(
    'summary.scoreMethods',
    useMemo(() => task && { ...task, weights }, [task, weights]),
  );
  return (
    <>
      <TextArea
        label={words.referenceLabel}
        placeholder={words.referencePlaceholder}
        value={reference}
        onChange={(typed) => choose({ reference: typed })}
      />
      <CallStatus of={call} />
      {task && call.result && (
        <>
          <Segmented
            label={words.measure}
            hideLabel
            value={shown}
            choices={(['recall', 'precision', 'f'] as const).map((value) => ({
              value,
              label: words.overlaps[value],
            }))}
            onChange={setShown}
          />
          <DataTable
            caption={words.rougeCaption}
            sortable
            rows={call.result}
            isCurrent={(row) => row.method === method}
            columns={[
              { header: words.methodColumn, value: (row) => words.parts[row.method] },
              ...MEASURES.map(([measure, header]) => ({
                header,
                value: ({ scores }: (typeof call.result)[number]) => 100 * scores[measure][shown],
                decimals: 1,
              })),
            ]}
          />
          <p className="muted small">{words.rougeHint}</p>
          <Evolution task={task} />
        </>
      )}
    </>
  );
}
