import { sum } from '../build.ts';
import type { Token } from '../grammar/lexer.ts';
import { countOf, type Inventory } from './collections.ts';
import { PLAIN } from './event-senses.ts';
import { testOfWord } from './labels.ts';
import { isAny, senseOf, stemOf, type Words } from './lexicon.ts';
import type { Stocked } from './scene.ts';
import { readSetup, WEIGHTY } from './setup.ts';
import type { Fact } from './statements.ts';

/** A stretch of the problem other than the event: set-up, or perhaps a condition. */
export interface Passage {
  tokens: Token[];
  facts: Fact[];
  left: Token[];
  /** It was cut from the words of the event. */
  asked?: boolean;
}

const OPENS_CLAUSE = /^(?:if|when|assuming|suppose|after)$/;
/** Words that belong to an event, and so may not be lost when set-up is cut from it. */
const EVENTFUL: (keyof Words)[] = [
  'ord',
  'last',
  'all',
  'both',
  'other',
  'measure',
  'same',
  'multiple',
  'factor',
  'inOrder',
  'letter',
  'next',
];
/** Adjectives that leave a die or coin fair. */
const FAIR =
  /^(?:cubical|cubic|uniform|perfect|true|honest|small|large|big|new|simple|typical|common|traditional|usual|game|silver|gold|wooden|plastic|circular|\$\d+|\d+[pc])$/;

export function opensClause(token: Token): boolean {
  return isAny(token, ['given']) || OPENS_CLAUSE.test(token.text);
}

export function passageOf(tokens: Token[]): Passage {
  return { tokens, ...readSetup(tokens) };
}

function isSupposition({ tokens, asked }: Passage): boolean {
  return asked || (tokens.length > 0 && opensClause(tokens[0]));
}

/** Whether a passage only spells out what everyone knows of a deck or a die. */
function describes(passage: Passage, stocked: Stocked[]): boolean {
  return (
    stocked.some((stock) => stock.assumed) &&
    !isSupposition(passage) &&
    !passage.facts.some(({ type }) => type === 'draw') &&
    !passage.left.some((token) => isAny(token, ['take', 'toss', 'get', 'ord', 'last']) || token.text === 'it')
  );
}

/** Words for kinds of the things that no fact holds: they may tell the outcome, or more of the contents. */
function strayLabels(passage: Passage, stocked: Stocked[], { prose }: Inventory, start: number): Token[] {
  const { facts, left, asked } = passage;
  const kinds = stocked.flatMap((stock) => stock.kinds);
  const isLabel = (token: Token): boolean =>
    isAny(token, ['word']) && (testOfWord(token.text, kinds)?.passes.size ?? kinds.length) < kinds.length;
  const supposes = isSupposition(passage);
  const followsGroup = (fact: Fact, index: number): boolean =>
    facts[index - 1]?.type === 'group' && fact.tokens[0].text !== ':';
  const isRemark = (fact: Fact): boolean =>
    fact.span.start > start &&
    fact.type === 'values' &&
    !stocked.some((stock) => stock.assumed) &&
    fact.values.some(
      (name) =>
        !String(name)
          .split(' ')
          .some((word) => testOfWord(word, kinds)),
    );
  const told = facts.filter(
    (fact, index) =>
      fact.type === 'draw' ||
      (prose.includes(fact) &&
        !(fact.type === 'values' && fact.values.length === 4 && stocked.some((stock) => stock.assumed)) &&
        (supposes || fact.listed || followsGroup(fact, index) || isRemark(fact))),
  );
  // "…, 2 pears, a plum and a fig" goes on with things that have no count.
  const uncounted = facts.filter(
    (fact, index) =>
      prose.includes(fact) &&
      followsGroup(fact, index) &&
      fact.tokens.some((token) => isAny(token, ['a'])) &&
      fact.span.start - facts[index - 1].span.end <= ', and '.length,
  );
  const assumed = stocked.some((stock) => stock.assumed);
  const takes = left.some((token) => isAny(token, ['take']));
  const draws = (token: Token): boolean =>
    facts.some(
      (fact) => fact.type === 'draw' && isAny(fact.tokens[0], ['take']) && fact.span.start === token.end + 1,
    );
  const early = (token: Token): boolean => !asked && token.start < start && !(assumed && takes);
  const tails = stocked.some((stock) => stock.tails)
    ? facts.flatMap((fact) => (fact.type === 'group' && fact.tail) || [])
    : [];
  return [
    ...left.filter(
      (token) =>
        isLabel(token) &&
        !describes(passage, stocked) &&
        !early(token) &&
        !draws(token) &&
        !tails.includes(token),
    ),
    ...told.flatMap(({ tokens }) => tokens.filter(isLabel)),
    ...uncounted.flatMap(({ tokens }) => tokens),
  ];
}

