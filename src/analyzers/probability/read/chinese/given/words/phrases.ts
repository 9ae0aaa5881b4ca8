import type { Comparison } from '../../../../types.ts';
import { tokenize, type Vocabulary } from '../../../grammar/lexer.ts';
import { splitBetween } from '../../../grammar/split.ts';
import { type Cue, LEXICON, PREDICATE, type Senses, type Term } from './lexicon.ts';

type Meanings = Omit<Senses, 'terms'> & { term: Term };
type Type = keyof Meanings;

export type Word<Of extends Type = Type> = { [T in Of]: { type: T; value: Meanings[T]; text: string } }[Of];

export function termWord(term: Term): Word<'term'> {
  return { type: 'term', value: term, text: term.key };
}

export function pick<Of extends Type>(words: Word[], ...types: Of[]): Word<Of>[] {
  return words.filter((word): word is Word & Word<Of> => (types as Type[]).includes(word.type));
}

export function has(words: Word[], ...types: Type[]): boolean {
  return words.some(({ type }) => types.includes(type));
}

export function omit(words: Word[], ...types: Type[]): Word[] {
  return words.filter(({ type }) => !types.includes(type));
}

export function except(words: Word[], ...unwanted: (Word | undefined)[]): Word[] {
  return words.filter((word) => !unwanted.includes(word));
}

export function termsIn(words: Word[], facet?: string): Term[] {
  return pick(words, 'term')
    .map(({ value }) => value)
    .filter((term) => facet === undefined || term.facet === facet);
}

export function keysOf(terms: Term[]): string[] {
  return [...new Set(terms.map(({ key }) => key))];
}

export function isPredicate(word: Word): word is Word<'term'> {
  return word.type === 'term' && word.value.facet === PREDICATE;
}

export function textOf(words: Word[]): string {
  return words.map(({ text }) => text).join('');
}

/** The stretches between the words of a type. */
export function splitAt(words: Word[], type: Type): Word[][] {
  return splitBetween(words, (word) => word.type === type);
}

/** Joins each bound to the number that it governs, which may stand some words on: 至少投中2次. */
function bounded(words: Word[]): Word[] {
  const result = [...words];
  for (const [at, word] of words.entries()) {
    if (word.type !== 'bound' && word.type !== 'only') continue;
    const op = word.type === 'bound' ? word.value : '=';
    const after = result.slice(at + 1);
    const reach = after.findIndex(({ type }) => ['and', 'or', 'tally', 'gain'].includes(type));
    const near = reach < 0 ? after : after.slice(0, reach);
    // 至少购买两种中的一种: the bound is on the part, and not the whole.
    const numbers = pick(near, 'count', 'amount');
    const partitive = numbers.length > 1 && /中的?$/.test(near[near.indexOf(numbers[1]) - 1].text);
    const number = numbers[Number(partitive)];
    const [ordinal] = op === '=' ? [] : pick(near, 'ordinal');
    const target = number ?? ordinal;
    const names = word.type === 'only' && near.slice(0, near.indexOf(target)).some(isSelector);
    if (target && !names) {
      const { value } = target;
      if (op !== '=' || !value.op)
        result[result.indexOf(target)] = { ...target, value: { ...value, op } } as Word;
    } else if (
      op === '=' &&
      has(near, 'ordinal') &&
      !has(near, 'first', 'stop', 'reach', 'so') &&
      word.type === 'bound' &&
      !has(words.slice(0, at), 'ordinal')
    ) {
      result[at] = cueWord('only', word.text);
      continue;
    } else if (op !== '=' || word.type === 'only' || has(after, 'tally', 'gain')) continue;
    result[at] = { type: 'word', value: '', text: '' };
  }
  return result.filter(({ text }) => text !== '');
}

/** A word that says who tries, or which try. */
export function isSelector(word: Word): boolean {
  return word.type === 'ordinal' || (word.type === 'term' && !isPredicate(word));
}

function cut(phrase: string, learned: Vocabulary): Word[] {
  return bounded(
    tokenize(phrase, { start: 0, end: phrase.length }, LEXICON, learned).flatMap(
      ({ text, senses: [{ category, value }] }): Word[] =>
        category === 'terms'
          ? (value as Term[]).map((term) => ({ type: 'term', value: term, text }))
          : [{ type: category, value, text } as Word],
    ),
  );
}

const NOTHING_LEARNED: Vocabulary = new Map();
/** The same phrases are read again and again, so their words are kept for as long as the vocabulary is. */
const CUT = new WeakMap<Vocabulary, Map<string, Word[]>>();

/** Cuts a phrase into words, with the terms that the problem has taught. */
export function wordsOf(phrase: string, learned = NOTHING_LEARNED): Word[] {
  const known = CUT.get(learned) ?? new Map<string, Word[]>();
  const words = known.get(phrase) ?? cut(phrase, learned);
  if (learned !== NOTHING_LEARNED) CUT.set(learned, known.set(phrase, words));
  return words;
}

export function plainWord(text: string): Word {
  return { type: 'word', value: text, text };
}

export function cueWord(type: Cue, text = ''): Word {
  return { type, value: true, text } as Word;
}

export function countWord(op: Comparison, value: number, unit = ''): Word {
  return { type: 'count', value: { value, unit, op }, text: '' };
}

/** Whether the words deny their predicate. */
export function isNegative(words: Word[]): boolean {
  return (
    (pick(words, 'not').length + Number(termsIn(words, PREDICATE).some((term) => term.denied))) % 2 === 1
  );
}

/** The same for terms that are the same, in any order. */
export function keyOf(terms: Term[]): string {
  return keysOf(terms).sort().join();
}

export function selectorsIn(words: Word[]): Word[] {
  return words.filter(isSelector);
}
