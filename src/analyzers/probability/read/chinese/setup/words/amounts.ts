import { COLOURS } from '../../../../commonsense/chinese-situations.ts';
import { unknown } from '../../../build.ts';
import { parseFormula } from '../../../formula.ts';
import type { Entry } from '../../../grammar/lexer.ts';
import { SAME_COUNT, someCount } from '../../../scene/pools.ts';
import { COUNT, countValue, UNIT } from '../../words.ts';
import { type Amount, forms, words } from '../symbols.ts';

/** The count that a question asks for. */
const ASKED = someCount('asked');

function amountOf([text, count, unit]: RegExpExecArray): Amount {
  return { count: countValue(count), unit, article: /^一/.test(text) && countValue(count) === 1 };
}

/** Counts with their measure words. */
export const AMOUNTS: Entry[] = [
  forms('amount', `(?<!第)(?!一[袋盒箱]子|十位(?![同学人选]))(${COUNT})(${UNIT})`, amountOf),
  forms(
    'amount',
    `(${COUNT})(?:(等[分份])|(?=大[\\u4e00-\\u9fff]{2})|(?<=、..)(?=车))`,
    ([, count, shares]) => ({
      count: countValue(count),
      unit: shares ? '份' : '个',
    }),
  ),
  forms('amount', `(${COUNT})(?=[男女])|(?<=[男女])(${COUNT})(?=[男女,。])`, ([count]) => ({
    count: countValue(count),
    unit: '名',
  })),
  forms('amount', `(\\d?[a-z]|\\(\\d?[a-z][-+]\\d+\\))(${UNIT})`, ([, count, unit]) => ({
    count: parseFormula(count) ?? unknown(count),
    unit,
  })),
  forms(
    'amount',
    `(?:若干|一些|一批|许多|不知道?有?(?:多少|几))(${UNIT})?`,
    ({ 1: unit = '', input, index }) => ({
      count: someCount(input.slice(index, index + 6)),
      unit,
      vague: true,
    }),
  ),
  words('amount', '(?:相同|同样|相等)(?:数量|数目|个数)的?|同样多的?', { count: SAME_COUNT, unit: '' }),
  forms('amount', `(?:多少|几(?!何)|_)(${UNIT})?`, ([, unit]) => ({ count: ASKED, unit: unit ?? '' })),
  forms('amount', '(?<=灯[^,。]{0,8})(\\d{1,3})(?:秒|s(?![a-z]))', ([, count]) => ({
    count: Number(count),
    unit: '秒',
  })),
  forms('amount', '(\\d{1,3})[°度]', ([, count]) => ({ count: Number(count), unit: '度' })),
  forms(
    'amount',
    `(?<=[选取抽择挑摸拿]|[选取抽摸拿]出)(一|两|三|[1-9])(?![次回共定起下般些等十号点元分到至]|.一.)[\\u4e00-\\u9fff]`,
    ([, count]) => ({ count: countValue(count), unit: '个' }),
  ),
  forms('amount', `(?<![第之])(${COUNT})(?=(?:${COLOURS})(?:${COUNT}|共|$|[、)]|的))`, ([, count]) => ({
    count: countValue(count),
    unit: '个',
  })),
  forms('amount', '(?<=[取选])([两三四])点', ([, count]) => ({ count: countValue(count), unit: '个' })),
  forms('amount', '一家([三四五])口', ([, count]) => ({ count: countValue(count), unit: '人' })),
  forms('amount', '([1-5一两三])打(?=铅笔|鸡蛋|乒乓球)(?!.{2,3}\\()', ([, count]) => ({
    count: 12 * countValue(count),
    unit: '',
  })),
  words('amount', '(?<=各)一(?=$|[,。])', { count: 1, unit: '个' }),
];
