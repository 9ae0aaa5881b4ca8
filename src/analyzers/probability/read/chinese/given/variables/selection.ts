import { DRAWN_GAME, TRIAL_OUTCOMES, WIN } from '../../../../commonsense/chinese-outcomes.ts';
import { groupsOf } from '../../../../count/expressions.ts';
import { range } from '../../../build.ts';
import { splitBetween } from '../../../grammar/split.ts';
import { PREDICATE, type Term } from '../words/lexicon.ts';
import { has, keysOf, pick, termsIn, type Word } from '../words/phrases.ts';
import { liesWithin, stretchOf } from './scales.ts';
import type { Variable } from './variable.ts';

// Which variables some words are about, and which of their outcomes.

export function isOutcome({ outcomes, type }: Variable, { key }: Term): boolean {
  return type !== 'binary' && outcomes.some(({ name }) => name === key);
}

export function bears(variable: Variable, term: Term): boolean {
  return variable.terms.some(({ key }) => key === term.key) || isOutcome(variable, term);
}

export function isFamiliar(key: string | undefined): boolean {
  return TRIAL_OUTCOMES.some(({ names }) => names[0] === key);
}

/** Ordinals are terms where the statements tell variables or outcomes apart by them. */
export function termsMeant(words: Word[], variables: Variable[]): Term[] {
  const isBorne = (term: Term): boolean => variables.some((variable) => bears(variable, term));
  const numbered = variables.filter((variable) => variable.terms.some(({ facet }) => facet === 'ordinal'));
  const last = new Set(numbered.map(({ terms }) => terms.find(({ facet }) => facet === 'ordinal')?.key)).size;
  const ordinals = pick(words, 'ordinal').flatMap(({ value }) =>
    value.places.map((place) => ({ key: `第${place < 0 ? last + 1 + place : place}`, facet: 'ordinal' })),
  );
  // A predicate that only frames named outcomes or a measurement (去A书店, 命中10环) tells no variable from another.
  const framing = (term: Term): boolean =>
    term.facet === PREDICATE &&
    !isBorne(term) &&
    (!isFamiliar(term.key) || (['命中', '正常'].includes(term.key) && !term.denied && has(words, 'amount')));
  return [...termsIn(words).filter((term) => !framing(term)), ...(ordinals.some(isBorne) ? ordinals : [])];
}

/** The variables that bear some term of each facet named. Undefined if a term fits none. */
export function subjectsMeant(words: Word[], variables: Variable[]): Variable[] | undefined {
  const terms = termsMeant(words, variables);
  const measured = has(words, 'amount');
  const meant = groupsOf(terms, ({ facet }) => facet).reduce(
    (left, alike) => left.filter((variable) => alike.some((term) => bears(variable, term))),
    variables.filter(({ type }) => !measured || type === 'scale'),
  );
  return meant.length > 0 && terms.every((term) => meant.some((variable) => bears(variable, term)))
    ? meant
    : undefined;
}

/** Whether words with no predicate may be of a variable's: 两样都没有, 两种报纸都订, 至少有一个发生. */
function isImplied(words: Word[], { terms }: Variable): boolean {
  const own = terms.find(({ facet }) => facet === PREDICATE)?.key;
  const verb =
    pick(words, 'word')
      .at(-1)
      ?.text.replace(/[会能]?[的了]?$|其中|中的$/, '') ?? '';
  const echoed = pick(words, 'word').some(
    ({ text }) => own !== undefined && text.includes(own.slice(0, has(words, 'all') ? 1 : 2)),
  );
  const counted = has(words, 'count', 'all') || words.every(({ type }) => type === 'word' || type === 'not');
  return (
    own === undefined ||
    own === '发生' ||
    (counted && echoed && terms.length === 1) ||
    (counted &&
      (/^$|发生$|^(?:有|去|参加|出现|做|选)$/.test(verb)
        ? terms.length === 1
        : [...verb.slice(-2)].some((char) => own.includes(char)) &&
          (terms.length === 1 || own === '命中' || !isFamiliar(own))))
  );
}

function affirmed(words: Word[], variable: Variable): number[] | undefined {
  const { type, outcomes } = variable;
  const terms = termsMeant(words, [variable]);
  const named = keysOf(terms.filter((term) => isOutcome(variable, term))).map((key) =>
    outcomes.findIndex(({ name }) => name === key),
  );
  const predicates = terms.filter((term) => term.facet === PREDICATE && bears(variable, term));
  const denied = predicates.some((term) => term.denied);
  switch (type) {
    case 'binary':
      return predicates.length > 0 || isImplied(words, variable) ? [Number(denied)] : undefined;
    case 'named':
      return named.length > 0 ? named : undefined;
    case 'duel':
      if (predicates.some(({ key }) => key === DRAWN_GAME)) return predicates.length === 1 ? [2] : undefined;
      return named.length > 0 && predicates.some(({ key }) => key === WIN)
        ? [denied ? 1 - named[0] : named[0]]
        : undefined;
    case 'scale': {
      const amounts = pick(words, 'amount').map(({ value }) => value);
      const reached = outcomes.every(({ stretch }) => stretch?.[0] !== stretch?.[1]);
      const items = splitBetween(words, ({ type, text }) => type === 'list' || text.includes('或'))
        .map((item) => pick(item, 'amount').map(({ value }) => value))
        .filter(({ length }) => length > 0);
      const stretches = items.map((item) => stretchOf(item, reached && items.length === 1));
      const verdicts = outcomes.map(({ stretch }) =>
        stretches.map((asked) => stretch && liesWithin(stretch, asked)),
      );
      if (
        amounts.length === 0 ||
        verdicts.flat().includes(undefined) ||
        amounts.some(({ unit }) => unit !== variable.unit)
      )
        return undefined;
      return [...verdicts.keys()].filter((at) => verdicts[at].includes(true));
    }
  }
}

/** The outcomes of a variable that some words mean, as indices. */
export function outcomesMeant(words: Word[], variable: Variable): number[] | undefined {
  // 2000小时后不坏 denies something else than the measurement.
  const astray =
    variable.type === 'scale' &&
    has(words.slice(words.findLastIndex(({ type }) => type === 'amount')), 'not');
  const meant = astray ? undefined : affirmed(words, variable);
  const negated = pick(words, 'not').length % 2 === 1;
  return meant && range(0, variable.outcomes.length - 1).filter((at) => meant.includes(at) !== negated);
}
