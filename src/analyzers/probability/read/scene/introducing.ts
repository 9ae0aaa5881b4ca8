import type { Span } from '../../../../text/types.ts';
import type { Expression } from '../../types.ts';
import { isSame, minus, sum, times } from '../build.ts';
import { addQuota, type Discourse, type Handlers, nothingPending, SURVEY } from './actions.ts';
import { answersTo, type Collection, findGroup, type Group, open, promote, sizeOf } from './collections.ts';
import type { Mention } from './facts.ts';
import { addMention } from './mentions.ts';

/** The things mentioned next are those of this owner. */
function enter(state: Discourse, name: string): void {
  const named = state.collections.find(({ holder }) => holder === name);
  Object.assign(
    state,
    named ? { current: named, link: 'among' } : { holder: name, owned: true, link: 'none' },
  );
}

function hasShare({ amendments, rest }: Collection, name: string): boolean {
  return amendments.some((fact) => fact.type === 'relation' && [fact.label, rest].includes(name));
}

/** Counts the kinds that were given as shares of a known whole, and the rest, so that each can be divided again. */
function countShares(whole: Collection): void {
  promote(whole);
  const { total, groups, amendments, rest } = whole;
  const shares = amendments.flatMap((fact) =>
    fact.type === 'relation' && fact.other === undefined && fact.plus === 0 ? [fact] : [],
  );
  if (total === undefined || shares.length === 0 || shares.length < amendments.length) return;
  groups.push(...shares.map(({ label, factor }) => ({ label, count: times(total, factor) })));
  if (rest) groups.push({ label: rest, count: minus(total, sum(groups.map(({ count }) => count ?? 0))) });
  Object.assign(whole, { amendments: [], rest: undefined });
}

/** Opens the collection that a mention takes for granted. */
function presuppose(state: Discourse, span: Span, mention: Mention): void {
  const { collections, classed, copies, link, container } = state;
  const { count, role, unit } = mention;
  // "A and B are poets, C is a painter. Of these three…"
  if (role === 'known' && count === classed.length && !collections.some((other) => sizeOf(other) === count)) {
    const alike = classed.every((group) => group.class === classed[0].class);
    const groups = alike ? classed.map(({ label }) => ({ label, coordinated: true })) : classed;
    Object.assign(open(state, span, mention), { total: count, groups });
  }
  // "Three boxes, one of which holds a prize": the holders are themselves the things.
  if (link === 'among' && copies && Number(count) < copies && collections.length === 0)
    Object.assign(open(state, span, { unit, noun: container }), { total: copies, contained: false });
}

/** "14 boys and 16 girls, of whom 8 are boys with glasses": enters the boys, and gives "8 with glasses". */
function subdivide(state: Discourse, mention: Mention): Mention {
  const { count, noun = '' } = mention;
  // "27 classes passed", of 30 classes, repeats their noun.
  const [lone, other] = state.current?.groups ?? [];
  const whole = state.current?.noun || (other ? undefined : lone?.label) || noun;
  if (state.link === 'among' && noun.startsWith(whole) && noun.length > whole.length + 1)
    return { ...mention, noun: noun.slice(whole.length), role: 'part' };
  // "26 of the 40 swim, 15 of them boys" divides the one part that was counted.
  const nested =
    state.link === 'among' &&
    !other &&
    state.current?.total !== undefined &&
    !state.owned &&
    !state.current.owned;
  if (nested && lone?.label && Number(lone.count) > Number(count) && state.wording.oppositeOf(noun)) {
    enter(state, lone.label);
    return { ...mention, role: 'part' };
  }
  const divisible = state.link === 'among' || state.current?.owned ? state.collections : [];
  const wider = divisible
    .flatMap(({ groups }) => (groups.length > 1 ? groups : []))
    .find(
      ({ label, count: all }) => label && noun.slice(2).endsWith(label) && Number(all) >= Number(count),
    )?.label;
  if (!wider) return mention;
  enter(state, wider);
  return { ...mention, noun: noun.slice(0, -wider.length), role: 'part' };
}

/** "Ten were picked, and weigh 152, 148…": the draw is past, and what it gave is what there is to draw from. */
function describeSample(state: Discourse, span: Span, { members = [] }: Mention): void {
  const [sample, another] = state.actions;
  const measured = members.length > 3 && members.every((member) => typeof member === 'number');
  if (!measured || another || state.closed || state.drawing || sample?.count !== members.length) return;
  const { count, unit, noun } = sample;
  state.collections = state.collections.filter(({ span: own }) => own.start > sample.span.end);
  Object.assign(open(state, span, { unit, noun }), { total: count });
  Object.assign(sample, { ...nothingPending(), count: 1, from: undefined });
  state.closed = true;
}

