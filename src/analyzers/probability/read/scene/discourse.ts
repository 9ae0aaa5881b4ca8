import type { Span } from '../../../../text/types.ts';
import type { Expression } from '../../types.ts';
import { isSame } from '../build.ts';
import { type Action, act, type Discourse, nothingPending } from './actions.ts';
import { answersTo, type Collection, findGroup, type Group, open, promote, sizeOf } from './collections.ts';
import type { Fact, Mention, Wording } from './facts.ts';
import { addMention } from './mentions.ts';
import { SAME_COUNT } from './pools.ts';

type Handlers = { [Type in Fact['type']]: (state: Discourse, fact: Fact & { type: Type }) => void };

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

/** Readies the collection that a mention takes for granted, and gives what is left of the mention to file. */
function resolved(state: Discourse, span: Span, mention: Mention): Mention {
  const { collections, classed, copies, link } = state;
  const { count, noun = '', role } = mention;
  // "A and B are poets, C is a painter. Of these three…"
  if (role === 'known' && count === classed.length && !collections.some((other) => sizeOf(other) === count)) {
    const alike = classed.every((group) => group.class === classed[0].class);
    Object.assign(open(state, span, mention), {
      total: count,
      groups: alike ? classed.map(({ label }) => ({ label })) : classed,
    });
  }
  // "Three boxes, one of which holds a prize": the holders are themselves the things.
  if (link === 'among' && copies && Number(count) < copies && collections.length === 0)
    Object.assign(open(state, span, { unit: mention.unit }), {
      total: copies,
      contained: false,
      noun: state.wording.names.holder,
    });
  // "14 boys and 16 girls, of whom 8 are boys with glasses."
  const wider = (link === 'among' || state.current?.owned ? collections : [])
    .flatMap(({ groups }) => groups)
    .find(
      ({ label, count: all }) =>
        label && noun.length > label.length + 1 && noun.endsWith(label) && Number(all) >= Number(count),
    );
  if (!wider?.label || !collections.some(({ groups }) => groups.includes(wider) && groups.length > 1))
    return mention;
  HANDLERS.owner(state, { type: 'owner', name: wider.label, span });
  return { ...mention, noun: noun.slice(0, -wider.label.length), role: 'part' };
}

