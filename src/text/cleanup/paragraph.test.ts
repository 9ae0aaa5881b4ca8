import { describe, expect, test } from 'vitest';
import { readDocument } from '../document.ts';
import { sentencesOf } from '../fixtures/reading.ts';
import { normalizeCharacters } from './characters.ts';
import { sourceSpan } from './mapped.ts';

const cleaned = async (text, language) => (await sentencesOf(text, { language })).join('|');

describe('Chinese', () => {
  test.each([
    ['pinyin after each character', '我wǒ们men爱ài读dú书shū。', '我们爱读书。'],
    ['pinyin before each character', 'wǒ我men们ài爱dú读shū书。', '我们爱读书。'],
    ['spaced pinyin', '我 wǒ 爱 ài 书 shū 。', '我爱书。'],
    [
      'pinyin above the line',
      'chūn tiān lái le\n春 天 来 了。\nhuā ér kāi le\n花 儿 开 了。',
      '春天来了。|花儿开了。',
    ],
    [
      'pinyin below the line',
      '春天来了。\r\nChūntiān lái le.\r\n花开了。\r\nHuā kāi le.',
      '春天来了。|花开了。',
    ],
    ['pinyin above verse', 'xiǎo māo tiào\n小猫跳，\nxiǎo gǒu jiào\n小狗叫。', '小猫跳，小狗叫。'],
    ['copied ruby', '我\nwǒ\n的\nde\n书\nshū\n包\nbāo\n。', '我的书包。'],
    ['decomposed pinyin', '小鸟（niǎo）在绿（lǜ）树上。'.normalize('NFD'), '小鸟在绿树上。'],
    ['schoolbook letters', '大（dà）狗（ɡǒu）和小（xiɑ̌o）猫。', '大狗和小猫。'],
    ['tone numbers', '你好(ni3 hao3)，朋友。', '你好，朋友。'],
    ['a neutral tone alone', '他慢慢地（de）走。', '他慢慢地走。'],
    ['square brackets', '薄[bó]雾散了。', '薄雾散了。'],
    ['zhuyin above the line', 'ㄨㄛˇ ㄞˋ ㄕㄨ\n我愛書。', '我愛書。'],
    ['half-width marks', '他说:"好,走吧!"(大家都笑了)', '他说："好，走吧！"|（大家都笑了）'],
    ['dots for full stops', '天亮了.我们出发.', '天亮了。|我们出发。'],
    ['dots for an ellipsis', '有苹果、梨...还有桃。', '有苹果、梨……还有桃。'],
    ['vertical marks', '你好︐朋友︒', '你好，朋友。'],
  ])('mends %s', async (_, text, expected) => {
    expect(await cleaned(text, 'zh')).toBe(expected);
  });

  test.each([
    '①2²的值是4。',
    '男人（men）和改变（change）都是英语单词。',
    '他在咖啡馆（café）里听MP3。',
    '世界卫生组织（WHO）发布了报告。',
    '比分是3:2，人口有1,000万。',
    '函数f(x)的值是0.5。',
    '约翰．史密斯来了。',
    '请访问example.com/a?b=1了解详情。',
    '第一章 春天',
    '抽到♠或♥的概率是多少？',
    '选项(a)和(b)都对。',
  ])('leaves %s alone', async (text) => {
    expect(await cleaned(text, 'zh')).toBe(text);
    expect((await readDocument({ text })).cleanups).toEqual({});
  });
});

describe('English', () => {
  test.each([
    ['a well-\nknown song', 'a well-known song'],
    ['a long-\nterm plan', 'a long-term plan'],
    ['her mother-in-\nlaw came', 'her mother-in-law came'],
    ['a ten-\nyear-old boy', 'a ten-year-old boy'],
    ['the 20-\nminute walk', 'the 20-minute walk'],
    ['a non-\nwooden sign', 'a non-wooden sign'],
    ['an old-\nfashioned hat', 'an old-fashioned hat'],
    ['Twenty-\nfive cows', 'Twenty-five cows'],
    ['a silicon-\nbased chip', 'a silicon-based chip'],
    ['a gossamer-\nlike wing', 'a gossamer-like wing'],
    ['his self-\napprobation grew', 'his self-approbation grew'],
    ['a nine-\nchambered shell', 'a nine-chambered shell'],
    ['on-line work and on-\nline play', 'on-line work and on-line play'],
    ['her self-\nishness grew', 'her selfishness grew'],
    ['they dis-\nlike it', 'they dislike it'],
    ['some-\nthing new', 'something new'],
    ['we under-\nstand it', 'we understand it'],
    ['they re-\nturned home', 'they returned home'],
    ['photosyn-\nthesis works', 'photosynthesis works'],
    ['both pre-\nand post-war art', 'both pre- and post-war art'],
    ['a soft hy\xad\nphen', 'a soft hyphen'],
    ['the ﬁ-\nnal e\ufb00ort', 'the final effort'],
    ['We won🎉and left', 'We won and left'],
    ['Ｈｅｌｌｏ，my friend！', 'Hello, my friend!'],
  ])('mends %j', async (text, expected) => {
    expect(await cleaned(text, 'en')).toBe(expected);
  });

  test.each([
    'Write to anna.Berg@example.org or see www.Example.com today.',
    'It costs 1,000.50 in the U.S.A. now.',
    'Water is H₂O and ½ of x² is small.',
    'She said, “It’s fine.”',
  ])('leaves %s alone', async (text) => {
    expect(await cleaned(text, 'en')).toBe(text);
  });
});

test('says what it changed, and changes nothing when turned off', async () => {
  const text = 'The ﬁsh swam in the pa-\nper  boat.\u200b';
  expect((await readDocument({ text })).cleanups).toMatchObject({
    ligatures: 1,
    'line-end-hyphens': 1,
    spaces: 1,
    invisible: 1,
  });
  expect((await readDocument({ text, clean: false })).cleanups).toEqual({});
  expect(await sentencesOf(text, { clean: false })).toEqual(['The ﬁsh swam in the pa-', 'per  boat.\u200b']);
});

test('the character normaliser leads back to the text as given', () => {
  const text = '\ufeff有\u200b３个ﬁ\u2f29球';
  const mapped = normalizeCharacters(text);
  expect(mapped.text).toBe('有3个fi小球');
  expect(sourceSpan(mapped, { start: 1, end: 3 })).toEqual({ start: 3, end: 5 });
  expect(sourceSpan(mapped, { start: 4, end: 7 })).toEqual({ start: 5, end: 8 });
});

test('emoji are reported as what they are', async () => {
  expect((await readDocument({ text: 'We won🎉and left.' })).cleanups).toEqual({ emoji: 1 });
});
