import type { Span } from '../../text/types.ts';
import { type Section, splitSections } from './read/layout.ts';
import { originOf, rewrite, sourceOf } from './read/source.ts';

/**
 * The number under which the text asks each question: (2), (b) or (2)①. One part may ask for several values,
 * or for none, so counting the questions would not do. Where the text numbers nothing, they are counted.
 */
export function partNumbers(text: string, questions: Span[]): string[] {
  if (questions.length < 2) return questions.map(() => '');
  const source = rewrite(sourceOf(text), [[/[（）０-９Ⅰ-ⅿ⑴-⒇]/g, ([wide]) => wide.normalize('NFKC')]]);
  const numberIn = ({ parts }: Section, question: Span): string => {
    const part = parts.findLast(
      ({ start }) => originOf(source, { start: start - 1, end: start }).end < question.end,
    );
    if (!part) return '';
    const [mark] = /\(\w+\)$|.$/.exec(source.text.slice(0, part.start).slice(-6)) ?? [''];
    return mark + numberIn(part, question);
  };
  const whole = splitSections(source.text);
  const numbers = questions.map((question) => numberIn(whole, question));
  return numbers.some(Boolean) ? numbers : numbers.map((_, index) => `(${index + 1})`);
}
