import { COLOURS } from '../../commonsense/english-situations.ts';
import type { Expression, Kind } from '../../types.ts';
import { minus, sum, times, unknownsOf } from '../build.ts';
import { someCount } from '../scene/pools.ts';
import { afterChanges } from './changes.ts';
import type { Collection, Group } from './collections.ts';
import { areOpposite, oppositeOf, testOfWord } from './labels.ts';
import { stemOf } from './lexicon.ts';
import type { Value } from './statements.ts';

export const OTHER = 'other';
const ASPECT = /^(?:colou?rs|suits|kinds|types|flavou?rs|categories|ranks|values|denominations)$/;

const PLURAL = /[^s]s$|men$|^(?:children|staff|people)$/;

/** The contents of a collection. */
export interface Stock {
  kinds: Kind[];
  /** What all the things are called. */
  nouns: string[];
  assumed?: boolean;
  /** The group that gives the total. */
  whole?: Group;
}

function attributeName(values: Value[]): string {
  if (values.every((value) => typeof value === 'number')) return 'number';
  const labels = values.map(String).filter((label) => label !== OTHER);
  if (labels.every((label) => COLOURS.has(label))) return 'colour';
  return labels.every((label) => /^[A-Z]$/.test(label)) ? 'letter' : 'kind';
}

function kindsOf(counted: [Value, Expression][]): Kind[] {
  const name = attributeName(counted.map(([value]) => value));
  return counted.map(([value, count]) => ({ count, attributes: { [name]: value } }));
}

function isColoured({ words }: Group): boolean {
  return words.some((word) => COLOURS.has(word));
}

function nounOf({ words }: Group): string {
  return stemOf(words.at(-1) ?? '');
}

/** "10 toys: 3 red and 7 blue", as against "5 apples, 3 pears and 2 plums". */
function isWhole(group: Group, others: Group[], collection: Collection): boolean {
  if (group.role === 'part' || group.value !== undefined) return false;
  if (collection.labels?.includes(group.words[0])) return false;
  if (group.role === 'whole')
    return !others.some(({ words, role }) => role !== 'part' && PLURAL.test(words[0] ?? ''));
  if (group.words.length === 0 || others.length === 0) return true;
  if (others.some(({ count }) => Number(count) > Number(group.count))) return false;
  if (isColoured(group) || others.some((other) => areOpposite(group.words[0], other.words[0]))) return false;
  if (others.every(({ role, value }) => role === 'part' || value !== undefined)) return true;
  if (
    others.length === 2 &&
    areOpposite(others[0].words[0], others[1].words[0]) &&
    group.count === sum(others.map(({ count }) => count))
  )
    return true;
  const last = others[others.length - 1];
  const general =
    group.words.every((word) => last.words.some((other) => stemOf(other) === stemOf(word))) && !group.listed;
  if (general || (others.every(isColoured) && !group.listed)) return true;
  const apart = group === collection.groups[0] ? !others[0].listed : !group.listed;
  return (
    apart &&
    (others.length === 1 || !!collection.rest || group.count === sum(others.map(({ count }) => count)))
  );
}

/** Whether groups are told as alternatives, so that no thing is in two. */
function areDisjoint(groups: Group[]): boolean {
  // Two lists are the things of two owners.
  if (groups.filter((group, index) => (index === 0 || !group.listed) && groups[index + 1]?.listed).length > 1)
    return false;
  return groups.every(
    (group, index) =>
      index === 0 ||
      group.value !== undefined ||
      (isColoured(group) && isColoured(groups[0])) ||
      areOpposite(group.words[0], groups[0].words[0]) ||
      (group.role !== 'part' &&
        groups[0].role !== 'part' &&
        (group.listed || (nounOf(group) === nounOf(groups[0]) && group.words.length > 1))),
  );
}

/** The labels of groups, without the noun that they share: "3 red and 2 blue pens". */
function labelsOf(groups: Group[], whole: string[]): { labels: Value[]; nouns: string[] } {
  const known = new Set(whole.map(stemOf));
  const lists = groups.map(({ words }) =>
    words.filter((word) => words.length === 1 || !known.has(stemOf(word))),
  );
  const [first] = lists;
  const last = lists[lists.length - 1];
  const elided = lists.length > 1 && lists.slice(0, -1).every((words) => words.length < last.length);
  const tails = lists.filter((words) => words.length > 1).map((words) => stemOf(words[words.length - 1]));
  const shared = groups.every(isColoured) && new Set(tails).size === 1 ? tails : [];
  const isNoun = (word: string): boolean =>
    shared.includes(stemOf(word)) ||
    (lists.length > 1 && lists.every((words) => words.some((other) => stemOf(other) === stemOf(word)))) ||
    (elided && last.indexOf(word) >= first.length);
  return {
    labels: lists.map(
      (words, index) => groups[index].value ?? words.filter((word) => !isNoun(word)).join(' '),
    ),
    nouns: [...whole, ...lists.flat().filter(isNoun)],
  };
}

