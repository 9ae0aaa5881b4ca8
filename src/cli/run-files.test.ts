import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { subcommand } from './commands/text.ts';
import { runFiles } from './run-files.ts';
import { formatTable } from './table.ts';

const folder = mkdtempSync(join(tmpdir(), 'wendu-'));
const [story, missing] = ['story.txt', 'missing.txt'].map((name) => join(folder, name));
writeFileSync(story, 'The cat sat on the mat.');

test('a file that fails is named, and the rest go on', async () => {
  const { output, errors } = await runFiles(subcommand, [missing, story], {}, 'json');
  expect(JSON.parse(output)).toMatchObject([
    { file: missing, error: { code: 'bad-request' } },
    { file: story, counts: { words: 6 } },
  ]);
  expect(errors).toEqual([expect.stringContaining('missing.txt')]);
});

test('rows that gave no text, and a guessed encoding, are named without failing', async () => {
  const table = join(folder, 'table.csv');
  writeFileSync(table, 'title,text\nA,The café is open all day.\nB,\n', 'latin1');
  const { errors, notes } = await runFiles(subcommand, [table, story], {}, 'json');
  expect(errors).toEqual([]);
  expect(notes).toEqual([expect.stringMatching(/table\.csv: .* rows: 3/), expect.stringContaining('1252')]);
});

test('CSV has a byte-order mark, a header and a row a text', async () => {
  const { output } = await runFiles(subcommand, [story], {}, 'csv');
  expect(output).toMatch(/^\ufefffile,lang,.*\r\n.*story\.txt,en,.*\r\n$/);
});

test('a table lines up Han characters, and passes no control character on', () => {
  expect(
    formatTable([
      ['file', 'grade'],
      ['春天', 2],
      ['a\u001b[0m', 10.125],
      ['b', null],
    ]),
  ).toBe(['file   grade', '春天    2.00', 'a [0m  10.13', 'b          -', ''].join('\n'));
});
