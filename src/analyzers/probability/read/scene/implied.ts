import { sumOver } from '../../../../learn/statistics.ts';
import type { Span } from '../../../../text/types.ts';
import { isSame } from '../build.ts';
import { type Action, type Discourse, nothingPending } from './actions.ts';
import { type Collection, sizeOf } from './collections.ts';
import { isDescribed } from './roles.ts';

// Draws that the text implies, or whose size it tells in another way.

/** Two people play with one die or spinner: it is thrown once, unless more is said. */
function isOneDevice(collections: Collection[]): boolean {
  const [device, another] = collections.filter(({ people }) => !people);
  return !another && !!device?.situation?.parts;
}

function supposedAction({ pending, collections, numeral }: Discourse, span: Span): Action {
  const cues = new Set(pending.cues);
  const chosen =
    collections.length > 1 &&
    !isOneDevice(collections) &&
    (collections.some(({ people }) => people) ||
      !collections.some(({ groups }) => Number(groups[1]?.count) > 1)) &&
    (collections.some(({ situation }) => situation?.lasting) ||
      !collections.some(({ contained }) => contained));
  if (chosen) cues.add('each');
  if (numeral) cues.add('in-turn');
  return {
    ...pending,
    cues,
    span,
    manner: chosen && !collections.some(({ divided }) => divided) ? 'choose' : 'take',
    count: numeral,
    names: pending.names ?? [],
  };
}

/** To take one thing that is made of six places, each with its options, is to fill each place. */
function fillPlaces(state: Discourse, action: Action): void {
  const whole = state.collections.find(
    (other) =>
      other.composed ||
      (state.wording.isDials({ ...other, noun: other.noun ?? other.groups[0]?.label }) &&
        state.collections.some(({ per }) => per === other)),
  );
  const options = state.collections.find(
    (other) => whole && other.groups.length > 1 && (other.per === whole || other.noun === whole.noun),
  );
  if (!whole || !options?.groups.every(({ count }) => count === undefined)) return;
  Object.assign(action, { sources: [options], count: 1, times: sizeOf(whole), replacedWithin: true });
  Object.assign(options, { total: undefined, per: undefined, contained: false });
  state.collections = state.collections.filter((other) => other !== whole || other === options);
}

/** "Two are to be invited… invite at random": the count was told before the things. */
function takeAnnounced(state: Discourse, action: Action): void {
  const announced = state.collections.find((other) => other.announced && other.groups.length === 0);
  if (!announced || action.count !== undefined || state.collections.length < 2) return;
  action.count = Number(announced.total);
  state.collections = state.collections.filter((other) => other !== announced);
}

/** "Four people, and only two tickets: they draw lots." A lone count beside the things is that of the draw. */
function takeStrayCount(state: Discourse, action: Action): void {
  const [source, stray, another] = state.collections;
  const size = Number(stray?.total);
  if (action.count !== undefined || action.times || another || !(size < Number(sizeOf(source)))) return;
  const alike =
    (stray.unit === source.unit && stray.groups.length === 0 && action.cues.has('random')) ||
    (source.people && state.wording.isPlaces(stray.noun ?? ''));
  if (
    !alike ||
    stray.groups.length > 0 ||
    (stray.actors && action.span.start - stray.span.end > 1) ||
    !isDescribed(source)
  )
    return;
  Object.assign(action, { count: size, subjects: [], sources: [source], manner: 'take' });
  action.cues.delete('each');
  state.collections = [source];
}

/** "One of these and one of those; A and B both choose at random": each of them makes every draw. */
function shareDraws({ actions, collections }: Discourse): void {
  const choosers = collections.findLast(({ people }) => people);
  const sourced = actions.every(
    ({ sources, person }) => sources.length > 0 && !person && !sources.some(({ people }) => people),
  );
  if (
    actions.length < 2 ||
    !sourced ||
    !choosers ||
    choosers.groups.length !== 2 ||
    choosers.span.start < actions[1].span.start
  )
    return;
  for (const action of actions) action.cues.add('each');
}

/** Digits drawn in handfuls are put in order, or a second draw is made from the first: what was drawn is a pool of its own. */
function regather(state: Discourse): void {
  const { actions, recalled, numeral, collections, wording } = state;
  const last = actions[actions.length - 1];
  const sizeOfAll = (draws: Action[]): number => sumOver(draws, ({ count = 1, times = 1 }) => count * times);
  const again = recalled.find(
    ({ count, from, after }) =>
      from && after === actions.length - 1 && count === sizeOfAll(actions.slice(0, -1)),
  );
  const ordered = numeral === sizeOfAll(actions) && actions.some(({ count = 1 }) => count > 1);
  const first = again ? actions.slice(0, -1) : actions;
  const sources = [...new Set(first.flatMap((action) => action.sources))];
  if (
    (!again && !ordered) ||
    sources.length === 0 ||
    sources.length < collections.length ||
    first.some(({ replacedAfter, cues }) => replacedAfter || cues.has('each'))
  )
    return;
  const groups = sources.flatMap((source) => source.groups).map((group) => ({ ...group, count: 0 }));
  const distinct = groups.filter((group, at) => groups.findIndex((other) => isSame(other, group)) === at);
  const hand = { ...sources[0], holder: wording.names.drawn, total: undefined, groups: distinct };
  if (sources.some(({ rest, partial, groups: own }) => rest || partial || own.length < 2)) return;
  collections.push(hand);
  for (const action of first) action.into = hand.holder;
  if (again) Object.assign(last, { sources: [hand] });
  else
    actions.push({
      ...nothingPending(),
      span: last.span,
      manner: 'take',
      count: numeral,
      cues: new Set(['in-turn']),
      sources: [hand],
      names: [],
    });
  state.recalled = recalled.filter((other) => other !== again);
}

/** Completes the draws. True if taking one of the numbers that can be made was read as drawing its digits. */
export function implyDraws(state: Discourse): boolean {
  if (state.actions.length === 0) state.actions.push(supposedAction(state, state.collections[0].span));
  const [only, another] = state.actions;
  if (another) {
    shareDraws(state);
    regather(state);
  } else if (!only.whole && !only.cues.has('placing')) takeStrayCount(state, only);
  // "One each time; the second gives the units" says how many times.
  const last = Math.max(0, ...state.places.map(({ place }) => place));
  if (!another && only.cues.has('per-time') && !only.times && last > 0) only.times = last + 1;
  // To set out a number of two digits from four cards is to draw two.
  if (state.collections.every((other) => Number(sizeOf(other)) > Number(state.numeral)))
    only.whole = undefined;
  if (another || only.whole || (only.count ?? 1) !== 1) return false;
  if (state.numeral !== undefined && !only.times) {
    only.count = state.numeral;
    return true;
  }
  if (!only.cues.has('each')) {
    fillPlaces(state, only);
    takeAnnounced(state, only);
  }
  return false;
}
