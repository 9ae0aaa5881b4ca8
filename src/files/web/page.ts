import { type Progress, stageOf } from '../../learn/progress.ts';
import { ancestor, type Node } from '../containers/markup.ts';
import type { Reading } from '../reader.ts';
import { isBlock, renderHtml } from './html.ts';

const FURNITURE_ROLE = /^(?:navigation|banner|contentinfo|complementary|search|dialog|menu|menubar)$/;
const FURNITURE_NAME =
  /(?:^|[\s_-])(?:nav(?:bar|box|header|footer)?|navigation|menu|sidebar|breadcrumbs?|footer|cookies?|share|advert|ads|toc|pagination|related|comments|skip)(?:$|[\s_-])/i;
/** With fewer characters than this outside its links, a page is its links. */
const LEAST_PROSE = 200;

const sizeOf = (text: string): number => text.replace(/\s+/g, '').length;
const isMain = ({ name, attributes }: Node): boolean => name === 'main' || attributes.role === 'main';
const isLink = ({ name, attributes }: Node): boolean => name === 'a' && attributes.href !== undefined;

function isFurniture(node: Node): boolean {
  const { name, attributes } = node;
  if (name === 'header' || name === 'footer' || name === 'aside') {
    return !ancestor(
      node,
      (above) => above.name === 'article' || above.name === 'section' || (name === 'header' && isMain(above)),
    );
  }
  if (name === 'nav' || FURNITURE_ROLE.test(attributes.role ?? '')) return true;
  return (
    /^(?:div|ul|ol|table|td|form|a)$/.test(name) &&
    FURNITURE_NAME.test(`${attributes.id ?? ''} ${attributes.class ?? ''}`)
  );
}

/** A heading that is a link is the site's name. */
function isTitleInHeader(heading: Node): boolean {
  const header = ancestor(heading, ({ name }) => name === 'header');
  return !!header && isFurniture(header) && !heading.children.some(isLink) && !ancestor(heading, isLink);
}

/** A saved web page, without its menus, side bars and lists of links. */
export async function read(html: string, progress: Progress): Promise<Reading> {
  let linked = 0;
  /** For each main heading, its text if it would go with the page's header. */
  const headings: string[] = [];
  const whole = await renderHtml(html, stageOf(progress, 0, 0.5), (node, text) => {
    if (isLink(node)) linked += sizeOf(text);
    if (node.name === 'h1') headings.push(isTitleInHeader(node) ? text.trim() : '');
    return true;
  });
  const prose = sizeOf(whole) - linked;
  const linksIn = new Map<Node | undefined, { count: number; size: number }>();

  function keeps(node: Node, text: string): boolean {
    const links = isLink(node)
      ? { count: 1, size: sizeOf(text) }
      : (linksIn.get(node) ?? { count: 0, size: 0 });
    // Whatever its name, the block that holds most of the prose is the content.
    if (isFurniture(node) && (node.name === 'nav' || sizeOf(text) - links.size <= prose / 2)) return false;
    const isLinkList =
      isBlock(node) && node.name !== 'p' && links.count >= 3 && links.size > 0.8 * sizeOf(text);
    if (isLinkList && prose >= LEAST_PROSE) return false;
    const { count = 0, size = 0 } = linksIn.get(node.parent) ?? {};
    if (links.count > 0) linksIn.set(node.parent, { count: count + links.count, size: size + links.size });
    return true;
  }

  const content = await renderHtml(html, stageOf(progress, 0.5, 1), keeps);
  if (!content) return { text: whole };
  const isTitleLost = headings.length === 1 && headings[0] && !content.split('\n').includes(headings[0]);
  return { text: isTitleLost ? `${headings[0]}\n\n${content}` : content };
}
