import { cluesOf, type LevelModel } from '../../analyzers/readability/chinese/levels.ts';
import type { Line } from '../../analyzers/readability/chinese/lines.ts';
import type { Word } from '../../analyzers/readability/chinese/words.ts';
import { BEYOND_SCHOOL, levelWithin, limitsOf } from '../../analyzers/readability/limits.ts';
import { predictLinear } from '../../learn/linear.ts';
import { pack } from '../../learn/packing.ts';
import { fitRidge } from '../../learn/ridge.ts';
import { mean, sum } from '../../learn/statistics.ts';
import type { GradedText } from './corpus.ts';

/**
 * Characters known by the end of each grade. The mainland curriculum asks for 1,600, 2,500, 3,000
 * and 3,500 by grades 2, 4, 6 and 9; the other grades lie between and beyond.
 */
const KNOWN_CHARACTERS = [700, 1600, 2100, 2500, 2800, 3000, 3200, 3350, 3500, 3800, 4100, 4400];
const GRADES = KNOWN_CHARACTERS.map((_, at) => at + 1);
/** A word is in common use from the grade by which this many texts have used it. */
const COMMON_USE = 2;
/** A word's leaning is shrunk towards what its clues say, as if they were this many texts. */
const CLUE_TEXTS = 2;
/** The share of a grade's own words, and of its sentences, that are within its limits. */
const USUAL = { words: 0.88, length: 0.96, clauses: 0.98 };

/** Taken off a leaning that few texts bear out, so that a word is called hard only on good evidence. */
const doubtOf = (texts: number): number => 1.5 / Math.sqrt(texts + CLUE_TEXTS);

const longWord = ({ form, codes }: Word): string[] => (codes.length > 1 ? [form] : []);

/** The grades of the texts that use each item, rising. */
function usesOf<Item>(texts: readonly GradedText[], itemsOf: (word: Word) => Item[]): Map<Item, number[]> {
  const uses = new Map<Item, number[]>();
  for (const { passage, grade } of texts.toSorted((a, b) => a.grade - b.grade)) {
    for (const item of new Set(passage.lines.flatMap(({ words }) => words.flatMap(itemsOf)))) {
      const grades = uses.get(item) ?? [];
      grades.push(grade);
      uses.set(item, grades);
    }
  }
  return uses;
}

/** Each grade takes, up to its quota, the characters that the texts up to it use most; later texts count for less. */
function charactersByGrade(uses: Map<number, number[]>): number[][] {
  let left = [...uses.keys()];
  return GRADES.map((grade, at) => {
    const scores = new Map(
      left.map((code) => [code, sum((uses.get(code) ?? []).map((own) => 0.4 ** Math.max(0, own - grade)))]),
    );
    left.sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
    const quota = KNOWN_CHARACTERS[at] - (KNOWN_CHARACTERS[at - 1] ?? 0);
    const taken = left.slice(0, quota);
    left = left.slice(quota);
    return taken;
  });
}

export function fitLevels(texts: readonly GradedText[], wordOf: (form: string) => Word): LevelModel {
  const characterUses = usesOf(texts, ({ codes }) => codes);
  const average = mean(texts.map(({ grade }) => grade));
  const leaningOf = (code: number): number => mean([...(characterUses.get(code) ?? []), average]) - average;
  const characters = charactersByGrade(characterUses);
  const leanings = new Map(characters.flat().map((code) => [code, leaningOf(code)]));

  const used = [...usesOf(texts, longWord)].map(([form, grades]) => ({
    form,
    grades,
    clues: cluesOf(wordOf(form), (code) => leanings.get(code)),
  }));
  const attested = used.filter(({ grades }) => grades.length >= COMMON_USE);
  const estimate = fitRidge(
    attested.map(({ clues }) => clues),
    attested.map(({ grades }) => mean(grades) - average),
    { penalty: 1 },
  );
  const leaningBy = (total: number, count: number, clues: number[]): number =>
    (total - count * average + CLUE_TEXTS * predictLinear(estimate, clues)) / (count + CLUE_TEXTS) -
    doubtOf(count);

  // Each use of a word is judged by the other texts, as a new text's will be.
  const byForm = new Map(used.map((word) => [word.form, { ...word, total: sum(word.grades) }]));
  const metIn = GRADES.map((): number[] => []);
  for (const [form, grades] of usesOf(
    texts.filter(({ source }) => source !== 'extracurricular'),
    longWord,
  )) {
    const word = byForm.get(form);
    if (!word) continue;
    for (const grade of grades)
      metIn[grade - 1].push(leaningBy(word.total - grade, word.grades.length - 1, word.clues));
  }
  const leaningLimits = limitsOf(metIn, USUAL.words);
  // A rare word may turn up late by chance. So it is also ranked by its leaning, and takes the lower grade.
  const byLevel = Array.from({ length: BEYOND_SCHOOL }, (): string[] => []);
  for (const { form, grades, clues } of attested) {
    const byLeaning = levelWithin(leaningLimits, leaningBy(sum(grades), grades.length, clues));
    byLevel[Math.min(grades[COMMON_USE - 1], byLeaning) - 1].push(form);
  }
  const inSentences = (valueIn: (line: Line) => number): number[][] =>
    GRADES.map((grade) =>
      texts.flatMap((text) => (text.grade === grade ? text.passage.lines.map(valueIn) : [])),
    );

  return {
    characters: characters.map((codes) => String.fromCodePoint(...codes)),
    leanings: pack([...leanings.values()], 8),
    words: byLevel.map((forms) => forms.sort().join(' ')),
    estimate: { ...estimate, intercept: estimate.intercept - doubtOf(0) },
    leaningLimits,
    sentenceLengths: limitsOf(
      inSentences((line) => line.characters),
      USUAL.length,
    ),
    sentenceClauses: limitsOf(
      inSentences((line) => line.clauses.length),
      USUAL.clauses,
    ),
  };
}
