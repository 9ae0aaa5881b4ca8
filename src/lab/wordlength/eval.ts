import { wordsVerdict } from '../../analyzers/wordlength/calibrated.ts';
import { loadWordFeatures } from '../../analyzers/wordlength/features.ts';
import { analyze } from '../../analyzers/wordlength/index.ts';
import { openClassifier } from '../../analyzers/wordlength/model.ts';
import { cutPassages, PASSAGE_WORDS } from '../../analyzers/wordlength/passages.ts';
import type { Kind, TextType, Verdict, WordLengthResult } from '../../analyzers/wordlength/types.ts';
import { TEXT_TYPES } from '../../analyzers/wordlength/verdict.ts';
import { mean } from '../../learn/statistics.ts';
import type { LabOptions } from '../data.ts';
import { printTable, type ReportRow } from '../report.ts';
import {
  clearTexts,
  guardianNews,
  type LabelledText,
  languagesIn,
  type ModelLanguage,
  schoolTexts,
  typedTexts,
} from './corpus.ts';
import { fitClassifier, WORDS } from './fit.ts';
import { commonWords, samplesOf, trainingTexts } from './samples.ts';
import { sourceRounds } from './splits.ts';

interface Judged extends Pick<LabelledText, 'kind' | 'source'> {
  verdict: Verdict;
}

type Method = keyof WordLengthResult['verdicts'];

const PAIR: TextType[] = ['novel', 'abstract'];
/** In words; for Chinese, in characters. */
const SIZES: Record<ModelLanguage, number[]> = { en: [100, 300], zh: [180, 540], no: [100, 300] };

/** The opening of a text, or all of a shorter one. */
function opening(text: string, language: ModelLanguage, size: number): string {
  const last = [...text.matchAll(language === 'zh' ? /\p{sc=Han}/gu : /\S+/g)][size];
  return text.slice(0, last?.index);
}

/** All but `academic`, whose texts are the middles of papers and overlap the other types. */
function testedTypes(texts: readonly LabelledText[]): TextType[] {
  return TEXT_TYPES.filter((type) => type !== 'academic' && texts.some(({ kind }) => kind === type));
}

function ofKinds(texts: readonly LabelledText[], kinds: readonly Kind[]): LabelledText[] {
  return texts.filter(({ kind }) => kinds.includes(kind));
}

async function judge(
  texts: readonly LabelledText[],
  language: ModelLanguage,
  size: number,
  types: TextType[],
): Promise<Record<Method, Judged[]>> {
  const judged: Record<Method, Judged[]> = { published: [], lengths: [], words: [] };
  for (const { kind, source, text } of texts) {
    const { verdicts } = await analyze({
      text: opening(text, language, size),
      languageHint: language,
      types,
    });
    for (const method of Object.keys(judged) as Method[])
      judged[method].push({ kind, source, verdict: verdicts[method] });
  }
  return judged;
}

function split(judged: readonly Judged[], key: 'kind' | 'source'): [string, Judged[]][] {
  const names = [...new Set(judged.map((each) => each[key]))].sort();
  return names.map((name) => [name, judged.filter((each) => each[key] === name)]);
}

/** "Undecided" and "none of these" count as wrong. */
function recall(judged: readonly Judged[]): number {
  return 100 * mean(judged.map(({ kind, verdict }) => Number(verdict.type === kind)));
}

function refused(judged: readonly Judged[]): number {
  return 100 * mean(judged.map(({ verdict }) => Number(verdict.type === null)));
}

function stated(judged: readonly Judged[]): number {
  return 100 * mean(judged.map(({ verdict }) => Math.max(0, ...Object.values(verdict.probabilities))));
}

/** Means over the types, then each type's recall. */
function summary(judged: readonly Judged[], recallOf = recall): ReportRow {
  const kinds = split(judged, 'kind');
  const over = (measure: typeof recall): number => mean(kinds.map(([, alike]) => measure(alike)));
  return {
    'mean recall': over(recallOf),
    'mean stated chance': over(stated),
    'no type': over(refused),
    ...Object.fromEntries(kinds.map(([kind, alike]) => [kind, Math.round(recallOf(alike))])),
  };
}

function bySource(judged: readonly Judged[]): ReportRow[] {
  return split(judged, 'kind').flatMap(([type, alike]) =>
    split(alike, 'source').map(([source, same]) => ({
      type,
      source,
      tested: same.length,
      recall: recall(same),
    })),
  );
}

async function scorePair(dev: readonly LabelledText[]): Promise<void> {
  const rows: ReportRow[] = [];
  const refusals: ReportRow[] = [];
  for (const words of [...SIZES.en, Infinity]) {
    const judged = await judge(ofKinds(dev, PAIR), 'en', words, PAIR);
    for (const [method, each] of Object.entries(judged))
      rows.push({ words: `${words}`, method, ...summary(each) });
    const others = (
      await judge(
        dev.filter(({ kind }) => !PAIR.includes(kind as TextType)),
        'en',
        words,
        PAIR,
      )
    ).words;
    refusals.push({
      words: `${words}`,
      ...Object.fromEntries(split(others, 'kind').map(([kind, alike]) => [kind, refused(alike)])),
    });
  }
  printTable('Novel against abstract, dev', rows);
  printTable('Asked "novel or abstract?": per cent answered "neither", dev', refusals);
}

async function scoreDev(data: string, language: ModelLanguage): Promise<void> {
  const dev = typedTexts(data, language, 'dev');
  const types = testedTypes(dev);
  const rows: ReportRow[] = [];
  for (const size of SIZES[language]) {
    const judged = await judge(ofKinds(dev, types), language, size, types);
    for (const method of ['lengths', 'words'] as const)
      rows.push({ size, method, ...summary(judged[method]) });
  }
  printTable(`${types.length} types, ${language}, dev`, rows);
  if (language === 'no') return;
  if (language === 'en') await scorePair(dev);
  const wider =
    language === 'en' ? [...clearTexts(data, 'dev'), ...guardianNews(data, 'dev')] : schoolTexts(data, 'dev');
  const { words } = await judge(ofKinds(wider, types), language, SIZES[language][1], types);
  printTable(`Stories and news in the readability dev files, ${language}`, bySource(words));
}

/** Each source is scored by a model that was trained and calibrated without it. */
async function scoreNewSources(data: string, language: ModelLanguage): Promise<void> {
  const texts = await trainingTexts(data, language);
  const types = testedTypes(texts);
  const count = await loadWordFeatures(language, commonWords(texts));
  const { features, samples } = samplesOf(texts, count);
  const judged = sourceRounds(texts).flatMap((leftOut) => {
    const kept = samples.filter(({ text }) => !leftOut.has(text));
    const classifier = openClassifier(fitClassifier({ features, samples: kept }, WORDS), count);
    return [...leftOut].flatMap(({ kind, source, terms }) =>
      cutPassages(terms, PASSAGE_WORDS, 3).map((passage) => ({
        kind,
        source,
        verdict: wordsVerdict(classifier, [passage], types),
      })),
    );
  });
  const overSources = (alike: readonly Judged[]): number =>
    mean(split(alike, 'source').map(([, same]) => recall(same)));
  printTable(`Sources left out, ${language}`, [summary(judged, overSources)]);
  printTable('By source', bySource(judged));
}

/** Scores the shipped models on the dev files. `--cv` instead leaves sources out of the training data. */
export async function run({ data, flags }: LabOptions): Promise<void> {
  for (const language of languagesIn(flags)) {
    if (!flags.has('cv')) await scoreDev(data, language);
    else if (language !== 'no') await scoreNewSources(data, language);
  }
}
