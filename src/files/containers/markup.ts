import { Parser } from 'htmlparser2';
import { ignoreProgress, type Progress } from '../../learn/progress.ts';
import { checkFarPastLimit, refusal } from '../refusals.ts';

/** An element, or with the name `#text` a run of characters. Names have no namespace prefix. */
export interface Node {
  name: string;
  attributes: Record<string, string | undefined>;
  parent?: Node;
  children: Node[];
  text: string;
}

export interface Rules {
  html?: boolean;
  /** Asked as an element opens: true leaves it out with all that it holds. */
  skips?(node: Node): boolean;
  /**
   * Asked as a node closes. A string becomes its text, and its children are let go, so that a long document
   * is never held as a tree. Otherwise it keeps its children, and its text is theirs.
   */
  render?(node: Node): string | undefined;
}

const CHUNK = 65_536;
const DEEPEST = 20_000;
/** The children of an element that is rendered; the texts of any more are run together. */
const MOST_APART = 1000;
const MOST_IN_TREE = 200_000;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export function textOf(nodes: Node[]): string {
  return nodes.reduce((text, node) => text + node.text, '');
}

/** The first descendant along a path of names. */
export function child(node: Node | undefined, ...path: string[]): Node | undefined {
  return path.reduce((at, name) => at?.children.find((each) => each.name === name), node);
}

export function childrenNamed(node: Node | undefined, name: string): Node[] {
  return node?.children.filter((each) => each.name === name) ?? [];
}

export function descendants(node: Node, name: string): Node[] {
  return node.children.flatMap((each) => (each.name === name ? [each] : descendants(each, name)));
}

export function ancestor(node: Node, isIt: (node: Node) => boolean): Node | undefined {
  let above = node.parent;
  while (above && !isIt(above)) above = above.parent;
  return above;
}

/** Reads XML or HTML from the leaves up, and gives a root above its top element. */
export async function parseMarkup(
  source: string,
  { html, skips, render }: Rules = {},
  progress: Progress = ignoreProgress,
): Promise<Node> {
  const root: Node = { name: '', attributes: {}, children: [], text: '' };
  let open = root;
  let depth = 0;
  let skippedFrom = Number.POSITIVE_INFINITY;
  let characters = '';
  let kept = 0;

  function finish(node: Node): void {
    const text = render?.(node);
    if (text !== undefined) Object.assign(node, { text, children: [] });
    else if (node.name !== '#text') node.text = textOf(node.children);
    const siblings = node.parent?.children ?? [];
    if (siblings.length < (render ? MOST_APART : MOST_IN_TREE)) siblings.push(node);
    else if (!render) throw refusal('damaged-file');
    else {
      siblings[MOST_APART - 1].text += node.text;
      checkFarPastLimit(siblings[MOST_APART - 1].text.length);
    }
  }

  function flush(): void {
    if (characters) finish({ name: '#text', attributes: {}, parent: open, children: [], text: characters });
    characters = '';
  }

  const parser = new Parser(
    {
      onopentag(name, given) {
        if (++depth > DEEPEST) throw refusal('damaged-file');
        if (depth > skippedFrom) return;
        flush();
        const attributes: Node['attributes'] = {};
        for (const key in given) attributes[localName(key)] = given[key];
        const node: Node = { name: localName(name), attributes, parent: open, children: [], text: '' };
        if (skips?.(node)) skippedFrom = depth;
        else open = node;
      },
      ontext(text) {
        if (depth >= skippedFrom) return;
        characters += text;
        kept += text.trim().length;
        checkFarPastLimit(kept);
      },
      onclosetag() {
        if (depth === skippedFrom) skippedFrom = Number.POSITIVE_INFINITY;
        else if (depth < skippedFrom) {
          flush();
          finish(open);
          open = open.parent ?? root;
        }
        depth--;
      },
    },
    { xmlMode: !html, recognizeSelfClosing: true },
  );
  for (let start = 0; start < source.length; start += CHUNK) {
    parser.write(source.slice(start, start + CHUNK));
    await progress(start / source.length);
  }
  if (!html && depth > 0) throw refusal('damaged-file');
  parser.end();
  flush();
  root.text = textOf(root.children);
  return root;
}
