import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSentences } from './fixtures/reading.ts';
import { measureLexemes } from './measures.ts';

test('gives what going through the tokens gives', async () => {
  const measures = measureLexemes(['length', 'words'], ({ form, kind }) =>
    kind === 'word' ? { length: form.length, words: 1 } : { length: form.length },
  );
  const piece = fc.oneof(
    fc.constantFrom('我们', '圖書館', '。', ' ', '\n', '……', 'café', '3.5'),
    fc.string(),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece), fc.constantFrom('zh', 'en'), async (pieces, language) => {
      const sentences = await readSentences(pieces.join(''), { language });
      const tokens = sentences.flatMap((sentence) => sentence.tokens);
      expect(sentences.flatMap((sentence) => measures.each(sentence, 'length'))).toEqual(
        tokens.map(({ form }) => form.length),
      );
      expect(measures.sums(sentences).words).toBe(tokens.filter(({ kind }) => kind === 'word').length);
    }),
    { seed: 1, numRuns: 200 },
  );
});
