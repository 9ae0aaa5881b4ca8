import { groupsOf } from '../../../count/expressions.ts';
import type { Expression } from '../../../types.ts';
import { unknownsOf } from '../../build.ts';
import type { Clause } from '../../layout.ts';
import { countedIn } from './counts.ts';
import { glossaryOf, read, taught, withRival } from './glossary.ts';
import { HAPPENS, letteredEvents } from './lettered.ts';
import { PREDICATE } from './lexicon.ts';
import { readStanding } from './matches.ts';
import { type Context, tellsOutcome, wordsIn } from './meanings.ts';
import { cueWord, has, isPredicate, pick, termsIn, termWord, type Word } from './phrases.ts';
import type { Proposition } from './propositions.ts';
import { noRules, readRules } from './rules.ts';
import { type Size, sizesIn } from './sizes.ts';
import { holdsFigure, type Statement, statementsIn, withClasses } from './statements.ts';
import { readStatements, type Stated } from './teaching.ts';
import { withUnstated } from './unstated.ts';
import { type Variable, variablesOf } from './variables.ts';

/** A stated probability that is an equation, since it is of no single outcome. */
export interface Fact {
  of: Word[];
  given: Word[][];
  value: Expression;
  /** The value is a multiple of the probability of this. */
  other?: Word[];
  /** Where it is stated. */
  at: number;
}

/** All that the clauses before a question say. */
export interface Setting extends Context {
  text: string;
  facts: Fact[];
  /** Its two variables may depend on each other in any way, and all its figures are `facts`. */
  overlap: boolean;
  independent: boolean;
  /** Its figures come of counting things, which a second draw would find changed. */
  counted: boolean;
  sizes: Size[];
  /** Clauses that say what is known to have happened. */
  known: Clause[];
  /** The units of the amounts that no rule took up. A gain in one of them cannot be worked out. */
  unspent: string[];
}

/** The clauses before a question. Its `own` are those of its sentence. */
export interface Passage {
  clauses: Clause[];
  own: Clause[];
  question: string;
}

const INDEPENDENT = /独立|影响|无关|互不干扰/;
const REMARK =
  /是否|与否|能否|影响|无关|独立的?$|只记|只有.*[和与、].*两[个种]|^其[余他][^率]*$|可以?选择|^从第二.起|^[各每].{0,8}独立/;
const SAMPLED = /估计|频率|(?:作|视|当)[为作]概率/;
const SUPPOSED = /^(?:现?已?知|若|如果|在.*下$)/;
/** Words that tell of an order or an end to the trials. A clause with one of them must be understood. */
const PROCESS =
  /[停终中即]止|结束|淘汰|为止|直[到至]|不再|继续|否则|才[能可]|方可|换|补[考射投测]|机会|放弃|重[新赛]|加[时赛]|不放回|倍|另一/;
/** Ways of drawing or playing that no rule here describes. */
const OUT_OF_REACH = /剔除|分层|轮空|[胜负]者[再与]/;
const ENDING = /^(?:则|即|此时)?[^\d]{0,4}结束$|[用打耗][尽完光]/;

function factOf({ phrase, values, other, clause }: Statement, context: Context): Fact {
  const [of, ...given] = phrase
    .split('条件下')
    .reverse()
    .map((part) => wordsIn(part, context));
  return {
    of,
    given,
    value: values[0],
    at: clause.start,
    ...(other ? { other: wordsIn(other, context) } : {}),
  };
}

function restated({ terms, bounds, denied, value }: Proposition): Fact {
  const amounts = bounds.map((amount): Word => ({ type: 'amount', value: amount, text: '' }));
  return {
    of: [...(denied ? [cueWord('not')] : []), ...terms.map(termWord), ...amounts],
    given: [],
    value,
    at: 0,
  };
}

/** Two events, unless they are the tries of two people, one of whose chances is to be found. */
function mayOverlap(variables: Variable[]): boolean {
  const simple = variables.every(
    ({ outcomes, parent, type }) => outcomes.length === 2 && !parent && type !== 'named',
  );
  const open = variables.some(({ rows }) => rows.flat().flatMap(unknownsOf).length > 0);
  return (
    variables.length === 2 &&
    simple &&
    !(open && variables.some(({ terms }) => terms.some(({ facet }) => facet === 'person')))
  );
}

/** Trials of one kind, made by different people or things, are independent unless the text says otherwise. */
function areApart(variables: Variable[]): boolean {
  return variables.every(({ terms }) => terms.some(({ facet }) => facet !== PREDICATE));
}

