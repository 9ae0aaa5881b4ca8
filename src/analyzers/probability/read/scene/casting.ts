import { isSame, range, sum } from '../build.ts';
import type { Action, Discourse } from './actions.ts';
import { type Collection, divided, merged, siblingsOf, sizeOf } from './collections.ts';
import { multiplied, ownedParts, pooled, restricted, toldApart } from './parts.ts';
import { seated } from './placing.ts';

/** One draw from one collection, by someone or no one in particular. */
export interface Turn {
  action: Action;
  source: Collection;
  actor?: string;
  /** It is one of several made side by side, each by its own person or from its own bag. */
  parallel: boolean;
  /** It is made from a copy of the collection that no other turn touches. */
  apart?: boolean;
  /** Its source is whichever of these was picked. */
  among?: Collection[];
}

/** More people than this are never each given a draw. */
const MOST_ACTORS = 100;

function isDescribed({ groups, situation }: Collection): boolean {
  return groups.length > 1 || situation !== undefined;
}

function isCounted({ total, groups, situation, amendments }: Collection): boolean {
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

function seatsOf({ collections, wording }: Discourse, action: Action): Collection | undefined {
  return action.seats ?? (collections.length > 1 ? collections.findLast(wording.isSeats) : undefined);
}

/** The collection that a draw is most plainly about. Later ones win ties. */
function likeliestSource(state: Discourse, action: Action, previous?: Collection): Collection | undefined {
  const wantsPeople = state.wording.isPeople(action);
  const scoreOf = (collection: Collection): number =>
    (collection.people === wantsPeople ? 8 : 0) +
    (action.cues.has('each') && state.wording.isOptions(collection) ? 0.5 : 0) +
    (collection.situation && action.manner === 'toss' ? 8 : 0) +
    (sharesNoun(collection, action.noun) ? 4 : 0) +
    (isDescribed(collection) ? (isCounted(collection) || collection.noun ? 3 : 1.9) : 0) +
    (isCounted(collection) ? 2 : 0) +
    (action.unit && collection.unit === action.unit ? 1.5 : 0) +
    (collection === previous ? 1 : 0) +
    (collection.per && collection.groups.length > 1 && !collection.people ? 2 : 0) +
    (action.whole && collection.people ? 7 : 0);
  const isPlace = (collection: Collection): boolean =>
    !!action.whole && collection === seatsOf(state, action);
  return state.collections
    .filter((other) => !other.actors && !isPlace(other))
    .reduce<Collection | undefined>(
      (best, collection) => (best && scoreOf(best) > scoreOf(collection) ? best : collection),
      undefined,
    );
}

function namesOf(actors: Collection): (string | undefined)[] | undefined {
  const size = sizeOf(actors);
  if (typeof size !== 'number' || size > MOST_ACTORS) return undefined;
  const named = actors.groups.flatMap(({ label, count = 1 }) =>
    range(1, Number(count) || 0).map(() => label),
  );
  return range(0, size - 1).map((index) => named[index]);
}

/** Those who each make a draw: the people, or the cars or questions, that are not themselves drawn. */
function actorsOf(state: Discourse, action: Action, source: Collection): Collection | undefined {
  const each = action.cues.has('each') || !!source.situation?.players;
  const others = (each ? state.collections : action.subjects).filter((other) => other !== source);
  const several = others.filter((other) => Number(sizeOf(other)) > 1);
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
  // Things counted like the source are some of it that were misread.
  const unlike = several.filter(
    (other) => other.noun || other.unit !== source.unit || !source.groups[0]?.count,
  );
  return each && !state.copies ? unlike.findLast((other) => !isDescribed(other)) : undefined;
}

/** Decides who makes a draw, and from what. Adds the collections that this explains to `used`. */
export function cast(state: Discourse, action: Action, used: Set<Collection>, previous?: Turn): Turn[] {
  const turnOf = (source: Collection, actor?: string, parallel = true): Turn => {
    used.add(source);
    return { action, source, actor, parallel };
  };
  const each = action.cues.has('each');
  const { parts, whole } = ownedParts(state);
  const held = state.collections.filter((other) => isDescribed(other) && !other.people && other.holder);
  const together = state.mixed ? held : parts;
  const singled = action.sources.filter((source) => together.includes(source));
  if (together.length > 1 && !state.picked) {
    // A count of them all, or a list of the owners, says nothing new.
    const sizes = [together.length, sum(together.map((part) => sizeOf(part) ?? 0))];
    for (const other of state.collections)
      if (other === whole || sizes.some((size) => isSame(size, sizeOf(other)))) used.add(other);
    const chosen = singled.length > 0 ? singled : together;
    for (const part of together) used.add(part);
    if (each && !state.mixed) return chosen.map((part) => turnOf(part, part.holder));
    const source =
      chosen.length === 1 ? chosen[0] : previous?.source.parts ? previous.source : pooled(chosen);
    return [turnOf(source, action.person, false)];
  }
  const named = action.sources.filter((source) => isDescribed(source) || action.sources.length === 1);
  const described = state.collections.filter((other) => isDescribed(other) && !other.people);
  if (named.length > 1 && each) return named.map((source) => turnOf(source, source.holder));
  // "One each from the boys and the girls", who were listed together.
  const classes = divided(state.collections[0]);
  const [, restated, ...others] = state.collections;
  const alone =
    others.length === 0 &&
    (!restated ||
      (restated.groups.length === classes.length &&
        restated.groups.every(
          ({ label = '' }, index) =>
            state.wording.coreOf(label) === state.wording.coreOf(classes[index].groups[0].class ?? ''),
        )));
  if (each && classes.length > 0 && alone && !action.person && !action.times && state.actions.length === 1) {
    for (const collection of state.collections) used.add(collection);
    return classes.map((source) => turnOf(source));
  }
  const lists = siblingsOf(state.collections.findLast(({ sibling }) => sibling) ?? state.collections[0]);
  const jointly =
    !lists.some(({ noun }) => noun && action.noun?.startsWith(noun)) &&
    lists.length === described.length &&
    [0, lists.length].includes(named.length);
  if (
    lists.length > 1 &&
    jointly &&
    !each &&
    action.count &&
    state.actions.length === 1 &&
    !state.collections.some(({ people }) => people)
  ) {
    for (const list of lists) used.add(list);
    return [turnOf(merged(lists), action.person, false)];
  }
  if (named.length > 1 && !state.picked && named.every(({ holder }) => holder)) return [];
  if (state.picked && held.length > 1) {
    for (const other of held) used.add(other);
    return [{ ...turnOf(held[0], undefined, false), among: held }];
  }
  const own = held.find(({ holder }) => holder === action.person);
  const holders =
    held.length > 1 && held.length >= (state.copies ?? 0)
      ? held
      : held.length > 0 ||
          described.every(({ groups }) => groups[0]?.number !== undefined) ||
          !state.collections.some(({ people }) => people)
        ? described
        : [];
  if (named.length === 0 && !own && holders.length > 1) {
    // Two menus, and a choice with no count: one from each.
    if (
      action.count === undefined &&
      !action.whole &&
      holders.every(
        (other) =>
          !other.contained && !other.situation && isCounted(other) === isCounted(holders[0]) && other.noun,
      )
    )
      return holders.map((source) => turnOf(source, source.holder));
    if (each || state.copies === holders.length) {
      return each || action.manner === 'toss' ? holders.map((source) => turnOf(source, source.holder)) : [];
    }
    if (held.length > 1) return [];
  }

  const source = named.at(-1) ?? own ?? likeliestSource(state, action, previous?.source);
  const stray = source && !isCounted(source) && !source.noun && !source.unit && named.length === 0;
  if (
    !source ||
    (stray && action.count === undefined && !action.whole && !(each && action.cues.has('random')))
  )
    return [];
  const seats = action.whole && action.whole.type !== 'split' ? seatsOf(state, action) : undefined;
  if (seats && seats !== source) {
    const row = seated(source, seats, action, state.wording);
    used.add(source);
    if (row !== source || seats.groups.length === 0 || action.whole?.type === 'match') used.add(seats);
    return row ? [turnOf(row, undefined, false)] : [];
  }
  const all = multiplied(source, action, state.wording);
  if (all && source.per) {
    used.add(source).add(source.per);
    return [turnOf(previous?.source.parts ? previous.source : all, action.person, false)];
  }
  const some = restricted(source, action.from?.label ?? action.noun ?? '', state.wording);
  if (some && state.actions.length === 1 && !each) {
    used.add(source);
    return [turnOf(some, action.person, false)];
  }
  const actors = action.whole ? undefined : actorsOf(state, action, source);
  const names = actors && namesOf(actors);
  const share = action.quotas?.find(({ op }) => op === '=')?.count;
  const takers = source.people ? namesOf(source) : undefined;
  if (
    actors &&
    takers &&
    share &&
    isDescribed(actors) &&
    share * takers.length === names?.length &&
    action.cues.has('placing')
  ) {
    // Things dealt out in equal shares are taken by each person in turn.
    used.add(source);
    Object.assign(action, { manner: 'take', count: share, quotas: [], cues: new Set(['each', 'distinct']) });
    return takers.map((name) => turnOf(actors, name));
  }
  if (!names && action.cues.has('placing')) return [];
  if (names) {
    used.add(actors);
    used.add(source);
    const places = action.cues.has('placing') ? toldApart(source, state.wording) : source;
    return names.map((name) => turnOf(places, name));
  }
  const copies =
    (source.situation?.players && (state.copies ?? source.situation.players)) ??
    (each && !source.situation ? state.copies : undefined);
  if (copies) return range(1, Math.min(copies, MOST_ACTORS)).map(() => ({ ...turnOf(source), apart: true }));
  return [turnOf(source, action.person, false)];
}
