import { range } from '../build.ts';
import {
  type Action,
  act,
  addQuota,
  type Discourse,
  type Handlers,
  nothingPending,
  SURVEY,
} from './actions.ts';
import { AMENDING } from './amending.ts';
import { answersTo, type Collection, promote, sizeOf } from './collections.ts';
import { DESCRIBING } from './describing.ts';
import type { Fact, Wording } from './facts.ts';
import { INTRODUCING } from './introducing.ts';
import { addMention } from './mentions.ts';
import { ownDividedKinds, shareTotal } from './parts.ts';

import { isDescribed } from './roles.ts';

const MOST_NUMBERED = 500;

/** One kind alone, with nothing to tell it from, is the whole: 3 clubs. */
function promoteLoneKinds(collections: Collection[], wording: Wording): void {
  for (const collection of collections) {
    const label = collection.groups[0]?.label ?? '';
    const amended = JSON.stringify(collection.amendments).includes(`"${label}"`);
    if (!collection.rest && !amended && !collection.owned && wording.coreOf(label) === label)
      promote(collection);
  }
}

function whole(state: Discourse, fact: Fact & Required<Action>['whole']): void {
  act(state, { manner: 'take', span: fact.span, whole: fact });
}

const HANDLERS: Handlers<Fact['type']> = {
  ...INTRODUCING,
  ...DESCRIBING,
  ...AMENDING,
  quota(state, { type: _, ...quota }) {
    if (state.actions.at(-1)?.whole?.type !== 'split' || quota.op !== '=') addQuota(state, quota);
  },
  source(state, { label, span }) {
    const { collections, pending } = state;
    const held = collections.filter(
      ({ holder, owned }) => (owned && holder && label.includes(holder)) || holder === label,
    );
    if (held.length > 0) pending.sources.push(...held);
    else pending.from = { label, span };
    // "From the others" needs some to have gone.
    const gone =
      state.actions.length > 0 ||
      collections.some(({ amendments, without }) => amendments.length > 0 || without);
    if (label === state.wording.names.other && !gone) state.unread.push(span);
  },
  person(state, { name }) {
    state.pending.person = name;
  },
  cue(state, { cue }) {
    const last = state.actions.at(-1);
    if (cue === 'among') Object.assign(state, { link: 'among', digressed: false });
    else if (cue === 'mixed') state.mixed = true;
    else if (cue === 'distinct' && state.drawing) last?.cues.add(cue);
    else state.pending.cues.add(cue);
  },
  draw(state, { type: _, ...drawing }) {
    const { count, unit, noun, span, manner } = drawing;
    const { cues, sources } = state.pending;
    // "Among 1, 2 and 3, take one": the things just listed are the source.
    const { current, link, digressed } = state;
    if (
      link === 'among' &&
      !digressed &&
      current &&
      sources.length === 0 &&
      state.listed === current &&
      !cues.has('each')
    )
      sources.push(current);
    // "He took out a dinosaur" tells what is gone.
    const told = !cues.has('random') && state.actions.length === 0 && state.pending.person && count;
    if (
      told &&
      state.collections.some(
        ({ groups }) => groups.length > 1 && groups.some(({ label }) => label && label === noun),
      )
    ) {
      AMENDING.change(state, { type: 'change', sign: -1, mention: { count, noun }, span });
      return;
    }
    // "The teacher took out a set of cards" is story.
    if (cues.size === 0 && manner !== 'toss' && count === 1 && noun && state.collections.length === 0) return;
    if (cues.has('stratified') && count) {
      const strata = state.collections.findLast(({ groups }) => groups.length > 1);
      strata?.amendments.push({ type: 'stratify', size: count, span });
      state.pending = nothingPending();
    } else if (
      (cues.size === 0 || (Number(count) >= SURVEY && state.collections.length === 0)) &&
      manner !== 'toss' &&
      count &&
      count > 1 &&
      (noun || !state.collections.some(isDescribed)) &&
      !state.collections.some(({ people }) => people === state.wording.isPeople(drawing))
    ) {
      // Before there is anything to draw from, "bought four stamps" brings the things in.
      Object.assign(addMention(state, span, { count, unit, noun }) ?? {}, { announced: true });
    } else act(state, drawing);
  },
  repeat(state, { span, times }) {
    const last = state.actions.at(-1);
    if (!last || state.closed) state.pending.times = times;
    if (!last) return;
    // "A twice, B once" tells of another draw.
    const [source] = state.pending.sources;
    if (state.drawing && source && last.sources.length > 0 && !last.sources.includes(source))
      act(state, { manner: last.manner, times, span });
    else if (state.closed && state.actions.length === 1) last.times = times;
    else if (last.times && last.times !== times && times > 1) state.unread.push(span);
    else if (state.actions.length === 1 && !(last.times && times === 1)) last.times = times;
    else if (times !== state.actions.length && times > 1) state.unread.push(span);
  },
  replace(state, { replaced, afterwards, span }) {
    const last = state.actions.at(-1);
    if (last && afterwards && !last.cues.has('in-turn')) last.handful = true;
    // What was taken out and then put back changes nothing.
    const taken = state.collections.find(
      ({ amendments }) => amendments.length === 1 && 'sign' in amendments[0] && amendments[0].sign < 0,
    );
    if (replaced && !last && taken && taken.amendments[0].span.end > (state.stops.at(-1) ?? 0)) {
      taken.amendments = [];
      return;
    }
    if (!state.closed && last?.replacedAfter === !replaced) state.unread.push(span);
    for (const action of state.closed ? state.actions : state.actions.slice(-1))
      action.replacedAfter = replaced;
    if (last && state.closed && state.actions.length === 1) last.replacedWithin = replaced;
    if (!last || state.closed) state.pending.replacedWithin = replaced;
  },
  extra({ actions, unread }, { count, span }) {
    const [only, another] = actions;
    if (only?.replacedAfter && !another && (only.count ?? 1) === 1) only.extra = count;
    else unread.push(span);
  },
  into(state, { span, name }) {
    const last = state.actions.at(-1);
    const taken = state.collections
      .flatMap(({ amendments }) => amendments)
      .find((fact) => fact.span.end === span.start);
    const target = state.collections.find(({ holder }) => holder === name);
    if (taken?.type === 'change' && target) target.amendments.push({ ...taken, sign: 1 });
    else if (last && !state.closed) last.into = name;
    else HANDLERS.holder(state, { type: 'holder', name, span });
  },
  everyone({ actions }) {
    if (actions.length === 1) actions[0].cues.add('each');
  },
  kept(state, { span }) {
    const [first] = state.actions;
    const source = state.collections.find(
      ({ groups }) => groups.length > 0 && groups.every(({ number }) => number !== undefined),
    );
    const count = source && sizeOf(source);
    if (first && source && typeof count === 'number' && count <= 2)
      state.actions.push({ ...nothingPending(), span, manner: 'take', count, sources: [source], names: [] });
  },
  purpose({ actions }, { words }) {
    Object.assign(actions.at(-1) ?? {}, { purpose: words });
  },
  numbered({ collections, wording }, fact) {
    promoteLoneKinds(collections, wording);
    const counted = collections.filter(
      ({ groups, people, total }) =>
        groups.length === 0 && people === fact.people && Number(total) <= MOST_NUMBERED,
    );
    const plain =
      counted.find((other) => fact.noun && answersTo(other, fact.noun, wording)) ?? counted.at(-1);
    if (plain) plain.groups = range(1, Number(plain.total)).map((number) => ({ number }));
  },
  pick(state, { span }) {
    if (
      state.collections.length > 0 &&
      !state.collections.some(({ holder, contained }) => holder || contained)
    ) {
      act(state, { manner: 'choose', count: 1, span });
      return;
    }
    Object.assign(state, { picked: true, pending: nothingPending() });
  },
  arrange: whole,
  match(state, fact) {
    // However the dealing was told, it is one draw of them all.
    const sizes = state.collections.map(sizeOf);
    const isDealing = ({ count, cues, subjects }: Action): boolean =>
      count === undefined ||
      sizes.includes(count) ||
      (count === 1 && (cues.has('each') || cues.has('in-turn') || subjects.some(({ people }) => people)));
    if (!state.actions.every(isDealing)) state.collections = [];
    state.actions = state.actions.slice(0, 1).filter(({ cues }) => cues.has('placing'));
    whole(state, fact);
  },
  split(state, fact) {
    // "By lot, these eight are split" draws nothing first.
    if (state.drawing) state.actions.pop();
    whole(state, fact);
  },
  sorted(state, { sign }) {
    state.sorted = sign;
  },
  'each-has'(state, { mention, span }) {
    const stages = state.collections.slice(-2);
    state.staged =
      stages.length === 2 && stages.every(({ groups, unit }) => groups.length <= 1 && unit === mention.unit);
    for (const current of state.staged ? stages : stages.slice(-1)) {
      Object.assign(state, { current, link: 'among' });
      addMention(state, span, { ...mention, role: 'part' });
    }
    if (!state.staged) state.unread.push(span);
  },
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
  prose(state) {
    if (state.link === 'adjacent') state.link = 'none';
    state.digressed = true;
  },
  clause(state) {
    ownDividedKinds(state);
    Object.assign(state, { drawing: false, ordinal: undefined, per: undefined, listed: undefined });
    if (state.link === 'among' && state.digressed) state.link = 'none';
    // "From each of the boxes, take one" goes on past its comma.
    const { cues } = state.pending;
    if (!cues.has('from')) cues.delete('each');
    for (const cue of ['from', 'distinct'] as const) cues.delete(cue);
  },
  sentence(state, { span }) {
    state.stops.push(span.end);
    state.seam = span.end;
    state.link = 'none';
    state.pending = {
      ...nothingPending(),
      times: state.pending.times,
      quotas: state.pending.quotas,
      names: state.pending.names?.filter((name) => name.length > 1),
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
    recalled: [],
    stops: [],
    classed: [],
    unread: [],
    pending: nothingPending(),
    closed: false,
    drawing: false,
  };
  for (const fact of facts) (HANDLERS[fact.type] as (state: Discourse, fact: Fact) => void)(state, fact);
  shareTotal(state);
  promoteLoneKinds(state.collections, wording);
  return state;
}
