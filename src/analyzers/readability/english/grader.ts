import type { Progress } from '../../../learn/progress.ts';
import { clamp } from '../../../learn/statistics.ts';
import { countText } from '../../../text/counts.ts';
import { loadLexicon } from '../../../text/lexicon/english.ts';
import { syllablesOf } from '../../../text/syllables.ts';
import type { Document } from '../../../text/types.ts';
import { cutLatin } from '../../../text/words/latin.ts';
import { applyFormulas } from '../formula.ts';
import type { Assessment, Grader } from '../grader.ts';
import { type Margins, rangeOf } from '../range.ts';
import { stretchesOf } from '../stretches.ts';
import { cautionsOf } from './cautions.ts';
import { COMPARED } from './comparisons.ts';
import { countEnglish, countedIn } from './counts.ts';
import { FEATURES, featuresOf } from './features.ts';
import { FORMULAS } from './formulas.ts';
import { fryGraph } from './fry.ts';
import { findingsIn, runsOf } from './levels.ts';
import {
  compileGrading,
  compileTrendAndKernel,
  EASE_SCALE,
  type EnglishModel,
  type Grading,
  layoutOf,
  SCALE,
  withinLimits,
} from './model.ts';
import { createMeasurer, featuresOfParts, type Part } from './parts.ts';
import { createTermReader, type TermReader } from './terms.ts';
import { type Usage, unpackUsage } from './usage.ts';

const STRETCH_CHARACTERS = 400;
/** From here on the stretches are so long that their sum is as good as reading the text again. */
const LONG_TEXT_WORDS = 20_000;
const ASPECTS = [...new Set(FEATURES.map(({ aspect }) => aspect))];

const onScale = (grade: number): number => clamp(grade, ...SCALE);

/** How far the grade falls when one aspect's features are set to their averages. */
function effectsOn(
  features: number[],
  words: number,
  grading: Grading,
  averages: number[],
): Assessment['effects'] {
  const { combined } = grading(features, words);
  const effects = ASPECTS.map((aspect) => {
    const without = features.map((value, at) => (FEATURES[at].aspect === aspect ? averages[at] : value));
    return [aspect, combined - grading(without, words).combined];
  });
  return Object.fromEntries(effects);
}

/** The margins were measured on texts of a few hundred words; fewer words are a less certain sample. */
function marginsFor(words: number, { margins, samplingWords }: EnglishModel): Margins {
  const widen = (margin: number): number => margin * Math.sqrt(1 + samplingWords / words);
  return { grades: margins.grades, low: margins.low.map(widen), high: margins.high.map(widen) };
}

function createAssessor(model: EnglishModel, reader: TermReader, usage: Usage): Grader['assess'] {
  const grading = compileGrading(model.grade);
  const predictEase = compileTrendAndKernel(model.ease);
  const measure = createMeasurer(reader, usage, grading);
  return async (read: Document, _extent, progress: Progress) => {
    const parts: Part[] = [];
    const stretches: Assessment['stretches'] = [];
    for (const { start, end, sentences } of stretchesOf(read, STRETCH_CHARACTERS)) {
      const part = measure(sentences);
      parts.push(part);
      if (part.tally.words > 0) stretches.push({ start, end, grade: onScale(part.grade) });
      await progress(end / read.text.length);
    }
    const passage = parts.flatMap((part) => part.passage);
    const counts = countEnglish(read);
    const { words } = counts;
    const features = words < LONG_TEXT_WORDS ? featuresOf(passage, usage) : featuresOfParts(parts);
    const { stepwise, svm, combined } = grading(features, words);
    const grade = onScale(combined);
    const cautions = cautionsOf(read.text, passage);
    const limited = withinLimits(features, model.grade.limits);
    return {
      counts: countText(read),
      grade,
      range: rangeOf(grade, marginsFor(words, model), SCALE),
      cautions: combined > SCALE[1] + 1 ? [...cautions, 'beyond-scale'] : cautions,
      models: { stepwise: onScale(stepwise), svm: onScale(svm), combined: grade },
      formulas: applyFormulas(FORMULAS, counts),
      features: Object.fromEntries(FEATURES.map(({ name }, at) => [name, features[at]])),
      effects: effectsOn(features, words, grading, model.grade.stepwise.means),
      comparisons: COMPARED.map(({ aspect, measure, of }) => ({
        aspect,
        measure,
        value: of(counts),
        typical: model.typical[measure] ?? [],
      })),
      stretches,
      ease: clamp(predictEase([...limited, ...layoutOf(words, read.paragraphs.length)]), ...EASE_SCALE),
      fry: fryGraph(counts),
    };
  };
}

export async function loadGrader(): Promise<Grader> {
  const [lexicon, { default: model }] = await Promise.all([loadLexicon(), import('./english.model.json')]);
  const reader = createTermReader(lexicon);
  const usage = unpackUsage(model.usage);
  const { deviations } = model.grade.svm.kernel.scaler;
  return {
    assess: createAssessor(model, reader, usage),
    findings: (sentence, target) => findingsIn(sentence, target, { reader, usage, levels: model.levels }),
    keysOf: (exempt) => cutLatin(exempt).flatMap(({ form }) => reader.termOf(form).word?.key ?? []),
    loadDescriber: async () => ({ describe: (form) => ({ syllables: syllablesOf(form) }), runs: runsOf }),
    counted: countedIn,
    spreads: Object.fromEntries(FEATURES.map(({ name }, at) => [name, deviations[at]])),
  };
}
