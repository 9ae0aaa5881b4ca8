#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { InputError, toFailure } from '../text/errors.ts';
import { generalHelp, subcommandHelp } from './help.ts';
import type { OptionValues } from './subcommand.ts';
import { SUBCOMMANDS } from './subcommands.ts';

const FLAG = { type: 'boolean' } as const;
const VALUE = { type: 'string' } as const;
const HELP = { ...FLAG, short: 'h' } as const;

async function runApp(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { port: VALUE, open: FLAG, version: FLAG, help: HELP } });
  if (values.help) return console.log(generalHelp());
  if (values.version) return console.log(version);
  const { serve } = await import('./serve.ts');
  const address = await serve(fileURLToPath(new URL('../dist', import.meta.url)), values.port);
  console.log(`Wendu is at ${address}\nPress Ctrl+C to stop.`);
  if (values.open) await (await import('open')).default(address);
}

async function runSubcommand(name: string, args: string[]): Promise<void> {
  if (!Object.hasOwn(SUBCOMMANDS, name)) {
    throw new InputError('bad-request', `There is no subcommand "${name}".\n\n${generalHelp()}`);
  }
  const { subcommand } = await SUBCOMMANDS[name].load();
  const own = Object.fromEntries(Object.keys(subcommand.options ?? {}).map((option) => [option, VALUE]));
  const { values, positionals: paths } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...own, encoding: VALUE, json: FLAG, csv: FLAG, jsonl: FLAG, help: HELP },
  });
  const { help, json, csv, jsonl, ...options } = values;
  if (help) return console.log(subcommandHelp(name, subcommand));
  if (jsonl) {
    if (args.length > 1)
      throw new InputError('bad-request', '--jsonl takes no files or options: put them in each request.');
    const { runLines } = await import('./run-lines.ts');
    return runLines(subcommand, process.stdin, process.stdout);
  }
  if (json && csv) throw new InputError('bad-request', 'Choose one of --json and --csv.');
  if (paths.length === 0)
    throw new InputError('bad-request', `Name a file.\n\n${subcommandHelp(name, subcommand)}`);

  const { runFiles } = await import('./run-files.ts');
  const format = json ? 'json' : csv ? 'csv' : 'table';
  const { output, errors, notes } = await runFiles(subcommand, paths, options as OptionValues, format);
  process.stdout.write(output);
  for (const message of [...notes, ...errors]) console.error(`wendu: ${message}`);
  if (errors.length > 0) process.exitCode = 1;
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const args = process.argv.slice(2);
const named = args.length > 0 && !args[0].startsWith('-');
(named ? runSubcommand(args[0], args.slice(1)) : runApp(args)).catch((error: unknown) => {
  console.error(`wendu: ${toFailure(error).message}`);
  process.exitCode = 2;
});
