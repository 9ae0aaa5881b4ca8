import { countValue, UNIT } from '../../words.ts';
import type { Passage } from '../setting.ts';
import { holdsFigure, type Statement, statementsIn } from '../statements/statements.ts';
import { unitOf } from '../words/lexicon.ts';

// One rate, stated or observed (抽查400只,有6只不合格), and the one other number that it is applied to.

/** A count or a weight in the story. */
export interface Numeral {
  value: number;
  unit: string;
  /** The words of its clause on either side of it, as far as the next such number. */
  before: string;
  after: string;
}

export interface Rate {
  /** What it is the rate of. */
  phrase: string;
  figure: string;
  /** It comes of two counts. */
  observed?: true;
  /** The unit in which the successes were counted. */
  unit?: string;
  /** The numbers that it does not use. */
  others: Numeral[];
}

const BOUND = '(?<!(?:[大小高低少多]于|超过|不[足到满]|达到?|等于|[第\\d./~:]|\\^))';
const NUMERAL = new RegExp(
  `${BOUND}(\\d+(?:\\.\\d+)?万?|(?<=其中有?)[两三四五六七八九])(千克|公斤|kg|吨|${UNIT}|[次发单例只石]|(?<!(?:19|20)\\d\\d)年)(?!或?及?以[上下])`,
  'g',
);
export const MARKED = /[标记][记号志]|做上?记号|脚环|染[色上成]|涂[上成]|[系戴][上有着]/;
const SURVEY = /[抽调检]查|抽[取检验出测样]|[观考]察|统计|记录|随机/;

export function numeralsIn(texts: string[]): Numeral[] {
  const all = texts.flatMap((text) => {
    const found = [...text.matchAll(NUMERAL)].filter(([, value]) => value !== '1');
    return found.map(({ 0: whole, 1: value, 2: unit, index }, at) => ({
      value: value.endsWith('万')
        ? Math.round(Number.parseFloat(value) * 1e4)
        : Number(value) || countValue(value),
      unit: unitOf(unit),
      before: text.slice(at > 0 ? found[at - 1].index + found[at - 1][0].length : 0, index),
      after: text.slice(index + whole.length, found[at + 1]?.index),
    }));
  });
  // 这200条 only points back.
  return all.filter(
    ({ value, before }, at) =>
      !before.endsWith('这') || all.findIndex((other) => other.value === value) === at,
  );
}

function statedRate(statement: Statement, texts: string[]): Rate | undefined {
  const [figure] = /[\d./]+%?(?=\D*$)/.exec(statement.clause.text) ?? [];
  const numerals = numeralsIn(texts.filter((text) => text !== statement.clause.text));
  // The trials that the frequency came of no longer matter.
  const others =
    numerals.length > 1 && (numerals[0].unit === '次' || SURVEY.test(numerals[0].before))
      ? numerals.slice(1)
      : numerals;
  const phrase = statement.phrase.replace(/^.*(?:发现|表明|可知)|[“”]/g, '');
  return figure && statement.values.length === 1 ? { phrase, figure, others } : undefined;
}

function observedRate(texts: string[]): Rate | undefined {
  const numerals = numeralsIn(texts);
  const [first, second, third] = numerals;
  // The population may come before the sample.
  const at = Number(
    third !== undefined &&
      (MARKED.test(third.before + third.after) ||
        (SURVEY.test(second.before) && !/发现|有/.test(second.before)) ||
        (first.unit !== second.unit && second.unit === third.unit && second.after === third.before)),
  );
  const [tried, found] = numerals.slice(at);
  if (!found || found.value >= tried.value || /[选抽取摸]出?$/.test(found.before)) return undefined;
  // Counts that nobody calls a sample are of things to draw from: only a whole and its part will do, for one draw.
  const sampled = /估[计算]|频率|约|[抽调]查|抽检|统计/.test(texts.join()) || tried.unit === '次';
  const parted =
    numerals.length === 2 &&
    /其中|[中里],?有/.test(tried.after === found.before ? found.before : `${tried.after},${found.before}`);
  if (!sampled && !parted) return undefined;
  const phrase = (found.before + found.after)
    .replace(/^.*(?:其中|中有|发现|测得|结果|[约能]+)|^[中内有]|的?[共有]+(?=$)|是|了|[“”]/g, '')
    .replace(/^有(?=..)|的?(?:[次频]数)?[为有]?$/g, '');
  return {
    phrase,
    figure: `${found.value}/${tried.value}`,
    observed: true,
    unit: found.unit,
    others: numerals.toSpliced(at, 2),
  };
}

/** The one rate of a passage. Its question's own numbers are among the `others`. */
export function rateIn({ clauses, question }: Passage): Rate | undefined {
  const [statement, ...more] = clauses.flatMap(statementsIn);
  const texts = [...clauses.map(({ text }) => text), question];
  const rate = statement ? statedRate(statement, texts) : observedRate(texts);
  // A clause that denies or sets something apart, other than the rate's own, may change what was counted.
  const qualified = clauses.some(
    ({ text }) =>
      text !== statement?.clause.text &&
      (holdsFigure(text) ||
        /其余(?!的.[充混])|另外?|除(?!颜色)|不计|已经|[一两二三四五六七八九半]倍|一半/.test(text)),
  );
  return more.length === 0 && !qualified ? rate : undefined;
}
