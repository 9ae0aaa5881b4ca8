import type { Progress } from '../../../learn/progress.ts';
import { sumOver } from '../../../learn/statistics.ts';
import { measureLexemes } from '../../../text/measures.ts';
import { oncePer } from '../../../text/memo.ts';
import type { Document, Lexeme, Script, Sentence, Span } from '../../../text/types.ts';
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

/** What a token does in its sentence. */
const ROLES = { none: 0, pause: 1, subject: 2, predicate: 3, function: 4 };

function roleOf({ wordClass }: Word): number {
  if (wordClass === 'noun' || wordClass === 'name' || wordClass === 'pronoun') return ROLES.subject;
  return wordClass === 'function' ? ROLES.function : ROLES.predicate;
}

const MEASURES = [
  'role',
  'words',
  'basicWords',
  'hardWords',
  'personalPronouns',
  'contentWords',
  'contentFrequencies',
  'characters',
  'commonCharacters',
] as const;

function measure(
  { form, kind }: Lexeme,
  lexicon: Lexicon,
): Partial<Record<(typeof MEASURES)[number], number>> {
  if (kind === 'punctuation' && isPause(form)) return { role: ROLES.pause };
  const word = kind === 'word' ? lexicon.describe(form) : undefined;
  if (!word?.ranks.length) return {};
  return {
    role: roleOf(word),
    words: 1,
    basicWords: +isBasic(word),
    hardWords: +isHard(word),
    personalPronouns: +isPersonal(word),
    contentWords: +word.isContent,
    contentFrequencies: word.isContent ? word.frequency : 0,
    characters: word.ranks.length,
    commonCharacters: sumOver(word.ranks, (rank) => +(rank <= COMMON_RANK)),
  };
}

/** A sentence is simple if no pause divides it, and full if a verb or adjective follows a noun or pronoun. */
function addShape(counts: SurfaceCounts, roles: readonly number[]): void {
  let [clauses, isInClause, hasSubject, isFull] = [0, false, false, false];
  for (const role of roles) {
    if (role === ROLES.none) continue;
    if (role !== ROLES.pause && !isInClause) clauses++;
    isInClause = role !== ROLES.pause;
    hasSubject ||= role === ROLES.subject;
    isFull ||= hasSubject && role === ROLES.predicate;
  }
  counts.sentences++;
  counts.simpleSentences += +(clauses === 1);
  counts.fullSentences += +isFull;
}

function strokesIn(text: string, script: Script | null, { strokesOf }: Lexicon): number {
  let strokes = 0;
  for (let at = 0; at < text.length; at++) strokes += strokesOf(text.codePointAt(at) ?? 0, script);
  return strokes;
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
  const measures = measureLexemes(MEASURES, (lexeme) => measure(lexeme, lexicon));
  const countAll = (sentences: readonly Sentence[], script: Script | null): SurfaceCounts => {
    const counts = { ...NONE };
    const sums = measures.sums(sentences);
    for (const name of MEASURES) if (name !== 'role') counts[name] = sums[name];
    for (const sentence of sentences) {
      addShape(counts, measures.each(sentence, 'role'));
      counts.strokes += strokesIn(sentence.text, script, lexicon);
    }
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
