import type { Span } from '../../../../text/types.ts';
import { isSame, sum } from '../build.ts';
import { type Collection, findGroup, type Group, open, promote, type Stock, sizeOf } from './collections.ts';
import type { Mention, Wording } from './facts.ts';
import { sizeInAll } from './parts.ts';

// Deciding which collection a noun phrase is about.

function fits(
  { unit, people, kinds, groups, total }: Collection,
  mention: Mention,
  wording: Wording,
): boolean {
  if (kinds && total === undefined && !wording.isPeople(mention)) return true;
  if (
    !people &&
    groups.length === 0 &&
    Number(total) > Number(mention.count) &&
    wording.isPrize(mention.noun ?? '')
  )
    return true;
  // The kinds of a whole may be counted with a measure word of their own.
  if (
    total !== undefined &&
    groups.some(({ label, count }) => count && label && wording.areAlike(label, mention.noun ?? ''))
  )
    return true;
  if (people && wording.isPeople(mention)) return true;
  if (mention.coordinated && mention.counts && groups.some(({ number }) => number !== undefined)) return true;
  if (mention.role === 'part')
    return people || !wording.isPeople({ unit: mention.unit }) || groups.length > 0;
  return people === wording.isPeople(mention) && (!unit || !mention.unit || unit === mention.unit);
}

function groupsOf({ members = [], counts }: Mention, label?: string): Group[] {
  return members.map((member, index) => ({
    ...(typeof member === 'string' ? { label: member, class: label } : { label, number: member }),
    count: counts?.[index],
    coordinated: true,
  }));
}

/** A list of members. Gives the collection that it describes. */
function addList(stock: Stock, span: Span, mention: Mention): Collection {
  const { wording, link } = stock;
  const current = stock.per ? undefined : stock.current;
  const { members = [], noun, role } = mention;
  const count = role === 'kinds' ? undefined : mention.count;
  const numeric = members.every((member) => typeof member !== 'string');
  const label = noun && wording.coreOf(noun) !== noun ? noun : undefined;

  const named = stock.collections.findLast(
    (collection) =>
      !stock.holder &&
      !stock.per &&
      members.every((member) => typeof member === 'string' && findGroup(collection, member, wording)),
  );
  if (named && (count === undefined || wording.isPeople(mention) || isSame(count, sizeOf(named)))) {
    for (const [index, member] of members.entries()) {
      const group = findGroup(named, String(member), wording);
      if (group) group.count = mention.counts?.[index] ?? group.count;
    }
    if (mention.counts && named.total === members.length) named.total = undefined;
    return named;
  }

  if (current && !stock.holder) {
    const last = current.groups.at(-1);
    const coloured = last?.label && wording.coreOf(last.label) !== last.label;
    if (numeric && coloured && last.number === undefined && last.count === members.length && !noun) {
      current.groups.splice(-1, 1, ...groupsOf({ members, counts: members.map(() => 1) }, last.label));
      current.attribute ??= mention.attribute;
      return current;
    }
    // "A, B and C are 160, 165 and 170 tall."
    const bare = current.groups.every(
      (group) => group.label && group.number === undefined && (group.count ?? 1) === 1,
    );
    if (
      numeric &&
      bare &&
      current.groups.length === members.length &&
      count === undefined &&
      !mention.counts &&
      !noun &&
      !stock.drawnFrom &&
      current.total === members.length &&
      current.people
    ) {
      for (const [index, group] of current.groups.entries()) group.number = members[index];
      current.attribute ??= mention.attribute;
      return current;
    }
    const continues = stock.link !== 'none' && fits(current, mention, wording);
    if (link === 'among') promote(current);
    if (continues && (current.groups.length > 0 || link === 'among') && (label || mention.counts)) {
      if (current.total === current.groups.length) current.total = undefined;
      for (const group of current.groups) group.count ??= 1;
      // The noun of the first list is not the noun of both.
      if (label && current.noun && wording.coreOf(current.noun) !== current.noun) current.noun = '';
      current.groups.push(...groupsOf({ counts: members.map(() => 1), ...mention }, label));
      return current;
    }
    if (
      count === undefined
        ? last?.count === members.length ||
          (current.contained && !numeric && Number(last?.count) > members.length && !coloured)
        : isSame(count, sizeOf(current))
    )
      promote(current);
  }

  const agrees = (collection: Collection): boolean => {
    if (collection.groups.length > 0 || stock.holder || stock.per) return false;
    const named = members.some((member) => String(member).length > 1) && wording.isPeople(mention);
    if (mention.partial && count === undefined && link === 'among')
      return !collection.situation && (collection.people || !named);
    if (
      collection.people &&
      (stock.drawnFrom || wording.isSeats(mention)) &&
      !numeric &&
      !wording.isPeople(mention)
    )
      return false;
    if (wording.isPeople(mention) && !collection.people) return false;
    const listed = mention.counts ? sum(mention.counts) : members.length;
    if (collection.total === undefined || isSame(collection.total, count ?? listed)) return true;
    return (
      count === undefined &&
      (collection.contained || !!collection.situation || stock.link === 'among' || !!mention.partial)
    );
  };
  // Named people are of the people counted, before anything else.
  const crowd = wording.isPeople(mention)
    ? stock.collections.findLast((other) => other.people && agrees(other))
    : undefined;
  const empty =
    current && agrees(current) && !(mention.partial && crowd && crowd !== current)
      ? current
      : stock.collections.findLast(
          (other) => (other.situation || (mention.partial && other.people)) && agrees(other),
        );
  const collection = empty ?? open(stock, span, { ...mention, noun: noun ?? mention.owner });
  if (!empty && mention.coordinated && link === 'adjacent' && current?.noun && noun && !numeric)
    if (current.groups.length > 1 && current.noun !== noun && wording.areAlike(current.noun, noun))
      collection.sibling = current;
  collection.groups = groupsOf(mention, label);
  collection.total ??= count;
  collection.unit ??= mention.unit;
  collection.attribute ??= mention.attribute;
  Object.assign(collection, { partial: mention.partial, kinds: role === 'kinds' && collection.contained });
  return collection;
}

