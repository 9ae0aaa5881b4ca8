import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Summary, SummaryRequest } from '../../analyzers/summary/types.ts';
import { titleOf } from '../library/texts.ts';
import { Button } from '../parts/controls.tsx';
import { useMessages } from '../parts/i18n.ts';
import { Notice } from '../parts/layout.tsx';
import { partsMessages } from '../parts/messages.ts';
import { usePrinting } from '../parts/print.tsx';
import { copyText, saveText } from '../parts/save.ts';
import { choose, setWish, useChoices } from './choices.ts';
import { type LibrarySource, sourcesOf } from './job.ts';
import { summaryMessages } from './messages/summary.ts';
import { Sentence, SourceNumber } from './Sentence.tsx';

const MOST_SHOWN = 200;

function citedIn({ sentences }: Summary): number[] {
  return [...new Set(sentences.map((quote) => quote.document))].sort((a, b) => a - b);
}

/** One paragraph, with a source's number after each run of its sentences, and then the list of sources. */
function withSources(summary: Summary, sources: LibrarySource[], heading: string): string {
  const body = summary.sentences.map(({ text, document: source, language }, at) => {
    const endsRun = sources.length > 1 && summary.sentences[at + 1]?.document !== source;
    const space = language === 'zh' ? '' : ' ';
    return `${text}${endsRun ? `${space}[${source + 1}]` : ''}${space}`;
  });
  const list = citedIn(summary).map((source) => `[${source + 1}] ${titleOf(sources[source])}`);
  return [body.join('').trimEnd(), '', heading, ...list, ''].join('\n');
}

/** The sentences that the user excluded or pinned in vain, each with a way back. */
function SetAside({ summary, sources }: { summary: Summary; sources: LibrarySource[] }): ReactNode {
  const words = useMessages(summaryMessages);
  const absent = useChoices((choices) => choices.wishes).filter(
    ({ textId, text }) =>
      sources.some(({ id }) => id === textId) && !summary.sentences.some((quote) => quote.text === text),
  );
  if (absent.length === 0) return null;
  return (
    <ul className="set-aside small muted no-print" aria-label={words.setAside}>
      {absent.map(({ textId, text, wish }) => (
        <li key={textId + text}>
          <span>
            {words.absent[wish]}
            {text.slice(0, 200)}
          </span>
          <Button variant="link" onClick={() => setWish(textId, text, null)}>
            {words.takeBack[wish]}
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** The summary itself: its sentences, what to beware of, and its sources. */
export function SummaryView({
  summary,
  answered,
}: {
  summary: Summary;
  answered: SummaryRequest;
}): ReactNode {
  const words = useMessages(summaryMessages);
  const { amount } = useMessages(partsMessages);
  const sources = sourcesOf(answered);
  const { unit, most } = answered.length;
  const shown = usePrinting() ? summary.sentences.length : MOST_SHOWN;
  const exported = (): string => withSources(summary, sources, words.sources);
  const lengthen = summary.shortest > most && (
    <Button onClick={() => choose({ length: { unit, most: summary.shortest } })}>
      {words.allow(amount[unit](summary.shortest))}
    </Button>
  );
  return (
    <>
      {summary.cautions.map((caution) => (
        <Notice
          key={caution}
          tone={caution === 'copies' ? 'info' : 'caution'}
          action={caution === 'limit-too-small' && lengthen}
        >
          {words.cautions[caution]}
        </Notice>
      ))}
      {summary.sentences.length > 0 && (
        <div className="card stack summary-card">
          <ol className="sentences prose" aria-label={words.summary}>
            {summary.sentences.slice(0, shown).map((quote) => (
              <li key={quote.index}>
                <Sentence quote={quote} sources={sources} />
              </li>
            ))}
          </ol>
          {summary.sentences.length > shown && <p className="muted small">{words.restInCopy}</p>}
          <div className="summary-foot">
            <ul className="cited small muted" aria-label={words.sources}>
              {citedIn(summary).map((source) => (
                <li key={source}>
                  {sources.length > 1 && <SourceNumber index={source} />} {titleOf(sources[source])}
                </li>
              ))}
            </ul>
            <div className="row no-print">
              <Button variant="primary" icon={Copy} onClick={() => copyText(exported())}>
                {words.copy}
              </Button>
              <Button icon={Download} onClick={() => saveText(words.summary, exported())}>
                {words.save}
              </Button>
            </div>
          </div>
        </div>
      )}
      <SetAside summary={summary} sources={sources} />
    </>
  );
}
