import { typicalOf } from '../../analyzers/readability/comparisons.ts';
import { featuresOf, wordsIn } from '../../analyzers/readability/english/features.ts';
import type { Levels } from '../../analyzers/readability/english/levels.ts';
import { COMPARED } from '../../analyzers/readability/english/measures.ts';
import {
  compileGrading,
  type EnglishModel,
  type Grading,
} from '../../analyzers/readability/english/model.ts';
import { shapeOf } from '../../analyzers/readability/english/syntax.ts';
import { rootMeanSquaredError } from '../../learn/metrics.ts';
import { mean, quantile } from '../../learn/statistics.ts';
import { type LabOptions, writeGenerated } from '../data.ts';
import { type Example, readExamples } from './corpus.ts';
import { calibrationOf, fitEase, fitGrade, heldOutScores } from './fit.ts';

const SCHOOL_GRADES = Array.from({ length: 12 }, (_, index) => index + 1);
/** The shares of a grade's words and sentences that are usual in it. */
const USUAL = { hardness: 0.97, sentenceWords: 0.9, clauses: 0.96 };
const SAMPLE_SENTENCES = 2;

/** A quantile of each grade's values, made to rise from grade to grade. */
function usualByGrade(values: number[][], grades: number[], share: number): number[] {
  let highest = -Infinity;
  return SCHOOL_GRADES.map((grade) => {
    const own = values.filter((_, text) => Math.round(grades[text]) === grade).flat();
    highest = Math.max(highest, Number(quantile(own, share).toFixed(2)));
    return highest;
  });
}

function fitLevels(examples: Example[], grades: number[]): Levels {
  const shapes = examples.map(({ passage }) => passage.map(shapeOf));
  const hardness = examples.map(({ passage }) =>
    passage.flat().flatMap(({ word, isName }) => (word && !isName ? word.hardness : [])),
  );
  return {
    hardness: usualByGrade(hardness, grades, USUAL.hardness),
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
function samplingVariance(examples: Example[], grading: Grading): number {
  const strays = examples.map(({ passage, features, counts }) => {
    const middle = passage.length >> 1;
    const sample = passage.slice(middle, middle + SAMPLE_SENTENCES);
    const words = wordsIn(sample);
    return (
      words * (grading(featuresOf(sample), words).combined - grading(features, counts.words).combined) ** 2
    );
  });
  return mean(strays);
}

export async function run({ data }: LabOptions): Promise<void> {
  const examples = await readExamples(data);
  const scores = heldOutScores(examples).map(({ combined }) => combined);
  const exemplars = examples.filter(({ source }) => source === 'ccss');
  const { line, gradeOf, margins } = calibrationOf(examples, scores);
  const grade = { ...fitGrade(examples), calibration: line };
  const grades = scores.map(gradeOf);
  const exemplarError = rootMeanSquaredError(
    grades.filter((_, at) => examples[at].source === 'ccss'),
    exemplars.map((exemplar) => exemplar.grade),
  );
  const model: EnglishModel = {
    grade,
    ease: fitEase(examples.filter(({ source }) => source === 'clear')),
    margins,
    samplingWords: samplingVariance(exemplars, compileGrading(grade)) / exemplarError ** 2,
    levels: fitLevels(examples, grades),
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
