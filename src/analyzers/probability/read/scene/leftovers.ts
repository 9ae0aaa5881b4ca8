import { sumOver } from '../../../../learn/statistics.ts';
import type { Span } from '../../../../text/types.ts';
import { sum, unknownsOf } from '../build.ts';
import type { Action, Discourse } from './actions.ts';
import { type Collection, type Group, sizeOf } from './collections.ts';
import { sizeOfDraws } from './draws.ts';
import { mayBeZero } from './events.ts';
import type { Experiment } from './experiment.ts';
import type { Wording } from './facts.ts';
import { isCounted } from './roles.ts';

// Whatever the text told must have found a use in the experiment, or be known to be harmless.

/** A kind that is counted twice was added, taken away or set apart. */
function sharesKind({ groups }: Collection, used: Set<Collection>, { coreOf }: Wording): boolean {
  const labels = [...used].flatMap((other) => other.groups.map(({ label = '' }) => coreOf(label)));
  return groups.some(({ label, count }) => label && count && labels.includes(coreOf(label)));
}

/** Whether a collection that no draw uses can be left out without changing the answer. */
function isHarmless(
  collection: Collection,
  used: Set<Collection>,
  things: number,
  wording: Wording,
): boolean {
  const size = sizeOf(collection);
  const counted =
    collection.total !== undefined || collection.groups.some(({ count }) => count !== undefined);
  const numbered = collection.groups.some(({ number }) => number !== undefined);
  if (collection.amendments.length > 0) return false;
  if (!collection.holder && sharesKind(collection, used, wording)) return false;
  if (collection.partial) return false;
  // Things that are counted in one breath with those drawn from are some of them.
  const isPeer = ({ span, unit }: Collection): boolean =>
    span.start === collection.span.start && unit === collection.unit;
  if (collection.people && [...used].some((other) => other.people && isPeer(other))) return false;
  const exceeds = (other: Collection): boolean =>
    other.contained &&
    !other.holder &&
    other.unit === collection.unit &&
    Number(size) > Number(sizeOf(other));
  // More things lie in the bag than are drawn from.
  if (collection.contained && !collection.holder && used.size === 1 && [...used].some(exceeds)) return false;
  // "A and B have three cards each" says no more than their hands do.
  const isHand = ({ label, count }: Group): boolean =>
    [...used].some((other) => other.holder === label && sizeOf(other) === count);
  if (collection.groups.length > 1 && collection.groups.every(isHand)) return true;
  if ((collection.holder && !collection.owned) || size === 1) return true;
  if (collection.owned) return [...used].every(({ owned }) => owned);
  const plain = !numbered && collection.groups.every(({ count }) => count === undefined);
  if (
    plain &&
    (size === things || [...used].some((other) => !other.situation?.size && sizeOf(other) === size))
  )
    return true;
  // Two dice were then described one by one.
  if (
    collection.situation &&
    collection.groups.length === 0 &&
    used.size > 1 &&
    [...used].every(({ situation }) => situation?.family === collection.situation?.family)
  )
    return true;
  // Cards were taken from the deck, and are what is drawn from.
  if (collection.situation)
    return (
      !collection.situation.lasting &&
      !collection.situation.size &&
      !collection.without &&
      [...used].every(
        (other) => other.span.start >= collection.span.end && other.span.start - collection.span.end < 6,
      )
    );
  if (collection.people && (size === 2 || collection.groups.length === size)) return true;
  const before = [...used].every(({ span }) => span.start >= collection.span.end);
  return (
    (!counted && !numbered) ||
    (before && plain && ![...used].some((other) => other.partial && other.people === collection.people))
  );
}

/** Where the story ends. If each draw names its source, or that lies in a bag, the sentences before the first source are story. */
function storyEnd({ start }: Experiment, { actions, stops }: Discourse, used: Set<Collection>): number {
  const unnamed =
    actions.some(({ sources }) => sources.length === 0) && [...used].some(({ contained }) => !contained);
  if (unnamed || [...used].some(({ partial }) => partial)) return -1;
  const first = Math.min(start, ...[...used].map(({ span }) => span.start));
  return Math.max(-1, ...stops.filter((stop) => stop <= first));
}

/** "From the other three" must be all that is left; "from these eight" would be a draw from a draw. */
function strayCounts({ stocks }: Experiment, { recalled, actions }: Discourse): { span: Span }[] {
  const all = sum(stocks[0].pool.kinds.map(({ count }) => count));
  if (stocks.length > 1 || unknownsOf(all).length > 0) return [];
  const size = Number(all);
  return recalled.filter(({ count, after, from }) => {
    const gone = sumOver(actions.slice(0, after), (action) => (action.count ?? 1) * (action.times ?? 1));
    return (from || actions[after]?.whole) && count !== size && count !== size - gone;
  });
}

