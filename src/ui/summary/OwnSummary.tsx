import { CircleCheck, CircleDashed, CircleDot, Download } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { CallStatus } from '../parts/CallStatus.tsx';
import { Button, TextArea } from '../parts/controls.tsx';
import { formatPercent, langOf, useMessages } from '../parts/i18n.ts';
import { Notice } from '../parts/layout.tsx';
import { partsMessages } from '../parts/messages.ts';
import { saveText } from '../parts/save.ts';
import { useCall } from '../parts/use-call.ts';
import { choose, useChoices } from './choices.ts';
import { sourcesOf, useJob } from './job.ts';
import { summaryMessages } from './messages/summary.ts';
import { SentenceLink } from './Sentence.tsx';

const VERDICT_ICONS = { missed: CircleDashed, partly: CircleDot, covered: CircleCheck };
const MUCH_COPIED = 0.4;

/** The pupil's own summary, set against the main points. */
export function OwnSummary(): ReactNode {
  const words = useMessages(summaryMessages);
  const { amount } = useMessages(partsMessages);
  const { request } = useJob();
  const own = useChoices((choices) => choices.own);
  const call = useCall(
    'summary.checkOwn',
    useMemo(() => (own.trim() ? { ...request, own } : null), [request, own]),
  );
  const { result: check } = call;
  const { unit, most } = request.length;
  return (
    <>
      <TextArea
        label={words.own.label}
        placeholder={words.own.placeholder}
        value={own}
        onChange={(typed) => choose({ own: typed })}
      />
      {own && (
        <div className="row spread">
          <span className="muted small">{words.own.keptUntil}</span>
          <Button variant="quiet" icon={Download} onClick={() => saveText(words.own.label, own)}>
            {words.own.save}
          </Button>
        </div>
      )}
      <CallStatus of={call} />
      {check && (
        <>
          <p role="status">
            <strong>
              {words.own.result(
                check.points.filter(({ verdict }) => verdict === 'covered').length,
                check.points.filter(({ verdict }) => verdict === 'partly').length,
                check.points.length,
              )}
            </strong>{' '}
            <span className="muted">
              {words.own.size(amount[unit](check.size[unit]), check.size[unit] > most)}
            </span>
          </p>
          {check.copied >= MUCH_COPIED && (
            <Notice tone="caution">{words.own.copied(formatPercent(check.copied))}</Notice>
          )}
          <ul className="points" aria-label={words.own.points}>
            {check.points.map(({ sentence, verdict, missing }) => {
              const Icon = VERDICT_ICONS[verdict];
              return (
                <li key={sentence.index} data-verdict={verdict}>
                  <span className="verdict small">
                    <Icon aria-hidden /> {words.own.verdicts[verdict]}
                  </span>
                  <SentenceLink quote={sentence} sources={sourcesOf(call.answered)} />
                  {missing.length > 0 && (
                    <span className="row small muted">
                      {words.own.missing}
                      {missing.map((word) => (
                        <span key={word} className="chip" lang={langOf(sentence)}>
                          {word}
                        </span>
                      ))}
                    </span>
                  )}
                </li>
              );
            })}
          </ul>
          <p className="muted small">{words.own.limits}</p>
        </>
      )}
    </>
  );
}
