import type { ReactNode } from 'react';
import type { Unit } from '../../analyzers/wordlength/types.ts';
import { Segmented } from '../parts/controls.tsx';
import { useMessages } from '../parts/i18n.ts';
import { commonMessages } from './messages/common.ts';

const UNITS: Unit[] = ['letters', 'syllables'];

export function UnitChoice({ unit, onChange }: { unit: Unit; onChange(unit: Unit): void }): ReactNode {
  const words = useMessages(commonMessages);
  const choices = UNITS.map((value) => ({ value, label: words.units[value] }));
  return <Segmented label={words.countIn} value={unit} choices={choices} onChange={onChange} />;
}
