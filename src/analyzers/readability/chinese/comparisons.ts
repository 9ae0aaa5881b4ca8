import type { Comparison } from '../types.ts';
import { columnOf, type Row } from './features/features.ts';

interface Compared extends Pick<Comparison, 'aspect' | 'measure'> {
  valueIn(row: Row): number;
}

const feature = (name: string): Compared['valueIn'] => {
  const column = columnOf(name);
  return (row) => row[column];
};

const logLength = feature('logLength');

/** The plain measures that are set beside those of typical texts. */
export const COMPARED: Compared[] = [
  { aspect: 'length', measure: 'length', valueIn: (row) => Math.round(Math.expm1(logLength(row))) },
  { aspect: 'sentenceLength', measure: 'sentenceLength', valueIn: feature('sentenceLength') },
  { aspect: 'vocabulary', measure: 'rareWords', valueIn: feature('lateWords') },
  { aspect: 'characters', measure: 'rareCharacters', valueIn: feature('lateCharacters') },
];
