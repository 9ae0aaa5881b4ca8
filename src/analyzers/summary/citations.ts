import type { Sentence } from '../../text/types.ts';
import { trimmed } from './trimming.ts';

// An encyclopedia's footnote marks mean nothing in a summary, and would be taken for its own source numbers.

const MARKS =
  /(?: ?\[(?:\d{1,3}(?:[-–]\d{1,3})?|[a-z]|note \d+|[注註] ?\d+|\w+ needed|[来來]源[请請]求|edit|[编編][辑輯])\](?:: ?\d[\d–-]*)?)+/gu;
/** Brackets elsewhere may be an index or an interval. */
const AFTER_STOP = /\[(?<=(?:\p{L}\.|。)["”’」]? ?.)\d{1,3}\]/u;

export function hasCitations(text: string): boolean {
  return AFTER_STOP.test(text);
}

/** `written` is the paragraph as given, which the sentence's offsets are into. */
export function withoutCitations(sentence: Sentence, written: string): Sentence {
  const text = sentence.text.replace(MARKS, '').trim();
  if (text === sentence.text || !text) return sentence;
  const { start } = sentence;
  const marked = new Uint8Array(sentence.end - start);
  for (const { index, 0: mark } of written.slice(start, sentence.end).matchAll(MARKS))
    marked.fill(1, index, index + mark.length);
  const tokens = sentence.tokens.filter((token) => !marked[token.start - start]);
  return trimmed(start, start + marked.lastIndexOf(0) + 1, text, tokens);
}
