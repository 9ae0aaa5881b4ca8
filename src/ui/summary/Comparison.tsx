import { type ReactNode, useMemo } from 'react';
import type { Method, Summary } from '../../analyzers/summary/types.ts';
import { CallStatus } from '../parts/CallStatus.tsx';
import { Select } from '../parts/controls.tsx';
import { useMessages } from '../parts/i18n.ts';
import { type CallState, useCall } from '../parts/use-call.ts';
import { choose, useChoices } from './choices.ts';
import { sourcesOf, useJob } from './job.ts';
import { methodMessages } from './messages/method.ts';
import { SentenceLink } from './Sentence.tsx';

type SummaryCall = CallState<'summary.summarize'>;

interface SideProps {
  label: string;
  method: Method;
  call: SummaryCall;
  other: Summary | undefined;
  onChange(method: Method): void;
}

function Side({ label, method, call, other, onChange }: SideProps): ReactNode {
  const words = useMessages(methodMessages);
  const shared = new Set(other?.sentences.map(({ index }) => index));
  const choices = (Object.keys(words.about) as Method[]).map((value) => ({
    value,
    label: words.parts[value],
  }));
  return (
    <div className="comparison-side">
      <Select label={label} value={method} choices={choices} onChange={onChange} />
      <p className="muted small">{words.about[method]}</p>
      <ol className="sentences" aria-label={words.parts[method]}>
        {call.result?.sentences.slice(0, 100).map((quote) => (
          <li key={quote.index} className={shared.has(quote.index) ? 'in-both' : undefined}>
            {shared.has(quote.index) && <span className="small muted">{words.inBoth}</span>}
            <SentenceLink quote={quote} sources={sourcesOf(call.answered)} />
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The summary's own method beside another. */
export function Comparison({ own }: { own: SummaryCall }): ReactNode {
  const words = useMessages(methodMessages);
  const { request } = useJob();
  const { method, rival } = useChoices();
  const call = useCall(
    'summary.summarize',
    useMemo(() => ({ ...request, method: rival }), [request, rival]),
  );
  return (
    <>
      <CallStatus of={call} />
      <div className="comparison">
        <Side
          label={words.method}
          method={method}
          call={own}
          other={call.result}
          onChange={(next) => choose({ method: next, rival: next === rival ? method : rival })}
        />
        <Side
          label={words.compareWith}
          method={rival}
          call={call}
          other={own.result}
          onChange={(next) => choose({ rival: next })}
        />
      </div>
    </>
  );
}
