import type { Span } from '../../../../text/types.ts';
import type { Action, Discourse } from './actions.ts';
import { sizeOf } from './collections.ts';

// Draws that the text implies, or whose size it tells in another way.

function supposedAction({ pending, collections, numeral }: Discourse, span: Span): Action {
  const cues = new Set(pending.cues);
  const chosen =
    collections.length > 1 &&
    (collections.some(({ situation }) => situation?.lasting) ||
      !collections.some(({ contained }) => contained));
  if (chosen) cues.add('each');
  if (numeral) cues.add('in-turn');
  return {
    ...pending,
    cues,
    span,
    manner: chosen ? 'choose' : 'take',
    count: numeral,
    names: pending.names ?? [],
  };
}

/** To take one thing that is made of six places, each with its options, is to fill each place. */
function fillPlaces(state: Discourse, action: Action): void {
  const whole = state.collections.find(({ composed }) => composed);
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

/** Completes the draws. True if taking one of the numbers that can be made was read as drawing its digits. */
export function implyDraws(state: Discourse): boolean {
  if (state.actions.length === 0) state.actions.push(supposedAction(state, state.collections[0].span));
  const [only, another] = state.actions;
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
