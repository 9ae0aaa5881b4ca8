import type { Token } from '../grammar/lexer.ts';
import type { Inventory } from './collections.ts';
import { PLAIN } from './event-words.ts';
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
  /^(?:cubical|cubic|uniform|perfect|true|honest|small|large|big|new|simple|typical|common|traditional|usual|game|silver|gold|wooden|plastic|circular|\$\d+|\d+p)$/;

export function opensClause(token: Token): boolean {
  return isAny(token, ['given']) || OPENS_CLAUSE.test(token.text);
}

export function passageOf(tokens: Token[]): Passage {
  return { tokens, ...readSetup(tokens) };
}

function isSupposition({ tokens, asked }: Passage): boolean {
  return asked || (tokens.length > 0 && opensClause(tokens[0]));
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
      (prose.includes(fact) && (supposes || fact.listed || followsGroup(fact, index) || isRemark(fact))),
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
  const describes =
    assumed &&
    !supposes &&
    !takes &&
    told.length === 0 &&
    !left.some((token) => isAny(token, ['toss', 'get', 'ord']) || token.text === 'it');
  const early = (token: Token): boolean => !asked && token.start < start && !(assumed && takes);
  return [
    ...left.filter((token) => isLabel(token) && !describes && !early(token)),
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
    token.text === '1' && /^(?:of|from)$/.test(tokens.find((next) => next.start > token.start)?.text ?? '');
  return [
    ...left.filter((token) => isAny(token, weighty) && (asked || !(setsScene(token) || isOneOf(token)))),
    ...facts.flatMap((fact) => (asked && fact.type === 'change' ? fact.tokens : [])),
    ...strayLabels(passage, stocked, inventory, start),
    ...remarks(passage, stocked, start),
  ];
}
