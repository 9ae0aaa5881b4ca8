import { DONE_BY_ANY } from '../../../commonsense/english-situations.ts';
import { evaluate } from '../../../count/expressions.ts';
import { toNumber, toReal } from '../../../count/values.ts';
import type { Expression } from '../../../types.ts';
import { apply, negateIf, range, times } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { MOST_THINGS } from '../../scene/draws.ts';
import { parseEvent } from '../event.ts';
import { negated, type Trait } from '../labels.ts';
import { isAny, senseOf, type Words } from '../lexicon.ts';
import type { Scene } from '../scene.ts';
import { bearing, contentOf, denies, isNegation, negationsIn } from './phrases.ts';

import type { Trial } from './success.ts';

export const QUANTIFIERS: (keyof Words)[] = [
  'compare',
  'num',
  'bound',
  'none',
  'neither',
  'all',
  'both',
  'other',
  'rest',
  'ord',
  'last',
  'share',
];

/** "Half" or "70%" of the trials. */
function partOf(size: number, token: Token): number | undefined {
  const share = senseOf(token, 'share');
  return share === undefined ? undefined : toNumber(toReal(evaluate(times(size, share), {})));
}

function said(token: Token, text: string): Token {
  return { ...token, text, senses: [] };
}

function traitIn(words: Token[], trial: Trial, success: Trait): Trait {
  const fails = words.some((word) => bearing(word, trial.failure ?? []) > 0);
  return denies(words, trial.words) === fails ? success : negated(success);
}

/** One word for success or failure, whichever these words tell of. */
function testOf(words: Token[], trial: Trial, success: Trait): Token {
  return { ...words[0], text: '', senses: [{ category: 'trait', value: traitIn(words, trial, success) }] };
}

function isSetting(piece: Token[], number: Token): boolean {
  const before = piece
    .slice(0, piece.indexOf(number))
    .findLast((token) => !isAny(token, ['the', 'a']) && token.text !== 'next');
  return (
    /^(?:of|out of|in|among|during|over)$/.test(before?.text ?? '') &&
    !piece.some((token) => isAny(token, ['inTurn']) || token.text === 'consecutive')
  );
}

/** "The box contains a faulty one", "the target is hit". */
export function hasSome(piece: Token[]): boolean {
  const done =
    piece.length === 4 &&
    isAny(piece[0], ['the']) &&
    isAny(piece[2], ['be']) &&
    DONE_BY_ANY.includes(piece[3].text);
  return (
    done || piece.some(({ text }, at) => /^(?:contain|includ)/.test(text) && isAny(piece[at + 1], ['a']))
  );
}

/** Whether a question is about how long success takes: "needs 3 tries to pass", "before the fourth try". */
export function isWaiting(event: Token[]): boolean {
  return /\b(?:before|after|until|within|by the \d+th|(?:need|requir)\w*\b.* \d+\b.* to|\d+ (?:\w+ ){1,2}(?:needed|required)|it (?:will )?takes?)\b/.test(
    event.map(({ text }) => text).join(' '),
  );
}

/** The trials to follow, and what the first success must do in them. */
export function waitingOf(
  event: Token[],
  trial: Trial,
  success: Trait,
): { size: number; event: Expression } | undefined {
  const [figure, ...others] = event.filter((token) => isAny(token, ['num', 'ord']) && token.text !== '1th');
  const before = event.slice(0, event.indexOf(figure)).findLast((token) => !isAny(token, ['the']));
  const count = Number.parseInt(figure?.text, 10);
  const op = isAny(figure, ['ord'])
    ? ({ before: '<', by: '<=' } as const)[before?.text ?? '']
    : before?.text === 'within'
      ? '<='
      : (senseOf(before, 'compare') ?? senseOf(event[event.indexOf(figure) + 1], 'bound') ?? '=');
  const plain = !event.some(
    (token) =>
      token !== before &&
      (isAny(token, ['mark', 'all', 'both', 'none', 'not']) || /^(?:before|after|until)$/.test(token.text)),
  );
  if (!op || !plain || others.length > 0 || !(count > 1 && count <= MOST_THINGS)) return undefined;
  const each = traitIn(event, trial, success).holds;
  if (op === '=') return { size: count, event: apply('=', { op: 'first', each }, count) };
  return {
    size: op === '<' || op === '>=' ? count - 1 : count,
    event: negateIf(op.startsWith('>'), { op: 'any', each }),
  };
}

