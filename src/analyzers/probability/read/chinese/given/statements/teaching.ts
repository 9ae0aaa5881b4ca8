import { groupsOf } from '../../../../count/expressions.ts';
import { apply, range } from '../../../build.ts';
import type { Clause } from '../../../layout.ts';
import { worthOf } from '../questions.ts';
import { commonEnding, contrasted, listed, minimalPairs } from '../words/contrasts.ts';
import { contentOf, type Glossary, lessonOf, read, taught } from '../words/glossary.ts';
import { PREDICATE, type Term } from '../words/lexicon.ts';
import {
  except,
  isNegative,
  isPredicate,
  isSelector,
  keyOf,
  keysOf,
  omit,
  termsIn,
  textOf,
  type Word,
} from '../words/phrases.ts';
import { boundsOf, type Draft, draftOf, facetsIn, isCompound, ordinalTerm, supposes } from './drafts.ts';
import { withFirstLessons, withoutBystanders } from './lessons.ts';
import { isSupposed, type Proposition, propositionsOf, termOf } from './propositions.ts';
import type { Statement } from './statements.ts';

// A problem teaches its own terms: the names in its lists, its predicates, and whatever tells like statements apart.

/** What the statements of a problem come to. */
export interface Stated {
  glossary: Glossary;
  propositions: Proposition[];
  /** Statements about several trials or outcomes together, which are equations. */
  facts: Statement[];
  /** The clauses that gave statements their conditions. */
  suppositions: Clause[];
}

const EVERYONE = /^$|全|总|整|所有|随机|任|某|该|他|她|[学考]生|同学|居民|人|产品|零件/;

/** The names that a list of figures goes with: in its own phrase, or else in the nearest clause before it. New ones come as text. */
function namesFor(
  { phrase, values, clause }: Statement,
  clauses: Clause[],
  glossary: Glossary,
): Term[] | string[] {
  const earlier = clauses.filter(({ end }) => end <= clause.start).map(({ text }) => text);
  const known = (text: string): Term[] | undefined =>
    facetsIn(read(text, glossary)).findLast(({ length }) => length === values.length);
  const classes = glossary.lessons.map(({ term }) => term).filter(({ facet }) => facet === 'class');
  if (classes.length === values.length && !known(phrase) && !phrase.includes('、')) return classes;
  for (const text of [phrase, ...earlier.toReversed()]) {
    const names = known(text) ?? listed(text, values.length);
    if (names) return names;
  }
  if (phrase.split('、').length === values.length) return [];
  const unit = /[每各\d两三四]([次局轮关道台门人])/.exec(phrase)?.[1];
  return known(earlier.join()) ?? range(1, values.length).map((place) => ordinalTerm(place, unit));
}

function afterPredicate(words: Word[]): Word[] {
  return words.slice(words.findLastIndex((word) => isPredicate(word) && !word.value.weak) + 1);
}

/** Teaches the predicate of a phrase, unless it ends in one that is known. `bare` are the predicates that have a figure of their own. */
export function withPredicate(phrase: string, glossary: Glossary, bare: string[] = []): Glossary {
  const words = read(phrase, glossary);
  const head = contentOf(afterPredicate(words)).at(-1) ?? '';
  const found = termsIn(words, PREDICATE).findLast(({ weak }) => !weak);
  const isKnown = glossary.lessons.some(
    (lesson) =>
      lesson.term.facet === PREDICATE &&
      (lesson.head.startsWith(head) || commonEnding([lesson.head, head]).length > 1),
  );
  const short = head.length < (found || words.some(isSelector) ? 2 : 1);
  const ofThose = textOf(afterPredicate(words)).startsWith('者');
  return short || isKnown || (found && !bare.includes(found.key) && !ofThose)
    ? glossary
    : taught(glossary, lessonOf(head, PREDICATE));
}

function withPredicates(drafts: Draft[], start: Glossary): Glossary {
  const shares = drafts.flatMap(({ statement }) => (statement.part ? statement.values : []));
  const partition = worthOf(apply('+', 0, ...shares)) === 1 || shares.length === 1;
  const bare: string[] = [];
  return drafts.reduce((glossary, { statement, core, list }) => {
    // The share of a named class has no predicate: what follows the name is only its noun.
    const classifies =
      statement.part &&
      partition &&
      (list !== undefined || read(statement.phrase, glossary).some(isSelector));
    const next =
      classifies || boundsOf(statement, glossary).length > 0 ? glossary : withPredicate(core, glossary, bare);
    const words = read(statement.phrase, next);
    if (!words.some(isSelector) && contentOf(afterPredicate(words)).length === 0)
      bare.push(...keysOf(termsIn(words, PREDICATE)));
    return next;
  }, start);
}

function signatureOf({ terms, denied, bounds, condition }: Proposition): string {
  return JSON.stringify([keyOf(terms), denied, bounds, omit(condition, 'word').map(({ value }) => value)]);
}

