import type { Abbreviations } from './abbreviations.ts';

/** Marks, then any closing quotes and brackets, then any note numbers such as [12]. */
const MARK =
  /([.!?…]+(?: \.(?!\w))*)(["'”’»)\]]*)((?: ?\[(?:\d[\d, –-]{0,12}|[a-z]|citation needed)\])*)|[。！？।؟]+[」』”]*/g;
const NEXT_WORD = /\s+(?:[-–—] ?)?["'“‘«([¿¡]* ?([\p{L}\d]{1,20}|\S)(\.?)/uy;
const LAST_WORD = /[\p{L}\d.'’]*$/u;
const DOTTED = /^(?:\p{L}{1,2}\.)+\p{L}$/u;
const SPEECH_TAG =
  /\s+(?:(?:Mrs?\.|Ms\.|Dr\.|[A-Z][a-z]+|I) ){1,2}(?:asked|said|cried|shouted|called|replied|answered|whispered|yelled|exclaimed|asks|says)(?:[.;]|,(?! ["“‘'])| [a-z]+[.])/y;
const LONGEST_WORD = 12;

/** The word that ends at `end`. Most are plain, and are found without a pattern. */
function wordBefore(text: string, end: number): string {
  const from = Math.max(0, end - LONGEST_WORD);
  let start = end;
  while (start > from && text.charCodeAt(start - 1) > 32) start--;
  const word = text.slice(start, end);
  return /^[\w.]*$/.test(word) ? word : (LAST_WORD.exec(word)?.[0] ?? '');
}

function endsAtFullStop(word: string, next: RegExpExecArray, abbreviations: Abbreviations): boolean {
  const { leading, beforeNumber, trailing, starters } = abbreviations;
  const key = word.toLowerCase();
  const [, nextWord, nextDot] = next;
  if (leading.has(key)) return false;
  if (beforeNumber.has(key) && /^\d/.test(nextWord)) return false;
  const isInitial = word.length === 1 && word !== key;
  if (word === 'I' && !nextDot) return true;
  if (isInitial || trailing.has(key) || DOTTED.test(word)) {
    return starters.has(nextWord) && !(nextDot && nextWord.length === 1);
  }
  // Careless writers start sentences in lower case; a short word may be an abbreviation unknown to us.
  return (
    !/^\p{Ll}/u.test(nextWord) || (/^\p{L}{4,}$/u.test(word) && /[aeiouy]/.test(word)) || nextWord === 'i'
  );
}

/** The offsets at which sentences end, in a script that puts spaces between words. */
export function latinSentenceEnds(text: string, abbreviations: Abbreviations): number[] {
  const ends: number[] = [];
  MARK.lastIndex = 0;
  for (let match = MARK.exec(text); match; match = MARK.exec(text)) {
    const [, marks, closers] = match;
    const end = MARK.lastIndex;
    if (marks === undefined) {
      ends.push(end);
      continue;
    }
    NEXT_WORD.lastIndex = end;
    const next = NEXT_WORD.exec(text);
    if (!next || /^[,;:)»]/.test(next[1])) continue;
    const startsLow = /^\p{Ll}/u.test(next[1]);
    if (marks === '.') {
      const word = wordBefore(text, match.index);
      const isItemNumber =
        match.index - word.length - (ends.at(-1) ?? 0) <= 1 && /^(?:[\d.]{1,5}|[a-z]|[IVX]+)$/.test(word);
      // A part of speech in a gloss: (n. ankle).
      const opensGloss =
        !closers && /^[a-z]{1,4}$/.test(word) && /[(（[]/.test(text[match.index - word.length - 1] ?? '');
      if (isItemNumber || opensGloss || (closers && startsLow) || !endsAtFullStop(word, next, abbreviations))
        continue;
    } else if (/[!?]/.test(marks)) {
      SPEECH_TAG.lastIndex = end;
      const isQuoted = closers !== '' || /^(?:asked|said|cried|spør|sier|spurte|sa)$/.test(next[1]);
      if (isQuoted && (startsLow || SPEECH_TAG.test(text))) continue;
    } else if (startsLow) continue;
    ends.push(end);
  }
  return ends;
}
