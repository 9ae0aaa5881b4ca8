import type { Span } from '../../../../text/types.ts';
import type { Expression, LabelledSpan, Model } from '../../types.ts';
import { and } from '../build.ts';
import type { Token } from '../grammar/lexer.ts';
import type { Answerable } from '../reading.ts';
import { frame } from '../scene/model.ts';
import { type Inventory, inventoryOf } from './collections.ts';
import { isLore, wordsInContext } from './context.ts';
import { readEvent } from './event-words.ts';
import { testOfWord } from './labels.ts';
import { isAny, senseOf, stemOf, type Words } from './lexicon.ts';
import { parametersOf } from './parameters.ts';
import type { Question } from './questions.ts';
import { assumptionsOf, type Scene, type Stocked, stage, stockAll } from './scene.ts';
import { type Fact, readSetup, WEIGHTY } from './setup.ts';

export type Attempt = Omit<Answerable, 'question'> & { spans?: LabelledSpan[] };

/** A stretch of the problem other than the event: set-up, or perhaps a condition. */
interface Passage {
  tokens: Token[];
  facts: Fact[];
  left: Token[];
  /** It was cut from the words of the event. */
  asked?: boolean;
}

const OPENS_CLAUSE = /^(?:if|when|assuming|suppose|after)$/;
const OPENS_SETUP = /^(?:from|in|on|with|out of|using|by|among|for|,)$/;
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
const MOST_SUPPOSED = 6;

export function decline(unread: Span[], model: Model | null = null): Attempt {
  return { model, reason: 'not-understood', unread, assumptions: [] };
}

export function modelOf({ experiment }: Scene, of: Expression, given: Expression[] = []): Model {
  return frame(
    {
      experiment,
      expression: { op: 'probability', of, ...(given.length > 0 ? { given: and(...given) } : {}) },
    },
    [],
  );
}

function splitAt(tokens: Token[], opens: (token: Token, at: number) => boolean): Token[][] {
  const pieces: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    if (opens(token, at)) pieces.push([]);
    pieces[pieces.length - 1].push(token);
  }
  return pieces;
}

function opensClause(token: Token): boolean {
  return isAny(token, ['given']) || OPENS_CLAUSE.test(token.text);
}

function passageOf(tokens: Token[]): Passage {
  return { tokens, ...readSetup(tokens) };
}

/** The words of a passage that say something which its facts do not hold. What precedes every fact only sets the scene. */
function loose(
  { tokens, facts, left, asked }: Passage,
  stocked: Stocked[],
  { prose }: Inventory,
  start: number,
): Token[] {
  const kinds = stocked.flatMap((stock) => stock.kinds);
  const tests = (token: Token): boolean =>
    isAny(token, ['word']) && (testOfWord(token.text, kinds)?.passes.size ?? kinds.length) < kinds.length;
  const supposes = asked || (tokens.length > 0 && opensClause(tokens[0]));
  const drawn = facts
    .filter(
      (fact) =>
        fact.type === 'draw' ||
        (prose.includes(fact) &&
          (supposes ||
            fact.listed ||
            (facts[facts.indexOf(fact) - 1]?.type === 'group' &&
              !fact.tokens.some(({ text }) => text === ':')))),
    )
    .flatMap((fact) => fact.tokens);
  const weighty = asked ? [...WEIGHTY, ...EVENTFUL] : WEIGHTY;
  const telling =
    !supposes &&
    drawn.length === 0 &&
    stocked.some(({ assumed }) => assumed) &&
    !left.some((token) => isAny(token, ['take', 'toss', 'get', 'ord']) || token.text === 'it');
  const preamble = (token: Token): boolean =>
    !asked &&
    token.start < start &&
    !(stocked.some(({ assumed }) => assumed) && left.some((other) => isAny(other, ['take']))) &&
    (facts.length === 0 ? !isAny(token, ['num', 'share', 'alarm']) : tests(token));
  // "…, 2 pears, a plum and a fig" goes on with things that have no count.
  const uncounted = facts.filter(
    (fact, index) =>
      prose.includes(fact) &&
      facts[index - 1]?.type === 'group' &&
      fact.tokens.some((token) => isAny(token, ['a'])) &&
      fact.span.start - facts[index - 1].span.end < 6,
  );
  return [
    ...uncounted.flatMap((fact) => fact.tokens),
    ...left.filter(
      (token) =>
        !preamble(token) &&
        !(
          token.text === '1' &&
          /^(?:of|from)$/.test(
            tokens[tokens.findIndex(({ start }) => start === token.start) + 1]?.text ?? '',
          ) &&
          !asked
        ) &&
        (isAny(token, [...weighty, 'spelt']) || (tests(token) && !telling)),
    ),
    ...drawn.filter(tests),
  ];
}

