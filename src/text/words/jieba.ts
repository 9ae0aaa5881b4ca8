import { compileJieba } from '#jieba-module';

// jieba-wasm's own bindings decode every word into a new string, which is a tenth of the time to read a book.
// These take only each word's length. They follow the calling convention of the pinned version,
// and jieba.test.ts holds them to the package's results.

type Call = (text: number, bytes: number, useHmm: 0 | 1) => [results: number, count: number];

interface Exports {
  memory: WebAssembly.Memory;
  cut: Call;
  tag: Call;
  __wbindgen_start(): void;
  __wbindgen_export_2: WebAssembly.Table;
  __wbindgen_malloc(bytes: number, alignment: number): number;
  __wbindgen_realloc(address: number, bytes: number, newBytes: number, alignment: number): number;
  __wbindgen_free(address: number, bytes: number, alignment: number): void;
  __externref_drop_slice(address: number, count: number): void;
}

type StringVisitor = (address: number, bytes: number) => void;

const encoder = new TextEncoder();
const decoder = new TextDecoder();
/** wasm-bindgen keeps this many places of its table for constants. */
const RESERVED_REFERENCES = 4;

let wasm: Exports | undefined;
let loading: Promise<Exports> | undefined;
let visitString: StringVisitor = () => {};

function decode({ memory }: Exports, address: number, bytes: number): string {
  return decoder.decode(new Uint8Array(memory.buffer, address, bytes));
}

async function instantiate(): Promise<Exports> {
  const module = await compileJieba();
  const callbacks: WebAssembly.ModuleImports = {
    __wbindgen_string_new: (address: number, bytes: number) => visitString(address, bytes),
    __wbindgen_init_externref_table: () => exports.__wbindgen_export_2.grow(RESERVED_REFERENCES),
    __wbindgen_throw: (address: number, bytes: number) => {
      throw new Error(decode(exports, address, bytes));
    },
  };
  // The other imports build result objects, which are not wanted.
  const imports: WebAssembly.Imports = {};
  for (const { module: scope, name } of WebAssembly.Module.imports(module)) {
    imports[scope] = { ...imports[scope], [name]: callbacks[name] ?? (() => {}) };
  }
  const exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  exports.__wbindgen_start();
  return exports;
}

/** Must be awaited before Chinese is cut or tagged. After a failed download it tries again. */
export async function loadJieba(): Promise<void> {
  loading ??= instantiate();
  try {
    wasm = await loading;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

function loaded(): Exports {
  if (!wasm) throw new Error('Chinese words were asked for before loadJieba().');
  return wasm;
}

/** Calls into jieba, which takes over the text's memory, and visits each string that it gives back. */
function call(name: 'cut' | 'tag', text: string, useHmm: 0 | 1, visit: StringVisitor): void {
  const jieba = loaded();
  const room = text.length * 3;
  const address = jieba.__wbindgen_malloc(room, 1);
  const { written } = encoder.encodeInto(text, new Uint8Array(jieba.memory.buffer, address, room));
  visitString = visit;
  const [results, count] = jieba[name](jieba.__wbindgen_realloc(address, room, written, 1), written, useHmm);
  jieba.__externref_drop_slice(results, count);
  jieba.__wbindgen_free(results, count * 4, 4);
}

/** jieba's memory grows with its longest input and never shrinks, so an endless sentence goes in pieces. */
const LONGEST_PIECE = 20_000;
const PIECE = new RegExp(`.{1,${LONGEST_PIECE}}`, 'gsu');

/** Where each of jieba's words ends. Together they cover the text. */
export function wordEnds(text: string): Int32Array {
  const ends = new Int32Array(text.length);
  let count = 0;
  const addWord: StringVisitor = (_, bytes) => {
    ends[count++] = bytes;
  };
  const pieces = text && text.length <= LONGEST_PIECE ? [text] : (text.match(PIECE) ?? []);
  for (const piece of pieces) call('cut', piece, 1, addWord);
  // From lengths in UTF-8 to offsets in UTF-16.
  for (let index = 0, end = 0; index < count; ends[index++] = end) {
    for (let left = ends[index]; left > 0; ) {
      const code = text.codePointAt(end) ?? 0;
      left -= code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
      end += code < 0x10000 ? 1 : 2;
    }
  }
  return ends.subarray(0, count);
}

/** The tag that jieba's dictionary gives a word, if it has the word. */
export function dictionaryTag(word: string): string | undefined {
  // Each piece gives its text and then its tag; the first call also makes the names of those two fields.
  const strings: string[] = [];
  call('tag', word, 0, (address, bytes) => strings.push(decode(loaded(), address, bytes)));
  const [piece, tag] = strings.filter((text) => text !== 'word' && text !== 'tag');
  return piece === word && tag !== 'x' ? tag : undefined;
}
