import type { ReactNode } from 'react';
import { useLocale } from '../parts/settings.ts';
import { type Tab, useTab } from './tabs.ts';

export function TabLink({ tab: { id, name, icon: Icon } }: { tab: Tab }): ReactNode {
  const locale = useLocale();
  return (
    <a href={`#/${id}`} aria-current={useTab().id === id ? 'page' : undefined}>
      <Icon aria-hidden />
      {name[locale]}
    </a>
  );
}
