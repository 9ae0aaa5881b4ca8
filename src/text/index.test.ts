import { expect, test } from 'vitest';
import { describe as reportOn } from './index.ts';

const ENGLISH = 'The cat sat on the mat and looked at the rain.';

test.each([
  [{ text: ENGLISH }, undefined],
  [{ text: ENGLISH, language: 'en' }, undefined],
  [{ text: ENGLISH, language: 'zh', script: 'Hans' }, 'en'],
  [{ text: '我們聽見鳥兒唱歌。', language: 'en' }, 'Hant'],
  [{ text: '我們聽見鳥兒唱歌。', language: 'zh', script: 'Hans' }, 'Hant'],
  [{ text: '山上有人。', language: 'zh', script: 'Hant' }, undefined],
  [{ text: 'Zzyzx qoph', language: 'en' }, undefined],
] as const)('%j looks like %s', async (input, looksLike) => {
  expect((await reportOn(input)).looksLike).toBe(looksLike);
});
