import type { ClassedUrn } from '../count/classes.ts';
import type { Attributes, Experiment } from '../count/experiment.ts';
import { attributesIn } from '../count/expressions.ts';
import type { Expression, Model, Pool, ThingName } from '../types.ts';

/** The attributes of each kind as the model writes them: √2, not 1.414. */
export type Spelling = ReadonlyMap<Attributes, Record<string, Expression>>;

const MOST_KINDS_NAMED = 8;

export const YES: Expression[] = ['是', 'yes'];
const ANSWERS: Expression[] = [...YES, '否', 'no'];

/** A bare "yes" says nothing without its attribute. */
export function unambiguous(attributes: Record<string, Expression>): Record<string, Expression> {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => [
      name,
      ANSWERS.includes(value) ? `${name}:${value}` : value,
    ]),
  );
}

/** Each kind's attributes, without those that neither tell it apart nor are asked about: a card's colour. */
function briefly({ kinds }: Pool, asked: string[]): Record<string, Expression>[] {
  const keeping = (first: number): Record<string, Expression>[] =>
    kinds.map(({ attributes }) =>
      Object.fromEntries(
        Object.entries(attributes).filter(([name], at) => at < first || asked.includes(name)),
      ),
    );
  const variety = (first: number): number => new Set(keeping(first).map((kind) => JSON.stringify(kind))).size;
  const full = variety(Number.POSITIVE_INFINITY);
  let first = 1;
  while (variety(first) < full) first++;
  return keeping(first).map(unambiguous);
}

export function spellingOf({ pools, ask }: Model, { urns, takes }: Experiment): Spelling {
  const aligned = takes.some(({ into }) => into !== undefined);
  const written = pools.map((pool) => briefly(pool, attributesIn(ask)));
  return new Map(
    urns.flatMap(({ kinds }, urn) => {
      const own = aligned ? written.flat() : written[urn];
      return kinds.map((kind, index) => [kind, own[index]] as const);
    }),
  );
}

export function kindName(kind: Attributes, spelling: Spelling): ThingName {
  return { kinds: [Object.values(spelling.get(kind) ?? {})] };
}

/** Names each class by what only its members share (the aces; jack, queen, king), or else by listing them, or as "the others". */
export function classNames({ members }: ClassedUrn, spelling: Spelling): ThingName[] {
  const written = members.map((kinds) => kinds.map((kind) => spelling.get(kind) ?? {}));
  const names = written.map((kinds, index): ThingName => {
    const outsiders = written.toSpliced(index, 1).flat();
    const [shared] = Object.keys(kinds[0])
      .filter((name) => kinds.every((kind) => name in kind))
      .map((name) => ({ name, values: [...new Set(kinds.map((kind) => kind[name]))] }))
      .filter(
        ({ name, values }) =>
          values.length < kinds.length && !outsiders.some((kind) => values.includes(kind[name])),
      )
      .sort((left, right) => left.values.length - right.values.length);
    const named = shared ? shared.values.map((value) => [value]) : kinds.map(Object.values);
    return { kinds: named.slice(0, MOST_KINDS_NAMED) };
  });
  // Beside things that are picked out by name, the names of the rest do not matter.
  const areNamed =
    names.filter(({ kinds }) => kinds.length > 1).length === 1 &&
    names.every(({ kinds }) => typeof kinds[0]?.[0] === 'string');
  const isLong = ({ kinds }: ThingName): boolean => kinds.length > (areNamed ? 2 : 6);
  const oneLong = names.length > 1 && names.filter(isLong).length === 1;
  return names.map((name) => (oneLong && isLong(name) ? { kinds: [] } : name));
}
