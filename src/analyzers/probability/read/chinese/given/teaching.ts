import { groupsOf } from '../../../count/expressions.ts';
import { apply, range } from '../../build.ts';
import type { Clause } from '../../layout.ts';
import { commonEnding, contrasted, listed } from './contrasts.ts';
import { boundsOf, type Draft, draftOf, facetsIn, isCompound, ordinalTerm, supposes } from './drafts.ts';
import { worthOf } from './figures.ts';
import { contentOf, type Glossary, lessonOf, read, taught, trimmed } from './glossary.ts';
import { PREDICATE, type Term } from './lexicon.ts';
import {
  except,
  has,
  isNegative,
  isPredicate,
  isSelector,
  keysOf,
  omit,
  pick,
  termsIn,
  type Word,
} from './phrases.ts';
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

/** One measurement that bounds nothing only describes the trial: 试跳2米. */
function withScenery(statements: Statement[], glossary: Glossary): Glossary {
  const amounts = statements.flatMap(({ phrase }) => pick(read(phrase, glossary), 'amount'));
  const scenery = groupsOf(amounts, ({ value }) => value.unit).filter((alike) =>
    alike.every(({ text, value }) => text === alike[0].text && !value.op),
  );
  return { ...glossary, lone: [...glossary.lone, ...scenery.map(([{ text }]) => text)] };
}

/** Shares that make up a whole are of classes. Those that no familiar name tells apart are named by their own words. */
function withClassNames(statements: Statement[], glossary: Glossary): Glossary {
  const parts = statements.filter(({ part, values }) => part && values.length === 1);
  const words = parts.map(({ phrase }) => read(phrase, glossary));
  const [first = []] = words.map((own) => facetsIn(own).map(([{ facet }]) => facet));
  const alike = first.some((facet) =>
    words.every((own) => facetsIn(own).some(([term]) => term.facet === facet)),
  );
  const whole = worthOf(apply('+', 0, ...parts.flatMap(({ values }) => values))) === 1 || parts.length > 2;
  const plain = words.every(
    (own) =>
      !has(own, 'amount', 'all', 'and', 'or') &&
      (parts.length > 2 || (!has(own, 'not') && !own.some(isPredicate))),
  );
  const names =
    parts.length > 1 && whole && plain && !alike
      ? contrasted(parts.map(({ phrase }) => trimmed(phrase)))
      : undefined;
  return names ? taught(glossary, ...names.map((name) => lessonOf(name, 'class'))) : glossary;
}

/** The names that a list of figures goes with: in its own phrase, or else in the nearest clause before it. New ones come as text. */
function namesFor(
  { phrase, values, clause }: Statement,
  clauses: Clause[],
  glossary: Glossary,
): Term[] | string[] {
  const earlier = clauses.filter(({ end }) => end <= clause.start).map(({ text }) => text);
  const known = (text: string): Term[] | undefined =>
    facetsIn(read(text, glossary)).findLast(({ length }) => length === values.length);
  for (const text of [phrase, ...earlier.toReversed()]) {
    const names = known(text) ?? listed(text, values.length);
    if (names) return names;
  }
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
  return short || isKnown || (found && !bare.includes(found.key))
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
  return JSON.stringify([
    keysOf(terms).sort(),
    denied,
    bounds,
    omit(condition, 'word').map(({ value }) => value),
  ]);
}

/** The words of a statement that no familiar word accounts for: those before its predicate, and those after. */
function ownWords({ statement, before }: Draft, glossary: Glossary): [string, string] {
  const words = read(statement.phrase, glossary);
  const after = words.some(isPredicate) ? afterPredicate(words) : [];
  const supposed = read(supposes(before) ? (before?.text ?? '') : '', glossary);
  return [contentOf([...supposed, ...except(words, ...after)]).join(''), contentOf(after).join('')];
}

/** Where one statement supposes something and its twin supposes words that are unknown, those are the opposite: 出场时, 缺阵时. */
function withOpposites(drafts: Draft[], glossary: Glossary): Glossary | undefined {
  const twins = groupsOf(propositionsOf(drafts, glossary), ({ terms }) => keysOf(terms).sort().join()).find(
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
  let named = withClassNames(statements, withScenery(statements, start));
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
  const drafts = all.filter(({ statement }) => !isCompound(statement, named));
  const glossary = withOpposites(drafts, withPredicates(drafts, named));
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
      (contrasted(sides.map(([, after]) => after)) ?? contrasted(sides.map(([before]) => before)));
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
