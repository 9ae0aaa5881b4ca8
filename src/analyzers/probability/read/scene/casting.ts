import { isSame, range, sum } from '../build.ts';
import type { Action, Discourse } from './actions.ts';
import { type Collection, divided, merged, siblingsOf, sizeOf } from './collections.ts';
import { membersOf, multiplied, ownedParts, pooled, restricted, toldApart } from './parts.ts';
import { seated } from './placing.ts';
import { actorsOf, isCounted, isDescribed, likeliestSource, MOST_ACTORS, namesOf, seatsOf } from './roles.ts';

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

/** One draw that is being cast. */
interface Casting {
  state: Discourse;
  action: Action;
  /** The collections that some draw has explained. */
  used: Set<Collection>;
  previous?: Turn;
  each: boolean;
  /** The sources that the draw names. */
  named: Collection[];
  /** The collections of things whose kinds are told, and those of them that have a holder. */
  described: Collection[];
  held: Collection[];
}

/** A way to read a draw. It gives undefined where it does not apply, and no turns where the draw makes no sense. */
type Reading = (casting: Casting) => Turn[] | undefined;

/** A bag of one kind is as much a source as the bags beside it. */
function isStocked(collection: Collection): boolean {
  return isDescribed(collection) || (!!collection.holder && collection.groups[0]?.count !== undefined);
}

function use({ used }: Casting, ...collections: Collection[]): void {
  for (const collection of collections) used.add(collection);
}

function alone({ action }: Casting, source: Collection): Turn[] {
  return [{ action, source, actor: action.person, parallel: false }];
}

function oneFromEach({ action }: Casting, sources: Collection[]): Turn[] {
  return sources.map((source) => ({ action, source, actor: source.holder, parallel: true }));
}

/** The people of several schools, or bags emptied into one: all together, or one from each. */
const fromOwners: Reading = (casting) => {
  const { state, action, held, each, previous } = casting;
  const { parts, whole } = ownedParts(state);
  const owners = state.mixed ? held : parts;
  if (owners.length < 2 || state.picked) return undefined;
  // A count of them all, or a list of the owners, says nothing new.
  const sizes = [owners.length, sum(owners.map((part) => sizeOf(part) ?? 0))];
  use(
    casting,
    ...owners,
    ...state.collections.filter(
      (other) => other === whole || sizes.some((size) => isSame(size, sizeOf(other))),
    ),
  );
  const { coreOf } = state.wording;
  const singled = owners.filter(
    (owner) =>
      action.sources.includes(owner) ||
      (!each && !!action.noun && coreOf(owner.holder ?? '') === coreOf(action.noun)),
  );
  const chosen = singled.length > 0 ? singled : owners;
  if (each && !state.mixed) return oneFromEach(casting, chosen);
  return alone(
    casting,
    chosen.length === 1 ? chosen[0] : previous?.source.parts ? previous.source : pooled(chosen),
  );
};

/** One from each school, when each has the same people. */
const fromEachAlike: Reading = (casting) => {
  const { state, action, each } = casting;
  const members = state.collections.findLast(({ per, people, groups }) => per && people && groups.length > 1);
  const owners = members?.per && membersOf(members.per, state.wording);
  if (!each || !members?.per || !owners || !state.wording.isPeople(action)) return undefined;
  use(casting, members, members.per);
  return oneFromEach(
    casting,
    owners.map((holder) => ({ ...members, holder })),
  );
};

const fromEachNamed: Reading = (casting) =>
  casting.named.length > 1 && casting.each ? oneFromEach(casting, casting.named) : undefined;

/** "One each from the boys and the girls", who were listed together. */
const fromEachClass: Reading = (casting) => {
  const { state, action, each } = casting;
  const { coreOf } = state.wording;
  const [list, restated, ...others] = state.collections;
  const classes = divided(list);
  const names = classes.map(({ groups }) => coreOf(groups[0].class ?? ''));
  const only =
    others.length === 0 &&
    (!restated ||
      isSame(
        names,
        restated.groups.map(({ label = '' }) => coreOf(label)),
      ));
  if (!each || classes.length === 0 || !only || action.person || action.times || state.actions.length > 1)
    return action.cues.has('by-kind') ? [] : undefined;
  use(casting, ...state.collections);
  return classes.map((source) => ({ action, source, parallel: true }));
};

/** Lists of like things, drawn from as one: three Asian countries and three European ones. */
const fromLikeLists: Reading = (casting) => {
  const { state, action, each, named, described } = casting;
  const lists = siblingsOf(state.collections.findLast(({ sibling }) => sibling) ?? state.collections[0]);
  const peopled = state.collections.some(({ people }) => people);
  const jointly =
    lists.length > 1 &&
    lists.length === (peopled ? state.collections : described).length &&
    (named.length === 0 || lists.every((list) => action.sources.includes(list))) &&
    !lists.some(({ noun }) => noun && action.noun?.startsWith(noun));
  if (!jointly || each || !action.count || state.actions.length > 1) return undefined;
  use(casting, ...lists);
  return alone(casting, merged(lists));
};

const fromPickedHolder: Reading = (casting) => {
  const { state, action, named, held } = casting;
  if (!state.picked) return named.length > 1 && named.every(({ holder }) => holder) ? [] : undefined;
  if (held.length < 2) return undefined;
  use(casting, ...held);
  return [{ action, source: held[0], parallel: false, among: held }];
};

