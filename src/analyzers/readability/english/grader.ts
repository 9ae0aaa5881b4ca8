import type { Progress } from '../../../learn/progress.ts';
import { clamp, sumOver } from '../../../learn/statistics.ts';
import { countText } from '../../../text/counts.ts';
import { loadLexicon } from '../../../text/lexicon/english.ts';
import { syllablesOf } from '../../../text/syllables.ts';
import type { Document } from '../../../text/types.ts';
import { cutLatin } from '../../../text/words/latin.ts';
import { applyFormulas } from '../formula.ts';
import type { Assessment, Grader } from '../grader.ts';
import { rangeOf } from '../range.ts';
import { stretchesOf } from '../stretches.ts';
import { cautionsOf } from './cautions.ts';
import { COMPARED } from './comparisons.ts';
import { countEnglish, countedIn } from './counts.ts';
import { explain } from './effects.ts';
import { unpackEmbeddings } from './embeddings.ts';
import { FEATURES, featuresOf } from './features.ts';
import { FORMULAS } from './formulas.ts';
import { fryGraph } from './fry.ts';
import { findingsIn, runsOf } from './levels.ts';
import {
  compileGrading,
  compileTrendAndKernel,
  EASE_SCALE,
  type EnglishModel,
  layoutOf,
  marginsFor,
  SCALE,
  withinLimits,
} from './model.ts';
import { openingOf } from './opening.ts';
import { loadEnglishParser } from './parser.ts';
import { createMeasurer, featuresOfParts, type Instruments, type Part } from './parts.ts';
import { createStructureReader } from './structure.ts';
import { createTermReader } from './terms.ts';
import { unpackUsage } from './usage.ts';

const STRETCH_CHARACTERS = 400;
/** From here on the stretches are so long that their sum is as good as reading the text again. */
const LONG_TEXT_WORDS = 20_000;

const onScale = (grade: number): number => clamp(grade, ...SCALE);

function createAssessor(model: EnglishModel, instruments: Instruments): Grader['assess'] {
  const { structureOf, learned } = instruments;
  const grading = compileGrading(model.grade);
  const predictEase = compileTrendAndKernel(model.ease);
  const measure = createMeasurer(instruments, grading);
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
    const words = sumOver(parts, ({ tally }) => tally.words);
    const features =
      words < LONG_TEXT_WORDS ? featuresOf(passage, structureOf, learned) : featuresOfParts(parts);
    const { stepwise, svm, combined } = grading(features, words);
    const grade = onScale(combined);
    const cautions = cautionsOf(read.text, passage);
    const limited = withinLimits(features, model.grade.limits);
    const layout = [...layoutOf(words, read.paragraphs.length), ...openingOf(passage, learned.usage)];
    return {
      counts: countText(read),
      grade,
      range: rangeOf(grade, marginsFor(words, model), SCALE),
      cautions: combined > SCALE[1] + 1 ? [...cautions, 'beyond-scale'] : cautions,
      models: { stepwise: onScale(stepwise), svm: onScale(svm), combined: grade },
      formulas: applyFormulas(FORMULAS, counts),
      features: Object.fromEntries(FEATURES.map(({ name }, at) => [name, features[at]])),
      ...explain(features, words, grading, model.grade),
      comparisons: COMPARED.map(({ aspect, measure, of }) => ({
        aspect,
        measure,
        value: of(counts),
        typical: model.typical[measure] ?? [],
      })),
      stretches,
      ease: clamp(predictEase([...limited, ...layout]), ...EASE_SCALE),
      fry: fryGraph(counts),
    };
  };
}

export async function loadGrader(): Promise<Grader> {
  const [lexicon, parser, { default: model }] = await Promise.all([
    loadLexicon(),
    loadEnglishParser(),
    import('./english.model.json'),
  ]);
  const reader = createTermReader(lexicon);
  const learned = { usage: unpackUsage(model.usage), embeddings: unpackEmbeddings(model.embeddings) };
  const { deviations } = model.grade.svm.kernel.scaler;
  return {
    assess: createAssessor(model, { reader, structureOf: createStructureReader(parser), learned }),
    findings: (sentence, target) => findingsIn(sentence, target, { reader, levels: model.levels }),
    keysOf: (exempt) => cutLatin(exempt).flatMap(({ form }) => reader.termOf(form).word?.key ?? []),
    loadDescriber: async () => ({ describe: (form) => ({ syllables: syllablesOf(form) }), runs: runsOf }),
    counted: countedIn,
    spreads: Object.fromEntries(FEATURES.map(({ name }, at) => [name, deviations[at]])),
  };
}
