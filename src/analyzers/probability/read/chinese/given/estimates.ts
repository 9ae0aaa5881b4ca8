import type { Expression, Model } from '../../../types.ts';
import { apply, minus } from '../../build.ts';
import { parseFormula } from '../../formula.ts';
import { MANY_TIMES } from '../narrative.ts';
import { COUNT, countValue, UNIT } from '../words.ts';
import { answered, type FamilyReader, type Question, questionsOf } from './questions.ts';

// A sample stands for its population: so many of so many had some property, or bore a mark.

const ESTIMATES = /估[计算]|大约|约[为是有]|近似|随机(?:调查|抽查)/;
const ASKS_RATE = /(?:频率|概率近似)地?(?:[为是]|等于)?(?:多少|_)?$/;
const MARKED = /[标记][记号志]|做上?记号|脚环|染色/;
const NEGATION = /[不没未]|次品|废品/;

interface Figure {
  value: Expression;
  words: string;
}

/** The counts in some words, but for ordinals, years and the article. */
function countsIn(words: string): number[] {
  const counts = words.matchAll(new RegExp(`(?<![第\\d./])(${COUNT})(?:${UNIT}|[次发箭枪局轮天])`, 'g'));
  return Array.from(counts, ([, count]) => countValue(count)).filter((count) => count > 1);
}

/** The decimals, fractions and percentages in some words. */
function sharesIn(words: string): Expression[] {
  return Array.from(words.matchAll(/\d+(?:\.\d+)?%|\d+\/\d+|(?<![\d.])0\.\d+(?![\dA-Za-z%])/g)).flatMap(
    ([share]) => parseFormula(share) ?? [],
  );
}

function plain(ask: Expression): Model {
  return { pools: [], draws: [], ask, estimate: true };
}

/** The words of the sample's property that the question repeats. Negative if exactly one of the two denies it. */
function agreement(property: string, question: string): 1 | -1 | undefined {
  const bare = (words: string): string =>
    words
      .replace(/次品|废品/g, '合格')
      .replace(/正品/g, '合格')
      .replace(/[击投射]中|[投射]进/g, '命中')
      .replace(/其中|发现|的?概率|频率|估计|[\d.%/]+.?|[^\u4e00-\u9fff]/g, ',');
  const [own, asked] = [bare(property), bare(question)];
  const shared = [...own].some(
    (_, at) => /^[^,]{2}$/.test(own.slice(at, at + 2)) && asked.includes(own.slice(at, at + 2)),
  );
  const opposed =
    (/正面|朝上|向上/.test(own) && /反面|朝下|向下|着地/.test(asked)) ||
    (/男/.test(own) && /女/.test(asked)) ||
    (/女/.test(own) && /男/.test(asked));
  if (!shared || opposed) return undefined;
  return NEGATION.test(property) === NEGATION.test(question) ? 1 : -1;
}

function questionModel({ context, leading, clause }: Question): Model | undefined {
  const clauses = [...context, ...leading, clause];
  const counts = clauses.flatMap(({ text }) => countsIn(text).map((value) => ({ value, words: text })));
  const figures = counts.filter(
    ({ value }, index) => counts.findIndex((other) => other.value === value) === index,
  );
  const shares: Figure[] = clauses.flatMap(({ text }) =>
    sharesIn(text).map((value) => ({ value, words: text })),
  );
  const asksCount = clause.purpose.type !== 'asks-probability' && !ASKS_RATE.test(clause.text);
  const numbers = clauses.flatMap(({ text }) => text.replace(/\d+[年环]/g, '').match(/\d[\d./]*/g) ?? []);
  if (numbers.length > counts.length + shares.length + 1 || clause.text.includes('分别')) return undefined;
  if (
    clauses.some(({ text }) =>
      /表(?![明示演面])|同时|且|或|至[少多]|最[少多]|比|倍|[红白黑黄蓝绿]色?球/.test(text),
    )
  )
    return undefined;

  if (clauses.some(({ text }) => MARKED.test(text))) {
    const [marked, caught, found] = counts.map(({ value }) => value);
    const recaptured =
      counts.length === 3 &&
      found < caught &&
      found <= marked &&
      MARKED.test(counts[2].words) &&
      !NEGATION.test(counts[2].words);
    if (!asksCount || MARKED.test(clause.text)) return undefined;
    if (counts.length === 1 && shares.length === 1) return plain(apply('/', marked, shares[0].value));
    return recaptured && shares.length === 0
      ? plain(apply('/', apply('*', marked, caught), found))
      : undefined;
  }

  // The hits come straight after the size of their sample. Any other count is the population's.
  const hit = figures.findIndex(
    ({ value, words }, index) =>
      index > 0 &&
      value < figures[index - 1].value &&
      (figures[index - 1].value >= MANY_TIMES || (/频率/.test(clause.text) && !asksCount)) &&
      !/抽|调查|检/.test(words.replace(/^.*(?:发现|其中)/, '')),
  );
  const rate: Figure | undefined =
    shares.length === 1
      ? shares[0]
      : shares.length === 0 && hit > 0
        ? { ...figures[hit], value: apply('/', figures[hit].value, figures[hit - 1].value) }
        : undefined;
  const others =
    shares.length === 1 ? figures : figures.filter((_, index) => index !== hit && index !== hit - 1);
  const sign = rate && agreement(rate.words, /需/.test(clause.text) ? (others[0]?.words ?? '') : clause.text);
  if (
    !rate ||
    !sign ||
    others.length > 1 ||
    (!asksCount &&
      others.some(
        ({ words }) =>
          words === clause.text || leading.some(({ text }) => text === words && /[取抽选]/.test(text)),
      ))
  )
    return undefined;
  // A second property, or a count that is neither the sample's nor the population's, is more than this reader knows.
  const [other] = others;
  if (
    other &&
    hit > 0 &&
    shares.length === 0 &&
    other.value < figures[hit - 1].value &&
    !/若|如果|再/.test(other.words)
  )
    return undefined;
  const chance = sign > 0 ? rate.value : minus(1, rate.value);
  if (!asksCount) return shares.length === 0 || /频率/.test(rate.words) ? plain(chance) : undefined;
  if (
    others.length === 1 &&
    /需要?[^,]*(?:多少|_)/.test(clause.text) &&
    agreement(rate.words, others[0].words) === 1
  )
    return plain(apply('/', others[0].value, rate.value));
  return others.length === 1 && !/需要?|应|总|共有/.test(clause.text)
    ? plain(apply('*', others[0].value, chance))
    : undefined;
}

export const readEstimates: FamilyReader = (text, root) =>
  questionsOf(text, root).map((question) =>
    answered(
      question.clause,
      (ESTIMATES.test(text) || ASKS_RATE.test(question.clause.text)) && questionModel(question),
    ),
  );
