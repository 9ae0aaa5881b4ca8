import type { Span } from '../../../../text/types.ts';
import type { Situation } from '../../commonsense/situations.ts';
import { isAny, type Measuring } from './lexicon.ts';
import type { Change, Fact, Value } from './statements.ts';

export type Group = Extract<Fact, { type: 'group' }>;
export type Drawing = Extract<Fact, { type: 'draw' }>;

/** What the text says of one bag, die or deck. */
export interface Collection {
  span: Span;
  name?: string;
  situation?: Situation;
  copies?: number;
  total?: number;
  groups: Group[];
  values?: Value[];
  /** The values are only some of the things. */
  partial?: boolean;
  rest?: Extract<Fact, { type: 'rest' }>;
  changes?: Extract<Fact, Change>[];
  /** The kinds that it is said to hold. */
  labels?: string[];
  /** How many times it is thrown, if that is said of it alone. */
  times?: number;
}

/** The facts of a set-up, sorted. */
export interface Inventory {
  collections: Collection[];
  draws: (Drawing & { source?: Collection })[];
  /** Each collection is drawn from. */
  each: boolean;
  /** How many bags there are said to be. */
  holders?: number;
  /** The collections are of different things: hats and scarves. */
  paired?: boolean;
  /** A bag is chosen first. */
  choice: boolean;
  /** All the things are put in a row. */
  arranged?: boolean;
  /** The things drawn are the digits of a number this long. */
  digits?: number;
  /** Things go from one bag into another before the draw. */
  transfer?: { count: number; from?: Collection; into?: Collection };
  /** What the text means by the score. */
  score?: Measuring;
  /** Lists of words that name nothing. */
  prose: Fact[];
  unread: Span[];
}

export function isEmpty({ groups, values, total, situation }: Collection): boolean {
  return groups.length === 0 && !values && total === undefined && !situation;
}

/** "Ann takes two and Bob takes two" may be two draws, where "two are taken" said twice is one. */
function isActive({ tokens }: Drawing): boolean {
  return isAny(tokens[0], ['take']);
}

/** How many things the draws take in all. A draw told twice counts once. Undefined if they disagree. */
export function countOf(draws: Inventory['draws']): number | undefined {
  let count = 0;
  for (const draw of draws) {
    if (draw.place) count = Math.max(count, draw.place);
    else if (count === 0 || draw.further || (draw.who && draws[0].who && draw.who !== draws[0].who))
      count += draw.count;
    else if (draws.every((other) => !other.further) && count === 1 && draw.count > 1) count = draw.count;
    else if (isActive(draw) && isActive(draws[0]) && count > 1) return undefined;
    else if (draw.count !== count && !(draw.count === 1 && count > 1)) return undefined;
  }
  return count;
}