/** What the text says of a deck must be what everyone knows. */
function agreesWith(kinds: Kind[], { count, words, value, role }: Group): boolean {
  if (words.some((word) => ASPECT.test(word))) return count === 4 || count === 13 || count === 2;
  const tests = words.flatMap((word) => testOfWord(word, kinds) ?? []);
  if (value !== undefined || tests.length === 0) return [52, 26, 13, 4, 2].includes(Number(count));
  const passing = kinds.filter((kind) => tests.every(({ passes }) => passes.has(kind))).length;
  // "26 red cards, of which 2 are kings" counts within what came before.
  return typeof count !== 'number' || count === passing || (role === 'part' && count < passing);
}

function describedStock(collection: Collection): Stock | undefined {
  const { situation, values, rest } = collection;
  if (situation && !situation.lasting) {
    const kinds = situation.kinds();
    const sound =
      kinds &&
      !rest &&
      !values &&
      collection.groups.every((group) =>
        situation.family === 'deck' ? agreesWith(kinds, group) : group.count === kinds.length,
      );
    return sound ? { kinds, nouns: [], assumed: true } : undefined;
  }
  const listed = collection.groups.filter(
    ({ words, count }, index, all) =>
      !(ASPECT.test(words.at(-1) ?? '') && !values && count === all.length - index - 1),
  );
  const whole = [listed[0], listed.at(-1)].find(
    (group) =>
      group &&
      isWhole(
        group,
        listed.filter((other) => other !== group),
        collection,
      ),
  );
  const restated = (group: Group): boolean => !!whole && group.count === whole.count && group.role !== 'part';
  const groups = listed.filter((group) => !restated(group) && group !== whole);
  const total = collection.total ?? whole?.count;
  const nouns = listed.filter(restated).flatMap(({ words }) => words);
  if (whole && total !== whole.count) return undefined;

  if (groups.length === 0) {
    if (!values) {
      const kinds = situation?.kinds(total as number | undefined);
      return kinds && { kinds, nouns, assumed: true, whole };
    }
    const size = total ?? situation?.size ?? values.length;
    const others = collection.partial ? Number(size) - values.length : 0;
    if (
      rest ||
      others < 0 ||
      (size !== values.length + others &&
        !(total === undefined && situation?.family === 'die' && values.length !== 6 && values.length > 3))
    )
      return undefined;
    const counted = [...new Set(values)].map((value): [Value, number] => [
      value,
      values.filter((other) => other === value).length,
    ]);
    return { kinds: kindsOf(others > 0 ? [...counted, [OTHER, others]] : counted), nouns, whole };
  }
  if (values) return undefined;
  if (
    groups.some(
      ({ words, role }) =>
        role !== 'part' && words.length === 1 && nouns.some((noun) => stemOf(noun) === stemOf(words[0])),
    )
  )
    return undefined;
  const counts = groups.map(({ count }) =>
    Number.isInteger(count) || unknownsOf(count).length > 0
      ? count
      : total === undefined
        ? undefined
        : times(count, total),
  );
  if (counts.includes(undefined)) return undefined;
  const left = total === undefined ? 0 : minus(total, sum(counts as Expression[]));
  if (
    (typeof left === 'number' && left < 0) ||
    (rest && total === undefined) ||
    (left !== 0 && counts.some((count) => unknownsOf(count ?? 0).length > 0) && !rest)
  )
    return undefined;
  if (!areDisjoint(groups) && !(total !== undefined && (left === 0 || rest))) return undefined;
  const named = labelsOf(rest ? [...groups, { ...groups[0], words: rest, value: undefined }] : groups, nouns);
  const labels = named.labels.slice(0, groups.length);
  const counted = labels.map((label, index): [Value, Expression] => [label, counts[index] ?? 0]);
  if (left !== 0)
    counted.push([
      named.labels[groups.length] ??
        (labels.length === 1 ? oppositeOf(String(labels[0])) : undefined) ??
        OTHER,
      left,
    ]);
  const uncounted =
    collection.labels?.filter(
      (label) => !counted.some(([other]) => stemOf(String(other)) === stemOf(label)),
    ) ?? [];
  const others = counted.find(([label]) => label === OTHER);
  if (uncounted.length > 1 || (uncounted.length === 1 && total !== undefined && !others)) return undefined;
  if (others && uncounted.length === 1) others[0] = uncounted[0];
  else if (uncounted.length === 1) counted.push([uncounted[0], someCount(uncounted[0])]);
  const distinct = new Set(counted.map(([label]) => stemOf(String(label))));
  if (distinct.has('') || distinct.size < counted.length || counted.length < 2) return undefined;
  return { kinds: kindsOf(counted), nouns: named.nouns, whole };
}

/** The kinds that a collection holds. Undefined if its description is incomplete or contradicts itself. */
export function stockOf(collection: Collection): Stock | undefined {
  const stock = describedStock(collection);
  const kinds = stock && afterChanges(stock.kinds, collection.changes);
  return kinds && { ...stock, kinds };
}
