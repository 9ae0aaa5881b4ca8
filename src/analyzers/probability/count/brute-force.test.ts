import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, it } from 'vitest';
import { countModel } from './count.ts';
import { MODELS } from './random-models.ts';

// A second solver that shares no code with the counter: it draws real balls one by one and looks at whole lists.

const marks = (values) => values.map((value) => (value ? 'x' : '-')).join('');
const tallyOf = (values) =>
  [...new Set(values)].map((value) => values.filter((other) => other === value).length);
const AGGREGATES = {
  count: (values) => values.filter(Boolean).length,
  all: (values) => values.every(Boolean),
  any: (values) => values.some(Boolean),
  first: (values, places) => places[values.findIndex(Boolean)] ?? 0,
  last: (values, places) => places[values.findLastIndex(Boolean)] ?? 0,
  together: (values) => !/x-+x/.test(marks(values)),
  apart: (values) => !marks(values).includes('xx'),
  streak: (values) =>
    Math.max(
      ...marks(values)
        .split('-')
        .map((run) => run.length),
    ),
  value: (values) => values[0] ?? Number.NaN,
  sum: (values) => values.reduce((sum, value) => sum + value, 0),
  product: (values) => values.reduce((product, value) => product * value, 1),
  min: (values) => (values.length ? Math.min(...values) : Number.NaN),
  max: (values) => (values.length ? Math.max(...values) : Number.NaN),
  median: (values) => {
    const sorted = values.toSorted((left, right) => left - right);
    return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
  },
  distinct: (values) => tallyOf(values).length,
  commonest: (values) => Math.max(0, ...tallyOf(values)),
  digits: (values) => values.reduce((number, digit) => number * 10 + digit, 0),
  rising: (values) => values.every((value, index) => index === 0 || value > values[index - 1]),
};
const OPERATORS = {
  '=': (a, b) => a === b,
  '<': (a, b) => a < b,
  '>=': (a, b) => a >= b,
  '+': (a, b) => a + b,
  even: (a) => a % 2 === 0,
  odd: (a) => Math.abs(a % 2) === 1,
  multiple: (a, b) => a % b === 0,
  and: (a, b) => Boolean(a && b),
  or: (a, b) => Boolean(a || b),
  not: (a) => !a,
  if: (test, a, b) => (test ? a : b),
};

function worth(node, drawn, ball, place) {
  if (typeof node !== 'object') return node;
  if (node.op === 'attribute') return ball[node.name];
  if (node.op === 'place') return place;
  if (node.args) return OPERATORS[node.op](...node.args.map((arg) => worth(arg, drawn, ball, place)));
  const balls = drawn.filter(({ draw }) => node.draws?.includes(draw) ?? true);
  const wanted = node.places?.map((at) => (at < 0 ? balls.length + 1 + at : at));
  const places = balls.map((_, index) => index + 1).filter((at) => wanted?.includes(at) ?? true);
  return AGGREGATES[node.op](
    places.map((at) => worth(node.each, drawn, balls[at - 1], at)),
    places,
  );
}

function* outcomes(model, bags, draw = 0, drawn = [], odds = 1, chosen = undefined) {
  const step = model.draws[draw];
  if (!step) return yield { drawn, odds };
  const name = chosen ?? worth(step.pool, drawn);
  const { weighted } = model.pools.find((pool) => pool.name === name);
  const hand = drawn.filter((ball) => ball.draw === draw);
  if (hand.length === step.count || (step.until && worth(step.until, drawn))) {
    const target = step.replace === 'after' ? !weighted && name : step.replace === 'never' && step.into;
    return yield* outcomes(
      model,
      target ? { ...bags, [target]: [...bags[target], ...hand] } : bags,
      draw + 1,
      drawn,
      odds,
    );
  }
  if (bags[name].length === 0) throw new RangeError('too-few-things');
  for (const [index, ball] of bags[name].entries()) {
    const left =
      step.replace === 'each'
        ? [...bags[name], ...Array(step.extra ?? 0).fill(ball)]
        : bags[name].toSpliced(index, 1);
    const next = weighted ? bags : { ...bags, [name]: left };
    yield* outcomes(model, next, draw, [...drawn, { ...ball, draw }], odds * bags[name].length, name);
  }
}

function bruteForce(model) {
  const ballsOf = ({ count, attributes }) => Array(count.args?.[0] ?? count).fill(attributes);
  const bags = Object.fromEntries(model.pools.map(({ name, kinds }) => [name, kinds.flatMap(ballsOf)]));
  let [favourable, possible] = [new Fraction(0), new Fraction(0)];
  try {
    for (const { drawn, odds } of outcomes(model, bags)) {
      if (!worth(model.ask.given ?? 1, drawn)) continue;
      possible = possible.add(1, odds);
      if (worth(model.ask.of, drawn)) favourable = favourable.add(1, odds);
    }
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
  return possible.equals(0) ? 'impossible-condition' : favourable.div(possible).toFraction();
}

it('agrees with brute force on random models', () => {
  let between = 0;
  fc.assert(
    fc.property(MODELS, (model) => {
      const counted = countModel(model);
      const answer = 'reason' in counted ? counted.reason : counted.value.toFraction();
      expect(answer).toBe(bruteForce(model));
      if (answer.includes('/')) between++;
    }),
    { seed: 4, numRuns: 1500 },
  );
  expect(between).toBeGreaterThan(400);
}, 60_000);
