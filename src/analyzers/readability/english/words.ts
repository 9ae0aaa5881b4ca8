import { DIMENSIONS, type Lexicon, type LexiconEntry, UNLISTED } from '../../../text/lexicon/english.ts';
import { basesOf, isListed, plainSpelling } from '../../../text/lexicon/english-inflections.ts';
import { DALE_CHALL, SPACHE } from '../../../text/lexicon/english-lists.ts';
import { syllablesOf } from '../../../text/syllables.ts';

/** A word as written, with what the lexicon knows of it. */
export interface Word extends LexiconEntry {
  /** In plain spelling, without an ending such as 's or n't. */
  plain: string;
  /** The same for all its regular inflections. */
  key: string;
  syllables: number;
  /** The spoken frequency of the word or of what it inflects, whichever is higher. */
  familySpoken: number;
  isOnDaleChall: boolean;
  isOnSpache: boolean;
}

/** A word beyond the lexicon is like its rarest ones. */
const UNKNOWN: LexiconEntry = {
  spoken: 0,
  writtenRank: 12,
  band: UNLISTED,
  familiarity: -9,
  grade: 11,
  abstractness: 0,
  emotion: 0,
  tag: 'NOUN',
  vector: new Float32Array(DIMENSIONS),
};

/** No word is longer; the rest of a longer run of letters tells nothing more. */
const LONGEST_WORD = 60;
const SAME_WORD_GRADES = 2;
const NEGATIVES = new Map([
  ["won't", 'will'],
  ["can't", 'can'],
  ["shan't", 'shall'],
  ["ain't", 'is'],
]);

/** Higher the less familiar a word is, and the less it is spoken. */
const hardnessOf = ({ familiarity, spoken }: LexiconEntry): number => -familiarity - spoken / 2;

interface Family {
  key: string;
  own: LexiconEntry;
  easiest: LexiconEntry;
  grade: number;
}

/** The endings -er and -est are left alone but on adjectives: a banner is no ban. */
function familyOf(word: string, lexicon: Lexicon): Family {
  // A letter, or a number with its ending (3D, 19th, 1960s), is no harder than a number word.
  const own =
    lexicon(word) ?? (word.length === 1 || /^\d+[a-z]{0,2}$/.test(word) ? lexicon('twelve') : undefined);
  const [base] = basesOf(word)
    .flatMap((key) => {
      const entry = lexicon(key);
      const isBase = entry && entry.band < UNLISTED && (entry.tag === 'ADJ' || !/(?:er|est)$/.test(word));
      return isBase ? [{ key, entry }] : [];
    })
    .sort((a, b) => b.entry.spoken - a.entry.spoken);
  const entry = own ?? base?.entry ?? UNKNOWN;
  const easiest = base && hardnessOf(base.entry) < hardnessOf(entry) ? base.entry : entry;
  // An inflection has its base's grade, unless it is far more familiar: species is no plural of specie.
  const grade = base && base.entry.grade <= entry.grade + SAME_WORD_GRADES ? base.entry.grade : entry.grade;
  return { key: base?.key ?? word, own: entry, easiest, grade };
}

/** A hyphenated word is as hard as its hardest part. */
export function readWord(form: string, lexicon: Lexicon): Word {
  const spelling = plainSpelling(form.slice(0, LONGEST_WORD));
  const plain = NEGATIVES.get(spelling) ?? spelling.replace(/(?<=.)(?:n't|'(?:s|d|m|ll|re|ve))$/, '');
  const parts = plain
    .replace(/['.]/g, '')
    .split('-')
    .map((part) => familyOf(part, lexicon));
  const { own, easiest } = parts.reduce((a, b) => (hardnessOf(b.easiest) > hardnessOf(a.easiest) ? b : a));
  return {
    spoken: own.spoken,
    writtenRank: own.writtenRank,
    band: own.band,
    familiarity: easiest.familiarity,
    grade: Math.max(...parts.map(({ grade }) => grade)),
    abstractness: own.abstractness,
    emotion: own.emotion,
    tag: own.tag,
    vector: own.vector,
    plain,
    key: parts.map(({ key }) => key).join('-'),
    syllables: syllablesOf(form),
    familySpoken: Math.max(own.spoken, easiest.spoken),
    isOnDaleChall: isListed(plain, DALE_CHALL),
    isOnSpache: isListed(plain, SPACHE),
  };
}
