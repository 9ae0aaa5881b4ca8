import { intern, memoize } from '../memo.ts';
import type { Token } from '../types.ts';
import { scanWords } from './jieba.ts';

/** jieba's memory grows with its longest input and never shrinks, so an endless sentence goes in pieces. */
const LONGEST_PIECE = 20_000;
const PIECE = new RegExp(`.{1,${LONGEST_PIECE}}`, 'gsu');

const kindOf = memoize((form): Token['kind'] | 'space' => {
  if (/[\p{L}〇]/u.test(form)) return 'word';
  if (/\p{N}/u.test(form)) return 'number';
  return form.trim() ? 'punctuation' : 'space';
}, 10_000);

const QUOTES = new Map(Object.entries({ '「': '“', '」': '”', '『': '‘', '』': '’' }));
const ALPHABETIC = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{2}$/u;

/** jieba cuts …… in two, and café after the f. */
function continues(previous: Token, form: string): boolean {
  if (form === '…' || form === '—') return previous.form === form;
  return form < '\u2000' && previous.form.length < 40 && ALPHABETIC.test(previous.form.slice(-1) + form[0]);
}

/** Tokens of a Simplified text, with offsets into it. */
export function cutChinese(text: string): Token[] {
  const tokens: Token[] = [];
  function add(start: number, end: number): void {
    const form = intern(text, start, end);
    const code = text.charCodeAt(start);
    const isHan = code >= 0x4e00 && code <= 0x9fff;
    const kind = isHan ? 'word' : kindOf(form);
    if (kind === 'space') return;
    const previous = isHan ? undefined : tokens.at(-1);
    if (previous?.end === start && continues(previous, form)) {
      previous.form += form;
      previous.end = end;
    } else tokens.push({ start, end, form: (!isHan && QUOTES.get(form)) || form, kind });
  }
  if (text.length > 0 && text.length <= LONGEST_PIECE) scanWords(text, add);
  else {
    for (const { 0: piece, index } of text.matchAll(PIECE))
      scanWords(piece, (start, end) => add(index + start, index + end));
  }
  return tokens;
}
