import { sumOver } from '../../../../../../learn/statistics.ts';
import { range } from '../../../build.ts';

// What someone remembers of a code: which places, and what of their digits.

/** A test of each of some digits, or of all of them together. */
export type Clue =
  { each: (digit: string) => boolean } | { together: (digits: string[]) => boolean } | { among: string[] };

const LIST = '[\\dA-Za-z](?:[、和或][\\dA-Za-z])+';
const SIDES: Record<string, (digit: number, bound: number) => boolean> = {
  大: (digit, bound) => digit > bound,
  小: (digit, bound) => digit < bound,
};

export function symbolsIn(text: string): string[] {
  return text.match(/[\dA-Za-z]/g) ?? [];
}

function numeric(test: (digit: number) => boolean): Clue {
  return { each: (digit) => test(Number(digit)) };
}

function excluding(text: string): Clue {
  return { each: (digit) => !symbolsIn(text).includes(digit) };
}

/** Each form takes its words out of the clause, so the earlier wins. */
const CLUES: [RegExp, (match: RegExpExecArray) => Clue][] = [
  [
    /(\d)(?:[~到至]|、(?:\d、)*…、)(\d)(?!\d)/g,
    ([, low, high]) => ({ among: range(Number(low), Number(high)).map(String) }),
  ],
  [new RegExp(`(?:不是|不为|试过了?)(${LIST}|\\d)(?![\\d的个次])`, 'g'), ([, list]) => excluding(list)],
  [
    /(不?)(?:比(\d)([大小])|([大小])于(\d))/g,
    ([, not, near, side = '', other, far]) =>
      numeric((digit) => SIDES[side || other](digit, Number(near ?? far)) !== Boolean(not)),
  ],
  [/(?<!不是|[和积]是?为?)(\d)的倍数/g, ([, divisor]) => numeric((digit) => digit % Number(divisor) === 0)],
  [
    /(?<!不是|[和积][是为])([奇单偶双])数/g,
    ([, parity]) => numeric((digit) => digit % 2 === Number('奇单'.includes(parity))),
  ],
  [/(?<!不是)质数/g, () => ({ among: [...'2357'] })],
  [
    /之?和(?:[是为]|等于)(\d+)/g,
    ([, total]) => ({ together: (digits) => sumOver(digits, Number) === Number(total) }),
  ],
  [/可以?(?:相同|重复)/g, () => ({ each: () => true })],
  [
    /[互各]?不相?同|[没不]有?重复(?=的?数)|数字不重复/g,
    () => ({ together: (digits) => new Set(digits).size === digits.length }),
  ],
  [/相同|一样/g, () => ({ together: (digits) => new Set(digits).size === 1 })],
  [
    new RegExp(`(${LIST})(?=中|这|之一|[两三四五六]个|这些)|\\d或\\d`, 'g'),
    ([list]) => ({ among: symbolsIn(list) }),
  ],
];

/** The clues of a clause, and what is left of its words. */
export function cluesIn(clause: string): { clues: Clue[]; left: string } {
  const clues: Clue[] = [];
  let left = clause;
  for (const [form, clueOf] of CLUES) {
    clues.push(...Array.from(left.matchAll(form), clueOf));
    left = left.replace(form, '□');
  }
  return { clues, left };
}