/** Several bags or menus, none of them named. */
const fromAllHolders: Reading = (casting) => {
  const { state, action, each, named, described, held } = casting;
  const peopled = state.collections.some(({ people }) => people);
  const unheld =
    held.length > 0 || !peopled || described.every(({ groups }) => groups[0]?.number !== undefined)
      ? described
      : [];
  const holders = held.length > 1 && held.length >= (state.copies ?? 0) ? held : unheld;
  if (state.copies && held.length > 0 && !holders.every(isCounted)) return [];
  if (named.length > 0 || holders.length < 2 || held.some(({ holder }) => holder === action.person))
    return undefined;
  // Cars A and B, with a lane to choose, are those who choose.
  const isChooser = (other: Collection): boolean =>
    action.subjects.includes(other) &&
    other.noun !== action.noun &&
    other.groups.every(({ label = '', count }) => !count && state.wording.isPeople({ members: [label] }));
  if (each && held.length === 0 && holders.length === 2 && holders.some(isChooser)) return undefined;
  // Two menus, and a choice with no count: one from each.
  const menus = holders.every(
    (other) =>
      !other.contained && !other.situation && other.noun && isCounted(other) === isCounted(holders[0]),
  );
  const hands =
    action.subjects.some((other) => other.people && sizeOf(other) === holders.length) &&
    holders.every(({ holder = '' }) => state.wording.isPeople({ members: [holder] }));
  const thrown =
    action.manner === 'toss' &&
    ((action.count === holders.length && holders.every(({ situation, holder }) => situation || holder)) ||
      (held.length > 1 && !action.count && !state.copies));
  if (thrown) action.count = undefined;
  if (each || hands || thrown || state.staged || (menus && action.count === undefined && !action.whole))
    return oneFromEach(casting, holders);
  if (state.copies === holders.length) return action.manner === 'toss' ? oneFromEach(casting, holders) : [];
  return held.length > 1 ? [] : undefined;
};

/** The source as a draw by no crowd sees it: with its spare seats, had by each of several, or one class of it. */
function reshaped(casting: Casting, source: Collection): Turn[] | undefined {
  const { state, action, each, previous } = casting;
  const seats = action.whole && action.whole.type !== 'split' ? seatsOf(state, action) : undefined;
  if (seats && seats !== source) {
    const row = seated(source, seats, action, state.wording);
    // Listed seats that are all taken are left to name the places.
    if (row !== source || seats.groups.length === 0 || action.whole?.type === 'match') use(casting, seats);
    return row ? [{ action, source: row, parallel: false }] : [];
  }
  const all = multiplied(source, action, state.wording);
  if (all && source.per) {
    use(casting, source.per);
    return alone(casting, previous?.source.parts ? previous.source : all);
  }
  const some = restricted(source, action.from?.label ?? action.noun ?? '', state.wording);
  return some && state.actions.length === 1 && !each ? alone(casting, some) : undefined;
}

/** Each of the actors draws, or goes to a place. Things dealt out in equal shares are taken by each person in turn. */
function byActors(casting: Casting, source: Collection): Turn[] | undefined {
  const { state, action } = casting;
  const placing = action.cues.has('placing');
  const actors = action.whole ? undefined : actorsOf(state, action, source);
  const names = actors && namesOf(actors);
  if (!names) return placing ? [] : undefined;
  use(casting, actors);
  const turns = (from: Collection, by: (string | undefined)[]): Turn[] =>
    by.map((actor) => ({
      action,
      source: from,
      actor,
      parallel: true,
      ...(from.per === actors && !state.wording.isOptions(from) ? { apart: true } : {}),
    }));
  const share = action.quotas?.find(({ op }) => op === '=')?.count ?? 0;
  const takers = (placing && source.people && isDescribed(actors) && namesOf(source)) || [];
  if (share * takers.length !== names.length)
    return turns(placing || !source.people ? toldApart(source, state.wording) : source, names);
  Object.assign(action, { manner: 'take', count: share, quotas: [], cues: new Set(['each', 'distinct']) });
  return turns(actors, takers);
}

const fromOneSource: Reading = (casting) => {
  const { state, action, each, named, held, previous } = casting;
  const own = held.find(({ holder }) => holder === action.person);
  const source = named.at(-1) ?? own ?? likeliestSource(state, action, previous?.source);
  const stray = source && !isCounted(source) && !source.noun && !source.unit && named.length === 0;
  if (
    !source ||
    (stray && action.count === undefined && !action.whole && !(each && action.cues.has('random')))
  )
    return [];
  use(casting, source);
  const turns = reshaped(casting, source) ?? byActors(casting, source);
  if (turns) return turns;
  const players = source.situation?.players;
  const copies = players ? (state.copies ?? players) : each && !source.situation && state.copies;
  if (!copies) return alone(casting, source);
  return range(1, Math.min(copies, MOST_ACTORS)).map(() => ({ action, source, parallel: true, apart: true }));
};

const READINGS = [
  fromOwners,
  fromEachAlike,
  fromEachNamed,
  fromEachClass,
  fromLikeLists,
  fromPickedHolder,
  fromAllHolders,
  fromOneSource,
];

/** Decides who makes a draw, and from what. Adds the collections that this explains to `used`. */
export function cast(state: Discourse, action: Action, used: Set<Collection>, previous?: Turn): Turn[] {
  const described = state.collections.filter((other) => isStocked(other) && !other.people);
  const casting: Casting = {
    state,
    action,
    used,
    previous,
    described,
    each: action.cues.has('each'),
    named: action.sources.filter((source) => isStocked(source) || action.sources.length === 1),
    held: described.filter(({ holder }) => holder),
  };
  const turns = READINGS.reduce<Turn[] | undefined>((found, read) => found ?? read(casting), undefined) ?? [];
  use(casting, ...turns.map(({ source }) => source));
  return turns;
}
