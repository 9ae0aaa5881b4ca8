import { sumOver } from '../../learn/statistics.ts';
import { commonest, HAN } from './geometry.ts';
import type { Glyphs, Page, PageContent, Run } from './types.ts';

const DOWNWARDS = 90;
/** Degrees by which a line may lean, as in the text layer of a scan. */
const LEAN = 8;

const quarterOf = (angle: number): number => (Math.round(angle / 90) * 90 + 360) % 360;

function follows(first: Glyphs, second: Glyphs | undefined): boolean {
  if (!second || quarterOf(first.angle) !== 0 || first.text.length > 1 || second.text.length > 1)
    return false;
  const step = second.y - first.y;
  return (
    Math.abs(second.x - first.x) < 0.2 * first.size && step > 0.8 * first.size && step < 1.6 * first.size
  );
}

/** Most programs write vertical Chinese as single upright characters, one below the other. */
function markVertical(glyphs: Glyphs[]): Glyphs[] {
  const han = glyphs.filter(({ text }) => HAN.test(text));
  const stacked = han.filter((each, index) => follows(each, han[index + 1])).length;
  if (2 * stacked <= sumOver(han, ({ text }) => text.length)) return glyphs;
  return glyphs.map((each) => {
    const { x, y, size, angle, text } = each;
    if (quarterOf(angle) !== 0 || text.length > 2) return each;
    return { ...each, angle: DOWNWARDS, x: x + 0.12 * size, y: y - 0.88 * size, length: size };
  });
}

/**
 * Turns a page so that most of its text runs rightwards. Slanted text is a watermark, and is left out.
 * So is text along the margin, unless there is so much that it makes a page of its own.
 */
export function turnUpright({ width, height, glyphs }: PageContent): Page[] {
  const level = markVertical(glyphs).filter(
    ({ angle, size, x, y }) =>
      size > 0 && Number.isFinite(x + y + size) && Math.abs(angle - Math.round(angle / 90) * 90) < LEAN,
  );
  const weightOf = ({ text }: Glyphs): number => text.trim().length;
  const main = commonest(level, ({ angle }) => quarterOf(angle), weightOf);
  const total = (some: Glyphs[]): number => sumOver(some, weightOf);
  return [...new Set([main, 0, 90, 270])].flatMap((quarter) => {
    const own = level.filter(({ angle }) => quarterOf(angle) === quarter);
    if (quarter !== main && total(own) < Math.max(100, total(level) / 10)) return [];
    const turn = (x: number, y: number): number[] =>
      ({ 90: [y, width - x], 180: [width - x, height - y], 270: [height - y, x] })[quarter] ?? [x, y];
    const runs: Run[] = [];
    for (const [index, { text, x, y, size, length }] of own.entries()) {
      const [left, baseline] = turn(x, y);
      const spaced = own[index - 1]?.text.endsWith(' ') || text.startsWith(' ');
      // The length of a closing space is not known.
      const right = left + length - (text.endsWith(' ') ? 0.35 * size : 0);
      if (text.trim())
        runs.push({
          text: text.trim(),
          left,
          right,
          baseline,
          size,
          order: runs.length,
          spaced,
        });
    }
    return quarter % 180 ? { width: height, height: width, runs } : { width, height, runs };
  });
}
