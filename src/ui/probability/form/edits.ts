import type {
  Aggregate,
  Aggregator,
  Expression,
  Model,
  Pool,
  Unknown,
} from '../../../analyzers/probability/types.ts';
import { isAggregate, isMeasure, OF_TESTS } from '../describe.ts';
import { isOperation, isWritable } from '../notation.ts';
import { type Selection, sizeOf } from '../selection.ts';
import type { Relation } from '../vocabulary.ts';

/** Changes to a model that keep it sensible, and the defaults with which new pieces start. */

/** What an expression speaks of: the whole experiment, one outcome, or one thing drawn. */
export type Level = 'model' | 'outcome' | 'thing';

const TWO_SIDED: Relation[] = ['=', '!=', '<', '<=', '>', '>=', 'in', 'multiple'];

export function attributesOf(pools: Pool[]): string[] {
  return [
    ...new Set(pools.flatMap(({ kinds }) => kinds.flatMap(({ attributes }) => Object.keys(attributes)))),
  ];
}

/** The values that things have for an attribute. */
function valuesOf({ pools }: Model, name: string): Expression[] {
  return [
    ...new Set(
      pools.flatMap(({ kinds }) =>
        kinds.flatMap(({ attributes }) => (Object.hasOwn(attributes, name) ? [attributes[name]] : [])),
      ),
    ),
  ];
}

/** The labels that a quantity can come to; none if it is a number. */
export function labelsOf(quantity: Expression, model: Model): Expression[] {
  if (isAggregate(quantity) && quantity.op === 'value') return labelsOf(quantity.each, model);
  const values =
    typeof quantity === 'object' && quantity.op === 'attribute' ? valuesOf(model, quantity.name) : [];
  return values.some((value) => typeof value === 'string') ? values : [];
}

function someAttribute(model: Model, numeric: boolean): Expression {
  const attributes = attributesOf(model.pools).map((name): Expression => ({ op: 'attribute', name }));
  return (
    attributes.find((each) => numeric === (labelsOf(each, model).length === 0)) ??
    attributes[0] ?? { op: 'place' }
  );
}

export function newQuantity(level: Level, model: Model): Expression {
  if (level === 'model') return { op: 'probability', of: newTest('outcome', model) };
  if (level === 'thing') return someAttribute(model, false);
  const each = someAttribute(model, true);
  const counts = labelsOf(each, model).length > 0;
  return withAggregator(
    { op: 'value', each },
    counts ? 'count' : sizeOf({}, model) === 1 ? 'value' : 'sum',
    model,
  );
}

export function newTest(level: Level, model: Model): Expression {
  if (level === 'outcome' && sizeOf({}, model) === 1) return { op: 'all', each: newTest('thing', model) };
  return clauseOn(newQuantity(level, model), model);
}

/** A first guess at what is said of a quantity. */
export function clauseOn(subject: Expression, model: Model): Expression {
  const [first] =
    typeof subject === 'object' && subject.op === 'attribute'
      ? valuesOf(model, subject.name)
      : labelsOf(subject, model);
  return { op: '=', args: [subject, first ?? (isMeasure(subject) ? 0.5 : 1)] };
}

/** The clause with another subject. What was said stays, unless it no longer makes sense: "the sum is red". */
export function withSubject(op: Relation, args: Expression[], subject: Expression, model: Model): Expression {
  const [before, after] = [args[0], subject].map((quantity) => labelsOf(quantity, model).join());
  return before === after || !args.slice(1).every(isWritable)
    ? { op, args: args.with(0, subject) }
    : clauseOn(subject, model);
}

export function withRelation([subject, ...rest]: Expression[], op: Relation): Expression {
  if (!TWO_SIDED.includes(op)) return { op, args: [subject] };
  return { op, args: [subject, rest[0] ?? 2, ...(op === 'in' ? rest.slice(1) : [])] };
}

export function withAggregator(aggregate: Aggregate, op: Aggregator, model: Model): Aggregate {
  const wantsTest = OF_TESTS.includes(op);
  const wantsNumber = !wantsTest && !['value', 'distinct', 'commonest'].includes(op);
  let { each } = aggregate;
  if (wantsTest && !OF_TESTS.includes(aggregate.op)) each = clauseOn(each, model);
  if (!wantsTest && OF_TESTS.includes(aggregate.op)) each = someAttribute(model, wantsNumber);
  if (wantsNumber && labelsOf(each, model).length > 0) each = someAttribute(model, true);
  const wasOne = aggregate.op === 'value' && !['value', 'all', 'any'].includes(op);
  const places =
    op === 'value' && sizeOf(aggregate, model) !== 1 ? [1] : wasOne ? undefined : aggregate.places;
  return { ...aggregate, op, each, places };
}

