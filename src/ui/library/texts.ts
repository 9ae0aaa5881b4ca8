import { useMemo } from 'react';
import type { Limits, TextInput } from '../../text/types.ts';
import { currentMessages } from '../parts/i18n.ts';
import { partsMessages } from '../parts/messages.ts';
import { changeSettings, useSettings } from '../parts/settings.ts';
import { showToast } from '../parts/toast.tsx';
import { libraryMessages } from './messages.ts';
import { openingOf } from './opening.ts';
import type { LibraryText } from './schema.ts';
import { newIdentity, put, useLibrary } from './store.ts';

type NewText = Omit<LibraryText, 'id' | 'created'>;

export const MOST_TEXTS: Limits['texts'] = 2_000;

export function openText(id: string | null): void {
  changeSettings({ activeId: id });
}

/**
 * Puts texts in the library and opens the first. One that is there already, with the same title, group
 * and wording, is not added again. Past the limit, none is added and the user is told.
 */
export function addTexts(texts: readonly NewText[]): LibraryText[] {
  const present = useLibrary.getState().texts;
  const added: LibraryText[] = [];
  const all = texts.map((each) => {
    const text = withPlainBreaks(each.text);
    const twin = present.find(
      (old) =>
        old.title === each.title && old.group === each.group && old.grade === each.grade && old.text === text,
    );
    if (twin) return twin;
    added.push({ ...each, text, ...newIdentity() });
    return added[added.length - 1];
  });
  if (added.length > 0 && present.length + added.length > MOST_TEXTS) {
    showToast(currentMessages(partsMessages).limits.texts(MOST_TEXTS));
    return [];
  }
  put('texts', added);
  if (all.length > 0) openText(all[0].id);
  return all;
}

/** The text on the desk, if the sheet is not blank. */
export function useActiveText(): LibraryText | undefined {
  const id = useSettings((settings) => settings.activeId);
  return useLibrary((library) => library.texts.find((text) => text.id === id));
}

export function titleOf({ title, text }: Pick<LibraryText, 'title' | 'text'>): string {
  return title.trim() || openingOf(text) || currentMessages(libraryMessages).untitled;
}

export function hasWords({ text }: Pick<LibraryText, 'text'>): boolean {
  return /\S/.test(text);
}

/** The editor has one kind of line break. */
export function withPlainBreaks(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** A text with the user's corrections, as the engine takes it. */
export function inputOf({ text, language, script, clean }: TextInput): TextInput {
  return { text, language, script, clean };
}

/** The same for `useCall`: it changes only when the analysis would. Null for a blank text. */
export function useInput(of: TextInput | undefined): TextInput | null {
  const { text = '', language, script, clean } = of ?? {};
  return useMemo(
    () => (hasWords({ text }) ? { text, language, script, clean } : null),
    [text, language, script, clean],
  );
}

/** The texts of each named group, in the order in which the groups first occur. */
export function groupsOf(texts: readonly LibraryText[]): Map<string, LibraryText[]> {
  const groups = new Map<string, LibraryText[]>();
  for (const text of texts) {
    const name = text.group?.trim();
    if (name && !groups.get(name)?.push(text)) groups.set(name, [text]);
  }
  return groups;
}

/** Changes the text on the desk. On a blank sheet, that starts a new text. */
export function changeActiveText(change: Partial<NewText>): void {
  // What is typed is never refused: the limit on texts is held where they come in by the batch.
  const text = activeText() ?? { title: '', text: '', ...newIdentity() };
  put('texts', [{ ...text, ...change }]);
  if (text.id !== useSettings.getState().activeId) openText(text.id);
}

export function activeText(): LibraryText | undefined {
  const id = useSettings.getState().activeId;
  return useLibrary.getState().texts.find((text) => text.id === id);
}
