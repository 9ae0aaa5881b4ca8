import type { ReactNode } from 'react';
import { useMessages } from '../../parts/i18n.ts';
import { write } from '../notation.ts';
import type { Scores } from '../scores.ts';
import { vocabulary } from '../vocabulary.ts';
import { type Editing, ValueField } from './fields.tsx';

/** What each label is worth. */
export function ScoreTable({ value, onChange }: Editing<Scores>): ReactNode {
  const { others } = useMessages(vocabulary);
  const { entries, otherwise } = value;
  return (
    <span className="phrase inner">
      {entries.map(({ label, score }, index) => (
        <span className="phrase whole" key={write(label)}>
          <span>{write(label)} →&nbsp;</span>
          <ValueField
            label={write(label)}
            value={score}
            onChange={(next) => onChange({ ...value, entries: entries.with(index, { label, score: next }) })}
          />
        </span>
      ))}
      <span className="phrase whole">
        <span>{others} →&nbsp;</span>
        <ValueField
          label={others}
          value={otherwise}
          onChange={(next) => onChange({ ...value, otherwise: next })}
        />
      </span>
    </span>
  );
}
