import iconv from 'iconv-lite';
import type { Progress } from '../../learn/progress.ts';
import type { Node } from '../containers/markup.ts';
import { openOle } from '../containers/ole.ts';
import type { Reading } from '../reader.ts';
import { refusal } from '../refusals.ts';
import { raised } from '../writing/maths.ts';
import { withSpace } from '../writing/numbering.ts';
import { symbolCharacter } from '../writing/symbols.ts';
import { textInInstruction } from './fields.ts';
import { EQUATION_STREAM, readMathType } from './mathtype.ts';
import { renderOmml } from './omml.ts';
import { CHARACTERS, CODE_PAGES, SKIPPED } from './rtf-words.ts';

/** What a group hands down to those inside it. */
interface Style {
  font?: number;
  /** The font for double-byte characters. */
  wideFont?: number;
  /** Whether the characters here are marked as double-byte. */
  wide?: boolean;
  /** How many characters follow each `\u` for readers that know no Unicode. */
  fallbacks: number;
  hidden?: boolean;
  deleted?: boolean;
  raised?: boolean;
  skipped?: boolean;
  inMaths?: boolean;
}

/** A group is named by its first control word. In an equation these are OMML's names after an `m`. */
interface Group extends Style {
  name?: string;
  optional?: boolean;
  text: string;
  parts: Node[];
}

const TOKEN = /\\([a-zA-Z]+)(-?\d+)? ?|\\'([\da-fA-F]{2})|\\([\s\S])|([{}])|([^\\{}\r\n]+)/g;
/** Groups marked `\*` that are read all the same. */
const OPTIONAL_BUT_READ =
  /^(?:fldinst|footnote|shpinst|shptxt|do|dptxbxtext|ud|objdata|moMath|moMathPara|nesttableprops)$/;
const OLE_SIGNATURE = 'd0cf11e0';

function equationIn(hex: string): string | undefined {
  const digits = hex.replace(/\s/g, '').toLowerCase();
  // The object opens with the name of its class.
  if (!digits.slice(0, 80).includes('4571756174696f6e')) return undefined;
  const pairs = digits.slice(digits.indexOf(OLE_SIGNATURE)).match(/../g) ?? [];
  return readMathType(() =>
    openOle(Uint8Array.from(pairs, (pair) => Number.parseInt(pair, 16)))(EQUATION_STREAM),
  );
}

const partOf = (group: Group, name: string): string | undefined =>
  group.parts.find((part) => part.name === name)?.text;

/** What a closed group adds to the one around it. */
function textOfGroup(group: Group): string {
  const { name = '', text, parts } = group;
  switch (name) {
    case 'field':
      return textInInstruction(partOf(group, 'fldinst') ?? '') ?? partOf(group, 'fldrslt') ?? '';
    case 'object':
      return equationIn(partOf(group, 'objdata') ?? '') ?? partOf(group, 'result') ?? '';
    case 'upr':
      return partOf(group, 'ud') ?? text;
    case 'listtext':
    case 'pntext':
      return /[\d.)、）一-龥①-⑳]/.test(text) ? withSpace(text.trim()) : '';
    case 'fonttbl':
      return '';
  }
  if (!group.inMaths) return text;
  const children = parts.map((part) => ({ ...part, name: part.name.slice(1) }));
  return renderOmml({ name: name.slice(1), attributes: {}, children, text }) ?? text;
}

