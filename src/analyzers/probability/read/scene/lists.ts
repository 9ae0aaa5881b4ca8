import type { Span } from '../../../../text/types.ts';
import { isSame, sum } from '../build.ts';
import {
  type Collection,
  findGroup,
  fits,
  type Group,
  open,
  promote,
  type Stock,
  sizeOf,
} from './collections.ts';
import type { Mention } from './facts.ts';

// Deciding which collection a list of members is about.

function groupsOf({ members = [], counts }: Mention, label?: string): Group[] {
  return members.map((member, index) => ({
    ...(typeof member === 'string' ? { label: member, class: label } : { label, number: member }),
    count: counts?.[index],
    coordinated: true,
  }));
}

/** Gives a list of numbers to the things just mentioned: three red balls, or five named people. False if it fits neither. */
function numberMembers(collection: Collection, mention: Mention, { wording, drawnFrom }: Stock): boolean {
  const { members = [], count, counts, attribute } = mention;
  const { groups, total, people } = collection;
  const kind = (mention.owner && findGroup(collection, mention.owner, wording)) || groups[groups.length - 1];
  const { label = '', number, count: size } = kind ?? {};
  const bare =
    groups.length === members.length && groups.every((group) => group.label && group.number === undefined);
  const isKind = wording.coreOf(label) !== label || (!!collection.divided && label !== '');
  if (isKind && number === undefined && size === members.length) {
    groups.splice(groups.indexOf(kind), 1, ...groupsOf({ members, counts: members.map(() => 1) }, label));
  } else if (bare && people && total === members.length && (count ?? counts) === undefined && !drawnFrom) {
    for (const [index, group] of groups.entries()) group.number = members[index];
  } else return false;
  collection.attribute ??= attribute;
  return true;
}

/** "Eight pieces, among them the two bronzes A and B" names some of the things counted. */
function isSomeOfThem({ link, current }: Stock, { members = [], count, counts }: Mention): boolean {
  const named = members.every((member) => typeof member === 'string' && member.length === 1);
  const uncounted = !!current && current.groups.length <= 1 && Number(sizeOf(current)) > members.length;
  return link === 'among' && named && uncounted && !counts && count === members.length;
}

/** A list of members. Gives the collection that it describes. */
export function addList(stock: Stock, span: Span, listed: Mention): Collection {
  const mention = isSomeOfThem(stock, listed) ? { ...listed, count: undefined, partial: true } : listed;
  const { wording, link } = stock;
  const current = stock.per ? undefined : stock.current;
  const { members = [], noun, role } = mention;
  const vague = link === 'among' && typeof mention.count === 'object' && !mention.counts;
  const count = role === 'kinds' || vague ? undefined : mention.count;
  const numeric = members.every((member) => typeof member !== 'string');
  const marked = (word: string): boolean => wording.coreOf(word) !== word;
  const coloured = members.every((member) => wording.isColour(String(member)));
  const label = noun && marked(noun) && !(coloured && wording.isColour(noun)) ? noun : undefined;

  const named = stock.collections.findLast(
    (collection) =>
      !stock.holder &&
      !stock.per &&
      !(coloured && mention.count && noun && collection.noun && !wording.areAlike(noun, collection.noun)) &&
      members.every((member) => typeof member === 'string' && findGroup(collection, member, wording)),
  );
  // A count that has just been given waits for its list.
  const awaited =
    current !== named &&
    !!current &&
    current.groups.length <= 1 &&
    sizeOf(current) === members.length &&
    !wording.isPeople(mention) &&
    !current.people &&
    !stock.drawnFrom &&
    !mention.counts &&
    !current.situation;
  const fillsIn =
    named &&
    mention.counts &&
    members.every((member) => findGroup(named, String(member), wording)?.count === undefined);
  if (
    named &&
    !awaited &&
    (count === undefined || fillsIn || wording.isPeople(mention) || isSame(count, sizeOf(named)))
  ) {
    for (const [index, member] of members.entries()) {
      const group = findGroup(named, String(member), wording);
      if (group) group.count = mention.counts?.[index] ?? group.count;
    }
    if (mention.counts && named.total === named.groups.length)
      Object.assign(named, { total: undefined, unit: mention.unit });
    return named;
  }

  if (current && !stock.holder) {
    const last = current.groups.at(-1);
    const specific = marked(last?.label ?? '');
    // "Cards A, B and C show a circle, a square and a star."
    const lettered =
      current.groups.length === members.length &&
      current.groups.every((group) => /^[A-Z]$/.test(group.label ?? '') && !group.count);
    if (
      lettered &&
      !numeric &&
      (count ?? mention.counts) === undefined &&
      !current.people &&
      !wording.isPeople(mention) &&
      current.span.start > (stock.seam ?? -1) &&
      !mention.coordinated
    ) {
      current.groups = groupsOf(mention).map((group, index) => ({
        ...group,
        alias: current.groups[index].label,
      }));
      return current;
    }
    if (numeric && !noun && numberMembers(current, mention, stock)) return current;
    const tallied = !!mention.counts && last?.number !== undefined && last.count !== undefined;
    const continues = (link !== 'none' || tallied) && fits(current, mention, wording);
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
        ? isSame(last?.count, mention.counts ? sum(mention.counts) : members.length) ||
          last?.count === members.length ||
          (current.contained && !numeric && Number(last?.count) > members.length && !specific)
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
      (stock.drawnFrom || wording.isSeats(mention) || (mention.unit ?? '个') !== '个') &&
      !numeric &&
      !wording.isPeople(mention)
    )
      return false;
    if (wording.isPeople(mention) && !collection.people) return false;
    const listed = mention.counts ? sum(mention.counts) : members.length;
    if (collection.total === undefined || isSame(collection.total, count ?? listed)) return true;
    return (
      count === undefined &&
      ((numeric && !!mention.counts && collection.people && wording.isPeople(mention)) ||
        collection.contained ||
        !!collection.situation ||
        stock.link === 'among' ||
        !!mention.partial)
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
    if (
      (current.groups.length > 1 || current.people) &&
      current.noun !== noun &&
      (wording.areAlike(current.noun, noun) || (current.people && collection.people))
    )
      collection.sibling = current;
  collection.groups = groupsOf(mention, label);
  collection.total ??= count;
  collection.unit ??= mention.unit;
  collection.attribute ??= mention.attribute;
  Object.assign(collection, { partial: mention.partial, kinds: role === 'kinds' && collection.contained });
  return collection;
}