/** The words of a statement that no familiar word accounts for: those before its predicate, and those after. */
function ownWords({ statement, before }: Draft, glossary: Glossary): [string, string] {
  const words = read(statement.phrase, glossary);
  const after = words.some(isPredicate) ? afterPredicate(words) : [];
  const supposed = read(/^(?:若|如果)|时$/.test(before?.text ?? '') ? (before?.text ?? '') : '', glossary);
  return [contentOf([...supposed, ...except(words, ...after)]).join(''), contentOf(after).join('')];
}

/** Where one statement supposes something and its twin supposes words that are unknown, those are the opposite: 出场时, 缺阵时. */
function withOpposites(drafts: Draft[], glossary: Glossary): Glossary | undefined {
  const twins = groupsOf(propositionsOf(drafts, glossary), ({ terms }) => keyOf(terms)).find(
    (alike) =>
      alike.length > 1 &&
      alike.some(({ condition }) => condition.some(isPredicate)) &&
      alike.some(({ condition }) => condition.length === 0),
  );
  const [supposing, other] = [true, false].map((wanted) =>
    twins?.find(({ condition }) => condition.length > 0 === wanted),
  );
  const draft = drafts.find(({ statement }) => statement === other?.statement);
  if (!supposing || !draft) return glossary;
  const [unknown] = ownWords(draft, glossary);
  const written = (supposes(draft.before) ? draft.before?.text : draft.lead) || draft.core;
  const head = contentOf(read(written, glossary))[0] ?? '';
  const shared = [...head].some(
    (_, at) => at > 0 && supposing.statement.phrase.includes(head.slice(at - 1, at + 1)) && at === 1,
  );
  if (!draft.lead && !supposes(draft.before) && (EVERYONE.test(unknown) || shared)) return glossary;
  const denied =
    isNegative(supposing.condition) === /[不未没非]/.test(written.slice(0, written.indexOf(head)));
  return head.length > 1 && twins?.length === 2
    ? taught(glossary, {
        term: { key: termsIn(supposing.condition, PREDICATE)[0].key, facet: PREDICATE, denied },
        head,
      })
    : undefined;
}

/** The chance that a task is done, beside those of the people who try it, is of them all together. */
function isOverall({ terms }: Proposition, all: Proposition[]): boolean {
  return (
    terms.length === 1 &&
    terms[0].facet === PREDICATE &&
    all.some((other) => termOf(other, 'person') && termOf(other, PREDICATE)?.key === terms[0].key)
  );
}

/** Reads what each figure is of, and learns the problem's terms on the way. */
export function readStatements(
  statements: Statement[],
  clauses: Clause[],
  start: Glossary,
  round = 0,
): Stated | undefined {
  let named = withFirstLessons(statements, clauses, start);
  const all = statements.map((statement, index): Draft => {
    const measured = boundsOf(statement, named).length > 1 || /相应/.test(statement.phrase);
    const names = statement.values.length > 1 && !measured ? namesFor(statement, clauses, named) : undefined;
    const list = names?.map((name) =>
      typeof name === 'string' ? lessonOf(name, `list${index}`).term : name,
    );
    named = taught(
      named,
      ...(names ?? [])
        .filter((name) => typeof name === 'string')
        .map((name) => lessonOf(name, `list${index}`)),
    );
    return { ...draftOf(statement, clauses, statements), list };
  });
  if (all.some(({ list }) => list?.length === 0)) return undefined;
  const drafts = all.filter((draft) => !isCompound(draft, named));
  const glossary = withOpposites(drafts, withoutBystanders(drafts, withPredicates(drafts, named)));
  if (!glossary) return undefined;
  const found = propositionsOf(drafts, glossary);
  const propositions = found.filter((proposition) => !isOverall(proposition, found));
  const alike = groupsOf(propositions, signatureOf).find(({ length }) => length > 1);
  if (alike) {
    const sides = drafts
      .filter((draft) => alike.some(({ statement }) => statement === draft.statement))
      .map((draft) => ownWords(draft, named));
    const names =
      round < 2 &&
      sides.length > 1 &&
      (contrasted(sides.map(([, after]) => after)) ??
        contrasted(sides.map(([before]) => before)) ??
        minimalPairs(sides.map((side) => side.join())));
    return names
      ? readStatements(
          statements,
          clauses,
          taught(start, ...names.map((name) => lessonOf(name, `contrast${round}`))),
          round + 1,
        )
      : undefined;
  }
  return {
    glossary,
    propositions,
    facts: statements.filter((statement) =>
      propositions.every((proposition) => proposition.statement !== statement),
    ),
    suppositions: drafts.flatMap((draft) =>
      draft.before && isSupposed(draft, glossary) ? draft.before : [],
    ),
  };
}
