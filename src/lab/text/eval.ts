import { dictionary } from 'cmu-pronouncing-dictionary';
import { mean } from '../../learn/statistics.ts';
import { readDocument, readOutline } from '../../text/document.ts';
import { detectLanguage } from '../../text/language.ts';
import { reflow } from '../../text/paragraphs.ts';
import { loadToTraditional } from '../../text/script.ts';
import { syllablesOf } from '../../text/syllables.ts';
import type { Language } from '../../text/types.ts';
import { type LabOptions, readRows } from '../data.ts';
import { inTurn } from '../in-turn.ts';
import { printTable, type ReportRow } from '../report.ts';
import { spokenSyllables, subtitleCounts } from '../word-lists.ts';
import { scoreBoundaries } from './boundaries.ts';

interface TypedText {
  text: string;
  type: string;
}

const percent = (hits: boolean[]): number => 100 * mean(hits.map(Number));

/** Breaks each line at a margin, as a PDF does: between words, or anywhere in Chinese but before a mark. */
function wrap(text: string, language: Language, columns: number): string {
  let width = 0;
  return text.replace(language === 'zh' ? /\n|[!-~]+|.[，。、；：！？”）]*/gu : /\n| ?[^ \n]+/g, (piece) => {
    const size = language === 'zh' && piece > '~' ? 2 * piece.length : piece.length;
    width = piece === '\n' ? 0 : width + size;
    if (width <= columns || width === size) return piece;
    width = size - Number(piece[0] === ' ');
    return `\n${piece.trimStart()}`;
  });
}

async function sentencesOf(text: string, language: Language): Promise<string[]> {
  const { paragraphs } = await readOutline({ text, language });
  return paragraphs.flatMap(({ sentences }) =>
    sentences.map((sentence) => sentence.text.replaceAll(' ', '')),
  );
}

async function sentencesRecovered(texts: string[], language: Language, columns: number): Promise<number> {
  const hits: boolean[] = [];
  for (const text of texts) {
    const found = new Set(await sentencesOf(wrap(text, language, columns), language));
    for (const sentence of await sentencesOf(text, language)) hits.push(found.has(sentence));
  }
  return percent(hits);
}

function linesKept(texts: string[]): number {
  const countLines = (all: string[]): number => all.join('\n').split('\n').length;
  return (100 * countLines(texts.map(reflow))) / countLines(texts);
}

async function scorePasting(rows: TypedText[], language: Language): Promise<ReportRow> {
  const ofType = (pattern: RegExp): string[] =>
    rows.filter(({ type }) => pattern.test(type)).map(({ text }) => text);
  const prose = ofType(/news|abstract|academic|encyclop/);
  return {
    language,
    recognised: percent(rows.map(({ text }) => detectLanguage(text) === language)),
    'from 100 characters': percent(rows.map(({ text }) => detectLanguage(text.slice(0, 100)) === language)),
    'sentences recovered, 40 columns': await sentencesRecovered(prose, language, 40),
    '80 columns': await sentencesRecovered(prose, language, 80),
    'lines of poems and recipes kept': linesKept(ofType(/poe|recipe/)),
  };
}

async function twinAgreement(texts: string[]): Promise<number> {
  const toTraditional = await loadToTraditional();
  const wordsOf = async (text: string): Promise<string[]> =>
    (await readDocument({ text })).paragraphs.flatMap(({ start, sentences }) =>
      sentences.flatMap(({ tokens }) => tokens.map((token) => `${start + token.start} ${token.form}`)),
    );
  const hits: boolean[] = [];
  for (const text of texts) {
    const twin = new Set(await wordsOf(toTraditional(text)));
    for (const word of await wordsOf(text)) hits.push(twin.has(word));
  }
  return percent(hits);
}

/** The exceptions cover the words that subtitles use, so the rest of CMUdict tests the rules alone. */
function syllableAccuracy(isInUse: boolean): number {
  const inUse = subtitleCounts();
  const words = Object.keys(dictionary).filter(
    (word) => /^[a-z]+$/.test(word) && inUse.has(word) === isInUse,
  );
  return percent(words.map((word) => syllablesOf(word) === spokenSyllables(word)));
}

/** With `--train`, scores the training files, whose errors may be studied. */
export async function run({ data, flags }: LabOptions): Promise<void> {
  const part = flags.has('train') ? 'train' : 'dev';
  const textsIn = (language: Language): TypedText[] =>
    readRows(data, 'wordlength', `${language}-${part}.jsonl`);
  printTable('Sentence-boundary F1', await scoreBoundaries(data));
  const pasting = await inTurn(['en', 'zh', 'no'] as const, (language) =>
    scorePasting(textsIn(language), language),
  );
  printTable('Language and wrapped lines, in percent', pasting);
  printTable('Words, in percent', [
    {
      measure: 'Same token in a Traditional twin',
      value: (await twinAgreement(textsIn('zh').map(({ text }) => text))).toFixed(2),
    },
    { measure: 'Syllables as in CMUdict, words in use', value: syllableAccuracy(true) },
    { measure: 'Syllables as in CMUdict, other words and names', value: syllableAccuracy(false) },
  ]);
}
