import { COLOURS } from '../../commonsense/english-situations.ts';
import type { Expression } from '../../types.ts';
import { isSame, range } from '../build.ts';
import type { Token } from '../grammar/lexer.ts';
import { parseEvent } from './event.ts';
import { aspectOf, FILLER, restates, sense, sensesAt } from './event-senses.ts';
import { testOfWord } from './labels.ts';
import { isAny } from './lexicon.ts';
import type { Scene } from './scene.ts';

/** "The first 2" is one word. */
function joinPlaces(tokens: Token[], { things }: Scene): Token[] {
  return tokens.flatMap((token, at) => {
    const leads = (index: number): boolean =>
      /^(?:1th|last)$/.test(tokens[index]?.text ?? '') &&
      /^\d+$/.test(tokens[index + 1]?.text ?? '') &&
      tokens[index + 2]?.text !== 'on';
    if (leads(at - 1)) return [];
    if (!leads(at)) return [token];
    const size = Number(tokens[at + 1].text);
    const first = token.text === 'last' ? things.length - size : 0;
    const senses =
      size > 0 && size <= things.length
        ? [
            sense(
              'place',
              range(first, first + size - 1).map((place) => things[place]),
            ),
          ]
        : [];
    return [
      {
        ...token,
        text: '',
        senses: size === things.length && token.text === '1th' ? [...senses, FILLER] : senses,
      },
    ];
  });
}

/** Passes over commas before and after all that is said, and a place named twice running: "the first ball transferred". */
function tidied(tokens: Token[]): Token[] {
  const telling = tokens.filter(
    ({ text, senses }) => text !== ',' && !senses.every(({ category }) => category === 'filler'),
  );
  return tokens.map((token) => {
    const before = telling.findLast(({ start }) => start < token.start);
    const idle =
      token.text === ','
        ? !before || !telling.some(({ start }) => start > token.start)
        : token.senses[0]?.category === 'place' && isSame(token.senses, before?.senses);
    return idle ? { ...token, senses: [FILLER] } : token;
  });
}

/** Wordings that the grammar would accept, but that may well mean something else. */
function isDoubtful(words: Token[], { things, kinds, experiment, valued }: Scene): boolean {
  const denial = words.findIndex((token) => isAny(token, ['not']));
  const joined = words.some(({ text }) => text === 'and');
  return words.some((token, at) => {
    const [before, after, beyond] = [words[at - 1], words[at + 1], words[at + 2]];
    // A list in brackets explains the word before it, and is no further choice.
    if (token.text === '(' && at > 1 && words.slice(at).some(({ text }) => text === 'or')) return true;
    // "The same shape" may be either word of a label such as "red cube".
    const twofold = kinds.some(({ attributes }) =>
      String(attributes.kind ?? '')
        .split(' ')
        .slice(0, -1)
        .some((word) => COLOURS.has(word)),
    );
    if (isAny(token, ['same', 'different']) && twofold) return true;
    // "Not blue both times" may mean never, or not always.
    if (
      denial >= 0 &&
      at > denial + 1 &&
      isAny(token, ['both']) &&
      !isAny(before, ['be', 'not', 'take', 'get'])
    )
      return true;
    // What speaks of several things shows that a draw was missed.
    if (things.length === 1) {
      return (
        (isAny(token, ['times', 'both', 'all']) && !joined) ||
        (!valued && isAny(token, ['compare']) && after?.text === '1' && isAny(beyond, ['word']))
      );
    }
    // "All the blue balls are drawn" and "no blue ball is in the bag" are about what is left.
    const label = words[after?.text === 'of' ? at + 3 : at + 2];
    const allOfKind =
      token.text === 'all' &&
      /^(?:the|of)$/.test(after?.text ?? '') &&
      !experiment.draws.some(({ replace }) => replace === 'each') &&
      (testOfWord(label?.text ?? '', kinds)?.passes.size ?? kinds.length) < kinds.length;
    return (
      (allOfKind && !words.some((word) => isAny(word, ['beside']))) ||
      (token.text === 'in' && after?.text === 'the' && isAny(beyond, ['holder']))
    );
  });
}

/** The event, or else the words that mean nothing in it. */
export function readEvent(words: Token[], scene: Scene, known: ReadonlySet<string>): Expression | Token[] {
  if (isDoubtful(words, scene)) return [];
  const tokens = words.slice(
    0,
    words.findLastIndex(({ text }) => !/^(?:[,;.\n]|and|or|then)$/.test(text)) + 1,
  );
  const setting = { tokens, scene, known };
  const resolved = tokens.map((token, at) => ({ ...token, senses: sensesAt(at, setting) }));
  const restated = tokens.some((_, at) => restates(at, setting)) ? scene.things.length : undefined;
  // "3 heads in a row" is not "3 heads", unless there are only 3 throws.
  const supposed = scene.supposed || tokens.some((token) => isAny(token, ['inTurn']));
  const aspect = tokens.map(aspectOf).find((name) => name);
  const joined = tidied(joinPlaces(resolved, scene));
  const strange = joined.filter(({ senses }) => senses.length === 0);
  const counts = tokens.filter((token) => isAny(token, ['num'])).length;
  return (
    parseEvent(joined, {
      ...scene,
      supposed,
      aspect,
      restated:
        counts > 1 ||
        !scene.supposed ||
        resolved.some((token) => token.senses.some(({ category }) => category === 'likeness'))
          ? restated
          : undefined,
    }) ?? strange
  );
}
