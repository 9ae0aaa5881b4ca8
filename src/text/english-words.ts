import TABLE from './english-words.table.json';

let common: Set<string> | undefined;
let closed: Set<string> | undefined;

/** Whether a word in lower case is among the few thousand commonest in English. */
export function isCommonEnglish(word: string): boolean {
  common ??= new Set(TABLE.parts.split(' '));
  return common.has(word);
}

/** Whether two common words are written with a hyphen rather than as one: well-known, but not base-ball. */
export function isOpenCompound(left: string, right: string): boolean {
  closed ??= new Set(TABLE.closed.split(' '));
  return isCommonEnglish(left) && isCommonEnglish(right) && !closed.has(left + right);
}
