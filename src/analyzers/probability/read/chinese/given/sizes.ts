import { sumOver } from '../../../../../learn/statistics.ts';
import { groupsOf } from '../../../count/expressions.ts';
import { range } from '../../build.ts';
import { MOST_THINGS } from '../../scene/draws.ts';
import { PREDICATE, type Term } from './lexicon.ts';
import { has, isSelector, keysOf, pick, termsIn, type Word } from './phrases.ts';
import type { Variable } from './variables.ts';
import type { Run } from './world.ts';

/** A count that may say how often something is tried. */
export interface Size {
  value: number;
  unit: string;
  /** Whose tries they are. */
  owners: Term[];
  /** So many for each: 各投2次, 每坑3粒. */
  each: boolean;
  /** It stands in the question's own sentence. */
  asked: boolean;
  /** It comes before the last figure, among the words that say what there is. */
  early?: boolean;
  /** Something is drawn from these: 从这三个地区中. */
  among: boolean;
  /** Where its clause begins. */
  at: number;
}

/** Measure words for tries, which never count those who try. */
export const TURNS = ['次', '局', '轮', '天'];
/** In each of these, everyone tries. */
const ROUNDS = ['局', '轮', '天'];

export function sizesIn(words: Word[], asked: boolean, start = 0): Size[] {
  const counts = pick(words, 'count');
  return counts.flatMap((count, index) => {
    const at = words.indexOf(count);
    const since = words.slice(
      index > 0 && counts[index - 1].value.unit === count.value.unit
        ? words.indexOf(counts[index - 1]) + 1
        : 0,
      at,
    );
    const before = termsIn(since.filter(isSelector));
    const { value, unit } = count.value;
    const each = pick(since, 'each').some(({ text }) => text !== '分别' || TURNS.includes(unit));
    const perTry =
      value === 1 && since.some(({ text }) => text[0] === '每' && TURNS.includes(text.slice(-1)));
    const owners =
      before.length > 0 || counts.length > 1
        ? before
        : termsIn(words.slice(at, at + (has(words.slice(at, at + 6), 'list') ? 7 : 3)).filter(isSelector));
    return perTry ||
      value < 1 ||
      (unit === '' && (value > 1900 || (!/\d/.test(count.text) && count.text !== '两')))
      ? []
      : [{ value, unit, owners, each, asked, among: /从这?$/.test(words[at - 1]?.text ?? ''), at: start }];
  });
}

/** The facets that tell variables apart, with how many names each has. Persons come first. */
function facetsOf(variables: Variable[]): [facet: string, size: number][] {
  return groupsOf(
    variables.flatMap(({ terms }) => terms),
    ({ facet }) => facet,
  )
    .map((terms): [string, number] => [terms[0].facet, keysOf(terms).length])
    .filter(([, size]) => size > 1)
    .sort(([a], [b]) => Number(b === 'person') - Number(a === 'person'));
}

/** Which facet each measure word counts. The empty word stands for the main facet. */
export function unitsOf(variables: Variable[], sizes: Size[]): Map<string, string> {
  const facets = facetsOf(variables);
  const units = new Map<string, string>(facets.length > 0 ? [['', facets[0][0]]] : []);
  if (facets[0]?.[0] === 'person') units.set('人', 'person');
  for (const { value, unit, each } of sizes.filter(
    ({ owners }) => owners.length !== 1 || owners[0].facet === 'person',
  )) {
    const fitting = facets.filter(
      ([facet, size]) =>
        size === value &&
        (!TURNS.includes(unit) ||
          (facet === 'ordinal' && (!each || labelsOf(variables).some(({ name }) => name?.endsWith(unit)))) ||
          (!['person', 'letter', 'gender', 'venue', PREDICATE].includes(facet) && !each)),
    );
    const [facet] =
      fitting.find(([name]) => ![...units].some(([word, taken]) => word !== '' && taken === name)) ??
      fitting[0] ??
      [];
    if (facet && unit && !units.has(unit) && (!each || facet !== 'person')) units.set(unit, facet);
  }
  return units;
}

/** The same trial, made by each of several. */
export function cloned(variable: Variable, names: Term[]): Variable[] {
  return names.map((name) => ({ ...variable, terms: [name, ...variable.terms] }));
}

function owned(variables: Variable[], { owners }: Size): Variable[] {
  const known = owners.filter(({ key }) => variables.some(({ terms }) => keysOf(terms).includes(key)));
  return variables.filter(({ terms }) =>
    groupsOf(known, ({ facet }) => facet).every((alike) =>
      alike.some(({ key }) => keysOf(terms).includes(key)),
    ),
  );
}

