/**
 * Long work awaits this now and then with the share done, from 0 to 1. The caller may show it,
 * let other work in, or reject to cancel. A call is cheap: once a paragraph or an epoch is fine.
 * `interim` is what has been found so far, where the caller can show it.
 */
export type Progress = (share: number, interim?: unknown) => Promise<void> | void;

export const ignoreProgress: Progress = () => {};

/** The progress of one stage, which covers `from` to `to` of the whole. */
export function stageOf(progress: Progress, from: number, to: number): Progress {
  return (share, interim) => progress(from + share * (to - from), interim);
}
