import type { ReactNode } from 'react';
import { Select } from '../parts/controls.tsx';
import { SCHOOL_GRADES } from '../parts/grades.ts';
import { useMessages } from '../parts/i18n.ts';
import { libraryMessages } from './messages.ts';
import type { LibraryText } from './schema.ts';
import { update } from './store.ts';

/** The grade that the user gives a text. */
export function OwnGradeSelect({
  text,
  ...field
}: {
  text: LibraryText;
  label: string;
  hideLabel?: boolean;
}): ReactNode {
  const { notGiven } = useMessages(libraryMessages);
  // An imported table may give a grade such as 3.5.
  const grades = [...new Set([...SCHOOL_GRADES, text.grade ?? 1])].sort((a, b) => a - b);
  const choices = [
    { value: undefined, label: notGiven },
    ...grades.map((value) => ({ value, label: `${value}` })),
  ];
  return (
    <Select
      {...field}
      value={text.grade}
      choices={choices}
      onChange={(grade) => update('texts', text.id, { grade })}
    />
  );
}
