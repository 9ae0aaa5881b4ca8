import { sumOver } from '../../learn/statistics.ts';
import type { Document, Language, Paragraph, Sentence, Wording } from '../../text/types.ts';
import { type Leaning, leaningOf, tagsSpeech } from './antecedents.ts';
import { hasCitations, withoutCitations } from './citations.ts';
import { withoutDateline } from './datelines.ts';
import { flawOf, isHeading, proseBalance, quoteBalance } from './furniture.ts';
import { signsIn } from './genre.ts';
import type { Blemish, Furniture } from './types.ts';
import type { Stems } from './vocabulary.ts';

// All that can be told of a sentence from its own paragraph. It is kept, so an edit reads one paragraph anew.

/** How a term stands in its sentence, as bits. */
export const MARKS = { capital: 1, afterPunctuation: 2, quoted: 4 } as const;

export interface Reading {
  /** Without its dateline and footnote marks. */
  sentence: Sentence;
  /** What parts it from the next sentence of a summary. */
  separator: string;
  words: number;
  /** One for each term. */
  stems: number[];
  marks: number[];
  flaw: Furniture | Blemish | null;
  /** See `signsIn`. */
  signs: number;
  leaning: Leaning | null;
  /** Whether it only tells who spoke the sentence before. */
  isTag: boolean;
}

interface ReadParagraph {
  context: Context;
  readings: Reading[];
  heads: boolean;
  /** See `proseBalance`. */
  balance: number;
}

/** What the whole text says of how its paragraphs are to be read. */
interface Context {
  stems: Stems;
  amongProse: boolean;
  isCited: boolean;
}

/** Never fewer than a count at white space gives. */
export function countWords({ text, wording }: Sentence, language: Language): number {
  const runs = text.match(/\S+/g)?.length ?? 0;
  if (language !== 'zh') return runs;
  const { lexemes, numbers } = wording;
  return Math.max(
    runs,
    sumOver(numbers, (number) => lexemes[number].kind !== 'punctuation'),
  );
}

function readStems(
  { lexemes, numbers }: Wording,
  startsQuoted: boolean,
  stemsOf: (form: string) => readonly number[],
): Pick<Reading, 'stems' | 'marks'> {
  const [stems, marks]: number[][] = [[], []];
  let quoted = startsQuoted;
  let pause = 0;
  for (const number of numbers) {
    const { form, kind } = lexemes[number];
    const first = form[0];
    if (kind === 'punctuation') {
      pause = MARKS.afterPunctuation;
      if ('`“「'.includes(first)) quoted = true;
      else if ("'”」".includes(first)) quoted = false;
      else if (first === '"') quoted = !quoted;
      continue;
    }
    const capital = stems.length > 0 && first >= 'A' && first <= 'Z' ? MARKS.capital : 0;
    for (const stem of stemsOf(form)) {
      stems.push(stem);
      marks.push(capital | pause | (quoted ? MARKS.quoted : 0));
      pause = 0;
    }
  }
  return { stems: stems.slice(), marks: marks.slice() }; // The copies drop spare room.
}

function readParagraph(paragraph: Paragraph, read: Document, context: Context): ReadParagraph {
  const { amongProse, isCited } = context;
  const { language } = read;
  const written = read.text.slice(paragraph.start, paragraph.end);
  const undated = withoutDateline(paragraph, read.text);
  const kept = isCited ? undated.map((sentence) => withoutCitations(sentence, written)) : undated;
  let quoteDepth = 0;
  const readings = kept.map((sentence, at): Reading => {
    const { text, wording } = sentence;
    const { stems, marks } = readStems(wording, quoteDepth > 0, context.stems.of[language]);
    const balance = quoteBalance(text);
    const inQuotation = balance !== 0 || quoteDepth > 0;
    quoteDepth = balance === 0 ? quoteDepth : Number(balance > 0 && quoteDepth === 0);
    return {
      sentence,
      separator: language === 'zh' && /[。！？；…”」』]$/.test(text.slice(-1)) ? '' : ' ',
      words: countWords(sentence, language),
      stems,
      marks,
      flaw: flawOf({ text, words: stems.length, paragraph: kept, amongProse, inQuotation }),
      signs: signsIn(text),
      leaning: leaningOf(text),
      isTag: at > 0 && tagsSpeech(text, kept[at - 1].text),
    };
  });
  return {
    context,
    readings,
    balance: proseBalance(paragraph.sentences),
    heads: kept.length > 0 && isHeading(kept, kept[0].wording.numbers.length, amongProse),
  };
}

const known = new WeakMap<Paragraph['sentences'], ReadParagraph>();

/** Gives a reader of the text's paragraphs, and whether the text is prose. */
export function readerOf(
  read: Document,
  stems: Stems,
): { amongProse: boolean; readOf(paragraph: Paragraph): ReadParagraph } {
  const amongProse =
    sumOver(read.paragraphs, ({ sentences }) => known.get(sentences)?.balance ?? proseBalance(sentences)) > 0;
  const context = { stems, amongProse, isCited: hasCitations(read.text) };
  const isSame = (other: Context): boolean =>
    other.stems === stems && other.amongProse === amongProse && other.isCited === context.isCited;
  return {
    amongProse,
    readOf(paragraph) {
      const before = known.get(paragraph.sentences);
      if (before && isSame(before.context)) return before;
      const result = readParagraph(paragraph, read, context);
      known.set(paragraph.sentences, result);
      return result;
    },
  };
}
