import TABLE from './english-words.table.json';

const sets: Partial<Record<keyof typeof TABLE, Set<string>>> = {};

function isListed(list: keyof typeof TABLE, word: string): boolean {
  sets[list] ??= new Set(TABLE[list].split(' '));
  return sets[list].has(word);
}

/** Whether a word in lower case is among the few thousand commonest in English. */
export function isCommonEnglish(word: string): boolean {
  return isListed('common', word);
}

/** Whether two words are written with a hyphen rather than as one: well-known, but not base-ball. */
export function isOpenCompound(left: string, right: string): boolean {
  const areWords = [left, right].every((word) => isCommonEnglish(word) || isListed('rare', word));
  return areWords && !isListed('closed', left + right);
}
