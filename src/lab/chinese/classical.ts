import { pinyin } from 'pinyin-pro';
import {
  type CharacterOdds,
  type ClassicalModel,
  classicalFeatures,
} from '../../analyzers/readability/chinese/classical.ts';
import type { Levels } from '../../analyzers/readability/chinese/levels.ts';
import type { Line } from '../../analyzers/readability/chinese/lines.ts';
import { type Passage, windowsOf } from '../../analyzers/readability/chinese/passage.ts';
import { GRADES } from '../../analyzers/readability/chinese/scale.ts';
import { fitMargins } from '../../analyzers/readability/range.ts';
import { type Fold, groupFolds, outOfFold, pick } from '../../learn/folds.ts';
import { countEach, groupBy } from '../../learn/grouping.ts';
import { type LinearModel, predictLinear } from '../../learn/linear.ts';
import { pack } from '../../learn/packing.ts';
import { seededRandom } from '../../learn/random.ts';
import { fitRidge, fitSparseRidge, type SparseRow, sparseDot } from '../../learn/ridge.ts';
import { clamp, mean, sigmoid, standardDeviation, sum } from '../../learn/statistics.ts';
import { compileTrees, fitTrees, type TreeOptions } from '../../learn/trees.ts';
import { RHYME_GRADE, readRhymes } from './anchors.ts';
import { linesOf, readTyped, withPassages } from './corpus.ts';

/** A public-domain work that schools teach, model-written from memory and model-labelled. */
export interface Classic {
  title: string;
  grade: number;
  isVerse: boolean;
  /** Of a long work, the opening. The passage has the length of the whole. */
  text: string;
  passage: Passage;
}

interface ClassicalData {
  classics: Classic[];
  /** Chapters of classical books, without grades. */
  chapters: Passage[];
  /** Model-written rhymes and word lists for beginners. They look classical, and are not. */
  rhymes: Passage[];
  modern: Passage[];
}

interface Measured {
  grade: number;
  weight: number;
  row: number[];
  wording: SparseRow;
}

interface Regressions {
  grade: LinearModel;
  weights: Float64Array;
}

const DETECTOR: TreeOptions = { loss: 'logistic', trees: 120, depth: 3, learningRate: 0.1 };
/** Each character's counts are smoothed by this share of all characters. */
const SMOOTHING = 5e-5;
/** How often each is counted: the classics and rhymes are few, but verse is only among them. */
const REPEATS = { classic: 8, rhyme: 80, rhymeWindow: 4 };
const WINDOW_LENGTHS = [10, 20, 40, 40];
const PENALTY = 3;
const WORDING_PENALTY = 1;
/** Beside a classical work's. A rhyme that is taken for one should still get its own grade. */
const RHYME_WEIGHT = 0.15;
/** The ends of syllables that rhyme in the old poems, near enough. The first match counts. */
const RHYMES = [/ang$/, /ng$/, /an$/, /n$/, /ao$/, /[oi]u$/, /[iü]$|[jqxy]u$/, /u$/, /a$/, /./];

function repeated<Item>(items: Item[], times: number): Item[] {
  return items.flatMap((item) => new Array<Item>(times).fill(item));
}

const passagesOf = (texts: readonly { passage: Passage }[]): Passage[] => texts.map(({ passage }) => passage);

async function readClassics(): Promise<Classic[]> {
  const rows = linesOf('classics.tsv')
    .slice(1)
    .map((line) => {
      const [grade, form, title, length, text] = line.split('\t');
      return { title, grade: Number(grade), isVerse: form === 'verse', length: Number(length), text };
    });
  return (await withPassages(rows)).map(({ length, passage, ...classic }) => ({
    ...classic,
    passage: { ...passage, length: length || passage.length },
  }));
}

export async function readClassicalData(
  data: string,
  graded: readonly { passage: Passage }[],
): Promise<ClassicalData> {
  const typed = await withPassages(readTyped(data, 'train'));
  return {
    classics: await readClassics(),
    chapters: passagesOf(typed.filter(({ type }) => type === 'classical')),
    rhymes: passagesOf(await withPassages(readRhymes())),
    modern: passagesOf([...graded, ...typed.filter(({ type }) => type !== 'classical')]),
  };
}

/** Of items that have nothing to do with each other. */
export function singleFolds(items: readonly unknown[]): Fold[] {
  return groupFolds([...items.keys()], 5, seededRandom(1));
}

function sharesOf(passages: Passage[]): Map<number, number> {
  const words = passages.flatMap(({ lines }) => lines.flatMap((line) => line.words));
  const counts = countEach(words.flatMap(({ codes }) => codes));
  const total = sum([...counts.values()]);
  return new Map([...counts].map(([code, count]) => [code, count / total]));
}

function fitOdds({ classics, chapters, rhymes, modern }: ClassicalData): CharacterOdds {
  const old = sharesOf([...chapters, ...repeated(passagesOf(classics), REPEATS.classic)]);
  const now = sharesOf([...modern, ...repeated(rhymes, REPEATS.rhyme)]);
  const codes = [...new Set([...old.keys(), ...now.keys()])].sort((a, b) => a - b);
  const odds = codes.map((code) =>
    Math.log(((old.get(code) ?? 0) + SMOOTHING) / ((now.get(code) ?? 0) + SMOOTHING)),
  );
  return { characters: String.fromCodePoint(...codes), odds: pack(odds, 8) };
}

