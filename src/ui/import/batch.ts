import type { Extraction } from '../../files/types.ts';
import type { Failure, Limits } from '../../text/types.ts';
import type { CallOptions } from '../../worker/bridge.ts';
import { call } from '../../worker/client.ts';
import type { LibraryText } from '../library/schema.ts';
import { newIdentity, put, remove, useLibrary } from '../library/store.ts';
import { hasWords, MOST_TEXTS, openText, withPlainBreaks } from '../library/texts.ts';
import { failureOf } from '../parts/failure.ts';
import { currentMessages } from '../parts/i18n.ts';
import { showToast } from '../parts/toast.tsx';
import { applyLabels, findSame } from './merging.ts';
import { importMessages } from './messages.ts';
import type { PickedFile } from './picking.ts';
import { needsLook, type Outcome, useImport } from './store.ts';

const MOST_BYTES: Limits['fileBytes'] = 104_857_600;

type Read = PickedFile & Extraction & Pick<Outcome, 'failure'>;

const tooLarge = (limit: Failure['limit']): Failure => ({ code: 'too-large', message: '', limit });

async function readFile({ file, group }: PickedFile, options: CallOptions, encoding?: string): Promise<Read> {
  const failed = (failure: Outcome['failure']): Read => ({ file, group, encoding, failure, texts: [] });
  if (file.size > MOST_BYTES) return failed(tooLarge({ name: 'fileBytes', most: MOST_BYTES }));
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return failed('unreachable');
  try {
    const request = { name: file.name, bytes: new Uint8Array(buffer), encoding, allowLabels: true };
    const found = await call('files.extract', request, options);
    const texts = found.texts
      .filter(hasWords)
      .map((each) => ({ group, ...each, text: withPlainBreaks(each.text) }));
    return texts.length > 0 || found.labels ? { file, group, ...found, texts } : failed('empty');
  } catch (error) {
    return failed(failureOf(error));
  }
}

/** Puts what was read in the library in one step. A file for whose texts there is no room adds none. */
function shelve(reads: Read[]): { outcomes: Outcome[]; first?: LibraryText } {
  const library = [...useLibrary.getState().texts];
  const changed: LibraryText[] = [];
  let first: LibraryText | undefined;
  const outcomes = reads.map(({ texts, labels: _, ...read }): Outcome => {
    const outcome = { ...read, added: [], known: 0, labelled: 0, unmatched: [] };
    const olds = texts.map((text) => findSame(library, text));
    const added = texts.filter((_, index) => !olds[index]).map((text) => ({ ...text, ...newIdentity() }));
    if (added.length > 0 && library.length + added.length > MOST_TEXTS) {
      return { ...outcome, failure: tooLarge({ name: 'texts', most: MOST_TEXTS }) };
    }
    const graded = texts.flatMap(({ grade }, index) =>
      olds[index] && grade !== undefined ? { ...olds[index], grade } : [],
    );
    library.push(...added);
    changed.push(...added, ...graded);
    first ??= added[0] ?? olds[0];
    return { ...outcome, added, labelled: graded.length, known: texts.length - added.length - graded.length };
  });
  put('texts', changed);
  // Labels go last, so that a table may grade the files that come with it.
  for (const [index, { labels }] of reads.entries()) {
    if (!labels) continue;
    const { changed: labelled, unmatched } = applyLabels(useLibrary.getState().texts, labels);
    put('texts', labelled);
    Object.assign(outcomes[index], { labelled: labelled.length, unmatched });
  }
  return { outcomes, first };
}

async function readAll(files: PickedFile[]): Promise<Read[]> {
  const controller = new AbortController();
  const { signal } = controller;
  const reads: Read[] = [];
  for (const [done, picked] of files.entries()) {
    const onProgress = (share: number): void =>
      useImport.setState({
        reading: { name: picked.file.name, done, count: files.length, share, stop: () => controller.abort() },
      });
    onProgress(0);
    const read = await readFile(picked, { signal, onProgress });
    if (signal.aborted) break;
    reads.push(read);
  }
  return reads;
}

async function importNow(files: PickedFile[], stay: boolean): Promise<void> {
  const words = currentMessages(importMessages);
  if (files.length === 0) return showToast(words.noFiles);
  const { outcomes, first } = shelve(await readAll(files));
  const cancelled = files.length - outcomes.length;
  // A report that she has not closed yet grows, and is not replaced.
  const earlier = useImport.getState().reportOpen ? useImport.getState().outcomes : [];
  const all = [...earlier, ...outcomes];
  const reportOpen = cancelled > 0 || all.some(needsLook);
  useImport.setState({ reading: undefined, outcomes: all, cancelled, reportOpen });
  if (!reportOpen) showToast(summaryOf(outcomes));
  if (stay) return;
  if (first) openText(first.id);
  if (total(outcomes, ({ added, known, labelled }) => added.length + known + labelled) > 1)
    location.hash = '#/all';
}

const total = (outcomes: Outcome[], count: (outcome: Outcome) => number): number =>
  outcomes.reduce((sum, outcome) => sum + count(outcome), 0);

export function summaryOf(outcomes: Outcome[]): string {
  const { counts, between } = currentMessages(importMessages);
  const parts = [
    [counts.added, total(outcomes, ({ added }) => added.length)],
    [counts.labelled, total(outcomes, ({ labelled }) => labelled)],
    [counts.known, total(outcomes, ({ known }) => known)],
    [counts.failed, total(outcomes, ({ failure }) => (failure ? 1 : 0))],
  ] as const;
  return (
    parts.flatMap(([phrase, count]) => (count > 0 ? phrase(count) : [])).join(between) || counts.added(0)
  );
}

let queue = Promise.resolve();

/** Batches run one after another. What was read before a cancel is kept. */
export function runBatch(files: PickedFile[], stay: boolean): Promise<void> {
  queue = queue.then(() => importNow(files, stay));
  return queue;
}

/** Reads a file again in another encoding. Its texts are replaced, unless she has changed them since. */
export async function reread(outcome: Outcome, encoding: string): Promise<void> {
  const read = await readFile(outcome, {}, encoding);
  const current = useImport.getState().outcomes.find(({ file }) => file === outcome.file) ?? outcome;
  const untouched = current.added.filter((text) => useLibrary.getState().texts.includes(text));
  remove(
    'texts',
    untouched.map(({ id }) => id),
  );
  const {
    outcomes: [next],
    first,
  } = shelve([read]);
  if (first) openText(first.id);
  useImport.setState(({ outcomes }) => ({
    outcomes: outcomes.map((each) => (each === current ? next : each)),
  }));
}
