import type { Subcommand } from './subcommand.ts';
import { SUBCOMMANDS } from './subcommands.ts';

function list(entries: [string, string][]): string {
  return entries.map(([name, about]) => `  ${name.padEnd(20)}${about}`).join('\n');
}

export function generalHelp(): string {
  return `Usage:
  wendu [--port N] [--open]                  serve the app on this computer
  wendu SUBCOMMAND FILE... [--json | --csv]  analyse files
  wendu SUBCOMMAND --jsonl                   one JSON request a line in, one result a line out
  wendu SUBCOMMAND --help                    its options

Subcommands:
${list(Object.entries(SUBCOMMANDS).map(([name, { about }]) => [name, about]))}`;
}

export function subcommandHelp(name: string, { options = {} }: Subcommand): string {
  return `wendu ${name}: ${SUBCOMMANDS[name].about}

Usage: wendu ${name} FILE... [OPTION...]

${list([
  ...Object.entries(options).map(([option, about]): [string, string] => [`--${option} VALUE`, about]),
  ['--encoding VALUE', 'read text files in this encoding, such as gbk or big5'],
  ['--json, --csv', 'print JSON or CSV instead of a table'],
  ['--jsonl', 'take no files; read one JSON request a line from standard input'],
])}`;
}
