import type { Expression, Model } from '../../../types.ts';
import { and, apply, attribute, isOneOf } from '../../build.ts';
import { twoOutcomes } from '../../scene/weighted.ts';
import {
  countsIn,
  eachProbability,
  type FamilyReader,
  outcomesOf,
  type Question,
  sharesIn,
} from './figures.ts';

// One thing happens, and then happens again: the chance of the first time, with that of both times or of the second after the first.

const FIRST = /第[一1]|某?一[天次]|某[天日次]|首次/;
const SECOND = /第[二2]|随后|[下后]一|次日|接下来/;
const BOTH = /连续[两2]|[两2][^,]{1,8}(?:都|均|连续)/;

type Role = 'first' | 'both' | 'next';

/** Which of the three probabilities some words speak of, if each of their clauses names the outcome. */
function roleOf(words: string, success: RegExp): Role | undefined {
  const [, condition, event] = /^(?:(.*)(?:,|(?:条件|情况|前提)下))?(.+)$/.exec(words) ?? [];
  const plain = !/[不未没至恰只或甲乙]|第[三3]/.test(words) && countsIn(words).every((count) => count === 2);
  if (!plain || !success.test(event)) return undefined;
  if (condition !== undefined)
    return FIRST.test(condition) &&
      !SECOND.test(condition) &&
      !BOTH.test(condition) &&
      success.test(condition) &&
      SECOND.test(event)
      ? 'next'
      : undefined;
  if (SECOND.test(event)) return undefined;
  return BOTH.test(event) ? 'both' : FIRST.test(event) ? 'first' : undefined;
}

function happensAt(draw: number, name: string): Expression {
  return { op: 'all', each: isOneOf(attribute('结果'), [name]), draws: [draw] };
}

function questionModel({ context, leading, clause }: Question): Model | undefined {
  const clauses = [...context, ...leading, clause];
  const phraseOf = (at: number): string => {
    const previous = clauses[at - 1];
    const supposes =
      previous &&
      !previous.final &&
      !previous.text.includes('概率') &&
      /^(?:现?已知|若|如果)|下$/.test(previous.text);
    return (supposes ? `${previous.text},` : '') + clauses[at].text.replace(/的?概率.*/, '');
  };
  const places = clauses.flatMap(({ text }, at) => (sharesIn(text).length > 0 ? [at] : []));
  const values = clauses.flatMap(({ text }) => sharesIn(text));
  if (places.length !== 2 || values.length !== 2) return undefined;
  const phrases = [...places, clauses.length - 1].map(phraseOf);
  const found = outcomesOf(phrases[0], phrases[1]);
  if (!found || found.fails) return undefined;
  const { names, success } = found.outcomes;
  const roles = phrases.map((words) => roleOf(words, new RegExp(success))).join();
  if (!['first,both,next', 'first,next,both'].includes(roles)) return undefined;
  const asksBoth = roles.endsWith('both');
  const [first, second] = [happensAt(0, names[0]), happensAt(1, names[0])];
  return {
    pools: [
      twoOutcomes('第一次', '结果', names, values[0]),
      twoOutcomes(`${names[0]}之后`, '结果', names, asksBoth ? values[1] : apply('/', values[1], values[0])),
    ],
    draws: ['第一次', `${names[0]}之后`].map((pool) => ({ pool, count: 1, replace: 'each', ordered: true })),
    ask: asksBoth
      ? { op: 'probability', of: and(first, second) }
      : { op: 'probability', of: second, given: first },
  };
}

export const readChain: FamilyReader = (text, root) => eachProbability(text, root, questionModel);
