import { bestCover, parse } from '../grammar/chart.ts';
import type { Token } from '../grammar/lexer.ts';
import { isAny, senseOf, type Words, withSense } from './lexicon.ts';
import { SETUP_GRAMMAR } from './setup-grammar.ts';
import type { Fact, Statement } from './statements.ts';

/** Words that the set-up may not leave unread. */
export const WEIGHTY: (keyof Words)[] = [
  'num',
  'nums',
  'share',
  'not',
  'none',
  'neither',
  'alarm',
  'compare',
  'bound',
  'given',
  'property',
  'again',
  'rest',
  'doubles',
  'arrives',
  'departs',
];

/** The most words in a clause that is parsed. */
const LONGEST = 160;
const NOUNS: (keyof Words)[] = [
  'word',
  'thing',
  'aspect',
  'device',
  'side',
  'idle',
  'different',
  'marked',
  'times',
];

function priceOf(token: Token): number {
  if (isAny(token, ['filler'])) return 0;
  return isAny(token, [...WEIGHTY, 'device', 'spelt']) ? 5 : isAny(token, ['take', 'each']) ? 1.5 : 0.7;
}

/** A word with the senses that it has in a set-up. */
function inSetup(token: Token, at: number, words: Token[]): Token {
  if (isAny(token, ['idle']) || (isAny(token, ['different']) && isAny(words[at - 1], ['num']))) {
    return { ...token, senses: [{ category: 'filler', value: token.text }] };
  }
  if (/^(?:will|also|actually|still)$/.test(token.text)) return withSense(token, 'filler');
  if (/^(?:of|out of|among)$/.test(token.text) && !isAny(words[at - 1], [...NOUNS, 'team', 'holder', 'num']))
    return withSense(token, 'heads');
  if (token.text === 'dealt' && isAny(words[at + 1], ['num', 'a']))
    return { ...token, senses: [{ category: 'take', value: token.text }] };
  if (!isAny(token, ['num'])) return token;
  const ahead = words
    .slice(at + 1, at + 4)
    .map(({ text }) => text)
    .join(' ');
  const lone = isAny(words[at + 1], NOUNS) ? token : withSense(token, 'lone', Number(token.text));
  return /^(?:to|through|(?:,|and) \d+(?: ,| and| or|$))/.test(ahead)
    ? lone
    : withSense(lone, 'sole', Number(token.text));
}

/** The total that "3 of the 10 boys" tells in passing. */
function totalIn(fact: Fact): Fact[] {
  if (!('among' in fact) || !fact.among) return [];
  const words = (fact.type === 'group' ? fact.of : fact.words) ?? [];
  const tokens = fact.tokens.filter(({ text }) => text === String(fact.among));
  return [
    {
      type: 'group',
      role: 'whole',
      count: fact.among,
      words,
      tokens,
      span: { ...fact.span },
      listed: false,
      opens: false,
    },
  ];
}

/** The open words from a group to the end of its clause. */
function tailOf(after: Token[], left: Token[]): Token[] {
  const end = after.findIndex((token) => !left.includes(token) || isAny(token, ['mark', 'be']));
  return after.slice(0, end < 0 ? undefined : end).filter((token) => isAny(token, ['word']));
}

/** Tells each group what it is some of, where a heading or "of which" says so. */
function underHeadings(facts: Fact[]): Fact[] {
  let heading: string[] | undefined;
  return facts.flatMap((fact, at): Fact[] => {
    if (fact.type === 'heading' || (fact.type === 'group' && fact.role === 'whole')) {
      heading = fact.words;
      return fact.type === 'heading' ? [] : [fact];
    }
    const before = facts[at - 1];
    if (fact.type !== 'group' || fact.of?.length) return [fact];
    if (fact.of && before?.type === 'group' && before.role !== 'part') heading = before.words;
    else if (!fact.role && before?.type === 'group' && before.role === 'part') heading = undefined;
    return [{ ...fact, of: heading }];
  });
}

/** What a clause of the set-up states, and the words that state nothing. */
export function readSetup(words: Token[]): { facts: Fact[]; left: Token[] } {
  if (words.length > LONGEST) return { facts: [], left: words.map((token) => withSense(token, 'alarm')) };
  const tokens = words.map(inSetup);
  const { phrases, left } = bestCover<Statement>(
    tokens,
    parse(tokens, SETUP_GRAMMAR, undefined),
    'Fact',
    priceOf,
  );
  const facts: Fact[] = [];
  let end = 0;
  for (const { value, from, to } of phrases) {
    const own = tokens.slice(from, to);
    const follows = facts.at(-1)?.type === 'group' && from === end;
    const appended = value.type === 'group' && value.appended;
    if (appended && !(follows && /^(?:,|and|in|)$/.test(tokens[to]?.text ?? ''))) {
      left.push(...own);
      continue;
    }
    const joined =
      facts.length > 0 &&
      end < from &&
      tokens.slice(end, from).every(({ text }) => /^(?:,|and|;)$/.test(text));
    const span = { start: own[0].start, end: own[own.length - 1].end };
    const fact: Fact = { ...value, tokens: own, listed: appended || joined, opens: from === 0, span };
    const actor = tokens.slice(0, from).findLast((token) => !isAny(token, ['filler', 'next']));
    if (fact.type === 'draw') fact.who = senseOf(actor, 'name');
    facts.push(
      ...totalIn(fact),
      fact.type === 'group' ? { ...fact, tail: tailOf(tokens.slice(to), left) } : fact,
    );
    end = to;
  }
  return { facts: underHeadings(facts), left };
}
