import { choices } from '../../../count/combinatorics.ts';
import { attributesIn } from '../../../count/expressions.ts';
import type { Expression, Model, Pool } from '../../../types.ts';
import { attribute, minus, not, over, sum } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { twoOutcomes } from '../../scene/weighted.ts';
import { isAny } from '../lexicon.ts';
import { askOf, has } from './asking.ts';
import { bearing, compares, contentOf, denies, isNegation, nameOf } from './phrases.ts';
import { type Atom, atomsOf, mentionsOf } from './propositions.ts';
import { type Problem, type Stated, statedIn, withRest } from './stated.ts';

const SOURCE = 'source';
const MOST_STATED = 10;

/** One source, how likely it is, and the words of what follows from it. */
interface Branch {
  name: string;
  prior: Expression;
  chance: Expression;
  stated: Stated;
  effect: Token[];
}

type Tree = [sources: Atom[], branches: Branch[]];

/** The statements that may give the sources: the first half, the second half, or every other one. */
function halvesOf(stated: Stated[]): Stated[][] {
  const half = stated.length / 2;
  if (half < 2 || !Number.isInteger(half)) return [];
  return [stated.slice(0, half), stated.slice(half), stated.filter((_, index) => index % 2 === 0)];
}

function isUnconditional({ frame }: Stated): boolean {
  return !frame.some(({ text }) => /^(?:if|when|given.*|each|those|who)$/.test(text));
}

/** The words of a statement that name its source, with the "not" before them, and those that are left. */
function divide({ frame, words }: Stated, sources: readonly Atom[]): [source: Token[], effect: Token[]] {
  if (mentionsOf(frame, sources).length > 0) return [frame, words];
  const [[atom, first] = []] = mentionsOf(words, sources);
  // "5% of those who do not" denies the source, not the effect.
  if (!atom || !first) return [[], words.at(-1)?.text === 'not' ? words.slice(0, -1) : words];
  const at = words.indexOf(first);
  const near = words.slice(Math.max(0, at - 4), at);
  const negation = near.findLastIndex((token) => isNegation(token));
  const source = words.filter(
    (token) => bearing(token, atom.keys) !== 0 || (negation >= 0 && token === near[negation]),
  );
  return [source, words.filter((token) => !source.includes(token))];
}

/** Sources whose shares make up the whole, each with one statement about it. */
function partition(priors: Stated[], others: Stated[]): Tree | undefined {
  const counted = priors.every(({ whole }) => whole);
  const values = priors.map(({ value }) => value);
  const sources =
    counted || compares('=', values, 1)
      ? atomsOf(
          priors.map(({ words }) => words),
          (name) => has(SOURCE, name),
        )
      : undefined;
  if (!sources || others.some(({ whole }) => whole && !counted)) return undefined;
  // A word of one prior that the statements about several sources use is no name.
  for (const source of sources)
    source.keys = source.keys.filter(
      (key) => others.filter(({ frame, words }) => bearing(key, [...frame, ...words]) > 0).length < 2,
    );
  const branches = sources.flatMap((source, index) => {
    const own = others.filter(({ frame, words }) =>
      source.keys.some((key) => bearing(key, [...frame, ...words]) > 0),
    );
    const prior = counted ? over(values[index], sum(values)) : values[index];
    if (own.length === 1)
      source.keys = source.keys.filter(
        (key) => bearing(key, [...own[0].frame, ...own[0].words]) > 0 || key === source.keys.at(-1),
      );
    if (own.length !== 1 || (own[0].whole && compares('>', [own[0].value], values[index]))) return [];
    const chance = own[0].whole ? over(own[0].value, values[index]) : own[0].value;
    return [{ name: source.name, prior, chance, stated: own[0], effect: divide(own[0], [source])[1] }];
  });
  return new Set(branches.map(({ stated }) => stated)).size === priors.length
    ? [sources, branches]
    : undefined;
}

/** One source and its absence, with a statement about each. */
function dichotomy(prior: Stated, others: Stated[]): Tree | undefined {
  const content = contentOf(prior.words);
  const phrases = others.map(({ frame, words }) => [...frame, ...words]);
  const verb = prior.words.findIndex((token) => isAny(token, ['be', 'have']));
  const predicate = content.filter(({ start }) => verb >= 0 && start > prior.words[verb].start);
  const keys = (
    predicate.length > 0 ? predicate : content.slice(prior.partitive && content.length > 1 ? 1 : 0)
  ).filter((key) => phrases.some((phrase) => phrase.some((token) => bearing(token, [key]) !== 0)));
  const joint = others.some(({ words }) => words.some(({ text }) => /^(?:and|both|neither|0)$/.test(text)));
  // "20% of the women" is cut short, and goes on in the next statement.
  if (prior.partitive && content.length < 2 && verb < 0) return undefined;
  if (joint || keys.length === 0 || keys.some(({ text }) => /^\d$/.test(text))) return undefined;
  const name = nameOf(keys);
  const source: Atom = { name, words: keys, keys, holds: has(SOURCE, name) };
  const parts = others.map((stated) => divide(stated, [source]));
  const present = parts.map(([words]) => words.length > 0 && !denies(words, keys));
  if (
    present[0] === present[1] ||
    parts.some(
      ([words], index) => words.length === 0 && !others[index].partitive && others[index].frame.length === 0,
    )
  )
    return undefined;
  const chance = denies(prior.words, keys) ? minus(1, prior.value) : prior.value;
  const branches = others.map((stated, index) => ({
    name: present[index] ? name : `not ${name}`,
    prior: present[index] ? chance : minus(1, chance),
    chance: stated.value,
    stated,
    effect: parts[index][1],
  }));
  return [[source], branches];
}

