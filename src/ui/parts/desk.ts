import { useEffect } from 'react';
import { create } from 'zustand';
import type { Span } from '../../text/types.ts';
import { changeSettings } from './settings.ts';

/** The link between a panel and the editor, both ways. */

/** Each series has its own colour and its own underline; the class `tone-1` gives a legend the same look. */
export type Tone = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 'accent' | 'problem' | 'shade';

export interface Highlight extends Span {
  tone: Tone;
  /** Why it is marked: shown on hover, and under the editor when the caret is in it. */
  note?: string;
  /** For `shade`: how dark, from 0 to 1. */
  strength?: number;
}

export interface Desk {
  /** Shown only while `text` is what the editor holds. In any order; they may nest. */
  highlights: { text: string; marks: readonly Highlight[] } | null;
  revealed: Span | null;
  /** Where the user last put the caret. */
  caret: number | null;
  /** Where the caret is now, whatever moved it. */
  head: number;
  /** A generous stretch around what the editor shows. It changes seldom. */
  viewport: Span;
  wide: boolean;
}

export const VIEWPORT_STEP = 10_000;

export const useDesk = create<Desk>(() => ({
  highlights: null,
  revealed: null,
  caret: null,
  head: 0,
  viewport: { start: 0, end: 2 * VIEWPORT_STEP },
  wide: false,
}));

/** Marks the editor's text. `text` is the one that the offsets are into; keep `marks` stable with `useMemo`. */
export function useHighlights(text: string | undefined, marks: readonly Highlight[] | undefined): void {
  useEffect(() => {
    useDesk.setState({ highlights: text === undefined || !marks ? null : { text, marks } });
  }, [text, marks]);
  useEffect(() => () => useDesk.setState({ highlights: null }), []);
}

/** Scrolls the editor to a span and flashes it, after opening the text `textId` if one is given. */
export function reveal({ start, end }: Span, textId?: string): void {
  if (textId) changeSettings({ activeId: textId });
  useDesk.setState({ revealed: { start, end } });
}

export function focusEditor(): void {
  document.querySelector<HTMLElement>('.cm-content')?.focus();
}

export function useCaret(): number | null {
  return useDesk((desk) => desk.caret);
}

/** Gives the result most of the screen for as long as the calling component is shown. */
export function useWideResult(): void {
  useEffect(() => {
    useDesk.setState({ wide: true });
    return () => useDesk.setState({ wide: false });
  }, []);
}
