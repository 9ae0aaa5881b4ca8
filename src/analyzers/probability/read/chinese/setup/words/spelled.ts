import { range } from '../../../build.ts';
import type { Entry } from '../../../grammar/lexer.ts';
import type { Statement } from '../../../scene/facts.ts';
import { forms } from '../symbols.ts';

/** 2至6楼: the things that a run of numbers names. */
function run(first: string, last: string, before: string, noun: string): Statement[] | undefined {
  const members = range(Number(first), Number(last)).map((number) => `${before}${number}${noun}`);
  return members.length > 1
    ? [{ type: 'things', mention: { members, count: members.length, noun } }]
    : undefined;
}

/** Words that spell out their own things: the characters of a phrase, the letters of a word, a run of days. */
export const SPELLED_THINGS: Entry[] = [
  forms(
    'says',
    '“([\\u4e00-\\u9fff]{3,20})”(?=[^。]{0,12}中[^。]{0,3}(?:任|随机)[^。]{0,5}字|(?:这句话|这个.语)?[这的中]{0,2}[\\d三四五六七八九十]+个汉?字)',
    ([, phrase]) => [
      { type: 'things', mention: { members: [...phrase], counts: [...phrase].map(() => 1), noun: '字' } },
    ],
  ),
  forms(
    'says',
    '(?:“(?=\\d{4})|(?=\\d\\.?\\d{4}))(\\d\\.?\\d{3,20})”?(?=中|这|的|(?<!\\.\\d+)$)',
    ([, digits]) => [{ type: 'things', mention: { members: [...digits.replace('.', '')].map(Number) } }],
  ),
  forms(
    'says',
    '(?:单词|词语)“?([A-Za-z]{2,30})”?|(?:“|(?=[a-z]+[中这的]{1,2}.{0,3}字母))([A-Za-z]{3,30})”?(?=中|这|的)',
    ({ 1: word, 2: quoted = word, input }) => {
      if (input.includes('不同')) return undefined;
      // A capital is a letter of its own only if the small one is not there too.
      const members = [...quoted].map((letter) =>
        quoted.includes(letter.toLowerCase()) ? letter.toLowerCase() : letter,
      );
      return [{ type: 'things', mention: { members, counts: members.map(() => 1), noun: '字母' } }];
    },
  ),
  forms(
    'card',
    '“(?![^”]*[剪布])((?:[\\u4e00-\\u9fff]{1,3}、){2,11}[\\u4e00-\\u9fff]{1,3})”|(?<=汉字)((?:[\\u4e00-\\u9fff]、){3,15}[\\u4e00-\\u9fff])$',
    ([, quoted, chars = quoted]) => chars.split('、'),
  ),
  forms('card', '([A-Z])1、(?:\\1\\d、)*…、\\1(\\d{1,2})', ([, letter, last]) =>
    range(1, Number(last)).map((place) => letter + place),
  ),
  forms('card', '第一、二((?:、[三四五六])*)([卷册])', ([, more, volume]) =>
    [...`一二${more.replaceAll('、', '')}`].map((place) => `第${place}${volume}`),
  ),
  forms('says', '第?(\\d{1,2})[层楼班]?[至到~]第?(\\d{1,2})([层楼班])', ([, first, last, noun]) =>
    run(first, last, '', noun),
  ),
  forms(
    'says',
    '(\\d{1,2}月)(\\d{1,2})日?[至到~](?:\\1)?(\\d{1,2})日(?=[中这的])',
    ([, month, first, last]) => run(first, last, month, '日'),
  ),
  forms(
    'says',
    '(?:周|星期)([一二三四五])[至到~](?:周|星期)?([二三四五六日天])',
    ({ 1: first, 2: last, input }) => {
      const noun = /各自|独立/.test(input) ? undefined : /值[班日]/.exec(input)?.[0];
      const days = [...'一二三四五六日'];
      const members = days
        .slice(days.indexOf(first), days.indexOf(last.replace('天', '日')) + 1)
        .map((day) => `星期${day}`);
      return [{ type: 'things', mention: { members, count: members.length, noun } }];
    },
  ),
];
