import { mean, ratio } from '../../../learn/statistics.ts';
import { UNLISTED } from '../../../text/lexicon/english.ts';
import type { Caution } from '../types.ts';
import type { Passage } from './terms.ts';
import { foreignLettersIn } from './wording.ts';

const LEAST_WORDS = 50;
/** Above this share, words that are neither in an English dictionary nor names suggest another language. */
const MOST_FOREIGN = 0.15;
/** As in Chinese. */
const LETTERS_A_FOREIGN_WORD = 2;
/** Lists and tables lack the small words that hold prose together, or are mostly numbers and signs. */
const LEAST_FUNCTION_WORDS = 0.17;
const LEAST_WORDS_A_TOKEN = 0.55;
const LEAST_WORDS_A_SENTENCE = 2.5;
const MOST_WORDS_A_SENTENCE = 100;

const VERSE_SAMPLE = 20_000;
const LEAST_LINES = 4;
const LONGEST_VERSE = 65;

/** Short lines that mostly break a sentence where wrapped prose seldom does: at a comma, or before a capital. */
function isVerse(text: string): boolean {
  const lines = text
    .slice(0, VERSE_SAMPLE)
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  const runOn = lines.slice(1).map((line, before) => {
    const isOpen = !/[.!?]["'”’]?$/.test(lines[before]);
    const isMeant = /[,;]$/.test(lines[before]) || /^["'“‘]?\p{Lu}/u.test(line);
    return Number(isOpen && isMeant && line.length <= LONGEST_VERSE && /^\S+ \S+ \S/.test(line));
  });
  return lines.length >= LEAST_LINES && mean(runOn) >= 0.5;
}

/** Why the grade of a text may mislead. */
export function cautionsOf(text: string, passage: Passage): Caution[] {
  let [tokens, words, functionWords] = [0, 0, 0];
  let foreign = foreignLettersIn(text) / LETTERS_A_FOREIGN_WORD;
  for (const terms of passage) {
    tokens += terms.length;
    for (const { word, isName, isContent } of terms) {
      if (!word) continue;
      words++;
      if (!isContent) functionWords++;
      else if (!isName && word.band === UNLISTED && word.spoken < 4) foreign++;
    }
  }
  const sentenceLength = ratio(words, passage.length);
  const isOdd =
    functionWords < LEAST_FUNCTION_WORDS * words ||
    words < LEAST_WORDS_A_TOKEN * tokens ||
    sentenceLength < LEAST_WORDS_A_SENTENCE ||
    sentenceLength > MOST_WORDS_A_SENTENCE;
  const isPoem = !isOdd && isVerse(text);
  const found: [Caution, boolean][] = [
    ['very-short', words < LEAST_WORDS],
    ['mixed-language', foreign > 2 && foreign > MOST_FOREIGN * words],
    ['poem', isPoem],
    ['not-prose', isOdd && words >= LEAST_WORDS / 2],
  ];
  return found.filter(([, applies]) => applies).map(([caution]) => caution);
}
