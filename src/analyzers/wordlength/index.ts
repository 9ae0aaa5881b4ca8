import { ignoreProgress, type Progress, stageOf } from '../../learn/progress.ts';
import { readDocument } from '../../text/document.ts';
import { InputError } from '../../text/errors.ts';
import type { Document } from '../../text/types.ts';
import { lengthsVerdict, wordsVerdict } from './calibrated.ts';
import { findWords } from './find.ts';
import { histogramOf } from './lengths.ts';
import { barsOf, lixOf, measuresOf, scaleOf } from './measures.ts';
import { loadModel, type Model } from './model.ts';
import { passagesOf } from './passages.ts';
import { publishedVerdict } from './published.ts';
import { runStudy } from './study.ts';
import type {
  FoundWords,
  StudyRequest,
  StudyResult,
  TextType,
  WordLengthRequest,
  WordLengthResult,
  WordsRequest,
} from './types.ts';
import { noVerdict, obstacleTo, TEXT_TYPES } from './verdict.ts';

function checkTypes(names: readonly string[]): void {
  const unknown = names.find((name) => !TEXT_TYPES.includes(name as TextType));
  if (unknown === undefined && names.length > 0) return;
  const problem =
    unknown === undefined ? 'No text type is chosen' : `"${unknown.slice(0, 50)}" is not a text type`;
  throw new InputError('bad-request', `${problem}. The types are: ${TEXT_TYPES.join(', ')}.`);
}

function verdictsOn(
  read: Document,
  letters: readonly number[],
  model: Model | undefined,
  types: readonly TextType[],
): WordLengthResult['verdicts'] {
  const published = publishedVerdict(letters, read.language, types);
  const passages = passagesOf(read);
  const different = new Set(passages.flat().flatMap(({ form, length }) => (length > 0 ? [form] : [])));
  const obstacle = obstacleTo(different.size, types.length > 0);
  if (obstacle || !model) {
    const none = { ...noVerdict(obstacle ?? 'not-covered'), reasons: [] };
    return { published, lengths: none, words: { ...none, fit: 0, nearest: null } };
  }
  const bars = barsOf(letters, scaleOf(read.language, 'letters'));
  return {
    published,
    lengths: lengthsVerdict(model, passages, types, bars),
    words: wordsVerdict(model.words, passages, types),
  };
}

/** A text's word lengths, and three verdicts on its type. A chosen type that its language lacks is left out. */
export async function analyze(
  { types: names = TEXT_TYPES, unit = 'letters', ...input }: WordLengthRequest,
  progress: Progress = ignoreProgress,
): Promise<WordLengthResult> {
  checkTypes(names);
  const read = await readDocument(input, stageOf(progress, 0, 0.4));
  const { language, script } = read;
  const letters = await histogramOf(read, 'letters', stageOf(progress, 0.4, 0.8));
  const histogram = unit === 'letters' ? letters : await histogramOf(read, unit, stageOf(progress, 0.8, 1));
  const model = await loadModel(language);
  const available = model?.types ?? [];
  const types = available.filter((type) => names.includes(type));
  const scale = scaleOf(language, unit);
  return {
    language,
    script,
    unit,
    histogram,
    bars: barsOf(histogram, scale),
    measures: { ...measuresOf(histogram, scale), lix: lixOf(letters, read) },
    available,
    types,
    profiles: Object.fromEntries(types.map((type) => [type, model?.profiles[unit][type]])),
    verdicts: verdictsOn(read, letters, model, types),
  };
}

/** The words of one bar, or the places of one word. */
export async function words(request: WordsRequest, progress: Progress = ignoreProgress): Promise<FoundWords> {
  return findWords(
    await readDocument(request, stageOf(progress, 0, 0.3)),
    request,
    stageOf(progress, 0.3, 1),
  );
}

export function study(request: StudyRequest, progress: Progress = ignoreProgress): Promise<StudyResult> {
  return runStudy(request, progress);
}
