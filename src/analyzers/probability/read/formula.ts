import type { Comparison, Expression } from '../types.ts';
import { and, apply, unknown } from './build.ts';

const LONGEST = 80;
const RELATIONS: Record<string, Comparison> = {
  '=': '=',
  '≠': '!=',
  '<': '<',
  '≤': '<=',
  '>': '>',
  '≥': '>=',
};

const FUNCTIONS: Record<string, (x: Expression) => Expression> = {
  lg: (x) => apply('log', 10, x),
  sin: (x) => apply('sin', x),
  cos: (x) => apply('cos', x),
  tan: (x) => apply('/', apply('sin', x), apply('cos', x)),
};

/**
 * Reads school algebra, such as `|a-b|≤1`, `2x+y=8`, `√2`, `35%` or `-1/3`. Letters become unknowns.
 * Gives undefined for anything else.
 */
export function parseFormula(text: string): Expression | undefined {
  if (text.length > LONGEST) return undefined;
  const tokens = text.match(/\d+(?:\.\d+)?|log|lg|sin|cos|tan|[a-z]{4,}|\S/g) ?? [];
  let at = 0;
  let failed = false;
  let insideBars = false;
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;
  const closed = (value: Expression, closer: string): Expression => {
    if (!take(closer)) failed = true;
    return value;
  };

  function atom(): Expression {
    const token = tokens[at++] ?? '';
    if (/^\d/.test(token) && take('°')) return apply('*', apply('/', Number(token), 180), apply('pi'));
    if (/^\d/.test(token)) return take('%') ? apply('/', Number(token), 100) : Number(token);
    if (token === 'log') return logarithm();
    if (Object.hasOwn(FUNCTIONS, token)) return FUNCTIONS[token](atom());
    if (/^[A-Za-z]$/.test(token)) return unknown(token);
    if (token === 'π') return apply('pi');
    if (token === '√') return apply('sqrt', atom());
    if (token === '(') return closed(terms(), ')');
    if (token === '|' && !insideBars) {
      insideBars = true;
      const value = closed(apply('abs', terms()), '|');
      insideBars = false;
      return value;
    }
    failed = true;
    return 0;
  }

  /** The base has lost its subscript: in log2xy it is 2x. */
  function logarithm(): Expression {
    const compound = /^\d+[a-z]{2}$/.test(tokens.slice(at, at + 3).join(''));
    return apply('log', compound ? apply('*', atom(), atom()) : atom(), atom());
  }

  function power(): Expression {
    const base = atom();
    return take('^') ? apply('^', base, atom()) : base;
  }

  function factors(): Expression {
    let value = power();
    while (!failed) {
      if (take('/')) value = apply('/', value, power());
      else if (take('*') || /^[A-Za-zπ√(]/.test(tokens[at] ?? '')) value = apply('*', value, power());
      else break;
    }
    return value;
  }

  function terms(): Expression {
    const negative = take('-');
    if (!negative) take('+');
    let value = factors();
    if (negative) value = typeof value === 'number' ? 0 - value : apply('-', 0, value);
    while (!failed && (tokens[at] === '+' || tokens[at] === '-')) {
      value = apply(tokens[at++] === '+' ? '+' : '-', value, factors());
    }
    return value;
  }

  let left = terms();
  const comparisons: Expression[] = [];
  while (!failed && Object.hasOwn(RELATIONS, tokens[at])) {
    const relation = RELATIONS[tokens[at++]];
    const right = terms();
    comparisons.push(apply(relation, left, right));
    left = right;
  }
  if (failed || at < tokens.length) return undefined;
  return comparisons.length > 0 ? and(...comparisons) : left;
}

/** Whether a formula states something, as opposed to naming a number. */
export function isStatement(formula: Expression): boolean {
  return typeof formula === 'object' && ['and', ...Object.values(RELATIONS)].includes(formula.op);
}
