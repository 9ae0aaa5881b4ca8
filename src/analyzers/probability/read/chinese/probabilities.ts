import type { Span } from '../../../../text/types.ts';
import type { Expression, Measure } from '../../types.ts';
import { and, not, or } from '../build.ts';
import { hasSense, type Token, tokenize } from '../grammar/lexer.ts';
import { allOf, attributeFor, every, everything, isEven, testOfValues, valuesOf } from '../scene/events.ts';
import type { Experiment } from '../scene/experiment.ts';
import type { Fact } from '../scene/facts.ts';
import { completionsOf } from './completions.ts';
import { type EventReader, eventTokens, parseEvent, splitEvents } from './event/event.ts';
import { drawsAnew, isDraw, mark, type Narrative, type Outcome, readerFor, setupOf } from './narrative.ts';
import { knowing, namedEvent, playersOf, termOf } from './results.ts';
import { setupLexicon } from './setup/lexicon.ts';
import { type Stopping, stoppingOf } from './stopping.ts';
import { personsIn } from './words.ts';

/** The probabilities that some words speak of. Without `measures` they were not understood, and `unread` says where. */
export interface Probabilities {
  experiment?: Experiment;
  measures?: Expression[];
  unread: Span[];
  /** What the words added to the set-up. */
  told: Fact[];
}

/** One way to divide the words into more set-up and an event. */
interface Division {
  told: Fact[];
  unread: Span[];
  event: Span;
}

/** 从中任取2个球都是白球 holds a draw and then an event, which may or may not begin with the 2个球. */
function divisionsOf(narrative: Narrative, span: Span): Division[] {
  const { text, commonsense } = narrative;
  const whole = { told: [], unread: [], event: span };
  const { facts } = setupOf(narrative, span);
  const draw = facts.find(isDraw);
  if (!draw || text.slice(span.start, draw.span.start).includes(',') || !drawsAnew(facts, narrative.facts))
    return [whole];
  const tokens = tokenize(text, draw.span, setupLexicon(commonsense));
  const count = tokens.findLast((token) =>
    ['amount', 'times', 'situation'].some((sense) => hasSense(token, sense)),
  );
  const end = count?.end ?? draw.span.end;
  const { facts: told, unread } = setupOf(narrative, { start: span.start, end });
  const starts = count && hasSense(count, 'amount') ? [count.start, end] : [end];
  const divided = starts.map((start) => ({ told, unread, event: { start, end: span.end } }));
  return /随机|任|从/.test(text.slice(span.start, end)) || !narrative.facts.some(isDraw)
    ? [...divided, whole]
    : [whole, ...divided];
}

/** An event in the grammar's words, or named by its result, or two such events joined. */
function eventIn(tokens: Token[], reader: EventReader, outcomes: Outcome[]): Expression | undefined {
  const words = tokens.map((token) => token.text).join('');
  if (outcomes.some(({ result }) => words.length > 2 && result.includes(words)))
    return namedEvent(reader, outcomes, words);
  const wins = tokens.some((token) => hasSense(token, 'wins'));
  // The greater number does not win what the rules call a draw.
  const drawn =
    wins &&
    outcomes.some(
      ({ condition, result }) =>
        condition &&
        /平[局手]/.test(result) &&
        !/相[同等]|一样/.test(reader.text.slice(condition.start, condition.end)),
    );
  if (drawn && /^[^不没且或]*平[局手]$/.test(words)) return namedEvent(reader, outcomes, words);
  const parsed = parseEvent(tokens, reader.scene);
  const draw = drawn && parsed ? namedEvent(reader, outcomes, '平局') : undefined;
  const event = drawn
    ? parsed && draw && (/[不没或平]/.test(words) ? undefined : and(parsed, not(draw)))
    : parsed;
  // 点数大者胜,相同也算甲胜: the rules add to what the greater number wins.
  if (event && reader.scene.winner && playersOf(outcomes).length > 0 && wins)
    return /^[^不没]*[胜赢]$/.test(words) ? or(event, namedEvent(reader, outcomes, words) ?? 0) : undefined;
  if (event !== undefined || outcomes.length === 0 || tokens.length === 0) return event;

  const joint = tokens.findIndex(({ text }) => /^,?(?:并?且|而且?|但是?)$/.test(text));
  if (joint > 0)
    return allOf(
      [tokens.slice(0, joint), tokens.slice(joint + 1)].map((half) => eventIn(half, reader, outcomes)),
    );
  const span = { start: tokens[0].start, end: tokens[tokens.length - 1].end };
  return (
    namedEvent(reader, outcomes, words) ??
    parseEvent(eventTokens(knowing(reader, outcomes, words), span), reader.scene)
  );
}

