import { bears } from './variables/selection.ts';
import { hasFacet, labelsOf } from './variables/variable.ts';
import { isRival, newIn } from './words/accounts.ts';
import { type Context, tellsOutcome } from './words/meanings.ts';
import { has, isPredicate, pick, selectorsIn, termsIn, type Word } from './words/phrases.ts';

// A clause that no rule took up is story only if nothing in it can bear on the trials.

export const INDEPENDENT = /独立|影响|无关|互不干扰/;

export const REMARK =
  /是否|与否|能否|影响|无关|独立的?$|只记|概率[都均]?相[同等]$|只[选买报]一|只有.*[和与、].*两[个种]|^其[余他][^率]*$|可以?选择|^从第二.起|^[各每].{0,8}独立/;

/** Words that tell of an order or an end to the trials. A clause with one of them must be understood. */
const PROCESS =
  /[停终中即]止|结束|淘汰|为止|直[到至]|不再|继续|否则|才[能可]|方可|换|补[考射投测]|机会|放弃|重[新赛]|加[时赛]|不放回|倍|另一/;
const ENDING = /^(?:则|即|此时)?[^\d]{0,4}结束$|[用打耗][尽完光]/;
/** Story that ties the trials together, or sets one of them apart. */
const TYING = /常常|经常|总是|往往|同乘|结伴|商[量议]|约好|更?容易|信心|抄|^[今昨]天?第/;

/** A clause, and what came before it. */
interface Aside extends Context {
  text: string;
  words: Word[];
  /** What the figures are of. */
  phrases: string[];
  /** All that was told up to the last figure, and in the rules. */
  told: string;
}

type Suspicion = (aside: Aside) => boolean;

export function isRemark(text: string): boolean {
  return REMARK.test(text) || INDEPENDENT.test(text);
}

function hasNewWord(words: Word[], told: string): boolean {
  return pick(words, 'word').some(({ text }) => newIn(text, told).length > 0);
}

/** It tells of a process, and does more than limit the trials or say that they end as the rules have it. */
const tellsProcess: Suspicion = ({ text, words, rules: { stops, definitions } }) => {
  const limit = has(words, 'count') && !/补|换|放弃|否则|继续/.test(text);
  const settled =
    stops.length > 0
      ? limit || ENDING.test(text)
      : limit && definitions.length === 0 && /(?:[一1]次|[抽摸]奖).*机会/.test(text);
  return PROCESS.test(text) && !settled && !/结束[后时]/.test(text);
};

/** It supposes or counts an outcome, as a rule would. */
const soundsLikeRule: Suspicion = ({ text, words, variables }) => {
  const counts = (count: Word<'count'>): boolean =>
    count.value.op !== undefined ||
    (count.value.value > 1 &&
      count.value.unit !== '种' &&
      !text.includes(`分${count.text}`) &&
      words.slice(0, words.indexOf(count)).some(isPredicate));
  return (
    (pick(words, 'count').some(counts) || /^(?:若|如果)|则/.test(text)) &&
    !REMARK.test(text) &&
    tellsOutcome(words, variables)
  );
};

/** 乙的枪里没有子弹. */
const deniesOfOne: Suspicion = ({ text, words, variables }) =>
  has(words, 'not') && !isRemark(text) && labelsOf(variables).some(({ key }) => text.startsWith(key));

/** 客场, where the figure is for 主场; 小麦种子, where it is for 玉米种子. */
const namesAnother: Suspicion = ({ words, variables, phrases }) =>
  termsIn(selectorsIn(words)).some(
    (name) =>
      hasFacet(variables, name.facet) &&
      !(name.facet === 'person' && name.key.length > 1) &&
      !variables.some((variable) => bears(variable, name)),
  ) || pick(words, 'word').some(({ text }) => isRival(text, phrases));

/** 甲让乙一局. */
const relatesTwo: Suspicion = ({ words, told }) =>
  words.some(
    (word, at) =>
      at > 0 && hasNewWord([word], told) && termsIn(words.slice(at - 1, at + 2), 'person').length === 2,
  );

/** 从有销量的日子中任取1天. */
const narrowsDraw: Suspicion = ({ text, told }) =>
  newIn(/^.{0,2}从(.+)的.{1,4}[中里]/.exec(text)?.[1] ?? '', told).length > 0;

/** 前两次是试投, 他有一次复活机会. */
const setsTriesApart: Suspicion = ({ text, words, rules, told }) =>
  has(words, 'count')
    ? (has(words, 'ordinal') || (/次.+机会/.test(text) && rules.stops.length > 0)) &&
      hasNewWord(words, told) &&
      !text.endsWith('中')
    : has(words, 'ordinal');

/** It tells, in words that were not taught, what happened or did not. */
const reportsSomething: Suspicion = ({ text, words, told }) => {
  const personal = /[他她]/.test(text) || termsIn(selectorsIn(words)).some(({ key }) => text.startsWith(key));
  const past =
    /^现?已知/.test(text) ||
    (words.some(isPredicate) && /[了后]/.test(text)) ||
    (personal && hasNewWord(words, told));
  return has(words, 'not', 'none') || /发现|结果/.test(text) || (past && !has(words, 'count'));
};

/** It supposes something in the words that the figures are of, though they name no outcome. */
const supposesUnknown: Suspicion = ({ text, words, phrases }) =>
  /^(?:若|如果)/.test(text) &&
  !has(words, 'count', 'amount') &&
  phrases.some((phrase) => phrase.length > 2 && text.includes(phrase.slice(-3)));

/** 从两人中任选一人: one of those who each have a figure is picked by chance. */
const picksOne: Suspicion = ({ text, variables }) =>
  /(?:随机|任意?)地?[选挑抽派]{1,2}出?[一1][人名位]/.test(text) &&
  variables.length > 1 &&
  variables.every(({ parent }) => !parent) &&
  hasFacet(variables, 'person');

const ANYWHERE = [tellsProcess, soundsLikeRule, deniesOfOne];
const AFTER_THE_FIGURES = [
  namesAnother,
  relatesTwo,
  narrowsDraw,
  setsTriesApart,
  reportsSomething,
  supposesUnknown,
  picksOne,
];

export function bearsOnTrials(aside: Aside, afterFigures: boolean): boolean {
  const harmless = isRemark(aside.text) || /例外|不限|不获/.test(aside.text);
  const suspicions = afterFigures && !harmless ? [...ANYWHERE, ...AFTER_THE_FIGURES] : ANYWHERE;
  return (afterFigures && TYING.test(aside.text)) || suspicions.some((suspicion) => suspicion(aside));
}
