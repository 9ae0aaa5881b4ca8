import { Ban, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Quote } from '../../analyzers/summary/types.ts';
import { titleOf } from '../library/texts.ts';
import { series } from '../parts/chart-style.ts';
import { IconButton } from '../parts/controls.tsx';
import { reveal } from '../parts/desk.ts';
import { langOf, useMessages } from '../parts/i18n.ts';
import { setWish, useChoices, type Wish } from './choices.ts';
import type { LibrarySource } from './job.ts';
import { summaryMessages } from './messages/summary.ts';

interface SentenceProps {
  quote: Quote;
  /** Those that the quote's document number refers to. */
  sources: LibrarySource[];
}

const SHOWN_LENGTH = 600;

/** A source's number, in its colour. */
export function SourceNumber({ index, title }: { index: number; title?: string }): ReactNode {
  return (
    <span className="source-number" style={{ background: series(index).color }} title={title}>
      {index + 1}
    </span>
  );
}

/** A sentence that leads to its place in its source. */
export function SentenceLink({ quote, sources }: SentenceProps): ReactNode {
  const source = sources[quote.document];
  return (
    <button
      type="button"
      className="sentence-link"
      lang={langOf(quote)}
      onClick={() => reveal(quote, source.id)}
    >
      {quote.text.length > SHOWN_LENGTH ? `${quote.text.slice(0, SHOWN_LENGTH)}…` : quote.text}
      {sources.length > 1 && (
        <>
          {'\u00a0'}
          <SourceNumber index={quote.document} title={titleOf(source)} />
        </>
      )}
    </button>
  );
}

const WISH_ICONS = { pinned: Pin, excluded: Ban };

export function WishButtons({ quote, sources }: SentenceProps): ReactNode {
  const words = useMessages(summaryMessages);
  const { id } = sources[quote.document];
  const current = useChoices(
    ({ wishes }) => wishes.find(({ textId, text }) => textId === id && text === quote.text)?.wish,
  );
  return (
    <span className="wishes no-print">
      {(Object.keys(WISH_ICONS) as Wish[]).map((wish) => (
        <IconButton
          key={wish}
          icon={WISH_ICONS[wish]}
          label={words.wishes[wish]}
          aria-pressed={wish === current}
          onClick={() => setWish(id, quote.text, wish === current ? null : wish)}
        />
      ))}
    </span>
  );
}

/** A sentence, with the means to pin or exclude it. */
export function Sentence(props: SentenceProps): ReactNode {
  return (
    <div className="sentence">
      <SentenceLink {...props} />
      <WishButtons {...props} />
    </div>
  );
}
