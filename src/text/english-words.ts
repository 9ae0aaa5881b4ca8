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

/** Words that make new compounds with almost any other, names and rare words too. */
const FREE_HEADS =
  /^(?:based|like|related|driven|shaped|born|free|type|specific|induced|oriented|dependent|friendly|owned|led|backed|speaking|style|scale|level|term|rich|looking|colou?red|sized|wide|year|old)$/;
const FREE_MODIFIERS = /^(?:self|well|half|ill|cross|many|high|low|non|semi|quasi|pseudo)$/;
const ENDING = /(?<=.{4})(?:s|es|d|ed|ing|ly|ness)$/;

/** A word as it stands, and what it may be without its ending. */
function formsOf(word: string): string[] {
  const stem = word.replace(ENDING, '');
  return stem === word ? [word] : [word, stem, `${stem}e`];
}

const isWord = (word: string): boolean => isCommonEnglish(word) || isListed('rare', word);

/** Whether two words are written with a hyphen rather than as one: well-known, but not base-ball. */
export function isOpenCompound(left: string, right: string): boolean {
  if (isListed('closed', left + right)) return false;
  if (isWord(left) && isWord(right)) return true;
  const forms = formsOf(right);
  if (forms.some((form) => isListed('closed', left + form) || isWord(left + form))) return false;
  if (FREE_HEADS.test(right)) return left.length >= 4 && right.length >= 4;
  if (FREE_MODIFIERS.test(left)) return right.length >= 6;
  return left.length >= 4 && isWord(left) && forms.some((form) => form.length >= 4 && isWord(form));
}
