import type { Kind } from '../../types.ts';
import { minus, sum, times } from '../build.ts';
import type { Group } from './collections.ts';
import { shareWords } from './groups.ts';
import { areOpposite, described, OTHER, oppositeOf } from './labels.ts';
import { stemOf } from './lexicon.ts';

/** Counts within counts: "12 boys and 18 girls. 5 of the boys and 7 of the girls wear glasses." */

/** The attribute that the inner counts give. */
export const INNER = 'trait';

/** "7 nurses are women" and "7 nurses smoke", after "8 nurses", are some of those. */
function withSubject(group: Group, earlier: Group[]): Group {
  const outer = earlier.find(
    ({ words, count }) =>
      Number(count) > Number(group.count) && shareWords(words.slice(-1), group.words.slice(0, 1)),
  );
  return outer && !group.role
    ? { ...group, of: group.words.slice(0, 1), words: group.words.slice(1) }
    : group;
}

/** The groups that divide the things, and those that divide these again. */
export function nesting(groups: Group[]): [outer: Group[], inner: Group[]] {
  const [first, second] = groups;
  const total =
    second &&
    groups.every(({ count }) => !(Number(count) > Number(first.count))) &&
    (!second.listed || second.role) &&
    !groups.some(({ words }) => areOpposite(words[0], first.words[0]));
  const all = groups.map((group, at) => withSubject(group, groups.slice(0, at)));
  const isInner = ({ of }: Group): boolean =>
    !!of?.length && !(total && of.every((word) => shareWords([word], first.words)));
  const inner = all.filter(isInner);
  if (new Set(inner.map(({ of = [] }) => of.map(stemOf).join())).size < 2) return [groups, []];
  // A list may say only once what it counts.
  const told = (group: Group, at: number): Group =>
    group.words.length > 0
      ? group
      : {
          ...(inner.slice(at).find(({ words }) => words.length > 0) ?? group),
          count: group.count,
          of: group.of,
        };
  const outer = groups.filter((_, at) => !isInner(all[at]));
  if (outer.length > 1 || inner.length !== 4 || inner.filter(({ denied }) => denied).length !== 2)
    return [outer, inner.map(told)];
  // Four cells, and no count of the kinds: "9 men who swim, 11 men who do not swim, …".
  const affirmed = inner.filter(({ denied }) => !denied);
  const kinds = affirmed.map((group, at): Group => {
    const cells = inner.filter(
      ({ of = [], words }) => shareWords(of, group.of ?? []) && shareWords(words, group.words),
    );
    return {
      ...group,
      role: undefined,
      of: undefined,
      tail: [],
      listed: at > 0,
      words: cells.length === 2 ? (group.of ?? []) : [],
      count: sum(cells.map(({ count }) => count)),
    };
  });
  return [[...outer, ...kinds], affirmed];
}

/** Each kind divided by its inner groups. Undefined unless all are divided alike. */
export function crossed(kinds: Kind[], inner: Group[], rest?: string[]): Kind[] | undefined {
  const within = kinds.map((kind) =>
    inner.filter(({ of = [] }) => described(of, kinds)?.every((other) => other === kind)),
  );
  const [pattern] = within;
  const phrases = [...pattern.map(({ words }) => words), ...(rest ? [rest] : [])];
  const own = (words: string[]): string[] =>
    words.filter((word) => phrases.length === 1 || !phrases.every((other) => shareWords([word], other)));
  const labels = phrases.map((words) => own(words).join(' '));
  const opposes = ([one, ...more]: Group[]): boolean =>
    more.length === 0 &&
    (areOpposite(one.words[0], pattern[0].words[0])
      ? !one.denied && !pattern[0].denied
      : !one.denied !== !pattern[0].denied && shareWords(one.words.slice(-1), pattern[0].words.slice(-1)));
  const fits = (group: Group, at: number): boolean => {
    const [shorter, longer] = [own(group.words), own(pattern[at].words)].toSorted(
      (a, b) => a.length - b.length,
    );
    return (
      !group.denied === !pattern[at].denied &&
      shorter.length > 0 &&
      shorter.every((word) => shareWords([word], longer))
    );
  };
  if (
    within.flat().length !== inner.length ||
    (pattern.length > 1 && inner.some(({ denied }) => denied)) ||
    !within.every((groups) => groups.length === pattern.length && (groups.every(fits) || opposes(groups)))
  )
    return undefined;
  const last = labels[pattern.length] ?? (pattern.length === 1 ? oppositeOf(labels[0]) : undefined) ?? OTHER;
  const all = kinds.flatMap(({ count, attributes }, at) => {
    const counts = within[at].map((group) =>
      Number.isInteger(group.count) ? group.count : times(group.count, count),
    );
    if (!!pattern[0].denied !== opposes(within[at])) counts[0] = minus(count, counts[0]);
    return [...counts, minus(count, sum(counts))].map((size, place) => ({
      count: size,
      attributes: { ...attributes, [INNER]: place < counts.length ? labels[place] : last },
    }));
  });
  return all.some(({ count }) => Number(count) < 0) ? undefined : all.filter(({ count }) => count !== 0);
}
