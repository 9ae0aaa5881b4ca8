import { countEach } from '../../../learn/grouping.ts';
import { type LinearModel, linearContributions, predictLinear } from '../../../learn/linear.ts';
import { type Packed, unpack } from '../../../learn/packing.ts';
import { type SparseRow, sparseDot } from '../../../learn/ridge.ts';
import { clamp, interpolate, sigmoid, sumOver, weightedMean } from '../../../learn/statistics.ts';
import { compileTrees, type TreeModel } from '../../../learn/trees.ts';
import { oncePer } from '../../../text/memo.ts';
import { effectsOf } from '../effects.ts';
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
import { withoutHeadings } from './works.ts';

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
}

/** A text is judged in runs of at least this many characters, since one may quote the other kind. */
const WINDOW = 40;
/** The shares of classical runs from which a text starts to be graded as classical, and is wholly. */
const CLASSICAL_SHARES = [0.3, 0.6];
/** An excerpt of prose is taken to be from a work of at least this length. */
const USUAL_WORK = 150;
const LONGEST_WORK = 1000;

const clausesOf = (length: number): Measure => [
  'sentenceLength',
  eachClause((own) => own === length),
  clauses,
];

const ASPECTS: Aspect[] = ['length', 'length', 'classical'];

/** The features of the classical models. */
export function classicalFeatures(
  model: CharacterOdds,
  levels: Levels,
): {
  style(lines: readonly Line[]): number[];
  difficulty(passage: Passage, isVerse: number): number[];
  /** Each character weighs 1 + the logarithm of its count, and the row has unit length. */
  wording(lines: readonly Line[]): SparseRow;
  aspects: Aspect[];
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
    style: (lines) => [...ofStyle.values(lines.map(styleTally)), sumOver(lines, characters)],
    difficulty({ lines, length }, isVerse) {
      const logLength = Math.log(clamp(length, 20, LONGEST_WORK));
      // Length counts most among short works: a quatrain comes years before an eight-line poem.
      const shortLength = Math.min(logLength, Math.log(60));
      return [logLength, shortLength, isVerse, ...ofDifficulty.values(lines.map(ofDifficulty.tally))];
    },
    wording(lines) {
      const codes = lines.flatMap((line) => line.words.flatMap((word) => word.codes));
      const counts = countEach(codes.flatMap((code) => columns.get(code) ?? []));
      const weights = [...counts.values()].map((count) => 1 + Math.log(count));
      const length = Math.hypot(...weights);
      return { indices: [...counts.keys()], values: weights.map((weight) => weight / length) };
    },
    aspects: [...ASPECTS, ...ofDifficulty.features.map(({ aspect }) => aspect)],
  };
}

interface ClassicalEstimate {
  /** From 0 to 1: how far the text is to be graded as classical. */
  weight: number;
  isVerse: boolean;
  grade: number;
  effects: Partial<Record<Aspect, number>>;
}

/** Gives null for a modern text. */
export function compileClassical(
  model: ClassicalModel,
  levels: Levels,
): (passage: Passage, extent: Extent | undefined) => ClassicalEstimate | null {
  const { style, difficulty, wording, aspects } = classicalFeatures(model, levels);
  const characterGrades = unpack(model.characterGrades);
  const [isClassical, isVerse] = [compileTrees(model.isClassical), compileTrees(model.isVerse)];
  return (passage, extent) => {
    const work = withoutHeadings(passage);
    const windows = windowsOf(work.lines, WINDOW);
    const share = weightedMean(
      windows.map((window) => sigmoid(isClassical.predict(style(window)))),
      windows.map((window) => sumOver(window, characters)),
    );
    const weight = interpolate(share, CLASSICAL_SHARES, [0, 1]);
    if (weight === 0) return null;
    const verse = sigmoid(isVerse.predict(style(work.lines)));
    const length = extent === 'excerpt' && verse < 0.5 ? Math.max(work.length, USUAL_WORK) : work.length;
    const row = difficulty({ ...work, length }, verse);
    const byWording = sparseDot(wording(work.lines), characterGrades);
    return {
      weight,
      isVerse: verse >= 0.5,
      grade: clamp(predictLinear(model.grade, row) + byWording, ...GRADES),
      effects: effectsOf([...aspects, 'vocabulary'], [...linearContributions(model.grade, row), byWording]),
    };
  };
}
