import type { Expression, Model, Pool } from '../../../../types.ts';
import { apply, attribute, isOneOf, negateIf, range } from '../../../build.ts';
import { COUNT, countValue } from '../../words.ts';
import { answered, type FamilyReader, type Question } from '../questions.ts';
import { choicesIn } from './codes.ts';

// Guessing where few choices are right: the digits of a code, the key to a lock.

const OPENS = /打?开[锁门]?|[拨猜按输试][对中]|解锁|[拨接]通|成功|正确|登录|连上/;
const TRIES = new RegExp(
  `(?:第(?<place>${COUNT})次才?|(?:不超过|不多于|至多|最多|前|在)试?(?<most>${COUNT})次|(?<within>${COUNT})次[以之]?内)`,
);
const REPEATS = /(?<!不|不再)(?:放回|混[进入])|不[扔去]掉/;
const DISCARDS = /不再?重复|不再试|不放回|放[到在]一边|[扔去]掉|逐[把个一]/;
const FAILS = /不能|[打拨]不|[没未]/;
const RIGHT = isOneOf(attribute('结果'), ['正确']);

function figure(text: string, pattern: string): number | undefined {
  const found = new RegExp(pattern.replaceAll('#', `(${COUNT})`)).exec(text)?.slice(1).find(Boolean);
  return found ? countValue(found) : undefined;
}

function poolOf(name: string, right: number, all: number): Pool {
  const kinds = [
    { count: right, attributes: { 结果: '正确' } },
    { count: all - right, attributes: { 结果: '错误' } },
  ];
  return { name, kinds };
}

/** Success at a certain try, or within so many. Nobody tries again what failed, unless the story says so. */
function triesModel(pool: Pool, story: string, asked: string, together = 1): Model | undefined {
  const { place, most, within } = TRIES.exec(asked)?.groups ?? {};
  const count = place || most || within ? countValue(place ?? most ?? within) : together;
  const rest = asked.replace(TRIES, '').replace(/不知道|[一1][次个把]/g, '');
  if (
    !OPENS.test(asked) ||
    new RegExp(`${COUNT}|至[少多]|都|[且或]`).test(rest) ||
    (place && FAILS.test(rest))
  )
    return undefined;
  const success: Expression = place
    ? apply('=', { op: 'first', each: RIGHT }, count)
    : { op: 'any', each: RIGHT };
  return {
    pools: [pool],
    draws: [
      { pool: pool.name, count, replace: REPEATS.test(story) ? 'each' : 'never', ordered: together === 1 },
    ],
    ask: { op: 'probability', of: negateIf(FAILS.test(rest), success) },
  };
}

function codeModel(clauses: string[], asked: string): Model | undefined {
  const choices = choicesIn(clauses.filter((clause) => !/过的.*不再/.test(clause)));
  if (!choices) return undefined;
  const model = triesModel(
    poolOf(
      '号码',
      1,
      choices.reduce((product, count) => product * count),
    ),
    clauses.join(),
    asked,
  );
  if (!model || choices.length === 1 || model.draws[0].count !== 1) return model;
  // One try is shown place by place.
  const pools = choices.map((count, at) => poolOf(`第${at + 1}个数字`, 1, count));
  return {
    pools,
    draws: pools.map(({ name }) => ({ pool: name, count: 1, replace: 'never', ordered: true })),
    ask: {
      op: 'probability',
      of: negateIf(FAILS.test(asked.replace('不知道', '')), { op: 'all', each: RIGHT }),
    },
  };
}

/** So many keys, of which so many open the one door. */
function doorModel(story: string, asked: string): Model | undefined {
  const [all, right, taken = 1, ...more] = Array.from(
    story.replace(/(?:每次|逐)[^,]*把/, '').matchAll(new RegExp(`(${COUNT})把`, 'g')),
    ([, count]) => countValue(count),
  );
  const opening = figure(story, '#把(?:钥匙)?(?:能|可以?)够?打?开');
  const clear = !TRIES.test(asked) || (taken === 1 && (REPEATS.test(story) || DISCARDS.test(story)));
  return opening === right && right < all && more.length === 0 && clear && !/已/.test(story)
    ? triesModel(poolOf('钥匙', right, all), story, asked, taken)
    : undefined;
}

/** Each lock has one key, and the other keys open none. One key is tried in one lock. */
function lockModel(story: string, asked: string): Model | undefined {
  const locks = figure(story, '#把(?:不同的)?门?锁') ?? 0;
  const spare = figure(story, '各配[一1]把钥匙,另有#把');
  const keys = spare ? locks + spare : (figure(story, '#把(?:不同的)?钥匙') ?? 0);
  const once =
    /[一1]把钥匙去?试?开.{0,4}[一1]把/.test(story + asked) && !TRIES.test(asked) && !/都|不/.test(asked);
  if (!once || !OPENS.test(asked) || locks < 2 || keys < locks || keys > 20 || !/分别|对应|各/.test(story))
    return undefined;
  const numbered = (name: string, count: number): Pool => ({
    name,
    kinds: range(1, count).map((编号) => ({ count: 1, attributes: { 编号 } })),
  });
  return {
    pools: [numbered('钥匙', keys), numbered('锁', locks)],
    draws: ['钥匙', '锁'].map((pool) => ({ pool, count: 1, replace: 'never', ordered: true })),
    ask: { op: 'probability', of: apply('=', { op: 'distinct', each: attribute('编号') }, 1) },
  };
}

function guessOf({ context, leading, clause }: Question): Model | undefined {
  const clauses = [...context, ...leading].map(({ text }) => text);
  const story = clauses.join();
  if (clause.purpose.type !== 'asks-probability') return undefined;
  if (/钥匙/.test(story)) return lockModel(story, clause.text) ?? doorModel(story, clause.text);
  return /密码|电话号|手机号|转轮|拨盘/.test(story) ? codeModel(clauses, clause.text) : undefined;
}

export const readGuesses: FamilyReader = (questions) =>
  questions.map((question) => answered(question.clause, guessOf(question)));