const HANDLERS: Handlers = {
  things(state, { span, mention }) {
    // Things named after "from" or "into" are the source, and no part of what came before.
    state.drawnFrom = state.pending.cues.has('from') && state.pending.sources.length === 0;
    if (state.drawnFrom) state.link = 'none';
    // "Three in each group" follows from the split.
    const last = state.closed ? undefined : state.actions.at(-1);
    if (state.pending.cues.has('each') && last?.whole?.type === 'split') return;
    // "Two in each" of the places that things go to.
    const { per } = state;
    if (per && last?.cues.has('placing') && typeof mention.count === 'number' && !mention.members) {
      const of = per.noun || per.groups[0]?.label || per.unit || '';
      HANDLERS.quota(state, { type: 'quota', of, op: '=', count: mention.count, span });
      return;
    }
    const held = state.collections.filter(({ holder, noun, groups, owned }) =>
      mention.members?.some(
        (name) =>
          name === holder ||
          (owned && holder?.startsWith(String(name))) ||
          (groups.length > 1 && state.drawnFrom && String(name).length > 1 && noun?.startsWith(String(name))),
      ),
    );
    if (held.length > 1 && !mention.counts) {
      state.pending.sources.push(...held);
      return;
    }
    const collection = addMention(state, span, resolved(state, span, mention));
    if (!collection && mention.role === 'known' && typeof mention.count === 'number' && !state.closed)
      state.recalled.push({
        count: mention.count,
        span,
        after: state.actions.length,
        from: !!state.drawnFrom,
      });
    const { cues, sources, subjects } = state.pending;
    if (collection && cues.has('from') && !sources.includes(collection)) sources.push(collection);
    else if (collection && !cues.has('from')) subjects.push(collection);
    state.listed = mention.members ? collection : undefined;
  },
  rest(state, { span, label }) {
    if (state.current) state.current.rest = label;
    else state.unread.push(span);
  },
  class(state, { members, label, places, span }) {
    const { collections, wording } = state;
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
    if (groups.length === 0 && typeof members[0] === 'string')
      state.classed = [
        ...(state.classed[0] && (state.classed.length > 1 || members.length < 2) ? state.classed : []),
        ...members.map((name) => ({ label: String(name), class: label })),
      ];
    if (wording.isGeneral(label)) return;
    if (places)
      for (const group of places > 0 ? groups.slice(0, places) : groups.slice(places)) group.class = label;
    // Numbers that are first met in their classes: 1, 3 and 5 are odd.
    else if (
      groups.length === 0 &&
      members.length > 2 &&
      members.every((member) => typeof member === 'number')
    ) {
      const list = state.current?.groups[0]?.class ? state.current : open(state, span, {});
      list.groups.push(...members.map((number) => ({ number, class: label })));
    }
    for (const group of groups) if (members.some((member) => isMember(group, member))) group.class = label;
  },
  member({ collections, wording, unread }, { span, name, label }) {
    const { groups = [] } = collections.findLast((collection) => findGroup(collection, label, wording)) ?? {};
    const kind = groups.find((group) => wording.coreOf(group.label ?? '') === wording.coreOf(label));
    if (typeof kind?.count !== 'number') {
      unread.push(span);
      return;
    }
    for (const group of groups.filter((other) => !other.class))
      Object.assign(group, { class: group.label, label: wording.names.other + group.label });
    kind.count--;
    groups.push({ label: name, class: kind.class, count: 1 });
  },
  relation(state, fact) {
    // "24 boys, 4 more than the girls" leaves out its subject.
    const label = fact.label || state.current?.groups.at(-1)?.label;
    if (state.owned) open(state, fact.span, {}).amendments.push(fact);
    else if (label) amend(state, { ...fact, label }, label);
    else state.unread.push(fact.span);
  },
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
    // Someone already chosen, who is not among the candidates, changes nothing.
    const { noun = '' } = fact.mention;
    if (
      state.wording.isPeople({ members: [noun] }) &&
      !state.collections.some((other) => findGroup(other, noun, state.wording))
    )
      return;
    if (state.actions.length > 0 && !state.closed) state.unread.push(fact.span);
    const before = state.collections
      .flatMap(({ amendments }) => amendments)
      .findLast((other) => other.type === 'change');
    const count =
      before && isSame(fact.mention.count, SAME_COUNT) ? before.mention.count : fact.mention.count;
    amend(state, { ...fact, mention: { ...fact.mention, count } }, fact.mention.noun);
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
  owner(state, { name, counted }) {
    const isKind = (other: Collection): boolean =>
      (other.groups.length > 1 || other.total !== undefined) &&
      findGroup(other, name, state.wording)?.count !== undefined;
    if (counted && !state.collections.some(isKind)) return;
    const named = state.collections.find(({ holder }) => holder === name);
    Object.assign(
      state,
      named ? { current: named, link: 'among' } : { holder: name, owned: true, link: 'none' },
    );
  },
  per(state, { of }) {
    const { collections, wording, pending } = state;
    const several = collections.filter((other) => Number(sizeOf(other)) > 1);
    state.per = several.findLast((other) => answersTo(other, of, wording));
    state.per ??= wording.isKind(of) ? several.findLast(({ groups }) => groups.length > 1) : undefined;
    if (state.per) state.link = 'none';
    pending.cues.add('each');
  },
  quota(state, { type: _, ...quota }) {
    const last = state.actions.at(-1);
    if (last?.whole?.type === 'split' && quota.op === '=') return;
    const draw = last && !state.closed ? last : state.pending;
    draw.quotas = [...(draw.quotas ?? []), quota];
  },
  source(state, { label, span }) {
    const { collections, pending } = state;
    const held = collections.filter(({ holder, owned }) => owned && holder && label.includes(holder));
    if (held.length > 0) pending.sources.push(...held);
    else pending.from = { label, span };
    // "From the others" needs some to have gone.
    const gone = state.actions.length > 0 || collections.some(({ amendments }) => amendments.length > 0);
    if (label === state.wording.names.other && !gone) state.unread.push(span);
  },
  sides({ collections, unread }, { labels, span }) {
    const pairs = collections.findLast(
      ({ groups }) => groups.length > 1 && groups.every(({ count }) => count === 2),
    );
    if (pairs)
      pairs.groups = pairs.groups.flatMap((pair) =>
        labels.map((side) => ({ ...pair, count: 1, class: side })),
      );
    else unread.push(span);
  },
  situation(state, { span, situation, noun, copies, name }) {
    state.holder = name ?? state.holder;
    // Someone else's die is another die if it is described otherwise.
    const { person } = state.pending;
    const stranger = person && state.actions.some((action) => action.person && action.person !== person);
    const same = state.collections.findLast(
      (other) =>
        other.situation?.family === situation.family &&
        (!state.holder || other.holder === state.holder) &&
        !(stranger && (other.situation.specific || situation.specific) && other.situation !== situation),
    );
    const { current } = state;
    const described =
      situation.parts && (current === state.listed || situation.parts.includes(current?.noun ?? ''));
    const faces =
      !state.holder &&
      described &&
      !current?.situation &&
      !current?.people &&
      current?.groups[0]?.label?.length !== 1
        ? current
        : undefined;
    const collection = same ?? (faces && Object.assign(faces, { noun })) ?? open(state, span, { noun });
    if (!same || situation.specific) collection.situation = situation;
    if ((same && name) || (!same && stranger)) state.pending.sources.push(collection);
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
      Object.assign(addMention(state, span, { count, unit, noun }) ?? {}, { announced: true });
    } else act(state, drawing);
  },
  counts(state, { span, counts, unit }) {
    const listed = state.collections.findLast(
      ({ groups }) => groups.length === counts.length && groups.every(({ count }) => count === undefined),
    );
    if (!listed) state.unread.push(span);
    else if (unit) Object.assign(listed, { unit, people: state.wording.isPeople({ unit }), kinds: false });
    state.pending = nothingPending();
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
  replace(state, { replaced, span }) {
    const last = state.actions.at(-1);
    if (!state.closed && last?.replacedAfter === !replaced) state.unread.push(span);
    for (const action of state.closed ? state.actions : state.actions.slice(-1))
      action.replacedAfter = replaced;
    if (last && state.closed && state.actions.length === 1) last.replacedWithin = replaced;
    if (!last || state.closed) state.pending.replacedWithin = replaced;
  },
  into(state, { span, name }) {
    const last = state.actions.at(-1);
    if (last && !state.closed) last.into = name;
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
  absent({ collections, unread }, { label, span }) {
    const bag = collections.findLast(({ groups }) => groups.length > 0);
    if (bag?.groups.every(({ count }) => typeof count === 'number')) bag.groups.push({ label, count: 0 });
    else unread.push(span);
  },
  purpose({ actions }, { words }) {
    Object.assign(actions.at(-1) ?? {}, { purpose: words });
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
  worth(state, { span, label, value }) {
    const device = state.collections.findLast(
      ({ situation, groups }) => situation?.lasting && groups.length === 0,
    );
    const sides = device?.situation?.kinds()?.map(({ attributes }) => String(Object.values(attributes)[0]));
    if (device && sides?.includes(label)) device.groups = sides.map((side) => ({ label: side, count: 1 }));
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
    Object.assign(state, { drawing: false, ordinal: undefined, per: undefined, listed: undefined });
    if (state.link === 'among' && state.digressed) state.link = 'none';
    for (const cue of ['from', 'distinct', 'each'] as const) state.pending.cues.delete(cue);
  },
  sentence(state, { span }) {
    state.stops.push(span.end);
    state.link = 'none';
    state.pending = {
      ...nothingPending(),
      times: state.pending.times,
      quotas: state.pending.quotas,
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
  // One kind alone, with nothing to tell it from, is the whole: 3 clubs.
  for (const collection of state.collections) {
    const label = collection.groups[0]?.label ?? '';
    const amended = JSON.stringify(collection.amendments).includes(`"${label}"`);
    if (!collection.rest && !amended && !collection.owned && wording.coreOf(label) === label)
      promote(collection);
  }
  return state;
}
