import type { Model } from '../../../types.ts';
import { apply, attribute, isOneOf, range } from '../../build.ts';
import { COUNT, countValue } from '../words.ts';
import { answered, type FamilyReader, type Question } from './questions.ts';

// Guessing where one choice is right: the digits of a code, the key to a lock.

const OPENS = /打开|[拨猜按输试]对|开锁|解锁|拨通|成功|正确/;

function figure(text: string, pattern: string): number | undefined {
  const found = new RegExp(pattern.replaceAll('#', `(${COUNT})`)).exec(text)?.slice(1).find(Boolean);
  return found ? countValue(found) : undefined;
}

function isFirstTry({ clause, leading }: Question): boolean {
  const words = [...leading.slice(-1), clause].map(({ text }) => text).join();
  return (
    OPENS.test(clause.text) &&
    !/[两二三2-9]次|第[二三]次|至[少多]|超过/.test(words) &&
    !/[不没]/.test(clause.text.replace('不知道', ''))
  );
}

/** Each unknown digit is one right choice among those that it may be. */
function codeModel(text: string): Model | undefined {
  const length = figure(text, '#位(?:数|密码)|#个(?:数|拨盘|转轮|密码[轮盘])');
  const forgotten = figure(
    text,
    '(?:忘|不记得|记不[清得起住准]|[未没]有?记[准住清]|想不起|不知道|不清楚)[^,。]{0,8}?(?<!第)#[位个]|[后前间]的?#[位个][^,。]{0,6}(?:忘|不记得|记不)',
  );
  const remembered = figure(text, '(?<!不)(?:记得|记住|知道)[^,。]{0,6}?#[位个]');
  const unknown =
    forgotten ??
    (length && remembered
      ? length - remembered
      : /忘[^,。]*(?:末位|个位|首位|第.位)/.test(text)
        ? 1
        : /记[得住]|最后|末位/.test(text)
          ? undefined
          : length);
  const [, low = '0', high = '9'] = /(\d)(?:[~到至]|、(?:\d、)*…、)(\d)/.exec(text) ?? [];
  if (
    !unknown ||
    unknown < 1 ||
    unknown > 12 ||
    /[奇偶]数|不同|[位字]相同|重复|字母|顺序|[大小]于|之和|\d、\d(?!、…|、\d、…)|不是/.test(text)
  )
    return undefined;
  return {
    pools: [
      {
        name: '数字',
        assumed: true,
        kinds: [
          { count: 1, attributes: { 数字: '正确' } },
          { count: Number(high) - Number(low), attributes: { 数字: '错误' } },
        ],
      },
    ],
    draws: [{ pool: '数字', count: unknown, replace: 'each', ordered: true }],
    ask: { op: 'probability', of: { op: 'all', each: isOneOf(attribute('数字'), ['正确']) } },
  };
}

/** Each lock has one key, and the other keys open none. */
function keyModel(text: string): Model | undefined {
  const [locks, keys] = [figure(text, '#把(?:不同的)?(?:门)?锁'), figure(text, '#把(?:不同的)?钥匙')];
  if (!locks || !keys || locks < 2 || keys < locks || keys > 20 || !/分别|对应|各/.test(text))
    return undefined;
  const numbered = (name: string, count: number): Model['pools'][number] => ({
    name,
    kinds: range(1, count).map((编号) => ({ count: 1, attributes: { 编号 } })),
  });
  return {
    pools: [numbered('钥匙', keys), numbered('锁', locks)],
    draws: ['钥匙', '锁'].map((pool) => ({ pool, count: 1, replace: 'never', ordered: true })),
    ask: { op: 'probability', of: apply('=', { op: 'distinct', each: attribute('编号') }, 1) },
  };
}

export const readGuesses: FamilyReader = (questions, text) =>
  questions.map((question) => {
    if (question.clause.purpose.type !== 'asks-probability') return answered(question.clause, undefined);
    const model =
      questions.length > 1
        ? undefined
        : /密码|电话号|手机号/.test(text)
          ? codeModel(text)
          : /钥匙/.test(text)
            ? keyModel(text)
            : undefined;
    return answered(question.clause, isFirstTry(question) && model);
  });
