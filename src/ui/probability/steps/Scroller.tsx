import type { ReactNode } from 'react';

/** Lets a wide table or tree scroll sideways on a phone. */
export function Scroller({ children }: { children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <div className="table-scroller" tabIndex={0}>
      {children}
    </div>
  );
}