/** "Three boxes hold 1 red and 1 white, 1 red and 2 white…": a kind that comes again is in the next box. */
function startNextHolder(state: Discourse, { noun }: Mention): void {
  const { current, copies = 0, collections, link, holder } = state;
  const unnamed = collections.filter((other) => other.contained && !other.holder);
  const again = current?.groups.some(({ label, count }) => count && label === noun);
  if (again && link === 'adjacent' && !holder && !current?.holder && unnamed.length < copies)
    state.current = undefined;
}

/** The collections that a list names: bags A and B. */
function namedBy({ collections, drawnFrom }: Discourse, { members = [] }: Mention): Collection[] {
  return collections.filter(({ holder, noun, groups, owned }) =>
    members
      .map(String)
      .some(
        (name) =>
          (owned ? holder?.startsWith(name) : name === holder) ||
          (groups.length > 1 && drawnFrom && name.length > 1 && noun?.startsWith(name)),
      ),
  );
}

/** "From the red and the white", where there are black ones too: the others play no part. True if the list was such. */
function narrowSource(state: Discourse, span: Span, { members = [], counts, count }: Mention): boolean {
  const { collections, wording, actions } = state;
  const kindOf = (other: Collection, name: string): Group | undefined =>
    findGroup(other, name, wording) ??
    other.groups.find(
      ({ label = '' }) =>
        label.length > 1 && (name.startsWith(label) || label.startsWith(name) || label.endsWith(name)),
    );
  const whole = collections.findLast((other) =>
    members.every((member) => typeof member === 'string' && kindOf(other, member)?.count !== undefined),
  );
  if (!whole || members.length < 2 || counts) return false;
  const groups = whole.groups.filter((group) =>
    members.some((member) => kindOf(whole, String(member)) === group),
  );
  const size = sum(groups.map((group) => group.count ?? 0));
  if (!whole.rest && isSame(size, sizeOf(whole))) return false;
  if (actions.length > 0 || whole.amendments.length > 0 || ![undefined, size, members.length].includes(count))
    state.unread.push(span);
  else Object.assign(whole, { groups, total: undefined, rest: undefined });
  state.pending.sources.push(whole);
  return true;
}

/** "Choose two for a three-day course": what is counted after a complete draw, in other measures, is what it is for. */
function isPurpose({ actions, drawing, drawnFrom, wording }: Discourse, mention: Mention): boolean {
  const last = actions.at(-1);
  if (
    !drawing ||
    drawnFrom ||
    !last?.count ||
    last.sources.length === 0 ||
    mention.members ||
    mention.coordinated
  )
    return false;
  const unlike =
    [last, ...last.sources].every(({ unit }) => unit !== mention.unit) && !wording.isPeople(mention);
  return mention.count === 1
    ? wording.coreOf(mention.noun ?? '') === (mention.noun ?? '') && mention.unit !== last.unit
    : unlike && last.sources[0].people;
}

