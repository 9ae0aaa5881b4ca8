import * as v from 'valibot';
import type { Correction, Expression, Model } from '../../analyzers/probability/types.ts';

/** The shape of a stored model. The counter checks its sense. */

const numbers = v.optional(v.array(v.number()));
const flag = v.optional(v.boolean());
const word = v.optional(v.string());
const inner: v.GenericSchema<Expression> = v.lazy(() => EXPRESSION);

const EXPRESSION = v.union([
  v.number(),
  v.string(),
  v.object({ op: v.string(), args: v.array(inner) }),
  v.object({ op: v.string(), each: inner, draws: numbers, places: numbers }),
  v.object({ op: v.string(), of: inner, given: v.optional(inner) }),
  v.object({ op: v.picklist(['attribute', 'unknown']), name: v.string() }),
  v.object({ op: v.literal('place') }),
]) as v.GenericSchema<Expression>;

const MODEL: v.GenericSchema<Model> = v.object({
  pools: v.array(
    v.object({
      name: v.string(),
      kinds: v.array(v.object({ count: EXPRESSION, attributes: v.record(v.string(), EXPRESSION) })),
      weighted: flag,
      assumed: flag,
    }),
  ),
  draws: v.array(
    v.object({
      pool: EXPRESSION,
      count: EXPRESSION,
      replace: v.picklist(['each', 'after', 'never']),
      ordered: v.boolean(),
      into: word,
      extra: v.optional(v.number()),
      until: v.optional(EXPRESSION),
      name: word,
    }),
  ),
  ask: EXPRESSION,
  unknowns: v.optional(
    v.array(
      v.object({
        name: v.string(),
        type: v.picklist(['count', 'probability']),
        choose: v.optional(v.picklist(['least', 'greatest'])),
      }),
    ),
  ),
  facts: v.optional(v.array(EXPRESSION)),
  estimate: flag,
});

export const CORRECTION: v.GenericSchema<Correction> = v.object({
  problem: v.string(),
  part: v.number(),
  model: MODEL,
});
