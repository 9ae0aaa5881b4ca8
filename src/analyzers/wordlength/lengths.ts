import { ignoreProgress, type Progress } from '../../learn/progress.ts';
import { syllablesOf } from '../../text/syllables.ts';
import type { Document, Language, Sentence } from '../../text/types.ts';
import { scanTokens } from '../../text/words/latin.ts';
import type { Unit } from './types.ts';

/** Longer "words" are counted at this length, which keeps the histogram small. */
const LONGEST = 100;

const LETTER = /[^\P{L}ʼ]/gu;
const HAN = /\p{sc=Han}/gu;

/** Digits, hyphens, apostrophes and accents are not letters: don't has 4, well-known 9, blåbær 6. */
function lettersIn(text: string, start: number, end: number): number {
  let letters = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x7f) return text.slice(start, end).normalize().match(LETTER)?.length ?? 0;
    if (code > 0x40) letters++;
  }
  return letters;
}

function charactersIn(word: string): number {
  for (let at = 0; at < word.length; at++) {
    const code = word.charCodeAt(at);
    if (code < 0x4e00 || code > 0x9fff) return word.match(HAN)?.length ?? 0;
  }
  return word.length;
}

/** 0 for a word that is not counted: one without characters in a Chinese text. */
export function lengthOf(word: string, language: Language, unit: Unit = 'letters'): number {
  if (language === 'zh') return charactersIn(word);
  return unit === 'letters' ? lettersIn(word, 0, word.length) : syllablesOf(word, language);
}

function paragraphLengths(sentences: readonly Sentence[], language: Language, unit: Unit): number[] {
  const counts: number[] = [];
  const add = (length: number): void => {
    const capped = Math.min(length, LONGEST);
    while (counts.length < capped) counts.push(0);
    if (capped > 0) counts[capped - 1]++;
  };
  for (const sentence of sentences) {
    const { text } = sentence;
    if (language === 'zh') {
      for (const { form, kind } of sentence.tokens) if (kind === 'word') add(charactersIn(form));
    } else {
      // Scanning builds no tokens, which is most of the speed on a book.
      scanTokens(text, (start, end, kind) => {
        if (kind !== 'word') return;
        add(unit === 'letters' ? lettersIn(text, start, end) : syllablesOf(text.slice(start, end), language));
      });
    }
  }
  return counts;
}

const KNOWN: Record<Unit, WeakMap<readonly Sentence[], number[]>> = {
  letters: new WeakMap(),
  syllables: new WeakMap(),
};

const PROGRESS_STEP = 20_000;

/** How many words have each length; index 0 is length 1. */
export async function histogramOf(
  { paragraphs, language, text }: Document,
  unit: Unit,
  progress: Progress = ignoreProgress,
): Promise<number[]> {
  const histogram: number[] = [];
  let reported = 0;
  for (const { sentences, end } of paragraphs) {
    let counts = KNOWN[unit].get(sentences);
    if (!counts) {
      counts = paragraphLengths(sentences, language, unit);
      KNOWN[unit].set(sentences, counts);
    }
    for (let at = 0; at < counts.length; at++) histogram[at] = (histogram[at] ?? 0) + counts[at];
    if (end - reported < PROGRESS_STEP) continue;
    reported = end;
    await progress(end / text.length);
  }
  return histogram;
}
