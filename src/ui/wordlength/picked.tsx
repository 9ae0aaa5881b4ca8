import { type ReactNode, useMemo, useState } from 'react';
import type { FoundWords, Unit, WordsRequest } from '../../analyzers/wordlength/types.ts';
import type { TextInput } from '../../text/types.ts';
import { Button } from '../parts/controls.tsx';
import { type Highlight, reveal, useDesk, useHighlights } from '../parts/desk.ts';
import { formatNumber, useMessages } from '../parts/i18n.ts';
import { partsMessages } from '../parts/messages.ts';
import { useCall } from '../parts/use-call.ts';
import { textMessages } from './messages/text.ts';

export type Pick = WordsRequest['pick'];

const PAGE = 40;

/** The words of the picked bar, or the picked word, which it also marks in the text. */
export function useFoundWords(
  input: TextInput | null,
  unit: Unit,
  pick: Pick | undefined,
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

export function WordList({ found, lang }: { found: FoundWords; lang: string | undefined }): ReactNode {
  const words = useMessages(textMessages);
  const { showMore } = useMessages(partsMessages);
  const [shown, setShown] = useState(PAGE);
  return (
    <div className="card stack length-words">
      <p className="muted small" role="status">
        {words.found(found.distinct)}
      </p>
      <div className="row" lang={lang}>
        {found.words.slice(0, shown).map(({ word, count, first }) => (
          <button type="button" className="chip" key={word} onClick={() => reveal(first)}>
            {word}
            {count > 1 && <span className="muted">×{formatNumber(count)}</span>}
          </button>
        ))}
      </div>
      {found.words.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown + 5 * PAGE)}>
          {showMore(found.words.length - shown)}
        </Button>
      )}
    </div>
  );
}
