import { memoize } from '../memo.ts';
import type { Token } from '../types.ts';
import { scanWords } from './jieba.ts';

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
  scanWords(text, (start, end) => {
    const form = text.slice(start, end);
    const code = text.charCodeAt(start);
    if (code >= 0x4e00 && code <= 0x9fff) {
      tokens.push({ start, end, form, kind: 'word' });
      return;
    }
    const kind = kindOf(form);
    if (kind === 'space') return;
    const previous = tokens.at(-1);
    if (previous?.end === start && continues(previous, form)) {
      previous.form += form;
      previous.end = end;
    } else tokens.push({ start, end, form: QUOTES.get(form) ?? form, kind });
  });
  return tokens;
}
