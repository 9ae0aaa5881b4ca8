import type { Sentence, Token } from '../../../text/types.ts';
import { scanTokens } from '../../../text/words/latin.ts';

/** A letter of another script. Greek ones are left, since science uses them as words. */
const FOREIGN = String.raw`[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Common}]`;
const BRACKETED = '[^()（）\\[\\]【】]{0,40}';
const AFTER_WORD = String.raw`(?<=\p{sc=Latin}\P{L}{1,4})`;
/** A translation in brackets after a word: lantern (n. 灯笼). */
const TRANSLATION = String.raw`[(（\[【]${AFTER_WORD}(?=${BRACKETED}${FOREIGN})${BRACKETED}[)）\]】]`;
/** Phonetic signs after a word: lantern /ˈlæntən/. */
const PRONUNCIATION = String.raw`[/\[]${AFTER_WORD}(?=[^/\]\s]{0,30}[\u0250-\u02d0])[^/\]\s]{1,30}[/\]]`;
const FOREIGN_RUN = String.raw`${FOREIGN}(?:${FOREIGN}|[\p{M}、。，；：？！,;:])*`;
const ADDRESS = String.raw`\b(?:(?:https?://|www\.)\S{0,500}[\w/]|[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64}){1,4})`;

const NOT_ENGLISH = new RegExp(`(${ADDRESS})|${TRANSLATION}|${PRONUNCIATION}|${FOREIGN_RUN}`, 'gu');
const FOREIGN_RUNS = new RegExp(`${FOREIGN}+`, 'gu');
/** Far quicker than the search, which few sentences need. */
const MAY_HOLD_ANY = /[\u0250-\u1fff\u2e80-\uffff@]|:\/\/|www\./;

/** An address still fills a place in its sentence, as the easiest of words. */
const STAND_IN = 'a';

/**
 * The sentence with spaces in place of what asks for no English: glosses, other scripts, and web and mail
 * addresses. Each would count as the rarest of words.
 */
export function englishIn(sentence: Sentence): Pick<Sentence, 'text'> {
  if (!MAY_HOLD_ANY.test(sentence.text)) return sentence;
  const blank = (found: string, address?: string): string => (address ? STAND_IN : '').padEnd(found.length);
  return { text: sentence.text.replace(NOT_ENGLISH, blank) };
}

/** The sentence's tokens, less what `englishIn` leaves out. */
export function englishTokensOf(sentence: Sentence): readonly Token[] {
  const { text } = englishIn(sentence);
  if (text === sentence.text) return sentence.tokens;
  const forms: string[] = [];
  scanTokens(sentence.text, (start, end) => forms.push(text.slice(start, end).trim()));
  return sentence.tokens.flatMap((token, at) => (forms[at] ? { ...token, form: forms[at] } : []));
}

export function foreignLettersIn(text: string): number {
  return MAY_HOLD_ANY.test(text) ? text.length - text.replace(FOREIGN_RUNS, '').length : 0;
}