/** The numbers of things to try where the text draws only one, or none. */
function supposable(event: Token[], drawn: boolean, replaced: boolean): (number | undefined)[] {
  const several = event.some(
    (token) =>
      isAny(token, ['next', 'times', 'inTurn', 'both', 'inOrder']) || (senseOf(token, 'ord') ?? 0) > 1,
  );
  if (drawn && !several && !replaced) return [undefined];
  const numbers = event.flatMap((token) => senseOf(token, 'num') ?? senseOf(token, 'ord') ?? []);
  const counts = [...new Set([...Array(MOST_SUPPOSED + 1).keys(), ...numbers])].filter((count) => count > 1);
  return [undefined, ...counts.toSorted((a, b) => a - b)];
}

/** Reads the event with some passages as set-up, and the others as conditions. */
function attempt(event: Token[], setup: Passage[], conditions: Passage[]): Attempt {
  const facts = setup.flatMap((passage) => passage.facts);
  const inventory = inventoryOf(facts);
  const stocked = stockAll(inventory);
  if (!Array.isArray(stocked)) return decline([stocked]);
  if (stocked.length === 0) return { ...decline([]), reason: 'no-setup' };

  const words = [...event, ...[...setup, ...conditions].flatMap(({ tokens }) => tokens)];
  const said = new Set(words.flatMap((token) => senseOf(token, 'replace') ?? []));
  const manner = {
    replaced: [...said][0],
    independent: words.some(({ text }) => /^(?:independent|generator)/.test(text)),
    inTurn: words.some((token) => isAny(token, ['inTurn', 'next', 'again'])),
  };
  const first = stage(inventory, stocked, manner);
  const spans = parametersOf(inventory, stocked, facts, words);
  const failed = (unread: Span[]): Attempt => ({
    ...decline(unread, first ? modelOf(first, 1) : null),
    spans,
  });
  const unread = [
    ...inventory.unread,
    ...setup.flatMap((passage) => loose(passage, stocked, inventory, facts[0].span.start)),
  ];
  if (said.size > 1) unread.push(...words.filter((token) => isAny(token, ['replace'])));
  if (unread.length > 0) return failed(unread);

  const known = new Set(
    setup.flatMap(({ tokens }) => tokens.flatMap(({ text }) => text.split(' ').map(stemOf))),
  );
  known[facts.some(({ type }) => type === 'change') ? 'add' : 'delete']('next');
  const drawn =
    inventory.draws.length > 0 || setup.some(({ tokens }) => tokens.some((token) => isAny(token, ['toss'])));
  const clauses = [
    event,
    ...conditions.map(({ tokens }) => tokens.filter((token) => !isAny(token, ['given']))),
  ];
  let strange: Token[] | undefined;
  for (const suppose of supposable(clauses.flat(), drawn, said.size > 0)) {
    const scene = suppose ? stage(inventory, stocked, { ...manner, suppose }) : first;
    if (!scene) continue;
    const guessed = !suppose && scene.things.length === 1;
    const [of, ...given] = clauses.map((tokens) =>
      readEvent(tokens, guessed ? { ...scene, supposed: !drawn } : scene, known),
    );
    if (![of, ...given].some(Array.isArray)) {
      return {
        model: modelOf(scene, of as Expression, given as Expression[]),
        unread: [],
        assumptions: stocked.flatMap(assumptionsOf),
        spans,
      };
    }
    strange ??= [of, ...given].flatMap((read, index) =>
      !Array.isArray(read) ? [] : read.length > 0 ? read : clauses[index],
    );
  }
  return failed(strange ?? event);
}

