import { expect, test } from 'vitest';
import { loadEnglishTagger } from './english-tags.ts';
import { readSentences } from './fixtures/reading.ts';
import { loadChineseTagger } from './tags.ts';

async function tagged(text, language) {
  const [sentence] = await readSentences(text, { language });
  const tags = (await (language === 'zh' ? loadChineseTagger() : loadEnglishTagger()))(sentence);
  return sentence.tokens.map(({ form }, index) => `${form}/${tags[index]}`).join(' ');
}

test("jieba's unknown words are not punctuation", async () => {
  expect(await tagged('我有3.5个白球和café……', 'zh')).toBe('我/r 有/v 3.5/m 个/q 白球/nw 和/c café/eng ……/x');
});

test('English tags stay in step past contractions and hyphens', async () => {
  expect(await tagged("She doesn't sell 1,000 dogs, but my brother-in-law sang.", 'en')).toBe(
    "She/PRON doesn't/AUX sell/VERB 1,000/NUM dogs/NOUN ,/PUNCT but/CCONJ my/PRON brother-in-law/NOUN sang/VERB ./PUNCT",
  );
});
