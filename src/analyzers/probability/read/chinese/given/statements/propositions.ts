import { groupsOf } from '../../../../count/expressions.ts';
import type { Expression } from '../../../../types.ts';
import { apply } from '../../../build.ts';
import { worthOf } from '../questions.ts';
import { contentOf, type Glossary, read } from '../words/glossary.ts';
import { PREDICATE, type Quantity, type Term } from '../words/lexicon.ts';
import {
  cueWord,
  has,
  isNegative,
  isPredicate,
  isSelector,
  keysOf,
  omit,
  termsIn,
  type Word,
} from '../words/phrases.ts';
import { boundsOf, type Draft, facetsIn, supposes } from './drafts.ts';
import type { Statement } from './statements.ts';

/** One stated figure, and what it is the probability of. */
export interface Proposition {
  /** Who or which, and last the predicate, if there is one. */
  terms: Term[];
  denied: boolean;
  /** The bounds on a measurement: 不足8环. */
  bounds: Quantity[];
  /** The words of what is supposed. */
  condition: Word[];
  value: Expression;
  statement: Statement;
  /** What follows the last name in its phrase: 型血, 中途停车. */
  tail: Word[];
}

const THOSE = /^[而且]?(?:这些|其中|他们中)/;

export function termOf({ terms }: Proposition, facet: string): Term | undefined {
  return terms.find((term) => term.facet === facet);
}

/** The predicate of a phrase: the last that it surely names. 成功 beside another adds nothing. */
function predicateIn(words: Word[]): Term | undefined {
  const terms = termsIn(words, PREDICATE);
  return terms.findLast(({ weak, key }) => !weak && key !== '成功') ?? terms.at(-1);
}

/** Whether the clause before a statement is its condition. */
export function isSupposed({ before, core, statement }: Draft, glossary: Glossary): boolean {
  const words = before && !/是否|独立|影响|、/.test(before.text) ? read(before.text, glossary) : [];
  const [supposed, own] = [words, read(core, glossary)].map(predicateIn);
  if (!supposes(before))
    return (
      keysOf(termsIn(words, PREDICATE)).length === 1 &&
      own !== undefined &&
      supposed !== undefined &&
      supposed.key !== own.key &&
      glossary.lessons.some(({ term }) => term.key === supposed.key)
    );
  const named = facetsIn(read(statement.phrase, glossary)).map(([{ facet }]) => facet);
  const rival = facetsIn(words).some((names) => names.length === 1 && named.includes(names[0].facet));
  return supposed !== undefined || rival || (has(words, 'amount') && /^若|^如果/.test(before?.text ?? ''));
}

/** Cuts a statement's words into what is supposed and what is said: 肥胖者 and 患高血压. */
function parted(draft: Draft, glossary: Glossary, stated: string[]): [condition: Word[], said: Word[]] {
  const [lead, core] = [draft.lead, draft.core].map((text) => read(text, glossary));
  const key = predicateIn(core)?.key;
  const supposed = isSupposed(draft, glossary) ? read(draft.before?.text ?? '', glossary) : [];
  const isOther = (word: Word): boolean =>
    isPredicate(word) && word.value.key !== '成功' && word.value.key !== key;
  const repeats = lead.some((word) => isPredicate(word) && !word.value.weak) && core.some(isPredicate);
  if (repeats || (key !== undefined && lead.some(isOther))) return [[...supposed, ...lead], core];
  const words = read(draft.statement.phrase, glossary);
  // 做对基础题: the class that has a figure of its own is the condition, though it comes last.
  const last = words.findLastIndex(isPredicate);
  const start = last - Number(words[last - 1]?.type === 'not');
  if (
    key !== undefined &&
    stated.includes(key) &&
    words.some(isOther) &&
    termsIn(words, PREDICATE).every((term) => term.key === key || !stated.includes(term.key))
  )
    return [[...supposed, ...words.slice(start)], words.slice(0, start)];
  const cut =
    key === undefined
      ? 0
      : words
          .slice(
            0,
            words.findLastIndex((word) => isPredicate(word) && word.value.key === key),
          )
          .findLastIndex(isOther) + 1;
  return [[...supposed, ...words.slice(0, cut)], words.slice(cut)];
}

