import type { Span } from '../../../../text/types.ts';
import type { Expression, Model } from '../../types.ts';
import { apply, sum, times, unknown } from '../build.ts';
import { parseFormula } from '../formula.ts';
import { testOfWord } from './labels.ts';
import { isAny, SHARE, wordsOf } from './lexicon.ts';
import type { Question } from './questions.ts';

/** Reads the probability that a question asks for, in a text that may have had words blanked out. */
export type ReadChance = (text: string, question: Question) => Model | undefined;

const WHOLE = /(?<![\w./])\d{2,}(?![\w/%]|\.\d)/g;
const REPEATS = /\b(\d+) (?:more )?(?:times|spins|rolls|throws|tosses|flips|trials)\b/g;
const HARMLESS =
  /\b(?:expect(?:ed)?|(?:and |then )*(?:replac(?:es|ed|ing)(?: it)?|puts? it back|put back|with replacement)(?: each time)?)\b/g;
const STATES = new RegExp(`^(.*?)the probability (?:that|of) (.*) is (?:equal to )?(${SHARE})[ ,]*$`, 'd');

function blank(text: string, pattern: RegExp): string {
  return text.replace(pattern, (words) => ' '.repeat(words.length));
}

/** How often an event is to be expected: the number of trials times its probability in one. */
export function readExpected(text: string, question: Question, readChance: ReadChance): Model | undefined {
  const spans = [...question.context, question.lead ?? question.span, question.span];
  const inReach = ({ index }: RegExpExecArray): boolean =>
    spans.some(({ start, end }) => index >= start && index < end);
  const repeats = [...text.matchAll(REPEATS)].filter(inReach);
  const [trials, ...others] =
    repeats.length > 0
      ? repeats
      : /probability|chance|%/.test(text)
        ? [...text.matchAll(WHOLE)].filter(inReach)
        : [];
  if (!trials || others.length > 0 || /without replac/.test(text)) return undefined;
  const rest =
    text.slice(0, trials.index) + ' '.repeat(trials[0].length) + text.slice(trials.index + trials[0].length);
  const model = readChance(blank(rest, HARMLESS), question);
  return model && { ...model, ask: times(Number.parseInt(trials[0], 10), model.ask) };
}

/** The count of a kind, or of all, that a stated probability fixes. */
export function readCount(
  text: string,
  { context, lead, body }: Question,
  readChance: ReadChance,
): Model | undefined {
  const sentences = [...context, ...(lead ? [lead] : [])];
  const stating = sentences.find(({ start, end }) => STATES.test(text.slice(start, end)));
  const match = stating && STATES.exec(text.slice(stating.start, stating.end));
  if (!match || !body) return undefined;
  const [before, event] = [1, 2].map((group): Span => {
    const [start, end] = match.indices?.[group] ?? [0, 0];
    return { start: stating.start + start, end: stating.start + end };
  });
  const model = readChance(text, {
    wants: 'count',
    span: event,
    body: event,
    lead: before,
    context: sentences.filter((sentence) => sentence !== stating),
  });
  if (model?.unknowns?.length !== 1 || model.pools.length !== 1) return undefined;
  const words = wordsOf(text, body);
  const { kinds } = model.pools[0];
  const tests = words.flatMap((word) => testOfWord(word.text, kinds) ?? []);
  if (tests.length > 1 || words.some((word) => isAny(word, ['num', 'not', 'alarm', 'share'])))
    return undefined;
  const counts = kinds
    .filter((kind) => tests[0]?.passes.has(kind) ?? true)
    .map(({ count }): Expression => count);
  return {
    ...model,
    facts: [apply('=', model.ask, parseFormula(match[3]) ?? 0)],
    ask:
      words.length === 1 && words[0].text === model.unknowns[0].name ? unknown(words[0].text) : sum(counts),
  };
}
