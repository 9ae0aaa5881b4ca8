import type { Progress } from '../learn/progress.ts';
import { ancestor, child, descendants, type Node, parseMarkup, textOf } from './containers/markup.ts';
import { type Archive, resolvePath } from './containers/zip.ts';
import type { Reading } from './reader.ts';
import { renderMathml } from './writing/mathml.ts';
import { raised } from './writing/maths.ts';
import { type Level, nextLabel } from './writing/numbering.ts';
import { tableRow } from './writing/tidy.ts';

const SKIPPED = new Set(
  'tracked-changes annotation ruby-text note-citation desc title image binary-data forms number index-title-template table-of-content-source'.split(
    ' ',
  ),
);
const MOST_SPACES = 20;

const isParagraph = ({ name }: Node): boolean => name === 'p' || name === 'h';
const isList = ({ name }: Node): boolean => name === 'list';

function levelOf({ attributes }: Node, depth: number): Level {
  const shown = Math.min(Number(attributes['display-levels']) || 1, depth + 1);
  const numbers = Array.from({ length: shown }, (_, index) => `%${depth + 2 - shown + index}`).join('.');
  return {
    style: attributes['num-format']?.[0] ?? '',
    pattern: (attributes['num-prefix'] ?? '') + numbers + (attributes['num-suffix'] ?? ''),
    start: Number(attributes['start-value'] ?? 1) || 0,
  };
}

/** Gives the label of each list item, in the order of the document. */
function labelItems(designs: Map<string | undefined, Level[]>): (item: Node) => string {
  const countsByList = new Map<Node | string | undefined, number[]>();
  return (item) => {
    const lists: Node[] = [];
    for (let list = ancestor(item, isList); list; list = ancestor(list, isList)) lists.push(list);
    const top = lists[lists.length - 1] ?? item;
    const {
      id,
      'style-name': design,
      'continue-list': continued,
      'continue-numbering': continues,
    } = top.attributes;
    const inherited = continued ? `#${continued}` : continues === 'true' ? design : top;
    const counts = countsByList.get(top) ?? countsByList.get(inherited) ?? [];
    countsByList.set(top, counts).set(`#${id}`, counts).set(design, counts);
    const start = Number(item.attributes['start-value']);
    if (start >= 0) counts[Math.max(0, lists.length - 1)] = start - 1;
    return nextLabel(designs.get(design) ?? [], counts, lists.length - 1);
  };
}

/** Each embedded formula by its folder. */
async function readFormulas(archive: Archive): Promise<Map<string, string>> {
  const formulas = new Map<string, string>();
  for (const path of archive.paths.filter((each) => each.endsWith('/content.xml'))) {
    const formula = child(await parseMarkup(await archive.text(path), { render: renderMathml }), 'math');
    if (formula) formulas.set(path, formula.text);
  }
  return formulas;
}

/** OpenDocument text: the body, then the notes. */
export async function read(archive: Archive, progress: Progress): Promise<Reading> {
  const designs = new Map<string | undefined, Level[]>();
  const textStyles = new Map<string | undefined, Node['attributes']>();
  const labelOf = labelItems(designs);
  const formulas = await readFormulas(archive);
  const boxesByParagraph = new Map<Node | undefined, string>();
  let notes = '';

  function renderParagraph(node: Node): string {
    const { parent } = node;
    const opensItem = parent?.name === 'list-item' && !parent.children.some(isParagraph);
    return `${opensItem ? labelOf(parent) : ''}${textOf(node.children)}\n${boxesByParagraph.get(node) ?? ''}`;
  }

  function renderSpan({ attributes, children }: Node): string {
    const style = textStyles.get(attributes['style-name']);
    if (style?.display === 'none') return '';
    return /^(?:super|[1-9])/.test(style?.['text-position'] ?? '')
      ? raised(textOf(children))
      : textOf(children);
  }

  function render(node: Node): string | undefined {
    const { name, attributes, children, parent } = node;
    switch (name) {
      case '#text':
        return parent && /^(?:p|h|span|a|ruby-base)$/.test(parent.name)
          ? node.text.replace(/[ \t\r\n]+/g, ' ')
          : node.text.trim();
      case 'p':
      case 'h':
        return renderParagraph(node);
      case 'span':
        return renderSpan(node);
      case 's':
        return ' '.repeat(Math.min(Math.abs(Number(attributes.c)) || 1, MOST_SPACES));
      case 'tab':
        return '\t';
      case 'line-break':
        return '\n';
      case 'table-row':
        return tableRow(children.map(({ text }) => text));
      case 'note':
        notes += textOf(children);
        return '';
      case 'object':
        return formulas.get(
          resolvePath('', `${attributes.href?.replace(/\/$/, '')}/content.xml`).toLowerCase(),
        );
      case 'text-box':
      case 'custom-shape': {
        const anchor = ancestor(node, isParagraph);
        if (anchor) boxesByParagraph.set(anchor, (boxesByParagraph.get(anchor) ?? '') + textOf(children));
        return anchor && '';
      }
      case 'list-style':
        designs.set(attributes.name, children.filter((level) => level.name !== '#text').map(levelOf));
        return '';
      case 'style':
        textStyles.set(attributes.name, descendants(node, 'text-properties')[0]?.attributes);
        return '';
      default:
        return renderMathml(node);
    }
  }

  if (archive.has('styles.xml')) {
    await parseMarkup(await archive.text('styles.xml'), {
      render,
      skips: ({ name }) => name === 'master-styles',
    });
  }
  // Outside a drawing, `title` is a field that shows the document's title.
  const skips = ({ name, parent }: Node): boolean =>
    SKIPPED.has(name) && !(name === 'title' && parent && isParagraph(parent));
  const { text } = await parseMarkup(await archive.text('content.xml'), { render, skips }, progress);
  return { text: `${text}\n${notes}` };
}
