import { choices } from '../../../count/combinatorics.ts';
import type { Model } from '../../../types.ts';
import { over } from '../../build.ts';
import { splitBefore } from '../../grammar/split.ts';
import { isAny } from '../lexicon.ts';
import { dichotomy, isUnconditional, partition, phraseOf, screening } from './branches.ts';
import { bearing, contentOf } from './phrases.ts';
import { isShare, type Problem } from './problem.ts';
import { atomsOf, mentionsOf } from './propositions.ts';
import { type Stated, statedIn, withRest } from './stated.ts';
import { type Tree, treeOf } from './tree.ts';

const MOST_STATED = 10;

/** The statements that may give the sources: the first half, the second half, or every other one. */
function halvesOf(stated: Stated[]): Stated[][] {
  const half = stated.length / 2;
  if (half < 2 || !Number.isInteger(half)) return [];
  return [stated.slice(0, half), stated.slice(half), stated.filter((_, index) => index % 2 === 0)];
}

/** Of three statements, the first or the last is the prior: the one that has a sentence to itself, or is least like the middle one. */
function priorOf({ sentences }: Problem, [a, b, c]: Stated[]): Stated[] {
  const sentenceOf = ({ at }: Stated): number => sentences.findLastIndex(([first]) => first?.start <= at);
  const closeness = (one: Stated): number =>
    (sentenceOf(one) === sentenceOf(b) ? MOST_STATED : 0) +
    contentOf(phraseOf(one)).filter((word) => bearing(word, phraseOf(b)) !== 0).length;
  return [a, c]
    .filter(isUnconditional)
    .toSorted((x, y) => closeness(x) - closeness(y))
    .slice(0, 1);
}

/** Two sources that are said to be equally likely, or one to give so many times as much as the other. */
function impliedPriors({ text, sentences }: Problem, shares: Stated[]): Stated[] {
  const comparing = sentences
    .map((sentence) => splitBefore(sentence, isShare)[0])
    .find((sentence) => sentence.some((token) => /^(?:as many|equal|equally likely)$/.test(token.text)));
  const atoms = shares.length === 2 ? atomsOf(shares.map(phraseOf), (name) => name) : undefined;
  const named = comparing && atoms ? mentionsOf(comparing, atoms) : [];
  const factor = Number(/(\d+) times as many/.exec(text)?.[1] ?? 1);
  if (
    named.length !== 2 ||
    comparing?.filter((token) => isAny(token, ['num'])).length !== (factor > 1 ? 1 : 0)
  )
    return [];
  return named.map(([{ keys }], at) => ({
    ...shares[at],
    value: over(at === 0 ? factor : 1, factor + 1),
    frame: [],
    words: keys,
  }));
}

function readTree(problem: Problem): Model | undefined {
  const shares = statedIn(problem);
  const mixed = statedIn(
    problem,
    (token, _, after) =>
      isAny(token, ['num']) &&
      (after?.text === 'of'
        ? Number(token.text) > 1
        : Number(token.text) > 3 && isAny(after, ['word', 'aspect', 'be', 'have'])),
  );
  const counts = mixed.filter(({ whole }) => whole);
  if (shares.length + counts.length > MOST_STATED) return undefined;
  const halves = impliedPriors(problem, shares);
  const split = (all: Stated[], priors: Stated[]): Tree | undefined =>
    partition(
      priors,
      all.filter((one) => !priors.includes(one)),
    );
  const trees = [
    ...halvesOf(shares).map((priors) => split(shares, priors)),
    ...(shares.length === 3
      ? priorOf(problem, shares).map((prior) =>
          dichotomy(
            prior,
            shares.filter((one) => one !== prior),
          ),
        )
      : []),
    screening(problem, shares),
    ...(halves.length > 0 ? [partition(halves, shares)] : []),
    ...choices(counts, shares.length > 1 ? shares.length : MOST_STATED).map((priors) =>
      partition(
        priors,
        mixed.filter(({ whole }) => !whole),
      ),
    ),
  ];
  const models = trees.flatMap(
    (tree) =>
      (tree && treeOf(problem, tree, [...shares, ...tree[0], ...tree[1].map((branch) => branch.stated)])) ??
      [],
  );
  return models[0];
}

/** Reads total probability and Bayes: where a thing comes from, then how likely a result is from each source. */
export function readSources(problem: Problem): Model | undefined {
  return readTree({ ...problem, sentences: problem.sentences.map(withRest) }) ?? readTree(problem);
}
