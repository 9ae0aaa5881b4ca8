import { countModel } from '../count/count.ts';
import { isAggregate, nodesOf } from '../count/expressions.ts';
import type { Model } from '../types.ts';
import type { Answerable } from './reading.ts';

/** Only models with no more things drawn than this are tried: they count in a moment. */
const MOST_THINGS = 6;
const OF_NUMBERS = ['sum', 'product', 'min', 'max', 'digits'];

/**
 * Whether a model makes sense as a school problem. One that cannot be counted, or in which an event about the
 * kinds of several things is impossible or certain, was nearly always misread.
 */
export function isPlausible(model: Model): boolean {
  const things = model.draws.reduce((total, { count }) => total + Number(count), 0);
  if (!(things <= MOST_THINGS)) return true;
  const counted = countModel(model);
  if ('reason' in counted) return counted.reason === 'too-large';
  const aggregates = nodesOf(model.ask).filter(isAggregate);
  const simple =
    aggregates.length === 0 ||
    (things === 1 && aggregates.length === 1) ||
    aggregates.some(({ op }) => OF_NUMBERS.includes(op));
  return simple || !(counted.value.equals(0) || counted.value.equals(1));
}

/** The last check on a reading: declines a part whose model is not plausible. */
export function checkPlausible(answer: Answerable): Answerable {
  if (answer.reason || !answer.model || isPlausible(answer.model)) return answer;
  return { ...answer, reason: 'not-understood', unread: [answer.question] };
}
