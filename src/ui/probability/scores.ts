import type { Expression } from '../../analyzers/probability/types.ts';
import { isOperation, isWritable } from './notation.ts';
import { attributeIn } from './traits.ts';

/** A number for each label of an attribute: a prize for each grade, a place for each weekday. */
export interface Scores {
  attribute: string;
  entries: { label: Expression; score: Expression }[];
  otherwise: Expression;
}

function scoring(test: Expression, score: Expression, rest: Scores | Expression): Scores | undefined {
  const [left, label] = isOperation(test) && test.op === '=' ? test.args : [0, 0];
  const attribute = attributeIn(left);
  if (!attribute || !isWritable(label) || !isWritable(score)) return undefined;
  const entry = { label, score };
  if (typeof rest === 'object' && 'entries' in rest)
    return rest.attribute === attribute ? { ...rest, entries: [entry, ...rest.entries] } : undefined;
  return isWritable(rest) ? { attribute, entries: [entry], otherwise: rest } : undefined;
}

/** Such a table is held as a chain of `if`s, or as a sum of tests, each times its number. */
export function scoresIn(expression: Expression): Scores | undefined {
  if (!isOperation(expression)) return undefined;
  const { op, args } = expression;
  if (op === 'if') return scoring(args[0], args[1], scoresIn(args[2]) ?? args[2]);
  if (op === '*') return args.length === 2 ? scoring(args[0], args[1], 0) : undefined;
  const terms = op === '+' ? args.flatMap((arg) => scoresIn(arg) ?? []) : [];
  const entries = terms.flatMap((term) => term.entries);
  const isTable =
    terms.length === args.length &&
    terms.every(({ attribute, otherwise }) => attribute === terms[0].attribute && otherwise === 0) &&
    new Set(entries.map(({ label }) => label)).size === entries.length;
  return isTable && terms.length > 0 ? { ...terms[0], entries } : undefined;
}

export function asChain({ attribute, entries, otherwise }: Scores): Expression {
  return entries.reduceRight<Expression>(
    (rest, { label, score }) => ({
      op: 'if',
      args: [{ op: '=', args: [{ op: 'attribute', name: attribute }, label] }, score, rest],
    }),
    otherwise,
  );
}
