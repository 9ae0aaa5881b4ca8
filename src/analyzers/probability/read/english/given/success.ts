import type { Expression } from '../../../types.ts';
import { isSame, minus, over } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { VERB } from '../context.ts';
import { PLAIN } from '../event-senses.ts';
import { oppositeOf } from '../labels.ts';
import { isAny, senseOf } from '../lexicon.ts';
import { bearing, changesSide, compares, contentOf, keyOf, negationsIn } from './phrases.ts';
import type { Problem } from './problem.ts';
import type { Stated } from './stated.ts';

/** What counts as success in repeated trials, and whether a question is about that. */

/** What succeeds, and how often. */
export interface Trial {
  chance: Expression;
  /** The words for success. */
  words: Token[];
  /** The words for failure, where the text gives its chance too. */
  failure?: Token[];
  /** Words with figures that belong to what success is ("lasts 800 hours"), and count no trials. */
  own: Token[];
  /** The verb before a share: strikes oil in 30% of the wells. */
  doing?: Token;
}

/** Words that the text implies. */
function wordsFor(...texts: string[]): Token[] {
  return texts.map((text) => ({ start: 0, end: 0, text, senses: [] }));
}

/** Guessing among so many choices succeeds once in so many. */
export function guessIn({ text, sentences }: Problem): Trial | undefined {
  const choices =
    /\b(\d) (?:possible |answer |different )?(?:choices|options|answers|alternatives|responses)/.exec(text);
  const size = choices ? Number(choices[1]) : /true.{1,4}false/.test(text) ? 2 : undefined;
  if (!size || !/guess|at random|randomly/.test(text) || !/question/.test(text) || /\bknows?\b/.test(text))
    return undefined;
  const digit = choices ? choices.index : -1;
  const own = sentences
    .flat()
    .filter(
      ({ start, text: word }, at, all) =>
        start === digit ||
        (word === '1' && all.slice(at - 4, at + 6).some((near) => /^(?:correct|right)$/.test(near.text))) ||
        (isAny(all[at - 1], ['other']) && word === String(size - 1)),
    );
  const narrowed = sentences
    .flat()
    .some(
      (token, at, all) =>
        isAny(token, ['other', 'rest']) && !own.includes(all[at + 1]) && all[at - 1]?.text !== 'each',
    );
  return narrowed ? undefined : { chance: over(1, size), words: wordsFor('correct'), own };
}

export function trialOf(stated: Stated[]): Trial | undefined {
  const [{ value, words: all, frame, partitive, at }, second, ...others] = stated;
  if (second && isSame(value, second.value) && !compares('=', [value, value], 1) && others.length === 0)
    return trialOf([second]);
  const complement = second && compares('=', [value, second.value], 1);
  if (others.length > 0 || (second && !complement) || negationsIn(frame) > 0) return undefined;
  const content = contentOf(all).filter((token) => !second || bearing(token, contentOf(second.words)) <= 0);
  const verb = all.findIndex((token) => isAny(token, ['be', 'have']) || token.text === 'will');
  const predicate = content.filter(({ start }) => verb > 0 && start > all[verb].start);
  const words =
    predicate.length > 0
      ? predicate
      : content.slice(
          (content.length > 2 || (content.length > 1 && partitive && content[0].start > at)) &&
            !oppositeOf(content[0].text)
            ? 1
            : 0,
        );
  const failure = second && contentOf(second.words).filter((token) => bearing(token, contentOf(all)) === 0);
  const doing = content.findLast(({ text, start }) => partitive && start < at && VERB.test(text));
  if (all.some(({ text }) => /^(?:shooter|success)$/.test(text)))
    words.push(...wordsFor('makes', 'scores', 'successes'));
  if (words.length === 0 || all.some(({ text }) => /^(?:both|neither)$/.test(text))) return undefined;
  return { chance: negationsIn(all) % 2 === 1 ? minus(1, value) : value, words, own: all, doing, failure };
}

const COMPLEMENTS = ['<,>=', '<=,>'];

