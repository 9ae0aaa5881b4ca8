import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { SAMPLES } from '../../ui/summary/samples.ts';
import { collect } from './collection.ts';
import { loadPredictor, predictChances } from './coverage/model.ts';
import * as warm from './index.ts';

const TEXTS = SAMPLES.map(({ texts }) => texts.map(({ text }) => text).join('\n\n'));
const LENGTH = { unit: 'sentences', most: 4 };

async function resultsOf({ summarize, rank, checkOwn }, text) {
  const request = { documents: [{ text }], length: LENGTH };
  return [await summarize(request), await rank(request), await checkOwn({ ...request, own: 'Bees 珊瑚' })];
}

/** Some edits change how every other paragraph is read: a footnote mark, or so long a list that the text is no prose. */
const INSERTS = [
  'a',
  '好',
  '\n\n',
  '. ',
  '“',
  ' rock.[1] ',
  '\n\nReferences\n\n',
  'bees and wasps\n'.repeat(900),
  '',
];
const edit = fc.record({
  at: fc.nat(3000),
  removed: fc.constantFrom(0, 1, 300),
  insert: fc.constantFrom(...INSERTS),
});

test('after any edits, the results are those of a fresh run', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...TEXTS),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      async (original, edits) => {
        let text = original;
        for (const { at, removed, insert } of edits) {
          await resultsOf(warm, text);
          const place = at % text.length;
          text = text.slice(0, place) + insert + text.slice(place + removed);
        }
        vi.resetModules();
        expect(await resultsOf(warm, text)).toEqual(await resultsOf(await import('./index.ts'), text));
      },
    ),
    { seed: 1, numRuns: 8 },
  );
});

test('in a long text, rare concepts share the chance of a sample', async () => {
  const collection = await collect([{ text: TEXTS[0] }], () => {});
  const predictor = await loadPredictor(collection);
  const [exact, shared] = await Promise.all(
    [Infinity, 0].map((most) => predictChances(collection, predictor, () => {}, most)),
  );
  const total = (chances) => chances.reduce((sum, chance) => sum + chance);
  expect(new Set(shared).size).toBeLessThan(new Set(exact).size / 10);
  expect(shared.every((chance) => chance > 0 && chance < 1)).toBe(true);
  expect(Math.abs(Math.log(total(shared) / total(exact)))).toBeLessThan(0.7);
});
