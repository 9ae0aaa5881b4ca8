import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type Plugin, type ViteUserConfig } from 'vitest/config';
import { securityPolicy } from './src/cli/policy.ts';

/** Only in a build: the development server needs inline scripts and a socket. */
function withPolicy(build: Parameters<typeof securityPolicy>[0]): Plugin {
  const meta = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(build)}" />`;
  return {
    name: 'security-policy',
    apply: 'build',
    transformIndexHtml: (html) => html.replace(/<meta charset.*>/, `$&\n    ${meta}`),
  };
}

/** Every browser that runs Wendu reads WOFF2, so KaTeX's two older font formats are left out. */
const woff2Only: Plugin = {
  name: 'woff2-only',
  enforce: 'pre',
  transform: (code, id) =>
    /katex.*\.css$/.test(id) ? code.replace(/,\s*url\([^)]+\.(woff|ttf)\) format\([^)]+\)/g, '') : null,
};

/** In Node, pdf.js wants a native canvas as it loads. Only drawing needs one, and Wendu draws no page. */
const pdfWithoutCanvas: Plugin = {
  name: 'pdf-without-canvas',
  transform(code, id) {
    if (id.endsWith('/build/pdf.worker.mjs')) return code.replace('= compileType3Glyph(imgData);', '= null;');
    if (!id.endsWith('/build/pdf.mjs')) return null;
    return code
      .replace(/if \(isNodeJS\)(?= \{\s+let canvas)/, 'if (false)')
      .replace('= new DOMMatrix();', '= null;');
  },
};

const quiet = { chunkSizeWarningLimit: 30_000, reportCompressedSize: false };
/** The licences of the packages that a build holds. */
const license = { fileName: 'licenses.md' };

/** A release is stored whole or not at all: a file that a server still has from the last one fails this check. */
function withIntegrity<File extends { url: string }>(file: File): File & { integrity: string } {
  const digest = createHash('sha256')
    .update(readFileSync(resolve('dist', file.url)))
    .digest('base64');
  return { ...file, integrity: `sha256-${digest}` };
}

const site: ViteUserConfig = {
  base: './',
  plugins: [
    react(),
    woff2Only,
    withPolicy('site'),
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*'],
        maximumFileSizeToCacheInBytes: 20e6,
        clientsClaim: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        manifestTransforms: [(files) => ({ manifest: files.map(withIntegrity) })],
      },
      manifest: {
        name: 'Wendu 文度',
        short_name: 'Wendu',
        description: 'Readability, summaries, word lengths and probability problems, on your own device.',
        theme_color: '#faf8f3',
        background_color: '#f3f0e8',
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
        })),
      },
    }),
  ],
  worker: { format: 'es' },
  build: { ...quiet, license },
  test: { include: ['src/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
};

/** Names the page `wendu.html`, so that it lies beside the site and does not replace it. */
const renamePage: Plugin = {
  name: 'rename-page',
  enforce: 'post',
  generateBundle(_options, bundle) {
    const page = bundle['index.html'];
    if (page.type !== 'asset') return;
    this.emitFile({ type: 'asset', fileName: 'wendu.html', source: page.source });
    delete bundle['index.html'];
  },
};

const DATA_IMPORT = /\bimport\('([^']+\.json)'\)/g;
const WASM_FETCH = /\bfetch\(\s*new URL\('([^']+\.wasm)', import\.meta\.url\),?\s*\)/g;

/** Embeds the models, tables and WebAssembly gzipped. Each is unpacked when it would have been loaded. */
const packData: Plugin = {
  name: 'pack-data',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('.ts')) return null;
    const unpacking = (path: string): string =>
      `readEmbedded('${gzipSync(readFileSync(resolve(dirname(id), path))).toString('base64')}')`;
    const packed = code
      .replace(WASM_FETCH, (_, path) => unpacking(path))
      .replace(
        DATA_IMPORT,
        (_, path) => `${unpacking(path)}.then(async (file) => ({ default: await file.json() }))`,
      );
    return packed === code ? null : `import { readEmbedded } from '/src/worker/embedded.ts';${packed}`;
  },
};

/** `dist/wendu.html`. A page opened from a file can load no other, nor start a module worker. */
const singleFile: ViteUserConfig = {
  base: './',
  plugins: [
    react(),
    woff2Only,
    withPolicy('single-file'),
    VitePWA({ disable: true }),
    viteSingleFile(),
    renamePage,
  ],
  resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
  worker: {
    format: 'iife',
    plugins: () => [packData],
    rolldownOptions: { output: { codeSplitting: false } },
  },
  build: { ...quiet, emptyOutDir: false, copyPublicDir: false },
};

/** The `wendu` program. Everything is bundled but jieba, which finds its WebAssembly beside itself. */
const cli: ViteUserConfig = {
  publicDir: false,
  plugins: [pdfWithoutCanvas],
  ssr: { noExternal: true, external: ['jieba-wasm'] },
  build: { ...quiet, ssr: 'src/cli/wendu.ts', outDir: 'dist-cli', target: 'node20', license },
};

export default defineConfig(({ command, mode }) => ({
  logLevel: command === 'build' ? 'warn' : 'info',
  ...({ cli, 'single-file': singleFile }[mode] ?? site),
}));
