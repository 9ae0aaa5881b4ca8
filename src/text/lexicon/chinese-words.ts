export type WordClass = 'noun' | 'name' | 'pronoun' | 'verb' | 'adjective' | 'idiom' | 'function';

export interface DictionaryEntry {
  /** The word's usual class, whatever the sentence. */
  wordClass: WordClass;
  /** Base-10 logarithm of its uses in a million words of general text. */
  frequency: number;
}

/** Written by `npm run derive` from jieba's dictionary: each entry with its words, parted by spaces. */
export type WordTable = (DictionaryEntry & { forms: string })[];

const UNLISTED: DictionaryEntry = { wordClass: 'noun', frequency: -1.2 };

/** Looks up a Simplified word. One that is not listed is taken for a rare noun. */
export async function loadChineseWords(): Promise<(form: string) => DictionaryEntry> {
  const table = (await import('./chinese-words.table.json')).default as WordTable;
  const entries = new Map<string, DictionaryEntry>();
  for (const group of table) for (const form of group.forms.split(' ')) entries.set(form, group);
  return (form) => entries.get(form) ?? UNLISTED;
}