/** Facts that bring in things, or say whose the next things are. */
export const INTRODUCING: Handlers<'things' | 'holder' | 'owner' | 'per' | 'situation'> = {
  things(state, { span, mention }) {
    const { per, actions, closed } = state;
    const { cues, sources, subjects } = state.pending;
    const { count, members, role } = mention;
    // Things named after "from" or "into" are the source, and no part of what came before.
    const from = cues.has('from') && sources.length === 0;
    Object.assign(state, {
      drawnFrom:
        from ||
        (cues.has('each') &&
          !per &&
          !!members &&
          !!subjects.at(-1)?.people &&
          !state.wording.isPeople(mention) &&
          typeof members[0] === 'string'),
      link: from ? 'none' : state.link,
    });
    // "Three in each group" follows from the split; "two in each" of the places that things go to is a quota.
    const last = closed ? undefined : actions.at(-1);
    if (cues.has('each') && last?.whole?.type === 'split') return;
    if (per && last?.cues.has('placing') && typeof count === 'number' && !members) {
      addQuota(state, { of: per.noun || per.groups[0]?.label || per.unit || '', op: '=', count, span });
      return;
    }
    if (isPurpose(state, mention)) return;
    // "A thousand were asked, of whom 350 have cars" counts within the sample.
    if (state.link === 'among' && Number(last?.count) >= Math.max(Number(count), SURVEY) && !from)
      state.unread.push(span);
    // "Choose one each of the boys and the girls" counts the draw, and not the kinds.
    const isCounted = (name: Expression): boolean =>
      state.collections.some((other) => findGroup(other, String(name), state.wording)?.count);
    if (
      state.drawing &&
      last &&
      !last.count &&
      mention.counts?.every((each) => each === 1) &&
      members?.every(isCounted)
    ) {
      last.cues.add('each').add('by-kind');
      last.count = 1;
      return;
    }
    const held = namedBy(state, mention);
    if (held.length > 1 && !mention.counts) {
      if (from) state.singled = held;
      sources.push(...held);
      return;
    }
    if (from && narrowSource(state, span, mention)) return;
    startNextHolder(state, mention);
    describeSample(state, span, mention);
    presuppose(state, span, mention);
    // A bag that is only described again is not thereby drawn from.
    if (!cues.has('from') && !state.wording.isPeople(mention))
      state.pending.sources = sources.filter(({ holder }) => !holder);
    const kinds = state.current?.groups.length;
    const collection = addMention(state, span, subdivide(state, mention));
    // What is counted after a verb of drawing is no further kind to draw.
    if (
      state.drawing &&
      !from &&
      !members &&
      last?.count === undefined &&
      Number(kinds) > 1 &&
      collection?.groups.length === Number(kinds) + 1
    )
      state.unread.push(span);
    // The faces of one player's die are not those of another's.
    const { person } = state.pending;
    if (
      members &&
      collection?.situation &&
      person &&
      actions.some((other) => other.person && other.person !== person && other.sources.length === 0)
    )
      state.unread.push(span);
    if (!collection && role === 'known' && typeof count === 'number' && !closed)
      state.recalled.push({ count, span, after: actions.length, from });
    // "Two from each class, eight in all" is then drawn from as one.
    if (role === 'total' && collection?.per) cues.delete('each');
    if (collection && !cues.has('from')) subjects.push(collection);
    else if (collection && !sources.includes(collection)) sources.push(collection);
    state.listed = members ? collection : undefined;
  },
  holder(state, { name, copies, names = [], noun, filled, span }) {
    const held = state.collections.filter(({ holder }) => holder);
    const some = held.filter(({ holder = '' }) => names.includes(holder));
    // "Bags A and B", of three; "two of the bags" leaves open which.
    if (some.length > 1 && some.length < held.length) state.pending.sources.push(...some);
    else if (copies && copies < held.length) state.unread.push(span);
    // What was drawn goes into the one bag that there is.
    const last = state.closed ? undefined : state.actions.at(-1);
    if (filled && last && noun?.[0] === state.container?.[0] && state.collections.length === 1)
      last.replacedAfter ??= true;
    const named = state.collections.find(({ holder }) => name && holder === name);
    if (state.current?.people && !state.wording.isTeam(noun)) state.link = 'none';
    state.copies = copies ?? state.copies;
    Object.assign(state, { contained: true, container: noun ?? state.container, seam: span.start });
    if (named) {
      Object.assign(state, { current: named, holder: undefined });
      state.pending.sources.push(named);
    } else if (name) state.holder = name;
  },
  owner(state, { name, counted }) {
    const isKindOf = (other: Collection): boolean =>
      (other.groups.length > 1 || other.total !== undefined) &&
      findGroup(other, name, state.wording)?.count !== undefined;
    for (const whole of state.collections) if (counted && hasShare(whole, name)) countShares(whole);
    if (!counted || state.collections.some(isKindOf)) enter(state, name);
  },
  per(state, { of }) {
    const { collections, wording, pending } = state;
    const several = collections.filter((other) => Number(sizeOf(other)) > 1);
    state.per = several.findLast((other) => of === '' || answersTo(other, of, wording));
    state.per ??= wording.isKind(of) ? several.findLast(({ groups }) => groups.length > 1) : undefined;
    // "Seven in each group, and each has a leader."
    const members = collections.at(-1);
    if (state.per && members?.per === state.per && members.people && members.groups.length === 0)
      Object.assign(state, { per: undefined, current: members, link: 'among' });
    if (state.per) state.link = 'none';
    if (collections.length > 0) pending.cues.add('each');
  },
  situation(state, { span, situation, noun, copies, name }) {
    const { current, listed, pending, actions } = state;
    const holder = name ?? state.holder;
    state.holder = holder;
    // Someone else's die is another die if it is described otherwise.
    const stranger = pending.person && actions.some(({ person }) => person && person !== pending.person);
    const same = state.collections.findLast(
      ({ situation: other, holder: own }) =>
        (other?.family === situation.family ||
          (!situation.words && !!other?.lasting && other.size === situation.size && actions.length > 0)) &&
        (!holder || own === holder) &&
        !(stranger && other !== situation && (other.specific || situation.specific)),
    );
    // Its faces may have been described before it was named.
    const faces = situation.parts && (current === listed || situation.parts.includes(current?.noun ?? ''));
    const counted =
      !situation.size &&
      !situation.lasting &&
      current?.groups.length === 0 &&
      !!situation.kinds(Number(current.total));
    const adopted = (faces || counted) && current && !holder && !current.situation && !current.people;
    const earlier = state.collections.filter((other) => other.situation?.family === situation.family);
    if (stranger && !same)
      for (const { sources } of actions) if (sources.length === 0) sources.push(...earlier.slice(-1));
    const collection = same ?? (adopted ? Object.assign(current, { noun }) : open(state, span, { noun }));
    if (!same || situation.specific) collection.situation = situation;
    if (same ? name : stranger) pending.sources.push(collection);
    Object.assign(state, {
      current: collection,
      holder: undefined,
      copies: copies ?? state.copies,
      link: 'none',
    });
  },
};
