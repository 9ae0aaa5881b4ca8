import { type IDBPDatabase, openDB } from 'idb';
import { create } from 'zustand';
import { currentMessages } from '../parts/i18n.ts';
import { useSettings } from '../parts/settings.ts';
import { libraryMessages } from './messages.ts';
import { type CollectionName, type Item, type LibraryText, SCHEMA_VERSION } from './schema.ts';
import { COLLECTION_NAMES, newIdentity, put, remove, useLibrary } from './store.ts';
import { titleOf } from './texts.ts';

/** Mirrors the library in IndexedDB: one record an item, and one transaction a change, so a crash tears nothing. */

export type StorageState = 'opening' | 'saving' | 'full' | 'blocked';
type AnyItem = Item<CollectionName>;
type Key = { name: CollectionName; id: string };
/** No item means that it was removed. */
type Change = Key & { item?: AnyItem };

export const useStorage = create<{ state: StorageState }>(() => ({ state: 'opening' }));

/** What this tab knows the database to hold. Items are never mutated, so identity shows what changed. */
const saved = Object.fromEntries(COLLECTION_NAMES.map((name) => [name, new Map()])) as Record<
  CollectionName,
  Map<string, AnyItem>
>;
const otherTabs = new BroadcastChannel('wendu-library');
let database: IDBPDatabase | undefined;
let queue: Promise<void> = Promise.resolve();

function unsavedChanges(): Change[] {
  return COLLECTION_NAMES.flatMap((name) => {
    const items: readonly AnyItem[] = useLibrary.getState()[name];
    const kept = new Set(items.map((item) => item.id));
    const changed = items.filter((item) => saved[name].get(item.id) !== item);
    const gone = [...saved[name].keys()].filter((id) => !kept.has(id));
    return [...changed.map((item) => ({ name, id: item.id, item })), ...gone.map((id) => ({ name, id }))];
  });
}

function markSaved({ name, id, item }: Change): void {
  if (item) saved[name].set(id, item);
  else saved[name].delete(id);
}

/** If another tab changed a text behind this one's back, its wording is kept as a text of its own. */
function keepIfOverwritten(stored: LibraryText | undefined, { id, item }: Change): void {
  const known = [saved.texts.get(id), item] as (LibraryText | undefined)[];
  if (!stored || known.some((each) => each?.text === stored.text)) return;
  put('texts', [
    { ...stored, ...newIdentity(), title: currentMessages(libraryMessages).otherVersion(titleOf(stored)) },
  ]);
}

async function save(): Promise<void> {
  const changes = unsavedChanges();
  if (!database || changes.length === 0) return;
  const transaction = database.transaction(COLLECTION_NAMES, 'readwrite');
  const requests = changes.flatMap((change) => {
    const store = transaction.objectStore(change.name);
    return [
      change.name === 'texts' && store.get(change.id).then((stored) => keepIfOverwritten(stored, change)),
      change.item ? store.put(change.item) : store.delete(change.id),
    ];
  });
  transaction.commit();
  await Promise.all([transaction.done, ...requests]);
  changes.forEach(markSaved);
  otherTabs.postMessage(changes.map(({ name, id }): Key => ({ name, id })));
  useStorage.setState({ state: 'saving' });
}

/** Takes in what another tab saved, except where this tab has unsaved work of its own. */
async function adopt(keys: Key[]): Promise<void> {
  const read = await Promise.all(
    keys.map(async (key): Promise<Change> => ({ ...key, item: await database?.get(key.name, key.id) })),
  );
  const unsaved = new Set(unsavedChanges().map(({ name, id }) => `${name} ${id}`));
  const changes = read.filter(({ name, id }) => !unsaved.has(`${name} ${id}`));
  changes.forEach(markSaved);
  for (const name of COLLECTION_NAMES) {
    const own = changes.filter((change) => change.name === name);
    if (own.length === 0) continue;
    put(
      name,
      own.flatMap(({ item }) => item ?? []),
    );
    remove(
      name,
      own.flatMap(({ id, item }) => (item ? [] : id)),
    );
  }
}

/** Runs steps one after another. A failure is shown, and the next change tries again. */
function enqueue(step: () => Promise<void>): void {
  queue = queue.then(step).catch((error: unknown) => {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    useStorage.setState({ state: full ? 'full' : 'blocked' });
  });
}

async function load(): Promise<void> {
  const opened = await openDB('wendu', SCHEMA_VERSION, {
    upgrade(fresh) {
      for (const name of COLLECTION_NAMES) fresh.createObjectStore(name, { keyPath: 'id' });
    },
    // A later release, open in another tab, is waiting to upgrade the database.
    blocking: () => database?.close(),
  });
  for (const name of COLLECTION_NAMES) {
    const items: AnyItem[] = await opened.getAll(name);
    for (const item of items) saved[name].set(item.id, item);
    put(name, items);
  }
  database = opened;
  useStorage.setState({ state: 'saving' });
}

let erased = false;

function startAfresh(): void {
  erased = true;
  try {
    sessionStorage.clear();
  } catch {
    // Where it is blocked, it holds nothing.
  }
  location.reload(); // Also empties the editor's history and the worker's caches.
}

export function openLibrary(): void {
  enqueue(load);
  useLibrary.subscribe(() => erased || enqueue(save));
  otherTabs.onmessage = ({ data }: MessageEvent<Key[] | 'erased'>) =>
    data === 'erased' ? startAfresh() : enqueue(() => adopt(data));
  window.addEventListener('beforeunload', (event) => {
    if (!erased && unsavedChanges().length > 0) event.preventDefault();
  });
}

/** Removes all that Wendu keeps in this browser, in every open tab. */
export function eraseEverything(): void {
  enqueue(async () => {
    await Promise.all(COLLECTION_NAMES.map((name) => database?.clear(name)));
    useSettings.persist?.clearStorage();
    otherTabs.postMessage('erased');
    startAfresh();
  });
}
