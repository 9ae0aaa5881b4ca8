import type { Failure } from '../text/types.ts';
import type { AREAS } from './areas.ts';
import type { Edit } from './edits.ts';

type Exports = { [Area in keyof typeof AREAS]: Awaited<ReturnType<(typeof AREAS)[Area]>> };

export type CallName = { [Area in keyof Exports]: `${Area}.${keyof Exports[Area] & string}` }[keyof Exports];

type Call<Name> = Name extends `${infer Area extends keyof Exports}.${infer Export}`
  ? Exports[Area][Export & keyof Exports[Area]]
  : never;

export type RequestOf<Name extends CallName> =
  Call<Name> extends (request: infer Request, ...rest: never[]) => unknown ? Request : never;

export type ResultOf<Name extends CallName> =
  Call<Name> extends (...args: never[]) => infer Result ? Awaited<Result> : never;

export type Outcome = { result: unknown } | { failure: Failure };

/** What the worker offers the page. */
export interface Engine {
  listen(onProgress: (job: number, share: number, interim?: unknown) => void): void;
  /** Changes the long text that the worker holds, which at first is empty. */
  edit(edit: Edit): void;
  /** With `onHeldText`, that text is the request's `text`. */
  run(job: number, name: CallName, request: unknown, onHeldText: boolean): Promise<Outcome>;
  cancel(job: number): void;
  ping(): void;
}
