import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT, writeGenerated } from '../data.ts';

/** Gathers pdf.js's packed CMaps into one table, which loads alike in Node, a worker and the single file. */
export async function run(): Promise<void> {
  const folder = join(PROJECT_ROOT, 'node_modules/pdfjs-dist/cmaps');
  // Those for UTF-8 and UTF-32 are not among the CMaps that a PDF may name without embedding them.
  const names = readdirSync(folder).filter((name) => name.endsWith('.bcmap') && !/UTF(?:8|32)/.test(name));
  const entries = names.sort().map((name) => [name, readFileSync(join(folder, name), 'base64')]);
  writeGenerated('files/pdf/cmaps.table.json', Object.fromEntries(entries));
}
