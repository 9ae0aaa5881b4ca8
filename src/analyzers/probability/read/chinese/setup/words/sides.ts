import { COLOURS } from '../../../../commonsense/chinese-situations.ts';
import { oneOfEach } from '../../../../commonsense/situations.ts';
import type { Entry } from '../../../grammar/lexer.ts';
import type { Mention, Statement } from '../../../scene/facts.ts';
import { CHINESE_WORDING } from '../../nouns.ts';
import { countValue } from '../../words.ts';
import { forms } from '../symbols.ts';

// Things with two sides, and holders whose contents are all told in one breath.

const SHOWS = '(?:[是为]|[涂染][成有]?|[刻写标印画][着有])?';
const SIDE = '“?((?:(?!的)[\\u4e00-\\u9fff\\w]){1,3}?)”?字?的?';
const BOTH_SIDES = '的?正、?反两?面上?(?:分别|各)[写标印][着有上](?:数字)?';
const PAIR = '\\d+[和与]\\d+';
const HANDFUL = `(?:[\\d一两三四五](?:${COLOURS})){2,3}`;

/** Each of the contents in a holder of its own. */
function held(contents: Mention[][], unit: string): Statement[] {
  return contents.flatMap((mentions, at): Statement[] => [
    { type: 'holder', name: CHINESE_WORDING.nth(at + 1, { unit }), copies: contents.length },
    ...mentions.map((mention): Statement => ({ type: 'things', mention })),
  ]);
}

function numbersIn(pair: string): Mention {
  return { members: pair.split(/[和与、]/).map(Number) };
}

export const SIDES: Entry[] = [
  forms('says', `一面${SHOWS}${SIDE}、另?一面${SHOWS}${SIDE}$`, ([, ...sides]) => {
    const values = sides.map((side) => CHINESE_WORDING.coreOf(side));
    const situation = {
      family: '朝上的面',
      words: '',
      lasting: true,
      specific: true,
      ...oneOfEach('朝上的面', values),
    };
    return [{ type: 'situation', situation, noun: situation.family }];
  }),
  forms('says', `${BOTH_SIDES}((?:${PAIR}、)+${PAIR})`, ([, pairs]) =>
    held(
      pairs.split('、').map((pair) => [numbersIn(pair)]),
      '张',
    ),
  ),
  forms('says', `(另?一张|第.张)(?:卡片)?${BOTH_SIDES}(\\d+[和与、]\\d+)(?![、\\d])`, ([, name, pair]) => [
    { type: 'holder', name },
    { type: 'things', mention: numbersIn(pair) },
  ]),
  forms('says', `(?<=分别.{1,3})(?:${HANDFUL}[、和]){1,4}${HANDFUL}`, ([handfuls]) =>
    held(
      handfuls.split(/[、和]/).map((handful) =>
        Array.from(handful.matchAll(/(.)(.)/g), ([, count, noun]) => ({
          count: countValue(count),
          noun,
          coordinated: true,
        })),
      ),
      '个',
    ),
  ),
];
