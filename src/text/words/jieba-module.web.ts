import initialize from 'jieba-wasm/web';

/** The package fetches its own WebAssembly, wherever the bundler put it, and leaves the module on its loader. */
export async function compileJieba(): Promise<WebAssembly.Module> {
  await initialize();
  return (initialize as unknown as { __wbindgen_wasm_module: WebAssembly.Module }).__wbindgen_wasm_module;
}
