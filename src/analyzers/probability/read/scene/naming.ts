import { range } from '../build.ts';
import type { Action, Discourse } from './actions.ts';
import type { Collection } from './collections.ts';
import { sizeOfDraws } from './draws.ts';
import type { Experiment, Selection } from './experiment.ts';
import type { Wording } from './facts.ts';

// Names for the pools, which the user sees, and for the things drawn, which a question uses.

function ownName(collection: Collection, wording: Wording): string {
  const {
    holder,
    container = '',
    noun,
    head,
    situation,
    people,
    attribute,
    parts = [collection],
  } = collection;
  if (holder) return wording.held(holder, situation?.family ?? container);
  const groups = parts.flatMap((part) => part.groups);
  const numbers = groups.length > 0 && groups.every(({ number }) => number !== undefined);
  const { names } = wording;
  if (people) return head ?? (noun && wording.isPeople({ noun }) ? noun : names.people);
  if (situation) return situation.family;
  const plain = noun && wording.coreOf(noun) === noun ? (head ?? wording.nameOf(noun)) : undefined;
  const shared = wording.sharedNoun(groups.flatMap(({ label }) => label ?? []));
  const counted = groups.some(({ count }) => count !== undefined);
  const fallback = numbers ? (attribute ?? names.number) : counted ? names.pool : names.options;
  return plain || container || head || shared || fallback;
}

/** The text's own word for a collection, unlike any name that is `taken`. */
export function poolName(collection: Collection, taken: string[], wording: Wording): string {
  const name = ownName(collection, wording);
  return taken.includes(name) ? wording.another(name, taken.length + 1) : name;
}

export function refer({ referents }: Experiment, name: string | undefined, things: Selection): void {
  if (name) referents.set(name, [...new Set([...(referents.get(name) ?? []), ...things])]);
}

/** Gives letters and roles to the things of an action or, if there are more names than things, to the last drawn. */
export function nameThings(experiment: Experiment, { names, span, whole }: Action, things: Selection): void {
  if (whole?.type === 'split' && names.length === whole.groups) {
    for (const [index, name] of names.entries()) experiment.referents.set(name, experiment.rounds[index]);
    return;
  }
  // Two dice may be called by their colours, and then their scores by letters.
  if (names.length === 2 * things.length && things.length > 1) {
    for (const [index, name] of names.entries())
      experiment.referents.set(name, [things[index % things.length]]);
    return;
  }
  const end = (things.at(-1) ?? 0) + 1;
  const named = names.length > things.length ? range(end - names.length, end - 1) : things;
  if (names.length === named.length && named[0] >= 0) {
    for (const [index, name] of names.entries()) experiment.referents.set(name, [named[index]]);
  } else if (names.some((name) => name.length === 1)) experiment.unread.push(span);
}

/** What tells one draw's purpose from the others': 上学期, of "for the first term" and "for the second". */
export function purposeWords({ purpose }: Action, actions: Action[]): string[] {
  const others = actions.map((action) => action.purpose).filter((other) => other !== purpose);
  if (
    !purpose ||
    others.length === 0 ||
    others.includes(undefined) ||
    actions.some(({ names }) => names.length > 0)
  )
    return [];
  return range(2, purpose.length)
    .map((length) => purpose.slice(0, length))
    .filter((word) => !others.some((other) => other?.includes(word)));
}

/** Names the places among the things drawn: by the letters given to them, or by a list as long as the draw. */
export function namePlaces(experiment: Experiment, state: Discourse, used: Set<Collection>): void {
  const things = sizeOfDraws(experiment.draws);
  for (const { name, place } of state.places)
    if (name && place < things) experiment.referents.set(name, [place]);
  const lists = state.collections.filter(
    (list) =>
      !used.has(list) &&
      list.groups.length === things &&
      (experiment.whole || list.span.start > state.actions[0].span.start),
  );
  for (const { groups } of lists) {
    for (const [place, { label }] of groups.entries()) {
      const name = label?.slice(0, groups[0].label?.length);
      if (!experiment.referents.has(name ?? '')) refer(experiment, name, [place]);
    }
  }
}
