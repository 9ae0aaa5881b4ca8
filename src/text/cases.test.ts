import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countText } from './counts.ts';
import { readDocument } from './document.ts';

const cases = readFileSync(new URL('fixtures/text-cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const formsOf = ({ paragraphs }) =>
  paragraphs.map(({ sentences }) => sentences.map(({ tokens }) => tokens.map(({ form }) => form)));

test.each(cases)('$id', async ({ text, lang, expect: { sameAs, ...counts } }) => {
  const read = await readDocument({ text });
  expect(countText(read)).toMatchObject(counts);
  if (read.paragraphs.length > 0) expect(read.language).toBe(lang);
  if (sameAs === undefined) return;
  const clean = await readDocument({ text: sameAs });
  expect(countText(read)).toEqual(countText(clean));
  expect(formsOf(read)).toEqual(formsOf(clean));
});
