import { expect, test } from 'vitest';
import { subcommand } from './summarize.ts';

const documents = [
  {
    title: 'Flood',
    text: 'OSLO (AP) _ The river flooded the old town on Monday. Nobody in the town was hurt.',
  },
  { title: 'Repairs', text: 'Repairs to the flooded town will take a year.' },
];

test('answers with the summary and every sentence', async () => {
  const { summary, sentences } = await subcommand.run({
    documents,
    limit: { sentences: 1 },
    method: 'lead',
    references: [],
  });
  expect(summary).toBe('The river flooded the old town on Monday.');
  expect(sentences).toMatchObject([
    { document: 0, start: 12, end: 53, score: 1, selected: true },
    { document: 0, start: 54, selected: false },
    { document: 1, start: 0, selected: false },
  ]);
});

test('prints the summary with its sources', async () => {
  const result = await subcommand.run({
    documents,
    ...subcommand.fieldsFrom({ words: '17', method: 'lead' }),
  });
  expect(subcommand.prose(result, documents)).toContain('will take a year. [2]\n\n[1] Flood\n[2] Repairs');
});

test.each([
  { documents, limit: { words: 5, sentences: 1 } },
  { documents, limit: {} },
  { documents, limit: { words: -1 } },
  { documents, limit: { words: Number.NaN } },
  { documents, method: 'magic' },
  { text: 'No documents.' },
])('refuses a bad request', async (request) => {
  await expect(subcommand.run(request)).rejects.toMatchObject({ code: 'bad-request' });
});
