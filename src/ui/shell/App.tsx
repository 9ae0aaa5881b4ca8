import './shell.css';
import { type ReactNode, useEffect } from 'react';
import { Importer } from '../import/Importer.tsx';
import { LibraryPane } from '../library/LibraryPane.tsx';
import { useStorage } from '../library/storage.ts';
import { useDesk } from '../parts/desk.ts';
import { useMessages } from '../parts/i18n.ts';
import { useLocale } from '../parts/settings.ts';
import { Toasts } from '../parts/toast.tsx';
import { Desk } from './Desk.tsx';
import { Header } from './Header.tsx';
import { shellMessages } from './messages.ts';
import { TabLink } from './TabLink.tsx';
import { OVERVIEW, useTab } from './tabs.ts';
import { useDarkTheme } from './theme.ts';
import { useDrawer } from './use-drawer.ts';

/** The library on the left, the text in the middle, the result on the right. */
export function App(): ReactNode {
  const words = useMessages(shellMessages);
  const locale = useLocale();
  const dark = useDarkTheme();
  const tab = useTab();
  const wide = useDesk((desk) => desk.wide);
  const opening = useStorage((storage) => storage.state === 'opening');
  const [drawerOpen, setDrawerOpen] = useDrawer();

  useEffect(() => {
    document.documentElement.lang = locale;
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
    document.title = `${tab.name[locale]} · ${words.product}`;
  }, [locale, dark, tab, words]);

  return (
    <div className="app" data-drawer={drawerOpen || undefined} data-wide={wide || undefined}>
      <Header drawerOpen={drawerOpen} onDrawer={setDrawerOpen} />
      {!opening && (
        <>
          <LibraryPane overviewLink={<TabLink tab={OVERVIEW} />} />
          <Desk tab={tab} />
          <Importer />
        </>
      )}
      <Toasts />
    </div>
  );
}
