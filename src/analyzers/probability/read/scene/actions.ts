import type { Span } from '../../../../text/types.ts';
import { type Collection, type Group, type Stock, sizeOf } from './collections.ts';
import type { Cue, Drawing, Fact, Quota } from './facts.ts';

/** A draw as the text tells it, before it is known who draws from what. */
export interface Action extends Drawing {
  span: Span;
  cues: Set<Cue>;
  /** The collections named as its source. */
  sources: Collection[];
  /** The one person who draws. */
  person?: string;
  /** The collections mentioned earlier in its sentence. */
  subjects: Collection[];
  /** Whether the things go back: said before the draw ("with replacement"), or after it. */
  replacedWithin?: boolean;
  replacedAfter?: boolean;
  /** How many more of its kind go back with each thing. */
  extra?: number;
  /** The things are all out before any goes back. */
  handful?: boolean;
  names: string[];
  /** The holder that the things are then put into. */
  into?: string;
  /** The words for its source, where they count nothing. */
  from?: { label: string; span: Span };
  /** The places of an arrangement. */
  seats?: Collection;
  /** What the things are drawn for, in the text's words. */
  purpose?: string;
  quotas?: (Quota & { span: Span })[];
  whole?: Extract<Fact, { type: 'arrange' | 'match' | 'split' }>;
}

export interface Discourse extends Stock {
  actions: Action[];
  /** How many like bags or dice there are. */
  copies?: number;
  numeral?: number;
  /** The holder to draw from is itself picked at random. */
  picked?: boolean;
  /** The things drawn are named from the smallest (1) or the largest (-1). */
  sorted?: 1 | -1;
  /** Several collections were described alike, as the stages of one choice. */
  staged?: boolean;
  /** The holders that were named as the source, where there are others. */
  singled?: Collection[];
  /** The holders were emptied into one. */
  mixed?: boolean;
  /** The collection that the clause being read has just listed. */
  listed?: Collection;
  /** Counts of "these" or "the other" things that match no collection, and how many draws came before each. */
  recalled: { count: number; span: Span; after: number; from: boolean }[];
  /** Where each sentence ends. */
  stops: number[];
  /** Members that were named only by being put in a class. */
  classed: Group[];
  /** Other words have come since the last "of which". */
  digressed?: boolean;
  /** The place that the clause being read speaks of: "the second time". */
  ordinal?: number;
  /** Letters and roles that were given to a place. */
  places: { name?: string; place: number; span: Span }[];
  /** Facts that fit nowhere. */
  unread: Span[];
  /** What has been said since the last draw. */
  pending: Pick<
    Action,
    'cues' | 'sources' | 'person' | 'subjects' | 'replacedWithin' | 'times' | 'from' | 'quotas'
  > & {
    names?: string[];
  };
  /** A probability was stated or asked after the last draw, so the next draw starts a new experiment. */
  closed: boolean;
  /** The last draw is in the clause being read. */
  drawing: boolean;
}

/** A draw of at least this many things may be a survey. */
export const SURVEY = 20;

export function nothingPending(subjects: Collection[] = []): Discourse['pending'] {
  return { cues: new Set(), sources: [], subjects };
}

/** Gives a quota to the draw under way, or keeps it for the next. */
export function addQuota({ actions, closed, pending }: Discourse, quota: Quota & { span: Span }): void {
  const draw = (closed ? undefined : actions.at(-1)) ?? pending;
  draw.quotas = [...(draw.quotas ?? []), quota];
}

