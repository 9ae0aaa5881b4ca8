import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from './controls.tsx';
import { useMessages } from './i18n.ts';
import { partsMessages } from './messages.ts';

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ReactNode;
}): ReactNode {
  const words = useMessages(partsMessages);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    dialog.current?.querySelector('textarea')?.focus();
    return () => opener?.focus();
  }, []);
  // Outside its opener, which may be hidden while it is open: the page would then be inert under nothing.
  return createPortal(
    <dialog ref={dialog} className="dialog stack" aria-labelledby={titleId} onClose={onClose}>
      <div className="row spread">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={words.close} onClick={onClose} />
      </div>
      {children}
    </dialog>,
    document.body,
  );
}
