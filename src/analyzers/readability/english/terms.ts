import { type Lexicon, type Tag, UNLISTED } from '../../../text/lexicon/english.ts';
import { intern, memoize, oncePer } from '../../../text/memo.ts';
import type { Sentence } from '../../../text/types.ts';
import { scanTokens } from '../../../text/words/latin.ts';
import { fnv1a } from '../hash.ts';
import { type Clues, cluesOf } from './parser.ts';
import { CONTENT_TRAITS, CUES, type Trait, WORD_TRAITS } from './traits.ts';
import { readWord, type Word } from './words.ts';

/** A token with all that the features ask of it, worked out once for each spelling. */
export interface Term {
  /** Null for a number or a punctuation mark. */
  word: Word | null;
  /** The word's plain spelling, or the mark. */
  plain: string;
  /** Stands for the word's key, or for the mark. */
  hash: number;
  /** Stands for `plain`. */
  spelling: number;
  clues: Clues;
  isName: boolean;
  isContent: boolean;
  /** Places in `CUES`. */
  cues: number[];
  wordTraits: Float32Array;
  contentTraits: Float32Array;
}

/** Sentences in their order, each as its terms. */
export type Passage = readonly (readonly Term[])[];

export interface TermReader {
  /** `previous` is the token before it in the sentence. */
  termOf(form: string, previous?: Term): Term;
  /** One for each token. */
  termsOf(sentence: Pick<Sentence, 'text'>): Term[];
}

const CONTENT_TAGS: ReadonlySet<Tag> = new Set(['NOUN', 'PROPN', 'VERB', 'ADJ', 'ADV']);
const CAPITALISED = /^\p{Lu}/u;
const TITLE_CASE = /^\p{Lu}\p{Ll}/u;

const CUES_BY_MEMBER = new Map<string, number[]>();
CUES.forEach(({ members }, cue) => {
  for (const member of members) CUES_BY_MEMBER.set(member, [...(CUES_BY_MEMBER.get(member) ?? []), cue]);
});

/** Cut to the integers that engines keep unboxed. */
export function hashOf(text: string): number {
  return fnv1a(text) >>> 2;
}

const sharedValues = memoize((joined) => Float32Array.from(joined.split(','), Number), 1000);

function valuesOf(traits: Trait[], word: Word | null): Float32Array {
  const values = traits.map(({ of }) => (word ? Number(of(word)) : 0));
  // There is no end to numbers and unknown words, but their values repeat.
  return word && word.spoken > 0 ? new Float32Array(values) : sharedValues(values.join());
}

/** A token as it is read where a sentence or quotation opens, and further on, where a capital marks a name. */
function readingsOf(form: string, lexicon: Lexicon): { opening: Term; within: Term } {
  const word = /[\p{L}\p{M}]/u.test(form) ? readWord(form, lexicon) : null;
  const plain =
    word?.plain ?? (/\p{Nd}/u.test(form) ? 'NUM' : form.replace(/[“”]/, '"').replace(/[‘’]/, "'"));
  const isContent = word !== null && CONTENT_TAGS.has(word.tag);
  const isProper = word !== null && (word.band === UNLISTED || word.tag === 'PROPN');
  const opening: Term = {
    word,
    plain,
    hash: hashOf(word?.key ?? plain),
    spelling: hashOf(plain),
    clues: cluesOf(form, word?.tag ?? plain),
    isName: isContent && isProper && CAPITALISED.test(form),
    isContent,
    cues: (CUES_BY_MEMBER.get(plain) ?? []).concat(CUES_BY_MEMBER.get(word?.tag ?? '') ?? []),
    wordTraits: valuesOf(WORD_TRAITS, word),
    contentTraits: valuesOf(CONTENT_TRAITS, word),
  };
  return { opening, within: isContent && TITLE_CASE.test(form) ? { ...opening, isName: true } : opening };
}

export function createTermReader(lexicon: Lexicon): TermReader {
  const readings = memoize((form) => readingsOf(form, lexicon), 60_000);
  const termOf: TermReader['termOf'] = (form, previous) =>
    previous?.word || previous?.plain === ',' ? readings(form).within : readings(form).opening;
  const termsOf = oncePer(({ text }: Pick<Sentence, 'text'>): Term[] => {
    const terms: Term[] = [];
    scanTokens(text, (start, end) => terms.push(termOf(intern(text, start, end), terms.at(-1))));
    // A copy has no spare room, which would outweigh a short sentence.
    return terms.slice();
  });
  return { termOf, termsOf };
}
