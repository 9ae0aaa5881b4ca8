import { fraction, overline, root, scripts } from '../writing/maths.ts';

// A Word field has an instruction and a result. The result is the text, except in an EQ field, whose
// instruction itself holds a phonetic guide or an equation: `EQ \o\ad(\s\up 9(chūn),春)`, `EQ \f(1,3)`.

interface Argument {
  text: string;
  /** Set if the argument is only text that is moved up or down. */
  shift?: 'up' | 'do';
}

const TOKEN = /((?:\\(?:[lrb]c\\.|[a-z]+ ?-?\d*) *)+)\(|\\(.)|(.)/gis;
const FORMATTING = /\\\* *(?:"[^"]*"|[^\s\\]+) */g;

function overstrike(switches: string, parts: Argument[]): string {
  const level = parts.filter(({ shift }) => !shift);
  const shifted = (shift: Argument['shift']): string | undefined =>
    parts.find((part) => part.shift === shift)?.text;
  if (level.length === 0) return scripts('', shifted('do'), shifted('up'));
  // The counts of a combination, as in C\o\al(2,5).
  if (level.length === 2 && switches.includes('\\al')) return scripts('', level[1].text, level[0].text);
  return level.find(({ text }) => /[\p{L}\d]/u.test(text))?.text ?? level[0].text;
}

function applySwitches(switches: string, parts: Argument[]): string {
  const texts = parts.map(({ text }) => text);
  const bracket = (side: string): string | undefined => new RegExp(`\\\\${side}c\\\\(.)`).exec(switches)?.[1];
  switch (switches[1]) {
    case 'f':
      return fraction(texts[0], texts[1] ?? '');
    case 'r':
      return texts.length > 1 ? root(texts[1], texts[0]) : root(texts[0]);
    case 'o':
      return overstrike(switches, parts);
    case 'x':
      return /^\\x *\\to *$/.test(switches) ? overline(texts[0]) : texts[0];
    case 'b':
      return (bracket('l') ?? '(') + texts.join(',') + (bracket('r') ?? (bracket('l') ? '' : ')'));
    default:
      return texts.join(switches[1] === 'a' ? ' ' : ',');
  }
}

function readEquation(code: string): string {
  const calls = [{ switches: '', parts: [{ text: '' }] as Argument[] }];
  for (const [, switches, escaped, character] of code.matchAll(TOKEN)) {
    const call = calls[calls.length - 1];
    if (switches || character === '(')
      calls.push({ switches: switches?.toLowerCase() ?? '', parts: [{ text: '' }] });
    else if (character === ')' && calls.length > 1) {
      calls.pop();
      const part = calls[calls.length - 1].parts.at(-1) as Argument;
      part.shift = part.text.trim()
        ? undefined
        : (/^\\s *\\(up|do)/.exec(call.switches)?.[1] as Argument['shift']);
      part.text += call.switches ? applySwitches(call.switches, call.parts) : `(${call.parts[0].text})`;
    } else if (call.switches && /[,;]/.test(character ?? '')) call.parts.push({ text: '' });
    else call.parts[call.parts.length - 1].text += escaped ?? character;
  }
  return calls.flatMap(({ parts }) => parts.map(({ text }) => text)).join('');
}

/** The text that an instruction holds in itself; undefined if the field's result is its text. */
export function textInInstruction(instruction: string): string | undefined {
  const code = /^\s*EQ\b(.*)/is.exec(instruction)?.[1];
  return code === undefined ? undefined : readEquation(code.replace(FORMATTING, '').trim());
}

/** Each step gives the text that is to be shown at that place. */
interface Fields {
  begin(): string;
  separate(): string;
  end(): string;
  write(text: string): string;
}

/** Follows the fields of a document, which nest and may span paragraphs. */
export function followFields(): Fields {
  const open: { instruction: string; state: 'instruction' | 'shown' | 'replaced' }[] = [];
  function write(text: string): string {
    const field = open.findLast(({ state }) => state !== 'shown');
    if (field?.state === 'instruction') field.instruction += text;
    return field ? '' : text;
  }
  function separate(): string {
    const field = open.pop();
    if (!field) return '';
    const own = field.state === 'instruction' ? textInInstruction(field.instruction) : undefined;
    const shown = write(own ?? '');
    open.push({ instruction: '', state: own === undefined ? 'shown' : 'replaced' });
    return shown;
  }
  return {
    write,
    separate,
    begin() {
      open.push({ instruction: '', state: 'instruction' });
      return '';
    },
    end() {
      const shown = separate();
      open.pop();
      return shown;
    },
  };
}
