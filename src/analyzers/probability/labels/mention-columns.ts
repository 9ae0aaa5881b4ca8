// Only the first mention of a thing or attribute is labelled, so the model must know which one is first.
import type { Chunk } from './chunks.ts';
import type { Columns } from './columns.ts';
import { IDLE, roles } from './roles.ts';
import type { Unit } from './units.ts';

const NOUNS = roles('han thing person device symbol colour grade attribute');
const VALUES = roles('colour grade');

/** For each unit, whether it, the pair that it ends and the pair that it starts came earlier: '110'. */
function repeats(forms: readonly string[]): string[] {
  const seen = new Set<string>();
  return forms.map((form, index) => {
    const keys = [form, `${forms[index - 1]}<${form}`, `${form}>${forms[index + 1]}`];
    const flags = keys.map((key) => Number(seen.has(key))).join('');
    for (const key of keys) seen.add(key);
    return flags;
  });
}

/** The counted nouns by their last character: 球 has two in 3个红球 and 2个小球. */
function nounsByHead(chunks: readonly Chunk[]): Map<string, Set<string>> {
  const nouns = new Map<string, Set<string>>();
  chunks.forEach(({ role }, index) => {
    if (role !== 'measure') return;
    let end = index + 1;
    while (IDLE.has(chunks[end]?.role)) end++;
    let noun = '';
    while (NOUNS.has(chunks[end]?.role)) noun += chunks[end++].form;
    const head = noun.slice(-1);
    if (head) nouns.set(head, (nouns.get(head) ?? new Set<string>()).add(noun));
  });
  return nouns;
}

/** Whether a unit's noun, and a word of its role, has stood on its own before: 球 has not in 红球. */
function bareColumns(forms: readonly string[], chunks: readonly Chunk[]): Columns {
  const columns: Columns = { bare: [], roleSeen: [] };
  const heads = new Set<string>();
  const seenRoles = new Set<string>();
  chunks.forEach(({ role, from, to }, index) => {
    // A cue word is known by its last character; content could have its head anywhere.
    const own = forms.slice(from, to).map((form) => (role === 'han' ? form : forms[to - 1]));
    for (const head of own) {
      columns.bare.push(String(heads.has(head)));
      columns.roleSeen.push(String(seenRoles.has(role)));
    }
    if (VALUES.has(chunks[index - 1]?.role)) return;
    seenRoles.add(role);
    if (NOUNS.has(role)) for (const head of own) heads.add(head);
  });
  return columns;
}

export function mentionColumns(units: readonly Unit[], chunks: readonly Chunk[]): Columns {
  const forms = units.map(({ form }) => form);
  const nouns = nounsByHead(chunks);
  return {
    before: repeats(forms),
    again: repeats(forms.toReversed()).reverse(),
    head: forms.map((form) => String(Math.min(2, nouns.get(form)?.size ?? 0))),
    ...bareColumns(forms, chunks),
  };
}
