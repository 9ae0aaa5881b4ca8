import { child, childrenNamed, descendants, type Node } from '../containers/markup.ts';
import { type Level, nextLabel } from '../writing/numbering.ts';
import { numberStyle } from './number-styles.ts';

const DEEPEST_STYLE = 10;

export function settingOf(node: Node | undefined, ...path: string[]): string | undefined {
  return child(node, ...path)?.attributes.val;
}

function levelOf(level: Node): Level {
  return {
    style: numberStyle(settingOf(level, 'numFmt') ?? 'decimal'),
    pattern: settingOf(level, 'lvlText') ?? '',
    start: Number(settingOf(level, 'start')) || 0,
  };
}

/** Gives each paragraph's label from its properties. To be called in the order of the document. */
export function labelParagraphs(numbering: Node, styles: Node): (properties: Node | undefined) => string {
  const byId = (root: Node, name: string, id: string): Map<string | undefined, Node> =>
    new Map(descendants(root, name).map((node) => [node.attributes[id], node]));
  const lists = byId(numbering, 'num', 'numId');
  const designs = byId(numbering, 'abstractNum', 'abstractNumId');
  const styleById = byId(styles, 'style', 'styleId');
  // Lists of one design count on from each other, unless they say where to start.
  const countsByDesign = new Map<Node, number[]>();
  const started = new Set<Node>();

  function setting(properties: Node | undefined, name: string): string | undefined {
    let value = settingOf(properties, 'numPr', name);
    let style = styleById.get(settingOf(properties, 'pStyle') ?? '');
    for (let step = 0; value === undefined && style && step < DEEPEST_STYLE; step++) {
      value = settingOf(style, 'pPr', 'numPr', name);
      style = styleById.get(settingOf(style, 'basedOn') ?? '');
    }
    return value;
  }

  function designOf(list: Node | undefined): Node | undefined {
    return list && designs.get(settingOf(list, 'abstractNumId'));
  }

  return (properties) => {
    const list = lists.get(setting(properties, 'numId') ?? '');
    const linkedStyle = styleById.get(settingOf(designOf(list), 'numStyleLink') ?? '');
    const design = designOf(linkedStyle ? lists.get(settingOf(linkedStyle, 'pPr', 'numPr', 'numId')) : list);
    if (!list || !design) return '';
    const depth = Number(setting(properties, 'ilvl') ?? 0);
    const levels = childrenNamed(design, 'lvl').map(levelOf);
    const counts = countsByDesign.get(design) ?? [];
    countsByDesign.set(design, counts);
    const override = childrenNamed(list, 'lvlOverride').find(
      ({ attributes }) => Number(attributes.ilvl) === depth,
    );
    if (override && levels[depth]) {
      const [own, start] = [child(override, 'lvl'), settingOf(override, 'startOverride')];
      if (own) levels[depth] = levelOf(own);
      if (start && !started.has(override)) counts[depth] = Number(start) - 1;
      started.add(override);
    }
    return nextLabel(levels, counts, depth);
  };
}
