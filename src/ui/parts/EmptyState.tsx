import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from './i18n.ts';
import { partsMessages } from './messages.ts';

export interface Sample {
  title: string;
  /** What kind of sample it is, in the interface's language. */
  about: string;
  /** The language of the title. */
  lang?: string;
  open(): void;
}

/** What a tab shows before it has a text: what it does, and samples that run in one click. */
export function EmptyState({
  title,
  samples,
  children,
}: {
  title: string;
  samples: Sample[];
  children: ReactNode;
}): ReactNode {
  const words = useMessages(partsMessages);
  return (
    <div className="empty-state stack">
      <h2>{title}</h2>
      <p className="muted">{children}</p>
      <h3>{words.trySample}</h3>
      {samples.map((sample) => (
        <button type="button" className="sample" key={sample.title} onClick={sample.open}>
          <span>
            <strong lang={sample.lang}>{sample.title}</strong>
            <span className="muted small">{sample.about}</span>
          </span>
          <ArrowRight aria-hidden />
        </button>
      ))}
    </div>
  );
}
