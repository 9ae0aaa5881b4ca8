import type { Aggregate, Aggregator, Draw, Expression, Model, Operator, Pool } from '../types.ts';

// Short ways to write models in tests.

export const op = (operator: Operator, ...args: Expression[]): Expression => ({ op: operator, args });
export const attribute = (name: string): Expression => ({ op: 'attribute', name });
export const unknown = (name: string): Expression => ({ op: 'unknown', name });
export const chance = (of: Expression, given?: Expression): Expression => ({ op: 'probability', of, given });
export const is = (colour: string): Expression => op('=', attribute('colour'), colour);
export const number = attribute('number');

export function over(aggregator: Aggregator, each: Expression, rest: Partial<Aggregate> = {}): Expression {
  return { op: aggregator, each, ...rest };
}

export function bag(counts: Record<string, Expression>, rest: Partial<Pool> = {}): Pool {
  const kinds = Object.entries(counts).map(([colour, count]) => ({ count, attributes: { colour } }));
  return { name: 'bag', kinds, ...rest };
}

export function numbered(most: number): Pool {
  return {
    name: 'bag',
    kinds: Array.from({ length: most }, (_, index) => ({ count: 1, attributes: { number: index + 1 } })),
  };
}

export const DECK: Pool = {
  name: 'bag',
  kinds: ['♠', '♥', '♦', '♣'].flatMap((colour) =>
    numbered(13).kinds.map(({ attributes }) => ({ count: 1, attributes: { colour, ...attributes } })),
  ),
};

export function atOnce(count: Expression, rest: Partial<Draw> = {}): Draw {
  return { pool: 'bag', count, replace: 'never', ordered: false, ...rest };
}

export function repeated(count: Expression, rest: Partial<Draw> = {}): Draw {
  return atOnce(count, { replace: 'each', ordered: true, ...rest });
}

export function asking(pool: Pool, draw: Draw, event: Expression): Model {
  return { pools: [pool], draws: [draw], ask: chance(event) };
}
