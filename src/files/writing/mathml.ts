import type { Node } from '../containers/markup.ts';
import { BAR, fraction, overline, root, scripts } from './maths.ts';

type Rule = (parts: string[], attributes: Node['attributes']) => string;

const RULES = new Map<string, Rule>(
  Object.entries<Rule>({
    mfrac: ([above = '', below = ''], { linethickness = '' }) =>
      Number.parseFloat(linethickness) === 0 ? `${above}; ${below}` : fraction(above, below),
    msqrt: (parts) => root(parts.join('')),
    mroot: ([radicand = '', degree]) => root(radicand, degree),
    msub: ([base = '', below]) => scripts(base, below),
    munder: ([base = '', below]) => scripts(base, below),
    msup: ([base = '', above]) => scripts(base, '', above),
    mover: ([base = '', above = '']) => (BAR.test(above) ? overline(base) : base),
    msubsup: ([base = '', below, above]) => scripts(base, below, above),
    munderover: ([base = '', below, above]) => scripts(base, below, above),
    mfenced: (parts, { open = '(', close = ')', separators = ',' }) =>
      open + parts.join(separators[0] ?? '') + close,
    mtable: (rows) => rows.join('; '),
    mtr: (cells) => cells.join(' '),
    semantics: ([shown = '']) => shown,
    mphantom: () => '',
    mspace: () => ' ',
    mrow: (parts) => parts.join(''),
    mstyle: (parts) => parts.join(''),
    mtd: (parts) => parts.join(''),
    math: (parts) => parts.join(''),
  }),
);

/** The text of a MathML element whose children have theirs; undefined for any other node. */
export function renderMathml(node: Node): string | undefined {
  if (/^m[ino]$/.test(node.name)) return node.children.map(({ text }) => text.trim()).join('');
  const parts = (): string[] => node.children.filter(({ name }) => name !== '#text').map(({ text }) => text);
  return RULES.get(node.name)?.(parts(), node.attributes);
}
