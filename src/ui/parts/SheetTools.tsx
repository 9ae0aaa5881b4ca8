import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';

export const SHEET_TOOLS_ID = 'sheet-tools';

/** Puts a panel's controls under the editor: in sight with it on a phone, and one Tab away from it. */
export function SheetTools({ children }: { children: ReactNode }): ReactNode {
  const place = document.getElementById(SHEET_TOOLS_ID);
  return place && createPortal(children, place);
}
