import type { Expression, Kind, Pool } from '../../types.ts';
import { minus } from '../build.ts';

/** A pool of two outcomes, of which the first has the stated probability. */
export function twoOutcomes(
  name: string,
  attribute: string,
  [yes, no]: [string, string],
  chance: Expression,
): Pool {
  const kinds: Kind[] = [
    { count: chance, attributes: { [attribute]: yes } },
    { count: minus(1, chance), attributes: { [attribute]: no } },
  ];
  return { name, kinds, weighted: true };
}
