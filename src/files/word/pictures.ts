import { child, type Node } from '../containers/markup.ts';

/** In points: from a letter to a stacked fraction. */
const [LOWEST, TALLEST] = [8, 40];
const UNITS_IN_POINT = 12_700;

function heightInLine(node: Node): number {
  if (node.name === 'drawing') return Number(child(node, 'inline', 'extent')?.attributes.cy) / UNITS_IN_POINT;
  const shape = node.name === 'pict' ? child(node, 'shape') : undefined;
  const style = shape?.attributes.style ?? '';
  const isInLine = child(shape, 'imagedata') && !/position:\s*absolute/.test(style);
  return isInLine ? Number(/\bheight:\s*([\d.]+)pt/.exec(style)?.[1]) : Number.NaN;
}

/** Whether a picture stands in a line as a word does. In a worksheet it is mostly an equation. */
export function isPictureInLine(node: Node): boolean {
  const height = heightInLine(node);
  return height >= LOWEST && height <= TALLEST;
}
