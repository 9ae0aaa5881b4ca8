import { normalizeCharacters } from '../../../text/cleanup/characters.ts';
import { type Rewrite, rewrite, type Source } from './source.ts';

/** Commands that stand for a symbol. A blank to be filled in becomes `_`, and a complement `¬`. */
const SYMBOLS: [names: string, symbol: string][] = [
  ['cdots ldots dots dotsc', '…'],
  ['le leq leqslant', '≤'],
  ['ge geq geqslant', '≥'],
  ['ne neq', '≠'],
  ['lt textless', '<'],
  ['gt textgreater', '>'],
  ['times cdot', '*'],
  ['div', '/'],
  ['sim textasciitilde', '~'],
  ['mid vert textbar lvert rvert', '|'],
  ['in', '∈'],
  ['cup', '∪'],
  ['cap', '∩'],
  ['pi', 'π'],
  ['xi', 'ξ'],
  ['eta', 'η'],
  ['perp bot', '⊥'],
  ['parallel', '∥'],
  ['infty', '∞'],
  ['circ degree', '°'],
  ['subseteq', '⊆'],
  ['pm', '±'],
  ['sqrt', '√'],
  ['overline bar', '¬'],
  ['Omega', 'Ω'],
  ['fillin', '_'],
  ['quad qquad', ' '],
  ['left right text textrm textbf mathrm mathbf mathit rm it displaystyle mbox hfill big Big', ''],
  ['item question noindent par vec overrightarrow boldsymbol bm mathbb', ''],
];
const FUNCTIONS = ['log', 'lg', 'ln', 'sin', 'cos', 'tan'];
const SYMBOL_OF = new Map(
  [...SYMBOLS, ...FUNCTIONS.map((name) => [name, name])].flatMap(([names, symbol]) =>
    names.split(' ').map((name) => [name, symbol]),
  ),
);

/** Characters whose compatibility form would lose or blur their meaning. */
const SPECIAL: Record<string, string> = {
  '²': '^2',
  '³': '^3',
  '…': '…',
  '⋯': '…',
  '−': '-',
  '–': '-',
  '﹣': '-',
  '⩽': '≤',
  '⩾': '≥',
  '≦': '≤',
  '≧': '≥',
  '∼': '~',
  '×': '*',
  '÷': '/',
  '⁄': '/',
  '∶': ':',
  '﹛': '{',
  '﹜': '}',
};

const ARGUMENT = String.raw`\s*(\{(?:[^{}]|\{[^{}]{0,40}\}){0,40}\}|\w)`;

function operand(argument: string): string {
  const bare = argument.replace(/[{}\s]/g, '');
  return /^(?:[\w.]+|\d*(?:\\pi|π))$/.test(bare) ? bare : `(${argument})`;
}

const REWRITES: Rewrite[] = [
  [/[\u200b-\u200f\ufeff\u00ad]/g, ''],
  [
    /[^ -~\n\u4e00-\u9fff①-⑳]/gu,
    ([char]) => SPECIAL[char] ?? normalizeCharacters(char.normalize('NFKC')).text.replace('⁄', '/'),
  ],
  [/\\(?:blank|bracket|uline|underline)\s*\{(?:[^{}]|\{[^{}]{0,20}\}){0,80}\}/g, '_'],
  [
    new RegExp(String.raw`\\(?:four|two|one)ch${ARGUMENT.repeat(4)}`, 'g'),
    ([, ...choices]) => choices.map((choice, index) => ` (${'ABCD'[index]}) ${choice}`).join(''),
  ],
  [
    new RegExp(String.raw`\\[dtc]?frac${ARGUMENT}${ARGUMENT}`, 'g'),
    ([, a, b]) => `${operand(a)}/${operand(b)}`,
  ],
  [/(?<=\\(?:overline|bar)\s?)\{\s*[A-Z][^{}]{0,12}[A-Z]\s*\}/g, ([letters]) => `(${letters})`],
  [
    /(?<=\\sqrt\s?|\^)\{[^{}]{1,40}\}/g,
    ([argument]) => (/^\{[\s*]*(?:\\\w+|-?[\w.]*)\s*\}$/.test(argument) ? argument : `(${argument})`),
  ],
  [/\^\s?\{?\\circ\}?/g, '°'],
  [
    /\\begin\{cases\}(.{1,200}?)\\end\{cases\}/gs,
    ([, lines]) => lines.replace(/[,，]?\s*\\\\\s*(?=\S)/g, '且').replace(/&|\\\\/g, ''),
  ],
  [/\\\\/g, '\n'],
  [/\\([a-zA-Z]+)/g, ([command, name]) => SYMBOL_OF.get(name) ?? command],
  [/(?<=[A-Za-z}])_(?=[{\d])/g, ''],
  [/\\[,;! ]|\\[()[\]]/g, ' '],
  [/\\?\$(?!\d+(?:\.\d\d)?\s[a-z]{2})|(?<!\\)[{}]/g, ''],
  [/\\(?=[{}%_])/g, ''],
  [/\.{3,}|[·•]{3,}|…+/g, '…'],
  [/\([\s~]*\)|_[_\s]*/g, '_'],
  [/\s{2,}/g, ([space]) => (space.includes('\n') ? '\n' : ' ')],
  [/<=/g, '≤'],
  [/>=/g, '≥'],
];

/** Turns LaTeX and full-width forms into plain text: `$\dfrac{1}{3}$` becomes `1/3`. Unknown commands stay. */
export function flattenMarkup(source: Source): Source {
  return rewrite(source, REWRITES);
}
