import type { Kind } from '../../types.ts';
import type { Token } from '../grammar/lexer.ts';
import { countOf, type Inventory } from './collections.ts';
import { testOfWord } from './labels.ts';
import { isAny, senseOf, type Words } from './lexicon.ts';
import { opensClause, type Passage } from './passages.ts';
import type { Scene } from './scene.ts';

/** What a set-up tells of the outcome: which words may do so, and of which things they speak. */

const OUTCOME = /^(?:it|they|1th|both|at least|sum|total|numbers?|result|score)$/;
/** Words by which an event speaks of more than the thing drawn last. */
const OF_SEVERAL: (keyof Words)[] = [
  'ord',
  'both',
  'all',
  'neither',
  'measure',
  'same',
  'different',
  'next',
  'compare',
];

function namesOutcome(tokens: Token[], at: number): boolean {
  const token = tokens[isAny(tokens[at], ['the']) ? at + 1 : at];
  return OUTCOME.test(token?.text ?? '') || isAny(token, ['ord', 'last']);
}

function reportsOutcome(token: Token | undefined): boolean {
  return /^(?:turn\w+ out to be|(?:is|are|was|were) found to be|shows?|lands? on|gets|comes up)$/.test(
    token?.text ?? '',
  );
}

/** Whether the "and" here leads from a draw to what came of it: "A die is rolled | and the result is odd". */
export function opensOutcome(tokens: Token[], at: number): boolean {
  const drawn = tokens.slice(0, at).findLast((token) => !isAny(token, ['idle']));
  if (isAny(tokens[at], ['be']) && isAny(drawn, ['taken']) && tokens[0].text === 'a')
    return !tokens.slice(at).some((token) => isAny(token, ['take', 'placed', 'replace']));
  if (tokens[at].text === ',')
    return isAny(tokens[at + 1], ['compare']) && /^(?:whom|which)$/.test(tokens[at + 4]?.text ?? '');
  if (tokens[at].text !== 'and' || !tokens.slice(0, at).some((token) => isAny(token, ['take', 'toss'])))
    return false;
  const verb = tokens.slice(at + 2, at + 5).findIndex((token) => isAny(token, ['be', 'get']));
  const rest = tokens.slice(at + 3 + verb);
  const isAct = rest.length === 0 || rest.some((token) => isAny(token, ['take', 'toss', 'placed']));
  return reportsOutcome(tokens[at + 1]) || (namesOutcome(tokens, at + 1) && verb >= 0 && !isAct);
}

/** Whether a passage may tell what is known of the outcome: "given that…", "if the first is red", "It is red." */
export function mayCondition({ tokens }: Passage): boolean {
  const changes =
    tokens.some(({ text }) => /^(?:remov|eat|tak|took)/.test(text)) &&
    !tokens.some((token) => isAny(token, ['ord']));
  if (changes || tokens.length === 0) return false;
  return opensClause(tokens[0]) || isAny(tokens[0], ['be']) || namesOutcome(tokens, 0) || opensTail(tokens);
}

function opensTail(tokens: Token[]): boolean {
  return /^(?:and|,)$/.test(tokens[0].text) && (namesOutcome(tokens, 1) || reportsOutcome(tokens[1]));
}

export function wordsOfCondition({ tokens }: Passage): Token[] {
  const told = tokens.filter((token) => !isAny(token, ['given']));
  const denial = told.findLastIndex((token, at) => token.text === 'and' && at > 0);
  const manner =
    denial > 0 && told.slice(denial + 1).every((token) => isAny(token, ['be', 'link', 'replace']));
  return told.slice(opensTail(tokens) ? 1 : 0, manner ? denial : undefined);
}

/** How many things had been drawn when the passage was told, if more are drawn after it. */
function drawnBefore({ tokens }: Passage, { draws }: Inventory, { things }: Scene): number | undefined {
  const count = countOf(draws.filter(({ span }) => span.start < tokens[0].start)) ?? 0;
  return count > 0 && count < things.length && draws.some(({ span }) => span.start > tokens[0].start)
    ? count
    : undefined;
}

/**
 * The scene in which to read the event, and each condition. An outcome told between two draws is that of the first,
 * and "it" in the question is then what was drawn after.
 */
export function scenesFor(
  event: Token[],
  conditions: Passage[],
  inventory: Inventory,
  scene: Scene,
): Scene[] {
  const drawn = conditions.map((passage) => drawnBefore(passage, inventory, scene));
  const known = event.some((token) => isAny(token, OF_SEVERAL) || token.text === 'they')
    ? 0
    : Math.max(0, ...drawn.map((count) => count ?? 0));
  return [scene.things.slice(known), ...drawn.map((count) => scene.things.slice(0, count))].map((things) => ({
    ...scene,
    things,
  }));
}

/** A fair coin or die has no memory: where the next throw is asked about, only the device is kept of what is told. */
export function afresh(
  event: Token[],
  passages: Passage[],
): { event: Token[]; setup: Passage[] } | undefined {
  const words = passages.flatMap(({ tokens }) => tokens);
  const facts = passages.flatMap((passage) => passage.facts);
  const thrown = facts.flatMap((fact) => (fact.type === 'repeat' ? fact.count : []));
  const next = event.find(
    (token) => token.text === 'next' || (thrown.length === 1 && senseOf(token, 'ord') === thrown[0] + 1),
  );
  const [device, ...others] = facts.filter(
    (fact) => fact.type === 'device' && !fact.copies && fact.tokens.some(({ text }) => text === 'fair'),
  );
  const plain =
    facts.every(({ type }) => type === 'device' || type === 'repeat') &&
    !words.some((token) => isAny(token, ['alarm', 'share', 'not', 'marked']));
  if (
    !next ||
    !device ||
    others.length > 0 ||
    !plain ||
    thrown.length === 0 ||
    isAny(event[event.indexOf(next) + 1], ['num'])
  )
    return undefined;
  return {
    event: event.filter((token) => token !== next),
    setup: [{ tokens: device.tokens, facts: [device], left: [] }],
  };
}

/** Supplies what an event or its condition leaves to the other: "the second is red, given that the first is not", "the sum is even… it is 4". */
export function completed(clauses: Token[][], kinds: Kind[]): Token[][] {
  if (clauses.length !== 2) return clauses;
  const labelsIn = (clause: Token[]): Token[] =>
    clause.filter((token) => isAny(token, ['word']) && testOfWord(token.text, kinds));
  return clauses.map((clause, at) => {
    const other = clauses[1 - at];
    const figure = other.find((token) => isAny(token, ['measure']));
    if (figure && clause[0]?.text === 'it')
      return [{ ...figure, start: clause[0].start, end: clause[0].end }, ...clause.slice(1)];
    const last = clause.findLast((token) => !isAny(token, ['mark']));
    const open =
      last &&
      /^(?:not|is|are|was|were|do|does)$/.test(last.text) &&
      labelsIn(clause).length === 0 &&
      labelsIn(other).length === 1;
    return open
      ? [
          ...clause.slice(0, clause.indexOf(last) + 1),
          { ...labelsIn(other)[0], start: last.end, end: last.end },
        ]
      : clause;
  });
}
