import { range } from '../build.ts';
import type { Action, Discourse } from './actions.ts';
import { type Collection, sizeOf } from './collections.ts';

// The parts that collections play in a draw: what is drawn from, who draws, and the seats that are filled.

/** More people than this are never each given a draw. */
export const MOST_ACTORS = 100;

export function isDescribed({ groups, situation }: Collection): boolean {
  return groups.length > 1 || situation !== undefined;
}

export function isCounted({ total, groups, situation, amendments }: Collection): boolean {
  return (
    total !== undefined ||
    !!situation ||
    amendments.length > 0 ||
    groups.some(({ count, number }) => (count ?? number) !== undefined)
  );
}

function sharesNoun({ noun, groups }: Collection, wanted: string | undefined): boolean {
  const own = noun || (groups.length === 1 ? groups[0].label : undefined);
  return !!own && !!wanted && (own.includes(wanted) || wanted.includes(own));
}

export function seatsOf({ collections, wording }: Discourse, action: Action): Collection | undefined {
  return action.seats ?? (collections.length > 1 ? collections.findLast(wording.isSeats) : undefined);
}

/** The collection that a draw is most plainly about. Later ones win ties. */
export function likeliestSource(
  state: Discourse,
  action: Action,
  previous?: Collection,
): Collection | undefined {
  const wantsPeople = state.wording.isPeople(action);
  const scoreOf = (collection: Collection): number =>
    (collection.people === wantsPeople ? 8 : 0) +
    (action.cues.has('each') && state.wording.isOptions(collection) ? 0.5 : 0) +
    (collection.situation && action.manner === 'toss' ? 8 : 0) +
    (collection.span.start === action.span.start ? 2 : 0) +
    (sharesNoun(collection, action.noun) ? 4 : 0) +
    (isDescribed(collection) ? (isCounted(collection) || collection.noun ? 3 : 1.9) : 0) +
    (isCounted(collection) ? 2 : 0) +
    (action.unit && collection.unit === action.unit ? 1.5 : 0) +
    (collection === previous ? 1 : 0) +
    (collection.per && collection.groups.length > 1 && !collection.people ? 2 : 0) +
    (action.whole && collection.people ? 7 : 0);
  // "The order is drawn (numbers 1 to 5)."
  const numbersThePlaces = ({ span, groups }: Collection): boolean =>
    span.start > action.span.start &&
    groups.every(({ number }, at) => number === at + 1) &&
    state.collections.some((other) => other.span.end <= action.span.start && sizeOf(other) === groups.length);
  const isPlace = (collection: Collection): boolean =>
    !!action.whole && (collection === seatsOf(state, action) || numbersThePlaces(collection));
  return state.collections
    .filter((other) => !other.actors && !isPlace(other))
    .reduce<Collection | undefined>(
      (best, collection) => (best && scoreOf(best) > scoreOf(collection) ? best : collection),
      undefined,
    );
}

export function namesOf(actors: Collection): (string | undefined)[] | undefined {
  const size = sizeOf(actors);
  if (typeof size !== 'number' || size > MOST_ACTORS) return undefined;
  const named = actors.groups.flatMap(({ label, count = 1 }) =>
    range(1, Number(count) || 0).map(() => label),
  );
  return range(0, size - 1).map((index) => named[index]);
}

/** Those who each make a draw: the people, or the cars or questions, that are not themselves drawn. */
export function actorsOf(state: Discourse, action: Action, source: Collection): Collection | undefined {
  const { players, lasting, parts } = source.situation ?? {};
  // Each car turns its own way.
  const each =
    action.cues.has('each') ||
    !!players ||
    (!!lasting && !parts && action.manner === 'choose' && !action.count && !action.times);
  const others = (each ? state.collections : action.subjects).filter((other) => other !== source);
  const several = others.filter((other) => Number(sizeOf(other)) > (other.actors ? 0 : 1));
  const people = several.findLast((other) => other.people);
  if (action.cues.has('placing'))
    return (
      (source.people ? undefined : people) ??
      several.findLast(({ span }) => span.start < source.span.start) ??
      several.at(-1)
    );
  if (action.person && !each) return undefined;
  if (
    people &&
    !source.people &&
    (each || action.manner === 'choose' || (action.cues.has('in-turn') && (action.count ?? 1) === 1))
  )
    return people;
  const isNamed = (other: Collection): boolean =>
    action.subjects.includes(other) &&
    !other.holder &&
    state.wording.isPeople({ members: other.groups.map(({ label = '' }) => label) });
  // Things counted like the source are some of it that were misread.
  const unlike = several.filter((other) =>
    other.noun ? other.noun !== source.noun : other.unit !== source.unit || !source.groups[0]?.count,
  );
  const offered =
    action.sources.includes(source) &&
    !isCounted(source) &&
    state.actions.length === 1 &&
    unlike.length === 1 &&
    unlike[0].span.end <= source.span.start;
  return each && !state.copies
    ? (unlike.findLast((other) => !isDescribed(other)) ??
        unlike.findLast(isNamed) ??
        (offered ? unlike[0] : undefined))
    : undefined;
}
