import { sumOver } from '../../../../learn/statistics.ts';
import { CLASSICAL_CHARACTERS, VERNACULAR_CHARACTERS } from '../../../../text/lexicon/chinese-kinds.ts';
import { charactersIn, type Line } from '../lines.ts';
import {
  characters,
  clauses,
  contentWords,
  eachMark,
  eachWord,
  type Measure,
  type Measures,
  sentences,
  words,
} from './measure.ts';

/** Longer clauses and sentences are taken to be this long, so that lost punctuation does not swamp a mean. */
const LONGEST_CLAUSE = 40;
const LONGEST_SENTENCE = 150;

export function eachClause(value: (length: number) => number | boolean): (line: Line) => number {
  return (line) => sumOver(line.clauses, (clause) => value(Math.min(charactersIn(clause), LONGEST_CLAUSE)));
}

function rankedBeyond(rank: number): Measure {
  return ['characters', eachWord(({ ranks }) => sumOver(ranks, (own) => own > rank)), characters];
}

function rarerThan(limit: number): Measure {
  return ['vocabulary', eachWord(({ frequency }) => frequency < limit), words];
}

function shareOf(list: string): Measure {
  const listed = new Set(Array.from(list, (character) => character.charCodeAt(0)));
  return ['classical', eachWord(({ codes }) => sumOver(codes, (code) => listed.has(code))), characters];
}

export const SURFACE: Measures = {
  sentenceLength: ['sentenceLength', (line) => Math.min(line.characters, LONGEST_SENTENCE), sentences],
  longSentences: ['sentenceLength', (line) => +(line.characters > 45), sentences],
  clauseLength: ['sentenceLength', eachClause((length) => length), clauses],
  longClauses: ['sentenceLength', eachClause((length) => length > 15), clauses],
  shortClauses: ['sentenceLength', eachClause((length) => length <= 4), clauses],
  wordLength: ['wordLength', eachWord(({ codes }) => Math.min(codes.length, 6)), words],
  twoCharacterWords: ['wordLength', eachWord(({ codes }) => codes.length === 2), words],
  longWords: ['wordLength', eachWord(({ codes }) => codes.length > 2), words],
  strokes: ['characters', eachWord(({ strokes }) => sumOver(strokes, (count) => count)), characters],
  manyStrokes: ['characters', eachWord(({ strokes }) => sumOver(strokes, (count) => count > 12)), characters],
  characterRank: ['characters', eachWord(({ ranks }) => sumOver(ranks, Math.log)), characters],
  beyondRank500: rankedBeyond(500),
  beyondRank1500: rankedBeyond(1500),
  beyondRank2500: rankedBeyond(2500),
  beyondRank3500: rankedBeyond(3500),
  wordFrequency: ['vocabulary', eachWord(({ frequency }) => frequency), words],
  contentFrequency: ['vocabulary', eachWord((word) => (word.isContent ? word.frequency : 0)), contentWords],
  under100PerMillion: rarerThan(2),
  under10PerMillion: rarerThan(1),
  under1PerMillion: rarerThan(0),
  classicalCharacters: shareOf(CLASSICAL_CHARACTERS),
  vernacularCharacters: shareOf(VERNACULAR_CHARACTERS),
  figuresAndLetters: ['subject', (line) => Math.min(line.foreign, line.words.length / 4), words],
  titles: ['subject', eachMark(/《/g), clauses],
  listCommas: ['syntax', eachMark(/、/g), clauses],
  questions: ['dialogue', ({ marks }) => +/[？?]/.test(marks), sentences],
  exclamations: ['dialogue', ({ marks }) => +/[！!]/.test(marks), sentences],
};
