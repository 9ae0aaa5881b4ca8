import type { Span } from '../../../../text/types.ts';
import { SITUATIONS, worthOf } from '../../commonsense/english-situations.ts';
import type { Token } from '../grammar/lexer.ts';
import { isAny, senseOf, stemOf, withSense, wordsOf } from './lexicon.ts';

/** Words that name a die, coin or birth only where the problem shows that they do. */
const SIGNS: Record<string, RegExp> = {
  coin: /toss|flip|throw|head|tail/,
  die: /dice|roll|throw|toss|cast|side|face|cube|(?:a|fair|the) die/,
  child: /famil(?:y|ies)|couple|birth|born|ha(?:s|ve) \d+ (?:children|kids)/,
  spinner: /spin|spun/,
};
/** Any verb draws when it is done at random: "nets 3 fish at random", "2 are inspected at random". */
export const VERB = /[^s]s$|ed$|^(?:eat|ate|buy|bought|sold|catch|caught|inspect|test|purchase)$/;
/** Verbs that draw even where it is not said to be at random. */
const TAKES =
  /^(?:buys?|bought|purchas(?:es?|ed)|catch(?:es)?|caught|loses|(?:inspect|examine?|test|rent|check)(?:s|ed))$/;
const [DECK, COIN] = ['deck', 'coin'].map((name) => SITUATIONS.find(({ family }) => family === name));
const CARD_WORDS = /\b(?:ace|king|queen|jack|heart|spade|diamond|club|suit|face card)s?\b/;

/** Sentences that say only what the commonsense bases already hold, with the words that must be elsewhere in the problem. */
const LORE: [sentence: RegExp, problem: RegExp][] = [
  [/^ ?the \w+ of \w+ is unique|^ ?there (?:are|is) (?:4|13) (?:\w+ )?(?:of|in) each\b[a-z ]*$/, /deck|pack/],
  [/^ ?the (?:prime|even|odd) numbers (?:[\w ]+ )?are [\d, and]+$/, /./],
  [/^ ?(?:each of|all|assume that all) (?:the )?\d+ (?:possible )?outcomes [a-z ]*equally likely$/, /./],
  [/^ ?there are 2 possible outcomes\b[a-z ,]*$/, /coin/],
  [
    /^ ?(?:assum\w+|suppose|if the births)\b[a-z ,]*(?:1\/2|0\.5|equally likely|is equal)[a-z ,]*$/,
    /\b(?:boy|girl)/,
  ],
];

export function isLore(text: string, { start, end }: Span): boolean {
  return LORE.some(([sentence, problem]) => sentence.test(text.slice(start, end)) && problem.test(text));
}

/** What bears on the senses of a problem's words, besides its text. */
export interface Knowledge {
  commonsense: boolean;
  names: ReadonlySet<string>;
}

/** The words of a stretch, with only the senses that the rest of the problem bears out. */
export function wordsInContext(text: string, span: Span, { commonsense, names }: Knowledge): Token[] {
  const tokens = wordsOf(text, span);
  const random = tokens.some((token) => token.text.includes('random'));
  return tokens.map((token, at) => {
    const family = senseOf(token, 'device')?.family;
    const as = (...categories: string[]): Token => ({
      ...token,
      senses: categories.map((category) => ({ category, value: token.text })),
    });
    if (family && (!commonsense || SIGNS[family]?.test(text) === false)) return as('word');
    if (token.text === 'parts' && !SIGNS.spinner.test(text)) return as('word');
    if (isAny(token, ['letter'])) return as('letter');
    if (isAny(token, ['spelt']) && !/letter|word|vowel|spell/.test(text))
      return {
        ...token,
        text: token.text.toLowerCase(),
        senses: [{ category: 'word', value: token.text.toLowerCase() }],
      };
    const pack = token.text === 'pack' || (token.text === 'cards' && tokens[at - 1]?.text === '52');
    if (pack && commonsense && CARD_WORDS.test(text) && !/deck|playing/.test(text))
      return { ...token, senses: [{ category: 'device', value: DECK }] };
    if (!isAny(token, ['word', 'placed'])) return token;
    if (
      commonsense &&
      worthOf(token.text) &&
      /toss|flip/.test(text) &&
      !/coin/.test(tokens[at + 1]?.text ?? '')
    )
      return { ...token, senses: [{ category: 'device', value: COIN }] };
    if (names.has(token.text)) return withSense(token, 'name');
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    const active =
      at > 0 && isAny(after, ['num']) && !isAny(before, ['num']) && !isAny(tokens[at - 2], ['num']);
    const passive =
      isAny(before, ['be']) &&
      !token.text.endsWith('s') &&
      (isAny(after, ['idle']) || token.text !== 'placed') &&
      !/^(?:put|mixed)/.test(token.text);
    const sole = !tokens.some((other) => isAny(other, ['take']));
    const again =
      tokens[at + 2]?.text === 'of' ||
      text.slice(0, span.start).includes(stemOf(tokens[at + 2]?.text ?? '?'));
    const some =
      Number(tokens[0].text) < Math.max(...(text.slice(0, span.start).match(/\d+/g) ?? []).map(Number)) &&
      !after;
    const draws =
      sole &&
      (random ? VERB.test(token.text) || before?.text === 'to' : TAKES.test(token.text) && (again || some));
    return draws && (active || passive) ? as(active ? 'take' : 'taken') : token;
  });
}
