import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';

/** Prints its children, and nothing else, as soon as it is shown. Take it away in `onDone`. */
export function PrintSheet({ onDone, children }: { onDone(): void; children: ReactNode }): ReactNode {
  const done = useEffectEvent(onDone);
  useEffect(() => {
    const finish = (): void => done();
    window.addEventListener('afterprint', finish);
    // After a frame, so that the fonts which the sheet needs have been asked for.
    const frame = requestAnimationFrame(() => document.fonts.ready.then(() => window.print()));
    return () => {
      cancelAnimationFrame(frame);
      window.removeEventListener('afterprint', finish);
    };
  }, []);
  return createPortal(<div className="print-sheet stack">{children}</div>, document.body);
}

/** True while the browser lays the page out for paper. */
export function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), listening);
    window.addEventListener('afterprint', () => setPrinting(false), listening);
    return () => listening.abort();
  }, []);
  return printing;
}
