import { BookOpenText, ChartColumn, Dices, type LucideIcon, Table2, TextQuote } from 'lucide-react';
import { type ComponentType, lazy, useSyncExternalStore } from 'react';
import type { Messages } from '../parts/i18n.ts';

export interface Tab {
  /** The tab's address is `#/id`. */
  id: string;
  name: Messages<string>;
  icon: LucideIcon;
  Panel: ComponentType;
}

export const TABS: Tab[] = [
  {
    id: 'readability',
    name: { en: 'Readability', 'zh-Hans': '可读性', 'zh-Hant': '可讀性' },
    icon: BookOpenText,
    Panel: lazy(() => import('../readability/ReadabilityPanel.tsx')),
  },
  {
    id: 'summary',
    name: { en: 'Summary', 'zh-Hans': '摘要', 'zh-Hant': '摘要' },
    icon: TextQuote,
    Panel: lazy(() => import('../summary/SummaryPanel.tsx')),
  },
  {
    id: 'wordlength',
    name: { en: 'Word length', 'zh-Hans': '词长', 'zh-Hant': '詞長' },
    icon: ChartColumn,
    Panel: lazy(() => import('../wordlength/WordLengthPanel.tsx')),
  },
  {
    id: 'probability',
    name: { en: 'Probability', 'zh-Hans': '概率', 'zh-Hant': '機率' },
    icon: Dices,
    Panel: lazy(() => import('../probability/ProbabilityPanel.tsx')),
  },
];

/** Reached from the library, not from the row of tabs. */
export const OVERVIEW: Tab = {
  id: 'all',
  name: { en: 'Compare all', 'zh-Hans': '比较全部', 'zh-Hant': '比較全部' },
  icon: Table2,
  Panel: lazy(() => import('../overview/OverviewPanel.tsx')),
};

function onAddressChange(notify: () => void): () => void {
  window.addEventListener('hashchange', notify);
  return () => window.removeEventListener('hashchange', notify);
}

/** The tab that the address names, or else the first. */
export function useTab(): Tab {
  const id = useSyncExternalStore(onAddressChange, () => location.hash.split('/')[1]);
  return [...TABS, OVERVIEW].find((tab) => tab.id === id) ?? TABS[0];
}
