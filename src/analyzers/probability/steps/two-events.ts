import { evaluate } from '../count/expressions.ts';
import { holds, type Value } from '../count/values.ts';
import type { Aggregate, Expression, Measure, Model, Step } from '../types.ts';
import { YES } from './names.ts';

/** An event about two others, as the regions of their Venn diagram that it covers: one bit each. */
export type Regions = number;

export const EVERYWHERE: Regions = 0b1111;
export const FIRST: Regions = 0b0011;
export const SECOND: Regions = 0b0101;

export function outside(event: Regions): Regions {
  return EVERYWHERE - event;
}

/** A model that says only whether each of two events happens. */
export interface TwoEvents {
  /** "Let A be…", unless the problem calls them by letters itself. */
  naming: Step[];
  /** A probability in TeX. */
  chanceOf(event: Regions, given?: Regions): string;
  nameOf(measure: Measure): string;
}

/** Each of the two events, or its complement, beside each of the other. */
export const PAIRS: [Regions, Regions][] = [FIRST, outside(FIRST)].flatMap((first) =>
  [SECOND, outside(SECOND)].map((second): [Regions, Regions] => [first, second]),
);

function eventNames([first, second]: string[]): Map<Regions, string> {
  const single = new Map([
    [FIRST, first],
    [SECOND, second],
    [outside(FIRST), `\\overline{${first}}`],
    [outside(SECOND), `\\overline{${second}}`],
  ]);
  const both = ([left, right]: Regions[]): string => `${single.get(left)}\\meet ${single.get(right)}`;
  return new Map([
    ...single,
    ...PAIRS.flatMap(([left, right]): [Regions, string][] => [
      [left & right, both([left, right])],
      [left | right, `${single.get(left)}\\cup ${single.get(right)}`],
    ]),
    [FIRST ^ SECOND, `(${both(PAIRS[1])})\\cup(${both(PAIRS[2])})`],
    [outside(FIRST ^ SECOND), `(${both(PAIRS[0])})\\cup(${both(PAIRS[3])})`],
    [EVERYWHERE, '\\Omega'],
    [0, '\\varnothing'],
  ]);
}

export function twoEventsIn({ pools, draws }: Model): TwoEvents | undefined {
  const [{ kinds, weighted } = { kinds: [] }] = pools;
  if (pools.length > 1 || !weighted || kinds.length !== 4 || draws.length !== 1 || draws[0].count !== 1)
    return undefined;
  const attributes = Object.keys(kinds[0].attributes);
  const regions = kinds.map((kind) =>
    [FIRST, SECOND].reduce(
      (region, event, index) =>
        region & (YES.includes(kind.attributes[attributes[index]]) ? event : outside(event)),
      EVERYWHERE,
    ),
  );
  if (attributes.length !== 2 || new Set(regions).size < 4) return undefined;

  const regionsOf = (event: Expression): Regions =>
    kinds.reduce((covered, kind, index) => {
      const own = new Map(attributes.map((name) => [name, String(kind.attributes[name])]));
      const aggregate = ({ each }: Aggregate): Value => evaluate(each, { attributes: own });
      return holds(evaluate(event, { aggregate })) ? covered | regions[index] : covered;
    }, 0);
  const lettered = attributes.every((name) => /^[A-Z]$/.test(name));
  const letters = lettered ? attributes : ['A', 'B'];
  const names = eventNames(letters);
  const chanceOf = (event: Regions, given = EVERYWHERE): string =>
    `P(${names.get(event)}${given === EVERYWHERE ? '' : `\\mid ${names.get(given)}`})`;
  const bothHappen = kinds[regions.indexOf(FIRST & SECOND)].attributes;
  return {
    naming: (lettered ? [] : attributes).map((name, index) => ({
      kind: 'name',
      letter: letters[index],
      role: 'event',
      of: { op: 'all', each: { op: '=', args: [{ op: 'attribute', name }, bothHappen[name]] } },
    })),
    chanceOf,
    nameOf: ({ of, given = 1 }) => chanceOf(regionsOf(of), regionsOf(given)),
  };
}