export function withSelection(aggregate: Aggregate, { draws, places }: Selection, model: Model): Aggregate {
  const next = { ...aggregate, draws, places };
  if (next.op !== 'value' || sizeOf(next, model) === 1) return next;
  return { ...next, op: labelsOf(next, model).length > 0 ? 'distinct' : 'sum' };
}

function unknownsIn(expression: Expression): string[] {
  if (isOperation(expression)) return expression.args.flatMap(unknownsIn);
  return typeof expression === 'object' && expression.op === 'unknown' ? [expression.name] : [];
}

function unknownsOf({ pools, draws }: Model): Unknown[] {
  const typed = (count: Expression, weighted?: boolean): Unknown[] =>
    unknownsIn(count).map((name) => ({ name, type: weighted ? 'probability' : 'count' }));
  const all = [
    ...pools.flatMap(({ kinds, weighted }) => kinds.flatMap(({ count }) => typed(count, weighted))),
    ...draws.flatMap(({ count }) => typed(count)),
  ];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

/** A letter typed for a count makes the problem an inverse one; a number typed over the last letter undoes that. */
export function withUnknownsSettled(before: Model, after: Model): Model {
  const [was, now] = [unknownsOf(before), unknownsOf(after)];
  const lacks =
    (some: Unknown[]) =>
    (unknown: Unknown): boolean =>
      !some.some(({ name }) => name === unknown.name);
  const kept = (after.unknowns ?? []).filter(lacks(was.filter(lacks(now))));
  const unknowns = [...kept, ...now.filter(lacks(kept))];
  const { ask, facts = [], pools, draws } = after;
  if (unknowns.length === 0) {
    if (!after.unknowns?.length) return after;
    const given = facts.flatMap((fact) => (isOperation(fact) ? fact.args : [])).find(isMeasure);
    return { pools, draws, ask: unknownsIn(ask).length > 0 ? (given ?? newQuantity('model', after)) : ask };
  }
  const first: Expression = { op: 'unknown', name: unknowns[0].name };
  if (!after.unknowns?.length) {
    const measure = isMeasure(ask) && ask.of !== 1 ? ask : newQuantity('model', after);
    return { ...after, unknowns, facts: [clauseOn(measure, after)], ask: first };
  }
  const asksForLost = unknownsIn(ask).some((name) => !unknowns.some((unknown) => unknown.name === name));
  return { ...after, unknowns, ask: asksForLost ? first : ask };
}

function renumbered(expression: Expression, gone: number): Expression {
  const inner = (child: Expression): Expression => renumbered(child, gone);
  if (isOperation(expression)) return { ...expression, args: expression.args.map(inner) };
  if (isMeasure(expression))
    return { ...expression, of: inner(expression.of), given: expression.given && inner(expression.given) };
  if (!isAggregate(expression)) return expression;
  const draws = expression.draws
    ?.filter((draw) => draw !== gone)
    .map((draw) => (draw > gone ? draw - 1 : draw));
  return { ...expression, each: inner(expression.each), draws: draws?.length ? draws : undefined };
}

/** Events go on speaking of the draws that are left. */
export function withoutDraw(model: Model, gone: number): Model {
  const inner = (expression: Expression): Expression => renumbered(expression, gone);
  const draws = model.draws
    .toSpliced(gone, 1)
    .map((draw) => ({ ...draw, pool: inner(draw.pool), until: draw.until && inner(draw.until) }));
  return { ...model, draws, ask: inner(model.ask), facts: model.facts?.map(inner) };
}

/** A pool's draws go with it. */
export function withoutPool(model: Model, name: string): Model {
  const pools = model.pools.filter((pool) => pool.name !== name);
  const draws = model.draws.map((draw) => (draw.into === name ? { ...draw, into: undefined } : draw));
  return draws.reduceRight<Model>(
    (rest, { pool }, index) => (pool === name ? withoutDraw(rest, index) : rest),
    { ...model, pools, draws },
  );
}