/** 每种颜色的球: for each kind, that the one thing drawn is of it. */
function eachKind({ scene }: EventReader, tokens: Token[]): Expression[] | undefined {
  const things = everything(scene);
  const name = things.length === 1 ? attributeFor(scene, things) : undefined;
  const plain = tokens.every((token) =>
    ['filler', 'amount', 'every', 'all', 'attribute'].some((sense) => hasSense(token, sense)),
  );
  return name && plain
    ? valuesOf(scene, things, name).map((value) => every(scene, testOfValues(scene, name, [value]), things))
    : undefined;
}

function eventsOf(
  narrative: Narrative,
  reader: EventReader,
  span: Span,
  several: boolean,
): Expression[] | undefined {
  const { outcomes, text } = narrative;
  const read = (tokens: Token[]): Expression | undefined => eventIn(tokens, reader, outcomes);
  const tokens = eventTokens(reader, span);
  const asked = text.slice(span.start, span.end);
  const players = playersOf(outcomes);
  if (
    players.length > 1 &&
    /^[^甲乙]{0,4}(?:两人|双方|他们|二人|每人)(?:各自)?/.test(asked) &&
    personsIn(asked).length === 0 &&
    /胜|赢|得/.test(asked)
  ) {
    const events = players.map((player) => namedEvent(reader, outcomes, `${player}获胜`));
    return allOf(events) ? (events as Expression[]) : undefined;
  }
  const listed = /^[^、]{1,3}、[^、]{1,3}?(?:两人)?(?:各自?|分别)?获胜$/.test(asked) ? personsIn(asked) : [];
  const wins = listed.map((player) => namedEvent(reader, outcomes, `${player}获胜`));
  if (listed.length === 2 && wins.every((event) => event !== undefined)) return wins;
  const kinds = /^(?:[摸抽取拿掷转][到出]|这)*(?:[两三]种|[每各][一种个]+)/.test(asked)
    ? eachKind(reader, tokens)
    : undefined;
  if (kinds && (several || isEven(reader.scene))) return several ? kinds : kinds.slice(0, 1);
  // Where the game treats both players alike, each has the same chance.
  const shared = several && /^两个?人.{0,2}[胜赢]$/.test(asked) ? read(tokens) : undefined;
  if (shared) return [shared, shared];
  // 点数为奇数、点数大于4: a subject that is said again begins another event.
  const restated = tokens.some(
    ({ text: word }, at) =>
      word === '、' && tokens[at + 1]?.text === tokens[0].text && hasSense(tokens[0], 'numberWord'),
  );
  for (const items of several || restated ? splitEvents(tokens) : []) {
    const events = items.map(read);
    if (allOf(events)) return events as Expression[];
  }
  const event = several || restated ? undefined : read(tokens);
  return event === undefined ? undefined : [event];
}

/** 任取一个“顺数”: a defined term in the set-up confines what is drawn. */
function confinedByTerms({ text, told, outcomes }: Narrative): Span[] {
  const terms = outcomes.map(termOf).filter((term) => term !== undefined);
  return told.filter(({ start, end }) =>
    terms.some((term) => text.slice(start, end).includes(term) && /[取选抽写]/.test(text.slice(start, end))),
  );
}

