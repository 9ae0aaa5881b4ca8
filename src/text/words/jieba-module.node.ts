// biome-ignore-all lint/style/noRestrictedImports: package.json's "imports" gives this file to Node alone.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

export async function compileJieba(): Promise<WebAssembly.Module> {
  const entry = createRequire(import.meta.url).resolve('jieba-wasm');
  return WebAssembly.compile(await readFile(entry.replace(/\.js$/, '_bg.wasm')));
}
