import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type Locale = 'en' | 'zh-Hans' | 'zh-Hant';

interface Settings {
  locale: Locale;
  theme: 'system' | 'light' | 'dark';
  /** The text on the desk; null for a blank sheet. */
  activeId: string | null;
}

/** The first of the browser's languages that we speak. */
function localeFor(languages: readonly string[]): Locale {
  const spoken = languages.find((tag) => /^(en|zh)\b/i.test(tag));
  if (!spoken || /^en/i.test(spoken)) return 'en';
  return new Intl.Locale(spoken).maximize().script === 'Hant' ? 'zh-Hant' : 'zh-Hans';
}

export const useSettings = create<Settings>()(
  persist((): Settings => ({ locale: localeFor(navigator.languages), theme: 'system', activeId: null }), {
    name: 'wendu-settings',
  }),
);

export function changeSettings(change: Partial<Settings>): void {
  try {
    useSettings.setState(change);
  } catch {
    // Storage is full. The change holds in memory, and the library's own notice tells the user.
  }
}

export function useLocale(): Locale {
  return useSettings((settings) => settings.locale);
}
