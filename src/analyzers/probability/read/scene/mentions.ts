import type { Span } from '../../../../text/types.ts';
import { isSame, sum } from '../build.ts';
import {
  type Collection,
  findGroup,
  fits,
  hasRoomFor,
  open,
  promote,
  type Stock,
  sizeOf,
} from './collections.ts';
import type { Mention } from './facts.ts';
import { addList } from './lists.ts';
import { sizeInAll } from './parts.ts';

// Deciding which collection a noun phrase is about.

/** Whether a collection has counted a kind like this one. */
function hasSibling(collection: Collection | undefined, label: string, { wording }: Stock): boolean {
  return !!collection?.groups.some(
    (group) => group.count !== undefined && wording.areAlike(group.label ?? '', label),
  );
}

/** A bare count in an earlier sentence, or before the bag was named, is no total of things that are called otherwise. */
function isStory(
  earlier: Collection,
  { noun = '', role }: Mention,
  { seam = -1, link, wording }: Stock,
): boolean {
  const { span, groups, head, contained, situation, people } = earlier;
  const own = earlier.noun || groups[0]?.label;
  if (
    span.end > seam ||
    link === 'among' ||
    groups.length > 1 ||
    head ||
    contained ||
    situation ||
    people ||
    !own
  )
    return false;
  return role !== 'part' && wording.coreOf(noun) !== noun && !wording.areAlike(own, noun);
}

/** A count of one kind. `fitting` is the current collection, if it could hold such things. */
function addKind(
  stock: Stock,
  span: Span,
  mention: Mention,
  label: string,
  fitting?: Collection,
): Collection {
  const { wording, link, drawnFrom } = stock;
  const current = stock.per ? undefined : stock.current;
  const { count, role } = mention;
  const alike = wording.coreOf(label) !== label;
  const listed = current && !stock.holder ? findGroup(current, label, wording) : undefined;
  if (listed && (listed.count === undefined || (listed.label === label && isSame(listed.count, count)))) {
    listed.count = count;
    // The count that came with the list was of its kinds.
    if (current && current.total === current.groups.length && count !== 1)
      Object.assign(current, { total: undefined, unit: mention.unit });
    return current as Collection;
  }
  const host = link === 'among' && !stock.holder ? current : fitting;
  const faces = !!host?.situation && alike && hasSibling(current, label, stock);
  if (
    host &&
    !faces &&
    !(host.situation?.parts && host.situation.size) &&
    host.total === undefined &&
    (link === 'among' || (role === 'part' && !host.divided && !host.groups[0]?.coordinated))
  )
    promote(host);
  // Parts of something already divided would be counted twice.
  const overlapping =
    link === 'among' && !!host?.groups.some(({ count, number }) => (count ?? number) !== undefined);
  const repeated =
    listed !== undefined &&
    (listed.label === label || !mention.coordinated) &&
    alike &&
    !(host?.people && mention.coordinated) &&
    !mention.owner;
  const anew =
    ((drawnFrom || (link === 'none' && listed?.label === label && host?.groups.length === 1)) &&
      listed !== undefined) ||
    label === host?.noun;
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
    !anew &&
    (link !== 'none' ||
      role === 'part' ||
      hasRoomFor(host, mention) ||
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
  const collection = joins
    ? host
    : open(stock, span, { ...mention, noun: label === mention.noun ? undefined : mention.noun });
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
      : { label, count, unit: mention.unit, reversed: mention.reversed, coordinated: mention.coordinated },
  );
  // Once one kind has been given as a part, the next does not turn it into the whole.
  if (role === 'part' || link === 'among')
    Object.assign(collection, { noun: collection.noun ?? '', divided: true });
  return collection;
}

