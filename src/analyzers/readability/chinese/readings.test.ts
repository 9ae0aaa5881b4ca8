import { describe, expect, it } from 'vitest';
import { readingsOf } from './readings.ts';

const read = (text, form, script = 'Hans') => readingsOf(text, text.indexOf(form), form, script);
const pinyinOf = (...args) =>
  read(...args)
    .map(({ pinyin }) => pinyin)
    .join(' ');

describe('readingsOf', () => {
  it.each([
    ['他在银行上班。', '行', 'háng'],
    ['队伍缓缓行进。', '行', 'xíng'],
    ['我们把它视为朋友。', '视为', 'shì wéi'],
    ['爸爸去理发了。', '发', 'fà'],
    ['他们是一丘之貉。', '一丘之貉', 'yī qiū zhī hé'],
    ['𠮷😀先生很重视音乐。', '乐', 'yuè'],
  ])('reads a polyphone by its context: %s', (text, form, expected) => {
    expect(pinyinOf(text, form)).toBe(expected);
  });

  it.each([
    ['她的髮很長。', '髮', 'fǎ'],
    ['我們發現了它。', '發', 'fā'],
    ['請把垃圾帶走。', '垃圾', 'lè sè'],
    ['他在銀行上班。', '銀行', 'yín háng'],
    ['衣服乾了。', '乾', 'gān'],
  ])('reads Traditional as Taiwan does: %s', (text, form, expected) => {
    expect(pinyinOf(text, form, 'Hant')).toBe(expected);
  });

  it('writes zhuyin, with the dot of the neutral tone first', () => {
    expect(read('绿色的桌子', '绿色的桌子').map(({ zhuyin }) => zhuyin)).toEqual([
      'ㄌㄩˋ',
      'ㄙㄜˋ',
      '˙ㄉㄜ',
      'ㄓㄨㄛ',
      '˙ㄗ',
    ]);
  });

  it('writes zhuyin for every common character', () => {
    const characters = Array.from({ length: 0x9fa5 - 0x4e00 }, (_, at) =>
      String.fromCharCode(0x4e00 + at),
    ).join('');
    const odd = readingsOf(characters, 0, characters, 'Hans').filter(({ zhuyin }) => /[a-z]/i.test(zhuyin));
    expect(odd).toEqual([]);
  });
});
