import { create } from 'zustand';
import { currentMessages } from '../parts/i18n.ts';
import { partsMessages } from '../parts/messages.ts';
import { useSettings } from '../parts/settings.ts';
import { showToast } from '../parts/toast.tsx';
import { libraryMessages } from './messages.ts';
import type { CollectionName } from './schema.ts';
import { put, remove, useLibrary } from './store.ts';
import { hasWords } from './texts.ts';

/** One function for each deletion since the page was opened, which undoes it; the newest last. */
export const useTrash = create<{ restorers: (() => void)[] }>(() => ({ restorers: [] }));

/** Deletes items at the user's request, and offers to undo it. */
export function discard(name: CollectionName, ids: readonly string[], message?: string): void {
  const removed = remove(name, ids);
  const restore = (): void => {
    const { restorers } = useTrash.getState();
    if (!restorers.includes(restore)) return;
    useTrash.setState({ restorers: restorers.filter((each) => each !== restore) });
    put(name, removed);
  };
  useTrash.setState(({ restorers }) => ({ restorers: [...restorers, restore] }));
  showToast(message ?? currentMessages(libraryMessages).deleted(removed.length), {
    label: currentMessages(partsMessages).undo,
    run: restore,
  });
}

/** A text that she empties and then leaves does not stay in the library. */
export function discardBlankTexts(): void {
  useSettings.subscribe(({ activeId }, before) => {
    if (activeId === before.activeId) return;
    const left = useLibrary.getState().texts.find(({ id }) => id === before.activeId);
    if (left && !hasWords(left) && !left.title.trim() && !left.original?.trim())
      discard('texts', [left.id], currentMessages(libraryMessages).droppedBlank);
  });
}
