import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runLines } from './run-lines.ts';
import { SUBCOMMANDS } from './subcommands.ts';

async function answers(name, ...chunks) {
  const output = new PassThrough();
  const written = text(output);
  await runLines((await SUBCOMMANDS[name].load()).subcommand, Readable.from(chunks), output);
  output.end();
  return (await written)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

test('answers each line in order, and goes on after a bad one', async () => {
  const results = await answers(
    'text',
    '\ufeff{"id":"a","text":"One. Two\u2028three.","extra":1,"lang":"xx"}\r\n\r\nnot json\n[]\n{"id":4}\n{"id":5,"text":7}\n',
    `${JSON.stringify({ id: 6, text: 'a'.repeat(2_000_001) })}\n{"id":0,"text":""}`,
  );
  expect(results.map(({ id, error }) => [id, error?.code])).toEqual([
    ['a', undefined],
    [null, 'bad-request'],
    [null, 'bad-request'],
    [4, 'bad-request'],
    [5, 'bad-request'],
    [6, 'too-large'],
    [0, undefined],
  ]);
  expect(results[3].error.message).toBe('"text" is missing.');
});

test('offsets are UTF-16, even where a character is split between chunks', async () => {
  const bytes = Buffer.from('{"id":1,"text":"𩽾𩾌是鱼。它有灯。"}');
  const [result] = await answers('text', bytes.subarray(0, 18), bytes.subarray(18));
  expect(result).toMatchObject({
    lang: 'zh',
    sentences: [
      { start: 0, end: 7 },
      { start: 7, end: 11 },
    ],
    counts: { hanCharacters: 7 },
  });
});

test('a file may stand for the text', async () => {
  const file = join(mkdtempSync(join(tmpdir(), 'wendu-')), 'story.txt');
  writeFileSync(file, 'The cat sat on the mat.');
  const [read, missing] = await answers(
    'text',
    `${JSON.stringify({ file })}\n${JSON.stringify({ file: `${file}.gone` })}`,
  );
  expect(read.counts.words).toBe(6);
  expect(missing.error).toMatchObject({
    code: 'bad-request',
    message: expect.stringContaining('no such file'),
  });
});

test.each(Object.keys(SUBCOMMANDS))(
  '%s answers or refuses any request, and never fails within',
  async (name) => {
    const fields = ['text', 'lang', 'extent', 'documents', 'limit', 'method', 'query', 'types'];
    const request = fc.dictionary(
      fc.constantFrom(...fields),
      fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue()),
    );
    const requests = fc.sample(request, { seed: 1, numRuns: 150 });
    const results = await answers(
      name,
      requests.map((each, id) => JSON.stringify({ ...each, id })).join('\n'),
    );
    expect(results.map(({ id }) => id)).toEqual(requests.map((_, id) => id));
    expect(results.filter(({ error }) => error && error.code !== 'bad-request')).toEqual([]);
  },
);

test('a result with very many sentences is still one line of JSON', async () => {
  const [result] = await answers('text', JSON.stringify({ id: 1, text: 'Go on.\n\n'.repeat(20_001) }));
  expect(result.sentences).toHaveLength(20_001);
  expect(result).toMatchObject({ id: 1, counts: { sentences: 20_001 } });
});
