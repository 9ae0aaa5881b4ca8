import type { Cleanups, Language } from '../types.ts';
import { CHARACTER_RULES, EMOJI_RULES, toFullWidth } from './characters.ts';
import { HYPHEN_RULES } from './hyphens.ts';
import { containing, type MappedText, type RuleGroup, rewrite } from './mapped.ts';
import { READING_RULES } from './readings.ts';

const HAN = '\\u3007\\u3400-\\u9fff\\ud840-\\ud8bf\\udc00-\\udfff';
const WIDE_MARKS = '\\u3001-\\u303f\\uff01-\\uff60';
/** What takes no space beside it. */
const UNSPACED = new RegExp(`[${HAN}${WIDE_MARKS}\\u3040-\\u30ff]`);
const CHINESE_MARK = `[${WIDE_MARKS}]`;
const CHINESE = `[${HAN}${WIDE_MARKS}“”‘’…—]`;

const hasLineBreak = (text: string): boolean => text.includes('\n') || text.includes('\r');
const HYPHENS: RuleGroup = { when: hasLineBreak, rules: HYPHEN_RULES };

function joinLines({ 0: found, index, input }: RegExpExecArray): string {
  const sides = input.charAt(index - 1) + input.charAt(index + found.length);
  return UNSPACED.test(sides) || /^\S—$|^—/.test(sides) ? '' : ' ';
}

const LINE_BREAKS: RuleGroup = {
  when: hasLineBreak,
  rules: [
    // Verse runs on after a comma too, and that is no fault to report.
    { kind: null, pattern: /(?<=[，、；]) *[\r\n]\s*/g, replace: '' },
    { kind: 'wrapped-lines', pattern: /(?<![ \t])[ \t]*[\r\n]\s*/g, replace: joinLines },
  ],
};

const SPACE_RUNS: RuleGroup = {
  when: (text) => text.includes('  '),
  rules: [{ kind: 'spaces', pattern: / {2,}/g, replace: ' ' }],
};

/** Inside a web or e-mail address, or a file's name, no space is missing. */
function addSpace({ 0: mark, index, input }: RegExpExecArray): string {
  const before = input.slice(Math.max(0, index - 60), index);
  const after = input.slice(index, index + 60).split(' ', 1)[0];
  const isAddress = /[@/\\_=]|www\.|\.(?:com|org|net|edu|gov)\b|\w\(/i.test(
    before.slice(before.lastIndexOf(' ') + 1) + after,
  );
  return isAddress ? mark : `${mark} `;
}

const LATIN_PUNCTUATION: RuleGroup = {
  when: containing(/[.,;!?][A-Za-zÆØÅ]|--|[，。；：？！（）．＇]/),
  rules: [
    { kind: 'punctuation', pattern: /[，；：？！（）．＇]/g, replace: ([mark]) => mark.normalize('NFKC') },
    { kind: 'punctuation', pattern: /。(?<=[a-z\d].)/g, replace: '.' },
    { kind: 'punctuation', pattern: /-{2,}/g, replace: '—' },
    {
      kind: 'spaces',
      pattern: /[.!?](?<=[a-zæøå\d)]{2}.)(?=[A-ZÆØÅ][a-zæøå]|[IA][ '’])|[,;](?<=[a-z]{2}.)(?=[A-Za-z])/g,
      replace: addSpace,
    },
  ],
};

const BETWEEN_HAN = new RegExp(` (?<=${CHINESE} )(?=${CHINESE})`, 'g');

/** In a heading or unpunctuated verse, a space between phrases is meant. */
const SPACED_HAN: RuleGroup = {
  when: (text) => text.includes(' ') && /[，。！？；、]|(?:^| )\S \S \S(?: |$)/.test(text),
  rules: [
    { kind: 'spaces', pattern: BETWEEN_HAN, replace: '' },
    {
      kind: 'spaces',
      pattern: new RegExp(` (?:(?=${CHINESE_MARK})|(?<=${CHINESE_MARK} ))`, 'g'),
      replace: '',
    },
  ],
};

const widen = ([marks]: RegExpExecArray): string => toFullWidth(marks);
const AFTER_CHINESE = `(?<=[${HAN}”’」』）》] ?.)`;

const CHINESE_PUNCTUATION: RuleGroup = {
  when: containing(/[,;:?!(.．]|。。。/),
  rules: [
    { kind: 'punctuation', pattern: /[.。．]{3,}/g, replace: '……' },
    {
      kind: 'punctuation',
      pattern: new RegExp(`\\((?=[^()]{0,80}[${HAN}])(?=[^()]{0,200}\\))`, 'g'),
      replace: '（',
    },
    { kind: 'punctuation', pattern: /\)(?<=（[^()（）]{0,200}.)/g, replace: '）' },
    {
      kind: 'punctuation',
      pattern: new RegExp(`[,;:?!](?:${AFTER_CHINESE}|(?=[?!]{0,5} ?[${HAN}“「]))[?!]*`, 'g'),
      replace: widen,
    },
    {
      kind: 'punctuation',
      pattern: new RegExp(`[.．]${AFTER_CHINESE}(?![a-zA-Z\\d])(?<!^[一二三四五六七八九十]{1,3}.)`, 'g'),
      // Among real full stops, a dot between characters parts a foreign name.
      replace: ({ 0: dot, index, input }) =>
        UNSPACED.test(input.charAt(index + 1)) &&
        input.slice(Math.max(0, index - 80), index + 80).includes('。')
          ? dot
          : '。',
    },
  ],
};

const COMMON = [HYPHENS, CHARACTER_RULES, EMOJI_RULES];
const LATIN = [...COMMON, LINE_BREAKS, LATIN_PUNCTUATION, SPACE_RUNS];

const RULES: Record<Language, readonly RuleGroup[]> = {
  zh: [...COMMON, READING_RULES, LINE_BREAKS, SPACE_RUNS, CHINESE_PUNCTUATION, SPACED_HAN],
  en: LATIN,
  no: LATIN,
  other: [...COMMON, LINE_BREAKS, SPACE_RUNS],
};

/** Cleans one paragraph, whose line breaks are all wraps, and adds what changed to `tally`. */
export function cleanParagraph(paragraph: string, language: Language, tally: Cleanups): MappedText {
  return rewrite(paragraph, RULES[language], tally);
}

/** Joins the lines of one paragraph, and changes nothing else. */
export function unwrapParagraph(paragraph: string): string {
  return rewrite(paragraph, [HYPHENS, LINE_BREAKS]).text;
}
