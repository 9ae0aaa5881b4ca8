import type { Span } from '../../../../text/types.ts';
import { pattern, type Rewrite, rewrite, type Source } from '../source.ts';
import { bearing, contentOf, denies, negationsIn } from './given/phrases.ts';
import { isAny, SHARE, wordsOf } from './lexicon.ts';
import type { Question } from './questions.ts';

/** Events that the text defines, and then asks about by name. */

const LETTERED =
  /(?:\b(?:let|and|if) )?\b(?:event )?([A-Z]) (?:be|is|denotes?) the event(?: that| of|:)? ([^.;]+?)(?=,? (?:and )?(?:let )?[A-Z] (?:be|is|denotes?) the event|[.;]|, (?:then|find|what))/g;
const VARIABLE =
  /\blet (?:the random variable )?([A-Z]) (?:be|denote|represent) (the (?:number|sum|total|product|larger|smaller|difference)\b[^.,;]*)/g;
const RULES = [
  /^(?<outcome>.+?),? (?:if and only if|only if|if|whenever|when) (?<event>[^;]+?)(?:[,;] (?:and )?otherwise\b\D*)?$/d,
  /^ ?if (?<event>.+), (?:then )?(?<outcome>[^,]+)$/d,
];

/** Writes out each event that a letter stands for: "Let A be the event that the sum is even." */
export function spellOutEvents(source: Source): Source {
  const events = new Map([...source.text.matchAll(LETTERED)].map(([, letter, event]) => [letter, event]));
  const compound =
    [...events.values()].some((event) => / (?:and|or) /.test(event)) &&
    (events.size > 1 || /\bnot [A-Z]\b/.test(source.text));
  if (events.size === 0 || compound || new RegExp(SHARE).test(source.text)) return source;
  const letters: Rewrite = [
    new RegExp(`\\b(?:event )?([${[...events.keys()].join('')}])\\b(?: occurs)?`, 'g'),
    ([, letter]) => events.get(letter) ?? letter,
  ];
  return rewrite(source, [[LETTERED, ''], letters]);
}

/** The same for a variable: "Let X be the number of heads." */
export function spellOutVariable(source: Source): Source {
  const [[, letter, figure] = []] = source.text.matchAll(VARIABLE);
  return figure
    ? rewrite(source, [
        [VARIABLE, ''],
        [pattern(String.raw`\bE ?\(${letter}\)`), `the expected value of ${figure}`],
        [pattern(String.raw`\b${letter}\b`), figure],
      ])
    : source;
}

/** A question about what a rule decides ("You win if both are red"), as one about the rule's event or its opposite. */
export function byRule(
  text: string,
  question: Question,
): { question: Question; opposite: boolean } | undefined {
  const asked = question.body ? wordsOf(text, question.body) : [];
  const content = contentOf(asked).filter(
    (token) => token.text !== 'game' && !text.startsWith(`${token.text} `),
  );
  const plain =
    content.length > 0 &&
    !asked.some((token) => isAny(token, ['mark', 'compare', 'all', 'both', 'none', 'neither', 'times']));
  for (const sentence of plain ? question.context : []) {
    const words = text.slice(sentence.start, sentence.end);
    const parts = RULES.map((rule) => rule.exec(words)?.indices?.groups).findLast((groups) => groups);
    if (!parts || new RegExp(SHARE).test(words)) continue;
    const [outcome, body] = [parts.outcome, parts.event].map(
      ([start, end]): Span => ({ start: sentence.start + start, end: sentence.start + end }),
    );
    const other = question.context.find(
      ({ start, end }) => start === sentence.end + 1 && /^ otherwise\b\D*$/.test(text.slice(start, end)),
    );
    const context = question.context.filter((span) => span !== sentence && span !== other);
    const told = wordsOf(text, outcome);
    const rival = other && contentOf(wordsOf(text, other));
    if (
      rival &&
      negationsIn(asked) === 0 &&
      asked.every((token) => !isAny(token, ['word']) || bearing(token, rival) > 0) &&
      content.some((token) => bearing(token, told) === 0)
    )
      return { question: { ...question, body, context }, opposite: true };
    if (
      content.every((token) => bearing(token, told) !== 0) &&
      !told.some((token) => isAny(token, ['num', 'again', 'take', 'toss']) || token.text === 'also')
    )
      return {
        question: { ...question, body, context },
        opposite: denies(asked, contentOf(told)) !== (negationsIn(told) % 2 === 1),
      };
  }
  return undefined;
}
