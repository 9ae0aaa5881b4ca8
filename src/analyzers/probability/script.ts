import { detectScript, loadToTraditional, toSimplified } from '../../text/script.ts';
import type { Reading } from './types.ts';

/** A copy of plain data with every string changed, keys included. */
function withStrings(data: unknown, change: (text: string) => string): unknown {
  if (typeof data === 'string') return change(data);
  if (Array.isArray(data)) return data.map((item) => withStrings(item, change));
  if (typeof data !== 'object' || data === null) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [change(key), withStrings(value, change)]),
  );
}

/** The reader works in Simplified. The names in a Traditional problem's model go back, as its text spells them. */
export async function inScriptOf(text: string, reading: Reading): Promise<Reading> {
  if (detectScript(text) !== 'Hant') return reading;
  const toTraditional = await loadToTraditional();
  const simplified = toSimplified(text);
  const respelt = (name: string): string => {
    const at = simplified.indexOf(name);
    return at < 0 ? toTraditional(name) : text.slice(at, at + name.length);
  };
  return withStrings(reading, (string) => string.replace(/\p{Script=Han}+/gu, respelt)) as Reading;
}
