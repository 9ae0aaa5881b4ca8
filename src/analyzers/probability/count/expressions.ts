import type { Aggregate, Expression, Measure, Operation } from '../types.ts';
import { OPERATORS } from './operators.ts';
import { refuse } from './refusal.ts';
import { holds, type Value, written } from './values.ts';

/** What the words of an expression stand for. One that the scope lacks is out of place there. */
export interface Scope {
  unknowns?: ReadonlyMap<string, Value>;
  measure?: (measure: Measure) => Value;
  aggregate?: (aggregate: Aggregate) => Value;
  attributes?: ReadonlyMap<string, Value>;
  place?: number;
}

export function isOperation(expression: Expression): expression is Operation {
  return typeof expression === 'object' && 'args' in expression;
}

export function isAggregate(expression: Expression): expression is Aggregate {
  return typeof expression === 'object' && 'each' in expression;
}

export function isMeasure(expression: Expression): expression is Measure {
  return typeof expression === 'object' && 'of' in expression;
}

export function evaluate(expression: Expression, scope: Scope): Value {
  if (typeof expression === 'number') return written(expression);
  if (typeof expression === 'string') return expression;
  if (isOperation(expression)) return operate(expression, scope);
  return lookUp(expression, scope) ?? refuse('incomplete-model');
}

function lookUp(word: Exclude<Expression, number | string | Operation>, scope: Scope): Value | undefined {
  if (isAggregate(word)) return scope.aggregate?.(word);
  if (isMeasure(word)) return scope.measure?.(word);
  if (word.op === 'place') return scope.place;
  if (word.op === 'unknown') return scope.unknowns?.get(word.name);
  return scope.attributes && (scope.attributes.get(word.name) ?? '');
}

function operate({ op, args }: Operation, scope: Scope): Value {
  const passes = (test: Expression): boolean => holds(evaluate(test, scope));
  if (op === 'and') return Number(args.every(passes));
  if (op === 'or') return Number(args.some(passes));
  if (op === 'if') return evaluate(args[passes(args[0]) ? 1 : 2], scope);
  const result = OPERATORS[op](args.map((arg) => evaluate(arg, scope)));
  return typeof result === 'boolean' ? Number(result) : result;
}

function childrenOf(expression: Expression): Expression[] {
  if (isOperation(expression)) return expression.args;
  if (isAggregate(expression)) return [expression.each];
  if (!isMeasure(expression)) return [];
  return expression.given === undefined ? [expression.of] : [expression.of, expression.given];
}

/** The expression and all that it holds, outermost first. */
export function nodesOf(expression: Expression): Expression[] {
  return [expression, ...childrenOf(expression).flatMap(nodesOf)];
}

export function mentions(expression: Expression, op: string): boolean {
  return nodesOf(expression).some((node) => typeof node === 'object' && node.op === op);
}

export function attributesIn(expression: Expression): string[] {
  return nodesOf(expression).flatMap((node) =>
    typeof node === 'object' && node.op === 'attribute' ? [node.name] : [],
  );
}

/** The measures of an expression, those within other measures aside. */
export function measuresIn(expression: Expression): Measure[] {
  return isMeasure(expression) ? [expression] : childrenOf(expression).flatMap(measuresIn);
}

/** The items in groups of equal key, in order of first appearance. */
export function groupsOf<Item>(items: Iterable<Item>, key: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const name = key(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return [...groups.values()];
}
