import { groupsOf } from '../../../../count/expressions.ts';
import { type Proposition, termOf, termsBut, totalOf } from '../statements/propositions.ts';
import { contentOf } from '../words/glossary.ts';
import { PREDICATE } from '../words/lexicon.ts';
import { isPredicate, keyOf, keysOf, termsIn, textOf } from '../words/phrases.ts';
import { isFamiliar } from './selection.ts';
import { type Hints, OTHER } from './variable.ts';

// Whether figures that differ in one facet are of the outcomes of one trial (一等品, 二等品), or of trials of their own (甲, 乙).

const REST = /[\d%],(?:其余|其他|剩下)的?[都均]?[是为]?([^,\d]{2,6})(?:,|$)/;
const EXCLUSIVE = /互斥|互不相容|不(?:会|能|可能)同时/;
/** What only one of those who try can win. */
const SOLE_PRIZE = /冠军|夺冠|当选|中标|第一名|金牌|只[录招选聘].?[一1][人名]/;
/** Facets whose names are those who try, unless the figures are shares of a whole. */
const SUBJECTS = ['person', 'letter', 'ordinal', 'gender', 'weekday', 'venue', 'year', '号', '班'];

/** 乘火车 and 乘飞机 begin alike, and 晴天 and 阴天 end alike. */
function shareWording(keys: string[]): boolean {
  const last = keys[keys.length - 1];
  return keys.every((key) => key.includes(last[0])) || keys.every((key) => key.endsWith(last.slice(-1)));
}

function keysIn(alike: Proposition[], facet: string): string[] {
  return keysOf(alike.flatMap((each) => termOf(each, facet) ?? []));
}

function areExclusive(alike: Proposition[], facet: string, { text, independent, joint }: Hints): boolean {
  const total = totalOf(alike);
  const { tail, statement } = alike[alike.length - 1];
  const noun = textOf(tail);
  const unrelated = !independent && !joint;
  const distinct = keysIn(alike, facet).length === alike.length;
  if (!distinct || total > 1 || alike.some(({ denied }) => denied)) return false;
  if (statement.part && facet !== PREDICATE && (total === 1 || (!tail.some(isPredicate) && !joint)))
    return true;
  if (alike.length === 1) return false;
  if (EXCLUSIVE.test(text) || (facet === 'person' && !independent && !joint && SOLE_PRIZE.test(text)))
    return true;
  if (facet === PREDICATE) {
    const worded = shareWording(keysIn(alike, facet));
    const betweenTries = !joint && !/[与和两].{0,12}(?:独立|影响)/.test(text);
    return (
      REST.test(text) || (unrelated && (total === 1 || worded)) || (total === 1 && worded && betweenTries)
    );
  }
  // A name that comes before a familiar predicate is its subject.
  if (termsIn(tail, PREDICATE).some(({ key }) => isFamiliar(key))) return false;
  if (facet === 'grade' || facet === 'colour') return true;
  if (total === 1) return !independent || (noun.length < 4 && !['person', 'ordinal'].includes(facet));
  if (facet === 'ordinal') return unrelated && /声|时/.test(statement.phrase);
  if (SUBJECTS.includes(facet)) return facet !== 'gender' && /^[级等型]/.test(noun) && !independent;
  return unrelated && noun.length < 4 && contentOf(tail).join('').length < 3;
}

/** 甲组中女工人占2/5: where only one sex has figures, they are its shares in each class. */
function sharesOfOneSex(propositions: Proposition[]): Proposition[] {
  const sexed = propositions.filter((each) => termOf(each, 'gender'));
  const bare = sexed.every(
    ({ tail, terms }) => tail.length < 2 && textOf(tail).length < 3 && terms.length > 1,
  );
  return bare && sexed.length > 1 && keysIn(sexed, 'gender').length === 1 ? sexed : [];
}

/** The propositions whose names of a facet are outcomes. */
function outcomesIn(open: Proposition[], facet: string, hints: Hints): Proposition[] {
  const settingKey = (each: Proposition): string =>
    [
      keyOf(termsBut(each, facet, each.statement.part ? PREDICATE : undefined)),
      keyOf(termsIn(each.condition)),
      each.statement.part,
    ].join('|');
  const partsFirst = open.toSorted((a, b) => Number(b.statement.part) - Number(a.statement.part));
  // 若去A,…;若去B,…: names that are supposed by turns are outcomes too.
  const supposed =
    facet === 'letter' &&
    keysOf(open.flatMap(({ condition }) => termsIn(condition, facet))).length > 1 &&
    open.every(({ tail }) => !tail.some(isPredicate));
  const first = supposed
    ? open
    : groupsOf(partsFirst, settingKey).find((alike) => areExclusive(alike, facet, hints));
  const predicates = first?.map((each) => termOf(each, PREDICATE)?.key);
  const isLike = (each: Proposition): boolean =>
    facet !== PREDICATE &&
    (!termOf(each, PREDICATE) || each.tail.length === 0 || termsIn(each.condition, facet).length > 0);
  return open.filter(
    (each) => predicates && (predicates.includes(termOf(each, PREDICATE)?.key) || isLike(each)),
  );
}

/** For each proposition that is one of several exclusive outcomes, the facet that names them. */
export function outcomeFacets(propositions: Proposition[], hints: Hints): Map<Proposition, string> {
  const found = new Map(sharesOfOneSex(propositions).map((each) => [each, 'gender']));
  const rank = (facet: string): number => (facet === PREDICATE ? 2 : Number(SUBJECTS.includes(facet)));
  const facets = [...new Set(propositions.flatMap(({ terms }) => terms.map(({ facet }) => facet)))];
  for (const facet of facets.sort((a, b) => rank(a) - rank(b))) {
    const open = propositions.filter((each) => termOf(each, facet) && !found.has(each));
    for (const each of outcomesIn(open, facet, hints)) found.set(each, facet);
  }
  return found;
}

/** The outcomes that have figures and, unless those make a whole, the others that the text names. */
export function namedOutcomes(alike: Proposition[], facet: string, { names, joint, text }: Hints): string[] {
  const stated = keysIn(alike, facet);
  const others = keysOf(names.filter((term) => term.facet === facet && facet !== PREDICATE)).filter(
    (key) => !stated.includes(key),
  );
  if (facet === 'gender') return ['男', '女'];
  if (groupsOf(alike, ({ condition }) => keyOf(termsIn(condition))).some((row) => totalOf(row) === 1))
    return stated;
  return [
    ...stated,
    ...(others.length === 1 || (others.length > 1 && joint) ? others : [REST.exec(text)?.[1] ?? OTHER]),
  ];
}
