import fc, { type Arbitrary } from 'fast-check';
import type { Aggregate, Aggregator, Draw, Expression, Model, Pool } from '../types.ts';
import { attribute, chance, is, number, op, over } from './fixtures.ts';

// Small random models for property tests, which between them use every aggregate and every way to draw.

const NAMES = ['A', 'B'];
const COLOURS = ['red', 'blue', 'green'];
const MOST_THINGS = 4;

const whole = (min: number, max: number): Arbitrary<number> => fc.integer({ min, max });
const rarely = <Item>(some: Arbitrary<Item>): Arbitrary<Item | undefined> =>
  fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, some);

function pools(name: string, mayWeigh: boolean): Arbitrary<Pool> {
  const kind = fc.record({
    count: whole(1, 2),
    attributes: fc.record(
      { colour: fc.constantFrom(...COLOURS), number: whole(-1, 4) },
      { noNullPrototype: true },
    ),
  });
  return fc
    .tuple(fc.array(kind, { minLength: 2, maxLength: 4 }), rarely(fc.constant(mayWeigh)))
    .map(([kinds, weighted]) => {
      const total = kinds.reduce((sum, { count }) => sum + count, 0);
      return {
        name,
        weighted,
        kinds: weighted ? kinds.map((each) => ({ ...each, count: op('/', each.count, total) })) : kinds,
      };
    });
}

const TESTS: Arbitrary<Expression> = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...COLOURS).map(is) },
  { weight: 4, arbitrary: whole(0, 3).map((most) => op('<', number, most)) },
  fc.constant(op('=', number, { op: 'place' })),
  fc.constant(op('=', number, over('max', number))),
);

/** Events about draws of these lengths. */
function events(lengths: number[]): Arbitrary<Expression> {
  const selections: Arbitrary<Partial<Aggregate>> = rarely(whole(0, lengths.length - 1)).chain((draw) => {
    const length = draw === undefined ? lengths.reduce((sum, each) => sum + each) : lengths[draw];
    const place = fc.oneof({ weight: 3, arbitrary: whole(1, length) }, whole(-length, -1));
    return fc.record({
      draws: fc.constant(draw === undefined ? undefined : [draw]),
      places: rarely(fc.array(place, { minLength: 1, maxLength: 2 })),
    });
  });
  const of = (each: Arbitrary<Expression>, ...aggregators: Aggregator[]): Arbitrary<Expression> =>
    fc.tuple(fc.constantFrom(...aggregators), each, selections).map((args) => over(...args));
  const numbers = fc.oneof(
    of(TESTS, 'count', 'first', 'last', 'streak'),
    of(fc.constant(number), 'sum', 'product', 'min', 'max', 'median', 'digits'),
    of(fc.constantFrom(number, attribute('colour')), 'distinct', 'commonest'),
    selections.map((selection) =>
      over('value', number, { ...selection, places: [selection.places?.[0] ?? 1] }),
    ),
  );
  const simple = fc.oneof(
    of(TESTS, 'all', 'any', 'together', 'apart'),
    of(fc.constant(number), 'rising'),
    fc
      .tuple(fc.constantFrom('=', '<', '>='), numbers, fc.oneof(whole(1, 3), numbers))
      .map((args) => op(...args)),
    fc
      .tuple(fc.constantFrom('even', 'odd', 'multiple'), numbers)
      .map(([test, value]) => (test === 'multiple' ? op(test, value, 3) : op(test, value))),
  );
  return fc.oneof(
    simple,
    fc.tuple(fc.constantFrom('and', 'or'), simple, simple).map((args) => op(...args)),
  );
}

function draws(count: number, index: number): Arbitrary<Draw> {
  const byEarlier = TESTS.map((test) => op('if', over('any', test, { draws: [0] }), 'A', 'B'));
  return fc.record({
    pool: fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...NAMES) },
      index > 0 ? byEarlier : fc.constant('A'),
    ),
    count: fc.constant(count),
    replace: fc.constantFrom('each', 'after', 'never'),
    ordered: fc.boolean(),
    into: rarely(fc.constant('A')),
    extra: rarely(whole(0, 1)),
    until: rarely(TESTS.map((test) => over('any', test, { draws: [index] }))),
  });
}

export const MODELS: Arbitrary<Model> = fc
  .array(whole(1, MOST_THINGS), { minLength: 1, maxLength: 3 })
  .filter((lengths) => lengths.reduce((sum, each) => sum + each) <= MOST_THINGS)
  .chain((lengths) =>
    fc.record({
      pools: fc.tuple(pools('A', false), pools('B', true)),
      draws: fc.tuple(...lengths.map(draws)),
      ask: fc.tuple(events(lengths), rarely(events(lengths))).map((args) => chance(...args)),
    }),
  );
