import { create } from 'zustand';
import type { TextType, Unit } from '../../analyzers/wordlength/types.ts';

interface Choices {
  view: 'text' | 'study';
  /** All of the language's types, until she chooses. */
  types?: TextType[];
  unit: Unit;
  /** The newest study, until she chooses. */
  studyId?: string;
}

/** What stays chosen as she moves between texts and tabs. */
export const useChoices = create<Choices>(() => ({ view: 'text', unit: 'letters' }));