/** Whether a passage may tell what is known of the outcome: "given that…", "if the first is red", "It is red." */
function mayCondition({ tokens }: Passage): boolean {
  const changes =
    tokens.some(({ text }) => /^(?:remov|eat|tak|took)/.test(text)) &&
    !tokens.some((token) => isAny(token, ['ord']));
  return (
    !changes &&
    tokens.length > 0 &&
    (opensClause(tokens[0]) ||
      /^(?:it|1th|both)$/.test(tokens[isAny(tokens[0], ['the']) ? 1 : 0]?.text ?? ''))
  );
}

/** Ways to part an event from set-up told in the same breath: "2 heads | in 3 tosses", "rolling 2 dice | and getting 7". */
function cutsOf(body: Token[]): [event: Token[], setup: Token[]][] {
  const tails = body.flatMap((token, at): [Token[], Token[]][] =>
    at > 0 && OPENS_SETUP.test(token.text) ? [[body.slice(0, at), body.slice(at)]] : [],
  );
  const heads = body.flatMap((token, at): [Token[], Token[]][] =>
    at > 1 &&
    !isAny(body[at + 1], ['marked']) &&
    !(isAny(body[at - 1], ['num']) && isAny(body[at + 1], ['num'])) &&
    (/^(?:and|,|will)$/.test(token.text) || isAny(token, ['get', 'be', 'have']))
      ? [[body.slice(at + (isAny(token, ['mark']) ? 1 : 0)), body.slice(0, at)]]
      : [],
  );
  return [[body, []], ...tails.slice(0, 5), ...heads.slice(0, 4)];
}

/** Reads problems about things that are counted: bags, dice, coins, spinners, cards, letters and committees. */
export function countingReader(text: string, commonsense: boolean): (question: Question) => Attempt {
  const tokensOf = (span: Span): Token[] => wordsInContext(text, span, commonsense);
  const read = new Map<number, Passage[]>();
  const passagesOf = (span: Span): Passage[] => {
    const passages =
      read.get(span.start) ??
      splitAt(tokensOf(span), opensClause)
        .filter(({ length }) => length > 0)
        .map(passageOf);
    read.set(span.start, passages);
    return passages;
  };

  return ({ context, lead, body }) => {
    const [event, ...tails] = splitAt(body ? tokensOf(body) : [], opensClause);
    const before = [...context, ...(lead ? [lead] : [])]
      .filter((span) => !isLore(text, span))
      .flatMap(passagesOf);
    const after = tails.map(passageOf);
    const others = [...before, ...after];
    const forced = others.filter(
      ({ tokens, facts }) => isAny(tokens[0], ['given']) && !facts.some(({ type }) => type === 'device'),
    );
    const optional = others.filter((passage) => mayCondition(passage) && !forced.includes(passage)).slice(-3);
    let first: Attempt | undefined;
    for (const [words, told] of cutsOf(event)) {
      const own = told.length > 0 ? [{ ...passageOf(told), asked: true }] : [];
      if (own.length > 0 && own[0].facts.length === 0) continue;
      for (const conditions of [forced, ...optional.map((passage) => [...forced, passage])]) {
        const setup = [...before, ...own, ...after].filter((passage) => !conditions.includes(passage));
        const result = attempt(words, setup, conditions);
        if (!result.reason) return result;
        if (!first || (first.reason === 'no-setup' && result.reason !== 'no-setup')) first = result;
      }
    }
    return first ?? decline([]);
  };
}
