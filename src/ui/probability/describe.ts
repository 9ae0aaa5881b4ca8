import type {
  Aggregate,
  Aggregator,
  Expression,
  Measure,
  Model,
  Operation,
  Operator,
} from '../../analyzers/probability/types.ts';
import { isOperation, isWritable, write } from './notation.ts';
import { filled, sentence } from './template.ts';
import { ANSWERS, attributeIn, oppositeOf, relating, traitOf } from './traits.ts';
import type { NamedFunction, Relation, Vocabulary } from './vocabulary.ts';

export type Selection = Pick<Aggregate, 'draws' | 'places'>;

/** Aggregates whose `each` is a test, and those that are themselves true or false. */
export const OF_TESTS: Aggregator[] = ['count', 'all', 'any', 'together', 'apart', 'first', 'last', 'streak'];
export const YES_OR_NO: Aggregator[] = ['all', 'any', 'together', 'apart', 'rising'];

export function isAggregate(expression: Expression): expression is Aggregate {
  return typeof expression === 'object' && 'each' in expression;
}

export function isMeasure(expression: Expression): expression is Measure {
  return typeof expression === 'object' && 'of' in expression;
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

/** Tests of one and the same thing, joined or negated, as a single test of it. */
function asOneTest(expression: Expression, model: Model): Aggregate | undefined {
  if (isAggregate(expression))
    return ['all', 'any'].includes(expression.op) && sizeOf(expression, model) === 1 ? expression : undefined;
  if (!isOperation(expression) || !['and', 'or', 'not'].includes(expression.op)) return undefined;
  const tests = expression.args.flatMap((arg) => asOneTest(arg, model) ?? []);
  const things = new Set(tests.map(({ draws, places }) => `${draws} ${places}`));
  if (tests.length < expression.args.length || things.size !== 1) return undefined;
  return { ...tests[0], each: { op: expression.op, args: tests.map(({ each }) => each) } };
}

/** An event or a quantity in plain words. */
export function inWords(expression: Expression, model: Model, words: Vocabulary): string {
  const tell = (inner: Expression): string => write(inner, other);
  const among = (aggregate: Aggregate, rest: string): string => {
    const things = describeSelection(aggregate, model, words);
    return things ? sentence(words.among, { things, rest }) : rest;
  };

  const quoted = (text: string): string => sentence(words.quoted, { text });
  const subject = (node: Expression): string =>
    attributeIn(node) ? sentence(words.subject, { each: tell(node) }) : tell(node);

  /** What is said of one thing, of several, and the things of which it holds. */
  function predicates(test: Expression): Record<'is' | 'are' | 'those', string> {
    const is = traitOf(test, model, words) ?? sentence(words.meets, { each: tell(test) });
    return { is, are: words.ofSeveral(is), those: words.those(is) };
  }

  function ofOne(node: Aggregate): string {
    const things = describeSelection(node, model, words);
    if (!OF_TESTS.includes(node.op))
      return things ? sentence(words.valueOfOne, { things, each: tell(node.each) }) : subject(node.each);
    const is = traitOf(node.each, model, words);
    if (is) return sentence(words.one, { things: things || words.result, is });
    const each = tell(node.each);
    return things ? sentence(words.testOfOne, { things, each }) : each;
  }

  function aggregate(node: Aggregate): string {
    const { op } = node;
    const size = sizeOf(node, model);
    if (op === 'count' && node.each === 1) return among(node, words.length);
    if (size === 1 && ['value', 'all', 'any', 'sum'].includes(op)) return ofOne(node);
    const template = op === 'all' && size === 2 ? words.both : words.phrases[op];
    const each = OF_TESTS.includes(op) ? '' : tell(node.each);
    const rest = sentence(template, each ? { each, values: words.values(each) } : predicates(node.each));
    if (YES_OR_NO.includes(op)) return among(node, rest);
    const things = describeSelection(node, model, words);
    return things ? sentence(words.within, { things, rest }) : rest;
  }

  function clause({ op, args: [left, ...rest] }: Operation): string {
    const likeness = isAggregate(left) && likenessOf(op, left, rest[0], model);
    if (likeness) return among(left, sentence(words[likeness], { each: tell(left.each) }));
    const [first] = rest;
    const count = tell(first ?? '');
    const bound = typeof first === 'number' && words.bounds[op as Relation];
    if (bound && isAggregate(left) && left.op === 'count' && left.each !== 1) {
      const { is, are } = predicates(left.each);
      const template = op === '=' && first === 0 ? words.none : words.soMany;
      return among(left, sentence(template, { bound, count, is, each: first === 1 ? is : are }));
    }
    if (bound && isAggregate(left) && left.op === 'distinct')
      return among(left, sentence(words.soManyValues, { bound, count, each: tell(left.each) }));
    if (op === '=' || op === '!=') {
      const answer = ANSWERS.get(first);
      const name = quoted(tell(left));
      if (answer !== undefined) return answer === (op === '=') ? name : sentence(words.not, { text: name });
      if (!isWritable(first))
        return sentence(words.equality[op], { left: subject(left), right: subject(first) });
    }
    return relating(subject(left), op as Relation, rest.map(subject), words);
  }

  function negation(test: Expression): string {
    if (isAggregate(test) && ['all', 'any'].includes(test.op)) {
      return among(test, sentence(test.op === 'any' ? words.none : words.notAll, predicates(test.each)));
    }
    const opposite = oppositeOf(test);
    return opposite === undefined ? sentence(words.not, { text: tell(test) }) : tell(opposite);
  }

  function operation(node: Operation): string {
    const { op, args } = node;
    if (op in words.relations) return clause(node);
    const [first] = args;
    const single = asOneTest(node, model);
    if (single && (op === 'not' || traitOf(single.each, model, words))) return ofOne(single);
    if (op === 'not') return negation(first);
    const digit = op === 'mod' && digitOf(args);
    if (digit) return sentence(words.digit(digit[1]), { each: tell(digit[0]) });
    if (op === 'mod') return sentence(words.remainder, { left: tell(first), right: tell(args[1]) });
    if (op === 'if')
      return sentence(words.choice, { test: tell(args[0]), yes: tell(args[1]), otherwise: tell(args[2]) });
    if (op === 'abs') return `|${tell(args[0])}|`;
    if (op !== 'and' && op !== 'or') {
      return (
        words.functions[op as NamedFunction] +
        sentence(words.bracketed, { text: args.map(tell).join(words.list) })
      );
    }
    // A long test of one thing has its own "and" or "or", which must not run on into this one.
    const isMixed = (arg: Expression): boolean => {
      const isLong = isAggregate(arg) && !traitOf(arg.each, model, words);
      const inner = isLong ? arg.each : arg;
      return (
        isOperation(inner) && (isLong ? ['and', 'or'] : [op === 'and' ? 'or' : 'and']).includes(inner.op)
      );
    };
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
