import { evaluate } from '../../../count/expressions.ts';
import type { Expression } from '../../../types.ts';
import { apply, sum } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { PLAIN } from '../event-senses.ts';
import { areOpposite, areSynonyms } from '../labels.ts';
import { isAny, stemOf, type Words } from '../lexicon.ts';
import type { Problem } from './problem.ts';

const EMPTY: (keyof Words)[] = [
  'a',
  'the',
  'be',
  'have',
  'link',
  'idle',
  'mark',
  'not',
  'none',
  'neither',
  'both',
  'all',
  'each',
  'given',
  'next',
  'times',
  'compare',
  'bound',
  'inOrder',
  'inTurn',
  'share',
  'other',
  'again',
  'rest',
];
const IDLE =
  /^(?:probabilit|chance|likelihood|proportion|percent|approximately$|about$|known$|found$|given$|particular|specific|any$|such$|however$|select|chose|choos|pick|without$|who|events?$|person$|people$|someone|individual|thing$|estimated$|only$|just$|us$|usual|regularly|guessing$|majority$|odds$|total$|overall$|really$|truly$|currently$)/;

const ORDINALS = new Map([
  ['1th', 'first'],
  ['2th', 'second'],
  ['3th', 'third'],
]);

/** The words that say what a phrase is about. */
export function contentOf(tokens: Token[]): Token[] {
  return tokens.filter(
    (token, at) =>
      (!isAny(token, EMPTY) || /^(?:regular|standard|normal)$/.test(token.text)) &&
      !IDLE.test(token.text) &&
      !isNegation(token, tokens[at + 1]),
  );
}

export function isNegation(token: Token, after?: Token): boolean {
  return (
    isAny(token, ['not']) ||
    /^(?:no|never|without|lacks?|avoid(?:s|ed)?)$/.test(token.text) ||
    (token.text === 'free' && /^(?:of|from)$/.test(after?.text ?? '')) ||
    (/^(?:fail|forg[eo]t|refus|unable)/.test(token.text) && after?.text === 'to')
  );
}

export function keyOf({ text }: Token): string {
  return stemOf(text.replace(/(?<=\d)th$| .*/, ''));
}

/** Stems of one family that the stemmer leaves apart: allergic and allergy, truth and truthfully. */
function areKin(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return (
    a === b ||
    (short.length > 2 && long === `${short}${short.at(-1)}er`) ||
    (short.length > 4 &&
      long.startsWith(short) &&
      /^(?:i|fulli|li|er|or|ion|anc|enc|al|ic)$/.test(long.slice(short.length)))
  );
}

/** 1 if a word means the same as one of these, -1 if it means the opposite, else 0. */
export function bearing(token: Token, words: readonly Token[]): number {
  const { text } = token;
  if (words.some((word) => areKin(keyOf(word), keyOf(token)) || areSynonyms(word.text, text))) return 1;
  const undoes = (a: string, b: string): boolean =>
    /^(?:un|in|dis)\w{4}/.test(a) && areKin(stemOf(a.replace(/^(?:un|in|dis)/, '')), stemOf(b));
  return words.some(
    (word) => areOpposite(word.text, text) || undoes(word.text, text) || undoes(text, word.text),
  )
    ? -1
    : 0;
}

export function negationsIn(tokens: Token[]): number {
  return tokens.filter((token, at) => isNegation(token, tokens[at + 1])).length;
}

/** Whether a phrase denies what these words affirm: by "not", or by an opposite, but not by both. */
export function denies(tokens: Token[], words: readonly Token[]): boolean {
  const opposed = contentOf(tokens).some((token) => bearing(token, words) < 0);
  return (negationsIn(tokens) + Number(opposed)) % 2 === 1;
}

/** The words of a question that its set-up never used. */
export function strangersIn(tokens: Token[], { sentences }: Problem): Token[] {
  const known = contentOf(sentences.flat());
  return contentOf(tokens).filter(
    (token) =>
      isAny(token, ['word', 'alarm', 'same', 'different', 'letter', 'measure']) &&
      !PLAIN.has(keyOf(token)) &&
      bearing(token, known) === 0,
  );
}

export function compares(op: '=' | '<' | '>', values: Expression[], bound: Expression): boolean {
  return evaluate(apply(op, sum(values), bound), {}) === 1;
}

export function nameOf(words: readonly Token[]): string {
  return [...new Set(words.map(({ text }) => ORDINALS.get(text) ?? text))].slice(-3).join(' ');
}

/** Whether the word after a number makes it describe one thing: a 30 minute period, a 4 door car. */
export function isMeasurement(after?: Token): boolean {
  return /^(?:minute|hour|year|door|inch|ounce|gallon|pound|lit(?:re|er)|mile|watt|volt|m|cm|mm|kg|g|o)$/.test(
    after?.text ?? '',
  );
}

/** Whether a question is about the other side's wins: "Ann wins 30% of the games", then "that Beth wins". */
export function changesSide(statement: Token[], event: Token[]): boolean {
  const [side, asked] = [statement, event].map((tokens) => {
    const words = contentOf(tokens).filter((token) => isAny(token, ['word', 'letter']));
    return words[words.findIndex(({ text }) => /^(?:win|won|los[et]|beat|defeat)/.test(text)) - 1];
  });
  const counted = isAny(event[event.indexOf(asked) - 1], ['num']);
  return (
    !!side &&
    !!asked &&
    !counted &&
    bearing(asked, [side]) === 0 &&
    !/^(?:team|player|game|match)/.test(asked.text)
  );
}
