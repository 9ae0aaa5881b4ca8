import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { focusEditor } from '../parts/desk.ts';
import { focusResult, ResultPane } from './ResultPane.tsx';
import { Sheet } from './Sheet.tsx';
import type { Tab } from './tabs.ts';

/** The text and its result. Escape goes from one to the other, and back to the same place. */
export function Desk({ tab }: { tab: Tab }): ReactNode {
  const place = useRef<HTMLElement>(null);
  const cross = ({ key, target, nativeEvent }: KeyboardEvent): void => {
    const from = target as HTMLElement;
    // Escape also ends a composition, closes a dialog and empties a search field.
    if (key !== 'Escape' || nativeEvent.isComposing || from.closest('dialog')) return;
    if (from.matches('[type="search"]') && (from as HTMLInputElement).value) return;
    if (from.closest('.result')) {
      place.current = from;
      focusEditor();
    } else if (place.current?.isConnected) place.current.focus();
    else focusResult();
  };
  return (
    <main className="desk" onKeyDown={cross}>
      <Sheet />
      <ResultPane tab={tab} />
    </main>
  );
}
