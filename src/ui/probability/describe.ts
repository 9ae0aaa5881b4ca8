import type {
  Aggregate,
  Aggregator,
  Expression,
  Measure,
  Model,
  Operation,
  Operator,
} from '../../analyzers/probability/types.ts';
import { isOperation, write } from './notation.ts';
import { filled, type NamedFunction, type Relation, type Vocabulary } from './vocabulary.ts';

export type Selection = Pick<Aggregate, 'draws' | 'places'>;

/** Aggregates whose `each` is a test, and those that are themselves true or false. */
export const OF_TESTS: Aggregator[] = ['count', 'all', 'any', 'together', 'apart', 'first', 'last', 'streak'];
export const YES_OR_NO: Aggregator[] = ['all', 'any', 'together', 'apart', 'rising'];

/** Labels that only answer their attribute: "rain is yes" is told as "rain". */
const ANSWERS = new Map<Expression, boolean>([
  ['是', true],
  ['yes', true],
  ['否', false],
  ['no', false],
]);

export function isAggregate(expression: Expression): expression is Aggregate {
  return typeof expression === 'object' && 'each' in expression;
}

export function isMeasure(expression: Expression): expression is Measure {
  return typeof expression === 'object' && 'of' in expression;
}

export function sentence(template: string, slots: Record<string, string>): string {
  return filled(template, slots).join('').trim();
}

/** How many things a selection holds; Infinity if that depends on an unknown. */
export function sizeOf({ draws, places }: Selection, model: Model): number {
  const counts = model.draws.filter((_, draw) => draws?.includes(draw) ?? true).map(({ count }) => count);
  return (
    places?.length ??
    counts.reduce<number>(
      (sum, count) => sum + (typeof count === 'number' ? count : Number.POSITIVE_INFINITY),
      0,
    )
  );
}

export function drawName(draw: number, model: Model, words: Vocabulary): string {
  const name = model.draws[draw]?.name;
  const isUnique = model.draws.filter((other) => other.name === name).length === 1;
  return name && isUnique ? words.drawnBy(name) : words.drawNumber(draw + 1);
}

/** Empty for all the things drawn. */
export function describeSelection(selection: Selection, model: Model, words: Vocabulary): string {
  const some = selection.draws && selection.draws.length < model.draws.length ? selection.draws : [];
  const draws = some.map((draw) => drawName(draw, model, words)).join(words.list);
  const single = sizeOf({ draws: selection.draws }, model) === 1;
  const places = (single ? [] : (selection.places ?? [])).map(words.placeNumber).join(words.list);
  return draws && places ? sentence(words.placesIn, { draws, places }) : draws || places;
}

/** "All the same", "all different" and their opposites, where a count of different values comes to that. */
function likenessOf(
  op: Operator,
  aggregate: Aggregate,
  bound: Expression,
  model: Model,
): 'same' | 'different' | 'allDifferent' | 'someSame' | undefined {
  if (aggregate.op !== 'distinct') return undefined;
  if (bound === 1 && ['=', '!=', '>'].includes(op)) return op === '=' ? 'same' : 'different';
  if (bound !== sizeOf(aggregate, model) || !['=', '!=', '<'].includes(op)) return undefined;
  return op === '=' ? 'allDifferent' : 'someSame';
}

/** For x mod 10, ⌊x / 10⌋ mod 10 and so on: x, and which of its digits that is. */
function digitOf([whole, divisor]: Expression[]): [Expression, number] | undefined {
  if (divisor !== 10) return undefined;
  const [quotient] = isOperation(whole) && whole.op === 'floor' ? whole.args : [];
  if (quotient === undefined || !isOperation(quotient) || quotient.op !== '/') return [whole, 0];
  const place = [1, 10, 100].indexOf(Number(quotient.args[1]));
  return place < 0 ? undefined : [quotient.args[0], place];
}

