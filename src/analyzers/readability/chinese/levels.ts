import { type LinearModel, predictLinear } from '../../../learn/linear.ts';
import { type Packed, unpack } from '../../../learn/packing.ts';
import { mean } from '../../../learn/statistics.ts';
import { BEYOND_SCHOOL, levelWithin } from '../limits.ts';
import type { Word } from './words.ts';

/** The grades in which characters, words and sentences are usually met. Each list runs from grade 1. */
export interface LevelModel {
  /** In Simplified. */
  characters: string[];
  /** For each of those characters in turn: how far above the average grade the texts are that use it. */
  leanings: Packed;
  /** The words that several graded texts use, parted by spaces. The last string is for beyond school. */
  words: string[];
  /** Any other word's leaning is estimated from `cluesOf`, and its grade is the first whose limit allows it. */
  estimate: LinearModel;
  leaningLimits: number[];
  /** What few sentences of each grade exceed. */
  sentenceLengths: number[];
  sentenceClauses: number[];
}

export interface Levels {
  ofCharacter(code: number): number;
  /** Never below that of its hardest character. */
  ofWord(word: Word): number;
  ofSentenceLength(characters: number): number;
  ofClauses(clauses: number): number;
}

/** What tells of a word's leaning when no text does. */
export function cluesOf(word: Word, leaningOf: (code: number) => number | undefined): number[] {
  const leanings = word.codes.flatMap((code) => leaningOf(code) ?? []);
  return [mean(leanings), word.frequency, +(word.wordClass === 'idiom'), +(word.wordClass === 'name')];
}

const codesOf = (text: string): number[] => Array.from(text, (character) => character.codePointAt(0) ?? 0);

export function compileLevels(model: LevelModel): Levels {
  const characters = new Map(
    model.characters.flatMap((own, at) => codesOf(own).map((code) => [code, at + 1])),
  );
  const values = unpack(model.leanings);
  const leanings = new Map([...characters.keys()].map((code, at) => [code, values[at]]));
  let words: Map<string, number> | undefined;
  // Only the marks ask for words, so a plain grade never builds their map.
  const levelOf = ({ form }: Word): number | undefined => {
    words ??= new Map(model.words.flatMap((own, at) => own.split(' ').map((word) => [word, at + 1])));
    return words.get(form);
  };
  const ofCharacter = (code: number): number => characters.get(code) ?? BEYOND_SCHOOL;
  const estimated = (word: Word): number => {
    const clues = cluesOf(word, (code) => leanings.get(code));
    return levelWithin(model.leaningLimits, predictLinear(model.estimate, clues));
  };
  return {
    ofCharacter,
    ofWord: (word) =>
      word.codes.reduce((most, code) => Math.max(most, ofCharacter(code)), levelOf(word) ?? estimated(word)),
    ofSentenceLength: (length) => levelWithin(model.sentenceLengths, length),
    ofClauses: (clauses) => levelWithin(model.sentenceClauses, clauses),
  };
}
