import type { Span } from '../../../text/types.ts';
import type { Option } from '../types.ts';
import { unknownsOf } from './build.ts';
import { isStatement, parseFormula } from './formula.ts';
import { originOf, type Source } from './source.ts';

const OPTION_MARK = /(?<![A-Za-z])(?:\(([A-E])\)|([A-E])\s*[.、:)])/g;

/**
 * Cuts off the choices of a multiple-choice question: A, B, C… in order at the end of the text.
 * `asks` matches words that ask something, which no choice comes before.
 */
export function splitOptions(source: Source, asks: RegExp): { stem: Source; options: Option[] } {
  const marks = [...source.text.matchAll(OPTION_MARK)].map((match) => ({
    letter: match[1] ?? match[2],
    start: match.index,
    end: match.index + match[0].length,
  }));
  const run = marks.slice(marks.findLastIndex(({ letter }) => letter === 'A'));
  const texts = run.map(({ end }, index) => source.text.slice(end, run[index + 1]?.start));
  const inOrder = run.length >= 3 && run.every(({ letter }, index) => letter === 'ABCDE'[index]);
  if (!inOrder || texts.some((text) => !text.trim() || asks.test(text))) return { stem: source, options: [] };

  const options = run.map(({ letter, start, end }, index): Option => {
    const value = parseFormula(texts[index].replace(/[\s,;。]+|\.\s*$|(?<=\d\s*)[\u4e00-\u9fff]\s*$/g, ''));
    const isNumber = value !== undefined && !isStatement(value) && unknownsOf(value).length === 0;
    return {
      letter,
      ...originOf(source, { start, end: end + texts[index].trimEnd().length }),
      value: isNumber ? value : null,
    };
  });
  const cut = run[0].start;
  return { stem: { text: source.text.slice(0, cut), origins: source.origins.slice(0, cut) }, options };
}

/** A stretch of the problem, and the numbered parts that follow from it. */
export interface Section extends Span {
  parts: Section[];
}

/** Each level of numbering: its pattern, and its marks in order. */
const NUMBERINGS: [RegExp, string[][]][] = [
  [
    /(?<![A-Za-z])\((\d|[IVi]{1,3}|[a-f])\)(?![班中的问])/g,
    [[...'123456789'], ['I', 'II', 'III', 'IV', 'V'], ['i', 'ii', 'iii'], [...'abcdef']],
  ],
  [/([①-⑨])/g, [[...'①②③④⑤⑥⑦⑧⑨']]],
];

/** Splits a text at (1), (2)… and, within those, at ①, ②… */
export function splitSections(text: string, span: Span = { start: 0, end: text.length }, level = 0): Section {
  if (level === NUMBERINGS.length) return { ...span, parts: [] };
  const [pattern, series] = NUMBERINGS[level];
  const found = [...text.slice(span.start, span.end).matchAll(pattern)];
  const order = series.find((marks) => found.some((match) => match[1] === marks[0])) ?? [];
  const marks: Span[] = [];
  for (const match of found) {
    const start = span.start + match.index;
    if (match[1] === order[marks.length]) marks.push({ start, end: start + match[0].length });
  }
  if (marks.length === 0) return splitSections(text, span, level + 1);
  const parts = marks.map(({ end }, index) =>
    splitSections(text, { start: end, end: marks[index + 1]?.start ?? span.end }, level + 1),
  );
  return { start: span.start, end: marks[0].start, parts };
}

export interface Clause extends Span {
  text: string;
  /** Its sentence ends with it. */
  final: boolean;
}

/** Splits a stretch at each match of `breaks`, whose first group is set when the break ends a sentence. */
export function splitClauses(text: string, span: Span, breaks: RegExp): Clause[] {
  const clauses: Clause[] = [];
  let start = span.start;
  const close = (end: number, final: boolean): void => {
    if (end > start) clauses.push({ start, end, text: text.slice(start, end), final });
    else if (final && clauses.length > 0) clauses[clauses.length - 1].final = true;
  };
  for (const match of text.slice(span.start, span.end).matchAll(breaks)) {
    close(span.start + match.index, match[1] !== undefined);
    start = span.start + match.index + match[0].length;
  }
  close(span.end, true);
  return clauses;
}
