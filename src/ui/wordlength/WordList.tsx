import type { ReactNode } from 'react';
import type { FoundWords } from '../../analyzers/wordlength/types.ts';
import { reveal } from '../parts/desk.ts';
import { formatNumber, useMessages } from '../parts/i18n.ts';
import { usePages } from '../parts/use-pages.tsx';
import { textMessages } from './messages/text.ts';

const PAGE = 40;

export function WordList({ found, lang }: { found: FoundWords; lang: string | undefined }): ReactNode {
  const words = useMessages(textMessages);
  const { shown, more } = usePages(found.words.length, PAGE);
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
      {more}
    </div>
  );
}
