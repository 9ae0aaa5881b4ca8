import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import { createBridge } from './bridge.ts';
import { edited } from './edits.ts';

/** A bridge whose nth worker behaves as the nth script says. */
function bridgeTo(...scripts) {
  const workers = [];
  const cancelled = [];
  const bridge = createBridge(() => {
    const { port1, port2 } = new MessageChannel();
    const script = scripts[workers.length];
    let report = (_job, _share) => {};
    let text = '';
    const engine = {
      listen(listener) {
        report = listener;
      },
      edit(edit) {
        text = edited(text, edit);
      },
      run: (job, _name, request, onHeldText) =>
        script(onHeldText ? { ...request, text } : request, (share) => report(job, share)),
      cancel: (job) => void cancelled.push(job),
      ping() {},
    };
    if (script !== 'silent') expose(engine, port2);
    workers.push(Object.assign(port1, { terminate: () => port1.close() }));
    return port1;
  });
  return { ...bridge, workers, cancelled };
}

const echo = async (request) => ({ result: request });
const never = () => new Promise(() => {});

afterEach(() => vi.useRealTimers());

test('gives progress, then the result', async () => {
  const { call } = bridgeTo(async (request, report) => {
    await report(0.5);
    return { result: request };
  });
  const shares = [];
  expect(await call('text.describe', 'a', { onProgress: (share) => shares.push(share) })).toBe('a');
  expect(shares).toEqual([0.5]);
});

test('long texts arrive whole, also at a new worker', async () => {
  const { call, restart } = bridgeTo(echo, echo);
  const book = 'A long text. '.repeat(5000);
  const requests = [book, `${book}!`, `${book}!`, 'Short.', `?${book}`].map((text) => ({
    text,
    clean: true,
  }));
  expect(await Promise.all(requests.map((request) => call('text.describe', request)))).toEqual(requests);
  restart();
  expect(await call('text.describe', requests[4])).toEqual(requests[4]);
});

test('a refusal keeps its code', async () => {
  const failure = { code: 'too-large', message: 'Too large.' };
  await expect(bridgeTo(async () => ({ failure })).call('text.describe', 'a')).rejects.toMatchObject({
    failure,
  });
});

test('cancelling rejects at once and tells the worker', async () => {
  const { call, cancelled } = bridgeTo(never);
  const controller = new AbortController();
  const waiting = call('text.describe', 'a', { signal: controller.signal });
  controller.abort();
  await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
  await vi.waitFor(() => expect(cancelled).toEqual([1]));
});

test('a call is sent again to a new worker, but only once', async () => {
  const once = bridgeTo(never, echo);
  const recovered = once.call('text.describe', 'a');
  once.workers[0].dispatchEvent(new Event('error'));
  expect(await recovered).toBe('a');

  const twice = bridgeTo(never, never, echo);
  const lost = twice.call('text.describe', 'a');
  twice.workers[0].dispatchEvent(new Event('error'));
  twice.workers[1].dispatchEvent(new Event('error'));
  await expect(lost).rejects.toMatchObject({ failure: { code: 'internal' } });
  expect(await twice.call('text.describe', 'b')).toBe('b');
});

test('a worker that falls silent is replaced', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const waiting = bridgeTo('silent', echo).call('text.describe', 'a');
  vi.advanceTimersByTime(32_000);
  expect(await waiting).toBe('a');
});