/** A count of things, with or without a kind. */
function addCount(stock: Stock, span: Span, mention: Mention): Collection | undefined {
  const { wording, link, drawnFrom } = stock;
  const current = stock.per ? undefined : stock.current;
  const { count, noun, owner, role } = mention;
  const counting =
    link === 'among' || (link === 'adjacent' && current?.total !== undefined && current.groups.length > 0);
  const general =
    noun === undefined ||
    (wording.isGeneral(noun) && !(mention.coordinated && wording.isPeople(mention) && noun.length > 1)) ||
    (!!mention.doubtful && !counting && !stock.owned && role !== 'part');
  const label = role === 'total' ? undefined : general ? owner : noun;
  const fitting = current && !stock.holder && fits(current, mention, wording) ? current : undefined;
  const alike = label !== undefined && wording.coreOf(label) !== label;
  const sibling = current?.groups.some(
    (group) => group.count !== undefined && wording.areAlike(group.label ?? '', label ?? ''),
  );
  const dividing = link === 'among' && !current?.groups[1];
  // "Four dumplings: one with meat": the same measure word, straight after a count, counts a kind.
  const itemised =
    link === 'adjacent' &&
    !general &&
    !!current?.unit &&
    current.unit === mention.unit &&
    !mention.reversed &&
    Number(sizeOf(current)) > 1;
  const delegated = !!stock.per && wording.isPeople(mention);
  if (role === 'article' && !alike && !sibling && !dividing && !itemised && !delegated) return undefined;
  const all = stock.collections.findLast((other) => other.per && isSame(sizeInAll(other, wording), count));
  if (all && !stock.per && !alike) return all;

  const again = stock.collections.findLast(
    (other) => isSame(sizeOf(other), count) && (role === 'known' || fits(other, mention, wording)),
  );
  const restated =
    label === undefined ||
    role === 'known' ||
    label === again?.noun ||
    (link === 'none' && !alike && !!again?.people && Number(count) > 1);
  if (again && !stock.holder && restated && !stock.per) return again;
  const sampled = stock.collections.find(({ amendments }) =>
    amendments.some((fact) => fact.type === 'stratify' && fact.size === count),
  );
  if (role === 'known' || sampled) return sampled;
  // A list, and later "4 cards": the cards bear what was listed.
  const bearing = stock.collections.findLast(
    (other) =>
      (other.total ?? count) === count &&
      !other.people &&
      other.groups.length === count &&
      other.groups.every((group) => group.count === undefined),
  );
  if (
    bearing &&
    !stock.per &&
    (general || bearing.total === undefined) &&
    !alike &&
    !wording.isPeople(mention) &&
    !stock.holder
  )
    return Object.assign(bearing, { total: count, unit: mention.unit, noun });

  if (current?.partial && current.total === undefined)
    return Object.assign(current, {
      total: count,
      noun,
      unit: mention.unit,
      people: wording.isPeople(mention),
    });
  if (label === undefined || role === 'kinds') {
    const sumsUp =
      fitting &&
      fitting.total === undefined &&
      (fitting.groups.length > 1 ||
        (fitting.situation &&
          (!fitting.situation.size ||
            fitting.situation.parts?.includes(noun ?? '') ||
            !fitting.situation.lasting)));
    if (role === 'kinds' && current && current.groups.length === count) return current;
    const collection =
      sumsUp && role !== 'kinds' ? fitting : open(stock, span, { ...mention, noun: noun ?? owner });
    collection.total = count;
    return collection;
  }

  const listed = current && !stock.holder ? findGroup(current, label, wording) : undefined;
  if (listed && (listed.count === undefined || (listed.label === label && isSame(listed.count, count)))) {
    listed.count = count;
    // The count that came with the list was of its kinds.
    if (current && current.total === current.groups.length && count !== 1)
      Object.assign(current, { total: undefined, unit: mention.unit });
    return current;
  }
  const host = link === 'among' && !stock.holder ? current : fitting;
  const faces = !!host?.situation && alike && !!sibling;
  if (
    host &&
    !faces &&
    host.total === undefined &&
    (link === 'among' || (role === 'part' && host.noun !== ''))
  )
    promote(host);
  // Parts of something already divided would be counted twice.
  const overlapping = link === 'among' && !!host?.groups.some((group) => group.count !== undefined);
  const repeated =
    listed !== undefined &&
    (listed.label === label || !mention.coordinated) &&
    alike &&
    !(host?.people && mention.coordinated) &&
    !mention.owner;
  const resampled = drawnFrom && listed !== undefined;
  // A count and its noun, then kinds with their counts, are a whole and its parts; anything else after them is no kind.
  const unlike =
    !!mention.reversed &&
    !!host?.groups.length &&
    host.groups.every((group) => !group.reversed && !wording.areAlike(group.label ?? '', label));
  const [first, second] = host?.groups ?? [];
  const wider = first?.label !== undefined && !second && Number(first.count) > Number(count);
  const apart =
    wider &&
    mention.coordinated &&
    !first.coordinated &&
    wording.coreOf(first.label ?? '') === first.label &&
    !wording.areAlike(first.label ?? '', label);
  if (host && wider && (unlike || apart || (!first.coordinated && label.endsWith(first.label ?? ''))))
    promote(host);
  const joins =
    host &&
    !(unlike && host.groups.length > 0 && host.total === undefined) &&
    !overlapping &&
    !repeated &&
    !resampled &&
    (link !== 'none' ||
      role === 'part' ||
      (host.groups.length === 0 &&
        (alike ||
          (!!host.situation?.parts && !host.situation.size) ||
          (host.total !== undefined && !(Number(host.total) <= Number(count)) && !drawnFrom))) ||
      host.groups.some((group) => wording.areAlike(group.label ?? '', label)));
  // "Three pilots A, B and C, and four others": the count of the list was not of them all.
  if (
    joins &&
    link !== 'among' &&
    host.total === host.groups.length &&
    host.people &&
    host.groups.every((group) => group.count === undefined)
  )
    Object.assign(host, { total: undefined, groups: host.groups.map((group) => ({ ...group, count: 1 })) });
  const collection = joins ? host : open(stock, span, { ...mention, noun: general ? noun : undefined });
  if (!joins && !collection.holder && (mention.coordinated || alike))
    collection.people ||= wording.isPeople(mention);
  if (
    collection.groups.length > 0 &&
    !collection.divided &&
    isSame(collection.total, sum(collection.groups.map((group) => group.count ?? 0)))
  )
    collection.total = undefined;
  collection.unit ??= mention.unit;
  collection.groups.push(
    /^-?\d+$/.test(label)
      ? { number: Number(label), count }
      : { label, count, reversed: mention.reversed, coordinated: mention.coordinated },
  );
  // Once one kind has been given as a part, the next does not turn it into the whole.
  if (role === 'part' || link === 'among')
    Object.assign(collection, { noun: collection.noun ?? '', divided: true });
  return collection;
}

/** Files a mention under the collection that it describes, or a new one. Undefined if it describes none. */
export function addMention(stock: Stock, span: Span, mention: Mention): Collection | undefined {
  const collection = mention.members ? addList(stock, span, mention) : addCount(stock, span, mention);
  if (collection) Object.assign(stock, { current: collection, link: 'adjacent' });
  return collection;
}
