import type { Lexeme, Wording } from '../types.ts';
import { Glossary } from './glossary.ts';

type TokenVisitor = (start: number, end: number, kind: Lexeme['kind']) => void;

const SPACE = 1;
const LETTER = 2;
const DIGIT = 3;
const OTHER = 4;

/** By code unit, filled in as they are met. */
const classes = new Uint8Array(0x10000);

function classify(character: string): number {
  if (/[\p{L}\p{M}]/u.test(character)) return LETTER;
  if (/\p{Nd}/u.test(character)) return DIGIT;
  return /\s/.test(character) ? SPACE : OTHER;
}

function classAt(text: string, index: number): number {
  if (index >= text.length) return SPACE;
  const code = text.charCodeAt(index);
  if (classes[code] !== 0) return classes[code];
  if (code >= 0xd800 && code < 0xe000) {
    const pair = text.codePointAt(code < 0xdc00 ? index : index - 1) ?? code;
    return pair > 0xffff ? classify(String.fromCodePoint(pair)) : OTHER;
  }
  classes[code] = classify(text[index]);
  return classes[code];
}

export function isSpaceAt(text: string, index: number): boolean {
  return index < text.length && classAt(text, index) === SPACE;
}

/** Whether the mark at `index` is inside a token: don't, well-worn, 3.75, 1,000, U.S.A. */
function joins(text: string, start: number, index: number): boolean {
  const after = classAt(text, index + 1);
  if (after !== LETTER && after !== DIGIT) return false;
  const mark = text[index];
  if (mark === '-' || mark === '\u2011') return true;
  if (mark === "'" || mark === '’') return after === LETTER;
  if (after === DIGIT) return classAt(text, index - 1) === DIGIT && '.,:/'.includes(mark);
  const followsOneLetter = index - start === 1 || text[index - 2] === '.';
  return mark === '.' && followsOneLetter && classAt(text, index + 2) !== LETTER;
}

/** Visits the tokens of a text that puts spaces between words. It builds nothing, so counting is quick. */
export function scanTokens(text: string, visit: TokenVisitor): void {
  let index = 0;
  while (index < text.length) {
    const start = index;
    let kind = classAt(text, index);
    if (kind === SPACE) index++;
    else if (kind === OTHER) {
      index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
      while (text[start] === '.' && text[index] === '.') index++;
      visit(start, index, 'punctuation');
    } else {
      let hasLetter = false;
      while (kind === LETTER || kind === DIGIT || (kind === OTHER && joins(text, start, index))) {
        if (kind === LETTER) hasLetter = true;
        kind = classAt(text, ++index);
      }
      visit(start, index, hasLetter ? 'word' : 'number');
    }
  }
}

function describe(form: string): Lexeme {
  if (classAt(form, 0) === OTHER) return { form, kind: 'punctuation' };
  return { form, kind: /[\p{L}\p{M}]/u.test(form) ? 'word' : 'number' };
}

let glossary = new Glossary(describe);

/** Apostrophes in words are made plain. */
export function latinWording(text: string): Wording {
  glossary = glossary.withRoom();
  const plain = text.replace(/[’ʼ](?<=[\p{L}\d].)(?=\p{L})/gu, "'");
  const numbers: number[] = [];
  scanTokens(plain, (start, end) => numbers.push(glossary.numberOf(plain, start, end)));
  return { lexemes: glossary.lexemes, numbers };
}

/** The lexemes of a text. */
export function cutLatin(text: string): Lexeme[] {
  const { lexemes, numbers } = latinWording(text);
  return numbers.map((number) => lexemes[number]);
}