/** A count of things, with or without a kind. */
function addCount(stock: Stock, span: Span, mention: Mention): Collection | undefined {
  const { wording, link } = stock;
  const current = stock.per ? undefined : stock.current;
  const { count, noun, owner, role } = mention;
  const counting =
    link === 'among' || (link === 'adjacent' && current?.total !== undefined && current.groups.length > 0);
  // "4 boys, 3 girls, 2 teachers": a count below those before it is no total of them.
  const lesser =
    link === 'adjacent' &&
    !!mention.reversed &&
    !!current?.groups[1] &&
    Number(sizeOf({ ...current, total: undefined })) > Number(count);
  // "120 staff, of whom teachers 90": a plain noun names some of another.
  const some = link === 'among' && !!current && Number(sizeOf(current)) > Number(count);
  const narrower = some && !!mention.reversed && (noun?.length ?? 0) > 1;
  const general =
    noun === undefined ||
    (wording.isGeneral(noun) &&
      !lesser &&
      !narrower &&
      !(mention.coordinated && !owner && (mention.peer || wording.isPeople(mention)) && noun.length > 1)) ||
    (!!mention.doubtful && !counting && !stock.owned && role !== 'part');
  const whole =
    role === 'total' && (general || !(some || (counting && Number(current?.total) > Number(count))));
  const label = whole ? undefined : general ? owner : noun;
  const fitting =
    current && !stock.holder && fits(current, mention, wording) && !isStory(current, mention, stock)
      ? current
      : undefined;
  const alike = label !== undefined && wording.coreOf(label) !== label;
  const sibling = hasSibling(current, label ?? '', stock);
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
  // A total may be of all the bags together.
  const held = stock.collections.filter(({ holder }) => holder);
  if (
    role === 'total' &&
    !stock.holder &&
    held.length > 1 &&
    held.every(({ groups }) => groups.length > 1) &&
    isSame(count, sum(held.map((bag) => sizeOf(bag) ?? 0)))
  )
    return undefined;
  const all = stock.collections.findLast((other) => other.per && isSame(sizeInAll(other, wording), count));
  if (all && !stock.per && !alike) return all;

  const again = stock.collections.findLast(
    (other) =>
      isSame(sizeOf(other), count) &&
      (role === 'known' ||
        (fits(other, mention, wording) && (!other.situation?.specific || !!other.situation.parts))),
  );
  const restated =
    label === undefined ||
    role === 'known' ||
    label === again?.noun ||
    (link === 'none' && !alike && !!again?.people && Number(count) > 1);
  // A second spinner may have as many parts as the first.
  const blank = current?.situation && current.holder && current.groups.length === 0;
  if (again && !stock.holder && restated && !stock.per && (!blank || again === current)) return again;
  const sampled = stock.collections.find(({ amendments }) =>
    amendments.some((fact) => fact.type === 'stratify' && fact.size === count),
  );
  if (role === 'known' || sampled) return sampled;
  // A list, and later "4 cards": the cards bear what was listed.
  const bearing = stock.collections.findLast(
    (other) =>
      (other.total ?? count) === count &&
      !other.people &&
      (other.situation?.size ?? count) === count &&
      other.groups.length === count &&
      !findGroup(other, noun ?? '', wording) &&
      other.groups.every((group) => group.count === undefined),
  );
  if (
    bearing &&
    !blank &&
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
    // Some of the things, of which nothing was understood, are never what is drawn from.
    if (role === 'kinds' && current && current.groups.length === count) return current;
    const collection =
      sumsUp && role !== 'kinds'
        ? fitting
        : open(stock, span, {
            ...mention,
            noun: noun ?? owner,
            actors: mention.actors || (some && noun === undefined),
          });
    collection.total = count;
    return collection;
  }

  return addKind(stock, span, mention, label, fitting);
}

/** Files a mention under the collection that it describes, or a new one. Undefined if it describes none. */
export function addMention(stock: Stock, span: Span, mention: Mention): Collection | undefined {
  if (stock.holder && stock.wording.isTeam(stock.container) && stock.wording.isPeople(mention))
    stock.owned = true;
  const collection = mention.members ? addList(stock, span, mention) : addCount(stock, span, mention);
  if (!collection) return undefined;
  if (mention.noun && stock.wording.isGeneral(mention.noun)) collection.head ??= mention.noun;
  Object.assign(stock, { current: collection, link: 'adjacent' });
  return collection;
}
