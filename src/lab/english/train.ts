import { typicalOf } from '../../analyzers/readability/comparisons.ts';
import { COMPARED } from '../../analyzers/readability/english/comparisons.ts';
import { featuresOf, type Learned } from '../../analyzers/readability/english/features.ts';
import type { Levels } from '../../analyzers/readability/english/levels.ts';
import {
  compileGrading,
  type EnglishModel,
  type Grading,
} from '../../analyzers/readability/english/model.ts';
import { loadEnglishParser } from '../../analyzers/readability/english/parser.ts';
import { createStructureReader } from '../../analyzers/readability/english/structure.ts';
import { shapeOf } from '../../analyzers/readability/english/syntax.ts';
import { wordsIn } from '../../analyzers/readability/english/tally.ts';
import type { Passage } from '../../analyzers/readability/english/terms.ts';
import { packUsage } from '../../analyzers/readability/english/usage.ts';
import { limitsOf } from '../../analyzers/readability/limits.ts';
import { rootMeanSquaredError } from '../../learn/metrics.ts';
import { mean } from '../../learn/statistics.ts';
import { type LabOptions, writeGenerated } from '../data.ts';
import { type Example, readExamples } from './corpus.ts';
import { calibrationOf, fitEase, fitGrade, heldOut } from './fit.ts';
import { learnFrom } from './learned.ts';
import { trainEnglishParser } from './parser.ts';

const SCHOOL_GRADES = Array.from({ length: 12 }, (_, index) => index + 1);
/** The shares of a grade's sentences that are usual in it. */
const USUAL = { sentenceWords: 0.9, clauses: 0.96 };
const SAMPLE_SENTENCES = 2;

/** A quantile of each grade's values, made to rise from grade to grade. */
function usualByGrade(values: number[][], grades: number[], share: number): number[] {
  const byGrade = SCHOOL_GRADES.map((grade) =>
    values.filter((_, text) => Math.round(grades[text]) === grade).flat(),
  );
  return limitsOf(byGrade, share).map((limit) => Number(limit.toFixed(2)));
}

function fitLevels(examples: Example[], grades: number[]): Levels {
  const shapes = examples.map(({ passage }) => passage.map(shapeOf));
  return {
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
async function samplingVariance(examples: Example[], grading: Grading, learned: Learned): Promise<number> {
  const structureOf = createStructureReader(await loadEnglishParser());
  const gradeOf = (passage: Passage): number =>
    grading(featuresOf(passage, structureOf, learned), wordsIn(passage)).combined;
  const strays = examples.map(({ passage }) => {
    const middle = passage.length >> 1;
    const sample = passage.slice(middle, middle + SAMPLE_SENTENCES);
    return wordsIn(sample) * (gradeOf(sample) - gradeOf(passage)) ** 2;
  });
  return mean(strays);
}

/** Writes the grader's model. With `--parser` it writes the parser's instead, on which the grader's depends. */
export async function run({ data, flags }: LabOptions): Promise<void> {
  if (flags.has('parser')) return trainEnglishParser(data);
  const examples = await readExamples(data);
  const scores = heldOut(examples).map(({ models }) => models.combined);
  const exemplars = examples.filter(({ source }) => source === 'ccss');
  const { calibration, gradeOf, margins } = calibrationOf(examples, scores);
  const { measured, table, ...learned } = learnFrom(examples);
  const grade = { ...fitGrade(measured), calibration };
  const grades = scores.map(gradeOf);
  const exemplarError = rootMeanSquaredError(
    grades.filter((_, at) => examples[at].source === 'ccss'),
    exemplars.map((exemplar) => exemplar.grade),
  );
  const model: EnglishModel = {
    grade,
    ease: fitEase(measured),
    usage: packUsage(learned.usage),
    embeddings: table,
    margins,
    samplingWords: (await samplingVariance(exemplars, compileGrading(grade), learned)) / exemplarError ** 2,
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
