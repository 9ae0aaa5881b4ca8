import type { Clause } from '../../layout.ts';
import { readStanding } from './rules/matches.ts';
import type { Rules } from './rules/rule.ts';
import { readRules } from './rules/rules.ts';
import type { Setting } from './setting.ts';
import type { Statement } from './statements/statements.ts';
import { bears } from './variables/selection.ts';
import { hasFacet, labelsOf } from './variables/variable.ts';
import { isRival, newIn } from './words/accounts.ts';
import { PREDICATE } from './words/lexicon.ts';
import { type Context, tellsOutcome, wordsIn } from './words/meanings.ts';
import { has, isPredicate, pick, selectorsIn, termsIn, type Word } from './words/phrases.ts';
import { sizesIn } from './world/sizes.ts';

// The clauses that state no figure. Each is a rule, a known outcome, a number of trials, or story that changes nothing.

export const INDEPENDENT = /独立|影响|无关|互不干扰/;

const REMARK =
  /是否|与否|能否|影响|无关|独立的?$|只记|概率[都均]?相[同等]$|只[选买报]一|只有.*[和与、].*两[个种]|^其[余他][^率]*$|可以?选择|^从第二.起|^[各每].{0,8}独立/;

const SUPPOSED = /^(?:现?已?知|若|如果|在.*下$)/;

/** Words that tell of an order or an end to the trials. A clause with one of them must be understood. */
const PROCESS =
  /[停终中即]止|结束|淘汰|为止|直[到至]|不再|继续|否则|才[能可]|方可|换|补[考射投测]|机会|放弃|重[新赛]|加[时赛]|不放回|倍|另一/;

/** Story that ties the trials together, or sets one of them apart. */
const TYING =
  /常常|经常|总是|往往|同乘|结伴|商[量议]|约好|更?容易|信心|抄|^[今昨]天?第|第.[个次局盘场][^,]*(?:关闭|取消|弃权|[坏停]了)/;

const ENDING = /^(?:则|即|此时)?[^\d]{0,4}结束$|[用打耗][尽完光]/;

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

/** Whether a clause with a word of process only limits the trials, or says that they end as the rules have it. */
function isSettled(text: string, words: Word[], { stops, definitions }: Rules): boolean {
  const limit = has(words, 'count') && !/补|换|放弃|否则|继续/.test(text);
  if (/结束[后时]/.test(text)) return true;
  return stops.length > 0
    ? limit || ENDING.test(text)
    : limit && definitions.length === 0 && /(?:[一1]次|[抽摸]奖).*机会/.test(text);
}

/** Whether a clause that was taken for story may hold a rule. */
function isObscure({ text }: Clause, context: Context): boolean {
  const words = wordsIn(text, context);
  const counts = (count: Word<'count'>): boolean =>
    count.value.op !== undefined ||
    (count.value.value > 1 &&
      count.value.unit !== '种' &&
      !text.includes(`分${count.text}`) &&
      words.slice(0, words.indexOf(count)).some(isPredicate));
  const rulelike = pick(words, 'count').some(counts) || /^(?:若|如果)|则/.test(text);
  return (
    (has(words, 'not') &&
      labelsOf(context.variables).some(({ key }) => text.startsWith(key)) &&
      !REMARK.test(text) &&
      !INDEPENDENT.test(text)) ||
    (PROCESS.test(text) && !isSettled(text, words, context.rules)) ||
    (rulelike && !REMARK.test(text) && tellsOutcome(words, context.variables))
  );
}

/** Whether a clause after the figures seems to tell of something that happened, in words that were not taught. */
function isUnplaced({ text }: Clause, context: Context, statements: Statement[], story: string): boolean {
  const words = wordsIn(text, context);
  if (TYING.test(text)) return true;
  if (REMARK.test(text) || INDEPENDENT.test(text) || /例外|不限|不获/.test(text)) return false;
  const { variables } = context;
  const names = termsIn(selectorsIn(words));
  const isNew = (some: Word[]): boolean =>
    pick(some, 'word').some((word) => newIn(word.text, story).length > 0);
  const unstated = names.some(
    (name) =>
      hasFacet(variables, name.facet) &&
      !(name.facet === 'person' && name.key.length > 1) &&
      !variables.some((variable) => bears(variable, name)),
  );
  const related = words.some(
    (word, at) =>
      at > 0 &&
      isNew([word]) &&
      [words[at - 1], words[at + 1]].every((other) => other && termsIn([other], 'person').length > 0),
  );
  // 从有销量的日子中 narrows what is drawn from.
  const narrowing = newIn(/^.{0,2}从(.+)的.{1,4}[中里]/.exec(text)?.[1] ?? '', story).length > 0;
  const phrases = statements.map(({ phrase }) => phrase);
  if (
    unstated ||
    related ||
    narrowing ||
    has(words, 'not', 'none') ||
    /发现|结果/.test(text) ||
    pick(words, 'word').some((word) => isRival(word.text, phrases))
  )
    return true;
  if (has(words, 'count'))
    return (
      (has(words, 'ordinal') || (/次.+机会/.test(text) && context.rules.stops.length > 0)) &&
      isNew(words) &&
      !text.endsWith('中')
    );
  return (
    has(words, 'ordinal') ||
    /^现?已知/.test(text) ||
    (words.some(isPredicate) && /[了后]/.test(text)) ||
    ((names.some((name) => text.startsWith(name.key)) || /[他她]/.test(text)) && isNew(words))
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
      clause.start > lastFigure &&
      !REMARK.test(clause.text) &&
      !INDEPENDENT.test(clause.text) &&
      isKnown(clause, isOwn(clause), context),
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
  const told = [
    ...prose.filter((clause) => clause.start <= lastFigure || used.includes(clause)),
    ...statements.map(({ clause }) => clause),
  ]
    .map(({ text }) => text)
    .join();
  const unspent = story
    .flatMap(({ text }) => pick(wordsIn(text, context), 'amount'))
    .map(({ value }) => value.unit);
  return (
    story.find(
      (clause) =>
        isObscure(clause, context) ||
        (clause.start > lastFigure && isUnplaced(clause, context, statements, told)),
    ) ?? {
      ...context,
      known,
      unspent,
      sizes: [...limits.flatMap((words) => sizesIn(words, false)), ...sizes],
    }
  );
}
