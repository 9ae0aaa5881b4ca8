import { useEffect, useState } from 'react';
import { useSettings } from '../parts/settings.ts';

/** On a narrow screen the library is a drawer. It closes on Escape, and when she turns to a text, a tab or the desk. */
export function useDrawer(): [open: boolean, setOpen: (open: boolean) => void] {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const close = (): void => setOpen(false);
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape' || document.querySelector('dialog')) return;
      document.querySelector<HTMLElement>('.drawer-toggle')?.focus();
      close();
    };
    window.addEventListener('keydown', onKey, listening);
    window.addEventListener('hashchange', close, listening);
    const desk = document.querySelector('main');
    desk?.addEventListener('click', close, listening);
    // Not for the focus that comes before a click: on a phone the desk would move from under the finger.
    desk?.addEventListener('focusin', () => desk.querySelector(':focus-visible') && close(), listening);
    const unsubscribe = useSettings.subscribe(
      ({ activeId }, before) => activeId !== before.activeId && close(),
    );
    return () => {
      listening.abort();
      unsubscribe();
    };
  }, [open]);
  return [open, setOpen];
}
