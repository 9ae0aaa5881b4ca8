import type { Span } from '../../../../text/types.ts';
import { COLOURS } from '../../commonsense/english-situations.ts';
import { isSame } from '../build.ts';
import { type Collection, type Inventory, isEmpty } from './collections.ts';
import { shareWords } from './groups.ts';
import { isAny, stemOf } from './lexicon.ts';
import type { Fact } from './statements.ts';

function open(inventory: Inventory, span: Span, more: Partial<Collection> = {}): Collection {
  inventory.collections.push({ span, groups: [], ...more });
  return inventory.collections[inventory.collections.length - 1];
}

/** Sets a figure, which the text may repeat but not change. */
function settle<Key extends 'copies' | 'total' | 'times'>(
  inventory: Inventory,
  collection: Collection,
  key: Key,
  value: number | undefined,
  span: Span,
): void {
  if (value !== undefined && (collection[key] ?? value) !== value) inventory.unread.push(span);
  collection[key] ??= value;
}

function meetDevice(
  inventory: Inventory,
  fact: Extract<Fact, { type: 'device' }>,
  current?: Collection,
): Collection {
  const { situation, name, sides, span } = fact;
  const fresh = fact.fresh || (fact.article && fact.listed);
  const copies = fact.copies === situation.size && !situation.lasting ? undefined : fact.copies;
  const kin = inventory.collections.filter((other) => other.situation === situation);
  const last = kin.at(-1);
  const bare = last && !last.name && !last.values && last.groups.length === 0;
  const differs =
    last &&
    (fresh || (name && !(bare && (last.copies ?? 1) > 1)) || (sides && sides !== (last.total ?? sides)));
  const adoptable =
    current &&
    !current.situation &&
    !current.name &&
    current.groups.every(({ words }) => !situation.lasting || words.length === 0);
  let collection = kin.find((other) => name && other.name === name) ?? (differs ? undefined : last);
  if (kin.length > 1 && !name && !fresh && copies === kin.length) return kin[kin.length - 1];
  collection ??=
    adoptable && !last ? Object.assign(current, { situation, span }) : open(inventory, span, { situation });
  if (name && !collection.name) Object.assign(collection, { name, copies: undefined });
  if (copies !== 1 || collection.copies === undefined) settle(inventory, collection, 'copies', copies, span);
  else inventory.unread.push(...(collection.copies === 1 ? [] : [span]));
  settle(inventory, collection, 'total', sides, span);
  return collection;
}

function meetValues(
  inventory: Inventory,
  fact: Extract<Fact, { type: 'values' }>,
  current?: Collection,
): Collection | undefined {
  const { values, span } = fact;
  const people = values.length > 2 && fact.tokens.every((token) => isAny(token, ['name', 'mark']));
  const loose = fact.loose && !people;
  if (fact.partial && current && !current.values) return Object.assign(current, { values, partial: true });
  const size = current?.total ?? current?.groups.at(-1)?.count;
  const named = typeof values[0] === 'string' && /^[a-z]/.test(values[0]);
  const fits =
    current &&
    !current.values &&
    current.groups.length < 2 &&
    (size === values.length || (size === undefined && current.situation?.family === 'spinner'));
  const deck = current?.situation?.family === 'deck';
  const colours = values.every((value) => COLOURS.has(String(value)));
  if (
    named &&
    (deck ||
      !(
        fits ||
        ((!loose || fact.introduced) && (!current || isEmpty(current)) && !(colours && !fact.introduced))
      ))
  ) {
    inventory.prose.push(fact);
    return current;
  }
  if (
    inventory.collections.some((other) => isSame(other.values, values)) &&
    (current?.values || !current?.situation)
  )
    return current;
  return Object.assign(
    current && !current.values ? current : (twinOf(inventory, current) ?? open(inventory, span)),
    { values },
  );
}

/** The second of two spinners or dice, where the text goes on to describe it apart from the first. */
function twinOf(inventory: Inventory, first?: Collection): Collection | undefined {
  if (first?.copies !== 2 || !first.values) return undefined;
  first.copies = undefined;
  return open(inventory, first.span, { situation: first.situation });
}

