import { type LinearModel, predictLinear } from '../../../learn/linear.ts';
import { type Packed, unpack } from '../../../learn/packing.ts';
import { clamp, mean } from '../../../learn/statistics.ts';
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
  /** Over the `clues` to any other word: the logarithm of its grade + 1. */
  estimate: LinearModel;
  /** What few sentences of each grade exceed. */
  sentenceLengths: number[];
  sentenceClauses: number[];
}

export interface Levels {
  ofCharacter(code: number): number;
  leaningOf(code: number): number;
  /** Never below that of its hardest character. */
  ofWord(word: Word): number;
  ofSentenceLength(characters: number): number;
  ofClauses(clauses: number): number;
}

/** In grades. A word on the border between two takes the lower, since a needless mark costs a teacher's time. */
const DOUBT = 0.25;
/** That of a character which is beyond school. */
const RARE_LEANING = 3;
/** A longer word is no compound of two. */
const LONGEST_COMPOUND = 6;

const codesOf = (text: string): number[] => Array.from(text, (character) => character.codePointAt(0) ?? 0);

/** What the characters' tables tell. */
export function compileCharacters(model: Pick<LevelModel, 'characters' | 'leanings'>): Pick<
  Levels,
  'ofCharacter' | 'leaningOf'
> & {
  /** What tells of a word's grade when no text does. */
  clues(word: Word): number[];
} {
  const levels = new Map(model.characters.flatMap((own, at) => codesOf(own).map((code) => [code, at + 1])));
  const values = unpack(model.leanings);
  const leanings = new Map([...levels.keys()].map((code, at) => [code, values[at]]));
  const ofCharacter = (code: number): number => levels.get(code) ?? BEYOND_SCHOOL;
  const leaningOf = (code: number): number => leanings.get(code) ?? RARE_LEANING;
  return {
    ofCharacter,
    leaningOf,
    clues({ codes, frequency, wordClass }) {
      const own = codes.map(leaningOf);
      return [
        mean(own),
        own.reduce((most, leaning) => Math.max(most, leaning), 0),
        mean(codes.map((code) => Math.log(ofCharacter(code)))),
        frequency,
        Math.min(codes.length, 4),
        +(new Set(codes).size < codes.length),
        +(wordClass === 'idiom'),
        +(wordClass === 'noun'),
      ];
    },
  };
}

export function wordLevelFrom(estimate: number): number {
  return clamp(Math.round(Math.expm1(estimate) - DOUBT), 1, BEYOND_SCHOOL);
}

export function compileLevels(model: LevelModel): Levels {
  const { ofCharacter, leaningOf, clues } = compileCharacters(model);
  let words: Map<string, number> | undefined;
  // Only the marks ask for words, so a plain grade never builds their map.
  const listed = (form: string): number | undefined => {
    words ??= new Map(model.words.flatMap((own, at) => own.split(' ').map((word) => [word, at + 1])));
    return words.get(form);
  };
  const ofPart = (form: string): number =>
    form.length === 1 ? ofCharacter(form.charCodeAt(0)) : (listed(form) ?? BEYOND_SCHOOL);
  /** A compound such as 小青蛙 comes at most a grade after its harder part. An idiom is more than its parts. */
  const byParts = ({ form, wordClass }: Word): number[] =>
    form.length < 3 || form.length > LONGEST_COMPOUND || wordClass === 'idiom'
      ? []
      : Array.from(
          form.slice(1),
          (_, at) => 1 + Math.max(ofPart(form.slice(0, at + 1)), ofPart(form.slice(at + 1))),
        );
  const byItself = (word: Word): number =>
    word.codes.length < 2
      ? 1
      : (listed(word.form) ?? wordLevelFrom(predictLinear(model.estimate, clues(word))));
  return {
    ofCharacter,
    leaningOf,
    ofWord: (word) =>
      word.codes.reduce(
        (most, code) => Math.max(most, ofCharacter(code)),
        Math.min(byItself(word), ...byParts(word)),
      ),
    ofSentenceLength: (length) => levelWithin(model.sentenceLengths, length),
    ofClauses: (clauses) => levelWithin(model.sentenceClauses, clauses),
  };
}
