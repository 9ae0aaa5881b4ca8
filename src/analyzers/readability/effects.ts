import type { Numbers } from '../../learn/statistics.ts';
import type { Aspect } from './types.ts';

/** Adds up the features' contributions by the aspect that each belongs to. */
export function effectsOf(
  aspects: readonly Aspect[],
  contributions: Numbers,
): Partial<Record<Aspect, number>> {
  const effects: Partial<Record<Aspect, number>> = {};
  aspects.forEach((aspect, feature) => {
    effects[aspect] = (effects[aspect] ?? 0) + contributions[feature];
  });
  return effects;
}
