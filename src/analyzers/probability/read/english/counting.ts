import type { Span } from '../../../../text/types.ts';
import { COLOURS } from '../../commonsense/english-situations.ts';
import { countModel } from '../../count/count.ts';
import type { Expression, LabelledSpan, Measure, Model } from '../../types.ts';
import { and } from '../build.ts';
import type { Token } from '../grammar/lexer.ts';
import { splitBefore } from '../grammar/split.ts';
import type { Answerable } from '../reading.ts';
import { assumptionsOf } from '../scene/experiment.ts';
import { frame } from '../scene/model.ts';
import { afresh, completed, mayCondition, opensOutcome, scenesFor, wordsOfCondition } from './conditions.ts';
import { isLore, type Knowledge, wordsInContext } from './context.ts';
import { LONGEST_EVENT } from './event.ts';
import { readEvent } from './event-words.ts';
import { inventoryOf } from './inventory.ts';
import { isAny, senseOf, stemOf } from './lexicon.ts';
import { parametersOf } from './parameters.ts';
import { opensClause, type Passage, passageOf, unaccounted } from './passages.ts';
import type { Question } from './questions.ts';
import { type Scene, stockAll } from './scene.ts';
import { stage } from './staging.ts';
import { focusOn, nameIndividuals, narrowingOf, splitSubject } from './subjects.ts';

export type Attempt = Omit<Answerable, 'question'> & { spans?: LabelledSpan[] };

const OPENS_SETUP = /^(?:from|in|on|with|out of|using|by|among|for|,)$/;
const MOST_SUPPOSED = 6;

export function decline(unread: Span[], model: Model | null = null): Attempt {
  return { model, reason: 'not-understood', unread, assumptions: [] };
}

