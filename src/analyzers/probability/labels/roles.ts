// Sets of chunk roles, and the search for them that the context features share.
import type { Chunk } from './chunks.ts';

export type Roles = ReadonlySet<string>;

export function roles(names: string, ...others: Roles[]): Roles {
  return new Set([...names.split(' '), ...others.flatMap((other) => [...other])]);
}

export const SENTENCE_ENDS: Roles = roles('. ? ; ! § _');
export const CLAUSE_ENDS: Roles = roles(', :', SENTENCE_ENDS);
/** Words that decide what the numerals and nouns after them are: 取出3个 against 装有3个. */
export const GOVERNORS: Roles = roles(
  'draw throw drawn have marked arrange form among exactly so except from compare note',
);
/** Words such as 随机 and 大小相同的, which change no label. */
export const IDLE: Roles = roles('filler randomly "');

/** For each chunk, the nearest wanted one that came before it since the last stop. */
export function nearest(
  chunks: readonly Chunk[],
  wanted: Roles,
  stops: Roles = new Set(),
): (Chunk | undefined)[] {
  let found: Chunk | undefined;
  return chunks.map((chunk) => {
    const before = found;
    if (wanted.has(chunk.role)) found = chunk;
    else if (stops.has(chunk.role)) found = undefined;
    return before;
  });
}
