import { useMemo } from 'react';
import type { FoundWords, Unit, WordsRequest } from '../../analyzers/wordlength/types.ts';
import type { TextInput } from '../../text/types.ts';
import { type Highlight, useDesk, useHighlights } from '../parts/desk.ts';
import { useCall } from '../parts/use-call.ts';

export type Picked = WordsRequest['pick'];

/** The words of the picked bar, or the picked word, which it also marks in the text. */
export function useFoundWords(
  input: TextInput | null,
  unit: Unit,
  pick: Picked | undefined,
): FoundWords | undefined {
  const within = useDesk((desk) => desk.viewport);
  const request = useMemo(
    () => (input && pick !== undefined ? { ...input, unit, pick, within } : null),
    [input, unit, pick, within],
  );
  const { result, answered } = useCall('wordlength.words', request);
  const marks = useMemo(
    () => result?.spans.map((span): Highlight => ({ ...span, tone: 'accent' })),
    [result],
  );
  useHighlights(answered?.text, marks);
  return answered?.pick === pick ? result : undefined;
}
