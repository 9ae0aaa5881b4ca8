import { countEach } from '../../../learn/grouping.ts';
import { type LinearModel, predictLinear } from '../../../learn/linear.ts';
import { type Packed, unpack } from '../../../learn/packing.ts';
import { type SparseRow, sparseDot } from '../../../learn/ridge.ts';
import { clamp, interpolate, ratio, sigmoid, sumOver, weightedMean } from '../../../learn/statistics.ts';
import { compileTrees, type TreeModel } from '../../../learn/trees.ts';
import { oncePer } from '../../../text/memo.ts';
import type { Margins } from '../range.ts';
import type { Aspect, Extent } from '../types.ts';
import {
  characters,
  clauses,
  eachWord,
  type Measure,
  type Measures,
  ratiosOf,
  words,
} from './features/measure.ts';
import { eachClause, SURFACE } from './features/surface.ts';
import { WRITTEN } from './features/written.ts';
import type { Levels } from './levels.ts';
import type { Line } from './lines.ts';
import { type Passage, windowsOf } from './passage.ts';
import { GRADES } from './scale.ts';
import { type Work, worksOf } from './works.ts';

/** For each character, the logarithm of how much more 文言 and classical verse use it than modern prose. */
export interface CharacterOdds {
  characters: string;
  odds: Packed;
}

export interface ClassicalModel extends CharacterOdds {
  /** Over `style`: whether a few sentences are classical, and whether a classical work is verse. */
  isClassical: TreeModel;
  isVerse: TreeModel;
  /** Over `difficulty`: the grade in which schools teach a classical work. */
  grade: LinearModel;
  /** Over `wording`: what each of the `characters` adds to that. */
  characterGrades: Packed;
  margins: Margins;
  /** Each string has characters that rhyme. */
  rhymes: string[];
}

/** A text is judged in runs of at least this many characters, since one may quote the other kind. */
const WINDOW = 40;
/** The shares of classical runs from which a text starts to be graded as classical, and is wholly. */
const CLASSICAL_SHARES = [0.3, 0.6];
/** An excerpt of prose is taken to be from a work of at least this length. */
const USUAL_WORK = 150;
const LONGEST_WORK = 1000;
const FRESH_WITHIN = 40;
/** Of a longer text, this many runs are judged, from all along it. */
const MOST_WINDOWS = 200;

const codesIn = (lines: readonly Line[]): number[] =>
  lines.flatMap((line) => line.words.flatMap(({ codes }) => codes));

const clausesOf = (length: number): Measure => [
  'sentenceLength',
  eachClause((own) => own === length),
  clauses,
];

/** The share of the characters that are not repeats. Rhymes for children repeat themselves, and poems do not. */
function freshnessOf(lines: readonly Line[]): number {
  const codes = codesIn(lines).slice(0, FRESH_WITHIN);
  return ratio(new Set(codes).size, codes.length);
}

/** The features of the classical models. */
export function classicalFeatures(
  model: CharacterOdds,
  levels: Levels,
): {
  style(lines: readonly Line[]): number[];
  difficulty(work: Work, isVerse: number): number[];
  /** Each character weighs 1 + the logarithm of its count, and the row has unit length. */
  wording(lines: readonly Line[]): SparseRow;
} {
  const values = unpack(model.odds);
  const columns = new Map(Array.from(model.characters, (character, at) => [character.codePointAt(0), at]));
  const perCharacter = (aspect: Aspect, value: (code: number) => number | boolean): Measure => [
    aspect,
    eachWord(({ codes }) => sumOver(codes, value)),
    characters,
  ];
  const { classicalCharacters, vernacularCharacters, clauseLength } = SURFACE;
  const shared: Measures = {
    antiquity: perCharacter('classical', (code) => values[columns.get(code) ?? -1] ?? 0),
    level: perCharacter('characters', levels.ofCharacter),
    leaning: perCharacter('characters', levels.leaningOf),
    modernWords: [
      'vocabulary',
      eachWord(({ codes, frequency }) => codes.length > 1 && frequency > 0.5),
      words,
    ],
    threes: clausesOf(3),
    fives: clausesOf(5),
    sevens: clausesOf(7),
  };
  const { parallelClauses, unpleasantWords } = WRITTEN;
  const ofDifficulty = ratiosOf({ surface: shared, written: { parallelClauses, unpleasantWords } });
  const ofStyle = ratiosOf({
    surface: {
      ...shared,
      classicalCharacters,
      vernacularCharacters,
      clauseLength,
      oneCharacterWords: ['wordLength', eachWord(({ codes }) => codes.length === 1), words],
      fours: clausesOf(4),
    },
  });
  const styleTally = oncePer(ofStyle.tally);
  return {
    style: (lines) => [
      ...ofStyle.values(lines.map(styleTally)),
      freshnessOf(lines),
      sumOver(lines, characters),
    ],
    difficulty({ lines, length }, isVerse) {
      const logLength = Math.log(clamp(length, 20, LONGEST_WORK));
      // Length counts most among short works: a quatrain comes years before an eight-line poem.
      const shortLength = Math.min(logLength, Math.log(60));
      return [
        logLength,
        shortLength,
        isVerse,
        freshnessOf(lines),
        ...ofDifficulty.values(lines.map(ofDifficulty.tally)),
      ];
    },
    wording(lines) {
      const counts = countEach(codesIn(lines).flatMap((code) => columns.get(code) ?? []));
      const weights = [...counts.values()].map((count) => 1 + Math.log(count));
      const length = Math.hypot(...weights);
      return { indices: [...counts.keys()], values: weights.map((weight) => weight / length) };
    },
  };
}

interface ClassicalEstimate {
  /** From 0 to 1: how far the text is to be graded as classical. */
  weight: number;
  isVerse: boolean;
  grade: number;
}

/** Gives null for a modern text. */
export function compileClassical(
  model: ClassicalModel,
  levels: Levels,
): (passage: Passage, extent: Extent | undefined) => ClassicalEstimate | null {
  const { style, difficulty, wording } = classicalFeatures(model, levels);
  const characterGrades = unpack(model.characterGrades);
  const [isClassical, isVerse] = [compileTrees(model.isClassical), compileTrees(model.isVerse)];
  const rhymes = new Map(
    model.rhymes.flatMap((own, rhyme) => Array.from(own, (character) => [character.codePointAt(0), rhyme])),
  );
  return (passage, extent) => {
    const works = worksOf(passage, (code) => rhymes.get(code));
    const all = works.flatMap(({ lines }) => windowsOf(lines, WINDOW));
    const windows = all.filter((_, at) => at % Math.ceil(all.length / MOST_WINDOWS) === 0);
    const share = weightedMean(
      windows.map((window) => sigmoid(isClassical.predict(style(window)))),
      windows.map((window) => sumOver(window, characters)),
    );
    const weight = interpolate(share, CLASSICAL_SHARES, [0, 1]);
    if (weight === 0) return null;
    const verses = works.map(({ lines }) => sigmoid(isVerse.predict(style(lines))));
    const grades = works.map(({ lines, length }, at) => {
      const whole = extent === 'excerpt' && verses[at] < 0.5 ? Math.max(length, USUAL_WORK) : length;
      const row = difficulty({ lines, length: whole }, verses[at]);
      return clamp(predictLinear(model.grade, row) + sparseDot(wording(lines), characterGrades), ...GRADES);
    });
    const lengths = works.map(({ length }) => length);
    return { weight, isVerse: weightedMean(verses, lengths) >= 0.5, grade: weightedMean(grades, lengths) };
  };
}
