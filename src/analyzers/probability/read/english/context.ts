import type { Span } from '../../../../text/types.ts';
import { SITUATIONS } from '../../commonsense/english-situations.ts';
import type { Token } from '../grammar/lexer.ts';
import { isAny, senseOf, wordsOf } from './lexicon.ts';

/** Words that name a die, coin or birth only where the problem shows that they do. */
const SIGNS: Record<string, RegExp> = {
  coin: /toss|flip|throw|head|tail/,
  die: /dice|roll|throw|toss|cast|side|face|cube|(?:a|fair|the) die/,
  child: /famil(?:y|ies)|couple|birth|born|ha(?:s|ve) \d+ (?:children|kids)/,
  spinner: /spin|spun/,
};
/** Verbs that draw only when it is done at random. */
const DRAWS_AT_RANDOM =
  /^(?:eats?|ate|buys?|bought|purchas(?:es?|ed)|sold|inspect(?:s|ed)?|tests?|tested|borrows?|catch(?:es)?|caught|uses|opens|calls|called|asks|visits|interview(?:s|ed)|elect(?:s|ed))$/;
const DECK = SITUATIONS.find(({ family }) => family === 'deck');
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

/** The words of a stretch, with only the senses that the rest of the problem bears out. */
export function wordsInContext(text: string, span: Span, commonsense: boolean): Token[] {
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
    if (isAny(token, ['spelt']) && !/letter|word|vowel/.test(text)) return as('word');
    const pack = token.text === 'pack' || (token.text === 'cards' && tokens[at - 1]?.text === '52');
    if (pack && commonsense && CARD_WORDS.test(text) && !/deck|playing/.test(text))
      return { ...token, senses: [{ category: 'device', value: DECK }] };
    const counted = isAny(tokens[at + 1], ['num']) || isAny(tokens[at - 1], ['be']);
    return random && counted && DRAWS_AT_RANDOM.test(token.text) ? as('take', 'taken') : token;
  });
}
