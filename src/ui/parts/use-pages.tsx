import { type ReactNode, useState } from 'react';
import { Button } from './controls.tsx';
import { useMessages } from './i18n.ts';
import { partsMessages } from './messages.ts';
import { usePrinting } from './print.tsx';

/** How many of a long list to show, and the button that doubles them. A print-out has them all. */
export function usePages(count: number, atFirst: number): { shown: number; more: ReactNode } {
  const { showMore } = useMessages(partsMessages);
  const [asked, setAsked] = useState(atFirst);
  const shown = usePrinting() ? count : asked;
  const more = count > shown && (
    <Button variant="quiet" onClick={() => setAsked(2 * asked)}>
      {showMore(count - shown)}
    </Button>
  );
  return { shown, more };
}
