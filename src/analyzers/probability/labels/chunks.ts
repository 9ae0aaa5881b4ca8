import { CUES, type Cue } from './cues.ts';
import type { Unit } from './units.ts';

/** A cue word, a numeral, a mark, or a stretch of other characters. `from` and `to` count units. */
export interface Chunk {
  form: string;
  /** A cue's class, a unit's kind, or the mark itself. */
  role: Cue | Unit['kind'] | (string & {});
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

/** The problem's skeleton: 从中任取2个 and 从中摸出三张 both read fromIt, draw, numeral, measure. */
export function chunksOf(units: readonly Unit[]): Chunk[] {
  const chunks: Chunk[] = [];
  for (let from = 0; from < units.length; from = chunks[chunks.length - 1].to) {
    const { form, kind } = units[from];
    const chunk = cueAt(units, from) ?? { form, role: kind === 'mark' ? form : kind, from, to: from + 1 };
    const last = chunks.at(-1);
    const counted = ['numeral', 'letters', 'each', 'some', 'this', 'sort'].includes(last?.role ?? '');
    // 名 in 名著 and 本 in 课本 measure nothing.
    if (['measure', 'sort', 'times'].includes(chunk.role) && !counted)
      chunk.role = form === '把' ? 'take' : 'han';
    if (chunk.role === 'han' && last?.role === 'han') {
      last.form += chunk.form;
      last.to = chunk.to;
    } else chunks.push(chunk);
  }
  return chunks;
}