/** Whether what is drawn from is named like one of the pools' kinds, and so is not all of them. */
function namesAKind(
  { stocks }: Experiment,
  source: string,
  { coreOf, isGeneral, isDenial, isPeople, areAlike, names }: Wording,
): boolean {
  if (isGeneral(source) || source === names.other || stocks.some(({ pool }) => source === pool.name))
    return false;
  if (
    isPeople({ noun: source }) &&
    coreOf(source) === source &&
    stocks.every(({ labels }) => labels.flat().every((label) => coreOf(label) !== label))
  )
    return false;
  if (isDenial(source)) return true;
  const labels = stocks.flatMap((stock) => stock.labels.flat());
  if (labels.some((label) => label.length > 1 && source.startsWith(label))) return true;
  const cores = new Set(labels.map(coreOf));
  if (coreOf(source) !== source) return cores.size > 1 && cores.has(coreOf(source));
  const alike = labels.some((label) => label.length > 1 && areAlike(label, source));
  return alike && source.length <= 3 && !labels.every((label) => label.endsWith(source));
}

/** The draws whose words ask for other sources than those used. */
function missourcedDraws(state: Discourse, used: Set<Collection>, things: number): Action[] {
  const { collections, actions, wording, singled } = state;
  const [first, ...later] = actions;
  const sources = [...used];
  // A further draw of people is none from the things.
  const ofPeople = later.filter(
    (action) =>
      Number(action.count) > 1 &&
      wording.isPeople(action) &&
      !wording.isPeople(first) &&
      !sources.some(({ people }) => people),
  );
  // Like bags that are emptied into one hold more than any one of them.
  const unmixed =
    state.mixed && sources.length === 1 && (state.copies || collections.length > 1) && !sources[0].parts;
  const unnamed =
    singled && actions.length === 1 && sources.some((source) => source.holder && !singled.includes(source));
  // "One from each" that came to one draw in all.
  const fromEach = actions.filter(
    ({ cues }) =>
      things === 1 &&
      cues.has('each') &&
      collections.some((other) => !used.has(other) && Number(sizeOf(other)) > 1),
  );
  return [...ofPeople, ...(unmixed || unnamed ? [first] : []), ...fromEach];
}

/** The words that were read, and that the experiment makes no use of. */
export function unaccounted(experiment: Experiment, state: Discourse, used: Set<Collection>): Span[] {
  const { collections, actions, places, wording } = state;
  const things = sizeOfDraws(experiment.draws);
  const story = storyEnd(experiment, state, used);
  const redescribed = [...used].every((source) => source.drawnFrom && isCounted(source));
  const isStory = (other: Collection): boolean =>
    other.span.end <= story && !other.holder && (redescribed || !sharesKind(other, used, wording));
  // Digits drawn one by one may begin with 0, and digits drawn in handfuls are in no known order.
  const unordered =
    experiment.numeral &&
    !experiment.hidden &&
    actions.length > 1 &&
    (mayBeZero(experiment) || actions.some(({ count = 1 }) => count > 1));
  const numbersPlaces = ({ groups }: Collection): boolean =>
    experiment.whole === 'arrange' &&
    groups.length === things &&
    groups.every(({ number }, at) => number === at + 1);
  const idle = [
    ...collections.filter(
      (other) =>
        !used.has(other) &&
        !isStory(other) &&
        !(numbersPlaces(other) && other.span.start > actions[0].span.start) &&
        !isHarmless(other, used, things, wording),
    ),
    ...places.filter(({ place, span }) => place >= things && span.start >= experiment.start),
    ...strayCounts(experiment, state),
    ...actions.flatMap(({ from }) => (from && namesAKind(experiment, from.label, wording) ? [from] : [])),
    // "First take a boy" is no draw from them all.
    ...actions.filter(
      ({ noun = '' }) =>
        actions.length > 1 &&
        experiment.stocks.length === 1 &&
        wording.coreOf(noun) !== noun &&
        namesAKind(experiment, noun, wording),
    ),
    ...(unordered ? [actions[0]] : []),
    ...missourcedDraws(state, used, things),
  ];
  return [...experiment.unread.filter(({ end }) => end > story), ...idle.map(({ span }) => span)];
}
