import { ChevronRight, CircleAlert, Info, TriangleAlert } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';

/** The answer, first and large. Screen readers announce it when it changes. */
export function Answer({
  label,
  detail,
  children,
}: {
  label: string;
  detail?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="answer" role="status">
      <h2 className="answer-label">{label}</h2>
      <div className="answer-value">{children}</div>
      {detail && <div className="muted">{detail}</div>}
    </div>
  );
}

export function Section({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="section stack">
      <div className="row spread">
        <h2>{title}</h2>
        {actions && <div className="row no-print">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** A part that folds away. Its contents exist, and so cost anything, only while it is open. */
export function Fold({
  title,
  startOpen = false,
  children,
}: {
  title: string;
  startOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(startOpen);
  return (
    <details className="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <ChevronRight className="fold-arrow" aria-hidden />
        {title}
      </summary>
      {open && (
        <div className="stack">
          <Suspense>{children}</Suspense>
        </div>
      )}
    </details>
  );
}

const NOTICE_ICONS = { info: Info, caution: TriangleAlert, danger: CircleAlert };

interface NoticeProps {
  tone?: keyof typeof NOTICE_ICONS;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'info', action, children }: NoticeProps): ReactNode {
  const Icon = NOTICE_ICONS[tone];
  return (
    <div className={`notice notice-${tone}`} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon aria-hidden />
      <div>{children}</div>
      {action}
    </div>
  );
}
