import { useSyncExternalStore } from 'react';
import { useSettings } from '../parts/settings.ts';

const systemDark = matchMedia('(prefers-color-scheme: dark)');

function onSystemChange(notify: () => void): () => void {
  systemDark.addEventListener('change', notify);
  return () => systemDark.removeEventListener('change', notify);
}

/** The user's choice, or else her system's. */
export function useDarkTheme(): boolean {
  const theme = useSettings((settings) => settings.theme);
  const system = useSyncExternalStore(onSystemChange, () => systemDark.matches);
  return theme === 'system' ? system : theme === 'dark';
}
