import type { Language, Script } from '../../text/types.ts';
import type { Sample } from '../parts/EmptyState.tsx';
import { useMessages } from '../parts/i18n.ts';
import { partsMessages } from '../parts/messages.ts';
import { addTexts } from './texts.ts';

interface SampleText {
  kind: Language | Script;
  lang: string;
  title: string;
  text: string;
}

/** For an empty state: samples that each put one text in the library. */
export function useTextSamples(texts: readonly SampleText[]): Sample[] {
  const { languages } = useMessages(partsMessages);
  return texts.map(({ kind, lang, title, text }) => ({
    title,
    lang,
    about: languages[kind],
    open: () => addTexts([{ title, text }]),
  }));
}
