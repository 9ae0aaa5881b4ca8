import { contextColumns } from './context-columns.ts';
import { type Columns, grammarColumns } from './grammar-columns.ts';
import type { Unit } from './units.ts';

/** Columns with each value hashed. */
export type HashedColumns = ReadonlyMap<string, Int32Array>;

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

export function hashColumns(columns: Columns): HashedColumns {
  return new Map(Object.entries(columns).map(([name, values]) => [name, new Int32Array(values.map(hashOf))]));
}

/** Every numeral but 1 and 2 is alike to the model. */
function characterOf({ form, kind }: Unit): string {
  if (kind === 'numeral') return /^[12一两]$/.test(form) ? form : /\d/.test(form) ? '9' : '九';
  return kind === 'letters' && form.length > 1 ? 'abc' : form;
}

export async function columnsOf(units: readonly Unit[]): Promise<HashedColumns> {
  return hashColumns({
    char: units.map(characterOf),
    kind: units.map(({ kind }) => kind),
    ...(await grammarColumns(units)),
    ...contextColumns(units),
  });
}

/** For each of `length` units, one 31-bit key a template. */
export function featureKeys(
  columns: HashedColumns,
  length: number,
  templates: readonly string[],
): Int32Array[] {
  const width = templates.length;
  const keys = new Int32Array(length * width);
  templates.forEach((template, slot) => {
    const seed = hashOf(template);
    for (let at = 0; at < length; at++) keys[at * width + slot] = seed;
    for (const cell of template.split(' ')) {
      const [name, offset = 0] = cell.split('@');
      const values = columns.get(name);
      if (!values) throw new Error(`No column is named ${name}.`);
      const shift = Number(offset);
      for (let at = 0; at < length; at++) {
        const value = at + shift >= 0 && at + shift < length ? values[at + shift] : 0;
        keys[at * width + slot] = mix(keys[at * width + slot], value) >> 1;
      }
    }
  });
  return Array.from({ length }, (_, at) => keys.subarray(at * width, (at + 1) * width));
}
