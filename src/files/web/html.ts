import type { Progress } from '../../learn/progress.ts';
import { ancestor, type Node, parseMarkup, textOf } from '../containers/markup.ts';
import { renderMathml } from '../writing/mathml.ts';
import { raised, UNREAD } from '../writing/maths.ts';
import { numeral } from '../writing/numbering.ts';
import { tableRow } from '../writing/tidy.ts';

// While a page is read, two marks stand for "at least a new line" and "at least a blank line" between blocks.
const NEW_LINE = '\v';
const BLANK_LINE = '\f';

const namesIn = (names: string): Set<string> => new Set(names.split(' '));
const UNSEEN = namesIn(
  'title script style noscript template rt rp rtc svg canvas iframe object audio video select textarea button del annotation annotation-xml',
);
const PARAGRAPHS = namesIn(
  'p h1 h2 h3 h4 h5 h6 blockquote pre table hr figure article section header footer aside main',
);
const LINES = namesIn(
  'div ul ol dl dt dd center address caption figcaption form fieldset legend details summary nav',
);
const UNSPACED = '[\\u2e80-\\u9fff\\uff00-\\uffef]';
const WRAP_IN_CHINESE = new RegExp(`(?<=${UNSPACED})[ \\t]*[\\r\\n][ \\t\\r\\n]*(?=${UNSPACED})`, 'g');

export const isBlock = ({ name }: Node): boolean => PARAGRAPHS.has(name) || LINES.has(name);

function isUnseen({ name, attributes }: Node): boolean {
  if (name === 'script') return !attributes.type?.startsWith('math/tex');
  return (
    UNSEEN.has(name) ||
    attributes.hidden !== undefined ||
    /display\s*:\s*none|mso-hide\s*:\s*all/i.test(attributes.style ?? '') ||
    // A formula's picture, beside its MathML; and the marks of notes and of a printed book's pages.
    /\b(?:katex-html|MathJax_Preview|mw-editsection)\b/.test(attributes.class ?? '') ||
    (name === 'sup' && /reference|footnote/.test(attributes.class ?? '')) ||
    /noteref|pagebreak|backlink/.test(`${attributes.type} ${attributes.role}`)
  );
}

/** Sites show formulas as pictures, mostly with their LaTeX at hand. */
function formulaIn({ attributes }: Node): string {
  const { alt = '', src = '' } = attributes;
  // MediaWiki has the same formula as MathML beside it.
  if (attributes['aria-hidden'] === 'true') return '';
  const latex = attributes['data-latex'] ?? (/\\[a-z]{2}/.test(alt) ? alt : '');
  const isFormula =
    /\b(?:math|equation|formula|latex)\b/i.test(attributes.class ?? '') ||
    /[/.](?:equation|formula|latex)[/.?]/.test(src);
  if (latex) return `$${latex.replace(/^[\s$]+|[\s$]+$/g, '')}$`;
  return isFormula ? alt.trim() || UNREAD : '';
}

function settleBreaks(text: string): string {
  return text
    .replace(/[ \n\v\f]{2,}|[\v\f]/g, (gap) => {
      const lines = gap.split('\n').length - 1;
      if (lines > 1 || gap.includes(BLANK_LINE)) return '\n\n';
      return lines > 0 || gap.includes(NEW_LINE) ? '\n' : ' ';
    })
    .trim();
}

/** The text of HTML as a browser would lay it out. `keeps` is asked about each element, with its text. */
export async function renderHtml(
  html: string,
  progress: Progress,
  keeps: (node: Node, text: string) => boolean = () => true,
): Promise<string> {
  const counts = new Map<Node, number>();

  function labelOf({ parent, attributes }: Node): string {
    if (parent?.name !== 'ol' || /list-style[^;]*none/.test(parent.attributes.style ?? '')) return '';
    const previous = counts.get(parent) ?? (Number(parent.attributes.start) || 1) - 1;
    const count = Number(attributes.value) || previous + 1;
    counts.set(parent, count);
    return `${numeral(count, parent.attributes.type ?? '1')}. `;
  }

  function layOut(node: Node): string {
    const { name, children } = node;
    const text = textOf(children);
    if (PARAGRAPHS.has(name)) return BLANK_LINE + text + BLANK_LINE;
    if (LINES.has(name)) return NEW_LINE + text + NEW_LINE;
    switch (name) {
      case 'br':
        return '\n';
      case 'li':
        return NEW_LINE + labelOf(node) + text.trim() + NEW_LINE;
      case 'tr':
        return NEW_LINE + tableRow(children.map((cell) => settleBreaks(cell.text))).trimEnd() + NEW_LINE;
      case 'sup':
        return raised(text);
      case 'ruby':
        return text.replace(/ *(\p{sc=Han}) */gu, '$1');
      case 'img':
        return formulaIn(node);
      case 'script':
        return `$${text.trim()}$`;
      default:
        return renderMathml(node) ?? text;
    }
  }

  function render(node: Node): string {
    if (node.name !== '#text') {
      const text = layOut(node);
      return keeps(node, text) ? text : isBlock(node) ? NEW_LINE : '';
    }
    if (/[\r\n]/.test(node.text) && ancestor(node, ({ name }) => name === 'pre'))
      return node.text.replace(/\r\n?/g, '\n');
    return node.text.replace(WRAP_IN_CHINESE, '').replace(/[ \t\r\n\v\f]+/g, ' ');
  }

  return settleBreaks((await parseMarkup(html, { html: true, skips: isUnseen, render }, progress)).text);
}