/** Whether a clause after the figures says what has happened. */
function isKnown(clause: Clause, asked: boolean, context: Context): boolean {
  const { variables, rules } = context;
  const words = wordsIn(clause.text, context);
  const keys = termsIn(words).map(({ key }) => key);
  const listing = variables.some(
    ({ type, outcomes }) => type === 'named' && outcomes.filter(({ name }) => keys.includes(name)).length > 1,
  );
  const defined = termsIn(words, PREDICATE).some(
    ({ key, weak }) => !weak && rules.definitions.some(({ term }) => term.key === key),
  );
  const lasted = rules.stops.length > 0 && asked && !/^若|^如果/.test(clause.text) && has(words, 'count');
  if (listing && !has(words, 'or')) return false;
  const happened =
    asked ||
    SUPPOSED.test(clause.text) ||
    /[了呈是]|发现|结果|为/.test(clause.text) ||
    variables.some(({ parent, type }) => parent || type === 'scale');
  return (
    (happened && tellsOutcome(words, variables)) ||
    (SUPPOSED.test(clause.text) && (defined || lasted || words.some(isPredicate)))
  );
}

/** Whether a clause that was taken for story may hold a rule. */
function isObscure({ text }: Clause, context: Context): boolean {
  const words = wordsIn(text, context);
  const { stops, definitions } = context.rules;
  const limit =
    has(words, 'count') &&
    !/补|换|放弃|否则|继续/.test(text) &&
    (stops.length > 0 ||
      (/机会/.test(text) &&
        !/补/.test(text) &&
        definitions.length + stops.length === 0 &&
        /[一1]次/.test(text)));
  const settled = limit || (stops.length > 0 && ENDING.test(text)) || /结束[后时]/.test(text);
  const counting = pick(words, 'count').some(
    (count) =>
      count.value.op ||
      (count.value.value > 1 &&
        count.value.unit !== '种' &&
        words.slice(0, words.indexOf(count)).some(isPredicate)),
  );
  return (
    (PROCESS.test(text) && !settled) ||
    (!REMARK.test(text) &&
      tellsOutcome(words, context.variables) &&
      (counting || /^(?:若|如果)|则/.test(text)))
  );
}

/** Whether a clause after the figures seems to tell of something that happened, in words that were not taught. */
function isUnplaced({ text }: Clause, context: Context): boolean {
  const words = wordsIn(text, context);
  return (
    !REMARK.test(text) &&
    !INDEPENDENT.test(text) &&
    (/^现?已知|发现|结果/.test(text)
      ? !has(words, 'count') || /发现|结果/.test(text)
      : words.some(isPredicate) && /[了后]/.test(text) && !has(words, 'count'))
  );
}

/** Reads the clauses that state no figure: rules, how a match stands, what is known, and how many trials there are. */
function readProse(
  prose: Clause[],
  statements: Statement[],
  own: Clause[],
  start: Context,
): Clause | Pick<Setting, 'glossary' | 'rules' | 'sizes' | 'known' | 'unspent'> {
  const { used, limits, ...context } = readRules(
    prose.filter(({ text }) => !REMARK.test(text)),
    start,
  );
  const unused = prose.filter((clause) => !used.includes(clause));
  const left = readStanding(unused, context);
  const isOwn = (clause: Clause): boolean => own.some((other) => other.start === clause.start);
  const lastFigure = statements[statements.length - 1].clause.start;
  const known = left.filter(
    (clause) =>
      clause.start > lastFigure && !REMARK.test(clause.text) && isKnown(clause, isOwn(clause), context),
  );
  const story = left.filter((clause) => !known.includes(clause));
  const shared = statements
    .filter(({ shared, values, phrase }) => (shared || /每[人个]/.test(phrase)) && values.length === 1)
    .map(({ clause, phrase }) => ({ ...clause, text: phrase }));
  const sizes = [...story.filter(({ text }) => !REMARK.test(text) || INDEPENDENT.test(text)), ...shared]
    .sort((a, b) => a.start - b.start)
    .flatMap((clause) =>
      sizesIn(wordsIn(clause.text, context), isOwn(clause) && clause.start > lastFigure, clause.start),
    )
    .map((size) => ({ ...size, early: size.at <= lastFigure }));
  const unspent = story
    .flatMap(({ text }) => pick(wordsIn(text, context), 'amount'))
    .map(({ value }) => value.unit);
  return (
    story.find(
      (clause) => isObscure(clause, context) || (clause.start > lastFigure && isUnplaced(clause, context)),
    ) ?? {
      ...context,
      known,
      unspent,
      sizes: [...limits.flatMap((words) => sizesIn(words, false)), ...sizes],
    }
  );
}

