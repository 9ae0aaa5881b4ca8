import { countModel } from '../count/count.ts';
import { isAggregate, isMeasure, isOperation, nodesOf } from '../count/expressions.ts';
import { budgetOf } from '../count/refusal.ts';
import type { Aggregate, Expression, Model } from '../types.ts';
import type { Answerable } from './reading.ts';

/** Only models with no more things drawn than this are tried, and with no more work than counts in a moment. */
const MOST_THINGS = 12;
const MOST_WORK = 20_000;
const OF_NUMBERS = ['sum', 'product', 'min', 'max', 'digits'];

/** "The sum is 13": one figure of the numbers drawn against a plain number, which a setter may well make impossible. */
function isPlainTest(ask: Expression): boolean {
  const event = isMeasure(ask) ? ask.of : ask;
  const [figure, ...bounds] = isOperation(event) ? event.args : [event];
  return (
    isAggregate(figure) &&
    OF_NUMBERS.includes(figure.op) &&
    bounds.every((bound) => typeof bound === 'number')
  );
}

function isSure(model: Model): boolean {
  const counted = countModel(model);
  return 'reason' in counted || counted.value.equals(0) || counted.value.equals(1);
}

/** "All three are red", when only two are: some things pass the one test and some fail, so only their scarcity settles it. */
function isPigeonhole(model: Model, [aggregate, another]: Aggregate[], things: number): boolean {
  const isTally = ['all', 'any', 'count'].includes(aggregate.op) && !aggregate.places;
  const bounds = isMeasure(model.ask) && isOperation(model.ask.of) ? model.ask.of.args : [];
  const denied = nodesOf(model.ask).some((node) => isOperation(node) && node.op === 'not');
  if (!isTally || another || denied || model.draws.length > 1 || model.unknowns) return false;
  if (bounds.some((bound) => typeof bound === 'number' && bound > things)) return false;
  const ask: Expression = { op: 'probability', of: { op: 'any', each: aggregate.each } };
  return !isSure({ ...model, draws: [{ ...model.draws[0], count: 1 }], ask });
}

/**
 * Whether a model makes sense as a school problem. One that cannot be counted, or in which an event about
 * several things is impossible or certain, was nearly always misread.
 */
export function isPlausible(model: Model): boolean {
  const things = model.draws.reduce((total, { count }) => total + Number(count), 0);
  if (!(things <= MOST_THINGS)) return true;
  const counted = countModel(model, budgetOf(MOST_WORK));
  if ('reason' in counted) return counted.reason === 'too-large';
  const aggregates = nodesOf(model.ask).filter(isAggregate);
  const ofOneThing =
    things === 1 && (aggregates.length === 1 || aggregates.every(({ op }) => op === 'value'));
  if (aggregates.length === 0) return things <= 1 || !isMeasure(model.ask) || model.ask.op !== 'probability';
  const simple = ofOneThing || (isPlainTest(model.ask) && !model.pools.some(({ weighted }) => weighted));
  // Two probabilities may well add up to 1.
  const isChance = isMeasure(model.ask)
    ? model.ask.op === 'probability'
    : nodesOf(model.ask).filter(isMeasure).length < 2;
  const sure = counted.value.equals(0) || counted.value.equals(1);
  return simple || !isChance || !sure || isPigeonhole(model, aggregates, things);
}

/** The last check on a reading: declines a part whose model is not plausible. */
export function checkPlausible(answer: Answerable): Answerable {
  if (answer.reason || !answer.model || isPlausible(answer.model)) return answer;
  return { ...answer, reason: 'not-understood', unread: [answer.question] };
}

/** The same for all the parts of a problem. One that differs from a plausible part in its numbers alone is read as rightly. */
export function checkAllPlausible(answers: Answerable[]): Answerable[] {
  const shapeOf = ({ model }: Answerable): string => JSON.stringify(model).replace(/\d+/g, '');
  const checked = answers.map(checkPlausible);
  const shapes = checked.filter(({ reason }) => !reason).map(shapeOf);
  return answers.map((answer, at) => (shapes.includes(shapeOf(answer)) ? answer : checked[at]));
}
