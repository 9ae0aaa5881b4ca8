import type { Span } from '../../../text/types.ts';

/** A rewritten text that remembers where each of its characters came from. */
export interface Source {
  text: string;
  origins: Span[];
}

export type Rewrite = readonly [pattern: RegExp, replacement: string | ((match: RegExpExecArray) => string)];

/** A pattern for a rewrite, from its parts. */
export function pattern(source: string): RegExp {
  return new RegExp(source, 'g');
}

export function sourceOf(text: string): Source {
  return { text, origins: Array.from({ length: text.length }, (_, start) => ({ start, end: start + 1 })) };
}

/** Where a stretch of the rewritten text stands in the text as given. */
export function originOf({ origins }: Source, { start, end }: Span): Span {
  const first = origins[Math.min(start, origins.length - 1)] ?? { start: 0, end: 0 };
  return {
    start: first.start,
    end: Math.max(first.start, origins[Math.min(end, origins.length) - 1]?.end ?? 0),
  };
}

function rewriteOnce(source: Source, [pattern, replacement]: Rewrite): Source {
  const origins: Span[] = [];
  let text = '';
  let done = 0;
  const keep = (end: number): void => {
    text += source.text.slice(done, end);
    for (; done < end; done++) origins.push(source.origins[done]);
  };
  for (const match of source.text.matchAll(pattern)) {
    const written = typeof replacement === 'string' ? replacement : replacement(match);
    keep(match.index);
    done += match[0].length;
    const whole = originOf(source, { start: match.index, end: done });
    const aligned = written.length === match[0].length;
    for (let i = 0; i < written.length; i++) origins.push(aligned ? source.origins[match.index + i] : whole);
    text += written;
  }
  if (done === 0) return source;
  keep(source.text.length);
  return { text, origins };
}

/** Applies each rewrite in turn. The patterns must be global. */
export function rewrite(source: Source, rewrites: readonly Rewrite[]): Source {
  return rewrites.reduce(rewriteOnce, source);
}
