import type { Language, Script } from '../../text/types.ts';
import { type Locale, useLocale, useSettings } from './settings.ts';

export type Messages<Words> = Record<Locale, Words>;

/** The English messages set the shape; a message missing in another language is a type error. */
export function defineMessages<Words>(messages: {
  en: Words;
  'zh-Hans': NoInfer<Words>;
  'zh-Hant': NoInfer<Words>;
}): Messages<Words> {
  return messages;
}

export function useMessages<Words>(messages: Messages<Words>): Words {
  return messages[useLocale()];
}

/** For code outside React. */
export function currentMessages<Words>(messages: Messages<Words>): Words {
  return messages[useSettings.getState().locale];
}

const formats = new Map<number, Intl.NumberFormat>();

/** 12,345.6 with a true minus sign. All three interface languages write numbers this way. */
export function formatNumber(value: number, decimals = 0): string {
  let format = formats.get(decimals);
  if (!format) {
    format = new Intl.NumberFormat('en', {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    formats.set(decimals, format);
  }
  return format
    .format(value)
    .replace(/^-(?=[0.]*$)/, '')
    .replace('-', '−');
}

export function formatPercent(share: number, decimals = 0): string {
  return `${formatNumber(share * 100, decimals)}%`;
}

/** English only: `plural(3, 'word')` is "3 words". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : nouns}`;
}

/** The `lang` attribute for a user's text, so that it gets the right typeface and voice. */
export function langOf(text: { language: Language; script: Script | null } | undefined): string | undefined {
  if (!text || text.language === 'other') return undefined;
  return text.language === 'zh' ? `zh-${text.script ?? 'Hans'}` : text.language;
}