/** Once the things are set out, a sentence with no act in it may tell the outcome, or that a die is not fair. So may an adjective. */
function remarks({ tokens, facts, left }: Passage, stocked: Stocked[], start: number): Token[] {
  const idle =
    facts.every(({ type }) => type === 'device') &&
    tokens[0]?.start > start &&
    !tokens.some((token) => isAny(token, ['take', 'toss', 'placed', 'replace', 'idle']));
  const aboutDevice =
    stocked.some(({ collection }) => collection.situation?.lasting) &&
    tokens.slice(0, 2).some((token) => isAny(token, ['device']) || /^(?:it|they)$/.test(token.text));
  const isStrange = (token: Token): boolean => isAny(token, ['word']) && !PLAIN.has(stemOf(token.text));
  return [
    ...left.filter(
      (token) =>
        idle && (isAny(token, ['same', 'different', 'measure']) || (aboutDevice && isStrange(token))),
    ),
    ...left.filter((token) => isAny(token, ['some']) && token.start > start),
    ...tokens.filter(
      (token, at) =>
        isStrange(token) &&
        left.includes(token) &&
        isAny(tokens[at - 1], ['a']) &&
        senseOf(tokens[at + 1], 'device')?.lasting &&
        !FAIR.test(token.text),
    ),
  ];
}

/** Words after a draw that may put the thing back in a way that the lexicon does not know: "…and slipped into the bag". */
function returns({ tokens, left }: Passage, { draws }: Inventory): Token[] {
  if ((countOf(draws) ?? 0) < 2 || tokens.some((token) => isAny(token, ['replace']))) return [];
  return left.filter(
    (token, at) =>
      token.start > draws[0].span.start &&
      ((isAny(token, ['same']) && isAny(left[at + 1], ['word', 'thing'])) ||
        (isAny(token, ['holder']) && /^(?:to|into)$/.test(left[at - 2]?.text ?? ''))),
  );
}

/** The words of a passage that say something which its facts do not hold. `start` is where the first fact of all begins. */
export function unaccounted(
  passage: Passage,
  stocked: Stocked[],
  inventory: Inventory,
  start: number,
): Token[] {
  const { tokens, facts, left, asked } = passage;
  const weighty = [...WEIGHTY, 'spelt' as const, ...(asked ? EVENTFUL : [])];
  const setsScene = (token: Token): boolean =>
    token.start < start && facts.length === 0 && !isAny(token, ['num', 'share', 'alarm']);
  const isOneOf = (token: Token): boolean =>
    token.text === '1' &&
    (/^(?:of|from)$/.test(tokens.find(({ start }) => start > token.start)?.text ?? '') ||
      (stocked.length === 2 &&
        stocked.every(({ collection }) => collection.values) &&
        tokens.some((other) => isAny(other, ['other']))));
  const sizes = [
    countOf(inventory.draws),
    ...stocked.map(({ kinds }) => sum(kinds.map(({ count }) => count))),
  ];
  const restates = (token: Token): boolean =>
    sizes.includes(senseOf(token, 'num') ?? -1) &&
    (token.start < start || tokens.findLast((other) => other.start < token.start)?.text === 'the');
  const isLore = (token: Token): boolean =>
    /^(?:4|13|26|52)$/.test(token.text) &&
    describes(passage, stocked) &&
    stocked.some(({ kinds }) => 'suit' in kinds[0].attributes);
  return [
    ...left.filter(
      (token) =>
        isAny(token, weighty) &&
        (asked || !(setsScene(token) || isOneOf(token) || isLore(token) || restates(token))),
    ),
    ...facts.flatMap((fact) => (asked && fact.type === 'change' ? fact.tokens : [])),
    ...returns(passage, inventory),
    ...strayLabels(passage, stocked, inventory, start),
    ...remarks(passage, stocked, start),
  ];
}
