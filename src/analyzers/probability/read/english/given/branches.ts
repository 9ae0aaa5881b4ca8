import { minus, over, sum } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { isAny } from '../lexicon.ts';
import { has } from './asking.ts';
import { bearing, compares, contentOf, denies, isNegation, nameOf, negationsIn } from './phrases.ts';
import type { Problem } from './problem.ts';
import { type Atom, atomsOf, mentionsOf } from './propositions.ts';
import { pointsBack, type Stated } from './stated.ts';

import { type Branch, SOURCE, type Tree } from './tree.ts';

/** Ways in which statements may be the branches of a tree. */

export function phraseOf({ frame, words }: Stated): Token[] {
  return [...frame, ...words];
}

export function isUnconditional({ frame }: Stated): boolean {
  return !frame.some(({ text }) => /^(?:if|when|given.*|each|those|who)$/.test(text));
}

/** The words of a statement that name its source, with the "not" before them, and those that are left. */
function divide(stated: Stated, sources: readonly Atom[]): [source: Token[], effect: Token[]] {
  const { frame, words, partitive } = stated;
  if (pointsBack(stated)) return [sources[0].keys, words];
  const subject = partitive && isUnconditional(stated) && mentionsOf(words, sources).length > 0;
  if (!subject && mentionsOf(frame, sources).length > 0) return [frame, words];
  // "…for a person who is not prone" names its source last.
  const clause = words.findLastIndex(
    ({ text }, at) => text === 'for' && words.slice(at + 2, at + 4).some((word) => word.text === 'who'),
  );
  if (clause > 0 && mentionsOf(words.slice(clause), sources).length > 0)
    return [words.slice(clause), words.slice(0, clause)];
  const [[atom, first] = []] = mentionsOf(words, sources);
  // "5% of those who do not" denies the source, not the effect.
  if (!atom || !first) return [[], words.at(-1)?.text === 'not' ? words.slice(0, -1) : words];
  const at = words.indexOf(first);
  const negation = words.slice(Math.max(0, at - 4), at).findLast((token) => isNegation(token));
  const named = atom.keys.flatMap((key) => words.find((word) => bearing(word, [key]) !== 0) ?? []);
  const source = words.filter((token) => named.includes(token) || token === negation);
  return [source, words.filter((token) => !source.includes(token))];
}

/** For each source, the one statement that names it. One source may be left to the one statement that names none. */
function pairUp(sources: Atom[], priors: Stated[], others: Stated[]): Stated[] | undefined {
  const named = sources.map(({ keys }) =>
    others.filter((one) => keys.some((key) => bearing(key, phraseOf(one)) > 0)),
  );
  const spare = others.filter((one) => !named.flat().includes(one) && !one.whole && one.frame.length > 0);
  const listed = others.every((one) => one.listed);
  // "…, and 7% of its loaves" is about the source just told.
  const follows = others.every(
    (one, at) =>
      one.at > priors[at]?.at &&
      !(one.at > priors[at + 1]?.at) &&
      phraseOf(one).some(({ text }) => /^(?:its|their|his|her|these|those|them|which)$/.test(text)),
  );
  if (follows && named.every((own, at) => own.every((one) => one === others[at]))) return others;
  const paired = named.map((own, at) =>
    own.length > 0 ? own : spare.length === 1 ? spare : listed ? [others[at]] : [],
  );
  const all = paired.flat();
  return paired.every(({ length }) => length === 1) &&
    new Set(all).size === others.length &&
    all.length === others.length
    ? all
    : undefined;
}

/** Sources whose shares make up the whole, each with one statement about it. */
export function partition(priors: Stated[], others: Stated[]): Tree | undefined {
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
      (key) => others.filter((one) => bearing(key, phraseOf(one)) > 0).length < 2,
    );
  const paired = pairUp(sources, priors, others);
  if (!paired || paired.some(({ whole, value }, at) => whole && compares('>', [value], values[at])))
    return undefined;
  const branches = sources.map((source, index): Branch => {
    const stated = paired[index];
    const used = source.keys.filter((key) => bearing(key, phraseOf(stated)) > 0);
    source.keys =
      used.length > 0 && priors[index].listed
        ? used
        : source.keys.filter((key) => used.includes(key) || key === source.keys.at(-1));
    return {
      name: source.name,
      prior: counted ? over(values[index], sum(values)) : values[index],
      chance: stated.whole ? over(stated.value, values[index]) : stated.value,
      stated,
      effect: divide(stated, [source])[1],
    };
  });
  return [sources, branches];
}

/** What a share says of its things. Empty if it is cut short, to go on in the next statement: "20% of the women". */
function predicateOf({ words, partitive, at }: Stated): Token[] {
  const content = contentOf(words);
  const verb = words.findLast(
    (token) => isAny(token, ['be', 'have']) && token.start < (content.at(-1)?.start ?? 0),
  );
  const whole = partitive ? content.find(({ start }) => start > at) : undefined;
  return content.filter((word) => (verb ? word.start > verb.start : word !== whole));
}

