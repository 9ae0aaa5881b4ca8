import type { Entry } from '../../../grammar/lexer.ts';
import { COUNT, MEASURE, NUMBER, STEM, UNIT } from '../../words.ts';
import { forms } from '../symbols.ts';

const AMOUNT = `${COUNT}${UNIT}`;
/** A counted item in a list, with a function word inside it that would otherwise cut it: 成语运用, 对联. */
const ITEM = `(?:(?=[^,、]{0,6}(?:[用对向多少比得要现按当做]|套餐|通过|进行))(?:(?!${AMOUNT})[^、,。;:\\x00-\\x7f“”从在和与或的有是为各到共若放摸抽取选随任再每第这其拿掷抛转装含占将把买派挑了]){2,7}(?<![多少要得当做比]|(?<![运应使作])用))`;

/** Names of listed things, which are not cut at the function words inside them. */
export const NAME_WORDS: Entry[] = [
  forms('name', '“([^“”、,]{1,16})”', ([, name]) =>
    new RegExp(`^${NUMBER}${MEASURE}?$|\\d${UNIT}|放回`).test(name) ? undefined : name,
  ),
  forms(
    'name',
    `(?<=、|、[^、]{1,8}[和或])(?!${STEM}|一些|若干|其余|剩下)(?:(?!(?<!、)${COUNT}${UNIT}|${COUNT}${UNIT}(?!${COUNT}${UNIT}))[^、,。;:\\x00-\\x7f“”从在和与或的有是为各到共若放摸抽取选随任再每分依√π…]){2,7}?(?<![排站坐]成?|另外?|其余?)(?=、|和|或|$|等|这|共|中(?![\\u4e00-\\u9fff]*[、和])|${COUNT}${UNIT})`,
    ([name]) => name,
  ),
  forms('name', `(?<=^|、|其中|[备设]有)[A-H]?${ITEM}(?=${AMOUNT}(?:、|和|$))`, ([name]) => name),
  forms('name', `(?<=${AMOUNT})${ITEM}(?=[、和]${AMOUNT})`, ([name]) => name),
  forms(
    'name',
    '(?<![A-Za-z])(?:[A-Z][a-z]|(?:[A-Z][a-z]?\\d?){2,4})(?![A-Za-z\\d])(?:(?=、)|(?<=[、和]\\w+))',
    ([formula]) => formula,
  ),
  forms(
    'name',
    `(?<=从)(?=[^、]{0,5}[向上用对比都均让按往先多少得当内])[^\\x00-\\x7f、,“的有着为中里甲分别面]{3,6}(?=、)`,
    ([name]) => name,
  ),
  forms('name', `第[一二三四五](?=、|[两三四五]${UNIT})`, ([name]) => name),
  forms(
    'name',
    '上(?=、[中下])|(?<=上、)中|(?<=[上中]、)下|(?<=左、)中(?=、右)|大(?=、[中小])|(?<=大、)中|(?<=[大中]、)小(?=[两三])',
    ([name]) => name,
  ),
];
