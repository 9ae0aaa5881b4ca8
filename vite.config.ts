import react from '@vitejs/plugin-react';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

const site: ViteUserConfig = {
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: { chunkSizeWarningLimit: 5000, reportCompressedSize: false },
  test: { include: ['src/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
};

/** The `wendu` program. Everything is bundled but jieba, which finds its WebAssembly beside itself. */
const cli: ViteUserConfig = {
  publicDir: false,
  ssr: { noExternal: true, external: ['jieba-wasm'] },
  build: {
    ssr: 'src/cli/wendu.ts',
    outDir: 'dist-cli',
    target: 'node20',
    reportCompressedSize: false,
  },
};

export default defineConfig(({ mode }) => (mode === 'cli' ? cli : site));
