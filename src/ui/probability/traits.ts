import type { Expression, Model, Operator } from '../../analyzers/probability/types.ts';
import { isOperation, isWritable, write } from './notation.ts';
import { sentence } from './template.ts';
import type { Relation, Vocabulary } from './vocabulary.ts';

/** What a test says of a thing, without naming the attribute: "is red", for "its colour is red". */

/** Labels that only answer their attribute: "rain is yes" is told as "rain". */
export const ANSWERS = new Map<Expression, boolean>([
  ['是', true],
  ['yes', true],
  ['否', false],
  ['no', false],
]);

const OPPOSITES: Partial<Record<Operator, Operator>> = {
  '=': '!=',
  '!=': '=',
  '<': '>=',
  '>=': '<',
  '>': '<=',
  '<=': '>',
};

/** The opposite of a comparison or a negation, without a "not" in front. */
export function oppositeOf(test: Expression): Expression | undefined {
  if (!isOperation(test)) return undefined;
  const op = OPPOSITES[test.op];
  return test.op === 'not' ? test.args[0] : op && { ...test, op };
}

export function attributeIn(expression: Expression): string | undefined {
  return typeof expression === 'object' && expression.op === 'attribute' ? expression.name : undefined;
}

/** No other attribute has such a value, so the value alone says which is meant. */
function goesWithoutSaying(attribute: string, value: Expression, { pools }: Model): boolean {
  const isRival = ([name, other]: [string, Expression]): boolean =>
    name !== attribute && (typeof value === 'string' ? other === value : typeof other !== 'string');
  return !pools.some(({ kinds }) => kinds.some(({ attributes }) => Object.entries(attributes).some(isRival)));
}

/** The values of which a thing must have one, if that is all that the test asks. */
function valuesIn(test: Expression, model: Model): Expression[] | undefined {
  if (!isOperation(test)) return undefined;
  if (test.op === 'or') {
    const each = test.args.map((arg) => valuesIn(arg, model));
    return each.every((values) => values !== undefined) ? each.flat() : undefined;
  }
  const [left, ...values] = test.args;
  const attribute = (test.op === '=' || test.op === 'in') && attributeIn(left);
  if (!attribute) return undefined;
  if (values.length === 1 && ANSWERS.get(values[0])) return [attribute];
  const isPlain = (value: Expression): boolean =>
    isWritable(value) && !ANSWERS.has(value) && goesWithoutSaying(attribute, value, model);
  return values.every(isPlain) ? values : undefined;
}

/** The one label that a test asks for. */
export function labelIn(test: Expression, model: Model): string | undefined {
  const [label, another] = valuesIn(test, model) ?? [];
  return typeof label === 'string' && another === undefined ? label : undefined;
}

/** The name that a test asks for, if just one thing has it and none is drawn twice: 甲, of five people. */
export function onlyOneIn(test: Expression, model: Model): string | undefined {
  const name = labelIn(test, model);
  if (!name) return undefined;
  const kinds = model.pools
    .flatMap((pool) => pool.kinds)
    .filter(({ attributes }) => Object.values(attributes).includes(name));
  return kinds.length === 1 && kinds[0].count === 1 && model.draws.every(({ replace }) => replace === 'never')
    ? name
    : undefined;
}

/** Undefined where the test is too involved to be said so briefly. */
export function traitOf(test: Expression, model: Model, words: Vocabulary): string | undefined {
  if (!isOperation(test)) return undefined;
  const named = (value: Expression): string =>
    typeof value === 'string' ? sentence(words.quoted, { text: value }) : write(value);
  const values = valuesIn(test, model);
  if (values) return words.oneOf(values.map(named));
  const opposite = oppositeOf(test);
  const excluded = opposite === undefined ? undefined : valuesIn(opposite, model);
  if (excluded) return words.noneOf(excluded.map(named));

  const [left, ...rest] = test.args;
  if (test.op === 'and') {
    const traits = test.args.map((arg) => traitOf(arg, model, words));
    return traits.every((trait) => trait !== undefined) ? words.allOf(traits) : undefined;
  }
  if (test.op === 'not') {
    const turned = oppositeOf(left);
    if (turned !== undefined) return traitOf(turned, model, words);
    const trait = isOperation(left) && left.op === 'and' ? undefined : traitOf(left, model, words);
    return trait && words.negated(trait);
  }
  const attribute = test.op in words.relations && attributeIn(left);
  const isNumber = (value: Expression): boolean => typeof value !== 'string' && isWritable(value);
  if (!attribute || !rest.every(isNumber) || !goesWithoutSaying(attribute, 0, model)) return undefined;
  return relating('', test.op as Relation, rest.map(named), words);
}

export function relating(left: string, relation: Relation, right: string[], words: Vocabulary): string {
  return sentence(words.clauses[relation] ?? words.clause, {
    left,
    relation: words.relations[relation],
    right: right.join(words.list),
  });
}
