import type { Clause } from '../../layout.ts';
import { joined } from './questions.ts';
import { readStanding } from './rules/matches.ts';
import { readRules } from './rules/rules.ts';
import type { Setting } from './setting.ts';
import type { Statement } from './statements/statements.ts';
import { bearsOnTrials, INDEPENDENT, isRemark, REMARK } from './story.ts';
import { PREDICATE } from './words/lexicon.ts';
import { type Context, tellsOutcome, wordsIn } from './words/meanings.ts';
import { has, isPredicate, pick, termsIn } from './words/phrases.ts';
import { sizesIn } from './world/sizes.ts';

// The clauses that state no figure. Each is a rule, a known outcome, a number of trials, or story that changes nothing.

const SUPPOSED = /^(?:现?已?知|若|如果|在.*下$)/;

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
  const sizing = !SUPPOSED.test(clause.text) && /^[对将把给]/.test(clause.text) && has(words, 'count');
  if (sizing || (listing && !has(words, 'or'))) return false;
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

/** Reads the clauses that state no figure: rules, how a match stands, what is known, and how many trials there are. */
export function readProse(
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
      clause.start > lastFigure && !isRemark(clause.text) && isKnown(clause, isOwn(clause), context),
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
    .map((size) => ({ ...size, told: true, early: size.at <= lastFigure }));
  const told = joined([
    ...prose.filter((clause) => clause.start <= lastFigure || used.includes(clause)),
    ...statements.map(({ clause }) => clause),
  ]);
  const phrases = statements.map(({ phrase }) => phrase);
  const unread = story.find(({ text, start: at }) =>
    bearsOnTrials({ ...context, text, words: wordsIn(text, context), phrases, told }, at > lastFigure),
  );
  const unspent = story
    .flatMap(({ text }) => pick(wordsIn(text, context), 'amount'))
    .map(({ value }) => value.unit);
  return (
    unread ?? {
      ...context,
      known,
      unspent,
      sizes: [...limits.flatMap((words) => sizesIn(words, false)), ...sizes],
    }
  );
}