/** The tokens that no rule can have used, or else the whole event. */
function blame(reader: EventReader, span: Span): Span[] {
  const unknown = eventTokens(reader, span).filter(
    (token) => hasSense(token, 'word') || hasSense(token, 'stranger'),
  );
  return (unknown.length > 0 ? unknown : [span]).map(({ start, end }) => ({ start, end }));
}

/** Reads the words before 的概率, in the light of everything told before them. */
export function readProbabilities(narrative: Narrative, span: Span, several: boolean): Probabilities {
  return readMeasures(narrative, span, 'probability', (reader, event) =>
    eventsOf(narrative, reader, event, several),
  );
}

type Finder = (reader: EventReader, words: Span) => Expression[] | undefined;

/** Reads some words as what a figure of the experiment is about. `find` gives their meaning, if they have one. */
export function readMeasures(
  narrative: Narrative,
  span: Span,
  op: Measure['op'],
  find: Finder,
): Probabilities {
  // A probability that was stated before the rule is not under it.
  if (narrative.stop && narrative.stop.start > span.end)
    return measuresOf({ ...narrative, stop: undefined }, span, op, find);
  const stopping = stoppingOf(narrative, span);
  const waited = stopping && measuresOf(stopping.narrative, span, op, find, stopping.stopped);
  return waited?.measures ? waited : measuresOf(narrative, span, op, find);
}

function measuresOf(
  narrative: Narrative,
  span: Span,
  op: Measure['op'],
  find: Finder,
  stopped?: Stopping['stopped'],
): Probabilities {
  let failure: Probabilities | undefined;
  let flawed: Probabilities | undefined;
  const divisions = stopped ? [{ told: [], unread: [], event: span }] : divisionsOf(narrative, span);
  const attempts = [
    ...divisions.map((division) => ({ ...division, extra: [] })),
    ...(stopped ? [] : completionsOf(narrative, span)).map((extra) => ({ ...divisions[0], extra })),
  ];
  for (const { told, unread, event, extra } of attempts) {
    const staged = readerFor(
      narrative,
      [...narrative.facts, ...told, mark('sentence', span), ...extra],
      span.start,
    );
    const ready = staged && stopped ? stopped(staged) : staged;
    const reader = ready && knowing(ready, narrative.outcomes);
    const events = reader && find(reader, event);
    const givens = reader
      ? narrative.givens.map((given) => eventsOf(narrative, reader, given, false)?.[0])
      : [];
    if (reader && events && !givens.includes(undefined)) {
      const known = [...givens, reader.scene.given].filter((condition) => condition !== undefined);
      const given = known.length > 0 ? { given: and(...known) } : {};
      const reading = {
        experiment: reader.scene,
        measures: events.map((of) => ({ op, of, ...given })),
        unread: [...unread, ...confinedByTerms(narrative), ...(narrative.stop ? [narrative.stop] : [])],
        told,
      };
      // 任意两个都不相邻 only looks like a draw: another division may leave nothing over.
      if (extra.length > 0 || unread.length + reader.scene.unread.length === 0)
        return extra.length > 0 ? (flawed ?? reading) : reading;
      flawed ??= reading;
    }
    const obscure = narrative.givens.filter((_, index) => givens[index] === undefined);
    failure ??= {
      experiment: reader?.scene,
      unread: reader ? [...unread, ...(events ? obscure : blame(reader, event))] : [],
      told,
    };
  }
  return flawed ?? failure ?? { unread: [span], told: [] };
}

/** Whether a clause, with the set-up so far, is an event. */
export function isEvent(narrative: Narrative, span: Span): boolean {
  const reader = narrative.facts.some(isDraw) ? readerFor(narrative, narrative.facts, span.start) : undefined;
  return !!reader && eventsOf(narrative, reader, span, false) !== undefined;
}
