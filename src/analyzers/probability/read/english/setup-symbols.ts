import { ruleWriter } from '../grammar/rules.ts';
import type { Words } from './lexicon.ts';
import type { Statement, Value } from './statements.ts';

/** What each phrase of a set-up means. */
export interface Symbols extends Words {
  Label: string[];
  Noun: string[];
  Count: { count: number; further?: boolean; place?: number; among?: number };
  /** "3 of the 10 boys". */
  Subject: Pick<Extract<Statement, { type: 'group' }>, 'count' | 'of' | 'among'>;
  Owner: string;
  /** "Of a club". */
  Whose: true;
  /** An "of" that follows no noun. */
  heads: string;
  Numbers: number[];
  Letters: string[];
  Names: string[];
  Values: Value[];
  Device: Extract<Statement, { type: 'device' }>;
  Among: string[];
  /** A number with no noun after it: a group of 12. */
  lone: number;
  /** A number that begins no list. */
  sole: number;
  Holder: string;
  Bag: string;
  Some: { count: number; words: string[]; more?: boolean };
  Labels: string[][];
  Fact: Statement;
}

export const rule = ruleWriter<Symbols, undefined>();
