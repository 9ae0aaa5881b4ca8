import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { GradedLanguage, LabelledText, OwnScale } from '../../analyzers/readability/types.ts';
import { OwnGradeSelect } from '../library/OwnGradeSelect.tsx';
import type { Item } from '../library/schema.ts';
import { newIdentity, put, update, useCollection } from '../library/store.ts';
import { inputOf, titleOf } from '../library/texts.ts';
import { discard } from '../library/trash.ts';
import { CallStatus } from '../parts/CallStatus.tsx';
import { Button, Checkbox, IconButton } from '../parts/controls.tsx';
import { DataTable } from '../parts/DataTable.tsx';
import { formatPercent, useMessages } from '../parts/i18n.ts';
import { Fold, Notice } from '../parts/layout.tsx';
import { partsMessages } from '../parts/messages.ts';
import { useCall } from '../parts/use-call.ts';
import { scaleMessages } from './messages/scale.ts';

function ScaleCard({
  saved: { id, name, inUse, scale },
  onUse,
}: {
  saved: Item<'scales'>;
  onUse(inUse: boolean): void;
}): ReactNode {
  const words = useMessages(scaleMessages);
  const { own, shipped } = scale.accuracy;
  return (
    <div className="card stack">
      <div className="row scale-name">
        <input
          aria-label={words.name}
          value={name}
          onChange={(event) => update('scales', id, { name: event.target.value })}
        />
        <IconButton icon={Trash2} label={words.delete} onClick={() => discard('scales', [id])} />
      </div>
      <DataTable<keyof OwnScale['accuracy']>
        caption={words.accuracy(scale.texts)}
        rows={['own', 'shipped']}
        columns={[
          { header: words.accuracy(scale.texts), value: (which) => words.scales[which] },
          { header: words.meanError, value: (which) => scale.accuracy[which].meanError, decimals: 2 },
          {
            header: words.withinOne,
            value: (which) => scale.accuracy[which].withinOne,
            render: (which) => formatPercent(scale.accuracy[which].withinOne),
          },
        ]}
      />
      <p className="muted small">{own.meanError < shipped.meanError ? words.better : words.noBetter}</p>
      <Checkbox checked={inUse} onChange={onUse}>
        {words.use}
      </Checkbox>
    </div>
  );
}

/** Fits a scale to the grades that the user has given her texts, and lets her choose it. */
export function OwnScales({ language }: { language: GradedLanguage }): ReactNode {
  const words = useMessages(scaleMessages);
  const { cancel } = useMessages(partsMessages);
  const texts = useCollection('texts');
  const scales = useCollection('scales').filter(({ scale }) => scale.language === language);
  const labelled = texts.flatMap((text): LabelledText[] =>
    text.grade === undefined ? [] : [{ ...inputOf(text), extent: text.extent, grade: text.grade }],
  );
  const [request, setRequest] = useState<{ texts: LabelledText[]; language: GradedLanguage } | null>(null);
  const fitting = useCall('readability.fitScale', request);
  const { result } = fitting;

  useEffect(() => {
    if (result?.status !== 'fitted') return;
    put('scales', [
      { ...newIdentity(), name: words.defaultName(new Date()), inUse: false, scale: result.scale },
    ]);
    setRequest(null);
  }, [result, words]);

  return (
    <>
      <p className="muted small">{words.about}</p>
      <div className="row no-print">
        <Button
          variant="primary"
          disabled={fitting.pending}
          onClick={() => setRequest({ texts: labelled, language })}
        >
          {words.fit}
        </Button>
        {fitting.pending && <Button onClick={() => setRequest(null)}>{cancel}</Button>}
        <span className="muted small">{words.labelled(labelled.length)}</span>
      </div>
      <CallStatus of={fitting} />
      {result && result.status !== 'fitted' && (
        <Notice tone="caution">{words.problems[result.status](result.needed)}</Notice>
      )}
      {scales.toReversed().map((saved) => (
        <ScaleCard
          key={saved.id}
          // A restored backup may bring a second scale that was in use. The first counts.
          saved={{ ...saved, inUse: saved === scales.find(({ inUse }) => inUse) }}
          onUse={(inUse) =>
            put(
              'scales',
              scales.map((each) => ({ ...each, inUse: inUse && each === saved })),
            )
          }
        />
      ))}
      <Fold title={words.giveGrades}>
        <DataTable
          caption={words.giveGrades}
          rows={texts}
          pageSize={30}
          columns={[
            { header: words.text, value: (text) => titleOf(text) },
            {
              header: words.yourGrade,
              value: () => null,
              render: (text) => <OwnGradeSelect text={text} label={words.gradeOf(titleOf(text))} hideLabel />,
            },
          ]}
        />
      </Fold>
    </>
  );
}
