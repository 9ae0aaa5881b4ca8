import iconv from 'iconv-lite';
import type { Progress } from '../../learn/progress.ts';

import { type Streams, viewOf } from '../containers/ole.ts';
import type { Reading } from '../reader.ts';
import { checkFarPastLimit, refusal } from '../refusals.ts';
import { raised } from '../writing/maths.ts';
import { symbolCharacter } from '../writing/symbols.ts';
import { tableRow } from '../writing/tidy.ts';
import { labelParagraphs, PROPERTY, type Properties, propertiesByOffset } from './doc-formatting.ts';
import { followFields } from './fields.ts';
import { EQUATION_STREAM, readMathType } from './mathtype.ts';

// Word 97-2003 ([MS-DOC]). The text lies in pieces, with marks for fields, cells and paragraphs in it.

const FIRST_VERSION = 0xc0;
const FLAGS = { encrypted: 0x100, secondTable: 0x200 };
/** Places in the header's list of tables. */
const TABLES = { characters: 12, paragraphs: 13, pieces: 33, listDesigns: 73, lists: 74 };
/** The stories, in the order in which they follow each other, with whether each is read. */
const STORIES = {
  body: true,
  footnotes: true,
  headers: false,
  macros: false,
  comments: false,
  endnotes: true,
  boxes: true,
};
const CHARACTERS: Record<string, string> = { '\v': '\n', '\f': '\n', '\x0e': '\n', '\x1e': '-' };

interface Piece {
  text: string;
  offset: number;
  width: number;
}

function readPieces(stream: Uint8Array, table: Uint8Array): Piece[] {
  const view = viewOf(table);
  let at = 0;
  while (table[at] === 1) at += 3 + view.getUint16(at + 1, true);
  const count = (view.getUint32(at + 1, true) - 4) / 12;
  const positionOf = (index: number): number => view.getUint32(at + 5 + 4 * index, true);
  checkFarPastLimit(positionOf(count));
  return Array.from({ length: count }, (_, index) => {
    const place = view.getUint32(at + 5 + 4 * (count + 1) + 8 * index + 2, true);
    const width = place & 0x40000000 ? 1 : 2;
    const offset = width === 1 ? (place & 0x3fffffff) / 2 : place;
    const end = offset + width * (positionOf(index + 1) - positionOf(index));
    if (end > stream.length || end < offset) throw refusal('damaged-file');
    const encoding = width === 1 ? 'windows-1252' : 'utf-16le';
    return { text: iconv.decode(stream.subarray(offset, end), encoding, { stripBOM: false }), offset, width };
  });
}

/** Each story's end, counted in characters from the start of the first. */
function storiesOf(header: DataView): { end: number; isRead: boolean }[] {
  let end = 0;
  return Object.values(STORIES).map((isRead, index) => {
    end += header.getUint32(76 + 4 * index, true);
    return { end, isRead };
  });
}

export async function read(streams: Streams, progress: Progress): Promise<Reading> {
  const stream = streams('WordDocument') ?? new Uint8Array();
  const header = viewOf(stream);
  const flags = header.getUint16(10, true);
  if (flags & FLAGS.encrypted) throw refusal('locked-file');
  if (header.getUint16(2, true) < FIRST_VERSION) throw refusal('unsupported-file');
  const tables = streams(flags & FLAGS.secondTable ? '1Table' : '0Table') ?? new Uint8Array();
  const from = (place: number): Uint8Array => tables.subarray(header.getUint32(154 + 8 * place, true));
  const table = (place: number): Uint8Array =>
    from(place).subarray(0, header.getUint32(158 + 8 * place, true));
  const characterAt = propertiesByOffset(stream, table(TABLES.characters), 'characters');
  const paragraphAt = propertiesByOffset(stream, table(TABLES.paragraphs), 'paragraphs');
  const labelOf = labelParagraphs(from(TABLES.listDesigns), table(TABLES.lists));
  const stories = storiesOf(header);
  const fields = followFields();
  let [text, cell, line] = ['', '', ''];
  let cells: string[] = [];

  function endParagraph(mark: string, paragraph: Properties): void {
    if (paragraph.get(PROPERTY.rowEnd)) {
      text += tableRow(cells);
      cells = [];
      return;
    }
    cell += `${labelOf(paragraph)}${line}\n`;
    line = '';
    if (mark === '\x07') cells.push(cell);
    else if (paragraph.get(PROPERTY.inTable)) return;
    else text += tableRow(cells.splice(0)) + cell;
    cell = '';
  }

  function equationOf(properties: Properties): string {
    const equation = streams(`ObjectPool/_${properties.get(PROPERTY.object)}/${EQUATION_STREAM}`);
    return equation ? fields.write(readMathType(() => equation)) : '';
  }

  function take(character: string, offset: number): void {
    const properties = characterAt(offset);
    const isOn = (property: number): boolean => (properties.get(property) ?? 0) % 2 === 1;
    const symbol = properties.get(PROPERTY.symbol);
    if (character === '\x13') fields.begin();
    else if (character === '\x14')
      line += fields.separate() + (isOn(PROPERTY.deleted) ? '' : equationOf(properties));
    else if (character === '\x15') line += fields.end();
    else if (character !== '\x07' && (isOn(PROPERTY.deleted) || isOn(PROPERTY.hidden))) return;
    else if (character === '\r' || character === '\x07') endParagraph(character, paragraphAt(offset));
    else if (symbol !== undefined) line += fields.write(symbolCharacter(symbol >>> 16));
    else if (properties.get(PROPERTY.raised) === 1) line += fields.write(raised(character));
    else line += fields.write(CHARACTERS[character] ?? character);
  }

  let position = 0;
  for (const piece of readPieces(stream, table(TABLES.pieces))) {
    for (let index = 0; index < piece.text.length; index++, position++) {
      if (stories.find(({ end }) => position < end)?.isRead)
        take(piece.text[index], piece.offset + index * piece.width);
      if (position % 20_000 === 0) await progress(position / (stories[stories.length - 1].end || 1));
    }
  }
  return { text: text + tableRow(cells) + cell + line };
}
