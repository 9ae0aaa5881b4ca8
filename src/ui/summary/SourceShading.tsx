import { type ReactNode, useMemo } from 'react';
import { useActiveText } from '../library/texts.ts';
import { type Highlight, useCaret, useDesk, useHighlights } from '../parts/desk.ts';
import { useMessages } from '../parts/i18n.ts';
import { summaryMessages } from './messages/summary.ts';
import { quoteAt, type RankingView, sentencesWithin } from './ranking.ts';
import { Sentence } from './Sentence.tsx';

/** Shades the open source by rank, and offers the sentence at the caret for pinning. */
export function SourceShading({ ranking, sources, chosen }: RankingView): ReactNode {
  const words = useMessages(summaryMessages);
  const activeId = useActiveText()?.id;
  const viewport = useDesk((desk) => desk.viewport);
  const caret = useCaret();
  const source = sources.findIndex(({ id }) => id === activeId);
  const { starts, ends, ranks, flaws } = ranking;

  const marks = useMemo(
    () =>
      sentencesWithin(ranking, source, viewport.start, viewport.end).map((index): Highlight => {
        const flaw = flaws[index];
        const note = [
          chosen.has(index) && words.inSummary,
          words.rankOf(ranks[index], ranks.length),
          flaw && words.flaws[flaw],
        ];
        return {
          start: starts[index],
          end: ends[index],
          tone: 'shade',
          strength: (1 - ranks[index] / ranks.length) ** 3,
          note: note.filter(Boolean).join(' · '),
        };
      }),
    [ranking, source, viewport, chosen, words, starts, ends, ranks, flaws],
  );
  const withChosen = useMemo(() => {
    const taken = [...chosen].filter((index) => ranking.documents[index] === source);
    return [
      ...marks,
      ...taken.map((index): Highlight => ({ start: starts[index], end: ends[index], tone: 'accent' })),
    ];
  }, [marks, chosen, ranking, source, starts, ends]);
  useHighlights(sources[source]?.text, withChosen);

  if (source < 0) return null;
  const atCaret = caret === null ? undefined : sentencesWithin(ranking, source, caret, caret).at(-1);
  return (
    <div className="stack no-print">
      <p className="muted small">{words.shading}</p>
      {atCaret !== undefined && !chosen.has(atCaret) && (
        <section className="card" aria-label={words.atCaret}>
          <p className="muted small">
            {words.atCaret} · {words.rankOf(ranks[atCaret], ranks.length)}
          </p>
          <Sentence quote={quoteAt(ranking, atCaret)} sources={sources} />
        </section>
      )}
    </div>
  );
}