export async function read(bytes: Uint8Array, progress: Progress): Promise<Reading> {
  const source = iconv.decode(bytes, 'latin1');
  const fontPages = new Map<number | undefined, string>();
  const outer: Group[] = [];
  let group: Group = { fallbacks: 1, text: '', parts: [] };
  let documentPage = 'cp1252';
  let defaultFont: number | undefined;
  let [pending, notes, boxes] = ['', '', ''];
  let fallbacksLeft = 0;

  function write(text: string): void {
    if (!group.skipped && !group.hidden && !group.deleted) group.text += group.raised ? raised(text) : text;
  }

  /** Bytes wait until a control word or a brace, since a character may take two. */
  function flush(): void {
    if (!pending) return;
    const own = fontPages.get(group.font ?? defaultFont) ?? documentPage;
    const widePage = [fontPages.get(group.wideFont), own, documentPage].find((each) =>
      each?.startsWith('cp9'),
    );
    const page = (group.wide && widePage) || own;
    const codes = (): Uint8Array => Uint8Array.from(pending, (character) => character.charCodeAt(0));
    if (page === 'symbol') write(Array.from(codes(), symbolCharacter).join(''));
    else write(/[\x80-\xff]/.test(pending) ? iconv.decode(codes(), page) : pending);
    pending = '';
  }

  function takeBytes(run: string): void {
    const dropped = Math.min(fallbacksLeft, run.length);
    fallbacksLeft -= dropped;
    if (!group.skipped) pending += run.slice(dropped);
  }

  function open(): void {
    outer.push(group);
    group = { ...group, name: undefined, optional: false, text: '', parts: [] };
  }

  function close(): void {
    const closed = group;
    if (outer.length === 0) return; // One brace too many.
    const text = textOfGroup(closed);
    group = outer.pop() as Group;
    if (closed.name === 'footnote') notes += `${text.trim()}\n`;
    else if (closed.name === 'shptxt' || closed.name === 'dptxbxtext') boxes += `${text.trim()}\n`;
    else group.text += text;
    if (/^(?:fld|objdata|result|ud$|m)/.test(closed.name ?? '')) {
      group.parts.push({ name: closed.name ?? '', attributes: {}, children: [], text });
    }
  }

  function nameGroup(word: string): void {
    group.name = word;
    group.inMaths ||= word === 'mmath';
    group.skipped ||= SKIPPED.has(word) || (group.optional && !OPTIONAL_BUT_READ.test(word));
  }

  function control(word: string, value = 1): void {
    if (group.name === undefined) nameGroup(word);
    switch (word) {
      case 'u':
        write(String.fromCharCode(value & 0xffff));
        fallbacksLeft = group.fallbacks;
        return;
      case 'uc':
        group.fallbacks = value;
        return;
      case 'f':
      case 'af':
        if (word === 'f') group.font = value;
        if (group.wide) group.wideFont = value;
        return;
      case 'dbch':
      case 'loch':
      case 'hich':
        group.wide = word === 'dbch';
        return;
      case 'deff':
        defaultFont = value;
        return;
      case 'ansicpg':
        if (iconv.encodingExists(`cp${value}`)) documentPage = `cp${value}`;
        return;
      case 'fcharset':
        if (value in CODE_PAGES) fontPages.set(group.font, CODE_PAGES[value]);
        return;
      case 'plain':
        Object.assign(group, { font: undefined, wide: false, hidden: false, deleted: false, raised: false });
        return;
      case 'v':
        group.hidden = value !== 0;
        return;
      case 'deleted':
        group.deleted = value !== 0;
        return;
      case 'super':
      case 'nosupersub':
        group.raised = word === 'super';
        return;
    }
    write(CHARACTERS.get(word) ?? '');
    if (word === 'par' && !outer.some(({ name }) => name === 'shp') && !group.skipped) {
      group.text += boxes;
      boxes = '';
    }
  }

  const tokens = new RegExp(TOKEN);
  for (let match = tokens.exec(source), count = 0; match; match = tokens.exec(source), count++) {
    const [, word, value, hex, symbol, brace, run] = match;
    if (run || hex || /[\\{}]/.test(symbol ?? '')) {
      takeBytes(hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (run ?? symbol));
      continue;
    }
    flush();
    fallbacksLeft = 0;
    if (brace === '{') open();
    else if (brace) close();
    else if (symbol === '*') group.optional = true;
    else if (word === 'bin') tokens.lastIndex += Math.max(0, Number(value ?? 0));
    else control(word ?? symbol, value === undefined ? undefined : Number(value));
    if (count % 4096 === 0) await progress(match.index / source.length);
  }
  if (outer.length > 0) throw refusal('damaged-file');
  flush();
  return { text: `${group.text}\n${boxes}\n${notes}` };
}
