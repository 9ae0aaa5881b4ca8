import type { Span } from '../../../../text/types.ts';

/** One thing that a word can mean. The category `filler` means that it may be passed over. */
export interface Sense {
  category: string;
  value: unknown;
}

export interface Token extends Span {
  text: string;
  /** A word that no entry knows has the one sense `word`, with its text as the value. */
  senses: Sense[];
}

export interface Entry {
  category: string;
  pattern: RegExp;
  read(match: RegExpExecArray): unknown;
}

type Meaning<Value> = (match: RegExpExecArray) => Value | undefined;

/** Writes entries for a language whose categories, and the types of their values, are `Symbols`. */
export interface EntryWriter<Symbols> {
  /** Words that all mean `value`. */
  words<Category extends keyof Symbols & string>(
    category: Category,
    pattern: string,
    value: Symbols[Category],
  ): Entry;
  /** Words whose meaning is worked out from the match. Undefined refuses the match. */
  forms<Category extends keyof Symbols & string>(
    category: Category,
    pattern: string,
    read: Meaning<Symbols[Category]>,
  ): Entry;
}

export function entryWriter<Symbols>(flags = ''): EntryWriter<Symbols> {
  const forms = (category: string, pattern: string, read: Meaning<unknown>): Entry => ({
    category,
    pattern: new RegExp(pattern, `y${flags}`),
    read,
  });
  return { forms, words: (category, pattern, value) => forms(category, pattern, () => value) };
}

/** Words learned from the problem itself. */
export type Vocabulary = ReadonlyMap<string, Sense[]>;

const LONGEST_LEARNED = 24;

function longestAt(
  text: string,
  at: number,
  entries: readonly Entry[],
  learned?: Vocabulary,
): [number, Sense[]] {
  let length = learned ? Math.min(LONGEST_LEARNED, text.length - at) : 0;
  while (length > 0 && !learned?.has(text.slice(at, at + length))) length--;
  let senses = learned?.get(text.slice(at, at + length)) ?? [];
  for (const { category, pattern, read } of entries) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match || match[0].length < Math.max(length, 1)) continue;
    const value = read(match);
    if (value === undefined) continue;
    senses = [...(match[0].length > length ? [] : senses), { category, value }];
    length = match[0].length;
  }
  return [length, senses];
}

export function hasSense(token: Token, category: string): boolean {
  return token.senses.some((sense) => sense.category === category);
}

/**
 * Cuts a stretch of text into the longest words known, each with all its senses. Characters between them,
 * and words known only as `word`, run together into one `word`; a space ends it.
 */
export function tokenize(text: string, span: Span, entries: readonly Entry[], learned?: Vocabulary): Token[] {
  const stretch = text.slice(span.start, span.end);
  const tokens: Token[] = [];
  let open: Token | undefined;
  for (let at = 0; at < stretch.length; ) {
    const [length, senses] = longestAt(stretch, at, entries, learned);
    const start = span.start + at;
    at += length || 1;
    const token = { start, end: span.start + at, text: text.slice(start, span.start + at), senses };
    if (token.text === ' ') open = undefined;
    else if (senses.some(({ category }) => category !== 'word')) {
      tokens.push(token);
      open = undefined;
    } else {
      if (open) Object.assign(open, { end: token.end, text: open.text + token.text });
      else tokens.push(token);
      open ??= token;
      open.senses = [{ category: 'word', value: open.text }];
    }
  }
  return tokens;
}