/** Adds a draw, or more about the last one. */
export function act(state: Discourse, drawing: Drawing & Pick<Action, 'span' | 'whole'>): void {
  const { pending } = state;
  const fresh = state.closed && (!pending.cues.has('again') || state.collections.some(isAmended));
  // A part that only says "at random" draws as many as its stem did.
  const [stem] = state.actions;
  const inherits =
    fresh && state.actions.length === 1 && !drawing.whole && !drawing.times && !pending.cues.has('each');
  if (inherits && drawing.count === undefined && stem.manner !== 'toss') drawing.count = stem.count;
  // One that only says how often draws in the stem's way.
  if (fresh && state.actions.length === 1 && drawing.times && (drawing.count ?? stem.count) === stem.count) {
    pending.replacedWithin ??= stem.replacedAfter ?? stem.replacedWithin;
    if (stem.cues.has('per-time')) {
      drawing.count = stem.count;
      pending.cues.add('per-time');
    }
  }
  // A survey of hundreds is story, once the text goes on to draw from things that it names afterwards.
  const surveyed =
    state.actions.length === 1 &&
    Number(stem.count) >= SURVEY &&
    pending.sources.some(({ span }) => span.start > stem.span.end);
  if (fresh || surveyed) state.actions = [];
  const last = state.actions.at(-1);
  // Those drawn may go one each to as many places, which then only name them.
  if (pending.cues.has('placing') && last?.count && last.count > 1 && !last.cues.has('placing')) {
    if (pending.sources.every((places) => sizeOf(places) === last.count)) last.cues.add('in-turn');
    else state.unread.push(drawing.span);
    state.pending = nothingPending();
    return;
  }
  // Two counted draws in one breath are two draws.
  const twice =
    state.drawing &&
    last?.count !== undefined &&
    drawing.count !== undefined &&
    !pending.cues.has('per-time');
  const action: Action = {
    ...pending,
    ...drawing,
    times: drawing.times ?? pending.times,
    names: [...(pending.names ?? [])],
  };
  if (action.names.length > 1 && (action.count ?? state.copies ?? 1) === 1)
    action.times ??= action.names.length;
  Object.assign(state, {
    pending: nothingPending(pending.subjects),
    closed: false,
    drawing: true,
    link: 'none',
  });

  // "Draw twice, one each time" and "pick two: draw two at random" each tell of one draw.
  const elsewhere = action.sources.some((source) => last?.sources.length && !last.sources.includes(source));
  const [before, now] = [last, action].map((draw) =>
    state.collections.find(({ noun, groups }) => noun && groups.length > 1 && draw?.noun?.startsWith(noun)),
  );
  const another =
    (before && now && before !== now) ||
    (action.cues.has('again') &&
      !!(
        last?.count ||
        last?.times ||
        last?.whole ||
        last?.manner === 'toss' ||
        last?.replacedAfter !== undefined
      )) ||
    elsewhere ||
    twice ||
    (action.person && action.person !== last?.person && last?.person);
  const agrees = (key: 'count' | 'times'): boolean =>
    !last?.[key] || !action[key] || last[key] === action[key];
  const sameThings =
    !last?.noun || !action.noun || last.unit === action.unit || last.noun.at(-1) === action.noun.at(-1);
  const wentBack =
    last?.replacedAfter !== undefined && action.count !== undefined && !action.cues.has('per-time');
  if (last && (last.whole || action.whole) && !another) {
    const placed = last.cues.has('placing') ? { seats: last.sources[0], quotas: last.quotas } : {};
    if (action.whole && (last.count ?? 1) === 1) state.actions = [{ ...action, ...placed }];
    else last.cues.add('in-turn');
  } else if (last && !another && !wentBack && agrees('count') && agrees('times') && sameThings) {
    if (last.count === undefined && last.manner === 'choose') last.manner = action.manner;
    for (const key of ['count', 'unit', 'noun', 'times', 'person', 'replacedWithin', 'from'] as const) {
      Object.assign(last, { [key]: last[key] ?? action[key] });
    }
    for (const cue of action.cues) last.cues.add(cue);
    last.sources.push(...action.sources.filter((source) => !last.sources.includes(source)));
  } else if (last && !another && last.cues.has('per-time') && last.count === 1 && !last.times) {
    last.times = action.count;
  } else if (last && !another && action.cues.has('per-time') && action.count === 1 && !last.times) {
    Object.assign(last, { times: last.count, count: 1 });
  } else {
    if (last && !another && !wentBack && sameThings) state.unread.push(action.span);
    // Whoever drew goes on drawing, unless someone else is named.
    if (
      !action.cues.has('each') &&
      action.subjects.every(({ people, span }) => !people || span.start < (last?.span.start ?? 0))
    )
      action.person ??= last?.person;
    state.actions.push(action);
  }
}

function isAmended({ amendments }: Collection): boolean {
  return amendments.some(({ type }) => type === 'change' || type === 'stratify');
}

/** What each type of fact does to the discourse. */
export type Handlers<Types extends Fact['type']> = {
  [Type in Types]: (state: Discourse, fact: Fact & { type: Type }) => void;
};
