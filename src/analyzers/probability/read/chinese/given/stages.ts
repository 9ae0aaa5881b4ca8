import type { Expression, Model } from '../../../types.ts';
import { and, apply, attribute, isOneOf, minus, not, or } from '../../build.ts';
import { twoOutcomes } from '../../scene/weighted.ts';
import { COUNT, countValue, personsIn } from '../words.ts';
import {
  countsIn,
  eachProbability,
  type FamilyReader,
  outcomesOf,
  type Question,
  sharesIn,
} from './figures.ts';

// Trials that stop early: rounds that end at the first failure, and tries that end at the first success.

const ROUND = '[轮关]';
const TRY = '[次发枪箭]';
const KNOCKOUT = /进入下一[轮关]|才能?[^,]{0,4}下一[轮关]|否则即?被?淘汰/;
const UNTIL =
  /^(?:.*(?:一旦|只要|若|如果)?([^,]{2,6})[就即则便后](?:可?停止|终止|不再|结束)|.*直[到至]([^,]{2,6}?)(?:为止|时?停止))/;
const LIMIT = new RegExp(`(?:最多|至多)[^,\\d]{0,4}?(${COUNT})${TRY}|有(${COUNT})(?:次[^,]{0,2}机会|发子弹)`);
const FURTHER_RULE = /连续|累计|补考|复活|放弃|轮流|得\d+分|奖金|选择|条件下|已经|两次机会|重[新考答]/;
const MOST_TRIES = 30;

/** The place of the trial that stops the run, or 0 if none does. */
const STOP: Expression = { op: 'first', each: isOneOf(attribute('结果'), ['停止']) };
const NEVER = apply('=', STOP, 0);
const stopsAt = (place: number): Expression => apply('=', STOP, place);
const stopsBy = (place: number): Expression => and(not(NEVER), apply('<=', STOP, place));

/** The words of an event, with # for a count, and what they say of a run of at most `last` trials. */
type Reading = [words: string, event: (count: number, last: number) => Expression | undefined];

const OUT = '(?:被淘汰|淘汰|闯关失败|失败|出局)';
const PASS = '(?:通过|闯过|过关|闯关成功)';
const ROUND_EVENTS: Reading[] = [
  [`(?:[在到]|进入)?第#${ROUND}(?:考核)?[时才就]*${OUT}`, stopsAt],
  [`(?:至多|最多)进入第#${ROUND}(?:考核)?`, (place, last) => (place < last ? stopsBy(place) : undefined)],
  [`[不未没]有?能?进入第#${ROUND}(?:考核)?`, (place) => stopsBy(place - 1)],
  [`进入第#${ROUND}(?:考核)?`, (place) => not(stopsBy(place - 1))],
  [`(?:只|恰好?|仅)${PASS}前?#${ROUND}`, (count, last) => (count < last ? stopsAt(count + 1) : undefined)],
  [`(?:连续)?${PASS}(?:前|全部)#${ROUND}`, (count) => not(stopsBy(count))],
  [`#${ROUND}(?:全部?|都|均)${PASS}`, (count, last) => (count === last ? NEVER : undefined)],
  [`全部${PASS}|闯关成功|通关|${PASS}(?:全部|所有)(?:关卡|考核)|[不未没]有?${OUT}`, () => NEVER],
  [OUT, () => not(NEVER)],
];
/** @ is the success, and ~ the verb for trying. */
const TRY_EVENTS: Reading[] = [
  [`(?:恰好?)?[在到]?第#${TRY}~?时?(?:才|首次)@`, stopsAt],
  [`(?:不超过|至多|最多)~?#${TRY}就?@|#${TRY}[以之]?内@`, stopsBy],
  [
    `(?:恰好?)?(?:~了?|用了?)#${TRY}(?:子弹|后?就?停止)?|~?次数[为是]#`,
    (count, last) => (count === last ? or(stopsAt(count), NEVER) : stopsAt(count)),
  ],
  ['[不未没]有?能?@', (_, last) => (last <= MOST_TRIES ? NEVER : undefined)],
  ['@', (_, last) => (last <= MOST_TRIES ? not(NEVER) : undefined)],
];