export function modelOf(
  { experiment }: Scene,
  of: Expression,
  given: Expression[] = [],
  op: Measure['op'] = 'probability',
): Model {
  return frame(
    {
      experiment,
      expression: { op, of, ...(given.length > 0 ? { given: and(...given) } : {}) },
    },
    [],
  );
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
function attempt(event: Token[], setup: Passage[], conditions: Passage[], averaged: boolean): Attempt {
  const facts = setup.flatMap((passage) => passage.facts);
  const inventory = inventoryOf(facts);
  nameIndividuals(inventory, event);
  const whole = stockAll(inventory);
  const stocked =
    Array.isArray(whole) || conditions.length > 0 || !focusOn(event, inventory, setup)
      ? whole
      : stockAll(inventory);
  if (!Array.isArray(stocked)) return decline([stocked]);
  if (stocked.length === 0) return { ...decline([]), reason: 'no-setup' };

  const words = [...event, ...[...setup, ...conditions].flatMap(({ tokens }) => tokens)];
  const said = new Set(words.flatMap((token) => senseOf(token, 'replace') ?? []));
  const manner = {
    replaced: [...said][0],
    independent:
      inventory.draws.some(({ free }) => free) ||
      words.some(({ text }) => /^(?:independently|generator)/.test(text)),
    inTurn: words.some((token) => isAny(token, ['inTurn', 'next', 'again', 'replace'])),
  };
  const first = stage(inventory, stocked, manner);
  const spans = parametersOf(inventory, stocked, facts, words);
  const failed = (unread: Span[]): Attempt => ({
    ...decline(unread, first ? modelOf(first, 1) : null),
    spans,
  });
  const unread = [
    ...inventory.unread,
    ...setup.flatMap((passage) => unaccounted(passage, stocked, inventory, facts[0].span.start)),
  ];
  if (said.size > 1) unread.push(...words.filter((token) => isAny(token, ['replace'])));
  const narrowing = manner.inTurn ? [] : narrowingOf(inventory, stocked, setup);
  if (unread.some((span) => !narrowing.includes(span as Token))) return failed(unread);
  const divided = splitSubject(
    event.filter(
      (token, at) =>
        !(event[at - 1]?.text === 'the' && narrowing.some(({ text }) => stemOf(text) === stemOf(token.text))),
    ),
    stocked[0].kinds,
  );
  if (!divided) return failed(event);

  const known = new Set(
    setup.flatMap(({ tokens }) => tokens.flatMap(({ text }) => text.split(' ').map(stemOf))),
  );
  for (const { text } of inventory.prose.flatMap(({ tokens }) =>
    tokens.some(({ text }) => COLOURS.has(text)) ? tokens : [],
  ))
    known.delete(stemOf(text));
  known[facts.some((fact) => fact.type === 'change' && fact.how !== 'only') ? 'add' : 'delete']('next');
  const drawn =
    inventory.draws.length > 0 || setup.some(({ tokens }) => tokens.some((token) => isAny(token, ['toss'])));
  const [predicate, subject] = divided;
  const restrictions = [subject, narrowing].filter(({ length }) => length > 0);
  const clauses = [
    ...completed([predicate, ...conditions.map(wordsOfCondition)], stocked[0].kinds),
    ...restrictions,
  ];
  let strange: Token[] | undefined;
  for (const suppose of averaged ? [undefined] : supposable(clauses.flat(), drawn, said.size > 0)) {
    const scene = suppose ? stage(inventory, stocked, { ...manner, suppose }) : first;
    if (!scene) continue;
    const guessed = !suppose && scene.things.length === 1;
    const all = { ...scene, score: inventory.score, supposed: guessed ? !drawn : scene.supposed };
    const scenes = scenesFor(event, conditions, inventory, all);
    const [of, ...given] = clauses.map((clause, index) =>
      readEvent(clause, { ...(scenes[index] ?? all), averaged: averaged && index === 0 }, known),
    );
    if (![of, ...given].some(Array.isArray)) {
      const model = modelOf(
        scene,
        of as Expression,
        given as Expression[],
        averaged ? 'expectation' : 'probability',
      );
      // Things that the text never draws, and that make the event impossible, were wrongly supposed.
      const counted = suppose && suppose <= MOST_SUPPOSED ? countModel(model) : undefined;
      if (counted && 'value' in counted && counted.value.equals(0)) return failed(event);
      return {
        model,
        unread: [],
        assumptions: stocked.flatMap((stock) => assumptionsOf(stock.collection, stock)),
        spans,
      };
    }
    strange ??= [of, ...given].flatMap((read, index) =>
      !Array.isArray(read) ? [] : read.length > 0 ? read : clauses[index],
    );
  }
  return failed(strange ?? event);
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
export function countingReader(text: string, knowledge: Knowledge): (question: Question) => Attempt {
  const tokensOf = (span: Span): Token[] => wordsInContext(text, span, knowledge);
  const read = new Map<number, Passage[]>();
  const passagesOf = (span: Span): Passage[] => {
    const passages =
      read.get(span.start) ??
      splitBefore(tokensOf(span), (token, at, tokens) => opensClause(token) || opensOutcome(tokens, at))
        .filter(({ length }) => length > 0)
        .map(passageOf);
    read.set(span.start, passages);
    return passages;
  };

  return ({ context, lead, body, wants }) => {
    const [event, ...tails] = splitBefore(body ? tokensOf(body) : [], opensClause);
    if (event.length + tails.flat().length > 2 * LONGEST_EVENT) return decline(body ? [body] : []);
    const before = [...context, ...(lead ? [lead] : [])]
      .filter((span) => !isLore(text, span))
      .flatMap(passagesOf);
    const after = tails.map(passageOf);
    const others = [...before, ...after];
    const forced = others.filter(
      ({ tokens, facts }) => isAny(tokens[0], ['given']) && !facts.some(({ type }) => type === 'device'),
    );
    const optional = others.filter((passage) => mayCondition(passage) && !forced.includes(passage)).slice(-3);
    const fresh = afresh(event, others);
    if (fresh) return attempt(fresh.event, fresh.setup, [], false);
    let first: Attempt | undefined;
    for (const [words, told] of cutsOf(event)) {
      const own = told.length > 0 ? [{ ...passageOf(told), asked: true }] : [];
      const opening = told[0]?.start < words[0]?.start;
      if (
        own.some(
          ({ facts }) =>
            facts.length === 0 ||
            (opening && facts.some((fact) => fact.type === 'group' && fact.role === 'part')),
        )
      )
        continue;
      for (const conditions of [forced, ...optional.map((passage) => [...forced, passage])]) {
        const setup = [...before, ...own, ...after].filter((passage) => !conditions.includes(passage));
        const result = attempt(words, setup, conditions, wants === 'mean');
        if (!result.reason) return result;
        if (!first || (first.reason === 'no-setup' && result.reason !== 'no-setup')) first = result;
      }
    }
    return first ?? decline([]);
  };
}
