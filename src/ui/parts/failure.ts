import type { Failure } from '../../text/types.ts';
import { CallError } from '../../worker/bridge.ts';
import { currentMessages } from './i18n.ts';
import { partsMessages } from './messages.ts';

export function failureOf(error: unknown): Failure {
  return error instanceof CallError ? error.failure : { code: 'internal', message: String(error) };
}

/** The cause and the way out, in the user's language. */
export function describeFailure({ code, limit }: Failure): string {
  const { failures, limits } = currentMessages(partsMessages);
  return limit ? limits[limit.name](limit.most) : failures[code];
}
