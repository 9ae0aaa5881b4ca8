import {
  emptyUsage,
  type Usage,
  usageFeaturesOf,
  visitPlaces,
} from '../../analyzers/readability/english/usage.ts';
import { groupBy } from '../../learn/grouping.ts';
import type { Example } from './corpus.ts';

const [EASY_BELOW, HARD_FROM] = [6.5, 8.5];

/** In the order of `SHELVES`. WeeBit's texts, whatever their level, were written for pupils. */
function shelvesOf({ source, grade }: Example): boolean[] {
  const isEasy = grade < EASY_BELOW || source === 'weebit';
  return [true, isEasy, !isEasy && grade >= HARD_FROM];
}

/** What a group adds to the counts: its texts count as one. */
function placesOf(group: Example[]): Int32Array {
  const places = new Set<number>();
  for (const example of group) {
    const shelves = shelvesOf(example).flatMap((isOn, shelf) => (isOn ? [shelf] : []));
    visitPlaces(example.passage, (word, pair) => {
      for (const shelf of shelves) places.add(word + shelf).add(pair + shelf);
    });
  }
  return Int32Array.from(places);
}

export function withUsage(example: Example, usage: Usage): Example {
  return { ...example, features: [...example.features, ...usageFeaturesOf(example.passage, usage)] };
}

/** The counts of the texts, and each text with the usage features that it has when its own group is not counted. */
export function countUsage(examples: Example[]): { usage: Usage; counted: Example[] } {
  const byGroup = groupBy(examples, ({ group }) => group);
  const groups = [...byGroup.values()].map((members) => ({ members, places: placesOf(members) }));
  const usage = emptyUsage();
  const add = (places: Int32Array, amount: number): void => {
    for (const place of places) usage[place] += amount;
  };
  for (const { places } of groups) add(places, 1);
  const counted = groups.flatMap(({ members, places }) => {
    add(places, -1);
    const own = members.map((example) => withUsage(example, usage));
    add(places, 1);
    return own;
  });
  return { usage, counted };
}
