import { useEffect, useState } from 'react';
import type { Failure } from '../../text/types.ts';
import { call, restart } from '../../worker/client.ts';
import type { CallName, RequestOf, ResultOf } from '../../worker/types.ts';
import { failureOf } from './failure.ts';

export interface CallProgress {
  /** The newest request has no answer yet. */
  pending: boolean;
  progress: number;
  failure: Failure | undefined;
  retry(): void;
}

export interface CallState<Name extends CallName> extends CallProgress {
  /** The last answer. It stays while the next is worked out, so that the screen does not flicker. */
  result: ResultOf<Name> | undefined;
  /** The request that `result` answers; its offsets are into that request's text. */
  answered: RequestOf<Name> | undefined;
  /** What the pending call has found so far, if it tells. */
  interim: unknown;
}

interface Settled<Name extends CallName> {
  request: RequestOf<Name>;
  result?: ResultOf<Name>;
  failure?: Failure;
}

const NOT_BEGUN: { progress: number; interim?: unknown } = { progress: 0 };

/**
 * Runs a worker call whenever the request changes, and cancels the one before.
 * Keep the request's identity stable with `useMemo`; null asks nothing.
 */
export function useCall<Name extends CallName>(name: Name, request: RequestOf<Name> | null): CallState<Name> {
  const [settled, setSettled] = useState<Settled<Name>>();
  const [{ progress, interim }, setProgress] = useState(NOT_BEGUN);
  const [attempt, setAttempt] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt must run the call again
  useEffect(() => {
    if (request === null) return setSettled(undefined);
    const controller = new AbortController();
    const { signal } = controller;
    setProgress(NOT_BEGUN);
    const onProgress = (share: number, found: unknown): void =>
      setProgress({ progress: share, interim: found });
    call(name, request, { signal, onProgress }).then(
      (result) => setSettled({ request, result }),
      (error: unknown) => signal.aborted || setSettled({ request, failure: failureOf(error) }),
    );
    return () => controller.abort();
  }, [name, request, attempt]);

  const last = request === null ? undefined : settled;
  return {
    result: last?.result,
    answered: last?.failure ? undefined : last?.request,
    failure: last?.failure,
    pending: request !== null && last?.request !== request,
    progress,
    interim,
    retry() {
      restart();
      setSettled(undefined);
      setAttempt(attempt + 1);
    },
  };
}