/** The names that a statement takes over: from the one before, if it goes on with it, or else from a clause that names someone. */
function carried(
  draft: Draft,
  own: Term[],
  supposed: boolean,
  earlier: Proposition[],
  glossary: Glossary,
): Term[] {
  const previous = earlier.filter(({ statement }) => statement === earlier.at(-1)?.statement);
  const named = own.map(({ facet }) => facet).filter((facet) => facet !== PREDICATE);
  const parallel =
    !draft.statement.part &&
    !draft.lead.endsWith('以后') &&
    previous.some(
      ({ terms, bounds }) =>
        terms.some(({ facet }) => named.includes(facet)) || (bounds.length > 0 && own.length === 0),
    );
  const continued =
    named.length === 0 &&
    (!supposed || previous.some(({ condition }) => condition.length > 0)) &&
    !/被|两人|他们|全|总/.test(draft.core) &&
    previous.some(
      (other) => (supposed || !other.statement.clause.final) && termOf(other, PREDICATE)?.key === own[0]?.key,
    );
  const around =
    draft.before && !supposed
      ? facetsIn(read(draft.before.text, glossary))
          .flat()
          .filter(({ facet }) => facet === 'person' || supposes(draft.before))
      : [];
  const inherited =
    parallel || continued
      ? previous
          .flatMap(({ terms }) => terms)
          .filter(({ facet }) => around.every((term) => term.facet !== facet))
      : [];
  return groupsOf([...around, ...inherited], ({ facet }) => facet)
    .filter((terms) => keysOf(terms).length === 1 && ![PREDICATE, ...named].includes(terms[0].facet))
    .map(([term]) => term);
}

function propositionsIn(draft: Draft, earlier: Proposition[], glossary: Glossary): Proposition[] {
  const { statement, list, before } = draft;
  const previous = earlier.at(-1);
  // 未接种者为0.3 names only its condition.
  const [supposed, said] =
    statement.elliptical &&
    previous &&
    previous.condition.length > 0 &&
    read(statement.phrase, glossary).some(isPredicate)
      ? [read(statement.phrase, glossary), []]
      : parted(
          draft,
          glossary,
          earlier.flatMap(({ terms, condition }) =>
            condition.length === 0 && terms.length === 1 ? keysOf(terms) : [],
          ),
        );
  const own = boundsOf(statement, glossary);
  // A phrase with no words of its own (乙为0.8) says what the statement before it said.
  const elliptical =
    !said.some(isPredicate) && own.length === 0 && contentOf(said).join('').length < 2 && !statement.part;
  const echoed = elliptical ? earlier.filter((other) => other.statement === previous?.statement) : [];
  const predicate =
    predicateIn(said) ??
    (elliptical
      ? ((previous && termOf(previous, PREDICATE)) ?? predicateIn(read(before?.text ?? '', glossary)))
      : undefined);
  const bounds = echoed[0]?.bounds.length > 0 ? echoed.map((other) => other.bounds) : own;
  const facets = facetsIn(said).filter(([{ facet }]) => facet !== list?.[0].facet);
  const those =
    previous &&
    THOSE.test(statement.clause.text) &&
    facets.length === 0 &&
    earlier.filter((other) => other.statement.part || other.statement === previous.statement).length <= 2 &&
    termOf(previous, PREDICATE)?.key !== predicate?.key;
  const opposed =
    previous && statement.phrase.startsWith('否') ? [cueWord('not'), ...previous.condition] : supposed;
  const condition = those ? omit(read(previous.statement.phrase, glossary), 'and') : opposed;
  const mentioned = [
    ...(list ?? []),
    ...facetsIn(read(statement.phrase, glossary)).flat(),
    ...(predicate ? [predicate] : []),
  ];
  const common = [
    ...carried(draft, mentioned, condition.length > 0, earlier, glossary),
    ...(predicate ? [{ key: predicate.key, facet: PREDICATE }] : []),
  ];
  const combinations = facets.reduce<Term[][]>(
    (all, names) => all.flatMap((terms) => names.map((name) => [...terms, name])),
    [[]],
  );
  return statement.values.flatMap((value, at) =>
    combinations.map((terms) => ({
      terms: [...(list ? [list[at]] : []), ...terms, ...common],
      denied:
        echoed.length > 0 && !has(said, 'not')
          ? echoed[0].denied
          : isNegative(said.filter((word) => !isPredicate(word) || word.value.key === predicate?.key)),
      bounds: bounds[at] ?? bounds[0] ?? [],
      condition,
      value,
      statement,
      tail: said.slice(said.findLastIndex(isSelector) + 1),
    })),
  );
}

/** What each figure is of, in the terms that the glossary knows. */
export function propositionsOf(drafts: Draft[], glossary: Glossary): Proposition[] {
  const propositions: Proposition[] = [];
  for (const draft of drafts) propositions.push(...propositionsIn(draft, propositions, glossary));
  return propositions;
}

export function termsBut({ terms }: Proposition, ...facets: (string | undefined)[]): Term[] {
  return terms.filter(({ facet }) => !facets.includes(facet));
}

export function totalOf(propositions: Proposition[]): number {
  return worthOf(apply('+', ...propositions.map(({ value }) => value)));
}