/** The variables that some statements are about, and what else they come to. */
export function classifiedBy(
  statements: Statement[],
  clauses: Clause[],
  question: string,
): (Stated & Context) | undefined {
  const text = clauses.map((clause) => clause.text).join();
  const found = readStatements(statements, clauses, glossaryOf(`${text},${question}`));
  const stated = found && withUnstated(found, text);
  if (!stated) return undefined;
  const names = termsIn(read(`${text},${question}`, { ...stated.glossary, lone: [] }));
  const { variables = [], facts = [] } =
    variablesOf(stated, { text, independent: INDEPENDENT.test(text), names }) ?? {};
  const glossary = withRival(stated.glossary, text);
  return variables.length > 0
    ? { ...stated, glossary, variables, facts: [...stated.facts, ...facts], rules: noRules() }
    : undefined;
}

/** Reads the clauses before a question. Gives the clause that stopped it, if one did. With `counting`, counts may stand for shares. */
export function settingOf(
  { clauses, own, question }: Passage,
  counting: boolean,
): Setting | Clause | undefined {
  const text = clauses.map((clause) => clause.text).join();
  const figures = clauses.flatMap(statementsIn);
  const unstated = clauses.filter((clause) => figures.every((statement) => statement.clause !== clause));
  const counts = counting ? countedIn(unstated) : [];
  const statements = withClasses([...counts, ...figures].sort((a, b) => a.clause.start - b.clause.start));
  const prose = unstated.filter((clause) =>
    counts.every((statement) => statement.clause !== clause && statement.total !== clause),
  );
  const unread = prose.find((clause) => holdsFigure(clause.text));
  // Plain draws from counted things are the main reader's.
  const sampled = SAMPLED.test(text + question);
  const countable =
    counts.length > 0 &&
    (figures.length > 0 || sampled || /已知|条件下|^若/.test(own.at(-1)?.text + question));
  if (statements.length === 0 || unread || (counting && !countable)) return unread;

  const independent = INDEPENDENT.test(text);
  const common = { text, independent, counted: counting && !sampled };
  const whole = `${text},${question}`;
  const lettered = letteredEvents(statements, whole);
  if (lettered) {
    const context = {
      glossary: taught(glossaryOf(whole), HAPPENS),
      variables: lettered.variables,
      rules: noRules(),
    };
    const facts = lettered.facts.map((statement) => factOf(statement, context));
    return (
      prose.find((clause) => /\d|概率/.test(clause.text)) ?? {
        ...common,
        ...context,
        facts,
        overlap: true,
        sizes: [],
        known: [],
        unspent: [],
      }
    );
  }

  const stated = classifiedBy(statements, clauses, question);
  if (!stated || OUT_OF_REACH.test(text)) return undefined;
  const { variables, facts: compound } = stated;
  // Counts that were summed to a whole are those of one classification.
  if (
    counts.length > 0 &&
    variables.some(({ type, terms, parent }) => type === 'named' && !parent && terms.length > 0)
  )
    return undefined;
  const told = readProse(
    prose.filter((clause) => !stated.suppositions.includes(clause)),
    statements,
    own,
    stated,
  );
  if (!('rules' in told)) return told;
  const overlap =
    compound.length > 0 && !independent && told.rules.stops.length === 0 && mayOverlap(variables);
  const unrelated = variables.filter(({ parent }) => !parent);
  if (unrelated.length > 1 && !overlap && !independent && (counting || !areApart(unrelated)))
    return undefined;
  const ragged = groupsOf(unrelated, ({ terms }) => terms.at(-1)?.key ?? '').some(
    (alike) =>
      new Set(
        alike.map(
          ({ terms }) =>
            terms.filter(({ facet }) => facet !== 'ordinal' || !/其余|其他|以后|之后/.test(text)).length,
        ),
      ).size > 1,
  );
  if (ragged) return undefined;
  const simple = overlap ? stated.propositions.filter(({ statement }) => !compound.includes(statement)) : [];
  const facts = [
    ...simple.map(restated),
    ...compound.map((statement) => factOf(statement, { ...told, variables })),
  ];
  return compound.some(({ values }) => values.length > 1)
    ? undefined
    : { ...common, ...told, variables, facts, overlap };
}
