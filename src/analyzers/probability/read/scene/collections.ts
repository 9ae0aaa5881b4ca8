import type { Span } from '../../../../text/types.ts';
import type { Situation } from '../../commonsense/situations.ts';
import type { Expression } from '../../types.ts';
import { isSame, sum } from '../build.ts';
import type { Fact, Mention, Subsets, Wording } from './facts.ts';

/** Things of one description. A listed kind has no count until the text or its total gives one. */
export interface Group {
  label?: string;
  /** A letter that stands for it. */
  alias?: string;
  number?: Expression;
  /** The measure word that counted it. */
  unit?: string;
  reversed?: boolean;
  coordinated?: boolean;
  /** A wider class that the text puts it in. */
  class?: string;
  count?: Expression;
}

/** Things that belong together, as far as the text has described them. */
export interface Collection {
  span: Span;
  holder?: string;
  /** Its holder is no bag, but a school, class or kind that it is the members of. */
  owned?: boolean;
  /** The word for the bag or box that it lies in. */
  container?: string;
  /** The plain noun for its things, where `noun` may hold more. */
  head?: string;
  /** Each of those has such a collection: two pupils from each of five classes. */
  per?: Collection;
  /** It is these collections taken together. */
  parts?: Collection[];
  unit?: string;
  noun?: string;
  attribute?: string;
  total?: Expression;
  groups: Group[];
  rest?: string;
  people: boolean;
  actors?: boolean;
  composed?: boolean;
  /** It was first described as the source of a draw, and so in full. */
  drawnFrom?: boolean;
  /** Its kinds were given as parts of its total. */
  divided?: boolean;
  /** It was brought in by a verb of drawing, so it may only say how many will be drawn. */
  announced?: boolean;
  /** They lie in a bag or box, so a list of kinds says nothing of how many there are. */
  contained: boolean;
  /** Some members are named, and there is one of each. */
  partial?: boolean;
  /** The text has listed its kinds, and not yet counted its things. */
  kinds?: boolean;
  situation?: Situation;
  /** A list of like things that was named just before it: 3 Asian countries, and then 3 European ones. */
  sibling?: Collection;
  /** How many are in both of its two groups, or in neither. */
  overlaps?: { both?: number; neither?: number };
  /** What is drawn is a subset of it. */
  subsets?: Subsets;
  /** Those of its situation's kinds that have all the values of one of these are gone. */
  without?: Expression[][];
  /** The numbers that some values stand for. */
  worths?: Record<string, Expression>;
  /** What is said later about how many there are, in the order said. */
  amendments: (
    | Extract<Fact, { type: 'relation' | 'ratio' | 'change' | 'excess' | 'bound' }>
    | { type: 'stratify'; size: number; span: Span }
  )[];
}

/** The discourse so far: every collection, and the one being talked about. */
export interface Stock {
  wording: Wording;
  collections: Collection[];
  current?: Collection;
  /** A holder whose contents are yet to be given. */
  holder?: string;
  container?: string;
  /** Where the last sentence ended, or the last holder was named. */
  seam?: number;
  /** That holder is an owner. */
  owned?: boolean;
  /** The collection of which each thing has what is mentioned next. */
  per?: Collection;
  contained: boolean;
  /** The mention being filed is named as the source of a draw. */
  drawnFrom?: boolean;
  /** Whether the next mention continues an enumeration, or lists some of the current collection. */
  link: 'none' | 'adjacent' | 'among';
}

export function open(stock: Stock, span: Span, mention: Mention): Collection {
  const { unit, noun, attribute, actors, composed } = mention;
  const people = stock.wording.isPeople(mention);
  const { owned, per, drawnFrom } = stock;
  const holder = people && !owned ? undefined : stock.holder;
  const contained = stock.contained && !people;
  const place = {
    holder,
    owned,
    per,
    contained,
    drawnFrom,
    container: contained ? stock.container : undefined,
  };
  stock.current = {
    span,
    ...place,
    unit,
    noun,
    attribute,
    groups: [],
    people,
    actors,
    composed,
    amendments: [],
  };
  stock.collections.push(stock.current);
  if (holder) Object.assign(stock, { holder: undefined, owned: undefined });
  stock.per = undefined;
  return stock.current;
}

