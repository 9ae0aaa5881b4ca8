import { nanoid } from 'nanoid';
import { create } from 'zustand';
import type { CollectionName, Collections, Item } from './schema.ts';

const EMPTY_LIBRARY: Collections = { texts: [], exemptions: [], scales: [], studies: [] };
export const COLLECTION_NAMES = Object.keys(EMPTY_LIBRARY) as CollectionName[];

/** The library in memory, each collection oldest first. `storage.ts` saves every change. */
export const useLibrary = create<Collections>(() => EMPTY_LIBRARY);

export function useCollection<Name extends CollectionName>(name: Name): Collections[Name] {
  return useLibrary((library) => library[name]);
}

let lastCreated = 0;

/** The `id` and `created` of a new item. No two get the same time, so their order is kept. */
export function newIdentity(): { id: string; created: number } {
  lastCreated = Math.max(Date.now(), lastCreated + 1);
  return { id: nanoid(), created: lastCreated };
}

/** Adds items, or replaces those with the same ids. */
export function put<Name extends CollectionName>(name: Name, items: readonly Item<Name>[]): void {
  const byId = new Map([...useLibrary.getState()[name], ...items].map((item) => [item.id, item]));
  useLibrary.setState({ [name]: [...byId.values()].sort((a, b) => a.created - b.created) });
}

export function update<Name extends CollectionName>(
  name: Name,
  id: string,
  change: Partial<Item<Name>>,
): void {
  const items = useLibrary.getState()[name];
  useLibrary.setState({ [name]: items.map((item) => (item.id === id ? { ...item, ...change } : item)) });
}

/** Removes items for good, and gives them back. The user's own deleting goes through `trash.ts`. */
export function remove<Name extends CollectionName>(name: Name, ids: readonly string[]): Item<Name>[] {
  const unwanted = new Set(ids);
  const items: readonly Item<Name>[] = useLibrary.getState()[name];
  useLibrary.setState({ [name]: items.filter((item) => !unwanted.has(item.id)) });
  return items.filter((item) => unwanted.has(item.id));
}
