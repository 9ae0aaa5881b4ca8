import { Maximize2, Minimize2, Printer } from 'lucide-react';
import { Component, type ReactNode, Suspense } from 'react';
import { Button, IconButton } from '../parts/controls.tsx';
import { useDesk } from '../parts/desk.ts';
import { currentMessages, useMessages } from '../parts/i18n.ts';
import { Notice } from '../parts/layout.tsx';
import { partsMessages } from '../parts/messages.ts';
import { useLocale } from '../parts/settings.ts';
import { shellMessages } from './messages.ts';
import type { Tab } from './tabs.ts';

/** A panel that fails to load or to draw must not take the editor with it. */
class PanelGuard extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    const { failures, tryAgain } = currentMessages(partsMessages);
    return (
      <Notice tone="danger" action={<Button onClick={() => location.reload()}>{tryAgain}</Button>}>
        {failures.internal}
      </Notice>
    );
  }
}

export function focusResult(): void {
  document.querySelector<HTMLElement>('.panel')?.focus();
}

export function ResultPane({ tab: { id, name, Panel } }: { tab: Tab }): ReactNode {
  const words = useMessages(shellMessages);
  const locale = useLocale();
  const wide = useDesk((desk) => desk.wide);
  return (
    <section key={id} className="result" aria-label={name[locale]}>
      <div className="result-tools no-print">
        <IconButton icon={Printer} label={words.print} onClick={() => window.print()} />
        <IconButton
          className="result-widen"
          icon={wide ? Minimize2 : Maximize2}
          label={wide ? words.narrow : words.widen}
          onClick={() => useDesk.setState({ wide: !wide })}
        />
      </div>
      <div className="panel" tabIndex={-1}>
        <PanelGuard>
          <Suspense>
            <Panel />
          </Suspense>
        </PanelGuard>
      </div>
    </section>
  );
}
