import { groupsOf } from '../../../../count/expressions.ts';
import { labelsOf, type Variable } from '../variables/variable.ts';
import { PREDICATE, type Term } from '../words/lexicon.ts';
import { has, isSelector, keysOf, pick, termsIn, type Word } from '../words/phrases.ts';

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
  /** It comes of the story, and not of the event. */
  told?: boolean;
  /** 和 or 、 joins it to the count before. */
  listed?: boolean;
  /** Something is drawn from these: 从这三个地区中. */
  among: boolean;
  /** Where its clause begins. */
  at: number;
}

/** Measure words for tries, which never count those who try. */
export const TURNS = ['次', '局', '轮', '天'];

/** A number of tries that a question implies. */
export function sizeFor(value: number, unit: string): Size {
  return { value, unit, owners: [], each: false, asked: true, among: false, at: 0 };
}

export function sizesIn(words: Word[], asked: boolean, start = 0): Size[] {
  const counts = pick(words, 'count');
  const ownersAfter = (count: Word): Term[] =>
    termsIn(words.slice(words.indexOf(count) + 1, words.indexOf(count) + 2).filter(isSelector));
  // 2次暴雨预报和2次大风预报: each count comes before its name.
  const leading = counts.length > 1 && counts.every((count) => ownersAfter(count).length > 0);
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
    const each = pick(since, 'each').some(
      ({ text }) =>
        (unit !== '人' || !TURNS.includes(text.slice(-1))) && (text !== '分别' || TURNS.includes(unit)),
    );
    const perTry =
      value === 1 && since.some(({ text }) => text[0] === '每' && TURNS.includes(text.slice(-1)));
    const owners = leading
      ? ownersAfter(count)
      : before.length > 0 || counts.length > 1
        ? before
        : termsIn(words.slice(at, at + (has(words.slice(at, at + 6), 'list') ? 7 : 3)).filter(isSelector));
    return perTry ||
      value < 1 ||
      (unit === '' && (value > 1900 || (!/\d/.test(count.text) && count.text !== '两')))
      ? []
      : [
          {
            value,
            unit,
            owners,
            each,
            asked,
            listed: has(since, 'list'),
            among: /从这?$/.test(words[at - 1]?.text ?? ''),
            at: start,
          },
        ];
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

/** Whether a measure word may count the names of a facet: 人 does not count 第一关 and 第二关, nor 次 people. */
function mayCount({ unit, each }: Size, facet: string, variables: Variable[]): boolean {
  const numbered =
    labelsOf(variables)
      .find(({ name }) => name !== undefined)
      ?.name?.slice(-1) ?? '个';
  if (facet === 'ordinal')
    return unit === '人' ? '个人'.includes(numbered) : !TURNS.includes(unit) || !each || numbered === unit;
  return (
    !TURNS.includes(unit) || (!each && !['person', 'letter', 'gender', 'venue', PREDICATE].includes(facet))
  );
}

/** Which facet each measure word counts. The empty word stands for the main facet. */
export function unitsOf(variables: Variable[], sizes: Size[]): Map<string, string> {
  const facets = facetsOf(variables);
  const units = new Map<string, string>(facets.length > 0 ? [['', facets[0][0]]] : []);
  if (facets[0]?.[0] === 'person') units.set('人', 'person');
  for (const size of sizes.filter(({ owners }) => owners.length !== 1 || owners[0].facet === 'person')) {
    const fitting = facets
      .filter(([facet, count]) => count === size.value && mayCount(size, facet, variables))
      .map(([facet]) => facet);
    const facet =
      fitting.find((name) => ![...units].some(([word, taken]) => word !== '' && taken === name)) ??
      fitting[0];
    if (facet && size.unit && !units.has(size.unit) && (!size.each || facet !== 'person'))
      units.set(size.unit, facet);
  }
  return units;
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
  // 甲答2道题 counts his tries, though there be two people.
  if ((each || (owners.length === 1 && !/[人队个]/.test(unit))) && facet === 'person') return false;
  return (
    (facet !== undefined && facetsOf(variables).some(([name, count]) => name === facet && count === value)) ||
    (kinds &&
      (!each || unit === '种') &&
      !TURNS.includes(unit) &&
      ((early && unit !== '人') || /[种类队]/.test(unit) || variables[0].type === 'duel'))
  );
}
