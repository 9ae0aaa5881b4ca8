import { APART } from './tidy.ts';

// Equations are written on one line, as a teacher would type them and as the solver reads them.

/** Stands for an equation or an object that cannot be read, so that its absence is seen. */
export const UNREAD = '⍰';

/** The accents that mark a complement. */
export const BAR = /^[\u0304-\u0305¯‾―_ˉ]$/;

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

function operand(term: string): string {
  const bare = term.trim();
  return /^(?:[\p{L}\d.]+!?|\([^()]*\))$/u.test(bare) && !/^\d+\p{L}/u.test(bare) ? bare : `(${bare})`;
}

export function fraction(above: string, below: string): string {
  return `${APART}${operand(above)}/${operand(below)}${APART}`;
}

export function root(radicand: string, degree = ''): string {
  return degree.trim() ? `${operand(radicand)}^(1/${operand(degree)})` : `√${operand(radicand)}`;
}

export function scripts(base: string, below = '', above = ''): string {
  const mark = (sign: string, script: string): string => (script.trim() ? sign + operand(script) : '');
  const marks = mark('_', below) + mark('^', above);
  return (base.endsWith(APART) ? `(${base})` : base) + (marks && marks + APART);
}

export function overline(term: string): string {
  return `\\overline{${term}}`;
}

/** Raised digits in running text: 10² must not become 102. */
export function raised(text: string): string {
  return /^\d+$/.test(text) ? text.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]) : text;
}
