import { lengthFeatures, loadWordFeatures } from '../../analyzers/wordlength/features.ts';
import { histogramOf } from '../../analyzers/wordlength/lengths.ts';
import { barsOf, scaleOf } from '../../analyzers/wordlength/measures.ts';
import type { StoredModel } from '../../analyzers/wordlength/model.ts';
import { profileOf } from '../../analyzers/wordlength/rule.ts';
import type { Profile, Unit } from '../../analyzers/wordlength/types.ts';
import { TEXT_TYPES } from '../../analyzers/wordlength/verdict.ts';
import { readDocument } from '../../text/document.ts';
import { type LabOptions, writeGenerated } from '../data.ts';
import { type LabelledText, languagesIn, type ModelLanguage } from './corpus.ts';
import { fitClassifier, LENGTHS, WORDS } from './fit.ts';
import { commonWords, samplesOf, trainingTexts } from './samples.ts';

async function barProfile(
  texts: readonly LabelledText[],
  language: ModelLanguage,
  unit: Unit,
): Promise<Profile> {
  const percents: number[][] = [];
  for (const { text } of texts) {
    const histogram = await histogramOf(await readDocument({ text, language }), unit);
    percents.push(barsOf(histogram, scaleOf(language, unit)).map(({ percent }) => percent));
  }
  const { means, deviations } = profileOf(percents);
  const round = (value: number): number => Number(value.toFixed(2));
  return { texts: texts.length, means: means.map(round), deviations: deviations.map(round) };
}

async function trainModel(data: string, language: ModelLanguage): Promise<StoredModel> {
  const texts = await trainingTexts(data, language);
  const types = TEXT_TYPES.filter((type) => texts.some(({ kind }) => kind === type));
  const profiles: StoredModel['profiles'] = { letters: {}, syllables: {} };
  for (const type of types) {
    const typed = texts.filter(({ kind, isTyped }) => kind === type && isTyped);
    for (const unit of ['letters', 'syllables'] as const)
      profiles[unit][type] = await barProfile(typed, language, unit);
  }
  const common = commonWords(texts);
  const ofTypes = texts.filter(({ kind }) => kind !== 'other');
  return {
    types,
    profiles,
    common,
    lengths: fitClassifier(samplesOf(ofTypes, lengthFeatures), LENGTHS),
    words: fitClassifier(samplesOf(texts, await loadWordFeatures(language, common)), WORDS),
  };
}

/** `--en`, `--zh` or `--no` trains one language. */
export async function run({ data, flags }: LabOptions): Promise<void> {
  for (const language of languagesIn(flags)) {
    writeGenerated(`analyzers/wordlength/models/${language}.model.json`, await trainModel(data, language));
  }
}
