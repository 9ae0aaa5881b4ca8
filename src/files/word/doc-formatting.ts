import { viewOf } from '../containers/ole.ts';
import { type Level, nextLabel } from '../writing/numbering.ts';
import { numberStyle } from './number-styles.ts';

// The formatting tables of a Word 97-2003 file ([MS-DOC]), as far as they decide what its text is.

/** Property codes with their values. */
export type Properties = ReadonlyMap<number, number>;

export const PROPERTY = {
  deleted: 0x0800,
  hidden: 0x083c,
  raised: 0x2a48,
  symbol: 0x6a09,
  object: 0x6a03,
  rowEnd: 0x2417,
  inTable: 0x2416,
  listDepth: 0x260a,
  list: 0x460b,
};

const NONE: Properties = new Map();
const PAGE_BYTES = 512;
/** By the top three bits of a property's code; 0 where the operand gives its own length. */
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, 0, 3];
const TABLE_DEFINITION = 0xd608;

function readProperties(bytes: Uint8Array): Properties {
  const properties = new Map<number, number>();
  const numberAt = (at: number, size: number): number =>
    bytes.subarray(at, at + size).reduceRight((value, byte) => value * 256 + byte, 0);
  for (let at = 0; at + 2 < bytes.length; ) {
    const code = numberAt(at, 2);
    const size = OPERAND_BYTES[code >> 13];
    properties.set(code, numberAt(at + 2, size));
    at += 2 + (size || 1 + numberAt(at + 2, code === TABLE_DEFINITION ? 2 : 1));
  }
  return properties;
}

/** Finds the properties of the character or paragraph at an offset in the document's stream. */
export function propertiesByOffset(
  stream: Uint8Array,
  pageTable: Uint8Array,
  of: 'characters' | 'paragraphs',
): (offset: number) => Properties {
  const runs: { start: number; end: number; properties: Properties }[] = [];
  const pages = (pageTable.length - 4) >> 3;
  for (let index = 0; index < pages; index++) {
    const start = (viewOf(pageTable).getUint32(4 * (pages + 1 + index), true) & 0x3fffff) * PAGE_BYTES;
    const page = stream.subarray(start, start + PAGE_BYTES);
    const count = page[PAGE_BYTES - 1];
    for (let run = 0; run < count; run++) {
      const at = 2 * page[4 * (count + 1) + run * (of === 'characters' ? 1 : 13)];
      // A paragraph's record counts in pairs of bytes, and opens with its style.
      const [from, length] =
        of === 'characters'
          ? [at + 1, page[at]]
          : page[at]
            ? [at + 3, 2 * page[at] - 3]
            : [at + 4, 2 * page[at + 1] - 2];
      runs.push({
        start: viewOf(page).getUint32(4 * run, true),
        end: viewOf(page).getUint32(4 * run + 4, true),
        properties: at ? readProperties(page.subarray(from, from + length)) : NONE,
      });
    }
  }
  return (offset) => {
    let [low, high] = [0, runs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (runs[middle].end <= offset) low = middle + 1;
      else high = middle;
    }
    return runs[low]?.start <= offset ? runs[low].properties : NONE;
  };
}

/**
 * Gives each paragraph's label. `designs` runs from the table of list designs to the end of its stream,
 * because their levels follow that table.
 */
export function labelParagraphs(designs: Uint8Array, lists: Uint8Array): (paragraph: Properties) => string {
  if (lists.length === 0) return () => '';
  const view = viewOf(designs);
  const count = view.getUint16(0, true);
  const byId = new Map<number, { levels: Level[]; counts: number[] }>();
  let at = 2 + 28 * count;

  function readLevel(): Level {
    const [start, format] = [view.getUint32(at, true), designs[at + 4]];
    at += 28 + designs[at + 24] + designs[at + 25];
    const codes = Array.from({ length: view.getUint16(at, true) }, (_, index) =>
      view.getUint16(at + 2 + 2 * index, true),
    );
    at += 2 + 2 * codes.length;
    const pattern = codes.map((code) => (code < 9 ? `%${code + 1}` : String.fromCharCode(code))).join('');
    return { start, pattern, style: numberStyle(format) };
  }

  for (let index = 0; index < count; index++) {
    const levels = Array.from({ length: designs[2 + 28 * index + 26] & 1 ? 1 : 9 }, readLevel);
    byId.set(view.getUint32(2 + 28 * index, true), { levels, counts: [] });
  }
  const listView = viewOf(lists);
  const started = new Set<number>();
  return (paragraph) => {
    const list = paragraph.get(PROPERTY.list) ?? 0;
    if (list === 0 || list > listView.getUint32(0, true)) return '';
    const entry = 4 + 16 * (list - 1);
    const design = byId.get(listView.getUint32(entry, true));
    if (!design) return '';
    // A list that overrides its design is one that the writer restarted.
    if (lists[entry + 12] > 0 && !started.has(list)) design.counts.length = 0;
    started.add(list);
    return nextLabel(design.levels, design.counts, paragraph.get(PROPERTY.listDepth) ?? 0);
  };
}
