import { groupsOf } from '../../../count/expressions.ts';
import type { Clause } from '../../layout.ts';
import { COUNT } from '../words.ts';
import { type Fact, factOf, mayOverlap, restated } from './facts.ts';
import { readProse } from './prose.ts';
import { joined } from './questions.ts';
import { noRules } from './rules/rule.ts';
import { countedIn } from './statements/counts.ts';
import { HAPPENS, letteredEvents } from './statements/lettered.ts';
import { holdsFigure, type Statement, statementsIn, withClasses } from './statements/statements.ts';
import { readStatements, type Stated } from './statements/teaching.ts';
import { withUnstated } from './statements/unstated.ts';
import { INDEPENDENT } from './story.ts';
import { labelsOf, type Variable } from './variables/variable.ts';
import { variablesOf } from './variables/variables.ts';
import { glossaryOf, read, taught, withRival } from './words/glossary.ts';
import type { Context } from './words/meanings.ts';
import { termsIn } from './words/phrases.ts';
import type { Size } from './world/sizes.ts';

/** All that the clauses before a question say. */
export interface Setting extends Context {
  text: string;
  /** The words that a question may use, if more than the `text`. */
  story?: string;
  facts: Fact[];
  /** Its two variables may depend on each other in any way, and all its figures are `facts`. */
  overlap: boolean;
  independent: boolean;
  /** Its figures come of counting things, which a second draw would find changed. */
  counted: boolean;
  /** How many things those are, if that is known. */
  population?: number;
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
  /** How many things a table counts. */
  size?: number;
}

const POPULATION = 100;
const LARGE_CLASS = 1000;
const TWO_WAY = /已知|条件下|^若|各.{0,4}[抽取选]/;
const SAMPLED = /估[计算]|约|近似|频率|(?:作|视|当)[为作]概率/;
/** Ways of drawing or playing that no rule here describes. */
const OUT_OF_REACH = /剔除|分层|轮空|[胜负]者[再与]/;

/** The variables that some statements are about, and what else they come to. */
export function classifiedBy(
  statements: Statement[],
  clauses: Clause[],
  question: string,
): (Stated & Context) | undefined {
  const text = joined(clauses);
  const found =
    statements.length > 0 && readStatements(statements, clauses, glossaryOf(`${text},${question}`));
  const stated = found && withUnstated(found, text);
  if (!stated) return undefined;
  const names = termsIn(read(`${text},${question}`, { ...stated.glossary, lone: [] }));
  const { variables = [], facts = [] } =
    variablesOf(stated.propositions, {
      text,
      independent: INDEPENDENT.test(text),
      names,
      joint: stated.facts.length > 0,
    }) ?? {};
  const glossary = withRival(stated.glossary, text, question);
  return variables.length > 0
    ? { ...stated, glossary, variables, facts: [...stated.facts, ...facts], rules: noRules() }
    : undefined;
}

/** Whether it is known how the variables that depend on nothing bear on each other. Trials of one kind, made by different people or things, are independent. */
function areUnrelated(variables: Variable[], text: string, counting: boolean): boolean {
  const roots = variables.filter(({ parent }) => !parent);
  const exceptions = /其余|其他|以后|之后/.test(text) ? 'ordinal' : undefined;
  const depth = ({ terms }: Variable): number => terms.filter(({ facet }) => facet !== exceptions).length;
  const even = groupsOf(roots, ({ terms }) => terms.at(-1)?.key ?? '').every(
    (alike) => new Set(alike.map(depth)).size === 1,
  );
  return (
    even &&
    (roots.length < 2 ||
      INDEPENDENT.test(text) ||
      (!counting && roots.every((root) => labelsOf([root]).length > 0)))
  );
}

type Found = Omit<Setting, 'text' | 'independent' | 'counted'> | Clause | undefined;

function letteredSetting(statements: Statement[], prose: Clause[], text: string): Found {
  const lettered = letteredEvents(statements, text);
  if (!lettered) return undefined;
  const context = {
    glossary: taught(glossaryOf(text), HAPPENS),
    variables: lettered.variables,
    rules: noRules(),
  };
  const facts = lettered.facts.map((statement) => factOf(statement, context));
  const overlap = !INDEPENDENT.test(text) || facts.some(({ of }) => termsIn(of, 'letter').length === 1);
  return (
    prose.find((clause) => /\d|概率|(?<!同时)发生/.test(clause.text)) ?? {
      ...context,
      facts,
      overlap,
      sizes: [],
      known: [],
      unspent: [],
    }
  );
}