function eventIn(words: string, readings: Reading[], last: number): [Expression, number] | undefined {
  for (const [form, event] of readings) {
    const match = new RegExp(`^(?:${form.replaceAll('#', `(${COUNT})`)})$`).exec(words);
    const count = countValue(match?.slice(1).find(Boolean) ?? '1');
    const of = match && count > 0 && count <= last ? event(count, last) : undefined;
    if (of !== undefined) return [of, count];
  }
  return undefined;
}

/** Every trial is drawn, even after the stop: that changes no probability. */
function modelOf(stops: Expression[], of: Expression, unit: string): Model {
  const pools = stops.map((chance, index) =>
    twoOutcomes(`第${index + 1}${unit}`, '结果', ['停止', '继续'], chance),
  );
  return {
    pools,
    draws: pools.map(({ name }) => ({ pool: name, count: 1, replace: 'each', ordered: true })),
    ask: { op: 'probability', of },
  };
}

function questionModel({ context, leading, clause }: Question): Model | undefined {
  const clauses = [...context, ...leading];
  const told = clauses.map(({ text }) => text).join();
  const stated = clauses.filter(({ text }) => sharesIn(text).length > 0);
  const chances = sharesIn(told);
  const people = personsIn(told + clause.text);
  const [first, ...others] = stated.map(({ text }) => outcomesOf(text.replace(/的?概率.*/, ''), told));
  if (!first || [first, ...others].some((found) => found?.fails !== false)) return undefined;
  const afterwards = clauses.slice(clauses.indexOf(stated[stated.length - 1]) + 1);
  if (
    people.length > 1 ||
    FURTHER_RULE.test(told) ||
    afterwards.some(({ text }) => /第|已知/.test(text) && !/独立|影响/.test(text))
  )
    return undefined;
  const words = clause.text
    .replace(/的?概率.*/, '')
    .replace(people[0] ?? /$^/, '')
    .replace(
      /^(?:\(\d\))?(?:则|那么|试?求|问)?(?:[他她]|[该此这][名位]?(?:选手|同学|射手|考生|学生|人))?(?:最终|最后)?(?:能够?|可以)?/,
      '',
    );
  const counts = countsIn(told.replaceAll('关', '轮'));

  if (KNOCKOUT.test(told)) {
    const alike = chances.length === 1 && /每[一]?[轮关]|各[轮关]/.test(stated[0].text);
    const rounds = alike ? (counts[0] ?? 0) : chances.length;
    const places = stated.flatMap(({ text }) => text.match(/(?<=[第、])[一二三四五1-5](?![./\d])/g) ?? []);
    const regular =
      counts.every((count) => count === rounds) && places.every((place, at) => countValue(place) === at + 1);
    const event = regular && rounds > 1 && rounds < 10 ? eventIn(words, ROUND_EVENTS, rounds) : undefined;
    const stops = event ? Array.from({ length: rounds }, (_, at) => minus(1, chances[alike ? 0 : at])) : [];
    return event && modelOf(stops, event[0], '轮');
  }

  const success = new RegExp(`(?:${first.outcomes.success})(?:目标|考试|测试)?`);
  const rule = clauses.map(({ text }) => UNTIL.exec(text)?.[0]).find(Boolean);
  const limit = LIMIT.exec(told)?.slice(1).find(Boolean);
  const last = limit ? countValue(limit) : chances.length > 1 ? 0 : MOST_TRIES + 1;
  const plainRule =
    rule &&
    success.test(rule) &&
    !/[不未没](?!再)/.test(rule) &&
    countsIn(rule).every((count) => count === last);
  if (!plainRule || counts.some((count) => count !== last) || (limit && last > MOST_TRIES)) return undefined;
  if (chances.length > 1 && (chances.length !== last || stated.length > 1)) return undefined;
  const shape = words.replace(success, '@').replace(/射击|投篮|参加考试|考试|试验|[考投射]/, '~');
  const event = eventIn(shape, TRY_EVENTS, last);
  const length = limit ? last : (event?.[1] ?? 0);
  return (
    event &&
    modelOf(
      Array.from({ length }, (_, at) => chances[at] ?? chances[0]),
      event[0],
      '次',
    )
  );
}

export const readStages: FamilyReader = (text, root) => eachProbability(text, root, questionModel);
