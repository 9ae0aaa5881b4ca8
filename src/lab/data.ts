import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const PROJECT_ROOT: string = fileURLToPath(new URL('../..', import.meta.url));

/** What `npm run train`, `eval`, `bench` and `derive` hand to each job. */
export interface LabOptions {
  /** The data folder. */
  data: string;
  /** Words such as `--cv`, without their dashes. */
  flags: ReadonlySet<string>;
}

/** The rows of a JSON Lines file. */
export function readRows<Row>(...path: string[]): Row[] {
  const lines = readFileSync(join(...path), 'utf8').split('\n');
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
}

/** Writes a model or table to a path under `src/`, and reports its size. */
export function writeGenerated(path: `${string}.${'model' | 'table'}.json`, value: unknown): void {
  const file = join(PROJECT_ROOT, 'src', path);
  const json = `${JSON.stringify(value)}\n`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, json);
  console.log(`Wrote src/${path}: ${Math.round(gzipSync(json).length / 1000)} kB gzipped`);
}
