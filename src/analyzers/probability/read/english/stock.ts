import { COLOURS, worthOf } from '../../commonsense/english-situations.ts';
import { evaluate } from '../../count/expressions.ts';
import { holds } from '../../count/values.ts';
import type { Expression, Kind } from '../../types.ts';
import { apply, minus, sum, times, unknownsOf } from '../build.ts';
import { someCount } from '../scene/pools.ts';
import { afterChanges } from './changes.ts';
import type { Collection, Group } from './collections.ts';
import { areDisjoint, isWhole, labelsOf, shareWords, toldOnce, withTail } from './groups.ts';
import { described, OTHER, oppositeOf } from './labels.ts';
import { stemOf } from './lexicon.ts';
import type { Value } from './statements.ts';
import { crossed, nesting } from './two-way.ts';

const ASPECT = /^(?:colou?rs|suits|kinds|types|flavou?rs|categories|ranks|values|denominations)$/;

/** The contents of a collection. */
export interface Stock {
  kinds: Kind[];
  /** What all the things are called. */
  nouns: string[];
  assumed?: boolean;
  /** The group that gives the total. */
  whole?: Group;
  /** The words after each group are part of its label. */
  tails?: boolean;
}

function attributeName(values: Value[]): string {
  if (values.every((value) => typeof value === 'number')) return 'number';
  const labels = values.map(String).filter((label) => label !== OTHER);
  if (labels.every((label) => COLOURS.has(label))) return 'colour';
  return labels.every((label) => /^[A-Z]$/.test(label)) ? 'letter' : 'kind';
}

function kindsOf(counted: [Value, Expression][]): Kind[] {
  const name = attributeName(counted.map(([value]) => value));
  const worths = counted.flatMap(([value]) => worthOf(String(value)) ?? []);
  return counted.map(([value, count], at) => ({
    count,
    attributes: { [name]: value, ...(worths.length === counted.length ? { number: worths[at] } : {}) },
  }));
}

/** What the text says of a deck or the alphabet must be what everyone knows. */
function agreesWith(kinds: Kind[], { count, words, value, role }: Group, all: Group[]): boolean {
  if (words.some((word) => ASPECT.test(word))) return count === 4 || count === 13 || count === 2;
  const named = described(words, kinds);
  if (role === 'part' && !named && !words.some((word) => /^(?:card|letter)s?$/.test(word))) return false;
  if (value !== undefined || !named)
    return [kinds.length, ...('suit' in kinds[0].attributes ? [26, 13, 4, 2] : [])].includes(Number(count));
  // "26 red cards, of which 2 are kings" counts within another group.
  return (
    typeof count !== 'number' ||
    all.some((other) => (described(other.words, named) ?? named).length === count)
  );
}

function knownStock({ situation, values, rest, groups }: Collection): Stock | undefined {
  const kinds = situation?.kinds();
  const sound =
    kinds &&
    !rest &&
    (!values || (values.length >= 9 && groups.some(({ count }) => count === 52))) &&
    groups.every((group) => agreesWith(kinds, group, groups));
  return sound ? { kinds, nouns: [], assumed: true } : undefined;
}

/** Things that are listed one by one, or are the faces of a die. */
function listedKinds(
  { situation, values, rest, partial }: Collection,
  total?: Expression,
): Kind[] | undefined {
  if (!values) return situation?.kinds(total as number | undefined);
  const size = total ?? situation?.size ?? values.length;
  const others = partial ? Number(size) - values.length : 0;
  const oddDie = total === undefined && situation?.family === 'die' && values.length > 3;
  if (rest || others < 0 || (size !== values.length + others && !oddDie)) return undefined;
  const counted = [...new Set(values)].map((value): [Value, number] => [
    value,
    values.filter((other) => other === value).length,
  ]);
  return kindsOf(others > 0 ? [...counted, [OTHER, others]] : counted);
}

