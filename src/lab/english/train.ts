import { typicalOf } from '../../analyzers/readability/comparisons.ts';
import { COMPARED } from '../../analyzers/readability/english/comparisons.ts';
import { featuresOf } from '../../analyzers/readability/english/features.ts';
import { type Levels, latenessOf } from '../../analyzers/readability/english/levels.ts';
import {
  compileGrading,
  type EnglishModel,
  type Grading,
} from '../../analyzers/readability/english/model.ts';
import { shapeOf } from '../../analyzers/readability/english/syntax.ts';
import { wordsIn } from '../../analyzers/readability/english/tally.ts';
import { packUsage, type Usage } from '../../analyzers/readability/english/usage.ts';
import { limitsOf } from '../../analyzers/readability/limits.ts';
import { rootMeanSquaredError } from '../../learn/metrics.ts';
import { mean } from '../../learn/statistics.ts';
import { type LabOptions, writeGenerated } from '../data.ts';
import { type Example, readExamples } from './corpus.ts';
import { calibrationOf, fitEase, fitGrade, heldOutScores } from './fit.ts';
import { countUsage } from './usage.ts';

const SCHOOL_GRADES = Array.from({ length: 12 }, (_, index) => index + 1);
/** The shares of a grade's sentences that are usual in it. */
const USUAL = { sentenceWords: 0.9, clauses: 0.96 };
/** The words assumed to be read by the end of each grade: Spache's list is for grade 2, and Dale-Chall's for grade 4. */
const VOCABULARIES = [500, 1100, 2000, 3000, 4200, 5500, 7000, 8500, 10_000, 12_000, 14_000, 16_000];
const SAMPLE_SENTENCES = 2;

/** A quantile of each grade's values, made to rise from grade to grade. */
function usualByGrade(values: number[][], grades: number[], share: number): number[] {
  const byGrade = SCHOOL_GRADES.map((grade) =>
    values.filter((_, text) => Math.round(grades[text]) === grade).flat(),
  );
  return limitsOf(byGrade, share).map((limit) => Number(limit.toFixed(2)));
}

/** With the words of the training texts in order of lateness, that of the last word of each grade's vocabulary. */
function latenessByGrade(examples: Example[], usage: Usage): number[] {
  const byKey = new Map<string, number>();
  for (const term of new Set(examples.flatMap(({ passage }) => passage.flat()))) {
    const { word, isName } = term;
    if (!word || isName || !/^[a-z]+$/.test(word.key)) continue;
    byKey.set(word.key, Math.min(byKey.get(word.key) ?? Infinity, latenessOf(word, term, usage)));
  }
  const ordered = Float64Array.from(byKey.values()).sort();
  return VOCABULARIES.map((size) => Number(ordered[size].toFixed(2)));
}

function fitLevels(examples: Example[], grades: number[], usage: Usage): Levels {
  const shapes = examples.map(({ passage }) => passage.map(shapeOf));
  return {
    lateness: latenessByGrade(examples, usage),
    sentenceWords: usualByGrade(
      shapes.map((own) => own.map(({ words }) => words)),
      grades,
      USUAL.sentenceWords,
    ),
    clauses: usualByGrade(
      shapes.map((own) => own.map(({ clauses }) => clauses)),
      grades,
      USUAL.clauses,
    ),
  };
}

/** How far a few sentences' grade strays from their whole text's: the variance, times the words. */
function samplingVariance(examples: Example[], grading: Grading, usage: Usage): number {
  const strays = examples.map(({ passage, counts }) => {
    const middle = passage.length >> 1;
    const sample = passage.slice(middle, middle + SAMPLE_SENTENCES);
    const words = wordsIn(sample);
    return (
      words *
      (grading(featuresOf(sample, usage), words).combined -
        grading(featuresOf(passage, usage), counts.words).combined) **
        2
    );
  });
  return mean(strays);
}

export async function run({ data }: LabOptions): Promise<void> {
  const examples = await readExamples(data);
  const scores = heldOutScores(examples).map(({ combined }) => combined);
  const exemplars = examples.filter(({ source }) => source === 'ccss');
  const { calibration, gradeOf, margins } = calibrationOf(examples, scores);
  const { usage, counted } = countUsage(examples);
  const grade = { ...fitGrade(counted), calibration };
  const grades = scores.map(gradeOf);
  const exemplarError = rootMeanSquaredError(
    grades.filter((_, at) => examples[at].source === 'ccss'),
    exemplars.map((exemplar) => exemplar.grade),
  );
  const model: EnglishModel = {
    grade,
    ease: fitEase(counted),
    usage: packUsage(usage),
    margins,
    samplingWords: samplingVariance(exemplars, compileGrading(grade), usage) / exemplarError ** 2,
    levels: fitLevels(examples, grades, usage),
    typical: Object.fromEntries(
      COMPARED.map(({ measure, of }) => {
        const typical = typicalOf(
          examples.map(({ counts }) => of(counts)),
          grades,
        );
        return [measure, typical.filter(({ grade }) => SCHOOL_GRADES.includes(grade))];
      }),
    ),
  };
  writeGenerated('analyzers/readability/english/english.model.json', model);
}
