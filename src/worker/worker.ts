import { expose } from 'comlink';
import type { Progress } from '../learn/progress.ts';
import { toFailure } from '../text/errors.ts';
import { AREAS } from './areas.ts';
import { edited } from './edits.ts';
import type { Engine } from './types.ts';

/** How long a job may run before waiting messages are let in. */
const SLICE_MS = 25;

let heldText = '';
const wanted = new Set<number>();
let report: Parameters<Engine['listen']>[0] = () => {};

/** Lets waiting messages in, without the 4 ms that a timer would cost. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

async function stopIfCancelled(job: number): Promise<void> {
  await pause();
  if (!wanted.has(job)) throw new Error('Cancelled');
}

function progressOf(job: number): Progress {
  let sliceStart = performance.now();
  return (share, interim) => {
    if (performance.now() - sliceStart < SLICE_MS) return;
    report(job, share, interim);
    return stopIfCancelled(job).then(() => {
      sliceStart = performance.now();
    });
  };
}

const engine: Engine = {
  listen(onProgress) {
    report = onProgress;
  },
  edit(edit) {
    heldText = edited(heldText, edit);
  },
  async run(job, name, sent, onHeldText) {
    const request = onHeldText ? { ...(sent as object), text: heldText } : sent;
    wanted.add(job);
    try {
      const [area, call] = name.split('.') as [keyof typeof AREAS, string];
      const calls: object = await AREAS[area]();
      await stopIfCancelled(job); // Work that queued up behind a long job is often outdated by now.
      return { result: await Reflect.get(calls, call)(request, progressOf(job)) };
    } catch (error) {
      return { failure: toFailure(error) };
    } finally {
      wanted.delete(job);
    }
  },
  cancel(job) {
    wanted.delete(job);
  },
  ping() {},
};

expose(engine);