/** One source and its absence, with a statement about each. */
export function dichotomy(prior: Stated, others: Stated[]): Tree | undefined {
  const keys = predicateOf(prior).filter((key) => others.some((one) => bearing(key, phraseOf(one)) !== 0));
  const joint = [prior, ...others].some(({ words }) =>
    words.some(({ text }) => /^(?:and|both|neither|0)$/.test(text)),
  );
  if (joint || keys.length === 0 || keys.some((key) => isAny(key, ['num']) && key.text.length === 1))
    return undefined;
  const name = nameOf(keys);
  const source: Atom = { name, words: keys, keys, holds: has(SOURCE, name) };
  const parts = others.map((stated) => divide(stated, [source]));
  // "Gold cards" are not the "basic cards", although both are cards.
  const fullness = parts.map(([words]) => keys.filter((key) => bearing(key, words) !== 0).length);
  const denied = parts.map(
    ([words], at) =>
      denies(words, keys) ||
      [others[at].words, others[at].frame].some((clause) => clause.at(-1)?.text === 'not'),
  );
  const present = denied.includes(true)
    ? denied.map((no, at) => !no && fullness[at] > 0)
    : fullness.map((size, at) => size > fullness[1 - at]);
  if (present[0] === present[1]) return undefined;
  const [named, absent] = present[0] ? others : others.toReversed();
  if (!denied.includes(true) && !namesAnother(absent, [...prior.frame, ...prior.words, ...phraseOf(named)]))
    return undefined;
  // A key that is also said of the absent source, or of the effect, tells nothing apart.
  const common = [
    ...(denied.includes(true) ? [] : parts[present.indexOf(false)][0]),
    ...parts.flatMap(([, effect]) => effect),
  ];
  const telling = keys.filter((key) => bearing(key, common) === 0);
  const ordinals = telling.filter((key) => isAny(key, ['ord']));
  source.keys = [ordinals, telling, keys].find(({ length }) => length > 0) ?? keys;
  const chance = denies(prior.words, keys) ? minus(1, prior.value) : prior.value;
  const branches = others.map((stated, index) => ({
    name: present[index] ? name : `not ${name}`,
    prior: present[index] ? chance : minus(1, chance),
    chance: stated.value,
    stated,
    effect: isGapped(stated, others[1 - index], parts[1 - index][1]) ? [] : parts[index][1],
  }));
  return [[source], branches];
}

/** Whether a statement names only its source, as the other tells the effect first: "flags 80% of spam and 10% of real mail". */
function isGapped({ words, at, partitive }: Stated, other: Stated, effect: Token[]): boolean {
  const told = contentOf(effect);
  return (
    partitive &&
    other.at < at &&
    contentOf(words).every(({ start }) => start > at) &&
    told.some(({ start }) => start < other.at) &&
    told.filter(({ start }) => start > other.at).length < 2 &&
    contentOf(words).length < 3
  );
}

/** Whether a statement is about things that no other is about: "5% of the gold cards", "otherwise". */
function namesAnother({ frame, words, partitive }: Stated, said: Token[]): boolean {
  const subject = frame.length > 0 ? contentOf(frame) : contentOf(words).slice(0, partitive ? 2 : 1);
  return (
    [...frame, ...words].some(
      ({ text }) => text === 'otherwise' || ((partitive || frame.length > 0) && /^others?$/.test(text)),
    ) || subject.some((word) => bearing(word, said) === 0)
  );
}

/** How a test's figures are named: whether each is of those who have the condition, and of a positive result. */
const SCREENING: [words: RegExp, present: boolean, positive: boolean][] = [
  [/sensitivity/, true, true],
  [/specificity/, false, false],
  [/false positive/, false, true],
  [/false negative/, true, false],
];

/** A test for a condition, known by its sensitivity, specificity, false results or accuracy. */
export function screening({ text, sentences, event, given }: Problem, shares: Stated[]): Tree | undefined {
  const wording = (one: Stated): string =>
    phraseOf(one)
      .map((token) => token.text)
      .join(' ');
  const figures = shares.filter(
    (one) =>
      /accura|reliab|correct (?:result|outcome|diagnosis)/.test(wording(one)) ||
      SCREENING.some(([words]) => words.test(wording(one))),
  );
  const [prior, ...others] = shares.filter((one) => !figures.includes(one));
  const result = [...sentences.flat(), ...given, ...event].find((token) =>
    /^(?:posi|nega)tive$/.test(token.text),
  );
  const keys = prior ? predicateOf(prior) : [];
  if (
    !result ||
    others.length > 0 ||
    keys.length === 0 ||
    negationsIn(prior.words) > 0 ||
    !/\btest/.test(text)
  )
    return undefined;
  const name = nameOf(keys);
  const branches = [true, false].flatMap((present) =>
    figures.flatMap((stated): Branch[] => {
      const named = SCREENING.find(([words]) => words.test(wording(stated)));
      const mentioned = phraseOf(stated).some((word) => bearing(word, keys) !== 0 || word.text === 'healthy');
      const concerns =
        named?.[1] ??
        (figures.length === 1
          ? present
          : mentioned
            ? !denies(phraseOf(stated), keys) && !wording(stated).includes('healthy')
            : undefined);
      const effect = [
        { ...result, start: stated.at, text: (named?.[2] ?? present) ? 'positive' : 'negative' },
      ];
      return concerns === present
        ? [
            {
              name: present ? name : `not ${name}`,
              prior: present ? prior.value : minus(1, prior.value),
              chance: stated.value,
              stated,
              effect,
            },
          ]
        : [];
    }),
  );
  return branches.length === 2 && branches[0].name !== branches[1].name
    ? [[{ name, words: keys, keys, holds: has(SOURCE, name) }], branches]
    : undefined;
}
