import type { Progress } from '../../../learn/progress.ts';
import { oncePer } from '../../../text/memo.ts';
import type { Document, Script, Sentence, Span } from '../../../text/types.ts';
import type { CountId } from '../types.ts';
import { isPause } from './lines.ts';
import type { Lexicon, Word } from './words.ts';
import { writtenWords } from './written.ts';

// The formulas' own lists are not to be had. These stand in, from jieba's dictionary.
/** 荊溪昱's common characters: the 500 commonest. */
const COMMON_RANK = 500;
/** Yang's basic words: about the 5,600 commonest. */
const BASIC_FREQUENCY = 1.4;
/** 宋曜廷's hard words: all but about the 3,000 commonest. */
const EASY_FREQUENCY = 1.7;

const PROGRESS_STEP = 20_000;

const isBasic = ({ frequency }: Word): boolean => frequency >= BASIC_FREQUENCY;
const isHard = ({ frequency }: Word): boolean => frequency < EASY_FREQUENCY;
const isPersonal = ({ kinds }: Word): boolean => kinds.length > 0 && kinds.includes('personalPronoun');

const NONE = {
  sentences: 0,
  simpleSentences: 0,
  fullSentences: 0,
  words: 0,
  basicWords: 0,
  hardWords: 0,
  personalPronouns: 0,
  contentWords: 0,
  contentFrequencies: 0,
  characters: 0,
  commonCharacters: 0,
  strokes: 0,
};

/** Of the Han words and characters only. */
export type SurfaceCounts = typeof NONE;

const COUNT_NAMES = Object.keys(NONE) as (keyof SurfaceCounts)[];

/**
 * Adds a sentence to the counts. It is simple if no pause divides it, and full if a verb or
 * adjective follows a noun or pronoun.
 */
function addSentence(
  counts: SurfaceCounts,
  sentence: Sentence,
  script: Script | null,
  lexicon: Lexicon,
): void {
  let [clauses, isInClause, hasSubject, isFull] = [0, false, false, false];
  for (const { form, kind } of sentence.tokens) {
    if (kind === 'punctuation' && isPause(form)) isInClause = false;
    if (kind !== 'word') continue;
    const word = lexicon.wordOf(form);
    const { ranks, wordClass } = word;
    if (ranks.length === 0) continue;
    if (!isInClause) clauses++;
    isInClause = true;
    if (wordClass === 'noun' || wordClass === 'name' || wordClass === 'pronoun') hasSubject = true;
    else if (hasSubject && wordClass !== 'function') isFull = true;
    counts.words++;
    counts.basicWords += +isBasic(word);
    counts.hardWords += +isHard(word);
    counts.personalPronouns += +isPersonal(word);
    counts.contentWords += +word.isContent;
    counts.contentFrequencies += word.isContent ? word.frequency : 0;
    counts.characters += ranks.length;
    for (let at = 0; at < ranks.length; at++) counts.commonCharacters += +(ranks[at] <= COMMON_RANK);
  }
  const { text } = sentence;
  for (let at = 0; at < text.length; at++)
    counts.strokes += lexicon.strokesOf(text.codePointAt(at) ?? 0, script);
  counts.sentences++;
  counts.simpleSentences += +(clauses === 1);
  counts.fullSentences += +isFull;
}

interface Counter {
  /** The counts of a whole text; each paragraph's are remembered. */
  countsOf(read: Document, progress: Progress): Promise<SurfaceCounts>;
  /** What a count counted in a sentence. */
  counted(sentence: Sentence, count: CountId, read: Document): Span[];
}

const WORD_TESTS: Partial<Record<CountId, (word: Word) => boolean>> = {
  words: () => true,
  basicWords: isBasic,
  hardWords: isHard,
  personalPronouns: isPersonal,
  contentLogFrequency: ({ isContent }) => isContent,
};

const CHARACTER_TESTS: Partial<Record<CountId, (rank: number) => boolean>> = {
  characters: () => true,
  strokes: () => true,
  commonCharacters: (rank) => rank <= COMMON_RANK,
};

export function createCounter(lexicon: Lexicon): Counter {
  const countAll = (sentences: readonly Sentence[], script: Script | null): SurfaceCounts => {
    const counts = { ...NONE };
    for (const sentence of sentences) addSentence(counts, sentence, script, lexicon);
    return counts;
  };
  const [simplified, traditional] = (['Hans', 'Hant'] as const).map((script) =>
    oncePer((sentences: readonly Sentence[]) => countAll(sentences, script)),
  );
  return {
    async countsOf({ paragraphs, script, text }, progress) {
      const byParagraph: SurfaceCounts[] = [];
      let reported = 0;
      for (const { sentences, end } of paragraphs) {
        byParagraph.push((script === 'Hant' ? traditional : simplified)(sentences));
        if (end - reported < PROGRESS_STEP) continue;
        reported = end;
        await progress(end / text.length);
      }
      const total = { ...NONE };
      for (const name of COUNT_NAMES) for (const counts of byParagraph) total[name] += counts[name];
      return total;
    },
    counted(sentence, count, read) {
      if (count === 'sentences' || count === 'simpleSentences' || count === 'fullSentences') {
        return countAll([sentence], read.script)[count] > 0 ? [sentence] : [];
      }
      const [wordTest, characterTest] = [WORD_TESTS[count], CHARACTER_TESTS[count]];
      if (characterTest) {
        return writtenWords(sentence, lexicon).flatMap(({ characters }) =>
          characters.filter(({ code }) => characterTest(lexicon.rankOf(code))),
        );
      }
      return wordTest ? writtenWords(sentence, lexicon, wordTest) : [];
    },
  };
}
