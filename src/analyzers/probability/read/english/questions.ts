import type { Span } from '../../../../text/types.ts';
import { type Section, splitClauses, splitSections } from '../layout.ts';

/** One probability asked for. */
export interface Question {
  span: Span;
  /** The words after "the probability that". Missing if something else is asked for. */
  body?: Span;
  /** What is wanted, if not a probability: how often the event is to be expected or did happen, how many things are of that kind, or a figure's mean. */
  wants?: 'expected' | 'count' | 'frequency' | 'mean';
  /** "The number of red balls", where its expectation is asked for: it may be that of one draw of several things. */
  figure?: Span;
  /** The words of its sentence before it: "If two are drawn,". */
  lead?: Span;
  /** The other sentences that bear on it. */
  context: Span[];
}

const SENTENCE_END = /([.?!](?=\s|$)|\n)/g;
const ORDER =
  'what(?: is| are| was| would be| will be)?|find|calculate|determine|compute|work out|write down|state|give|evaluate|obtain|estimate';
const CHANCE = String.raw`(?:(?:conditional|theoretical|compound|exact|approximate) )?(?:probabilit(?:y|ies)|chances?|likelihood|possibility|odds(?= (?:that|of|it|you)))(?: p\b)?`;
const ASKS = new RegExp(
  String.raw`\b(?:(?:${ORDER}) (?:the |your |each )?(?:${CHANCE}|P(?= ?\()|(?:percentage|proportion)(?= of .* (?:that|who|which) ))|what(?:%| percentage| proportion| fraction)(?= of)|how likely is it|with what probability)(?: that\b| of\b| for\b| to\b)?:?|^\s*P(?= ?\([^=]*$)`,
);
/** "The probability that it is red is ____". */
const BLANK = new RegExp(
  String.raw`\b(the ${CHANCE} (?:that|of))(.*?),? (?:is|will be|would be|equals)(?: equal to)?[ :_]*$`,
);
const ASKS_OTHER =
  /^\s*(?:how|what|which|who|explain|list|complete|draw a (?:tree|venn|sample)|show that|find|calculate|work out|estimate)\b|, (?:how many|what)\b/;
const AMOUNTS: [NonNullable<Question['wants']>, RegExp][] = [
  [
    'expected',
    /\b(?:(?:(?:work out|find|calculate|give) an estimate (?:for|of)|estimate|predict|(?:what is|find|calculate|work out) the expected) (?:the )?number of(?: times)?(?: that)?|(?:about |estimate |predict )how many times|(?:estimate|predict) how many|(?:work out|find) an estimate for the number(?= who)|(?:about )?how many(?: times)?(?=.*\bexpect))/,
  ],
  ['mean', /\b(?:what is|find|calculate|work out|compute) the (?:expected(?: value of)?|expectation of)\b/],
  [
    'frequency',
    /\b(?:what is|find|calculate|work out|write down) the (?:experimental probability|relative frequency) (?:of|that)\b/,
  ],
  [
    'count',
    /\b(?:how many|(?:find|work out)(?: the value of)?(?= [xn] *$)|(?:work out|find|calculate|what is) the (?=total number)|(?:work out|find|calculate|what is) the number of)/,
  ],
];
/** A question that leaves its events to the parts that follow. */
const POINTS_ON =
  /^[\s:]*(?:(?:each of )?the following(?: \w+)?|each event|(?:draw|gett|pick|choos|select|roll|obtain|throw|spinn)ing|(?:it|he|she|the \w+(?: drawn| chosen| picked| selected)?) (?:is|shows|lands on|will be|picks|takes|gets))?[\s:]*$/;

const DRAWS = /\b(?:draw|pick|select|cho[os]|tak|toss|flip|roll|throw|sp[iu]n)/;

export const ASKING = /probability|chance|\?/i;

function sentencesOf(text: string, span: Span): Span[] {
  return splitClauses(text, span, SENTENCE_END).filter((sentence) => /\w/.test(sentence.text));
}

function askIn(text: string, sentence: Span, last: boolean): Omit<Question, 'context'> | undefined {
  const { start, end } = sentence;
  const words = text.slice(start, end);
  const asked = ASKS.exec(words);
  const blank = asked || !(last || words.endsWith('_')) ? null : BLANK.exec(words);
  const amount = asked || blank ? undefined : AMOUNTS.find(([, pattern]) => pattern.test(words));
  const match = asked ?? blank ?? amount?.[1].exec(words);
  if (!match) return ASKS_OTHER.test(words) ? { span: { start, end } } : undefined;
  const figure = /(?<=expected )number of/.exec(match[0]);
  const from = start + match.index + (blank?.[1] ?? match[0]).length;
  return {
    span: { start: start + match.index, end },
    wants: amount?.[0],
    figure: figure ? { start: start + match.index + figure.index, end } : undefined,
    lead: { start, end: start + match.index },
    body: { start: from, end: blank ? from + blank[2].length : end },
  };
}

/** `open` is a question whose event is still to come: "Find the probability that (a)…, (b)…". */
function questionsIn(
  text: string,
  section: Section,
  inherited: Span[],
  open?: Omit<Question, 'context'>,
): Question[] {
  const sentences = sentencesOf(text, section);
  const context = [...inherited];
  const questions: Question[] = [];
  let pending = open;
  for (const [index, sentence] of sentences.entries()) {
    const ask = askIn(text, sentence, index === sentences.length - 1);
    const body = ask?.body && text.slice(ask.body.start, ask.body.end);
    if (ask && body !== undefined && POINTS_ON.test(body)) pending = ask;
    else if (ask) questions.push({ ...ask, context: [...context] });
    else if (pending) questions.push({ ...pending, span: sentence, body: sentence, context: [...context] });
    else {
      context.push(sentence);
      // What follows the last question still bears on it: "Assume that the die is fair."
      if (!sentences.slice(index).some((later) => askIn(text, later, false)))
        for (const question of questions) question.context.push(sentence);
    }
  }
  const stem = section.parts.at(-1)?.start ?? 0;
  if (pending?.body && pending !== open && stem === 0 && questions.length === 0)
    return [{ span: pending.span, context }];
  // A part may add to the set-up of those after it, but a part that draws for itself draws afresh.
  const draws = ({ start, end }: Span): boolean => DRAWS.test(text.slice(start, end));
  const added: Span[] = [];
  for (const part of section.parts) {
    const told = sentencesOf(text, part).filter((sentence) => !askIn(text, sentence, false) && !pending);
    const earlier =
      told.some(draws) && !/\b(?:another|2th|then|next|again)\b/.test(text.slice(part.start, part.end))
        ? added.filter((sentence) => !draws(sentence))
        : added;
    questions.push(...questionsIn(text, part, [...context, ...earlier], pending));
    added.push(...told);
  }
  return questions;
}

/** The questions of a problem, in order. */
export function questionsOf(text: string): Question[] {
  return questionsIn(text, splitSections(text), []);
}