/** Parts a collection by the nouns of which one each is drawn. */
function pair(inventory: Inventory, { nouns, span }: Extract<Fact, { type: 'pairing' }>): void {
  const [whole, ...others] = inventory.collections;
  const parts = nouns.map(
    (words) => whole?.groups.filter((group) => shareWords(group.words.slice(-1), words)) ?? [],
  );
  if (
    others.length > 0 ||
    parts.some(({ length }) => length < 2) ||
    parts.flat().length !== whole.groups.length
  ) {
    inventory.unread.push(span);
    return;
  }
  inventory.collections = parts.map((groups, at) => ({
    span: whole.span,
    groups,
    name: stemOf(nouns[at].at(-1) ?? ''),
  }));
  inventory.each = true;
  inventory.paired = true;
  inventory.draws.push({ type: 'draw', count: 1, words: [], tokens: [], span, listed: false, opens: false });
}

function isThrownOnce({ collections }: Inventory): boolean {
  return (
    collections.length === 1 &&
    collections.every(({ situation, times, copies = 1 }) => !!situation?.lasting && !times && copies === 1)
  );
}

/** Follows the facts in order, and files each under the bag, die or deck that the text is then speaking of. */
export function inventoryOf(facts: readonly Fact[]): Inventory {
  const inventory: Inventory = {
    collections: [],
    draws: [],
    each: false,
    choice: false,
    prose: [],
    unread: [],
  };
  let current: Collection | undefined;
  let source: Collection | undefined;
  const here = (span: Span): Collection => (current ??= open(inventory, span));
  for (const fact of facts) {
    const { span } = fact;
    switch (fact.type) {
      case 'device':
        current = meetDevice(inventory, fact, current);
        break;
      case 'values':
        current = meetValues(inventory, fact, current);
        break;
      case 'holder': {
        if (fact.implied && !inventory.holders) break;
        if (fact.copies) {
          inventory.holders = fact.copies;
          break;
        }
        const known = inventory.collections.find(
          ({ name }, index) => (name ?? `${fact.name.split(' ')[0]} ${index + 1}`) === fact.name,
        );
        current = known ?? (current && isEmpty(current) && !current.name ? current : open(inventory, span));
        current.name = fact.name;
        const { transfer, draws } = inventory;
        if (fact.opens && fact.direction === 'from') source = current;
        else if (transfer && draws.length === 0 && fact.direction) transfer[fact.direction] ??= current;
        else if (fact.direction === 'from' && draws.length > 0) draws[draws.length - 1].source ??= current;
        else if (fact.direction === 'into' && draws.length === 1 && draws[0].source) {
          inventory.transfer = { count: draws[0].count, from: draws[0].source, into: current };
          draws.length = 0;
        }
        break;
      }
      case 'sides':
        if (current?.total) current = twinOf(inventory, current) ?? current;
        settle(inventory, here(span), 'total', fact.count, span);
        break;
      case 'group':
        if (
          current?.situation?.lasting &&
          current.situation.family !== 'spinner' &&
          fact.words.length > 0 &&
          fact.role !== 'part' &&
          !current.total
        )
          current = undefined;
        if (current?.situation?.family === 'spinner' && current.values) current = undefined;
        here(span).groups.push(fact);
        break;
      case 'change':
        here(span).changes = [...(current?.changes ?? []), fact];
        break;
      case 'kinds':
        here(span).labels = fact.labels;
        break;
      case 'numeral':
        inventory.digits = fact.digits;
        break;
      case 'rest':
        here(span).rest = fact;
        break;
      case 'repeat':
        settle(inventory, here(span), 'times', fact.count, span);
        break;
      case 'draw':
        // "A coin is tossed, and tossed again": the first toss is no fact of its own.
        if (fact.further && inventory.draws.length === 0 && isThrownOnce(inventory))
          inventory.draws.push({ ...fact, further: false, count: 1, tokens: [], span: here(span).span });
        inventory.draws.push({ ...fact, source });
        source = undefined;
        break;
      case 'pairing':
        pair(inventory, fact);
        break;
      case 'score':
        inventory.score = fact.measure;
        break;
      case 'heading':
        break;
      case 'transfer':
        inventory.transfer = { count: fact.count, from: source };
        break;
      case 'arranged': {
        const names = inventory.prose.at(-1);
        if (!current && names?.type === 'values' && span.start - names.span.end <= ' all '.length) {
          inventory.prose.pop();
          current = open(inventory, names.span, { values: names.values });
        }
        inventory.arranged = true;
        break;
      }
      default:
        inventory[fact.type] = true;
    }
  }
  return inventory;
}
