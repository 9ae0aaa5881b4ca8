import { viewOf } from '../containers/ole.ts';
import { fraction, overline, root, scripts, UNREAD } from '../writing/maths.ts';

// Equations made with MathType or Equation Editor 3 are embedded objects in MTEF, versions 5 and 3.

export const EQUATION_STREAM = 'Equation Native';

interface Item {
  kind: 'slot' | 'character' | 'template' | 'accent';
  text: string;
}

const [END, LINE, CHARACTER, TEMPLATE, PILE, MATRIX, ACCENT, RULER, FONT, SIZE] = Array(10).keys();
const [COLOUR, COLOUR_DEFINITION, FONT_DEFINITION, PREFERENCES, ENCODING] = [15, 16, 17, 18, 19];
const OVERBAR = 17;
const TEMPLATES = {
  3: { lastFence: 12, root: [13], fraction: [14, 41], scripts: [15], overline: [17] },
  5: { lastFence: 9, root: [10], fraction: [11], scripts: [27, 28, 29], overline: [13] },
};

const joined = (items: Item[], between = ''): string => items.map(({ text }) => text).join(between);

function fillTemplate(version: 3 | 5, selector: number, items: Item[]): string {
  const kinds = TEMPLATES[version];
  const [first = '', second = '', third] = items
    .filter(({ kind }) => kind === 'slot')
    .map(({ text }) => text);
  const [open = '', close = ''] = items.filter(({ kind }) => kind === 'character').map(({ text }) => text);
  if (selector <= kinds.lastFence) return open + first + close;
  if (kinds.fraction.includes(selector)) return fraction(first, second);
  if (kinds.root.includes(selector)) return root(first, second);
  if (kinds.scripts.includes(selector)) return scripts('', first, second);
  if (kinds.overline.includes(selector)) return overline(first);
  // The limits of a sum or an integral go on its sign.
  return open ? scripts(open, second, third) + first : scripts(first, second, third);
}

function parse(stream: Uint8Array): string {
  const view = viewOf(stream);
  let at = view.getUint16(0, true);
  const byte = (): number => view.getUint8(at++);
  const word = (): number => byte() + 256 * byte();
  const skip = (count: number): void => {
    at += count;
  };
  const skipName = (): void => {
    while (byte() !== 0);
  };
  const version = byte();
  if (version !== 3 && version !== 5) return UNREAD;
  const isNew = version === 5;

  /** A list of dimensions, in half bytes, each of which ends with F. */
  function skipDimensions(): void {
    for (let left = byte(); left > 0; ) {
      const pair = byte();
      left -= Number(pair >> 4 === 15) + Number((pair & 15) === 15);
    }
  }

  function skipSetting(type: number): void {
    if (type === RULER) skip(3 * byte());
    else if (type === SIZE) skip({ 100: 3, 101: 2 }[byte()] ?? 1);
    else if (type === COLOUR) skip(1);
    else if (type === FONT) skip(2);
    else if (type >= 100) skip(byte() === 255 ? word() : stream[at - 1]);
    else if (type === FONT_DEFINITION) skip(1);
    else if (type === COLOUR_DEFINITION) {
      const options = byte();
      skip(options & 1 ? 8 : 6);
      if (options & 4) skipName();
    } else if (type === PREFERENCES) {
      skip(1);
      skipDimensions();
      skipDimensions();
      for (let left = byte(); left > 0; left--) if (byte() !== 0) skip(1);
    }
    if (type === FONT_DEFINITION || type === ENCODING || (type === FONT && !isNew)) skipName();
  }

  function skipRuler(options: number): void {
    if (!(options & 2)) return;
    if (stream[at] === RULER) skip(1);
    skipSetting(RULER);
  }

  function readCharacter(options: number): string {
    skip(1);
    const code = isNew && options & 0x20 ? 0x2370 : word();
    if (isNew) skip((options & 4 ? 1 : 0) + (options & 0x10 ? 2 : 0));
    const accents = options & (isNew ? 1 : 2) ? joined(readList()) : '';
    const text = String.fromCharCode(code).replace(/\p{Co}/u, ' ');
    return accents ? overline(text) : text;
  }

  function readItem(type: number, options: number): Item {
    if (options & 8 && word() === 0x8080) skip(4); // A nudge.
    switch (type) {
      case LINE:
        if (options & 4) skip(2);
        skipRuler(options);
        return { kind: 'slot', text: options & 1 ? '' : joined(readList()) };
      case CHARACTER:
        return { kind: 'character', text: readCharacter(options) };
      case TEMPLATE: {
        const selector = byte();
        skip(byte() & 0x80 && isNew ? 2 : 1);
        return { kind: 'template', text: fillTemplate(isNew ? 5 : 3, selector, readList()) };
      }
      case PILE:
        skip(2);
        skipRuler(options);
        return { kind: 'slot', text: joined(readList(), '; ') };
      case MATRIX:
        skip(3);
        skip(Math.ceil((byte() + 1) / 4) + Math.ceil((byte() + 1) / 4));
        return { kind: 'template', text: joined(readList(), ' ') };
      default:
        return { kind: 'accent', text: byte() === OVERBAR ? '¯' : '' };
    }
  }

  function readList(): Item[] {
    const items: Item[] = [];
    for (let tag = byte(); tag !== END; tag = byte()) {
      const type = isNew ? tag : tag & 15;
      if (type > ACCENT) skipSetting(type);
      else items.push(readItem(type, isNew ? byte() : tag >> 4));
    }
    return items;
  }

  skip(4);
  if (isNew) {
    skipName();
    skip(1);
  }
  return joined(readList());
}

/** The equation in the stream that `find` gives. A damaged one does not cost the document. */
export function readMathType(find: () => Uint8Array | undefined): string {
  try {
    const stream = find();
    return stream ? parse(stream) : UNREAD;
  } catch {
    return UNREAD;
  }
}
