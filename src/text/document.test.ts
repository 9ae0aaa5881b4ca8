import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countText } from './counts.ts';
import { readDocument } from './document.ts';
import { loadEnglishTagger } from './english-tags.ts';
import { describe as describeText } from './index.ts';
import { reflow } from './paragraphs.ts';
import { surfaceForms } from './sentence.ts';
import { loadChineseTagger } from './tags.ts';

const writtenTokens = ({ text, paragraphs }) =>
  paragraphs.flatMap(({ start, sentences }) =>
    sentences.flatMap(({ tokens }) =>
      tokens.map((token) => text.slice(start + token.start, start + token.end)),
    ),
  );

test('offsets lead to the text as given', async () => {
  const english = await readDocument({
    text: '\ufeffHi 👋🏽\r\n\r\n  The ﬁrst col-\r\nlection’s cafe\u0301.',
  });
  expect(writtenTokens(english)).toEqual(['Hi', 'The', 'ﬁrst', 'col-\r\nlection’s', 'cafe\u0301', '.']);
  const chinese = await readDocument({ text: '𩽾𩾌🎂在圖 書\u200b館（guǎn）學習。' });
  expect(writtenTokens(chinese)).toEqual(['𩽾𩾌', '在', '圖 書\u200b館', '學習', '。']);
});

test('an edit redoes one paragraph, and the same input gives the same document', async () => {
  const before = await readDocument({ text: 'The cat sat.\n\nThe dog ran.' });
  const after = await readDocument({ text: 'The old cat sat.\n\nThe dog ran.' });
  expect(after.paragraphs[0].sentences).not.toBe(before.paragraphs[0].sentences);
  expect(after.paragraphs[1].sentences).toBe(before.paragraphs[1].sentences);
  expect(after.paragraphs[1].start).toBe(before.paragraphs[1].start + 4);
  expect(await readDocument({ text: after.text })).toBe(after);
});

test('language and script can be overridden', async () => {
  expect(await describeText({ text: '看著', script: 'Hans' })).toMatchObject({
    language: 'zh',
    script: 'Hans',
  });
  expect(await describeText({ text: 'Idea', language: 'no' })).toMatchObject({
    language: 'no',
    script: null,
  });
});

test('refuses a text past the limit', async () => {
  await expect(readDocument({ text: 'a'.repeat(2_000_001) })).rejects.toMatchObject({ code: 'too-large' });
});

test('can be cancelled, and then read again', async () => {
  const text = 'The cat sat on the mat.\n'.repeat(5000);
  await expect(describeText({ text }, () => Promise.reject(new Error('stop')))).rejects.toThrow('stop');
  expect((await describeText({ text })).counts.sentences).toBe(5000);
});

test.each([...'a好.。 \n\r(（"-1ǎㄅ\u200b\u0301😀', 'a.', 'a-\n', '好 ', 'xian'])(
  'reads a long run of %j',
  async (piece) => {
    for (const language of ['en', 'zh']) {
      const { counts } = await describeText({ text: `好${piece.repeat(25_000)}a`, language });
      expect(counts.hanCharacters).toBe(piece.includes('好') ? 25_001 : 1);
    }
  },
);

const PIECES = [
  ...'。，！？“”「」（）()….,!?"\'’-•１ﬁ \n\n\r\t\f\xad\u200b\ufeff\u0301\ufe0f\u2f29\uf98e😀𩽾ㄅ',
  ...[
    '\ud83d',
    '\udc00',
    'The cat',
    'Mr.',
    'well-\n',
    '我们',
    '圖書館',
    '著',
    'xiǎo',
    '3.5',
    '--',
    '[1]',
    '...',
  ],
];
const messyText = fc
  .array(
    fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...PIECES) },
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((pieces) => pieces.join(''));

function expectInOrder(spans, from, to) {
  let previous = from;
  for (const { start, end } of spans) {
    expect(previous <= start && start < end && end <= to).toBe(true);
    previous = start;
  }
}

test('any text gives ordered spans in range, a tag a token, and whole counts', async () => {
  const [chineseTags, englishTags] = await Promise.all([loadChineseTagger(), loadEnglishTagger()]);
  const language = fc.constantFrom(undefined, 'zh', 'en', 'no', 'other');
  await fc.assert(
    fc.asyncProperty(fc.record({ text: messyText, language, clean: fc.boolean() }), async (input) => {
      const read = await readDocument(input);
      const tagsOf = read.language === 'zh' ? chineseTags : englishTags;
      expectInOrder(read.paragraphs, 0, input.text.length);
      for (const { start, end, sentences } of read.paragraphs) {
        expectInOrder(sentences, 0, end - start);
        for (const sentence of sentences) {
          expectInOrder(sentence.tokens, sentence.start, sentence.end);
          expect(tagsOf(sentence)).toHaveLength(sentence.tokens.length);
          expect(surfaceForms(sentence).join('')).toBe(sentence.text.replace(/\s/g, ''));
        }
      }
      expect(Object.values(countText(read)).every(Number.isInteger)).toBe(true);
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test('reflow changes only white space and hyphens', () => {
  const solid = (text) => text.replace(/[\s\xad\u2010-]/g, '');
  fc.assert(
    fc.property(messyText, (text) => solid(reflow(text)) === solid(text)),
    { seed: 1, numRuns: 1000 },
  );
});
