import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { Button, IconButton } from './controls.tsx';
import { useMessages } from './i18n.ts';
import { partsMessages } from './messages.ts';

interface Toast {
  message: string;
  /** A toast with an action stays until it is used or closed. */
  action?: { label: string; run(): void };
}

const SHOWN_MS = 5000;
const useToast = create<{ toast: Toast | null }>(() => ({ toast: null }));
const dismiss = (): void => useToast.setState({ toast: null });

export function showToast(message: string, action?: Toast['action']): void {
  useToast.setState({ toast: { message, action } });
}

export function Toasts(): ReactNode {
  const words = useMessages(partsMessages);
  const { toast } = useToast();
  useEffect(() => {
    if (!toast || toast.action) return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  const act = (): void => {
    dismiss();
    toast?.action?.run();
  };
  return (
    <div className="toasts" role="status">
      {toast && (
        <div className="toast">
          <span>{toast.message}</span>
          {toast.action && <Button onClick={act}>{toast.action.label}</Button>}
          <IconButton icon={X} label={words.close} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
