import type { ReactNode } from 'react';
import { Button } from './controls.tsx';
import { describeFailure } from './failure.ts';
import { useMessages } from './i18n.ts';
import { Notice } from './layout.tsx';
import { partsMessages } from './messages.ts';
import type { CallProgress } from './use-call.ts';

/** A thin bar while a call is slow, and a message if it failed. It takes no room otherwise. */
export function CallStatus({ of: { pending, progress, failure, retry } }: { of: CallProgress }): ReactNode {
  const words = useMessages(partsMessages);
  if (failure) {
    return (
      <Notice
        tone="danger"
        action={failure.code === 'internal' && <Button onClick={retry}>{words.tryAgain}</Button>}
      >
        {describeFailure(failure)}
      </Notice>
    );
  }
  return (
    pending && <progress className="call-progress" aria-label={words.working} value={progress || undefined} />
  );
}
