import { registerSW } from 'virtual:pwa-register';
import { CircleCheck, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from '../parts/controls.tsx';
import { useMessages } from '../parts/i18n.ts';
import { shellMessages } from './messages.ts';

const useOffline = create(() => ({ ready: import.meta.env.MODE === 'single-file', updateWaiting: false }));

// A new release waits until the user asks for it or closes the app, so it never interrupts her.
const update = registerSW({
  onNeedRefresh() {
    useOffline.setState({ updateWaiting: true });
    // The plugin does not reload a tab that has been open since the first visit, whose files are then gone.
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  },
  // A service worker becomes active only once it has stored every file.
  onRegisteredSW: () => navigator.serviceWorker.ready.then(() => useOffline.setState({ ready: true })),
});

export function OfflineStatus(): ReactNode {
  const words = useMessages(shellMessages);
  const { ready, updateWaiting } = useOffline();
  if (updateWaiting) {
    return (
      <Button icon={RefreshCw} onClick={() => update()}>
        {words.update}
      </Button>
    );
  }
  return (
    ready && (
      <span className="offline-ready muted small" title={words.offline}>
        <CircleCheck aria-hidden />
        <span>{words.offline}</span>
      </span>
    )
  );
}
