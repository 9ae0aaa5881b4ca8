import type { Comparison, Expression } from '../../../../types.ts';
import { and, apply, negateIf, or, sum } from '../../../build.ts';
import type { Word } from '../words/phrases.ts';
import type { Scope } from '../world/world.ts';

/** Undefined where the words were not understood. */
export type Event = Expression | undefined;

/** One way to make a simple claim. */
export interface Form {
  /** Whether the words hold its cue. */
  applies(words: Word[], scope: Scope): boolean;
  /** The kinds of word that it understands, besides names, predicates and negations. */
  uses: Word['type'][];
  read(words: Word[], scope: Scope): Event;
}

export function every(events: Event[], join = and): Event {
  return events.length > 0 && events.every((event) => event !== undefined) ? join(...events) : undefined;
}

export function anyOf(events: Event[]): Event {
  return every(events, or);
}

export function howMany(events: Event[]): Event {
  return every(events, (...all) => sum(all.map((event) => apply('if', event, 1, 0))));
}

export function compared(op: Comparison, left: Event, right: Event): Event {
  return left === undefined || right === undefined ? undefined : apply(op, left, right);
}

export function negation(event: Event, isDenied = true): Event {
  return event === undefined ? undefined : negateIf(isDenied, event);
}

/** Reads a claim within a claim. */
export function innerClaim(words: Word[], scope: Scope): Event {
  return scope.world.grammar.claimOf(words, scope);
}