function wordedSetting(
  statements: Statement[],
  prose: Clause[],
  { clauses, own, question }: Passage,
  counting: boolean,
): Found {
  const text = joined(clauses);
  const stated = classifiedBy(statements, clauses, question);
  if (!stated || OUT_OF_REACH.test(text) || stated.facts.some(({ values }) => values.length > 1))
    return undefined;
  const { variables, propositions, suppositions, facts: compound } = stated;
  // Counts that were summed to a whole are those of one classification.
  if (
    counting &&
    variables.some(({ type, terms, parent }) => type === 'named' && !parent && terms.length > 0)
  )
    return undefined;
  const told = readProse(
    prose.filter((clause) => !suppositions.includes(clause)),
    statements,
    own,
    stated,
  );
  if (!('rules' in told)) return told;
  const overlap =
    compound.length > 0 && !INDEPENDENT.test(text) && told.rules.stops.length === 0 && mayOverlap(variables);
  if (!overlap && !areUnrelated(variables, text, counting)) return undefined;
  const simple = overlap ? propositions.filter(({ statement }) => !compound.includes(statement)) : [];
  const facts = [
    ...simple.map(restated),
    ...compound.map((statement) => factOf(statement, { ...told, variables })),
  ];
  // The population that a sample stands for is no number of trials.
  const surveyed = ({ unit }: Size): boolean => counting || (unit === '次' && /频率/.test(text));
  const sizes = told.sizes.filter((size) => !surveyed(size) || size.asked || size.value < POPULATION);
  return { ...told, variables, facts, overlap, sizes };
}

/** Shares of a class of 20 are counts: whoever is chosen from it is missing at the next choice. */
function smallClassIn(sizes: Size[], text: string): number | undefined {
  const drawn = sizes.findLast(({ value }) => value > 1);
  const unit = drawn?.unit === '人' ? '[人名位]' : drawn?.unit;
  const chosen =
    new RegExp(`[抽选取][出取]?${COUNT}${unit}`).test(text) && !/(?<!不)放回|独立|估计|视为/.test(text);
  return sizes.find(
    (size) => chosen && size.unit === drawn?.unit && size.value > drawn.value && size.value < LARGE_CLASS,
  )?.value;
}

/** Reads the clauses before a question. Gives the clause that stopped it, if one did. With `counting`, counts may stand for shares. */
export function settingOf(passage: Passage, counting: boolean): Setting | Clause | undefined {
  const { clauses, own, question, size } = passage;
  const text = joined(clauses);
  const figures = clauses.flatMap(statementsIn);
  const unstated = clauses.filter((clause) => figures.every((statement) => statement.clause !== clause));
  const counts = counting ? countedIn(unstated) : [];
  const statements = withClasses([...counts, ...figures].sort((a, b) => a.clause.start - b.clause.start));
  const prose = unstated.filter((clause) =>
    counts.every((statement) => ![statement.clause, statement.total].includes(clause)),
  );
  const unread = prose.find((clause) => holdsFigure(clause.text));
  const sampled = SAMPLED.test(text + question);
  // Plain draws from counted things are the main reader's.
  const countable =
    counts.length > 0 && (figures.length > 0 || sampled || TWO_WAY.test(own.at(-1)?.text + question));
  if (statements.length === 0 || unread || (counting && !countable)) return unread;
  const found =
    letteredSetting(statements, prose, `${text},${question}`) ??
    wordedSetting(statements, prose, passage, counting);
  if (!found || !('variables' in found)) return found;
  const small = statements.some(({ shared, phrase }) => /每/.test(phrase) || (shared && /[都均]/.test(text)))
    ? undefined
    : smallClassIn(found.sizes, text);
  const ofSample = !sampled || /从[这上]|样本中/.test(own.at(-1)?.text ?? '');
  const counted = small !== undefined || ((counting || size !== undefined) && ofSample);
  return { ...found, text, independent: INDEPENDENT.test(text), counted, population: small ?? size };
}
