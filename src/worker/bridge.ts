import { type Endpoint, proxy, type Remote, wrap } from 'comlink';
import type { Failure } from '../text/types.ts';
import { editBetween } from './edits.ts';
import type { CallName, Engine, Outcome, RequestOf, ResultOf } from './types.ts';

const LONG_TEXT = 20_000;
const PING_EVERY_MS = 1000;
/** Pings that may go unanswered before the worker counts as dead; fewer if it is busy with cancelled work. */
const PATIENCE = { usual: 30, afterCancel: 5 };

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?(share: number, interim?: unknown): void;
}

/** A call that the engine refused, or that the worker died on twice. */
export class CallError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

interface Bridge {
  call<Name extends CallName>(
    name: Name,
    request: RequestOf<Name>,
    options?: CallOptions,
  ): Promise<ResultOf<Name>>;
  /** Starts a new worker, and gives it the calls that still wait. */
  restart(): void;
}

interface Job extends CallOptions {
  name: CallName;
  request: unknown;
  retried: boolean;
  settle(outcome: Outcome): void;
}

interface Connection {
  worker: Endpoint & { terminate(): void };
  engine: Remote<Engine>;
  unansweredPings: number;
  patience: number;
  heldText: string;
}

/** A keystroke makes several calls, and copying a book for each would stall the page. So only its edits cross. */
function run(connection: Connection, id: number, { name, request }: Job): Promise<Outcome> {
  const { text, ...rest } = Object(request);
  if (typeof text !== 'string' || text.length < LONG_TEXT)
    return connection.engine.run(id, name, request, false);
  if (text !== connection.heldText) connection.engine.edit(editBetween(connection.heldText, text));
  connection.heldText = text;
  return connection.engine.run(id, name, rest, true);
}

/** Typed calls to a worker that is started on first use, and again whenever it dies. */
export function createBridge(startWorker: () => Connection['worker']): Bridge {
  const jobs = new Map<number, Job>();
  let lastId = 0;
  let connection: Connection | undefined;
  let watchdog: ReturnType<typeof setInterval> | undefined;

  function connect(): Connection {
    const worker = startWorker();
    const engine = wrap<Engine>(worker);
    worker.addEventListener('error', () => connection?.worker === worker && recover());
    engine.listen(proxy((id, share, interim) => jobs.get(id)?.onProgress?.(share, interim)));
    return { worker, engine, unansweredPings: 0, patience: PATIENCE.usual, heldText: '' };
  }

  function send(id: number, job: Job): void {
    connection ??= connect();
    watchdog ??= setInterval(checkAlive, PING_EVERY_MS);
    run(connection, id, job).then(job.settle, (error: Error) =>
      job.settle({ failure: { code: 'internal', message: error.message } }),
    );
  }

  // A worker that the browser ends sends no event, so silence is the only sign.
  function checkAlive(): void {
    const watched = connection;
    if (!watched || jobs.size === 0) {
      clearInterval(watchdog);
      watchdog = undefined;
    } else if (watched.unansweredPings++ < watched.patience) {
      watched.engine
        .ping()
        .then(() => Object.assign(watched, { unansweredPings: 0, patience: PATIENCE.usual }));
    } else if (watched.patience === PATIENCE.afterCancel) restart();
    else recover();
  }

  function restart(): void {
    connection?.worker.terminate();
    connection = undefined;
    for (const [id, job] of jobs) send(id, job);
  }

  function recover(): void {
    for (const job of jobs.values()) {
      if (job.retried) job.settle({ failure: { code: 'internal', message: 'The worker stopped.' } });
      job.retried = true;
    }
    restart();
  }

  function cancel(id: number): void {
    const current = connection;
    if (!jobs.delete(id) || !current) return;
    current.patience = PATIENCE.afterCancel;
    current.engine.cancel(id).then(() => Object.assign(current, { patience: PATIENCE.usual }));
  }

  function call<Name extends CallName>(
    name: Name,
    request: RequestOf<Name>,
    options: CallOptions = {},
  ): Promise<ResultOf<Name>> {
    return new Promise((resolve, reject) => {
      const { signal } = options;
      signal?.throwIfAborted();
      const id = ++lastId;
      const abort = (): void => {
        cancel(id);
        reject(signal?.reason);
      };
      const settle = (outcome: Outcome): void => {
        jobs.delete(id);
        signal?.removeEventListener('abort', abort);
        if ('failure' in outcome) reject(new CallError(outcome.failure));
        else resolve(outcome.result as ResultOf<Name>);
      };
      const job: Job = { ...options, name, request, retried: false, settle };
      signal?.addEventListener('abort', abort);
      jobs.set(id, job);
      send(id, job);
    });
  }

  return { call, restart };
}