/** Whether a count only says how many variables there are, or how many outcomes one has. */
export function isRollCall(size: Size, variables: Variable[]): boolean {
  const { value, unit, owners, each, early } = size;
  const facet = unitsOf(variables, [size]).get(unit);
  const kinds = variables.some(
    ({ type, outcomes }) => type !== 'binary' && (type === 'duel' ? value === 2 : outcomes.length === value),
  );
  if (value > 1 && !each && !TURNS.includes(unit) && keysOf(owners).length === value)
    return labelsOf(variables).length !== 1;
  if (
    owners.length === 1 &&
    owners[0].facet !== 'person' &&
    labelsOf(variables).some(({ key }) => key === owners[0].key)
  )
    return false;
  return (
    (facet !== undefined && facetsOf(variables).some(([name, count]) => name === facet && count === value)) ||
    (kinds &&
      !each &&
      !TURNS.includes(unit) &&
      ((early && unit !== '人') || /[种类队]/.test(unit) || variables[0].type === 'duel'))
  );
}

/** How often each variable is tried. Undefined if some count is left unexplained. */
export function timesOf(all: Variable[], sizes: Size[], named: Term[]): Run[] | undefined {
  const calls = sizes.filter((size) => isRollCall(size, all));
  const told = sizes.filter(
    (size) =>
      !calls.some(
        (call) =>
          call === size || (call.value === size.value && call.unit === size.unit && !size.each && size.among),
      ),
  );
  const isOwn = (size: Size): boolean => size.each || owned(all, size).length < all.length;
  // A question that speaks of some alone leaves the others out.
  const focus = told.filter(({ asked }) => asked);
  const narrow = focus.length > 0 && focus.every((size) => owned(all, size).length < all.length);
  const wanted = [...focus, ...(named.length > 0 ? [{ ...focus[0], owners: named }] : [])];
  const variables = narrow
    ? all.filter((variable) =>
        wanted.some((size) => owned(all, size).includes(variable) && owned(all, size).length < all.length),
      )
    : all;
  const times = new Map<Variable, Size>();
  const total = (): number => sumOver(variables, (variable) => times.get(variable)?.value ?? 1);
  let outer: Size | undefined;
  for (const [at, size] of told.entries()) {
    const split =
      size.value > 1 &&
      owned(all, size).length === all.length &&
      told.slice(at + 1).some((later) => isOwn(later) && later.unit === size.unit && later.value > 1);
    const own = owned(all, size).filter((variable) => variables.includes(variable));
    const earlier = times.get(own[0]);
    const recount =
      !isOwn(size) &&
      (variables.length > 1
        ? size.value === total() && !ROUNDS.includes(size.unit)
        : size.value === earlier?.value || size.value === (outer?.value ?? 0) * total());
    // To choose one of those who were counted, the counts must be read as shares.
    if (
      size.value === 1 &&
      size.asked &&
      !isOwn(size) &&
      own.length > 1 &&
      earlier?.unit === size.unit &&
      earlier.value > 1 &&
      !TURNS.includes(size.unit)
    )
      return undefined;
    const pool = size.among && told.slice(at + 1).some((later) => later.value < size.value);
    if (
      pool ||
      split ||
      recount ||
      own.length === 0 ||
      (size.value === 1 &&
        earlier &&
        earlier.unit !== size.unit &&
        !(size.each && size.asked && size.unit === '次'))
    )
      continue;
    if (
      earlier &&
      earlier.value > 1 &&
      earlier.unit === size.unit &&
      !size.asked &&
      !isOwn(size) &&
      size.value > 1
    )
      return undefined;
    if (earlier && earlier.value > 1 && size.value > 1 && earlier.unit !== size.unit) {
      if (variables.length > 1 || (!size.each && !earlier.each)) return undefined;
      outer = size.each ? earlier : size;
      if (!size.each) continue;
    }
    // One person's chance says nothing of several people.
    if (
      size.value > 1 &&
      size.unit === '人' &&
      labelsOf(own).some(({ facet }) => facet === 'person') &&
      !size.each &&
      size.owners.length !== 1
    )
      return undefined;
    if (
      own.length > 1 &&
      size.value > 1 &&
      !isOwn(size) &&
      !ROUNDS.includes(size.unit) &&
      (size.unit === '次' || !size.asked || labelsOf(own).some(({ facet }) => facet !== 'ordinal'))
    )
      return undefined;
    for (const variable of own) times.set(variable, size);
  }
  if (total() * (outer?.value ?? 1) > MOST_THINGS || (outer?.value ?? 0) > 12) return undefined;
  const runs = variables.map((variable): Run => [variable, times.get(variable)?.value ?? 1]);
  if (!outer) return runs;
  const { unit, value } = outer;
  const names = range(1, value).map((place) => ({
    key: `第${place}${unit}`,
    facet: unit === '人' ? 'person' : 'group',
  }));
  return cloned(runs[0][0], names).map((variable) => [variable, runs[0][1]]);
}

export function labelsOf(variables: Variable[]): Term[] {
  return variables.flatMap(({ terms }) => terms.filter(({ facet }) => facet !== PREDICATE));
}
