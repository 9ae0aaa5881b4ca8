import { Library, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { libraryMessages } from '../library/messages.ts';
import { Button, type Choice, IconButton, Select } from '../parts/controls.tsx';
import { focusEditor } from '../parts/desk.ts';
import { useMessages } from '../parts/i18n.ts';
import { changeSettings, type Locale, useLocale } from '../parts/settings.ts';
import { shellMessages } from './messages.ts';
import { OfflineStatus } from './OfflineStatus.tsx';
import { focusResult } from './ResultPane.tsx';
import { TabLink } from './TabLink.tsx';
import { TABS } from './tabs.ts';
import { useDarkTheme } from './theme.ts';

const LOCALES: Choice<Locale>[] = [
  { value: 'zh-Hans', label: '简体中文' },
  { value: 'zh-Hant', label: '繁體中文' },
  { value: 'en', label: 'English' },
];

export function Header({
  drawerOpen,
  onDrawer,
}: {
  drawerOpen: boolean;
  onDrawer(open: boolean): void;
}): ReactNode {
  const words = useMessages(shellMessages);
  const { library } = useMessages(libraryMessages);
  const locale = useLocale();
  const dark = useDarkTheme();

  return (
    <header className="header no-print">
      <Button className="skip" onClick={focusEditor}>
        {words.toText}
      </Button>
      <Button className="skip" onClick={focusResult}>
        {words.toResult}
      </Button>
      <div className="brand">
        <Button
          className="drawer-toggle"
          icon={Library}
          aria-expanded={drawerOpen}
          aria-controls="library"
          onClick={() => onDrawer(!drawerOpen)}
        >
          {library}
        </Button>
        <h1>
          <span className="brand-seal" lang="zh-Hans">
            文度
          </span>
          {locale === 'en' ? (
            <span className="brand-name">Wendu</span>
          ) : (
            <span className="brand-line">{words.tagline}</span>
          )}
        </h1>
      </div>
      <nav className="tabs" aria-label={words.tools}>
        {TABS.map((tab) => (
          <TabLink key={tab.id} tab={tab} />
        ))}
      </nav>
      <div className="header-tools">
        <OfflineStatus />
        <Select
          label={words.interfaceLanguage}
          hideLabel
          value={locale}
          choices={LOCALES}
          onChange={(chosen) => changeSettings({ locale: chosen })}
        />
        <IconButton
          icon={dark ? Sun : Moon}
          label={dark ? words.light : words.dark}
          onClick={() => changeSettings({ theme: dark ? 'light' : 'dark' })}
        />
      </div>
    </header>
  );
}
