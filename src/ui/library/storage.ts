import { deleteDB, type IDBPDatabase, openDB } from 'idb';
import { create } from 'zustand';
import { currentMessages } from '../parts/i18n.ts';
import { useSettings } from '../parts/settings.ts';
import { libraryMessages } from './messages.ts';
import { type CollectionName, type Item, type LibraryText, SCHEMA_VERSION } from './schema.ts';
import { COLLECTION_NAMES, newIdentity, put, remove, useLibrary } from './store.ts';
import { titleOf } from './texts.ts';

// Mirrors the library in IndexedDB: one record an item, and one transaction a change, so a crash tears nothing.

/** `outdated`: a later release has taken the database over. */
type StorageState = 'opening' | 'saving' | 'full' | 'blocked' | 'outdated';
type AnyItem = Item<CollectionName>;
type Key = { name: CollectionName; id: string };
/** No item means that it was removed. */
type Change = Key & { item?: AnyItem };

const DATABASE = 'wendu';
/** Opening waits without any event while another tab holds up an upgrade. The page must not wait with it. */
const PATIENCE_MS = 4000;
const STATE_AFTER: Record<string, StorageState> = { QuotaExceededError: 'full', VersionError: 'outdated' };

export const useStorage = create<{ state: StorageState }>(() => ({ state: 'opening' }));

/** What this tab knows the database to hold. Items are never mutated, so identity shows what changed. */
const saved = Object.fromEntries(COLLECTION_NAMES.map((name) => [name, new Map()])) as Record<
  CollectionName,
  Map<string, AnyItem>
>;
const otherTabs = new BroadcastChannel('wendu-library');
let database: IDBPDatabase | undefined;
let queue: Promise<void> = Promise.resolve();
let erased = false;
let askedToPersist = false;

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

/** Takes in what the database holds, except where this tab has unsaved work of its own. */
function adopt(stored: Change[]): void {
  const unsaved = new Set(unsavedChanges().map(({ name, id }) => `${name} ${id}`));
  const changes = stored.filter(({ name, id }) => !unsaved.has(`${name} ${id}`));
  changes.forEach(markSaved);
  for (const name of COLLECTION_NAMES) {
    const own = changes.filter((change) => change.name === name);
    if (own.length === 0) continue;
    const [present, removed] = [
      own.flatMap(({ item }) => item ?? []),
      own.flatMap(({ id, item }) => (item ? [] : id)),
    ];
    put(name, present);
    remove(name, removed);
  }
}

/** Opens and reads the database, at first and whenever the connection was lost. */
async function connect(): Promise<IDBPDatabase> {
  if (database) return database;
  const opened = await openDB(DATABASE, SCHEMA_VERSION, {
    upgrade(fresh) {
      for (const name of COLLECTION_NAMES) fresh.createObjectStore(name, { keyPath: 'id' });
    },
    // Another tab is waiting to upgrade the database, or with no version, to erase it.
    blocking(_current, version) {
      disconnect();
      if (version === null) startAfresh();
      else useStorage.setState({ state: 'outdated' });
    },
    terminated() {
      disconnect();
      enqueue(save);
    },
  });
  database = opened;
  const contents: AnyItem[][] = await Promise.all(COLLECTION_NAMES.map((name) => opened.getAll(name)));
  for (const [at, name] of COLLECTION_NAMES.entries()) {
    const held = new Set(contents[at].map(({ id }) => id));
    // What the browser has cleared away is saved again.
    for (const id of saved[name].keys()) if (!held.has(id)) saved[name].delete(id);
    adopt(contents[at].map((item) => ({ name, id: item.id, item })));
  }
  return opened;
}

function disconnect(): void {
  database?.close();
  database = undefined;
}

function isSameWork(a: LibraryText, b: LibraryText | undefined): boolean {
  return (
    a.text === b?.text &&
    a.title === b.title &&
    JSON.stringify(a.corrections) === JSON.stringify(b.corrections)
  );
}

/** If another tab changed a text behind this one's back, its version is kept as a text of its own. */
function keepIfOverwritten(stored: LibraryText | undefined, change: Change): void {
  const known = [saved.texts.get(change.id), change.item] as (LibraryText | undefined)[];
  if (!stored || known.some((each) => isSameWork(stored, each))) return;
  markSaved({ ...change, item: stored }); // A write that fails and is tried again makes no second copy.
  const title = currentMessages(libraryMessages).otherVersion(titleOf(stored));
  put('texts', [{ ...stored, ...newIdentity(), title }]);
}

async function save(): Promise<void> {
  const connection = await connect();
  const changes = unsavedChanges();
  if (changes.length > 0) {
    const transaction = connection.transaction(COLLECTION_NAMES, 'readwrite');
    const requests = changes.flatMap((change) => {
      const store = transaction.objectStore(change.name);
      return [
        change.name === 'texts' && store.get(change.id).then((stored) => keepIfOverwritten(stored, change)),
        change.item ? store.put(change.item) : store.delete(change.id),
      ];
    });
    transaction.commit();
    // The requests of a failed transaction only say that it was aborted; it has the cause itself.
    await Promise.all([transaction.done, ...requests]).catch((error: unknown) => {
      throw transaction.error ?? error;
    });
    changes.forEach(markSaved);
    otherTabs.postMessage(changes.map(({ name, id }): Key => ({ name, id })));
    // Unless asked not to, a browser that is short of room may clear the library.
    if (!askedToPersist) navigator.storage?.persist().catch(() => {});
    askedToPersist = true;
  }
  useStorage.setState({ state: 'saving' });
}

async function follow(keys: Key[]): Promise<void> {
  const connection = await connect();
  adopt(
    await Promise.all(keys.map(async (key) => ({ ...key, item: await connection.get(key.name, key.id) }))),
  );
}

/** Runs steps one after another. A failure is shown, and the next change tries again. */
function enqueue(step: () => Promise<void>): void {
  queue = queue
    .then(() => (erased ? undefined : step()))
    .catch((error: Error) => {
      const state = STATE_AFTER[error.name] ?? 'blocked';
      if (state !== 'full') disconnect(); // Safari loses a connection without saying so.
      useStorage.setState({ state });
    });
}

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
  enqueue(save);
  setTimeout(() => {
    if (useStorage.getState().state === 'opening') useStorage.setState({ state: 'blocked' });
  }, PATIENCE_MS);
  // In a task of its own: copying a book would lengthen the keystroke's.
  useLibrary.subscribe(() => setTimeout(() => enqueue(save)));
  otherTabs.onmessage = ({ data }: MessageEvent<Key[] | 'erased'>) =>
    data === 'erased' ? startAfresh() : enqueue(() => follow(data));
  window.addEventListener('beforeunload', (event) => {
    if (!erased && unsavedChanges().length > 0) event.preventDefault();
  });
}

/** Removes all that Wendu keeps in this browser, in every open tab. False if the browser would not. */
export async function eraseEverything(): Promise<boolean> {
  erased = true;
  disconnect();
  useSettings.persist?.clearStorage();
  try {
    await deleteDB(DATABASE);
  } catch (error) {
    // Where the browser forbids storage it holds nothing. After any other failure it may.
    if ((error as Error).name !== 'SecurityError') {
      erased = false;
      return false;
    }
  }
  otherTabs.postMessage('erased');
  startAfresh();
  return true;
}
