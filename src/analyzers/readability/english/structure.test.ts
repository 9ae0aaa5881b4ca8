import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDocument } from '../../../text/document.ts';
import { loadLexicon } from '../../../text/lexicon/english.ts';
import { loadEnglishParser } from './parser.ts';
import { framesOf } from './roles.ts';
import { createStructureReader, STRUCTURE_FEATURES, structureFeaturesOf } from './structure.ts';
import { createTermReader } from './terms.ts';

const reader = createTermReader(await loadLexicon());
const parse = await loadEnglishParser();
const structureOf = createStructureReader(parse);

async function passageOf(text) {
  const { paragraphs } = await readDocument({ text, language: 'en' });
  return paragraphs.flatMap(({ sentences }) => sentences.map(reader.termsOf));
}

async function featuresOf(text) {
  const values = structureFeaturesOf(structureOf(await passageOf(text)));
  return Object.fromEntries(STRUCTURE_FEATURES.map(({ name }, at) => [name, values[at]]));
}

test.each([
  ['The dog buried a bone.', ['buried: agent dog, patient bone']],
  ['The bone was buried by the dog.', ['buried: patient bone, agent dog']],
  ['She gave him a book.', ['gave: agent she, recipient him, patient book']],
  ['She gave a book to him.', ['gave: agent she, patient book, recipient him']],
  ['The tower is very tall.', ['is: theme tower, attribute tall']],
  ['He said that she broke it.', ['said: agent he, proposition broke', 'broke: agent she, patient it']],
])('finds who does what in %j', async (text, expected) => {
  const [terms] = await passageOf(text);
  const frames = framesOf(parse(terms)).map(({ predicate, roles }) => {
    const filled = roles.map(({ role, at }) => `${role} ${terms[at].plain}`);
    return `${terms[predicate].plain}: ${filled.join(', ')}`;
  });
  expect(frames).toEqual(expected);
});

test('a clause inside the subject deepens the tree and delays the verb', async () => {
  const flat = await featuresOf('The girl found a key. She opened the door.');
  const nested = await featuresOf('The girl who found the key that we had lost opened the door.');
  expect(flat.relativeClauses).toBe(0);
  for (const name of ['relativeClauses', 'treeDepth', 'subjectDistance']) {
    expect(nested[name]).toBeGreaterThan(flat[name]);
  }
});

test('a passive without "by" has an unnamed agent', async () => {
  expect((await featuresOf('The window was broken.')).unnamedAgents).toBe(1);
  expect((await featuresOf('The window was broken by a ball.')).unnamedAgents).toBe(0);
});

test('any run of tokens gets one root and finite features', async () => {
  const token = fc.oneof(
    fc.constantFrom('the', 'by', 'was', 'seen', "don't", 'to', ',', '"', '3'),
    fc.string(),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(token, { maxLength: 200 }), async (tokens) => {
      const text = tokens.join(' ');
      for (const terms of await passageOf(text)) {
        expect(parse(terms).heads.filter((head) => head < 0)).toHaveLength(1);
      }
      expect(Object.values(await featuresOf(text)).every(Number.isFinite)).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});