function treeOf(
  problem: Problem,
  [sources, branches]: Tree,
  stated: Pick<Stated, 'words'>[],
): Model | undefined {
  const sourceWords = sources.flatMap(({ words }) => words);
  const effects = branches.map(({ effect }) =>
    contentOf(effect).filter((token) => bearing(token, sourceWords) === 0),
  );
  // "2% of the bolts from A and 5% of those from B are faulty" tells the effect only once.
  const trailing = effects.filter((words, index) =>
    words.some(({ start }) => start > (mentionsOf(branches[index].stated.words, sources)[0]?.[1].start ?? 0)),
  );
  const told = trailing.length > 0 ? trailing : effects.filter(({ length }) => length > 0);
  const shared = told[0]?.filter((word) => told.every((other) => bearing(word, other) !== 0)) ?? [];
  // "Correctly" turns with the source, and so names no one effect.
  if (
    shared.length === 0 ||
    effects
      .flat()
      .some(
        ({ text }) =>
          /correctly|accura|false|^true|reliab|wrongly/.test(text) &&
          /test|detect|identif|diagnos|predict|forecast/.test(problem.text),
      )
  )
    return undefined;
  const name = nameOf(shared);
  const result: Atom = { name, words: shared, keys: shared, holds: has('result', name) };
  const absent = sources.length === 1 ? branches.findIndex((branch) => branch.name !== sources[0].name) : -1;
  const alias =
    absent >= 0 && branches[absent].effect === branches[absent].stated.words
      ? contentOf([...branches[absent].stated.frame, ...effects[absent]]).filter(
          (word) =>
            bearing(word, [...sourceWords, ...effects[1 - absent], ...branches[1 - absent].stated.frame]) ===
            0,
        )
      : [];
  const atoms = [
    ...sources,
    result,
    ...(alias.length > 0 ? [{ name: '', words: alias, keys: alias, holds: not(sources[0].holds) }] : []),
  ];
  const ask = askOf(problem, atoms, new Set(stated.flatMap(({ words }) => words)));
  const pools = branches.map(({ name: source, chance: value, effect }) =>
    twoOutcomes(source, 'result', [name, `not ${name}`], denies(effect, shared) ? minus(1, value) : value),
  );
  const first: Pool = {
    name: SOURCE,
    weighted: true,
    kinds: branches.map((branch) => ({ count: branch.prior, attributes: { [SOURCE]: branch.name } })),
  };
  const once = { count: 1, replace: 'each', ordered: true } as const;
  if (!ask || !attributesIn(ask).includes('result')) return undefined;
  return {
    pools: [first, ...pools],
    draws: [
      { ...once, pool: SOURCE },
      { ...once, pool: { op: 'value', each: attribute(SOURCE), draws: [0] } },
    ],
    ask,
  };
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
  const total = counts.length % 2 === 1 ? Math.max(...counts.map(({ value }) => Number(value))) : undefined;
  const parts = counts.filter(({ value }) => value !== total);
  const halves =
    shares.length === 2 && /equal (?:number|proportion)|as many \w+ as/.test(problem.text)
      ? shares.map((one) => ({ ...one, value: 0.5, frame: [], words: contentOf(one.words).slice(0, 1) }))
      : [];
  const split = (all: Stated[], priors: Stated[]): Tree | undefined =>
    partition(
      priors,
      all.filter((one) => !priors.includes(one)),
    );
  const trees = [
    ...halvesOf(shares).map((priors) => split(shares, priors)),
    ...(shares.length === 3
      ? shares.filter(isUnconditional).map((prior) =>
          dichotomy(
            prior,
            shares.filter((one) => one !== prior),
          ),
        )
      : []),
    ...(halves.length > 0 ? [partition(halves, shares)] : []),
    ...(shares.length === 0
      ? halvesOf(parts)
          .filter(
            (priors) =>
              total === undefined ||
              compares(
                '=',
                priors.map(({ value }) => value),
                total,
              ),
          )
          .map((priors) => split(parts, priors))
      : []),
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
  return models.length === 1 || shares.length > 3 ? models[0] : undefined;
}

/** Reads total probability and Bayes: where a thing comes from, then how likely a result is from each source. */
export function readSources(problem: Problem): Model | undefined {
  return readTree({ ...problem, sentences: problem.sentences.map(withRest) }) ?? readTree(problem);
}
