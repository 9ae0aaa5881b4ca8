import { groupsOf } from '../../../count/expressions.ts';
import { apply, range } from '../../build.ts';
import type { Clause } from '../../layout.ts';
import { commonEnding, contrasted, listed, minimalPairs } from './contrasts.ts';
import { boundsOf, type Draft, draftOf, facetsIn, isCompound, ordinalTerm, supposes } from './drafts.ts';
import { worthOf } from './figures.ts';
import { contentOf, type Glossary, lessonOf, read, taught, trimmed } from './glossary.ts';
import { PREDICATE, type Quantity, type Term } from './lexicon.ts';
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
import { isFamiliar } from './selection.ts';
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

const LARGE = 100;
const EVERYONE = /^$|全|总|整|所有|随机|任|某|该|他|她|[学考]生|同学|居民|人|产品|零件/;

/** Counts are measurements where the figures are of different values of one: 0人排队, 1人排队; 达到800次, 达到1200次. */
function withMeasures(statements: Statement[], glossary: Glossary): Glossary {
  const counts = statements.flatMap(({ phrase, values }) => {
    const own = pick(read(phrase, glossary), 'count').map(({ value }) => value);
    const unit = own.at(-1)?.unit || (/([次人个件])数/.exec(phrase)?.[1] ?? '');
    return own.slice(-values.length).length === values.length
      ? own.slice(-values.length).map((count) => ({ ...count, unit: count.unit || unit }))
      : [];
  });
  const isScale = (alike: Quantity[]): boolean =>
    new Set(alike.map(({ value }) => value)).size === alike.length &&
    (alike.length > 2 ||
      (alike.length === 2 &&
        alike.every(({ value, op, unit }) => value >= LARGE || (op && /[年月天]/.test(unit)))));
  return {
    ...glossary,
    measures: groupsOf(counts, ({ unit }) => unit)
      .filter(isScale)
      .map(([{ unit }]) => unit),
  };
}

/** A grade or a colour that alone has figures is a predicate. Beside several grades, 次品 is one more. */
function withSoleKinds(statements: Statement[], clauses: Clause[], glossary: Glossary): Glossary {
  const words = statements.flatMap(({ phrase }) => read(phrase, glossary));
  const text = clauses.map((clause) => clause.text).join();
  const lessons = ['grade', 'colour'].flatMap((facet) => {
    const keys = keysOf(termsIn(words, facet));
    const head = keys.length === 1 && new RegExp(`${keys[0]}(?:[品奖]|色?球)`).exec(text)?.[0];
    if (head && statements.every(({ other }) => !other)) return [lessonOf(head, PREDICATE)];
    return facet === 'grade' && keys.length > 1 && !/合格|正品/.test(text) && /次品/.test(text)
      ? [lessonOf('次品', facet)]
      : [];
  });
  return taught(glossary, ...lessons);
}

/** A familiar word that is no statement's predicate only sets the scene: 开关闭合后出现红灯. */
function withoutBystanders(drafts: Draft[], glossary: Glossary): Glossary {
  const own = drafts.flatMap(({ core }) => keysOf(termsIn(read(core, glossary), PREDICATE)));
  const leading = drafts.flatMap(({ lead }) => keysOf(termsIn(read(lead, glossary), PREDICATE)));
  return {
    ...glossary,
    lone: [...glossary.lone, ...leading.filter((key) => isFamiliar(key) && !own.includes(key))],
  };
}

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
  const supposed = read(/^(?:若|如果)|时$/.test(before?.text ?? '') ? (before?.text ?? '') : '', glossary);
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
  let named = withClassNames(
    statements,
    withScenery(statements, withMeasures(statements, withSoleKinds(statements, clauses, start))),
  );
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
