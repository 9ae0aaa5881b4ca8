import type { Request } from './measures.ts';
import type { Setting } from './setting.ts';
import { isAccounted } from './words/accounts.ts';
import { tellsOutcome, wordsIn } from './words/meanings.ts';
import {
  except,
  has,
  isPredicate,
  isSelector,
  omit,
  pick,
  selectorsIn,
  textOf,
  type Word,
} from './words/phrases.ts';
import { sizesIn } from './world/sizes.ts';

// What a question asks for, in words that the event grammar can read.

const CONDITION = /[件况提]下$|^已知|^若/;
const INLINE_CONDITION =
  /^(.+?)(?:的?(?:条件|情况|前提)下|的?[那当]天|(?<=[岁时次])的|(?<![小准按及同])时|(?<![命击投射打罚踢其选抽猜])[里中](?=..)|(?<!是.*)(?:者|的人|的学生)(?![且并而和或又数中里]))(.+)$/;
const CAUSE = /^([^是为且]+?)(?:是|为|来自|出自|由|属于)(.+)$/;

/** Splits off what an event's own words suppose: 在下雨天里刮风, 次品来自甲厂. */
function supposing(phrase: string, setting: Setting): string[] {
  const { variables } = setting;
  const tells = (text: string, some = variables): boolean => tellsOutcome(wordsIn(text, setting), some);
  const [, condition, event] = INLINE_CONDITION.exec(phrase) ?? [];
  const outright = condition && phrase.slice(0, -event.length).endsWith('下');
  if (
    outright ||
    (condition &&
      tells(condition) &&
      tells(event) &&
      pick(wordsIn(condition, setting), 'count').every(({ value }) => value.value === 1) &&
      !/、/.test(condition))
  )
    return [event, condition];
  const [, effect, cause] = CAUSE.exec(phrase) ?? [];
  const [effects, causes] = [true, false].map((wanted) =>
    variables.filter(({ parent }) => (parent !== undefined) === wanted),
  );
  return effect &&
    tells(effect, effects) &&
    !tells(effect, causes) &&
    tells(cause, causes) &&
    !tells(cause, effects)
    ? [cause, effect]
    : [phrase];
}

function wordsFor(phrase: string, setting: Setting): Word[] | undefined {
  const words = wordsIn(
    phrase.replace(/^(?:并?且|而|以?及|和|现?已知|若)|的?(?:条件|情况|前提)下$|其中/g, ''),
    setting,
  );
  return isAccounted(words, setting.story ?? setting.text) && !phrase.includes('概率') ? words : undefined;
}

/** Whether a clause of a question only says where or how often the trials are made. */
function isFrame(phrase: string, setting: Setting): boolean {
  const words = wordsIn(phrase, setting);
  const lasting = setting.rules.stops.length > 0 && has(words, 'count', 'ordinal');
  const framing = has(words, 'count') || /^$|[中内时里]$/.test(phrase);
  return framing && !lasting && !tellsOutcome(words, setting.variables) && !has(words, 'score', 'gain');
}

/** 乙厂的次品率: a class named beside what depends on it, with no word to join them, is a condition. Gives its words. */
function classIn(words: Word[], { variables }: Setting): Word[] {
  const [causes, effects] = [false, true].map((dependent) => {
    const some = variables.filter(({ parent }) => (parent !== undefined) === dependent);
    return words.filter((word) => tellsOutcome([word], some));
  });
  const before = words.slice(0, words.indexOf(causes[0]));
  const joint = has(words, 'and', 'or', 'list', 'all', 'ordinal') || /[是为到得出由因]/.test(textOf(before));
  return causes.length === 1 && except(effects, ...causes).length > 0 && !joint
    ? [...pick(before.slice(-1), 'not'), ...causes]
    : [];
}

/** An event takes from its one condition what it leaves unsaid: the predicate (恰有一台故障,它是甲), or the side of a match. */
function withUnsaid(words: Word[], given: Word[][], { variables }: Setting): Word[] {
  const [condition] = given;
  if (given.length !== 1) return words;
  if (words.some(isPredicate))
    return variables[0].type === 'duel' && !words.some(isSelector) && !has(words, 'count')
      ? [...selectorsIn(pick(condition, 'term')).slice(0, 1), ...words]
      : words;
  const named =
    has(words, 'term') && omit(words, 'word', 'term').length === 0 && !tellsOutcome(words, variables);
  return named && !has(condition, 'not') ? [...words, ...condition.filter(isPredicate)] : words;
}

/** The value that some clauses ask for or, with `several`, one for each name in them. Empty if a word is not understood. */
export function requestsOf(
  op: Request['op'],
  phrases: string[],
  several: boolean,
  setting: Setting,
): Request[] {
  const earlier = phrases.slice(0, -1);
  const conditions = earlier.filter((phrase) => CONDITION.test(phrase));
  const frames = earlier.filter((phrase) => !conditions.includes(phrase) && isFrame(phrase, setting));
  const said = phrases.filter((phrase) => ![...frames, ...conditions].includes(phrase)).join();
  const [event, ...inline] = op === 'probability' ? supposing(said, setting) : [said];
  const [asked, ...known] = [event, ...setting.known.map(({ text }) => text), ...conditions, ...inline].map(
    (phrase) => wordsFor(phrase, setting),
  );
  if (
    !asked ||
    !known.every((words) => words !== undefined) ||
    frames.some((phrase) => !wordsFor(phrase, setting))
  )
    return [];
  const supposed = several ? [] : classIn(asked, setting);
  const of = withUnsaid(except(asked, ...supposed), known, setting);
  const given = supposed.length > 0 ? [...known, supposed] : known;
  const sizes = frames.flatMap((phrase) => sizesIn(wordsIn(phrase, setting), true));
  const names = has(of, 'score') ? pick(of, 'score') : selectorsIn(pick(of, 'term'));
  const events = several
    ? names.map((name) => [name, ...omit(except(of, ...names), 'list', 'each', 'count')])
    : [of];
  return events.map((words) => ({ op, of: words, given, sizes }));
}
