import type { Expression, Measure } from '../../../types.ts';
import { and, apply, attribute, isOneOf, sum } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { oppositeOf } from '../labels.ts';
import { isAny } from '../lexicon.ts';
import { bearing, contentOf, negationsIn, strangersIn } from './phrases.ts';
import { isShare, type Problem } from './problem.ts';
import { type Atom, mentionsOf, propositionOf } from './propositions.ts';

/** That the attribute has this value in the outcome. */
export function has(name: string, value: string): Expression {
  return { op: 'any', each: isOneOf(attribute(name), [value]) };
}

export function probability(of: Expression, given?: Expression): Measure {
  return { op: 'probability', of, ...(given === undefined ? {} : { given }) };
}

/** Parts "a smoker chosen at random | is a man" after its subject, if that names an atom. */
function restriction(
  event: Token[],
  atoms: readonly Atom[],
): [subject: Token[], predicate: Token[]] | undefined {
  const mentions = mentionsOf(event, atoms);
  if (mentions.length < 2 || event.some(({ text }) => /^(?:and|or|nor|but|both)$/.test(text)))
    return undefined;
  if (
    event.some(({ text, start }) => /^with(?:out)?$/.test(text) && start > mentions[0][1].start) &&
    !event.some((token) => isAny(token, ['be', 'have']) && token.start > mentions[0][1].start)
  )
    return undefined;
  const [[, first], [, second]] = mentions;
  const isVerb = (token: Token): boolean =>
    isAny(token, ['be', 'have']) || /^(?:will|does|did|actually)$/.test(token.text);
  const relative = event.some(
    ({ text, start }, at) =>
      /^(?:who|which|that)$/.test(text) && start < first.start && !event.slice(0, at).some(isVerb),
  );
  if (!relative && event.some((token) => isVerb(token) && token.start < first.start)) return undefined;
  const verb = event.findIndex(
    (token) => token.start > first.start && (isVerb(token) || token.start >= second.start),
  );
  return [event.slice(0, verb), event.slice(verb)];
}

/** Whether a number tells of several throws or of several things chosen, and not of the events themselves. */
function repeats(tokens: Token[], at: number): boolean {
  return (
    isAny(tokens[at + 1], ['times']) ||
    isAny(tokens[at - 1], ['take']) ||
    tokens.slice(at + 1, at + 4).some((token) => isAny(token, ['taken']))
  );
}

/** The probability asked for, with the conditions that the question or the last sentences of the set-up give. */
export function askOf(
  problem: Problem,
  atoms: readonly Atom[],
  stating: ReadonlySet<Token>,
): Measure | undefined {
  const { sentences, event, given } = problem;
  const own = atoms.flatMap(({ words }) => words);
  const last = sentences.findLastIndex((sentence) =>
    sentence.some((token) => stating.has(token) || isShare(token)),
  );
  const observed = [
    ...sentences
      .slice(last + 1)
      .filter(
        (sentence) => !sentence.some(({ text }) => /independ|exclusive|^assum|as many|^equal/.test(text)),
      ),
    given,
  ];
  const counts = (token: Token): boolean =>
    isAny(token, ['num', 'ord']) &&
    Number.parseInt(token.text, 10) > 1 &&
    bearing(token, [...own, ...stating]) === 0;
  if (
    observed
      .flat()
      .some(
        (token, at, all) =>
          counts(token) &&
          Number(token.text) < 10 &&
          (Number(token.text) !== atoms.length || repeats(all, at)),
      )
  )
    return undefined;
  // Two witnesses contradict each other if just one of them tells the truth.
  const witnesses =
    atoms.length === 2 &&
    atoms.every(({ words }) => words.some(({ text }) => text === 'truth')) &&
    negationsIn(event) === 0;
  if (witnesses && given.length === 0 && event.some(({ text }) => /^(?:contradict|disagree)/.test(text)))
    return probability(apply('=', sum(atoms.map(({ holds }) => holds)), 1));
  const strangers = strangersIn(event, problem);
  const isNoun = (token: Token): boolean =>
    isAny(event[event.indexOf(token) - 1], ['num', 'the', 'both', 'neither', 'a']) ||
    event[event.indexOf(token) - 1]?.text === 'either';
  if (
    own.some(({ text }) => text === '0') ||
    (contentOf(event).some((token) => bearing(token, own) !== 0)
      ? strangers.length > 2
      : !strangers.every(isNoun)) ||
    strangers.some((token) => !isAny(token, ['word'])) ||
    event.some((token) => isAny(token, ['inTurn']))
  )
    return undefined;
  if (
    mentionsOf(event, atoms).length > 0 &&
    event.some(
      (token, at) =>
        counts(token) &&
        Number(token.text) < 10 &&
        !(Number(token.text) === atoms.length && event[at - 1]?.text === 'the'),
    )
  )
    return undefined;

  // A new word may not be an alternative ("rugby or golf"), or name one side of a pair ("a female member").
  const adds = (token: Token): boolean =>
    [-1, 1].some((step) => event[event.indexOf(token) + step]?.text === 'or') ||
    (isNoun(token) && oppositeOf(token.text) !== undefined);
  if (strangers.some(adds)) return undefined;
  // "A faulty lamp is returned" asks something new of what it names.
  const named = mentionsOf(event, atoms).at(-1)?.[1];
  if (
    [...strangers, ...event.filter((token) => isAny(token, ['replace']))].some(
      (token) => named && token.start > named.start && isAny(event[event.indexOf(token) - 1], ['be']),
    )
  )
    return undefined;
  const [subject, predicate] = restriction(event, atoms) ?? [[], event];
  const quantifies = (tokens: Token[]): boolean =>
    tokens === given && tokens.some((token) => isAny(token, ['compare', 'neither', 'none']));
  const conditions = [...observed, subject]
    .filter((tokens) => mentionsOf(tokens, atoms).length > 0 || quantifies(tokens))
    .map((tokens) => propositionOf(tokens, atoms));
  const stipulated = given.some((token) => isAny(token, ['given'])) && contentOf(given).length > 0;
  const of = propositionOf(predicate, atoms);
  if (of === undefined || conditions.includes(undefined) || (stipulated && conditions.length === 0))
    return undefined;
  return probability(of, conditions.length > 0 ? and(...(conditions as Expression[])) : undefined);
}
