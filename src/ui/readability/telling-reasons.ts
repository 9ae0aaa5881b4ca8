import type { GradeResult, Reason } from '../../analyzers/readability/types.ts';

const SHOWN = 3;
/** Less than this is shown as 0.0. */
const LEAST_EFFECT = 0.05;

type Evidence = Pick<GradeResult, 'reasons' | 'belied' | 'comparisons' | 'cautions'>;

/** A model's weight may pull against the plain fact, and "It is a long text" must not be said of four lines. */
function isBelied({ aspect, effect }: Reason, { belied, comparisons, cautions }: Evidence): boolean {
  if (belied?.includes(aspect)) return true;
  if (aspect === 'classical') return effect < 0 && cautions.includes('classical');
  // Classical prose is weighed against its own kind, but none of it is familiar wording to a pupil.
  const isClassicalProse = cautions.includes('classical') && !cautions.includes('poem');
  if (isClassicalProse && aspect === 'vocabulary' && effect < 0) return true;
  return comparisons.some(({ aspect: measured, value, typical }) => {
    const middle = typical[Math.floor((typical.length - 1) / 2)];
    return measured === aspect && middle && (effect > 0 ? value < middle.low : value > middle.high);
  });
}

/** The strongest reasons that can truthfully be put in words. */
export function tellingReasons(result: Evidence): Reason[] {
  return result.reasons
    .filter((reason) => Math.abs(reason.effect) >= LEAST_EFFECT && !isBelied(reason, result))
    .slice(0, SHOWN);
}
