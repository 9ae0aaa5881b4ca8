import {
  compileCharacters,
  type LevelModel,
  wordLevelFrom,
} from '../../analyzers/readability/chinese/levels.ts';
import type { Line } from '../../analyzers/readability/chinese/lines.ts';
import type { Word } from '../../analyzers/readability/chinese/words.ts';
import { BEYOND_SCHOOL, limitsOf } from '../../analyzers/readability/limits.ts';
import { type LinearModel, predictLinear } from '../../learn/linear.ts';
import { pack } from '../../learn/packing.ts';
import { fitRidge } from '../../learn/ridge.ts';
import { mean, standardDeviation, sumOver } from '../../learn/statistics.ts';
import { type GradedText, linesOf } from './corpus.ts';

/**
 * Characters known by the end of each grade. The mainland curriculum asks for 1,600, 2,500, 3,000
 * and 3,500 by grades 2, 4, 6 and 9; the other grades lie between and beyond.
 */
const KNOWN_CHARACTERS = [700, 1600, 2100, 2500, 2800, 3000, 3200, 3350, 3500, 3800, 4100, 4400];
const GRADES = KNOWN_CHARACTERS.map((_, at) => at + 1);
/** Of a word in fewer texts, nothing is kept. */
const LEAST_TEXTS_A_WORD = 2;
/** A word's leaning is shrunk as if it were also in this many average texts. */
const PRIOR_TEXTS = 3;
const PENALTY = 3;
/** The share of a grade's sentences that are within its limits. */
const USUAL = { length: 0.96, clauses: 0.98 };

interface LabelledWord {
  form: string;
  grade: number;
}

/** Drawn from the dictionary at all frequencies, and model-labelled with the grade in which each is no longer new. */
export function readLabelledWords(): LabelledWord[] {
  return linesOf('words.tsv')
    .slice(1)
    .flatMap((line) => {
      const [grade, forms] = line.split('\t');
      return forms.split(' ').map((form) => ({ form, grade: Number(grade) }));
    });
}

/** The texts that use each item. */
function usesOf<Item>(
  texts: readonly GradedText[],
  itemsOf: (word: Word) => Item[],
): Map<Item, GradedText[]> {
  const uses = new Map<Item, GradedText[]>();
  for (const text of texts.toSorted((a, b) => a.grade - b.grade)) {
    for (const item of new Set(text.passage.lines.flatMap(({ words }) => words.flatMap(itemsOf)))) {
      const own = uses.get(item) ?? [];
      own.push(text);
      uses.set(item, own);
    }
  }
  return uses;
}

/** How far above the average grade the texts are, if `prior` average ones are among them. */
function leaningOf(texts: readonly GradedText[], average: number, prior: number): number {
  return sumOver(texts, ({ grade }) => grade - average) / (texts.length + prior);
}

/** Each grade takes, up to its quota, the characters that the texts up to it use most; later texts count for less. */
function fitCharacters(
  texts: readonly GradedText[],
  average: number,
): Pick<LevelModel, 'characters' | 'leanings'> {
  const uses = usesOf(texts, ({ codes }) => codes);
  let left = [...uses.keys()];
  const byGrade = GRADES.map((grade, at) => {
    const scores = new Map(
      left.map((code) => [
        code,
        sumOver(uses.get(code) ?? [], (text) => 0.4 ** Math.max(0, text.grade - grade)),
      ]),
    );
    left.sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
    const quota = KNOWN_CHARACTERS[at] - (KNOWN_CHARACTERS[at - 1] ?? 0);
    const taken = left.slice(0, quota);
    left = left.slice(quota);
    return taken;
  });
  return {
    characters: byGrade.map((codes) => String.fromCodePoint(...codes)),
    leanings: pack(
      byGrade.flat().map((code) => leaningOf(uses.get(code) ?? [], average, 1)),
      8,
    ),
  };
}

/** What the texts that use a word tell of its grade: their leaning, and how many there are up to some grades. */
function evidenceOf(texts: readonly GradedText[], average: number): number[] {
  const lessons = texts.filter(({ source }) => source === 'textbook');
  const upTo = (own: readonly GradedText[], last: number): number =>
    Math.log1p(sumOver(own, ({ grade }) => grade <= last));
  return [
    leaningOf(texts, average, PRIOR_TEXTS),
    ...[2, 4, 6, 12].map((last) => upTo(texts, last)),
    ...[2, 4, 6].map((last) => upTo(lessons, last)),
  ];
}

/** Stretched so that the estimates spread as the labels do. */
function fitWords(rows: number[][], targets: number[]): LinearModel {
  const { intercept, means, weights } = fitRidge(rows, targets, { penalty: PENALTY });
  const estimates = rows.map((row) => predictLinear({ intercept, means, weights }, row));
  const stretch = standardDeviation(targets) / standardDeviation(estimates);
  return { intercept, means, weights: weights.map((weight) => weight * stretch) };
}

export function fitLevels(
  texts: readonly GradedText[],
  labelled: readonly LabelledWord[],
  wordOf: (form: string) => Word,
): LevelModel {
  const average = mean(texts.map(({ grade }) => grade));
  const characters = fitCharacters(texts, average);
  const { clues } = compileCharacters(characters);
  const uses = new Map(
    [...usesOf(texts, ({ form, codes }) => (codes.length > 1 ? [form] : []))].filter(
      ([, own]) => own.length >= LEAST_TEXTS_A_WORD,
    ),
  );
  const rowOf = (form: string): number[] => [
    ...evidenceOf(uses.get(form) ?? [], average),
    ...clues(wordOf(form)),
  ];
  const model = fitWords(
    labelled.map(({ form }) => rowOf(form)),
    labelled.map(({ grade }) => Math.log1p(grade)),
  );
  const byLevel = Array.from({ length: BEYOND_SCHOOL }, (): string[] => []);
  for (const form of uses.keys()) byLevel[wordLevelFrom(predictLinear(model, rowOf(form))) - 1].push(form);
  const none = evidenceOf([], average);
  const means = model.means.slice(none.length);
  const limitsFor = (valueIn: (line: Line) => number, share: number): number[] =>
    limitsOf(
      GRADES.map((grade) =>
        texts.flatMap((text) => (text.grade === grade ? text.passage.lines.map(valueIn) : [])),
      ),
      share,
    );
  return {
    ...characters,
    words: byLevel.map((forms) => forms.sort().join(' ')),
    estimate: {
      intercept: predictLinear(model, [...none, ...means]),
      means,
      weights: model.weights.slice(none.length),
    },
    sentenceLengths: limitsFor((line) => line.characters, USUAL.length),
    sentenceClauses: limitsFor((line) => line.clauses.length, USUAL.clauses),
  };
}