/** A phrase about the trials, cut down to its quantifiers and one test, as the grammar of events reads it. */
function reduce(piece: Token[], trial: Trial, success: Trait, size: number): Token[] | undefined {
  const kept = piece
    .filter(
      (token, at) =>
        (isAny(token, QUANTIFIERS) &&
          !(token.text === 'never' && piece.some((other) => isAny(other, ['compare']))) &&
          !(token.text === 'no' && size === 1) &&
          !(token.text === 'last' && bearing(token, trial.own) > 0) &&
          !(token.text === 'only' && !isAny(piece[at + 1], ['ord']))) ||
        /^(?:any|or|between|and|but|inclusive|every|majority)$/.test(token.text) ||
        (token.text === 'to' && isAny(piece[at - 1], ['num']) && isAny(piece[at + 1], ['num'])) ||
        (token.text === 'each' && at > 0),
    )
    .filter((token, at, all) => !/^(?:and|or|but)$/.test(token.text) || (at > 0 && at < all.length - 1));
  const restates = (token: Token): boolean =>
    senseOf(token, 'num') === size &&
    kept.length > 1 &&
    !isAny(piece[piece.indexOf(token) - 1], ['compare']) &&
    !/^(?:or|and|to|1th|last)$/.test(piece[piece.indexOf(token) - 1]?.text ?? '');
  const dropped = kept.findLast(restates);
  const whole = kept.findIndex(
    (token, at) => token.text === '1th' && senseOf(kept[at + 1], 'num') === size && kept.length > 2,
  );
  const quantifiers = kept.filter(
    (token, at) => token !== dropped && (whole < 0 || at < whole || at > whole + 1),
  );
  const alone = piece.find((token) => /^(?:just|only|alone)$/.test(token.text) && !isAny(token, ['compare']));
  const [first, second] = quantifiers.filter((token) => token !== alone);
  if (alone && (second || !isAny(first, ['ord', 'last']))) return undefined;
  // "In 30 nights" tells how many trials there are, and not how many succeed.
  const sizes = !second && senseOf(first, 'num') === size && isSetting(piece, first);
  if (hasSome(piece) && (sizes || !first) && negationsIn(piece) === 0)
    return [said(piece[0], 'any'), testOf(piece, trial, success)];
  if (sizes) return undefined;
  const counted = piece.filter((token) => !quantifiers.includes(token));
  const negation = counted.find((token, at) => isNegation(token, counted[at + 1]));
  const outer =
    negation && quantifiers.find((token) => token.start > negation.start && !isAny(token, ['ord']));
  if (outer && outer.text === 'all' && counted.indexOf(negation) === piece.indexOf(outer) - 1 && !second)
    return [
      negation,
      outer,
      testOf(
        counted.filter((token) => token !== negation),
        trial,
        success,
      ),
    ];
  if (outer && outer.text !== 'any') return undefined;
  const tokens = quantifiers.flatMap((token, at): Token[] => {
    if (token === alone) return [];
    const [ordinal, count] = [senseOf(token, 'ord'), senseOf(token, 'num') ?? partOf(size, token)];
    const as = (category: string, value: unknown): Token[] => [{ ...token, senses: [{ category, value }] }];
    const leads = (index: number): boolean =>
      /^(?:1th|last)$/.test(quantifiers[index]?.text ?? '') && isAny(quantifiers[index + 1], ['num']);
    if (leads(at - 1)) return [];
    if (leads(at) || token.text === 'last') {
      const length = leads(at) ? Number(quantifiers[at + 1].text) : 1;
      return length > size
        ? as('word', '')
        : as('place', token.text === 'last' ? range(size - length, size - 1) : range(0, length - 1));
    }
    if (ordinal) return as(ordinal <= size ? 'place' : 'word', [ordinal - 1]);
    if (token === outer || token.text === 'every') return [{ ...as('all', '')[0], text: '' }];
    if (quantifiers[at - 1] === outer && outer && count === 1) return [];
    return count === undefined ? [token] : as('count', count);
  });
  return [...(alone ? [said(alone, 'only')] : []), ...tokens, testOf(counted, trial, success)];
}

export function eventOf(tokens: Token[], trial: Trial, scene: Scene, success: Trait): Expression | undefined {
  const pieces: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    const ahead = tokens.slice(at + 1).some((later) => isAny(later, QUANTIFIERS));
    const parts =
      /^(?:and|but|(?:and )?then)$/.test(token.text) &&
      ahead &&
      contentOf(pieces[pieces.length - 1]).some(
        (word) => bearing(word, trial.words) !== 0 && !isAny(word, ['num', 'ord']),
      );
    if (parts) pieces.push([]);
    else pieces[pieces.length - 1].push(token);
  }
  const reduced = pieces.map((piece) =>
    piece.length > 0 ? reduce(piece, trial, success, scene.things.length) : undefined,
  );
  if (
    reduced.includes(undefined) ||
    (scene.things.length > 1 && reduced.some((piece) => piece?.length === 1))
  )
    return undefined;
  const joint: Token = { ...tokens[0], text: 'and', senses: [] };
  const supposed = scene.supposed || tokens.some((token) => isAny(token, ['inTurn']));
  return parseEvent(
    (reduced as Token[][]).flatMap((piece, index) => (index > 0 ? [joint, ...piece] : piece)),
    { ...scene, supposed },
  );
}