/** How many things a collection holds, if the text has said. */
export function sizeOf({ total, groups, situation }: Collection): Expression | undefined {
  if (total !== undefined) return total;
  return groups.length > 0 ? sum(groups.map(({ count }) => count ?? 1)) : situation?.size;
}

/** A collection and those listed beside it, first to last. */
export function siblingsOf(collection: Collection): Collection[] {
  return collection.sibling ? [...siblingsOf(collection.sibling), collection] : [collection];
}

/** Lists that are drawn from as one. Each one's noun becomes the class of its members. */
export function merged(lists: Collection[]): Collection {
  const groups = lists.flatMap(({ groups: own, noun }) => own.map((group) => ({ ...group, class: noun })));
  return { ...lists[0], noun: undefined, total: undefined, contained: false, groups };
}

/** One list for each class of a collection's members, if they are all in classes. */
export function divided(collection: Collection): Collection[] {
  const classes = [...new Set(collection.groups.map((group) => group.class))];
  if (classes.length < 2 || classes.includes(undefined) || collection.amendments.length > 0) return [];
  return classes.map((wider) => ({
    ...collection,
    noun: '',
    total: undefined,
    groups: collection.groups.filter((group) => group.class === wider),
  }));
}

/** Whether a measure word or noun, as in "each class", points at a collection. */
export function answersTo(
  { unit, noun, groups, people }: Collection,
  word: string,
  wording: Wording,
): boolean {
  const own = noun || (groups.length === 1 ? groups[0].label : undefined);
  if (wording.isPeople({ noun: word }) && people) return true;
  if (own && (own.includes(word) || word.includes(own))) return true;
  return unit === word || (groups.length > 1 && groups.every(({ label }) => label?.endsWith(word)));
}

export function findGroup({ groups }: Collection, label: string, wording: Wording): Group | undefined {
  const labelled = groups.filter((group) => group.label !== undefined);
  return (
    labelled.find((group) => group.label === label || group.alias === label) ??
    labelled.find((group) => wording.coreOf(group.label ?? '') === wording.coreOf(label)) ??
    labelled.find((group) => label.length > 2 && group.count === undefined && group.label?.includes(label))
  );
}

/** "20 bottles, of which 2…": what looked like the first kind was the whole. */
export function promote(collection: Collection): void {
  const [only, ...others] = collection.groups;
  if (!only || others.length > 0 || only.count === undefined || only.number !== undefined) return;
  if (collection.total !== undefined && !isSame(collection.total, only.count)) return;
  Object.assign(collection, { total: only.count, noun: only.label, groups: [] });
}

/** "32 pieces: 5 pawns…" goes on in the measure word of its first kind, which is not that of the whole. */
export function hasRoomFor({ divided, people, unit, groups, total }: Collection, mention: Mention): boolean {
  const left = Number(total) - Number(sum(groups.map(({ count }) => count ?? 1)));
  return (
    !!divided &&
    !people &&
    mention.unit !== unit &&
    mention.unit === groups[0]?.unit &&
    Number(mention.count) <= left
  );
}

/** Whether a mention could count more things of a collection. */
export function fits(collection: Collection, mention: Mention, wording: Wording): boolean {
  const { unit, people, kinds, groups, total } = collection;
  if (hasRoomFor(collection, mention)) return true;
  if (kinds && total === undefined && !wording.isPeople(mention)) return true;
  if (
    !people &&
    groups.length <= 1 &&
    Number(total ?? groups[0]?.count) > Number(mention.count) &&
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
  const { coreOf, areAlike } = wording;
  if (
    groups.some(
      ({ label = '', count }) =>
        count &&
        coreOf(label) !== label &&
        label.at(-1) === mention.noun?.at(-1) &&
        areAlike(label, mention.noun ?? ''),
    ) &&
    !mention.members
  )
    return true;
  if (mention.coordinated && mention.counts && groups.some(({ number }) => number !== undefined)) return true;
  if (mention.role === 'part')
    return people || !wording.isPeople({ unit: mention.unit }) || groups.length > 0;
  return people === wording.isPeople(mention) && (!unit || !mention.unit || unit === mention.unit);
}
