import type { Span } from '../../../../text/types.ts';
import type { Expression } from '../../types.ts';
import { isSame } from '../build.ts';
import {
  addMention,
  type Collection,
  findGroup,
  type Group,
  open,
  promote,
  type Stock,
} from './collections.ts';
import type { Cue, Drawing, Fact, Wording } from './facts.ts';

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
  names: string[];
  /** The holder that the things are then put into. */
  into?: string;
  whole?: Extract<Fact, { type: 'arrange' | 'match' | 'split' }>;
}

export interface Discourse extends Stock {
  actions: Action[];
  /** How many like bags or dice there are. */
  copies?: number;
  numeral?: number;
  /** The holder to draw from is itself picked at random. */
  picked?: boolean;
  /** Other words have come since the last "of which". */
  digressed?: boolean;
  /** The place that the clause being read speaks of: "the second time". */
  ordinal?: number;
  /** Letters and roles that were given to a place. */
  places: { name?: string; place: number; span: Span }[];
  /** Facts that fit nowhere. */
  unread: Span[];
  /** What has been said since the last draw. */
  pending: Pick<Action, 'cues' | 'sources' | 'person' | 'subjects' | 'replacedWithin' | 'times'> & {
    names?: string[];
  };
  /** A probability was stated or asked after the last draw, so the next draw starts a new experiment. */
  closed: boolean;
  /** The last draw is in the clause being read. */
  drawing: boolean;
}

type Handlers = { [Type in Fact['type']]: (state: Discourse, fact: Fact & { type: Type }) => void };

function nothingPending(subjects: Collection[] = []): Discourse['pending'] {
  return { cues: new Set(), sources: [], subjects };
}

