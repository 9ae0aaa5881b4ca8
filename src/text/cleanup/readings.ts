import { containing, type RuleGroup } from './mapped.ts';

const TONED = 'āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜĀÁǍÀĒÉĚÈŌÓǑÒńňǹăĕĭŏŭ';
const LETTER = `a-zA-Züêɑɡ${TONED}\\u0300-\\u030c`;
const ZHUYIN = '\\u3105-\\u312f';
const ZHUYIN_TONES = 'ˉˊˇˋ˙';
const TONE_MARK = new RegExp(`[${TONED}\\u0300\\u0301\\u0304\\u030c]`);

/** Mandarin's syllables: each group of initials with the finals that it takes. */
const SYLLABLE = [
  '[bpm](?:ang|eng|ing|iao|ian|ai|ei|ao|ou|an|en|ie|in|[aoiu])|me|miu',
  'f(?:ang|eng|ei|ou|an|en|[aou])',
  '[dtnl](?:iang|ang|eng|ong|ing|iao|ian|uan|ai|ei|ao|ou|an|en|ia|ie|iu|in|uo|ui|un|[uv]e|[aeiuv])|lo',
  '(?:[zcs]h|[gkh])(?:uang|uai|ua)|(?:[zcs]h?|r)i',
  '(?:[zcs]h?|[gkhr])(?:ang|eng|ong|uan|ai|ei|ao|ou|an|en|uo|ui|un|[aeu])',
  '[jqx](?:iang|iong|iao|ian|ing|uan|ia|ie|iu|in|ue|un|[iu])',
  'y(?:ang|ing|ong|uan|ao|ou|an|in|ue|un|[aeiou])|w(?:ang|eng|ai|ei|an|en|[aou])',
].join('|');
const VOWEL_SYLLABLE = 'ang|eng|ai|ei|ao|ou|an|en|er|ng|[aoe]';
const ONE_SYLLABLE = new RegExp(`^(?:${SYLLABLE}|${VOWEL_SYLLABLE})$`);
const WORD = new RegExp(`^(?:${SYLLABLE}|${VOWEL_SYLLABLE})[1-5]?(?:(?:${SYLLABLE})[1-5]?){0,7}r?$`);

function isPinyinWord(word: string): boolean {
  const bare = word.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ɑ', 'a').replaceAll('ɡ', 'g');
  return WORD.test(bare.toLowerCase());
}

function isPinyin(run: string): boolean {
  return run.split(/[^\p{L}\p{M}\d]+/u).every((word) => !word || isPinyinWord(word));
}

/** Without a tone, "men" or "change" could as well be English. */
function isTonedPinyin(run: string): boolean {
  return (TONE_MARK.test(run) || /[a-z][1-4] ?[a-z]+[1-5]|[a-z]{3}[1-4]/.test(run)) && isPinyin(run);
}

const ZHUYIN_LINE = new RegExp(`^[${ZHUYIN}${ZHUYIN_TONES}\\s\\p{P}]+$`, 'u');

/** Particles and suffixes, which are written without a tone. */
const NEUTRAL_READINGS = new Set(
  '的de 地de 得de 了le 着zhe 著zhe 吗ma 嗎ma 呢ne 吧ba 啊a 呀ya 啦la 们men 們men 么me 麼me 子zi 头tou 頭tou'.split(
    ' ',
  ),
);

const NEUTRAL_SYLLABLES = new Set([...NEUTRAL_READINGS].map((reading) => reading.slice(1)));

/** A line that only gives the sounds of the line beside it. */
export function isReadingLine(line: string): boolean {
  if (/[\u4e00-\u9fff]/.test(line)) return false;
  if (ZHUYIN_LINE.test(line)) return /\p{L}/u.test(line);
  return NEUTRAL_SYLLABLES.has(line.trim()) || (TONE_MARK.test(line) && isPinyin(line));
}

/** A toneless syllable is a reading after its particle, or after a character among toned readings. */
function isNeutralReading(run: string, { index, input }: RegExpExecArray): boolean {
  const before = input
    .slice(Math.max(0, index - 2), index)
    .trimEnd()
    .slice(-1);
  if (!/\p{sc=Han}/u.test(before) || !ONE_SYLLABLE.test(run)) return false;
  return (
    NEUTRAL_READINGS.has(before + run) || TONE_MARK.test(input.slice(Math.max(0, index - 10), index + 14))
  );
}

const OPEN = '[(（\\[［【〔]';
const CLOSE = '[)）\\]］】〕]';

export const READING_RULES: RuleGroup = {
  when: containing(new RegExp(`[a-z${TONED}${ZHUYIN}]`)),
  rules: [
    {
      kind: 'readings',
      pattern: /^[^\n\u4e00-\u9fff]+(?:\n|$)|\n[^\n\u4e00-\u9fff]+(?=\n|$)/g,
      replace: ([line]) => (isReadingLine(line) ? '' : line),
    },
    {
      kind: 'readings',
      pattern: new RegExp(
        `${OPEN} ?([${LETTER}][${LETTER}1-5 '’,，·-]{0,120})${CLOSE}|[${LETTER}]+(?:[ '’][${LETTER}]+){0,60}`,
        'g',
      ),
      replace: (match) => {
        const run = (match[1] ?? match[0]).trim();
        return isTonedPinyin(run) || isNeutralReading(run, match) ? '' : match[0];
      },
    },
    {
      kind: 'readings',
      pattern: new RegExp(
        `${OPEN}[${ZHUYIN}${ZHUYIN_TONES} ]{1,120}${CLOSE}|[˙‧]?[${ZHUYIN}][${ZHUYIN}${ZHUYIN_TONES}]*`,
        'g',
      ),
      replace: '',
    },
  ],
};
