import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from './data.ts';

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** The built `wendu` program. */
export function commandPath(): string {
  const path = join(PROJECT_ROOT, 'dist-cli', 'wendu.js');
  if (!existsSync(path)) throw new Error('This times the built command: run `npm run build` first.');
  return path;
}

/** One request through `wendu SUBCOMMAND --jsonl` with a 1 GB heap, start-up included. */
export function runCommand(
  subcommand: string,
  request: object,
): { ms: number; megabytes: number; outcome: string } {
  const args = ['--max-old-space-size=1024', '--import', REPORT_MEMORY, commandPath(), subcommand, '--jsonl'];
  const input = JSON.stringify(request);
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    input,
    maxBuffer: 2 ** 30,
    timeout: 60_000,
  });
  const ms = performance.now() - start;
  const outcome = status === 0 ? (JSON.parse(stdout.toString()).error?.code ?? 'result') : 'crash or timeout';
  return { ms, megabytes: Math.round(Number(stderr.toString()) / 1024), outcome };
}
