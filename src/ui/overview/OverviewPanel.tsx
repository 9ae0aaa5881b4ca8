import './overview.css';
import { Download } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import { useCollection } from '../library/store.ts';
import { groupsOf, titleOf } from '../library/texts.ts';
import { Button, Field, Select } from '../parts/controls.tsx';
import { DataTable } from '../parts/DataTable.tsx';
import { useWideResult } from '../parts/desk.ts';
import { nearestGrade, SCHOOL_GRADES } from '../parts/grades.ts';
import { formatNumber, useMessages } from '../parts/i18n.ts';
import { Answer } from '../parts/layout.tsx';
import { partsMessages } from '../parts/messages.ts';
import { saveTable } from '../parts/save.ts';
import { useLocale, useSettings } from '../parts/settings.ts';
import { useSettled } from '../parts/use-settled.ts';
import { useScalesInUse } from '../readability/use-scales.ts';
import { columnsFor } from './columns.tsx';
import { overviewMessages } from './messages.ts';
import { useReadings } from './use-readings.ts';

const OverviewChart = lazy(() => import('./OverviewChart.tsx'));

/** Every text of the library at once: its grade, range, length, type and cautions. */
export default function OverviewPanel(): ReactNode {
  const words = useMessages(overviewMessages);
  const common = useMessages(partsMessages);
  const locale = useLocale();
  const activeId = useSettings((settings) => settings.activeId);
  const texts = useSettled(useCollection('texts'));
  const { rows, done } = useReadings(texts, useScalesInUse());
  const [query, setQuery] = useState('');
  const [group, setGroup] = useState<string>();
  const [grade, setGrade] = useState<number>();
  useWideResult();

  const groups = useMemo(() => [...groupsOf(texts).keys()], [texts]);
  const chosenGroup = groups.find((name) => name === group);
  const columns = useMemo(() => columnsFor(locale, texts), [locale, texts]);
  const shown = useMemo(() => {
    const sought = query.trim().toLowerCase();
    return rows.filter(
      ({ text, reading }) =>
        titleOf(text).toLowerCase().includes(sought) &&
        (!chosenGroup || text.group?.trim() === chosenGroup) &&
        (!grade || (typeof reading?.grade === 'number' && nearestGrade(reading.grade) === grade)),
    );
  }, [rows, query, chosenGroup, grade]);
  const grades = shown.flatMap(({ reading }) => reading?.grade ?? []);
  const working = done < rows.length;
  const spread =
    grades.length > 0 &&
    words.spread(formatNumber(Math.min(...grades), 1), formatNumber(Math.max(...grades), 1));

  if (texts.length === 0)
    return (
      <Answer label={words.allTexts} detail={words.empty}>
        {words.texts(0)}
      </Answer>
    );
  return (
    <>
      <Answer label={words.allTexts} detail={working ? words.working(done, rows.length) : spread}>
        {words.texts(shown.length)}
      </Answer>
      <div className="fields spread no-print">
        <div className="fields">
          <Field label={words.filter}>
            {(id) => (
              <input
                id={id}
                type="search"
                size={14}
                value={query}
                onChange={(event) => setQuery(event.target.value)}
              />
            )}
          </Field>
          {groups.length > 0 && (
            <Select
              label={words.group}
              value={chosenGroup}
              choices={[
                { value: undefined, label: words.any },
                ...groups.map((value) => ({ value, label: value })),
              ]}
              onChange={setGroup}
            />
          )}
          <Select
            label={words.grade}
            value={grade}
            choices={[
              { value: undefined, label: words.any },
              ...SCHOOL_GRADES.map((value) => ({ value, label: `${value}` })),
            ]}
            onChange={setGrade}
          />
        </div>
        <div className="row">
          {(['xlsx', 'csv'] as const).map((format) => (
            <Button
              key={format}
              icon={Download}
              disabled={working}
              onClick={() => saveTable(words.allTexts, { columns: columns.saved, rows: shown }, format)}
            >
              {common.save(format === 'csv' ? 'CSV' : 'Excel')}
            </Button>
          ))}
        </div>
      </div>
      <div className="overview stack">
        <DataTable
          caption={words.allTexts}
          columns={columns.shown}
          rows={shown}
          sortable
          pageSize={40}
          isCurrent={({ text }) => text.id === activeId}
        />
      </div>
      <Suspense>{!working && grades.length > 0 && <OverviewChart rows={shown} />}</Suspense>
    </>
  );
}
