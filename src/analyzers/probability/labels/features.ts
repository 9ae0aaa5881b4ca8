import { hashOf, mix } from '../../../learn/hashing.ts';
import { memoize } from '../../../text/memo.ts';
import { chunksOf } from './chunks.ts';
import type { Columns } from './columns.ts';
import { contextColumns } from './context-columns.ts';
import { grammarColumns } from './grammar-columns.ts';
import { mentionColumns } from './mention-columns.ts';
import type { Unit } from './units.ts';

/** A problem as the templates read it: columns with one hashed value a unit. */
export interface Described {
  units: readonly Unit[];
  columns: ReadonlyMap<string, Int32Array>;
}

export function hashColumns(columns: Columns): Described['columns'] {
  return new Map(Object.entries(columns).map(([name, values]) => [name, new Int32Array(values.map(hashOf))]));
}

/** Every numeral but one and two is alike to the model, as is every Latin word. */
function characterOf({ form, kind }: Unit): string {
  if (kind === 'letters' && form.length > 1) return 'abc';
  if (kind !== 'numeral' || /^[12一两]$/.test(form)) return form;
  return /\d/.test(form) ? '9' : '九';
}

export async function describeUnits(units: readonly Unit[]): Promise<Described> {
  const chunks = chunksOf(units);
  const columns = hashColumns({
    char: units.map(characterOf),
    kind: units.map(({ kind }) => kind),
    ...(await grammarColumns(units)),
    ...contextColumns(chunks),
    ...mentionColumns(units, chunks),
  });
  return { units, columns };
}

interface Template {
  seed: number;
  cells: { name: string; offset: number }[];
}

const parseTemplate = memoize((template): Template => {
  const cells = template.split(/\s+/).map((cell) => {
    const [name, offset = 0] = cell.split('@');
    return { name, offset: Number(offset) };
  });
  return { seed: hashOf(JSON.stringify(cells)), cells };
}, 1000);

/** For each unit, one key a template: a hash of the template and the values that it joins. */
export function featureKeys({ units, columns }: Described, templates: readonly string[]): Int32Array[] {
  const [length, width] = [units.length, templates.length];
  const keys = new Int32Array(length * width);
  templates.map(parseTemplate).forEach(({ seed, cells }, slot) => {
    for (let at = 0; at < length; at++) keys[at * width + slot] = seed;
    for (const { name, offset } of cells) {
      const values = columns.get(name);
      if (!values) throw new Error(`No column is named ${name}.`);
      for (let at = 0; at < length; at++) {
        const value = at + offset >= 0 && at + offset < length ? values[at + offset] : 0;
        // The shift keeps keys within 31 bits, where engines treat them as small integers.
        keys[at * width + slot] = mix(keys[at * width + slot], value) >> 1;
      }
    }
  });
  return units.map((_, at) => keys.subarray(at * width, (at + 1) * width));
}
