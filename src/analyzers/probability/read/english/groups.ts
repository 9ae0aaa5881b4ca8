import { COLOURS } from '../../commonsense/english-situations.ts';
import { sum } from '../build.ts';
import type { Collection, Group } from './collections.ts';
import { areOpposite, oppositeOf } from './labels.ts';
import { stemOf } from './lexicon.ts';
import type { Value } from './statements.ts';

/** How the counted groups of one collection stand to each other. */

export const PLURAL = /[^s]s$|men$|^(?:children|staff|people)$/;
/** Nouns that name no kind. */
const GENERAL =
  /^(?:pupils|students|people|persons|members|customers|workers|employees|voters|letters|items|things|coins|animals|pets|fruits)$/;

function isColoured({ words }: Group): boolean {
  return words.some((word) => COLOURS.has(word));
}

function nounOf({ words }: Group): string {
  return stemOf(words.at(-1) ?? '');
}

/** "10 toys: 3 red and 7 blue", as against "5 apples, 3 pears and 2 plums". */
export function isWhole(group: Group, others: Group[], collection: Collection): boolean {
  if (group.role === 'part' || group.value !== undefined) return false;
  if (collection.labels?.includes(group.words[0])) return false;
  if (group.role === 'whole') {
    const headings = others.filter(({ role }) => role === 'whole').map(({ count }) => count);
    return (
      !isColoured(group) &&
      !others.some(({ count }) => Number(count) > Number(group.count)) &&
      (headings.length === 0 || sum(headings) === group.count)
    );
  }
  if (group.words.length === 0 || others.length === 0) return true;
  if (others.some(({ count }) => Number(count) > Number(group.count))) return false;
  if (
    GENERAL.test(group.words[0]) &&
    !others.some(({ words, role }) => role !== 'part' && PLURAL.test(words[0] ?? ''))
  )
    return true;
  if (isColoured(group) || others.some((other) => areOpposite(group.words[0], other.words[0]))) return false;
  if (others.every(({ role, value }) => role === 'part' || value !== undefined)) return true;
  if (
    (GENERAL.test(group.words.join(' ')) ||
      (others.length === 2 && areOpposite(others[0].words[0], others[1].words[0]))) &&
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
export function areDisjoint(groups: Group[]): boolean {
  // Two lists are the things of two owners.
  if (groups.filter((group, index) => (index === 0 || !group.listed) && groups[index + 1]?.listed).length > 1)
    return false;
  return groups.every(
    (group, index) =>
      index === 0 ||
      group.value !== undefined ||
      (isColoured(group) && isColoured(groups[0])) ||
      (group.role === 'whole' && groups[0].role === 'whole') ||
      areOpposite(group.words[0], groups[0].words[0]) ||
      (group.role !== 'part' &&
        groups[0].role !== 'part' &&
        (group.listed || (nounOf(group) === nounOf(groups[0]) && group.words.length > 1))),
  );
}

/** The labels of groups, without the noun that they share: "3 red and 2 blue pens". */
export function labelsOf(groups: Group[], whole: string[]): { labels: Value[]; nouns: string[] } {
  const [a, b] = groups.map(({ words }) => words);
  if (groups.length === 2 && areOpposite(a[0], b[0]) && b.length === 1)
    return { labels: [a[0], b[0]], nouns: [...whole, ...a.slice(1)] };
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

export function shareWords(a: string[], b: string[]): boolean {
  return a.some((word) => b.some((other) => stemOf(other) === stemOf(word)));
}

/** Each group once, where the text counts it again: "12 computers … Of the 12 computers, …". */
export function toldOnce(groups: Group[]): Group[] {
  const repeats = (group: Group, earlier: Group): boolean =>
    group.count === earlier.count &&
    group.role !== 'part' &&
    group.value === undefined &&
    (group.words.every((word) => shareWords([word], earlier.words)) ||
      (group.role === 'whole' && earlier === groups[0]));
  return groups.flatMap((group, at) => {
    if (groups.slice(0, at).some((earlier) => repeats(group, earlier) && (!group.listed || group.role)))
      return [];
    const again = groups.slice(at + 1).filter((later) => later.role === 'whole' && repeats(later, group));
    return again.length > 0 && at === 0 && !groups[1].listed
      ? [{ ...group, role: 'whole' as const, words: [...group.words, ...again[0].words] }]
      : [group];
  });
}

/** A group with the words after it, unless its own have an opposite and so say all. */
export function withTail(group: Group): Group {
  if (group.words.some(oppositeOf)) return group;
  return { ...group, words: [...group.words, ...(group.tail ?? []).map(({ text }) => text)] };
}
