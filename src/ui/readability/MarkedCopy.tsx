import type { ReactNode } from 'react';
import type { Mark } from '../../analyzers/readability/types.ts';
import { usePrinting } from '../parts/print.tsx';
import { MARK_TONES } from './use-evidence.ts';

/** The text with its marks, on paper only, where there is no editor to show them. */
export function MarkedCopy({ text, marks, lang }: { text: string; marks: Mark[]; lang?: string }): ReactNode {
  if (!usePrinting()) return null;
  const cuts = [...new Set([0, ...marks.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return (
    <p className="prose marked-copy" lang={lang}>
      {cuts.map((cut, index) => {
        const innermost = marks.findLast(({ start, end }) => start <= cut && cut < end);
        return (
          <span key={cut} className={innermost && `tone-${MARK_TONES[innermost.kind]}`}>
            {text.slice(cut, cuts[index + 1])}
          </span>
        );
      })}
    </p>
  );
}