function act(state: Discourse, drawing: Drawing & Pick<Action, 'span' | 'whole'>): void {
  const { pending } = state;
  const fresh = state.closed && (!pending.cues.has('again') || state.collections.some(isAmended));
  if (fresh) state.actions = [];
  const last = state.actions.at(-1);
  const action: Action = {
    ...pending,
    ...drawing,
    times: drawing.times ?? pending.times,
    names: [...(pending.names ?? [])],
  };
  if (action.names.length > 1 && (action.count ?? 1) === 1) action.times ??= action.names.length;
  Object.assign(state, {
    pending: nothingPending(pending.subjects),
    closed: false,
    drawing: true,
    link: 'none',
  });

  // "Draw twice, one each time" and "pick two: draw two at random" each tell of one draw.
  const elsewhere = action.sources.some((source) => last?.sources.length && !last.sources.includes(source));
  const another =
    (action.cues.has('again') &&
      !!(
        last?.count ||
        last?.times ||
        last?.whole ||
        last?.manner === 'toss' ||
        last?.replacedAfter !== undefined
      )) ||
    elsewhere ||
    (action.person && action.person !== last?.person && last?.person);
  const agrees = (key: 'count' | 'times'): boolean =>
    !last?.[key] || !action[key] || last[key] === action[key];
  const sameThings =
    !last?.noun || !action.noun || last.unit === action.unit || last.noun.at(-1) === action.noun.at(-1);
  const wentBack =
    last?.replacedAfter !== undefined && action.count !== undefined && !action.cues.has('per-time');
  if (last && (last.whole || action.whole) && !another) {
    if (action.whole && (last.count ?? 1) === 1) state.actions = [action];
    else last.cues.add('in-turn');
  } else if (last && !another && !wentBack && agrees('count') && agrees('times') && sameThings) {
    for (const key of ['count', 'unit', 'noun', 'times', 'person', 'replacedWithin'] as const) {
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
    state.actions.push(action);
  }
}

function isAmended({ amendments }: Collection): boolean {
  return amendments.some(({ type }) => type === 'change' || type === 'stratify');
}

function amend(state: Discourse, fact: Collection['amendments'][number], label?: string): void {
  const { wording, collections, pending } = state;
  const holding = collections.findLast((collection) => label && findGroup(collection, label, wording));
  const things = collections.findLast(({ people }) => !people);
  const target =
    pending.sources.at(-1) ?? holding ?? (fact.type === 'change' ? things : undefined) ?? state.current;
  (target ?? open(state, fact.span, { noun: label })).amendments.push(fact);
}

function whole(state: Discourse, fact: Fact & Required<Action>['whole']): void {
  act(state, { manner: 'take', span: fact.span, whole: fact });
}

const HANDLERS: Handlers = {
  things(state, { span, mention }) {
    // Things named after "from" or "into" are the source, and no part of what came before.
    state.drawnFrom = state.pending.cues.has('from') && state.pending.sources.length === 0;
    if (state.drawnFrom) state.link = 'none';
    // "Three in each group" follows from the split.
    if (state.pending.cues.has('each') && state.actions.at(-1)?.whole?.type === 'split') return;
    const held = state.collections.filter(({ holder }) => mention.members?.includes(holder ?? ''));
    if (held.length > 1 && !mention.counts) {
      state.pending.sources.push(...held);
      return;
    }
    const collection = addMention(state, span, mention);
    const { cues, sources, subjects } = state.pending;
    if (collection && cues.has('from') && !sources.includes(collection)) sources.push(collection);
    else if (collection && !cues.has('from')) subjects.push(collection);
  },
  rest(state, { span, label }) {
    if (state.current) state.current.rest = label;
    else state.unread.push(span);
  },
  class({ collections, wording }, { members, label }) {
    const isMember = (group: Group, member: Expression): boolean =>
      typeof member === 'string'
        ? [group.alias, group.label].some(
            (name) =>
              name &&
              (name === member || (member.length === 1 ? name.startsWith(member) : name.endsWith(member))),
          )
        : isSame(group.number, member);
    const { groups = [] } =
      collections.findLast((other) =>
        members.every((member) => other.groups.some((group) => isMember(group, member))),
      ) ?? {};
    if (wording.isGeneral(label)) return;
    for (const group of groups) if (members.some((member) => isMember(group, member))) group.class = label;
  },
  relation: (state, fact) => amend(state, fact, fact.label),
  ratio(state, fact) {
    const labels =
      fact.labels.length > 0 ? fact.labels : (state.current?.groups.map(({ label = '' }) => label) ?? []);
    if (labels.length === fact.shares.length) amend(state, { ...fact, labels }, labels[0]);
    else state.unread.push(fact.span);
  },
  change(state, fact) {
    if (
      fact.sign > 0 &&
      (state.holder || !state.collections.some(({ people, groups }) => !people && groups.length > 0))
    ) {
      addMention(state, fact.span, { ...fact.mention, role: undefined });
      return;
    }
    if (state.actions.length > 0 && !state.closed) state.unread.push(fact.span);
    amend(state, fact, fact.mention.noun);
    state.pending.sources = [];
  },
  holder(state, { name, copies }) {
    const named = state.collections.find(({ holder }) => name && holder === name);
    state.copies = copies ?? state.copies;
    state.contained = true;
    if (named) {
      Object.assign(state, { current: named, holder: undefined });
      state.pending.sources.push(named);
    } else if (name) state.holder = name;
  },
  situation(state, { span, situation, noun, copies, name }) {
    state.holder = name ?? state.holder;
    const same = state.collections.findLast(
      (other) =>
        other.situation?.family === situation.family && (!state.holder || other.holder === state.holder),
    );
    const { current } = state;
    const faces =
      !state.holder && current?.noun && situation.parts?.includes(current.noun) ? current : undefined;
    const collection = same ?? (faces && Object.assign(faces, { noun })) ?? open(state, span, { noun });
    if (!same || situation.specific) collection.situation = situation;
    if (same && name) state.pending.sources.push(same);
    Object.assign(state, {
      current: collection,
      holder: undefined,
      copies: copies ?? state.copies,
      link: 'none',
    });
  },
  person(state, { name }) {
    state.pending.person = name;
  },
  cue(state, { cue }) {
    const last = state.actions.at(-1);
    if (cue === 'among') Object.assign(state, { link: 'among', digressed: false });
    else if (cue === 'distinct' && state.drawing) last?.cues.add(cue);
    else state.pending.cues.add(cue);
  },
  draw(state, { type: _, ...drawing }) {
    const { count, unit, noun, span, manner } = drawing;
    const { cues } = state.pending;
    if (cues.has('stratified') && count) {
      const strata = state.collections.findLast(({ groups }) => groups.length > 1);
      strata?.amendments.push({ type: 'stratify', size: count, span });
      state.pending = nothingPending();
    } else if (
      cues.size === 0 &&
      manner !== 'toss' &&
      count &&
      count > 1 &&
      !state.collections.some(({ people }) => people === state.wording.isPeople(drawing))
    ) {
      // Before there is anything to draw from, "bought four stamps" brings the things in.
      addMention(state, span, { count, unit, noun });
    } else act(state, drawing);
  },
  counts(state, { span, counts }) {
    const listed = state.collections.findLast(({ groups }) => groups.length === counts.length);
    if (!listed) state.unread.push(span);
    for (const [index, group] of listed?.groups.entries() ?? []) group.count = counts[index];
    if (listed?.total === counts.length) listed.total = undefined;
  },
  repeat(state, { span, times }) {
    const last = state.actions.at(-1);
    if (!last || state.closed) state.pending.times = times;
    if (!last) return;
    if (state.closed && state.actions.length === 1) last.times = times;
    else if (last.times && last.times !== times && times > 1) state.unread.push(span);
    else if (state.actions.length === 1 && !(last.times && times === 1)) last.times = times;
    else if (times !== state.actions.length && times > 1) state.unread.push(span);
  },
  replace(state, { replaced }) {
    const last = state.actions.at(-1);
    if (last && (!state.closed || state.actions.length === 1)) last.replacedAfter = replaced;
    if (last && state.closed && state.actions.length === 1) last.replacedWithin = replaced;
    if (!last || state.closed) state.pending.replacedWithin = replaced;
  },
  into(state, { span, name }) {
    const last = state.actions.at(-1);
    if (last && !state.closed) last.into = name;
    else HANDLERS.holder(state, { type: 'holder', name, span });
  },
  pick(state) {
    Object.assign(state, { picked: true, pending: nothingPending() });
  },
  worth(state, { span, label, value }) {
    const group = state.collections
      .map((collection) => findGroup(collection, label, state.wording))
      .findLast(Boolean);
    if (group) group.number = value;
    else state.unread.push(span);
  },
  arrange: whole,
  match: whole,
  split: whole,
  numeral(state, { digits }) {
    state.numeral = digits;
  },
  name(state, { span, names, place }) {
    const last = state.actions.at(-1);
    state.ordinal = place ?? state.ordinal;
    if (state.ordinal && names.length <= 1 && !(names.length === 1 && state.drawing))
      state.places.push({ name: names[0], place: state.ordinal - 1, span });
    else if (last) last.names.push(...names);
    else state.pending.names = names;
  },
  alias({ current }, { names }) {
    if (current?.groups.length === names.length) {
      for (const [index, group] of current.groups.entries()) group.alias = names[index];
    } else if (current?.groups.length === 0 && current.total === names.length) {
      current.groups = names.map((label) => ({ label }));
    }
  },
  prose(state) {
    if (state.link === 'adjacent') state.link = 'none';
    state.digressed = true;
  },
  clause(state) {
    Object.assign(state, { drawing: false, ordinal: undefined });
    if (state.link === 'among' && state.digressed) state.link = 'none';
    for (const cue of ['from', 'distinct', 'each'] as const) state.pending.cues.delete(cue);
  },
  sentence(state) {
    state.link = 'none';
    state.pending = {
      ...nothingPending(),
      times: state.pending.times,
      replacedWithin: state.pending.replacedWithin,
    };
  },
  close(state) {
    state.closed = true;
  },
};

/** Follows the facts in the order told, and gives the collections and the draws of the last experiment. */
export function follow(facts: readonly Fact[], wording: Wording): Discourse {
  const state: Discourse = {
    wording,
    collections: [],
    contained: false,
    link: 'none',
    actions: [],
    places: [],
    unread: [],
    pending: nothingPending(),
    closed: false,
    drawing: false,
  };
  for (const fact of facts) (HANDLERS[fact.type] as (state: Discourse, fact: Fact) => void)(state, fact);
  // One kind alone, with nothing to tell it from, is the whole: 3 clubs.
  for (const collection of state.collections) {
    const label = collection.groups[0]?.label ?? '';
    const amended = JSON.stringify(collection.amendments).includes(`"${label}"`);
    if (!collection.rest && !amended && wording.coreOf(label) === label) promote(collection);
  }
  return state;
}