/** Things that are counted kind by kind, and those that the total leaves over. */
function countedStock(
  { rest, labels: told, name }: Collection,
  groups: Group[],
  nouns: string[],
  total?: Expression,
): Stock | undefined {
  if (
    groups.some(
      ({ words, role }) =>
        (words.length === 0 && role === 'part') ||
        (role !== 'part' && words.length === 1 && shareWords(words, nouns)),
    )
  )
    return undefined;
  // Some of one kind are not a further kind.
  if (
    groups.some(
      ({ of = [] }) =>
        !shareWords(of, nouns) &&
        [...groups, ...(rest ? [rest] : [])].some(({ words }) => shareWords(of.slice(-1), words)) &&
        groups.some((other) => !shareWords(other.of ?? [], of) && !shareWords(other.words, of)),
    )
  )
    return undefined;
  const isCount = ({ count }: Group): boolean => Number.isInteger(count) || unknownsOf(count).length > 0;
  const denied = groups.some((group) => group.denied);
  if (total === undefined ? rest || denied || !groups.every(isCount) : denied && (groups.length > 1 || rest))
    return undefined;
  const stated = groups.map((group) => (isCount(group) ? group.count : times(group.count, total ?? 0)));
  if (stated.some((count) => unknownsOf(count).length === 0 && !holds(evaluate(apply('integer', count), {}))))
    return undefined;
  const counts = denied ? [minus(total ?? 0, stated[0])] : stated;
  const left = total === undefined ? 0 : minus(total, sum(counts));
  if ((typeof left === 'number' && left < 0) || (left !== 0 && unknownsOf(sum(counts)).length > 0 && !rest))
    return undefined;
  if (!areDisjoint(groups) && !(total !== undefined && (left === 0 || rest))) return undefined;
  const named = labelsOf(
    rest ? [...groups, { ...groups[0], words: rest.words, value: undefined }] : groups,
    nouns,
  );
  const counted = counts.map((count, index): [Value, Expression] => [named.labels[index], count]);
  const opposite = groups.length === 1 ? oppositeOf(String(named.labels[0])) : undefined;
  if (left !== 0) counted.push([named.labels[groups.length] ?? opposite ?? OTHER, left]);
  const uncounted =
    told?.filter((label) => !counted.some(([other]) => stemOf(String(other)) === stemOf(label))) ?? [];
  const others = counted.find(([label]) => label === OTHER);
  if (uncounted.length > 1 || (uncounted.length === 1 && total !== undefined && !others)) return undefined;
  if (others && uncounted.length === 1) others[0] = uncounted[0];
  else if (uncounted.length === 1) counted.push([uncounted[0], someCount(uncounted[0])]);
  const distinct = new Set(counted.map(([label]) => stemOf(String(label))));
  if (distinct.has('') || distinct.size < counted.length || (counted.length < 2 && !name)) return undefined;
  return { kinds: kindsOf(counted), nouns: named.nouns };
}

function describedStock(collection: Collection): Stock | undefined {
  const { values } = collection;
  const listed = collection.groups.filter(
    ({ words, count }, index, all) =>
      !(words.some((word) => ASPECT.test(word)) && !values && count === all.length - index - 1),
  );
  const whole = [listed[0], listed.at(-1)].find(
    (group) =>
      group &&
      !(collection.name && listed.length === 1 && !values && group.words.length > 1) &&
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
    const kinds = listedKinds(collection, total);
    return kinds && { kinds, nouns, whole, assumed: !values };
  }
  if (values?.some((value) => !groups.some(({ words }) => words.includes(String(value))))) return undefined;
  // What is said of some of the things runs on past its first words: "20 said they prefer tea".
  const short =
    groups.every(({ role }) => role !== 'part' && !whole) ||
    groups.some(({ words }) => words.some((word) => COLOURS.has(word)));
  const stock = short ? countedStock(collection, groups, nouns, total) : undefined;
  const full = stock ?? countedStock(collection, groups.map(withTail), nouns, total);
  return full && { ...full, whole, tails: !stock };
}

/** The kinds that a collection holds. Undefined if its description is incomplete or contradicts itself. */
export function stockOf(collection: Collection): Stock | undefined {
  if (collection.situation && !collection.situation.lasting)
    return withChanges(knownStock(collection), collection);
  const [groups, nested] = nesting(toldOnce(collection.groups));
  if (nested.length === 0) return withChanges(describedStock({ ...collection, groups }), collection);
  const { rest } = collection;
  const early = rest && rest.span.start < nested[0].span.start;
  const outer = describedStock({ ...collection, groups, rest: early ? rest : undefined });
  const kinds = outer && crossed(outer.kinds, nested.map(withTail), early ? undefined : rest?.words);
  return kinds && withChanges({ ...outer, kinds, tails: true }, collection);
}

function withChanges(stock: Stock | undefined, { changes }: Collection): Stock | undefined {
  const kinds = stock && afterChanges(stock.kinds, changes);
  return kinds && { ...stock, kinds };
}
