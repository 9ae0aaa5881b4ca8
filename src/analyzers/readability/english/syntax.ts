import type { Term } from './terms.ts';

/** What the order of a sentence's words and their commonest tags show of its build. */
export interface Shape {
  words: number;
  /** One, and one more for each word or mark that opens a further clause. */
  clauses: number;
  /** How many words the reader must hold before the first verb. */
  wordsBeforeVerb: number;
  passives: number;
  /** Nouns and adjectives that stand right before a noun. */
  modifiers: number;
  /** Runs of words between punctuation marks. */
  phrases: number;
  similes: number;
}

const CLAUSE_OPENERS: ReadonlySet<string> = new Set(
  'which who whom whose whereby wherein because although though while whereas unless until if whether when whenever where wherever ;'.split(
    ' ',
  ),
);
const BE: ReadonlySet<string> = new Set('be is are was were been being'.split(' '));

function opensClause({ plain, word }: Term, previous: Term | undefined, next: Term | undefined): boolean {
  if (CLAUSE_OPENERS.has(plain)) return true;
  if (plain === 'that') return previous !== undefined && next?.word != null && next.word.tag !== 'NOUN';
  return word?.tag === 'CCONJ' && next?.word?.tag === 'PRON' && previous !== undefined;
}

export function shapeOf(terms: readonly Term[]): Shape {
  const shape = {
    words: 0,
    clauses: 1,
    wordsBeforeVerb: 0,
    passives: 0,
    modifiers: 0,
    phrases: 0,
    similes: 0,
  };
  let hasVerb = false;
  let followsBe = false;
  for (let at = 0; at < terms.length; at++) {
    const { word, plain, isContent } = terms[at];
    const previous = at > 0 ? terms[at - 1] : undefined;
    const next = at + 1 < terms.length ? terms[at + 1] : undefined;
    if (!isContent && opensClause(terms[at], previous, next)) shape.clauses++;
    if (!word) continue;
    const { tag } = word;
    const tagBefore = previous?.word?.tag;
    shape.words++;
    hasVerb ||= tag === 'VERB' || tag === 'AUX';
    if (!hasVerb) shape.wordsBeforeVerb++;
    if (!tagBefore) shape.phrases++;
    if (followsBe && tag === 'VERB' && !plain.endsWith('ing')) shape.passives++;
    if (tag === 'NOUN' && (tagBefore === 'NOUN' || tagBefore === 'ADJ')) shape.modifiers++;
    if (plain === 'like' && tagBefore !== 'PRON' && next?.word?.tag === 'DET') shape.similes++;
    if (plain === 'as' && (next?.plain === 'if' || (tagBefore === 'ADJ' && terms[at - 2]?.plain === 'as')))
      shape.similes++;
    if (tag !== 'ADV' && tag !== 'PART') followsBe = tag === 'AUX' && BE.has(plain);
  }
  return shape;
}