/** An event or a quantity in plain words. */
export function inWords(expression: Expression, model: Model, words: Vocabulary): string {
  const tell = (inner: Expression): string => write(inner, other);
  const among = (aggregate: Aggregate, rest: string): string => {
    const things = describeSelection(aggregate, model, words);
    return things ? sentence(words.among, { things, rest }) : rest;
  };

  /** What is said of each thing: that it is red, or that it meets a longer test. */
  function predicate(test: Expression): string {
    const label = isOperation(test) && test.op === '=' && test.args[1];
    const named = typeof label === 'string' && !ANSWERS.has(label);
    return sentence(named ? words.isLabel : words.meets, { each: tell(test), label: String(label) });
  }

  function aggregate(node: Aggregate): string {
    const { op } = node;
    const each = tell(node.each);
    if (op === 'count' && node.each === 1) return among(node, words.length);
    if (sizeOf(node, model) === 1 && ['value', 'all', 'any', 'sum'].includes(op)) {
      const things = describeSelection(node, model, words);
      return things
        ? sentence(OF_TESTS.includes(op) ? words.testOfOne : words.valueOfOne, { things, each })
        : each;
    }
    if (op === 'all' || op === 'any')
      return among(node, sentence(op === 'all' ? words.every : words.some, { each: predicate(node.each) }));
    const enclosed = OF_TESTS.includes(op) ? sentence(words.quoted, { text: each }) : each;
    return among(node, sentence(words.aggregate, { op: words.aggregators[op], each: enclosed }));
  }

  function clause({ op, args: [left, ...rest] }: Operation): string {
    const likeness = isAggregate(left) && likenessOf(op, left, rest[0], model);
    if (likeness) return among(left, sentence(words[likeness], { each: tell(left.each) }));
    const right = rest.map(tell).join(words.list);
    const bound = words.bounds[op as Relation];
    if (bound && isAggregate(left) && left.op === 'count' && left.each !== 1 && typeof rest[0] === 'number') {
      return among(left, sentence(words.soMany, { bound, count: right, each: predicate(left.each) }));
    }
    if (bound && isAggregate(left) && left.op === 'distinct' && typeof rest[0] === 'number') {
      return among(left, sentence(words.soManyValues, { bound, count: right, each: tell(left.each) }));
    }
    const answer = op === '=' || op === '!=' ? ANSWERS.get(rest[0]) : undefined;
    if (answer !== undefined)
      return answer === (op === '=') ? tell(left) : sentence(words.not, { text: tell(left) });
    return sentence(words.clauses[op as Relation] ?? words.clause, {
      left: tell(left),
      relation: words.relations[op as Relation],
      right,
    });
  }

  function operation(node: Operation): string {
    const { op, args } = node;
    if (op in words.relations) return clause(node);
    const [first] = args;
    if (
      op === 'not' &&
      isAggregate(first) &&
      ['all', 'any'].includes(first.op) &&
      sizeOf(first, model) === 1
    ) {
      return aggregate({ ...first, each: { op, args: [first.each] } });
    }
    if (op === 'not' && isAggregate(first) && first.op === 'any')
      return among(first, sentence(words.none, { each: predicate(first.each) }));
    if (op === 'not' && isOperation(first) && first.op === '=') return clause({ ...first, op: '!=' });
    const digit = op === 'mod' && digitOf(args);
    if (digit) return sentence(words.digit(digit[1]), { each: tell(digit[0]) });
    if (op === 'mod') return sentence(words.remainder, { left: tell(first), right: tell(args[1]) });
    if (op === 'not') return sentence(words.not, { text: tell(args[0]) });
    if (op === 'if')
      return sentence(words.choice, { test: tell(args[0]), yes: tell(args[1]), otherwise: tell(args[2]) });
    if (op === 'abs') return `|${tell(args[0])}|`;
    if (op !== 'and' && op !== 'or') {
      return (
        words.functions[op as NamedFunction] +
        sentence(words.bracketed, { text: args.map(tell).join(words.list) })
      );
    }
    const isMixed = (arg: Expression): boolean =>
      isOperation(arg) && arg.op === (op === 'and' ? 'or' : 'and');
    return args
      .map((arg) => (isMixed(arg) ? sentence(words.bracketed, { text: tell(arg) }) : tell(arg)))
      .join(filled(words.joined, { word: words[op] }).join(''));
  }

  function other(node: Expression): string {
    if (typeof node !== 'object') return String(node);
    if (isOperation(node)) return operation(node);
    if (isAggregate(node)) return aggregate(node);
    if (!isMeasure(node)) return node.op === 'place' ? words.place : node.name;
    const text = node.of === 1 ? words.anything : tell(node.of);
    const whole = node.given === undefined ? text : sentence(words.given, { text, given: tell(node.given) });
    return words.measures[node.op] + sentence(words.bracketed, { text: whole });
  }
  return tell(expression);
}
