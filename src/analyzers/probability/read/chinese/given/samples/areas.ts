import type { Expression } from '../../../../types.ts';
import { apply } from '../../../build.ts';
import { parseFormula } from '../../../formula.ts';
import { joined } from '../questions.ts';
import type { Passage } from '../setting.ts';
import type { Rate } from './rates.ts';

export const PART = /([^的总]{2})的?总?(?:面积|圆心角)/;

/** The area, or the angle, of the whole on which points fall. */
function wholeIn(story: string, asked: string): Expression | undefined {
  const sizes = Array.from(story.matchAll(/(面积|边长|长|宽|半径)[是为]?([\d.]+)/g), ([, name, size]) => ({
    name,
    size: Number(size),
  }));
  const [first, second] = sizes.map(({ size }) => size);
  if (/圆心角/.test(asked)) return sizes.length === 0 ? 360 : undefined;
  const wholes: Record<string, Expression | false> = {
    面积: first,
    边长: /正方形/.test(story) && apply('*', first, first),
    长宽: apply('*', first, second),
  };
  return wholes[sizes.map(({ name }) => name).join('')] || undefined;
}

/** Points fall at random on a known area, and the share that falls on the part asked about is its share of the area. */
export function areaIn(
  { clauses, question }: Passage,
  { phrase, figure, others }: Rate,
): Expression | undefined {
  const story = joined(clauses);
  const [whole, share] = [wholeIn(story, question), parseFormula(figure)];
  const [, part] = PART.exec(question.replace(/部分|区域/, '')) ?? [];
  const same =
    part && phrase.includes(part) && !/[外不没未]/.test((phrase + question).replaceAll('不规则', ''));
  const measured = new RegExp(`${part}[^,\\d]{0,3}(?:面积|边长)`).test(story);
  return whole && share && same && !measured && others.every(({ unit }) => unit === '次')
    ? apply('*', whole, share)
    : undefined;
}
