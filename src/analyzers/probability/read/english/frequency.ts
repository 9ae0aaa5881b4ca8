import type { Expression, Model } from '../../types.ts';
import { minus, over, sum, times } from '../build.ts';
import type { Token } from '../grammar/lexer.ts';
import { bearing, contentOf, denies, negationsIn } from './given/phrases.ts';
import { isShare, type Problem } from './given/problem.ts';
import { type Stated, statedIn } from './given/stated.ts';
import { isAny, senseOf } from './lexicon.ts';

/** Experimental probabilities: how often the event happened, out of all the trials. */

const SAMPLES =
  /^(?:sample|survey|tests?|tested|inspect|check|ask|drops?|dropped|trials|attempts|shots|total)/;

function isCount(token: Token, before?: Token, after?: Token): boolean {
  return (
    isAny(token, ['num']) &&
    !isAny(before, ['a', 'aspect']) &&
    !isAny(after, ['side', 'num']) &&
    !(before?.text === 'on' && after?.text !== 'of') &&
    after?.text !== 'point'
  );
}

/** Whether a count is of all the trials: "is spun 50 times", "of her last 50", "a sample of 200". */
function isTotal({ words, at }: Stated, tokens: Token[]): boolean {
  const before = tokens.filter(({ start }) => start < at).slice(-3);
  return (
    before.some(
      ({ text }, place) =>
        /^(?:of|out of)$/.test(text) &&
        before.slice(place + 1).every((token) => isAny(token, ['the', 'last'])),
    ) ||
    words.some(
      (token) =>
        (isAny(token, ['toss', 'take']) || SAMPLES.test(token.text)) &&
        !words.some((word) => isAny(word, ['get'])),
    )
  );
}

function frequencyOf({ sentences, event }: Problem, counts: Stated[]): Expression | undefined {
  const record = sentences.flat();
  const [largest] = counts.toSorted((a, b) => Number(b.value) - Number(a.value));
  const total = largest?.whole && counts.length > 1 && isTotal(largest, record) ? largest : undefined;
  const tallies = counts.filter((one) => one !== total);
  const asked = contentOf(event).filter(
    (token) => !isAny(token, ['get', 'toss', 'device', 'take']) && !/^(?:next|say|expect)$/.test(token.text),
  );
  // The words of a count that no other has, wherever in its sentence they stand if it is the only one.
  const own = tallies.map((one) =>
    contentOf(
      tallies.length > 1
        ? one.words
        : (sentences.find((sentence) => sentence.at(-1) && sentence[sentence.length - 1].start >= one.at) ??
            []),
    ).filter(
      (word) =>
        word.start !== one.at && !tallies.some((other) => other !== one && bearing(word, other.words) > 0),
    ),
  );
  const named = tallies.filter((_, at) =>
    asked.some((word) => bearing(word, own[at]) > 0 || (tallies.length === 1 && bearing(word, own[at]) < 0)),
  );
  const strange = asked.some(
    (word) =>
      bearing(word, record) === 0 ||
      (tallies.length === 1 &&
        bearing(word, [...own[0], ...(total?.words ?? []), ...sentences[sentences.length - 1]]) === 0),
  );
  const compound = event.some(
    (token) => token.text !== 'or' && isAny(token, ['mark', 'compare', 'bound', 'property', 'both']),
  );
  const [tally] = named;
  if (
    named.length !== 1 + event.filter(({ text }) => text === 'or').length ||
    strange ||
    compound ||
    negationsIn(tally.words) > 0 ||
    (tally.whole && !total && tallies.length < 2)
  )
    return undefined;
  const share = tally.whole
    ? over(sum(named.map(({ value }) => value)), total?.value ?? sum(tallies.map(({ value }) => value)))
    : tally.value;
  return denies(event, own[tallies.indexOf(tally)]) ? minus(1, share) : share;
}

/** With `scaled`, the last count is that of further trials, of which the same share is to be expected. */
export function readFrequency(problem: Problem, scaled: boolean): Model | undefined {
  const { sentences, event } = problem;
  const further = scaled
    ? [...sentences.flat(), ...event].findLast((token, at, all) => isCount(token, all[at - 1], all[at + 1]))
    : undefined;
  const without = (tokens: Token[]): Token[] => tokens.filter((token) => token !== further);
  const record = { ...problem, sentences: sentences.map(without), event: without(event) };
  const counts = statedIn(record, isCount);
  const crowded = sentences.some(
    (sentence) =>
      sentence.includes(further as Token) && sentence.filter((token) => isAny(token, ['num'])).length > 1,
  );
  const mixed =
    crowded ||
    (sentences.flat().some(isShare) &&
      (counts.length > 1 || sentences.flat().some(({ text }) => text === 'probability')));
  const share = mixed || (scaled && !further) ? undefined : frequencyOf(record, counts);
  return share === undefined
    ? undefined
    : { pools: [], draws: [], ask: times(senseOf(further, 'num') ?? 1, share) };
}
