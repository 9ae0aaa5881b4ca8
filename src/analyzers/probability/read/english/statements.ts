import type { Span } from '../../../../text/types.ts';
import type { NUMBER_PROPERTIES } from '../../commonsense/mathematics.ts';
import type { Situation } from '../../commonsense/situations.ts';
import type { Expression } from '../../types.ts';
import type { Token } from '../grammar/lexer.ts';
import type { Measuring } from './lexicon.ts';

export type Value = number | string;

/** So many things of one kind come or go; a deck has jokers; whole kinds go; only some numbers count. */
export type Change = { type: 'change' } & (
  | { how: 'count'; count: number; words: string[] }
  | { how: 'jokers'; count: number }
  | { how: 'without'; labels: string[][] }
  | { how: 'only'; property: keyof typeof NUMBER_PROPERTIES }
);

/** What a phrase of the set-up says. */
export type Statement =
  /** 3 red balls. A `part` is some of the things before it (3 are red); a `team` may be what is drawn,
   * and what is `wanted` may say again how many are. A `whole` heads the parts that follow: of the 30 pupils, … */
  | {
      type: 'group';
      count: Expression;
      words: string[];
      role?: 'whole' | 'part' | 'team' | 'wanted';
      /** What it is some of: 3 of the boys. Empty for "of which". */
      of?: string[];
      /** The total told in passing: 3 of the 10. */
      among?: number;
      /** These things are not what the words say. */
      denied?: boolean;
      /** The words after it, which may tell it from another group: 2 tickets to the match. */
      tail?: Token[];
      /** It has an article for its count, and so counts only at the end of a list of groups. */
      appended?: boolean;
      value?: Value;
    }
  | { type: 'rest'; words: string[] }
  /** "Of the boys,". */
  | { type: 'heading'; words: string[] }
  | {
      type: 'values';
      values: Value[];
      /** They are only some of the things. */
      partial?: boolean;
      loose?: boolean;
      introduced?: boolean;
    }
  | { type: 'sides'; count: number }
  | {
      type: 'device';
      situation: Situation;
      copies?: number;
      sides?: number;
      name?: string;
      fresh?: boolean;
      article?: boolean;
    }
  | {
      type: 'holder';
      name: string;
      copies?: number;
      /** "The second has…" is a bag only where bags were counted. */
      implied?: boolean;
      direction?: 'from' | 'into';
    }
  | {
      type: 'draw';
      count: number;
      words: string[];
      further?: boolean;
      place?: number;
      among?: number;
      who?: string;
      /** Each chooses for himself, so choices may agree. */
      free?: boolean;
    }
  | Change
  /** The kinds that there are, whether or not their counts are told. */
  | { type: 'kinds'; labels: string[] }
  | { type: 'repeat'; count: number }
  /** "Picks a hat and a scarf". */
  | { type: 'pairing'; nouns: string[][] }
  | { type: 'score'; measure: Measuring }
  | { type: 'transfer'; count: number }
  | { type: 'numeral'; digits: number }
  | { type: 'each' | 'choice' | 'arranged' };

/** `listed`: only a comma or "and" parts it from the fact before. `opens`: it begins its clause. */
export type Fact = Statement & { tokens: Token[]; span: Span; listed: boolean; opens: boolean };
