/** The package's loader would make an instance that we do not use, and it exports no path to its WebAssembly. */
export async function compileJieba(): Promise<WebAssembly.Module> {
  // biome-ignore lint/style/noRestrictedGlobals: it is a file of the site, which the bundler names.
  const file = await fetch(
    new URL('../../../node_modules/jieba-wasm/pkg/web/jieba_rs_wasm_bg.wasm', import.meta.url),
  );
  return WebAssembly.compile(await file.arrayBuffer());
}
