import { type ReactNode, useId } from 'react';
import type { CleanupKind, TextReport } from '../../text/types.ts';
import { OwnGradeSelect } from '../library/OwnGradeSelect.tsx';
import type { LibraryText } from '../library/schema.ts';
import { useCollection } from '../library/store.ts';
import { changeActiveText, groupsOf } from '../library/texts.ts';
import { Checkbox, Field, Select } from '../parts/controls.tsx';
import { formatNumber, useMessages } from '../parts/i18n.ts';
import { partsMessages } from '../parts/messages.ts';
import { shellMessages } from './messages.ts';

const OVERRIDES = {
  Hans: { language: 'zh', script: 'Hans' },
  Hant: { language: 'zh', script: 'Hant' },
  en: { language: 'en' },
  no: { language: 'no' },
  other: { language: 'other' },
} as const;
type Override = keyof typeof OVERRIDES;

/** What the user can say about a text, and correct: language, clean-up, group and her own grade. */
export function TextDetails({
  text,
  report,
}: {
  text: LibraryText;
  report: TextReport | undefined;
}): ReactNode {
  const words = useMessages(shellMessages);
  const { languages } = useMessages(partsMessages);
  const groups = [...groupsOf(useCollection('texts')).keys()];
  const groupList = useId();
  const cleanups = Object.entries(report?.cleanups ?? {}) as [CleanupKind, number][];

  return (
    <div className="sheet-details stack no-print">
      <div className="fields">
        <Select<Override | undefined>
          label={words.language}
          value={text.script ?? (text.language as Override | undefined)}
          choices={[
            { value: undefined, label: words.detect },
            ...(Object.keys(OVERRIDES) as Override[]).map((value) => ({ value, label: languages[value] })),
          ]}
          onChange={(chosen) =>
            changeActiveText({ language: undefined, script: undefined, ...(chosen && OVERRIDES[chosen]) })
          }
        />
        <Field label={words.group}>
          {(id) => (
            <input
              id={id}
              size={12}
              list={groupList}
              value={text.group ?? ''}
              onChange={(event) => changeActiveText({ group: event.target.value || undefined })}
            />
          )}
        </Field>
        <datalist id={groupList}>
          {groups.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <OwnGradeSelect text={text} label={words.ownGrade} />
      </div>
      <div>
        <Checkbox checked={text.clean !== false} onChange={(clean) => changeActiveText({ clean })}>
          {words.clean}
        </Checkbox>
        <p className="muted small">{words.cleanAbout}</p>
      </div>
      {cleanups.length > 0 && (
        <div className="row">
          {cleanups.map(([kind, count]) => (
            <span className="chip" key={kind}>
              {words.cleanups[kind]} × {formatNumber(count)}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
