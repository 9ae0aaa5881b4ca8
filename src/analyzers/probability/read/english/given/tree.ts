import { attributesIn } from '../../../count/expressions.ts';
import type { Expression, Model, Pool } from '../../../types.ts';
import { attribute, minus, not } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { twoOutcomes } from '../../scene/weighted.ts';
import { askOf, has } from './asking.ts';
import { bearing, contentOf, denies, nameOf } from './phrases.ts';
import type { Problem } from './problem.ts';
import { type Atom, mentionsOf, piecesOf } from './propositions.ts';
import type { Stated } from './stated.ts';

export const SOURCE = 'source';
/** Words that stand for an effect already told: "50% do so", "otherwise it falls to 0.2". */
const ELIDES = /\b(?:do(?:es)?(?: so)?|the same \w+)$/;
const ELIDING = /^(?:otherwise|(?:in|de)creases|falls|drops|rises|corresponding|figure)$/;

/** One source, how likely it is, and the words of what follows from it. */
export interface Branch {
  name: string;
  prior: Expression;
  chance: Expression;
  stated: Stated;
  effect: Token[];
}

export type Tree = [sources: Atom[], branches: Branch[]];

/** The model of a tree, once its one result is found among the branches' words. */
export function treeOf(
  problem: Problem,
  [sources, branches]: Tree,
  stated: Pick<Stated, 'words'>[],
): Model | undefined {
  const sourceWords = sources.flatMap(({ words, keys }) => (sources.length > 1 ? words : keys));
  // "Correctly forecasts rain" and "incorrectly forecasts rain" tell one effect, and a "false positive" is a positive.
  const adverbs = branches.map(
    ({ effect }) => effect.find(({ text }) => /^(?:(?:in)?correctly|wrongly|falsely)$/.test(text))?.text,
  );
  const opposed = adverbs.includes('correctly') && adverbs.some((word) => word && word !== 'correctly');
  for (const branch of branches)
    branch.effect = branch.effect.filter(
      ({ text }, at, all) =>
        !(opposed && adverbs.includes(text)) &&
        !(text === 'false' && /^(?:posi|nega)tive/.test(all[at + 1]?.text ?? '')),
    );
  const effects = branches.map(({ effect }) =>
    ELIDES.test(effect.map(({ text }) => text).join(' '))
      ? []
      : contentOf(effect).filter((token) => bearing(token, sourceWords) === 0 && !ELIDING.test(token.text)),
  );
  // "2% of the bolts from A and 5% of those from B are faulty" tells the effect only once.
  const trailing = effects.filter((words, index) =>
    words.some(({ start }) => start > (mentionsOf(branches[index].stated.words, sources)[0]?.[1].start ?? 0)),
  );
  const subject = effects.filter((words) => !trailing.includes(words)).flat();
  const predicates = trailing.map((words) => words.filter((word) => bearing(word, subject) === 0));
  const told =
    [predicates, trailing, effects]
      .map((all) => all.filter(({ length }) => length > 0))
      .find(({ length }) => length > 0) ?? [];
  const shared = told[0]?.filter((word) => told.every((other) => bearing(word, other) !== 0)) ?? [];
  // "Correctly" turns with the source, and so names no one effect.
  if (
    shared.every(
      (word) =>
        bearing(
          word,
          sources.flatMap(({ words }) => words),
        ) !== 0,
    ) ||
    effects
      .flat()
      .some(
        ({ text }) =>
          /correctly|accura|false|^true|reliab|wrongly/.test(text) &&
          /test|detect|identif|diagnos|predict|forecast/.test(problem.text),
      )
  )
    return undefined;
  // "Wear glasses" and "wear hats" are two effects.
  const objects = told.map((words) => words[words.findLastIndex((word) => bearing(word, shared) !== 0) + 1]);
  if (
    told.length > 1 &&
    objects.every((word) => word) &&
    objects.some((word) => bearing(word, problem.event) > 0)
  )
    return undefined;
  const name = nameOf(shared);
  const telling = shared.filter(
    (word) =>
      !/^(?:produc|manufactur|items?$|output)/.test(word.text) &&
      bearing(
        word,
        sources.flatMap(({ words }) => words),
      ) === 0,
  );
  const borrows = branches
    .flatMap(({ effect }) => contentOf(effect))
    .filter((token) => bearing(token, sourceWords) > 0);
  const result: Atom = {
    name,
    words: shared,
    keys: telling.length > 0 ? telling : shared,
    holds: has('result', name),
    borrows,
  };
  const absent = sources.length === 1 ? branches.findIndex((branch) => branch.name !== sources[0].name) : -1;
  const alias =
    absent >= 0 &&
    (branches[absent].effect === branches[absent].stated.words || branches[absent].effect.length === 0)
      ? contentOf([...branches[absent].stated.frame, ...branches[absent].stated.words]).filter(
          (word) =>
            bearing(word, [
              ...stated
                .filter((one) => !branches.some((branch) => branch.stated === one))
                .flatMap(({ words }) => words),
              ...sourceWords,
              ...effects[1 - absent],
              ...branches[1 - absent].stated.frame,
            ]) === 0,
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
  // "Diagnosed as having it" names the source only as part of the result.
  const [[leading] = []] = mentionsOf(problem.event, atoms);
  const fused =
    leading === result &&
    attributesIn(ask?.of ?? 0).length > 1 &&
    piecesOf(problem.event).filter((piece) => mentionsOf(piece, atoms).length > 0).length === 1;
  if (!ask || !attributesIn(ask).includes('result') || fused) return undefined;
  return {
    pools: [first, ...pools],
    draws: [
      { ...once, pool: SOURCE },
      { ...once, pool: { op: 'value', each: attribute(SOURCE), draws: [0] } },
    ],
    ask,
  };
}
