import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GradeResult } from '../../analyzers/readability/types.ts';
import { Button } from '../parts/controls.tsx';
import { type Column, DataTable } from '../parts/DataTable.tsx';
import { useMessages } from '../parts/i18n.ts';
import { saveTable } from '../parts/save.ts';
import { methodMessages } from './messages/method.ts';
import { reasonMessages } from './messages/reasons.ts';

type Figure = [name: string, value: number];

function columns(nameHeader: string, valueHeader: string, decimals?: number): Column<Figure>[] {
  return [
    { header: nameHeader, value: ([name]) => name },
    { header: valueHeader, value: ([, value]) => value, decimals },
  ];
}

/** The paper's three models beside the one that gives the answer, and what every aspect added. */
export function Models({
  result: { models, cautions, grade, shippedGrade, ease, reasons, features },
}: {
  result: GradeResult;
}): ReactNode {
  const words = useMessages(methodMessages);
  const { aspects } = useMessages(reasonMessages);
  if (!models || grade === null) return null;
  const grades: Figure[] = [
    [words.stepwise, models.stepwise],
    [words.svm, models.svm],
    [words.combined, models.combined],
    [words.shipped, shippedGrade ?? grade],
  ];
  const saveFeatures = (): Promise<void> =>
    saveTable(
      words.features,
      { columns: columns(words.features, words.value), rows: Object.entries(features) },
      'csv',
    );

  return (
    <>
      <p className="muted small">
        {cautions.includes('classical') ? words.classicalAbout : words.modelsAbout}
      </p>
      <DataTable caption={words.models} columns={columns(words.model, words.units.grade, 1)} rows={grades} />
      {ease !== undefined && <p className="muted small">{words.ease(ease)}</p>}
      <DataTable
        caption={words.aspect}
        columns={columns(words.aspect, words.effect, 2)}
        rows={reasons.map(({ aspect, effect }): Figure => [aspects[aspect].name, effect])}
      />
      <div>
        <Button icon={Download} onClick={saveFeatures}>
          {words.saveFeatures(Object.keys(features).length)}
        </Button>
      </div>
    </>
  );
}
