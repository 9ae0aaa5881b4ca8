import type { Span } from '../../../../../text/types.ts';
import { over } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { isAny, wordsOf } from '../lexicon.ts';
import type { Question } from '../questions.ts';

/** A question about stated probabilities. */
export interface Problem {
  text: string;
  /** The sentences of the set-up. */
  sentences: Token[][];
  /** A number of things is wanted, so the event may well be one whose probability is stated. */
  amount: boolean;
  event: Token[];
  given: Token[];
}

/** "9 out of 10" and "1 in 5" become one share. */
function joinRatios(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const ahead = tokens
      .slice(at, at + 5)
      .map(({ text }) => text)
      .join(' ');
    const match = /^(\d+) (?:[a-z]{3,} )?(?:(?:out of|in) (?:every )?|(?:of )?every )(\d+)\b(?![./%])/.exec(
      ahead,
    );
    const length = match ? match[0].replace('out of', 'of').split(' ').length : 1;
    const senses = match && [{ category: 'share', value: over(Number(match[1]), Number(match[2])) }];
    joined.push(
      senses && Number(match[1]) < Number(match[2])
        ? { ...tokens[at], end: tokens[at + length - 1].end, senses }
        : tokens[at],
    );
    if (joined.at(-1) !== tokens[at]) at += length - 1;
  }
  return joined;
}

export function isShare(token: Token): boolean {
  return isAny(token, ['share']);
}

/** A fair coin or die is told of, besides the one whose probability is stated. */
export function mixesDevices({ text }: Problem): boolean {
  return /\bfair\b/.test(text) && /biased|loaded|(?:with|and) a fair\b/.test(text);
}

/** Parts a question from its condition, and from set-up that follows it: "…if 2% are faulty". */
export function problemOf(text: string, { context, lead, body, wants }: Question): Problem {
  const tokensOf = (span?: Span): Token[] => (span ? wordsOf(text, span) : []);
  const opens = (token: Token): boolean => isAny(token, ['given']) || token.text === 'if';
  const told = tokensOf(body).filter(({ text }, at) => at > 0 || text !== ',');
  // "…that, given A, B" asks the same as "…that B given A".
  const comma = told[0] && opens(told[0]) ? told.findIndex(({ text }) => text === ',') : -1;
  const asked = [...told.slice(comma + 1), ...told.slice(0, comma + 1)];
  const cut = asked.findIndex(opens);
  const sentences = context.map(tokensOf);
  const given: Token[] = [];
  for (const aside of [tokensOf(lead), cut < 0 ? [] : asked.slice(cut)]) {
    const sets =
      aside.some((token) => isShare(token) || token.text.startsWith('guess')) ||
      (aside.some((token) => isAny(token, ['num'])) &&
        (/^(?:in|among|of|out of|for)$/.test(aside[0].text) ||
          !aside.some((token) => isAny(token, ['compare', 'bound', 'given', 'letter']))));
    if (sets) sentences.push(aside);
    else given.push(...aside);
  }
  return {
    text,
    amount: wants !== undefined,
    sentences: sentences.map(joinRatios),
    event: cut < 0 ? asked : asked.slice(0, cut),
    given,
  };
}
