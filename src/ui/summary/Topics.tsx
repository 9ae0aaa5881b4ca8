import { type ReactNode, useMemo } from 'react';
import { CallStatus } from '../parts/CallStatus.tsx';
import { formatPercent, langOf, useMessages } from '../parts/i18n.ts';
import { useCall } from '../parts/use-call.ts';
import { sourcesOf, useJob } from './job.ts';
import { methodMessages } from './messages/method.ts';
import { Sentence } from './Sentence.tsx';

/** The PLSA topics, each with its likeliest words and its most typical sentence. */
export function Topics(): ReactNode {
  const words = useMessages(methodMessages);
  const { sources } = useJob();
  const call = useCall(
    'summary.topics',
    useMemo(() => ({ documents: sources }), [sources]),
  );
  return (
    <>
      <CallStatus of={call} />
      <p className="muted small">{words.topicsHint}</p>
      {call.result?.map(({ share, words: likeliest, sentence }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a topic has nothing but its number
        <div key={index} className="card stack topic">
          <h3 className="small muted">{words.topic(index + 1, formatPercent(share))}</h3>
          <p className="topic-words" lang={langOf(sentence)}>
            {likeliest.map(({ word, probability }) => (
              <span
                key={word}
                title={formatPercent(probability, 1)}
                style={{ fontSize: `${0.8 + (0.5 * probability) / likeliest[0].probability}rem` }}
              >
                {word}{' '}
              </span>
            ))}
          </p>
          <Sentence quote={sentence} sources={sourcesOf(call.answered)} />
        </div>
      ))}
    </>
  );
}
