type Jieba = typeof import('jieba-wasm');

let jieba: Jieba | undefined;
let loading: Promise<Jieba> | undefined;

async function importJieba(): Promise<Jieba> {
  const module = await import('jieba-wasm');
  // The package's browser build exports a function that fetches the WebAssembly; Node's reads it on import.
  const initialize: unknown = module.default;
  if (typeof initialize === 'function') await initialize();
  return module;
}

/** Must be awaited before Chinese is cut or tagged. After a failed download it tries again. */
export async function loadJieba(): Promise<void> {
  loading ??= importJieba().catch((error) => {
    loading = undefined;
    throw error;
  });
  jieba = await loading;
}

function loaded(): Jieba {
  if (!jieba) throw new Error('Chinese words were asked for before loadJieba().');
  return jieba;
}

/** jieba's memory grows with its longest input and never shrinks, so an endless sentence goes in pieces. */
const LONGEST_PIECE = 20_000;
const PIECE = new RegExp(`.{1,${LONGEST_PIECE}}`, 'gsu');

/** jieba's words, white space included. Together they are as long as the text. */
export function cutWords(text: string): string[] {
  const { cut } = loaded();
  if (text.length <= LONGEST_PIECE) return cut(text, true);
  return (text.match(PIECE) ?? []).flatMap((piece) => cut(piece, true));
}

/** The tag that jieba's dictionary gives a word, if it has the word. */
export function dictionaryTag(word: string): string | undefined {
  const pieces = loaded().tag(word, false);
  return pieces.length === 1 && pieces[0].tag !== 'x' ? pieces[0].tag : undefined;
}
