import { type Entry, entryWriter, tokenize } from '../../grammar/lexer.ts';
import { compileGrammar, literalsOf } from '../../grammar/rules.ts';
import { CHECK_RULES } from './checks.ts';
import { CHOICE_RULES } from './choices.ts';
import { CLAIM_RULES } from './claims.ts';
import { COUNT_RULES } from './counts.ts';
import { CURVE_RULES } from './curves.ts';
import { DIGIT_RULES } from './digits.ts';
import { ENDING_RULES } from './endings.ts';
import { FORMULA_RULES } from './formulas.ts';
import { GAME_RULES } from './games.ts';
import { GROUP_RULES } from './groups.ts';
import { EVENT_WORDS } from './lexicon.ts';
import { LIKENESS_RULES } from './likeness.ts';
import { MATHEMATICAL_WORDS } from './mathematics.ts';
import { NUMBER_RULES } from './numbers.ts';
import { PATTERN_RULES } from './patterns.ts';
import { PLACING_RULES } from './placings.ts';
import { POINT_RULES } from './points.ts';
import { ROW_RULES } from './rows.ts';
import { SENTENCE_RULES } from './sentences.ts';
import { SEQUENCE_RULES } from './sequences.ts';
import { STATISTIC_RULES } from './statistics.ts';
import type { EventSymbols } from './symbols.ts';
import { THING_RULES } from './things.ts';

const RULES = [
  ...NUMBER_RULES,
  ...STATISTIC_RULES,
  ...GROUP_RULES,
  ...CHECK_RULES,
  ...DIGIT_RULES,
  ...PATTERN_RULES,
  ...POINT_RULES,
  ...CURVE_RULES,
  ...THING_RULES,
  ...CLAIM_RULES,
  ...LIKENESS_RULES,
  ...COUNT_RULES,
  ...SENTENCE_RULES,
  ...PLACING_RULES,
  ...ROW_RULES,
  ...SEQUENCE_RULES,
  ...CHOICE_RULES,
  ...ENDING_RULES,
  ...FORMULA_RULES,
  ...GAME_RULES,
];

export const EVENT_GRAMMAR = compileGrammar(RULES);

/** Adds, as particles, the words that only rules name. */
function withParticles(entries: Entry[]): Entry[] {
  const unknown = literalsOf(RULES).filter((word) => {
    const tokens = tokenize(word, { start: 0, end: word.length }, entries);
    return tokens.length > 1 || tokens[0].senses[0].category === 'word';
  });
  const longestFirst = unknown.sort((a, b) => b.length - a.length).map((word) => word.replace(/\W/g, '[$&]'));
  return [...entries, entryWriter<EventSymbols>().forms('particle', longestFirst.join('|'), () => true)];
}

const lexicons = new Map<boolean, Entry[]>();

export function eventLexicon(commonsense: boolean): Entry[] {
  const lexicon =
    lexicons.get(commonsense) ?? withParticles([...EVENT_WORDS, ...(commonsense ? MATHEMATICAL_WORDS : [])]);
  lexicons.set(commonsense, lexicon);
  return lexicon;
}
