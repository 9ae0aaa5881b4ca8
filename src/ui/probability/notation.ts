import type { Expression, Operation, Operator, ThingName } from '../../analyzers/probability/types.ts';

/** Numbers and arithmetic as a teacher types them: 0.3, 30%, 1/3, √2, 40−n. */

export const SIGNS: Partial<Record<Operator, string>> = { '+': '+', '-': '−', '*': '×', '/': '/', '^': '^' };
const LEVELS: Operator[][] = [['+', '-'], ['*', '/'], ['^']];
const TYPED: Record<string, string> = { '−': '-', '–': '-', '×': '*', '·': '*', '÷': '/', '⁄': '/' };
const LONGEST_TYPED = 200;

export function isOperation(expression: Expression): expression is Operation {
  return typeof expression === 'object' && 'args' in expression;
}

/** Whether `write` and `parse` can do it justice: it speaks of nothing drawn. */
export function isWritable(expression: Expression): boolean {
  if (!isOperation(expression)) return typeof expression !== 'object' || expression.op === 'unknown';
  const { op, args } = expression;
  return (op in SIGNS || op === 'sqrt' || op === 'pi') && args.every(isWritable);
}

function levelOf(expression: Expression): number {
  if (typeof expression === 'number' && expression < 0) return 0;
  const level = isOperation(expression) ? LEVELS.findIndex((ops) => ops.includes(expression.op)) : -1;
  return level < 0 ? LEVELS.length : level;
}

/** `other` writes whatever is not plain arithmetic. */
export function write(expression: Expression, other: (node: Expression) => string = () => '…'): string {
  if (typeof expression === 'string') return expression;
  if (typeof expression === 'number') return String(Number(expression.toPrecision(15))).replace(/^-/, '−');
  if (expression.op === 'unknown') return expression.name;
  if (!isOperation(expression)) return other(expression);
  const { op, args } = expression;
  const inner = (arg: Expression, least: number): string =>
    levelOf(arg) < least ? `(${write(arg, other)})` : write(arg, other);
  if (op === '^' && (args[1] === 2 || args[1] === 3))
    return inner(args[0], LEVELS.length) + '²³'[args[1] - 2];
  if (op === 'pi') return 'π';
  if (op === 'sqrt') return `√${inner(args[0], LEVELS.length)}`;
  if (!(op in SIGNS)) return other(expression);
  const level = levelOf(expression);
  if (op === '-' && args.length === 1) return `−${inner(args[0], 1)}`;
  const leading = (arg: Expression): string =>
    typeof arg === 'number' && op !== '^' ? write(arg) : inner(arg, op === '^' ? level + 1 : level);
  return args.map((arg, index) => (index === 0 ? leading(arg) : inner(arg, level + 1))).join(SIGNS[op]);
}

/** The expression that the text spells, if any. `isUnknown` says which words may stand for a number. */
export function parse(text: string, isUnknown: (word: string) => boolean): Expression | undefined {
  if (text.length > LONGEST_TYPED) return undefined;
  const typed = text.replace(/²/g, '^2').replace(/³/g, '^3').normalize('NFKC');
  const tokens = (typed.match(/\d*\.?\d+%?|π|\p{L}[\p{L}\d_]*|\S/gu) ?? []).map(
    (token) => TYPED[token] ?? token,
  );
  let failed = false;
  const fail = (): Expression => {
    failed = true;
    return 0;
  };

  function atom(): Expression {
    const token = tokens.shift() ?? '';
    if (/^\.?\d/.test(token)) return Number(token.replace('%', 'e-2'));
    if (token === 'π') return { op: 'pi', args: [] };
    if (token === '√') return { op: 'sqrt', args: [atom()] };
    if (token === '-') {
      const negated = chain(2);
      return typeof negated === 'number' ? 0 - negated : { op: '-', args: [negated] };
    }
    if (token !== '(') return token && isUnknown(token) ? { op: 'unknown', name: token } : fail();
    const inner = chain(0);
    return tokens.shift() === ')' ? inner : fail();
  }

  function chain(level: number): Expression {
    if (level === LEVELS.length) return atom();
    let left = chain(level + 1);
    for (;;) {
      const op = LEVELS[level].find((sign) => sign === tokens[0]);
      const implied = level === 1 && /^[(√\p{L}]/u.test(tokens[0] ?? ''); // 2n, 3√2
      if (!op && !implied) return left;
      if (op) tokens.shift();
      left = { op: op ?? '*', args: [left, chain(level + 1)] };
    }
  }

  const expression = chain(0);
  return failed || tokens.length > 0 ? undefined : expression;
}

const MOST_KINDS_WRITTEN = 7;

/** 红₂, or 1, 3, 5 for a class of several kinds. `others` names the class of all the rest. */
export function writeName({ kinds, copy }: ThingName, others: string): string {
  if (kinds.length === 0) return others;
  const names = [...new Set(kinds.map((values) => values.map((value) => write(value)).join(' ') || '●'))];
  const subscript = String(copy ?? '').replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]);
  return (kinds.length > MOST_KINDS_WRITTEN ? [...names.slice(0, 3), '…'] : names).join(', ') + subscript;
}

const LONGEST_LIST = 1000;

/** "1~9, 12": a run of more than six whole numbers is written as a range. */
export function writeList(values: Expression[]): string {
  const runs: Expression[][] = [];
  for (const value of values) {
    const last = runs.at(-1)?.at(-1);
    if (Number.isInteger(last) && value === Number(last) + 1) runs[runs.length - 1].push(value);
    else runs.push([value]);
  }
  return runs
    .flatMap((run) =>
      run.length > 6 ? [`${write(run[0])}~${write(run[run.length - 1])}`] : run.map((value) => write(value)),
    )
    .join(', ');
}

/** Numbers, ranges and labels, parted by commas. */
export function parseList(text: string): Expression[] | undefined {
  const items = text
    .normalize('NFKC')
    .replaceAll('−', '-')
    .split(/[,、;]|(?<=\d) +(?=\d)/)
    .map((item) => item.trim());
  const values: Expression[] = [];
  for (const item of items.filter(Boolean)) {
    const [, first, last] = (/^(-?\d+)\s*(?:[~–-]|\.{2,}|到|至)\s*(-?\d*)$/.exec(item) ?? []).map((end) =>
      Number.parseInt(end, 10),
    );
    const length = first === undefined ? 1 : last - first + 1;
    if (!(length >= 1 && values.length + length <= LONGEST_LIST)) return undefined;
    values.push(
      ...Array.from({ length }, (_, step) =>
        first === undefined ? (parse(item, () => false) ?? item) : first + step,
      ),
    );
  }
  return values.length > 0 ? values : undefined;
}

/** An outcome: one thing's name, or several in brackets. */
export function writeTuple(names: string[]): string {
  return names.length === 1 ? names[0] : `(${names.join(', ')})`;
}
