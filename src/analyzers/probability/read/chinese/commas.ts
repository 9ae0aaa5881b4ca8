import { COLOURS } from '../../commonsense/chinese-situations.ts';
import { pattern, type Rewrite } from '../source.ts';
import { type DictionaryWord, dictionaryWords } from './dictionary.ts';
import { COUNT, countValue, MEASURE, PERSON, STEM, UNIT } from './words.ts';

// Every list gets the separator 、, so that a comma always ends a clause.

/** A few characters that could be an item of a list, since none of them is one that clauses are made of. */
const WORD =
  '(?:(?![的了是在从后每各再就则那其随任摸抽取匀且又若共]|[和与或]|概率|放回|有(?!害))[\\u4e00-\\u9fff]){1,7}?';
const LAST_WORD = `${WORD}(?:[和与或]${WORD})?`;

/** Whether words could name a thing: they hold no preposition, pronoun, adverb or number. */
function isItem(words: string): boolean {
  const isLink = ({ text, tag }: DictionaryWord): boolean => /^[prdmu]/.test(tag) && words !== text;
  return !/^(?:[求问设令]|一|现在|然而)/.test(words) && !dictionaryWords(words).some(isLink);
}

function joinAll([items]: string[]): string {
  return items
    .split(/[,和与或]/)
    .slice(1)
    .every(isItem)
    ? items.replaceAll(',', '、')
    : items;
}

/** 跳高,跳远,铅球三项: the count tells how many of the commas are the list's. */
function joinCounted({ 0: items, 1: count, input, index }: RegExpExecArray): string {
  const pieces = items.split(',');
  const commas = countValue(count) - 1 - Number(/[和与或]/.test(items));
  const before = input.slice(0, index) + pieces.slice(0, -commas).join(',');
  const opened =
    commas > 1 ? !/\d[^,。]{0,4}$/.test(before) : /(?<!\d[^,。]*)[从在有][^,。\d中上里]{1,4}$/.test(before);
  if (commas < 1 || commas >= pieces.length || !opened) return items;
  return pieces.slice(0, -commas).join(',') + joinAll([`,${pieces.slice(-commas).join(',')}`]);
}

const WORD_LISTS: Rewrite[] = [
  [/(?<=汉字)(?:[\u4e00-\u9fff],){3,}(?=[\u4e00-\u9fff][,。])/g, ([chars]) => chars.replaceAll(',', '、')],
  [
    pattern(`(?<=[\\u4e00-\\u9fff])(?:,${WORD}){0,11},${LAST_WORD}(?=[这共]?(${COUNT})(?:${UNIT}|大))`),
    joinCounted,
  ],
  [
    pattern(
      `(?<=[从在][^,。中]{1,10})(?:,${WORD}){0,11},${LAST_WORD}(?=(?:之?中|里)(?:[,随任各等选挑抽取]|的[一任])|等\\d|之一)`,
    ),
    joinAll,
  ],
  [
    pattern(
      `(?<=(?:分别|依次)(?:[是为写印画标刻][着有上]?|担任)[^,。\\w”]{1,8})(?:,${WORD}(?=[,和与])){1,11},${LAST_WORD}(?=[,。的]|$)`,
    ),
    joinAll,
  ],
  [pattern(`(?<=[有着]${WORD})(?:,${WORD}){1,11}(?=[和与]${WORD}(?:[,。共]|$)|各[\\d一两三])`), joinAll],
];

const ITEM = String.raw`(?:[\d.%°√π/A-Za-z…]|${STEM}|[”)]|${COLOURS}|${MEASURE})`;
const NAMED_OPTION = '[A-H](?:[.:]“?[^,;、。:()“”]{1,14}?”?|\\([^()]{1,14}\\)|“[^”]{1,14}”)';
const OPTION_END = `(?=[,;、。)]|等|这|共|[两三四五六]${UNIT}|\\d${UNIT}|$)`;

export const LISTS: Rewrite[] = [
  [
    pattern(`(?=A)(?:${NAMED_OPTION}[,;、和]?(?=[B-H])){1,7}${NAMED_OPTION}${OPTION_END}`),
    ([list]) =>
      list
        .split(/[,;、和]?(?=[B-H][.:(“])/)
        .map((item) => `“${item.replace(/[.:()“”]/g, '')}”`)
        .join('、'),
  ],
  [/(?<!\d)\.|\.(?!\d)|!/g, '。'],
  [/(?<=“[\u4e00-\u9fff,]{2,16})[,、](?=[\u4e00-\u9fff,]{2,16}”[^,。]{0,8}(?:个汉?字|句话))/g, ''],
  [/”(?=“)/g, '”、'],
  [/(?<=\d),?…,?(?=-?\d|[A-Z]\d|[nmk](?![a-z=]))/g, '、…、'],
  [
    pattern(
      `(?<=${ITEM}),(?=(?:[-+]?[\\d√π]|…|\\(√|“[^”]{1,8}”[,、和这等两三四五六。]))(?<![是为=][\\d./%]+,(?=\\d+(?:${UNIT}|次)))`,
    ),
    '、',
  ],
  [
    pattern(
      `(?<=[A-Za-z]\\d?),(?=[A-Za-z]\\d?(?![A-Za-z袋盒盘箱转=(]))(?!(?<=为[a-z],)[a-z][-+<>≤≥])|(?<=${STEM}),(?=${STEM}(?![袋盒箱先再获胜]))|(?<=${COLOURS}),(?=(?:${COLOURS})[,、两三四五])`,
    ),
    '、',
  ],
  [/(?<=小[\u4e00-\u9fff]),(?=小[\u4e00-\u9fff](?:,小|[、和按是两三四五]))/g, '、'],
  [/甲(?=乙)|乙(?=丙)|丙(?=丁)|丁(?=戊)|男(?=女)/g, ([name]) => `${name}、`],
  [
    pattern(`(?:${COLOURS}){2,5}(?=([两三四五2-5二])[种个色])`),
    ([colours, count]) => (colours.length === countValue(count) ? [...colours].join('、') : colours),
  ],
  [/(?<![A-Za-z])(?:ABC|ABCDE?F?)(?=[三四五六3-6][个名位人种张])/g, ([letters]) => [...letters].join('、')],
  [
    pattern(
      `(?<=(?:${COLOURS})[^\\d,、。]{1,3}\\d+${UNIT})(?=(?:(?:${COLOURS})[^\\d,、。和与]{1,3}\\d+${UNIT})+(?!${COLOURS}))`,
    ),
    '、',
  ],
  [/(?<=10),(?=J)/g, '、'],
  [pattern(`(?<=分别[为是有](?:\\d+${UNIT},)*\\d+${UNIT}),(?=\\d+${UNIT})`), '、'],
  [pattern(`(?<=(?:^|[,。、是有从])${PERSON}),(?=${PERSON}(?:,${PERSON})*[和与]${PERSON})`), '、'],
  [
    /(?<=[从有在])“((?:[\u4e00-\u9fff]{1,6},){2,9}[\u4e00-\u9fff]{1,6})”(?=这?[三四五六七八\d])/g,
    ([, items]) => items.replaceAll(',', '、'),
  ],
  ...WORD_LISTS,
  [/、、+/g, '、'],
  [/(?<=、\d+),(?=中|这[\d两三四五六七八九十]{1,2}个数)/g, ''],
  [/(?<=”)、(?=\d+[位名个])/g, ','],
];
