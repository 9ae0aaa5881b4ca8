import type { Entry } from '../../../grammar/lexer.ts';
import { COUNT, MEASURE, NUMBER, STEM, UNIT } from '../../words.ts';
import { forms } from '../symbols.ts';

/** Names of listed things, which are not cut at the function words inside them. */
export const NAME_WORDS: Entry[] = [
  forms('name', '“([^“”、,]{1,16})”', ([, name]) =>
    new RegExp(`^${NUMBER}${MEASURE}?$|\\d${UNIT}`).test(name) ? undefined : name,
  ),
  forms(
    'name',
    `(?<=、|、[^、]{1,8}[和或])(?!${STEM}|一些|若干)(?:(?!(?<!、)${COUNT}${UNIT}|${COUNT}${UNIT}(?!${COUNT}${UNIT}))[^、,。;:\\x00-\\x7f“”从在和与或的有是为各到共若放摸抽取选随任再每分依√π…]){2,7}?(?=、|和|或|$|等|这|共|中(?![\\u4e00-\\u9fff]*[、和])|${COUNT}${UNIT})`,
    ([name]) => name,
  ),
  forms('name', '(?:黑桃|红桃|红心|梅花|方块|方片)(?:10|[2-9AJQK])(?![张\\d])', ([name]) => name),
  forms('card', '(黑桃|红桃|红心|梅花|方块|方片)的?((?:(?:10|[2-9AJQK])[、和])+(?:10|[2-9AJQK]))(?![张\\d])', ([, suit, ranks]) => ranks.split(/[、和]/).map((rank) => suit + rank)),
  forms('name', `第[一二三四五](?=、|[两三四五]${UNIT})`, ([name]) => name),
  forms(
    'name',
    '上(?=、[中下])|(?<=上、)中|(?<=[上中]、)下|大(?=、[中小])|(?<=大、)中|(?<=[大中]、)小(?=[两三])',
    ([name]) => name,
  ),
];
