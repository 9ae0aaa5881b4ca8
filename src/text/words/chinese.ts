import type { Lexeme, Wording } from '../types.ts';
import { Glossary } from './glossary.ts';
import { wordEnds } from './jieba.ts';
import { isSpaceAt } from './latin.ts';

const QUOTES = new Map(Object.entries({ '「': '“', '」': '”', '『': '‘', '』': '’' }));

function describe(form: string): Lexeme {
  if (/[\p{L}〇]/u.test(form)) return { form, kind: 'word' };
  return /\p{N}/u.test(form)
    ? { form, kind: 'number' }
    : { form: QUOTES.get(form) ?? form, kind: 'punctuation' };
}

let glossary = new Glossary(describe);

const ALPHABETIC = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{2}$/u;
const LONGEST_JOINED = 40;
const LINE_FEED = 0x0a;

/** Whether the word from `start` goes on past `end`: jieba cuts …… in two, and café after the f. */
function continues(text: string, start: number, end: number): boolean {
  const next = text.charCodeAt(end);
  if (next === 0x2026 || next === 0x2014) return end - start === 1 && text.charCodeAt(start) === next;
  return next < 0x2000 && end - start < LONGEST_JOINED && ALPHABETIC.test(text.slice(end - 1, end + 1));
}

/** The wording of each line of a Simplified text. */
export function cutChinese(text: string): Wording[] {
  glossary = glossary.withRoom();
  const { lexemes } = glossary;
  const ends = wordEnds(text);
  const lines: Wording[] = [];
  const numbers: number[] = [];
  let count = 0;
  for (let index = 0, start = 0; index < ends.length; index++) {
    const end = ends[index];
    if (text.charCodeAt(end - 1) === LINE_FEED) {
      lines.push({ lexemes, numbers: numbers.slice(0, count) });
      count = 0;
    } else if (end < text.length && continues(text, start, end)) continue;
    else if (!isSpaceAt(text, start)) numbers[count++] = glossary.numberOf(text, start, end);
    start = end;
  }
  lines.push({ lexemes, numbers: numbers.slice(0, count) });
  return lines;
}
