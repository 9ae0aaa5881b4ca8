import { detectScript, toSimplified } from '../../../text/script.ts';
import type { Span } from '../../../text/types.ts';

/** What gets one tag: a character, a whole numeral, a run of Latin letters or a LaTeX command. */
export interface Unit extends Span {
  /** Simplified, half-width, and the same for each way of typing a mark. */
  form: string;
  kind: 'han' | 'numeral' | 'fraction' | 'letters' | 'mark';
}

const DIGITS = '[0-9０-９]+';
const HAN_DIGIT = '[一二两三四五六七八九]';
const ARGUMENT = String.raw`\s*(?:\{[^{}]{0,40}\}|\w)`;

/** The first that matches wins. A rule without a form keeps the text's; an empty form is skipped. */
const RULES: readonly { pattern: string; kind: Unit['kind']; form?: string }[] = [
  { pattern: String.raw`\\(?:blank|bracket|uline|underline)${ARGUMENT}|[_＿]{2,}`, kind: 'mark', form: '_' },
  { pattern: String.raw`[(（](?:[\s$~]|\\q?quad){0,40}[)）]`, kind: 'mark', form: '_' },
  { pattern: String.raw`[(（]\s?(?:[1-9１-９]|[IⅠⅡⅢ]{1,3})\s?[)）]|[①-⑨⑴-⑼]`, kind: 'mark', form: '§' },
  { pattern: String.raw`\\[dt]?frac${ARGUMENT}${ARGUMENT}`, kind: 'fraction', form: '½' },
  { pattern: String.raw`${DIGITS}(?:[./／]${DIGITS}(?:\\?[%％])?|\\?[%％])`, kind: 'fraction', form: '½' },
  { pattern: String.raw`\\[cl]?dots|[…⋯]+|[·.．]{3,}`, kind: 'mark', form: '…' },
  { pattern: String.raw`\\sim|[～∼〜~]`, kind: 'mark', form: '~' },
  { pattern: String.raw`\\sqrt`, kind: 'mark', form: '√' },
  { pattern: "``|''|[\"“”‘’「」『』《》]", kind: 'mark', form: '"' },
  { pattern: String.raw`\\(?:left|right|text|math[a-z]+|rm|q?quad)\b|\\[^a-zA-Z]`, kind: 'mark', form: '' },
  { pattern: String.raw`[\s{}$\p{C}\p{M}]+`, kind: 'mark', form: '' },
  { pattern: String.raw`\\[a-zA-Z]+`, kind: 'mark' },
  { pattern: '[。．]', kind: 'mark', form: '.' },
  { pattern: '[−–—]', kind: 'mark', form: '-' },
  { pattern: `${DIGITS}|(?:${HAN_DIGIT}?[十百千]零?)+${HAN_DIGIT}?|${HAN_DIGIT}|⼀`, kind: 'numeral' },
  { pattern: '[a-zA-Zａ-ｚＡ-Ｚ]+', kind: 'letters' },
  { pattern: String.raw`\p{sc=Han}`, kind: 'han' },
  { pattern: '.', kind: 'mark' },
];

const UNIT = new RegExp(RULES.map(({ pattern }) => `(${pattern})`).join('|'), 'gsu');

/** The text without its white space and LaTeX dressing, so that `$5$ 個` reads as 5个 does. */
export function unitsOf(text: string): Unit[] {
  const units: Unit[] = [];
  for (const match of toSimplified(text, detectScript(text)).matchAll(UNIT)) {
    const { kind, form = match[0].normalize('NFKC').trim() } = RULES[match.indexOf(match[0], 1) - 1];
    if (form) units.push({ form, kind, start: match.index, end: match.index + match[0].length });
  }
  return units;
}

const HAN_VALUES = '零一二三四五六七八九';
const POWERS: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };

/** The value of a numeral's form. */
export function numeralValue(form: string): number {
  if (/^\d/.test(form)) return Number(form);
  let total = 0;
  let digit = 0;
  for (const character of form.replaceAll('两', '二')) {
    if (character in POWERS) [total, digit] = [total + (digit || 1) * POWERS[character], 0];
    else digit = HAN_VALUES.indexOf(character);
  }
  return total + digit;
}
