import type {
  Aggregate,
  Aggregator,
  Expression,
  Measure,
  Model,
  Operation,
  Operator,
} from '../../analyzers/probability/types.ts';
import { isOperation, isWritable, SIGNS, write } from './notation.ts';
import { type Scores, scoresIn } from './scores.ts';
import { describeSelection, ownerOf, sizeOf } from './selection.ts';
import { filled, sentence } from './template.ts';
import { keyOf, tidy } from './tidy.ts';
import { ANSWERS, attributeIn, labelIn, onlyOneIn, oppositeOf, relating, traitOf } from './traits.ts';
import type { NamedFunction, Relation, Vocabulary } from './vocabulary.ts';

/** Aggregates whose `each` is a test, and those that are themselves true or false. */
export const OF_TESTS: Aggregator[] = ['count', 'all', 'any', 'together', 'apart', 'first', 'last', 'streak'];
export const YES_OR_NO: Aggregator[] = ['all', 'any', 'together', 'apart', 'rising'];

const SUBSCRIPTS = '₁₂₃₄₅₆';

export function isAggregate(expression: Expression): expression is Aggregate {
  return typeof expression === 'object' && 'each' in expression;
}

export function isMeasure(expression: Expression): expression is Measure {
  return typeof expression === 'object' && 'of' in expression;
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

function isTest(node: Expression, words: Vocabulary): boolean {
  if (isAggregate(node)) return YES_OR_NO.includes(node.op);
  return isOperation(node) && (node.op in words.relations || ['and', 'or', 'not'].includes(node.op));
}

function addendsOf(node: Expression): Expression[] {
  if (!isOperation(node)) return [node];
  const { op, args } = node;
  if (op === 'if' && args[1] === 1 && args[2] === 0) return [args[0]];
  return op === '+' ? args.flatMap(addendsOf) : [node];
}

function scoresInWords({ attribute, entries, otherwise }: Scores, model: Model, words: Vocabulary): string {
  if (entries.every(({ label, score }) => label === String(score))) return attribute;
  const isListed = (value: Expression): boolean => entries.some(({ label }) => label === value);
  const isWhole = model.pools.every(({ kinds }) =>
    kinds.every(({ attributes }) => isListed(attributes[attribute])),
  );
  const rows = isWhole ? entries : [...entries, { label: words.others, score: otherwise }];
  return words.scores(rows.map(({ label, score }) => `${write(label)} → ${write(score)}`).join(words.list));
}

/** The numbers of single things that a formula works with, as often as it mentions them. */
function operandsIn(node: Expression, model: Model): Aggregate[] {
  if (isOperation(node)) return node.args.flatMap((arg) => operandsIn(arg, model));
  return isAggregate(node) && node.op === 'value' && sizeOf(node, model) === 1 ? [node] : [];
}

function signsIn(node: Expression): number {
  return isOperation(node)
    ? node.args.reduce<number>((sum, arg) => sum + signsIn(arg), Number(node.op in SIGNS))
    : 0;
}

/** An event or a quantity in plain words. A long formula calls its numbers by letters. */
export function inWords(expression: Expression, model: Model, words: Vocabulary): string {
  const tidied = tidy(expression);
  const mentions = operandsIn(tidied, model);
  const operands = [...new Map(mentions.map((node) => [keyOf(node), node]))];
  if (
    operands.length < 2 ||
    mentions.length + signsIn(tidied) < operands.length + 3 ||
    operands.length > SUBSCRIPTS.length
  )
    return told(tidied, model, words);
  const letters = new Map(operands.map(([key], index) => [key, `x${SUBSCRIPTS[index]}`]));
  const lettered = (node: Expression): Expression => {
    const name = letters.get(keyOf(node));
    if (name) return { op: 'unknown', name };
    return isOperation(node) ? { ...node, args: node.args.map(lettered) } : node;
  };
  const meanings = operands.map(([key, node]) =>
    sentence(words.standsFor, { letter: letters.get(key) ?? '', text: told(node, model, words) }),
  );
  return sentence(words.legend, {
    text: told(lettered(tidied), model, words),
    letters: meanings.join(words.list),
  });
}

function told(expression: Expression, model: Model, words: Vocabulary): string {
  const tell = (inner: Expression): string => {
    const addends = addendsOf(inner);
    if (addends.length > 1 && addends.every((addend) => isTest(addend, words)))
      return sentence(words.holding, { tests: addends.map(operand).join(words.list) });
    return write(inner, (node) => (node === inner ? other(node) : operand(node)));
  };
  /** Within arithmetic, a clause needs brackets. */
  const operand = (node: Expression): string =>
    isTest(node, words) || (isOperation(node) && node.op === 'if' && !scoresIn(node))
      ? sentence(words.bracketed, { text: other(node) })
      : other(node);
  const among = (aggregate: Aggregate, rest: string): string => {
    const things = describeSelection(aggregate, model, words);
    return things ? sentence(words.among, { things, rest }) : rest;
  };

  const quoted = (text: string): string => sentence(words.quoted, { text });
  const subject = (node: Expression): string =>
    attributeIn(node) || scoresIn(node) ? sentence(words.subject, { each: tell(node) }) : tell(node);

  /** What is said of one thing, of several, and the things of which it holds. */
  function predicates(test: Expression): Record<'is' | 'are' | 'those', string> {
    const is = traitOf(test, model, words) ?? sentence(words.meets, { each: tell(test) });
    return { is, are: words.ofSeveral(is), those: words.those(is) };
  }

  function ofOne(node: Aggregate): string {
    const things = describeSelection(node, model, words);
    const name = things && sizeOf({ draws: node.draws }, model) === 1 && ownerOf(node, model);
    if (name && !OF_TESTS.includes(node.op))
      return /^[a-z]$/.test(name) && attributeIn(node.each)
        ? name
        : sentence(words.valueFor, { name, each: tell(node.each) });
    if (!OF_TESTS.includes(node.op))
      return things ? sentence(words.valueOfOne, { things, each: tell(node.each) }) : subject(node.each);
    const is = traitOf(node.each, model, words);
    // A stage that is named after its result needs no naming twice.
    const label = labelIn(node.each, model);
    if (name && name.length > 1 && label?.endsWith(name)) return quoted(label);
    const isStage = things && !name && sizeOf({ draws: node.draws }, model) === 1;
    if (is)
      return sentence(words.one, { things: isStage ? words.drawnBy(things) : things || words.result, is });
    const each = tell(node.each);
    return things ? sentence(words.testOfOne, { things, each }) : each;
  }

  function aggregate(node: Aggregate): string {
    const { op } = node;
    const size = sizeOf(node, model);
    if (op === 'count' && node.each === 1) return among(node, words.length);
    if (size === 1 && ['value', 'all', 'any', 'sum'].includes(op)) return ofOne(node);
    const only = !describeSelection(node, model, words) && onlyOneIn(node.each, model);
    if (only && ['any', 'first', 'last'].includes(op))
      return sentence(op === 'any' ? words.includes : words.placeOf, { name: quoted(only) });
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
      if (!isWritable(first) || (op === '=' && isOperation(left) && typeof first !== 'string'))
        return sentence(words.equality[op], { left: subject(left), right: subject(first) });
    }
    return relating(subject(left), op as Relation, rest.map(subject), words);
  }

  function negation(test: Expression): string {
    if (isAggregate(test) && ['all', 'any'].includes(test.op)) {
      return among(test, sentence(test.op === 'any' ? words.none : words.notAll, predicates(test.each)));
    }
    const opposite = oppositeOf(test);
    if (opposite !== undefined) return tell(opposite);
    if (!isOperation(test) || !(test.op in words.relations)) return sentence(words.not, { text: tell(test) });
    const [left, ...rest] = test.args.map(subject);
    return sentence(words.one, {
      things: left,
      is: words.negated(relating('', test.op as Relation, rest, words)),
    });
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
    const scores = scoresIn(node);
    if (scores) return scoresInWords(scores, model, words);
    if (op === 'if')
      return sentence(words.choice, { test: tell(args[0]), yes: tell(args[1]), otherwise: tell(args[2]) });
    if (op === 'abs') return `|${tell(args[0])}|`;
    if (op === 'log') return sentence(words.logarithm, { left: tell(first), right: tell(args[1]) });
    if (op === 'sin' || op === 'cos') return `${op}(${tell(first)})`;
    if (op !== 'and' && op !== 'or')
      return sentence(words.functionOf, {
        name: words.functions[op as NamedFunction],
        text: args.map(tell).join(words.list),
      });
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
