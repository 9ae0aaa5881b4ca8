import type { Span } from '../../../../../text/types.ts';
import { hasSense, type Token, tokenize } from '../../grammar/lexer.ts';
import { dictionaryWords } from '../dictionary.ts';
import { setupLexicon } from './lexicon.ts';
import type { Amount, Run } from './symbols.ts';

/** Words that shape a clause, and so are no part of a label. */
const STRUCTURAL = [
  ...['amount', 'ordinal', 'and', 'cue', 'random', 'each', 'every', 'respectively', 'total', 'rest'],
  ...['situation', 'says', 'change', 'gone', 'draw', 'placing', 'bound', 'owner', 'card'],
];
const STRUCTURAL_WORDS = /^(?:[,:;]|或者?|等|概率|频率|必须|除|否则|直[到至]|为止|[比倍占])$/;

/** Words of the grammar that may also be a piece of a longer word: the 现 of 现金, the 投 of 投诉. */
const PIECES = [
  'word',
  'particle',
  'call',
  'and',
  'in',
  'amid',
  'have',
  'marked',
  'draw',
  'placing',
  'person',
  'container',
];

function hasAny(token: Token, categories: string[]): boolean {
  return categories.some((category) => hasSense(token, category));
}

/** The 、 of 质地相同、仅有颜色不同的 joins nothing. */
function idleBetweenFillers(token: Token, at: number, tokens: Token[]): Token {
  const idle =
    /^[、且但]$/.test(token.text) &&
    [-1, 1].every((step) => tokens[at + step]?.text.length > 2 && hasSense(tokens[at + step], 'filler'));
  return idle ? { ...token, senses: [{ category: 'filler', value: true }] } : token;
}

function isListed(tokens: Token[], first: Token, last: Token): boolean {
  const neighbours = [tokens[tokens.indexOf(first) - 1], tokens[tokens.indexOf(last) + 1]];
  return (
    neighbours.some((token) => token && hasSense(token, 'and')) &&
    !/^[中里内]/.test(neighbours[1]?.text ?? '')
  );
}

/** The dictionary's words that the grammar's own have cut up, each as its tokens. */
function cutWords(tokens: Token[], text: string, span: Span): Token[][] {
  return dictionaryWords(text.slice(span.start, span.end)).flatMap(({ text: word, start: offset, tag }) => {
    const [start, end] = [span.start + offset, span.start + offset + word.length];
    const pieces = tokens.filter((token) => token.start < end && token.end > start);
    if (pieces.length < 2) return [];
    const fit = pieces.every(
      (token) =>
        hasSense(token, 'word') ||
        (token.start >= start - Number(token.text.startsWith('小')) &&
          token.end <= end &&
          hasAny(token, PIECES) &&
          !/^[甲乙丙丁]$/.test(token.text)),
    );
    const [first, last] = [pieces[0], pieces[pieces.length - 1]];
    const named =
      /^(?:n|vn|[abli])$/.test(tag) ||
      (tag === 'v' && (hasSense(first, 'draw') || last.text === '去')) ||
      (tag === 'nr' && hasSense(first, 'person'));
    const bounded =
      !hasAny(
        last,
        isListed(tokens, first, last) ? ['in', 'person'] : ['in', 'draw', 'person', 'container'],
      ) &&
      !hasSense(first, 'and') &&
      !(/^[中里]$/.test(first.text) && start > span.start && !/[、有为是]/.test(text[start - 1]));
    return fit && named && bounded ? [pieces] : [];
  });
}

/** A count, with what it needs to know of its neighbours. */
function inPlace(token: Token, before?: Token, after?: Token): Token {
  const place = { drawn: !!before && hasSense(before, 'draw'), next: after?.text };
  const senses = token.senses.map((sense) =>
    sense.category === 'amount' ? { ...sense, value: { ...(sense.value as Amount), ...place } } : sense,
  );
  return { ...token, senses };
}

/** The tokens of a clause. Each that could be part of a label has the further sense `plain`. */
export function setupTokens(text: string, span: Span, commonsense: boolean): Token[] {
  const tokens = tokenize(text, span, setupLexicon(commonsense, text)).map(idleBetweenFillers);
  const words = cutWords(tokens, text, span);
  const spoken = tokens.filter((token) => token.senses.some(({ category }) => category !== 'filler'));
  return tokens.map((token) => {
    const at = spoken.indexOf(token);
    if (hasSense(token, 'amount') && at >= 0) return inPlace(token, spoken[at - 1], spoken[at + 1]);
    const own = words.filter((pieces) => pieces.includes(token));
    const holds = hasSense(token, 'container') && (at === 0 || at < spoken.length - 1);
    if (
      at < 0 ||
      (holds && own.length === 0) ||
      (own.length === 0 && (hasAny(token, STRUCTURAL) || STRUCTURAL_WORDS.test(token.text)))
    )
      return token;
    const run: Run = {
      text: token.text,
      before: spoken[at - 1]?.text ?? '',
      after: spoken[at + 1]?.text ?? '',
      nominal: own.length > 0 || hasSense(token, 'word'),
      opens: own.every((pieces) => pieces[0] === token),
      closes: own.every((pieces) => pieces.at(-1) === token),
      pieces: 1,
    };
    return { ...token, senses: [...token.senses, { category: 'plain', value: run }] };
  });
}

/** Whether a word of the grammar stands here as a piece of a noun. */
export function isPiece(token: Token): boolean {
  const run = token.senses.find(({ category }) => category === 'plain')?.value as Run | undefined;
  return !!run?.nominal && !hasAny(token, ['word', 'draw']);
}
