import type { Comparison, Expression } from '../../../../types.ts';
import { minus, sum } from '../../../build.ts';
import type { Quantity } from '../words/lexicon.ts';
import { OTHER } from './variable.ts';

// Outcomes that are stretches of one measurement: 9环, 不足8环, 活到20岁.

/** From the least value to the greatest. An open end lies a hair inside. Given the other way round, it is all that lies outside. */
export type Stretch = [low: number, high: number];

const HAIR = 1e-6;
const FAR = Number.POSITIVE_INFINITY;
const ENDS: Partial<Record<Comparison, (value: number) => Stretch>> = {
  '=': (value) => [value, value],
  '<': (value) => [-FAR, value - HAIR],
  '<=': (value) => [-FAR, value],
  '>': (value) => [value + HAIR, FAR],
  '>=': (value) => [value, FAR],
};

/** What all the bounds allow. An age or a time that is reached is a least value. */
export function stretchOf(amounts: Quantity[], reached = false): Stretch {
  const stretches = amounts.map(({ op, within, value, unit }): Stretch => {
    const told = op ?? (within ? '<=' : reached ? '>=' : '=');
    // No lamp lasts exactly so many hours.
    const bound = told === '>' && unit === '小时' && value >= 100 ? '>=' : told;
    return ENDS[bound]?.(value) ?? [Number.NaN, Number.NaN];
  });
  return [Math.max(...stretches.map(([low]) => low)), Math.min(...stretches.map(([, high]) => high))];
}

/** Undefined if the first lies partly within the second and partly outside it. */
export function liesWithin([low, high]: Stretch, [from, to]: Stretch): boolean | undefined {
  if (low > high) return liesWithin([from, to], [high, low]) ? false : undefined;
  if (low >= from - HAIR / 2 && high <= to + HAIR / 2) return true;
  return high < from || low > to ? false : undefined;
}

export interface Band {
  stretch: Stretch;
  chance: Expression;
}

export function bandName([low, high]: Stretch, unit: string): string {
  const [from, to] = [low, high].map((end) => Number(end.toFixed(4)));
  if (low > high) return OTHER;
  if (low === high) return `${from}${unit}`;
  if (low === -FAR) return high === FAR ? OTHER : `${high < to ? '不足' : '不超过'}${to}${unit}`;
  return high === FAR ? `${low > from ? '超过' : '达到'}${from}${unit}` : `${from}~${to}${unit}`;
}

function isUnbroken(bands: Band[]): boolean {
  const sorted = bands.map(({ stretch }) => stretch).sort(([a], [b]) => a - b);
  return sorted.every(([low, high], at) => low < high && (at === 0 || low - sorted[at - 1][1] < 3 * HAIR));
}

/** Stated bands, made exclusive where one holds another, and what they leave over. Bands that make a `whole` were meant as exclusive. */
export function exclusiveBands(stated: Band[], whole: boolean): { bands: Band[]; rest: Stretch } {
  const bands = stated.map(({ stretch, chance }): Band => {
    const inner = stated.filter((other) => other.stretch !== stretch && liesWithin(other.stretch, stretch));
    const widest = inner.filter((band) =>
      inner.every((other) => other === band || !liesWithin(band.stretch, other.stretch)),
    );
    if (widest.length === 0) return { stretch, chance };
    const [low, high] = widest[0].stretch;
    const left: Stretch =
      high === stretch[1]
        ? [stretch[0], low - HAIR]
        : low === stretch[0]
          ? [high + HAIR, stretch[1]]
          : stretch;
    return { stretch: left, chance: whole ? chance : minus(chance, sum(widest.map((band) => band.chance))) };
  });
  const low = Math.min(...stated.map(({ stretch }) => stretch[0]));
  const high = Math.max(...stated.map(({ stretch }) => stretch[1]));
  // A target has no ring above the tenth.
  const rest: Stretch =
    low === -FAR
      ? [high === FAR ? -FAR : high + HAIR, FAR]
      : high === FAR || high === 10
        ? [-FAR, low - HAIR]
        : isUnbroken(stated)
          ? [high, low]
          : [-FAR, FAR];
  return { bands, rest };
}
