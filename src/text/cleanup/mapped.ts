import type { CleanupKind, Cleanups, Span } from '../types.ts';

/** A rewritten text that remembers where each of its UTF-16 units came from. */
export interface MappedText {
  readonly text: string;
  /** Null while every unit is still in its place. */
  readonly origins: { readonly starts: Uint32Array; readonly ends: Uint32Array } | null;
}

export interface Rule {
  /** Null for a change that is not worth telling the user of. */
  kind: CleanupKind | null;
  /** Global, and never matching the empty string. */
  pattern: RegExp;
  replace: string | ((match: RegExpExecArray) => string);
}

/** Rules that are tried only on a text that passes a cheap test. */
export interface RuleGroup {
  when: (text: string) => boolean;
  rules: readonly Rule[];
}

interface Edit extends Span {
  replacement: string;
}

export function sourceStart({ origins }: MappedText, start: number): number {
  return origins ? origins.starts[start] : start;
}

export function sourceEnd({ origins }: MappedText, end: number): number {
  return origins ? origins.ends[end - 1] : end;
}

/** Where a non-empty span of the rewritten text stands in the text as given. */
export function sourceSpan(mapped: MappedText, { start, end }: Span): Span {
  return { start: sourceStart(mapped, start), end: sourceEnd(mapped, end) };
}

function findEdits(text: string, { pattern, replace }: Rule): Edit[] {
  const edits: Edit[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const replacement = typeof replace === 'string' ? replace : replace(match);
    if (replacement !== match[0]) edits.push({ start: match.index, end: pattern.lastIndex, replacement });
  }
  return edits;
}

function originsAfter(mapped: MappedText, edits: Edit[], length: number): MappedText['origins'] {
  if (edits.every(({ start, end, replacement }) => replacement.length === end - start)) return mapped.origins;
  const starts = new Uint32Array(length);
  const ends = new Uint32Array(length);
  let read = 0;
  let written = 0;
  const keepUntil = (end: number): void => {
    for (; read < end; read++, written++) {
      starts[written] = sourceStart(mapped, read);
      ends[written] = sourceEnd(mapped, read + 1);
    }
  };
  for (const { start, end, replacement } of edits) {
    if (replacement.length === end - start) continue;
    keepUntil(start);
    starts.fill(sourceStart(mapped, start), written, written + replacement.length);
    ends.fill(sourceEnd(mapped, end), written, written + replacement.length);
    written += replacement.length;
    read = end;
  }
  keepUntil(mapped.text.length);
  return { starts, ends };
}

function applyEdits(mapped: MappedText, edits: Edit[]): MappedText {
  const pieces: string[] = [];
  let read = 0;
  for (const { start, end, replacement } of edits) {
    pieces.push(mapped.text.slice(read, start), replacement);
    read = end;
  }
  pieces.push(mapped.text.slice(read));
  const text = pieces.join('');
  return { text, origins: originsAfter(mapped, edits, text.length) };
}

/** Applies the rules in order, and adds what they changed to `tally`. */
export function rewrite(text: string, groups: readonly RuleGroup[], tally: Cleanups = {}): MappedText {
  let mapped: MappedText = { text, origins: null };
  for (const { when, rules } of groups) {
    if (!when(mapped.text)) continue;
    for (const rule of rules) {
      const edits = findEdits(mapped.text, rule);
      if (edits.length === 0) continue;
      mapped = applyEdits(mapped, edits);
      if (rule.kind) tally[rule.kind] = (tally[rule.kind] ?? 0) + edits.length;
    }
  }
  return mapped;
}

export function containing(pattern: RegExp): RuleGroup['when'] {
  return (text) => pattern.test(text);
}
