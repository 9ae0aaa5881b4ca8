import { CUES } from './cues.ts';
import type { Unit } from './units.ts';

/** A cue word, a numeral, a mark, or a stretch of other characters. `from` and `to` count units. */
export interface Chunk {
  form: string;
  /** A cue's class, a unit's kind, or the mark itself. */
  role: string;
  from: number;
  to: number;
}

const CUE_OF = new Map(
  Object.entries(CUES)
    .reverse()
    .flatMap(([cue, words]) => words.split(' ').map((word) => [word, cue] as const)),
);
const LONGEST_CUE = Math.max(...[...CUE_OF.keys()].map(({ length }) => length));

function cueAt(units: readonly Unit[], from: number): Chunk | undefined {
  let found: Chunk | undefined;
  let form = '';
  for (let to = from + 1; to <= Math.min(units.length, from + LONGEST_CUE); to++) {
    form += units[to - 1].form;
    const role = CUE_OF.get(form);
    if (role) found = { form, role, from, to };
  }
  return found;
}

const MEASURES = new Set(['measure', 'sort', 'times']);
const MEASURED = new Set(['numeral', 'letters', 'each', 'some', 'this', 'sort']);
const ITEMS = new Set(['numeral', 'letters', 'name', 'fraction', '…']);

/** A comma between two listed items ends no clause. */
function withLists(chunks: readonly Chunk[]): Chunk[] {
  return chunks.map((chunk, index) => {
    const next = chunks[chunks[index + 1]?.role === '-' ? index + 2 : index + 1];
    const lists = chunk.role === ',' && ITEMS.has(chunks[index - 1]?.role) && ITEMS.has(next?.role);
    return lists ? { ...chunk, role: '、' } : chunk;
  });
}

/** The problem's skeleton: 从中任取2个 and 从中摸出三张 both read fromIt, draw, numeral, measure. */
export function chunksOf(units: readonly Unit[]): Chunk[] {
  const chunks: Chunk[] = [];
  for (let from = 0; from < units.length; from = chunks[chunks.length - 1].to) {
    const { form, kind } = units[from];
    const chunk = cueAt(units, from) ?? { form, role: kind === 'mark' ? form : kind, from, to: from + 1 };
    const last = chunks.at(-1);
    // 本 in 课本 measures nothing.
    if (MEASURES.has(chunk.role) && !MEASURED.has(last?.role ?? ''))
      chunk.role = form === '把' ? 'take' : 'han';
    if (chunk.role === 'han' && last?.role === 'han') {
      last.form += chunk.form;
      last.to = chunk.to;
    } else chunks.push(chunk);
  }
  return withLists(chunks);
}
