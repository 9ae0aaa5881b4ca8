import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { Length, Method, RankRequest } from '../../analyzers/summary/types.ts';

export type Wish = 'pinned' | 'excluded';

/** A sentence is remembered by its wording, so a wish survives edits elsewhere in its text. */
interface SentenceWish {
  textId: string;
  text: string;
  wish: Wish;
}

interface Choices {
  /** Null until the user chooses: the text on the desk is then summarised, with the rest of its group. */
  sourceIds: string[] | null;
  /** Null until the user sets one: it then suits the sources. */
  length: Length | null;
  query: string;
  method: Method;
  rival: Method;
  weights: RankRequest['weights'];
  wishes: SentenceWish[];
  own: string;
  reference: string;
}

const FIRST_CHOICES: Choices = {
  sourceIds: null,
  length: null,
  query: '',
  method: 'coverage',
  rival: 'ensemble',
  weights: undefined,
  wishes: [],
  own: '',
  reference: '',
};

/** Kept through a reload, but not for the next pupil at the same computer. */
export const useChoices = create<Choices>()(
  persist(() => FIRST_CHOICES, { name: 'wendu-summary', storage: createJSONStorage(() => sessionStorage) }),
);

export function choose(change: Partial<Choices>): void {
  try {
    useChoices.setState(change);
  } catch {
    // Storage is full. The change holds in memory.
  }
}

/** Sets what the user wants of a sentence, or with null takes it back. */
export function setWish(textId: string, text: string, wish: Wish | null): void {
  const others = useChoices.getState().wishes.filter((old) => old.textId !== textId || old.text !== text);
  choose({ wishes: wish ? [...others, { textId, text, wish }] : others });
}
