import { CHINESE_SITUATIONS, SYNONYMS } from '../../../../commonsense/chinese-situations.ts';
import type { Expression } from '../../../../types.ts';
import type { Entry } from '../../../grammar/lexer.ts';
import type { Statement } from '../../../scene/facts.ts';
import { forms, words } from '../symbols.ts';

const SUIT = '黑桃|红桃|红心|梅花|方块|方片';
const RANK = '(?:10|[2-9AJQK])';
const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const JOKERS = '(?:两张|2张)?(?:大、?小王牌?|大王[、和]小王|鬼牌|王牌)';
const SORT = `(?:${JOKERS}|(?:所有|全部)?的?(?:[四4]张(?=${RANK})|13张)?(?:(?:${SUIT})${RANK}?|${RANK}(?![张个\\d])|[红黑]色)的?牌?)`;
const SORTS = `${SORT}(?:[、和及与]${SORT})*`;

const DECK = CHINESE_SITUATIONS.filter(({ family }) => family === '扑克牌').map(
  (situation): Statement => ({ type: 'situation', situation, noun: situation.family }),
);

/** The values that a sort of card has: 红心3 is a 红桃 and a 3. */
function valuesOf(sort: string): Expression[][] {
  if (/[王鬼]/.test(sort)) return [['大王'], ['小王']];
  const values = sort.replace(/\d+张/, '').match(new RegExp(`${SUIT}|${RANK}|[红黑]`, 'g')) ?? [];
  const usual = (value: string): string =>
    Object.keys(SYNONYMS).find((key) => SYNONYMS[key].includes(value)) ?? value;
  return [values.map((value) => Number(value) || usual(value))];
}

function takenOut([, sorts]: string[]): Statement[] {
  const kinds = (sorts.match(new RegExp(SORT, 'g')) ?? []).flatMap(valuesOf);
  return [...DECK, { type: 'without', kinds }];
}

/** Playing cards by name. */
export const CARD_WORDS: Entry[] = [
  forms('name', `(?:${SUIT})${RANK}(?![张\\d])`, ([name]) => name),
  forms(
    'card',
    `(${SUIT})(A|\\d)[到至~](?:\\1)?(10|[3-9JQK])|(?:13张|十三张|(?<=[留取挑选抽][下出])(?:所有|全部)的?)(${SUIT})`,
    ([, suit, first = 'A', last = 'K', all]) =>
      RANKS.slice(RANKS.indexOf(first), RANKS.indexOf(last) + 1).map((rank) => (suit ?? all) + rank),
  ),
  forms('card', `(${SUIT})的?((?:(?:${RANK}|1)[、和])+${RANK})(?![张\\d])`, ([, suit, ranks]) =>
    ranks.split(/[、和]/).map((rank) => suit + rank),
  ),
  forms(
    'says',
    '([AJQK](?:、[AJQK])*)(?:分别|依次)?[记看算当视][为作成做](\\d+(?:、\\d+)*)点?',
    ([, ranks, worths]) => {
      const [labels, values] = [ranks.split('、'), worths.split('、').map(Number)];
      return labels.length === values.length
        ? labels.map((label, at) => ({ type: 'worth', label, value: values[at] }))
        : undefined;
    },
  ),
];

/** What is said of a whole deck. */
export const DECK_WORDS: Entry[] = [
  words(
    'says',
    '(?:牌面)?从小到大的?(?:顺序|排列)?(?:依次)?[为是:]{1,2}2、3、[\\d、…]+10、J、Q、K、A',
    [...'JQKA'].map((label, at) => ({ type: 'worth', label, value: 11 + at })),
  ),
  words('filler', '\\(A、2(?:[至到~]|、[\\d、…]+)10、J、Q、K\\)', true),
  forms(
    'says',
    `\\(?(?:去掉|除去|不含|没有|不包[括含]|[拿抽][掉去走]|去除|剔除|[取抽]出(?=${JOKERS})|无)了?(?:其中的?)?(${SORTS})后?的?\\)?`,
    takenOut,
  ),
  forms('says', `(${SORTS})(?:全部|都)?(?:[拿去抽]掉|[拿取抽][走去])`, takenOut),
  words(
    'filler',
    `(?:其中)?(?:[四4]种花色|(?:(?:${SUIT})[、和]?){4}(?:[四4]种花色)?)、?(?:各|每种花色)有?13张`,
    true,
  ),
];
