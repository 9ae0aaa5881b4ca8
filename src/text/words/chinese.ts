import type { Token } from '../types.ts';

type Jieba = typeof import('jieba-wasm');

let jieba: Jieba | undefined;

/** Must be awaited before Chinese is cut or tagged. */
export async function loadJieba(): Promise<void> {
  if (jieba) return;
  const module = await import('jieba-wasm');
  // The package's browser build exports a function that fetches the wasm; Node's reads it on import.
  const initialize: unknown = module.default;
  if (typeof initialize === 'function') await initialize();
  jieba = module;
}

function loaded(): Jieba {
  if (!jieba) throw new Error('Chinese words were asked for before loadJieba().');
  return jieba;
}

/** The wasm's memory grows with its longest input and never shrinks. */
const LONGEST_CUT = 20_000;

function cutInPieces(text: string): string[] {
  if (text.length <= LONGEST_CUT) return loaded().cut(text, true);
  return (text.match(new RegExp(`.{1,${LONGEST_CUT}}`, 'gsu')) ?? []).flatMap((piece) =>
    loaded().cut(piece, true),
  );
}

const kindsByCharacter = new Map<string, Token['kind'] | null>();

function classify(form: string): Token['kind'] | null {
  if (/[\p{L}〇]/u.test(form)) return 'word';
  if (/\p{N}/u.test(form)) return 'number';
  return form.trim() ? 'punctuation' : null;
}

/** Null for white space. */
function kindOf(form: string): Token['kind'] | null {
  const code = form.charCodeAt(0);
  if (code >= 0x4e00 && code <= 0x9fff) return 'word';
  if (form.length > 1) return classify(form);
  if (!kindsByCharacter.has(form)) kindsByCharacter.set(form, classify(form));
  return kindsByCharacter.get(form) ?? null;
}

const QUOTES = new Map(Object.entries({ '「': '“', '」': '”', '『': '‘', '』': '’' }));
const ALPHABETIC = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{2}$/u;

/** jieba cuts …… in two, and café after the f. */
function continues(previous: Token, form: string): boolean {
  const code = form.charCodeAt(0);
  if (code > 0x2026) return false;
  if (form === '…' || form === '—') return previous.form === form;
  return previous.form.length < 40 && ALPHABETIC.test(previous.form.slice(-1) + form[0]);
}

/** Tokens of a Simplified text, with offsets into it. */
export function cutChinese(text: string): Token[] {
  const tokens: Token[] = [];
  let previous: Token | undefined;
  let end = 0;
  for (const form of cutInPieces(text)) {
    const start = end;
    end += form.length;
    const kind = kindOf(form);
    if (kind === null) previous = undefined;
    else if (previous && continues(previous, form)) {
      previous.form += form;
      previous.end = end;
    } else {
      previous = { start, end, form: (kind === 'punctuation' && QUOTES.get(form)) || form, kind };
      tokens.push(previous);
    }
  }
  return tokens;
}

/** The tag that jieba's dictionary gives a word, if it has the word. */
export function dictionaryTag(word: string): string | undefined {
  const pieces = loaded().tag(word, false);
  return pieces.length === 1 && pieces[0].tag !== 'x' ? pieces[0].tag : undefined;
}
