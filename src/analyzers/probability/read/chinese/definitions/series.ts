import Fraction from 'fraction.js';
import { combinations } from '../../../count/combinatorics.ts';
import { evaluate } from '../../../count/expressions.ts';
import { attempt } from '../../../count/refusal.ts';
import { isExact, toFraction, toNumber, toReal, type Value } from '../../../count/values.ts';
import type { Expression } from '../../../types.ts';
import { apply, range } from '../../build.ts';
import { parseFormula } from '../../formula.ts';
import { pattern, type Rewrite } from '../../source.ts';
import { COUNT, countValue } from '../words.ts';

// The terms of a progression or of a binomial expansion, written out as a list to draw from.

const MOST_TERMS = 20;
const FIGURE = '(-?\\d{1,4}(?:/\\d{1,3})?)';
const DRAW = '(?:随机|任意?)地?[抽选]?取';

function figureAfter(words: string, ...forms: string[]): string | undefined {
  return forms.map((form) => new RegExp(form).exec(words)?.[1]).find(Boolean);
}

function progression([whole, description, drawn]: RegExpExecArray): string {
  const first = figureAfter(description, `(?:首项|a_?1)[为是=]${FIGURE}`, `${FIGURE}为首项`);
  const step = figureAfter(description, `公[差比][dq]?[为是=]${FIGURE}`, `${FIGURE}为公[差比]`);
  const count = countValue(figureAfter(description, `(${COUNT})(?:项|个数)`) ?? '0');
  const figures = new Set(description.replace(/a_?1/, '').match(/-?\d+(?:\/\d+)?/g));
  const used = [first, step, String(count)];
  if (
    !first ||
    !step ||
    count < 2 ||
    count > MOST_TERMS ||
    [...figures].some((figure) => !used.includes(figure))
  )
    return whole;
  const terms = range(0, count - 1).map((at) =>
    description.includes('公差')
      ? new Fraction(step).mul(at).add(first)
      : new Fraction(step).pow(at).mul(first),
  );
  return `从${terms.map((term) => term.toFraction()).join('、')}中任取${drawn}个数`;
}

function valueAt(term: Expression, x: number): Value {
  return evaluate(term, { unknowns: new Map([['x', x]]) });
}

/** The terms, by what the question asks of them: whether x has a whole power, or what their coefficients are. */
function termsOf(binomial: Expression, power: number, asked: string): string | undefined {
  if (typeof binomial !== 'object' || !['+', '-'].includes(binomial.op) || !('args' in binomial))
    return undefined;
  const [a, b] = [binomial.args[0], apply('*', binomial.op === '-' ? -1 : 1, binomial.args[1])];
  const terms = range(0, power).map((k) =>
    apply('*', Number(combinations(BigInt(power), k)), apply('^', a, power - k), apply('^', b, k)),
  );
  if (asked.includes('二项式系数'))
    return range(0, power)
      .map((k) => combinations(BigInt(power), k))
      .join('、');
  const coefficients = terms.map((term) => valueAt(term, 1));
  if (asked.includes('系数'))
    return coefficients
      .map((value) =>
        isExact(value) ? toFraction(value).toFraction() : `√${Math.round(toNumber(toReal(value)) ** 2)}`,
      )
      .join('、');
  const exponents = terms.map((term, k) =>
    Math.log2(toNumber(toReal(valueAt(term, 2))) / toNumber(toReal(coefficients[k]))),
  );
  const rational = exponents.filter((exponent) => Math.abs(exponent - Math.round(exponent)) < 1e-9).length;
  return /[有无]理项/.test(asked) ? `${rational}个有理项和${terms.length - rational}个无理项` : undefined;
}

function expansion([whole, written, power, drawn, asked]: RegExpExecArray): string {
  const binomial = Number(power) < MOST_TERMS ? parseFormula(written) : undefined;
  const terms = binomial && attempt(() => termsOf(binomial, Number(power), asked));
  return typeof terms === 'string'
    ? `从${terms}中任取${drawn}个${asked.replace(/(?:[该此这]|[两三]?项)*的?(?:二项式)?系数/g, '数')}`
    : whole;
}

export const SERIES: Rewrite[] = [
  [pattern(`^((?=.*等[差比]数列)(?:(?!概率).){10,80}?)${DRAW}(${COUNT})(?:项|个数?)`), progression],
  [
    pattern(
      `^[在从]?(?:二项式)?\\((.{3,24})\\)\\^(\\d+)的?(?:二项)?展开式的?(?:各项)?中,?${DRAW}(${COUNT})项(.*)`,
    ),
    expansion,
  ],
];
