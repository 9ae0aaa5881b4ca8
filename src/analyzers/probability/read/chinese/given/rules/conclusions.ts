import { WIN } from '../../../../commonsense/chinese-outcomes.ts';
import type { Clause } from '../../../layout.ts';
import { bears } from '../variables/selection.ts';
import { contentOf, lessonOf, read, taught, trimmed } from '../words/glossary.ts';
import { PREDICATE, type Term } from '../words/lexicon.ts';
import type { Context } from '../words/meanings.ts';
import {
  except,
  has,
  isNegative,
  isSelector,
  keysOf,
  omit,
  pick,
  selectorsIn,
  termsIn,
  type Word,
} from '../words/phrases.ts';
import { isOfOneTrial, type Premise } from './rule.ts';

// What follows from a premise: a payoff, a later stage, an end, or a name.

/** The rules of a set-up, the clauses that they use up, and the limits that they put on the number of trials. */
export interface Rulebook extends Context {
  used: Clause[];
  limits: Word[][];
}

const ONWARD = /进入(?:下|第|[复决]|面试)|继续|参加|再(?:重新)?[由投射考抽试答]/;

const LOSS = /(?<![获得到])(?<!获得?.)[扣减亏损罚赔付]/;

/** In a rule that names or stops, a bare number is a least one. */
export function atLeast({ words, otherwise }: Premise): Premise {
  const least = (word: Word): Word =>
    (word.type === 'count' || word.type === 'amount') && !word.value.op && !has(words, 'all', 'each')
      ? { ...word, value: { ...word.value, op: '>=' } }
      : word;
  return otherwise ? { words, otherwise: otherwise.map(atLeast) } : { words: words.map(least) };
}

/** The words of a rule's result, and the familiar or known predicate among them. */
interface Result {
  text: string;
  words: Word[];
  predicate?: Term;
}

/** Notes a conclusion in the book and gives true, or gives false if it is garbled. Undefined if the result is of another kind. */
type Conclusion = (book: Rulebook, premise: Premise, result: Result) => boolean | undefined;

/** 得2分, 亏损1万元, 不得分. */
const payoff: Conclusion = ({ rules }, premise, { text, words, predicate }) => {
  const [amount, ...more] = pick(words, 'amount', 'count').filter(
    ({ type, value }) => type === 'amount' || value.value <= 0,
  );
  if (!amount && !(/^\D*不[得加扣予给获]\D*$/.test(text) && rules.payoffs.length > 0)) return undefined;
  const { value = 0, unit = '', op } = amount?.value ?? {};
  if (more.length > 0 || op || predicate) return false;
  // 答对一题得5分 is of each question, unless other counts have prizes of their own.
  const articles = pick(premise.words, 'count').every(
    (count) => count.value.value === 1 && !count.value.op && count.value.unit !== '人',
  );
  const each = articles && rules.payoffs.every((other) => isOfOneTrial(other.premise));
  const supposed = each
    ? omit(premise.words, 'count', ...(value === 0 ? (['all'] as const) : []))
    : premise.words;
  rules.payoffs.push({
    premise: { ...premise, words: supposed },
    value: LOSS.test(text) ? -Math.abs(value) : value,
    unit,
  });
  return true;
};

/** 才能参加面试, 进入复赛. */
const gate: Conclusion = (book, premise, { text, words }) => {
  const stage = termsIn(selectorsIn(words)).find(
    (term) => term.facet !== 'person' && book.variables.some((variable) => bears(variable, term)),
  );
  if (!stage || !/进[入行]|参加|[交由]/.test(text) || has(words, 'not', 'stop')) return undefined;
  const term = { key: `进入${stage.key}`, facet: PREDICATE };
  book.glossary = taught(
    book.glossary,
    ...['进入', '参加', '进行'].map((verb) => ({ term, head: verb + stage.key, whole: true })),
  );
  book.rules.definitions.push({ term, premise: atLeast(premise) });
  book.rules.gates.push({ stage, premise: atLeast(premise) });
  return true;
};

/** 即停止, 被淘汰, 才能进入下一关. An end may have a name besides. */
const ending: Conclusion = ({ rules }, premise, { text, words, predicate }) => {
  const single = isOfOneTrial(premise);
  const out = /淘汰|出局/.test(text) && !has(words, 'not');
  const onward = ONWARD.test(text) && !has(words, 'not', 'stop');
  if (pick(words, 'count').some(({ value }) => value.value > 1)) return false;
  if (has(words, 'stop') || (out && (single || has(premise.words, 'run', 'count'))))
    rules.stops.push(atLeast(premise));
  else if (onward && single) rules.stops.push({ words: [], otherwise: [premise] });
  if ((has(words, 'stop') && !predicate) || ((out || onward) && single)) return true;
  return onward && !/进入|参加/.test(text) ? false : undefined;
};

/** 才算通过, 称为甲类组. A race is over when someone wins it. */
const naming: Conclusion = (book, premise, { text, words, predicate }) => {
  const head =
    (words.some(isSelector) ? trimmed(text.replace(/^.*[为不]|^获得?/, '')) : contentOf(words).at(-1)) ?? '';
  if (has(words, 'ordinal') || (!predicate && head.length < 2)) return false;
  const lesson = lessonOf(head.replace(/^(?:必|需要?|用|予以?)(?=..)/, ''), PREDICATE);
  const { key } = predicate ?? lesson.term;
  // 次品可以返修为正品 changes an outcome, and names nothing.
  if (keysOf(termsIn(premise.words)).includes(key) && isNegative(premise.words) !== isNegative(words))
    return false;
  if (!predicate) book.glossary = taught(book.glossary, lesson);
  book.rules.definitions.push({
    term: { key, facet: PREDICATE, denied: isNegative(words) },
    premise: atLeast(premise),
  });
  const atTheEnd =
    has(premise.words, 'tally', 'and') ||
    (has(premise.words, 'more') && !has(premise.words, 'count', 'amount'));
  if (key === WIN && has(premise.words, 'some') && !atTheEnd) book.rules.stops.push(atLeast(premise));
  return true;
};

function conclude(book: Rulebook, premise: Premise, text: string): boolean {
  const words = read(text, book.glossary);
  const result = { text, words, predicate: termsIn(words, PREDICATE).findLast(({ weak }) => !weak) };
  return (
    [payoff, gate, ending, naming].reduce<boolean | undefined>(
      (verdict, conclusion) => verdict ?? conclusion(book, premise, result),
      undefined,
    ) ?? false
  );
}

/** 答对第一、二、三题分别得10分、20分、30分 is three rules. */
export function concludeEach(book: Rulebook, premise: Premise, result: string): boolean {
  const amounts = /[、和]/.test(result) ? (result.match(/-?[\d.]+[^\d、和]{0,2}/g) ?? []) : [];
  if (/[a-z]/.test(result.replace(/\d(?:min|[hg]|k[gm])/g, ''))) return false;
  if (amounts.length < 2) return conclude(book, premise, result);
  const named = pick(premise.words, 'term').filter(isSelector);
  const unit = amounts[amounts.length - 1].replace(/[-\d.]/g, '');
  const rest = omit(except(premise.words, ...named), 'list', 'or', 'each', 'ordinal', 'count');
  const labelOf = (at: number): Word =>
    named[at] ?? { type: 'ordinal', value: { places: [at + 1], unit: '' }, text: '' };
  return (
    [0, amounts.length].includes(named.length) &&
    amounts.every((amount, at) =>
      conclude(
        book,
        { words: [labelOf(at), ...rest] },
        `${result.replace(/-?\d.*/, '')}${Number.parseFloat(amount)}${unit}`,
      ),
    )
  );
}