function boundAt(tokens: Token[], at: number): string | undefined {
  return senseOf(tokens[at - 1], 'compare') ?? senseOf(tokens[at + 1], 'bound');
}

/** Leaves out the figures that a phrase repeats from the statement of success, with their "at least". The opposite bound leaves a "not". */
export function withoutEchoes(tokens: Token[], { own }: Trial): Token[] {
  const echoes = (at: number): boolean =>
    isAny(tokens[at], ['num', 'ord', 'each']) &&
    !(isAny(tokens[at], ['each']) && !isAny(tokens[at + 1], ['word'])) &&
    own.some(
      (word, place) =>
        word.text === tokens[at].text &&
        (word === tokens[at] ||
          (own[place + 1] && !isAny(own[place + 1], ['be']) && tokens[at + 1]
            ? keyOf(own[place + 1]) === keyOf(tokens[at + 1])
            : place > 0 && at > 0 && keyOf(own[place - 1]) === keyOf(tokens[at - 1]))),
    );
  return tokens.flatMap((token, at) => {
    const figure =
      isAny(token, ['compare']) || token.text === 'within' ? at + 1 : isAny(token, ['bound']) ? at - 1 : at;
    if (!echoes(figure)) return [token];
    const [told, asked] = [
      boundAt(
        own,
        own.findIndex(({ text }) => text === tokens[figure].text),
      ),
      boundAt(tokens, figure),
    ];
    if (told === asked || !told || !asked || figure !== at) return [];
    return [
      COMPLEMENTS.includes([told, asked].toSorted().join())
        ? { ...token, text: 'not', senses: [{ category: 'not', value: '' }] }
        : { ...token, senses: [{ category: 'alarm', value: '' }] },
    ];
  });
}

/** Whether a question asks about what was stated. One that brings words of its own must keep those that open the statement. */
export function isFaithful(
  event: Token[],
  { words, own, doing, failure = [] }: Trial,
  text: string,
): boolean {
  const content = contentOf(event).filter((token) => isAny(token, ['word', 'letter']));
  const stated = contentOf(own);
  if (changesSide(own, event)) return false;
  if (
    /\bwin/.test(text) &&
    /\b(?:draws?|ties?|tied)\b/.test(text) &&
    content.some((token) => keyOf(token) === 'lose')
  )
    return false;
  const nouns = event.filter((_, at) => isAny(event[at - 1], ['num']) && !isAny(event[at - 2], ['compare']));
  const novel = content.filter(
    (token) =>
      bearing(token, [...stated, ...words, ...failure]) === 0 &&
      !nouns.includes(token) &&
      !PLAIN.has(keyOf(token)) &&
      !/^(?:day|next|week|needs?$|attempts|tries)/.test(token.text),
  );
  const keeps = (word: Token): boolean => contentOf(event).some((token) => bearing(token, [word]) !== 0);
  const core = words.filter(
    (word) => !isAny(word, ['num']) && !/^(?:day|year|time|week|game|attempt|shot|trial)/.test(word.text),
  );
  // "The German exam" is not "the French exam".
  const replaces = (token: Token): boolean => {
    const after = event[event.indexOf(token) + 1];
    const same = after && isAny(after, ['word']) ? own.findIndex((word) => bearing(word, [after]) > 0) : -1;
    return (
      same > 0 &&
      isAny(own[same - 1], ['word']) &&
      !keeps(own[same - 1]) &&
      !VERB.test(token.text) &&
      !VERB.test(own[same - 1].text)
    );
  };
  if (novel.some(replaces)) return false;
  const outcome = core.find(({ text }) => oppositeOf(text));
  const head = outcome ?? core.find((word) => word === doing) ?? core[0];
  const next = own[own.indexOf(head) + 1];
  const replaced =
    !outcome || novel.includes(event[event.findIndex((token) => bearing(token, [head]) !== 0) + 1]);
  return novel.length === 0 || !head || (keeps(head) && !(core.includes(next) && !keeps(next) && replaced));
}
