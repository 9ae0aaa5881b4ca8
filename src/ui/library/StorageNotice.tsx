import type { ReactNode } from 'react';
import { useMessages } from '../parts/i18n.ts';
import { Notice } from '../parts/layout.tsx';
import { libraryMessages } from './messages.ts';
import { useStorage } from './storage.ts';

/** Says so when work is not being saved. */
export function StorageNotice(): ReactNode {
  const words = useMessages(libraryMessages);
  const { state } = useStorage();
  return state !== 'opening' && state !== 'saving' && <Notice tone="danger">{words.storage[state]}</Notice>;
}
