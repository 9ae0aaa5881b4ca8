import { useMemo } from 'react';
import type { Aspect, CountId, GradeResult, Mark, MarkRequest } from '../../analyzers/readability/types.ts';
import type { TextInput } from '../../text/types.ts';
import { useCollection } from '../library/store.ts';
import { type Highlight, type Tone, useDesk, useHighlights } from '../parts/desk.ts';
import { nearestGrade } from '../parts/grades.ts';
import { useMessages } from '../parts/i18n.ts';
import { type CallState, useCall } from '../parts/use-call.ts';
import { adaptMessages } from './messages/adapt.ts';

/** What the editor marks: all that is above the target, what lies behind one reason, or what a count counted. */
export type Focus =
  | { on: 'target'; hidden: Mark['kind'][] }
  | { on: 'reason'; aspect: Aspect }
  | { on: 'count'; count: CountId };

export interface FocusProps {
  focus: Focus;
  onFocus(focus: Focus): void;
}

export const ON_TARGET: Focus = { on: 'target', hidden: [] };

export const MARK_TONES: Record<Mark['kind'], Tone> = { character: 2, word: 1, sentence: 5 };

/** The marks that show why an aspect makes a text harder. The other aspects belong to the text as a whole. */
export const MARKS_BEHIND: Partial<Record<Aspect, Mark['kind']>> = {
  characters: 'character',
  vocabulary: 'word',
  wordLength: 'word',
  subject: 'word',
  sentenceLength: 'sentence',
  syntax: 'sentence',
};

/** A reason's evidence is what stands this many grades under the text's own, or higher. */
const REASON_MARGIN = 2;

export interface Evidence {
  /** Until the user picks one, the text's own grade. */
  target: number;
  request: MarkRequest | null;
  marking: CallState<'readability.mark'>;
}

/** Works out the marks for the focus, and shows them in the editor. */
export function useEvidence(
  input: TextInput | null,
  result: GradeResult | undefined,
  chosen: number | undefined,
  focus: Focus,
): Evidence {
  const words = useMessages(adaptMessages);
  const exemptions = useCollection('exemptions');
  const within = useDesk((desk) => desk.viewport);
  const grade = result?.grade ?? null;
  const chinese = result?.language === 'zh';
  const graded = grade === null ? null : input;
  const target = chosen ?? nearestGrade(grade ?? 1);
  const request = useMemo(
    () => graded && { ...graded, target, within, exempt: exemptions.map(({ id }) => id) },
    [graded, target, within, exemptions],
  );
  const marking = useCall('readability.mark', request);

  const reasonTarget = focus.on === 'reason' ? nearestGrade((grade ?? 1) - REASON_MARGIN) : null;
  const behindReason = useCall(
    'readability.mark',
    useMemo(
      () => (graded && reasonTarget ? { ...graded, target: reasonTarget, within, exempt: [] } : null),
      [graded, reasonTarget, within],
    ),
  );
  const count = focus.on === 'count' ? focus.count : null;
  const counted = useCall(
    'readability.counted',
    useMemo(() => graded && count && { ...graded, count, within }, [graded, count, within]),
  );

  const source = focus.on === 'reason' ? behindReason : marking;
  const marks = source.result?.marks;
  const spans = counted.result;
  const highlights = useMemo((): Highlight[] | undefined => {
    // Neighbours take turns, so that it shows where one ends.
    if (focus.on === 'count') return spans?.map((span, index) => ({ ...span, tone: index % 2 ? 3 : 1 }));
    const isShown = ({ kind }: Mark): boolean =>
      focus.on === 'reason' ? kind === MARKS_BEHIND[focus.aspect] : !focus.hidden.includes(kind);
    return marks?.filter(isShown).map((mark) => ({
      start: mark.start,
      end: mark.end,
      tone: MARK_TONES[mark.kind],
      note: words.note(mark, chinese),
    }));
  }, [focus, marks, spans, words, chinese]);
  useHighlights((count ? counted : source).answered?.text, highlights);

  return { target, request, marking };
}
