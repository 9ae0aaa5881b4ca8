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
  /** The pattern's alternatives, since a regular expression gives the first that matches and not the longest. */
  alternatives(): RegExp[];
  read(match: RegExpExecArray): unknown;
}

type Meaning<Value> = (match: RegExpExecArray) => Value | undefined;

/** Writes entries for a language whose categories, and the types of their values, are `Symbols`. */
interface EntryWriter<Symbols> {
  /** Words that all mean `value`. The longest alternative of the pattern wins; it may hold no back-reference. */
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
  const compile = (pattern: string): RegExp => new RegExp(pattern, `y${flags}`);
  return {
    forms: (category, pattern, read) => ({
      category,
      pattern: compile(pattern),
      alternatives: () => [],
      read,
    }),
    words(category, pattern, value) {
      let compiled: RegExp[] | undefined;
      const alternatives = (): RegExp[] => (compiled ??= alternativesOf(pattern).map(compile));
      return { category, pattern: compile(pattern), alternatives, read: () => value };
    },
  };
}

/** One entry for each meaning in a table of words. */
export function tableOf<Key extends string>(
  meanings: Partial<Record<Key, string>>,
  entry: (key: Key, pattern: string) => Entry,
): Entry[] {
  return Object.entries<string | undefined>(meanings).map(([key, pattern = '']) =>
    entry(key as Key, pattern),
  );
}

/** Splits a regular expression at each `|` that is outside all brackets. */
function alternativesOf(pattern: string): string[] {
  const alternatives = [''];
  let depth = 0;
  for (const [piece] of pattern.matchAll(/\\.|\[(?:\\.|[^\]])*\]|./g)) {
    depth += piece === '(' ? 1 : piece === ')' ? -1 : 0;
    if (piece === '|' && depth === 0) alternatives.push('');
    else alternatives[alternatives.length - 1] += piece;
  }
  return alternatives;
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function longestMatch({ pattern, alternatives }: Entry, text: string, at: number): RegExpExecArray | null {
  let longest = matchAt(pattern, text, at);
  for (const alternative of longest ? alternatives() : []) {
    const match = matchAt(alternative, text, at);
    if (match && longest && match[0].length > longest[0].length) longest = match;
  }
  return longest;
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
  for (const entry of entries) {
    const { category, read } = entry;
    const match = longestMatch(entry, text, at);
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
      tokens.push({
        ...token,
        senses: senses.map((sense) => (sense.category === 'word' ? { ...sense, value: token.text } : sense)),
      });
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
