import { groupsOf } from '../../../../count/expressions.ts';
import { unknown, unknownsOf } from '../../../build.ts';
import { read } from '../words/glossary.ts';
import { PREDICATE, type Term } from '../words/lexicon.ts';
import { keysOf, pick, termsIn } from '../words/phrases.ts';
import { facetsIn, ordinalTerm } from './drafts.ts';
import { type Proposition, termOf } from './propositions.ts';
import type { Statement } from './statements.ts';
import { type Stated, withPredicate } from './teaching.ts';

// Trials that only compound statements mention. Their chances are unknowns, which those statements fix.

const BOTH = /既[不没未]?(.+)又[不没未]?(.+)/;
const LETTERS = 'pqr';

function isOpen({ value }: Proposition): boolean {
  return unknownsOf(value).length > 0;
}

function withFact(
  { glossary: known, propositions: stated, ...rest }: Stated,
  statement: Statement,
  persons: Term[],
): Stated {
  const halves = (BOTH.exec(statement.phrase)?.slice(1) ?? []).filter(
    (half) => termsIn(read(half, known)).length === 0,
  );
  const glossary = (stated.length === 0 && halves.length === 0 ? [statement.phrase] : halves).reduce(
    (before, phrase) => withPredicate(phrase, before),
    known,
  );
  const words = read(statement.phrase, glossary);
  const predicates = groupsOf(
    termsIn(words, PREDICATE).filter(({ weak }) => !weak),
    ({ key }) => key,
  ).map(([{ key }]) => ({ key, facet: PREDICATE }));
  const names = facetsIn(words).flat();
  // Beside the chance of one try, that of two together tells of a second, which may depend on the first.
  const [only] = stated;
  const twice =
    stated.length === 1 &&
    !isOpen(only) &&
    names.length === 0 &&
    only.terms.every(({ facet }) => [PREDICATE, 'ordinal'].includes(facet)) &&
    pick(words, 'count').some(({ value }) => value.value === 2);
  const propositions =
    twice && !termOf(only, 'ordinal') ? [{ ...only, terms: [ordinalTerm(1), ...only.terms] }] : [...stated];
  const performers = stated.length === 0 || stated.some((each) => termOf(each, 'person')) ? persons : [];
  const labels = twice
    ? [ordinalTerm(2)]
    : [...names.filter(({ facet }) => ['person', 'letter'].includes(facet)), ...performers];
  for (const terms of labels.length > 0
    ? labels.map((label) => [label, ...predicates.slice(-1)])
    : predicates.map((predicate) => [predicate])) {
    const value = unknown(LETTERS[propositions.filter(isOpen).length] ?? 'm');
    if (propositions.every((other) => !keysOf(other.terms).includes(terms[0].key)))
      propositions.push({ terms, denied: false, bounds: [], condition: [], value, statement, tail: words });
  }
  return { ...rest, glossary, propositions };
}

export function withUnstated(stated: Stated, text: string): Stated {
  // Those who are said to have one chance share one variable.
  const persons = /率[都均]?相[同等]/.test(text) ? [] : termsIn(read(text, stated.glossary), 'person');
  return stated.facts.reduce((before, statement) => withFact(before, statement, persons), stated);
}
