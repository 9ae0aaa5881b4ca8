import { type LinearModel, linearContributions, predictLinear } from '../../../learn/linear.ts';
import { type Packed, unpack } from '../../../learn/packing.ts';
import { clamp, interpolate, ratio, sigmoid, sumOver, weightedMean } from '../../../learn/statistics.ts';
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
import type { Levels } from './levels.ts';
import { isStopped, type Line } from './lines.ts';
import { type Passage, windowsOf } from './passage.ts';
import { GRADES } from './scale.ts';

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
  aspects: Aspect[];
} {
  const values = unpack(model.odds);
  const odds = new Map(
    Array.from(model.characters, (character, at) => [character.codePointAt(0), values[at]]),
  );
  const perCharacter = (aspect: Aspect, value: (code: number) => number | boolean): Measure => [
    aspect,
    eachWord(({ codes }) => sumOver(codes, value)),
    characters,
  ];
  const { classicalCharacters, vernacularCharacters, clauseLength } = SURFACE;
  const shared: Measures = {
    antiquity: perCharacter('classical', (code) => odds.get(code) ?? 0),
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
  const ofDifficulty = ratiosOf({ surface: shared });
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
    aspects: [...ASPECTS, ...ofDifficulty.features.map(({ aspect }) => aspect)],
  };
}

/** Titles and authors' names have no stop. Without them, a lesson of several works is as long as one of them. */
function withoutHeadings(passage: Passage): Passage {
  const { lines, length } = passage;
  const body = lines.filter(isStopped);
  const share = ratio(sumOver(body, characters), sumOver(lines, characters));
  if (share < 0.5) return passage;
  const works = lines.filter((line, at) => isStopped(line) && (at === 0 || !isStopped(lines[at - 1]))).length;
  return { ...passage, lines: body, length: (length * share) / works };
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
  const { style, difficulty, aspects } = classicalFeatures(model, levels);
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
    return {
      weight,
      isVerse: verse >= 0.5,
      grade: clamp(predictLinear(model.grade, row), ...GRADES),
      effects: effectsOf(aspects, linearContributions(model.grade, row)),
    };
  };
}
