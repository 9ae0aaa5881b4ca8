import { create } from 'zustand';
import { currentMessages } from '../parts/i18n.ts';
import { partsMessages } from '../parts/messages.ts';
import { showToast } from '../parts/toast.tsx';
import { libraryMessages } from './messages.ts';
import type { CollectionName } from './schema.ts';
import { put, remove } from './store.ts';

/** One function for each deletion since the page was opened, which undoes it; the newest last. */
export const useTrash = create<{ restorers: (() => void)[] }>(() => ({ restorers: [] }));

/** Deletes items at the user's request, and offers to undo it. */
export function discard(name: CollectionName, ids: readonly string[]): void {
  const removed = remove(name, ids);
  const restore = (): void => {
    const { restorers } = useTrash.getState();
    if (!restorers.includes(restore)) return;
    useTrash.setState({ restorers: restorers.filter((each) => each !== restore) });
    put(name, removed);
  };
  useTrash.setState(({ restorers }) => ({ restorers: [...restorers, restore] }));
  showToast(currentMessages(libraryMessages).deleted(removed.length), {
    label: currentMessages(partsMessages).undo,
    run: restore,
  });
}