/** Every other item. */
function half(data: ClassicalData, side: number): ClassicalData {
  const own = <Item>(items: Item[]): Item[] => items.filter((_, at) => at % 2 === side);
  return {
    classics: own(data.classics),
    chapters: own(data.chapters),
    rhymes: own(data.rhymes),
    modern: own(data.modern),
  };
}

/** Each half is measured with the odds of the other, as a new text will be. */
function fitDetector(data: ClassicalData, levels: Levels): ClassicalModel['isClassical'] {
  const samples = [0, 1].flatMap((side) => {
    const { style } = classicalFeatures(fitOdds(half(data, 1 - side)), levels);
    const { classics, chapters, rhymes, modern } = half(data, side);
    const windows = (passages: Passage[], most: number): Line[][] =>
      passages.flatMap(({ lines }) =>
        WINDOW_LENGTHS.flatMap((length) => windowsOf(lines, length).slice(0, most)),
      );
    const old = [...windows(passagesOf(classics), 2), ...windows(chapters, 6)];
    const now = [...windows(modern, 1), ...repeated(windows(rhymes, 2), REPEATS.rhymeWindow)];
    return [now, old].flatMap((own, label) => own.map((lines) => ({ row: style(lines), label })));
  });
  return fitTrees(
    samples.map(({ row }) => row),
    samples.map(({ label }) => label),
    DETECTOR,
  );
}

/** Ridge regression on the measures, and a second on the characters for what that leaves. */
function fitGrade(works: readonly Measured[], size: number): Regressions {
  const rowWeights = works.map(({ weight }) => weight);
  const grade = fitRidge(
    works.map(({ row }) => row),
    works.map((work) => work.grade),
    { penalty: PENALTY, rowWeights },
  );
  const { intercept, weights } = fitSparseRidge(
    works.map(({ wording }) => wording),
    works.map((work) => work.grade - predictLinear(grade, work.row)),
    { size, penalty: WORDING_PENALTY, rowWeights },
  );
  return { grade: { ...grade, intercept: grade.intercept + intercept }, weights };
}

/** Stretched so that the grades of works that it has not seen spread as the true ones do. */
function fitStretched(
  works: readonly Measured[],
  rhymes: readonly Measured[],
  size: number,
): Pick<ClassicalModel, 'grade' | 'characterGrades' | 'margins'> {
  const grades = works.map((work) => work.grade);
  const estimates = outOfFold(singleFolds(works), (train) => {
    const { grade, weights } = fitGrade([...pick(works, train), ...rhymes], size);
    return (at) => predictLinear(grade, works[at].row) + sparseDot(works[at].wording, weights);
  });
  const [centre, stretch] = [mean(grades), standardDeviation(grades) / standardDeviation(estimates)];
  const stretched = (estimate: number): number => centre + stretch * (estimate - centre);
  const { grade, weights } = fitGrade([...works, ...rhymes], size);
  return {
    grade: {
      ...grade,
      intercept: stretched(grade.intercept),
      weights: grade.weights.map((weight) => weight * stretch),
    },
    characterGrades: pack(
      weights.map((weight) => weight * stretch),
      8,
    ),
    margins: fitMargins(
      estimates.map((estimate) => clamp(stretched(estimate), ...GRADES)),
      grades,
    ),
  };
}

/** A level tone rhymes only with another. */
function rhymesAmong(characters: string[]): string[] {
  const read = characters.flatMap((character) => {
    const [, syllable, tone] = /^(\D+)(\d)$/.exec(pinyin(character, { toneType: 'num' })) ?? [];
    return syllable
      ? [{ character, rhyme: `${RHYMES.find((end) => end.test(syllable))} ${Number(tone) > 2}` }]
      : [];
  });
  return Array.from(groupBy(read, ({ rhyme }) => rhyme).values(), (own) =>
    own.map(({ character }) => character).join(''),
  );
}

export function fitClassical(data: ClassicalData, levels: Levels): ClassicalModel {
  const { classics } = data;
  const odds = fitOdds(data);
  const { style, difficulty, wording } = classicalFeatures(odds, levels);
  const isVerse = fitTrees(
    classics.map(({ passage }) => style(passage.lines)),
    classics.map((classic) => +classic.isVerse),
    { ...DETECTOR, depth: 2, leastRows: 8 },
  );
  const { predict } = compileTrees(isVerse);
  const measured = (passage: Passage, grade: number, weight: number): Measured => ({
    grade,
    weight,
    row: difficulty(passage, sigmoid(predict(style(passage.lines)))),
    wording: wording(passage.lines),
  });
  const characters = [...odds.characters];
  return {
    ...odds,
    isClassical: fitDetector(data, levels),
    isVerse,
    rhymes: rhymesAmong(characters),
    ...fitStretched(
      classics.map(({ passage, grade }) => measured(passage, grade, 1)),
      data.rhymes.map((passage) => measured(passage, RHYME_GRADE, RHYME_WEIGHT)),
      characters.length,
    ),
  };
}
