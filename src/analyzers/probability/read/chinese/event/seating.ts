import type { Seating } from '../../scene/seats.ts';
import { COUNT, countValue } from '../words.ts';

const RING = /[圆方]桌|围[成坐着绕]|围.?圆|[一成]圈|圆(?:[圈环]|周(?!率))|环形/;
const ROWS = new RegExp(`(?:[排站坐分]成|分|前后)(${COUNT})[排行列]`);

/** How the story says that so many seats lie. */
export function seatingOf(story: string, seats: number): Seating {
  if (RING.test(story)) return { ring: true };
  const rows = countValue(ROWS.exec(story)?.[1] ?? '1');
  return rows > 1 ? { rowLength: seats / rows } : {};
}
