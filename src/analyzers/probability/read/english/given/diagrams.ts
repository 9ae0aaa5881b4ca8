import { DONE_BY_ANY } from '../../../commonsense/english-situations.ts';
import type { Draw, Expression, Kind, Measure, Model, Pool } from '../../../types.ts';
import { minus, range, sum, unknown } from '../../build.ts';
import { twoOutcomes } from '../../scene/weighted.ts';
import { isAny } from '../lexicon.ts';
import { bearing, compares, contentOf, keyOf } from './phrases.ts';
import type { Problem } from './problem.ts';
import { type Atom, literalsOf } from './propositions.ts';
import type { Stated } from './stated.ts';

/** Models of events that may overlap, are independent, or exclude each other. */

const LETTERS = 'abcdefgh';

function drawOnce({ name }: Pool): Draw {
  return { pool: name, count: 1, replace: 'each', ordered: true };
}

/** Every way for the events to overlap, each with a probability that the stated ones are to fix. */
export function diagram(atoms: Atom[], facts: Expression[], ask: Measure): Model {
  const cells = range(0, 2 ** atoms.length - 1);
  const names = cells.slice(1).map((cell) => LETTERS[cell - 1]);
  const kinds = cells.map(
    (cell): Kind => ({
      count: cell < names.length ? unknown(names[cell]) : minus(1, sum(names.map(unknown))),
      attributes: Object.fromEntries(
        atoms.map(({ name }, index) => [name, (cell >> index) % 2 === 0 ? 'yes' : 'no']),
      ),
    }),
  );
  const pool = { name: 'all', kinds, weighted: true };
  return {
    pools: [pool],
    draws: [drawOnce(pool)],
    ask,
    unknowns: names.map((name) => ({ name, type: 'probability' })),
    facts,
  };
}

/** Two unlike things said of one subject may well go together: "a man is tall… he is heavy". */
function isOfOneThing([first, second]: Stated[]): boolean {
  const pronoun = second.words.some(
    ({ text }, at) => /^(?:it|he|she)$/.test(text) && second.words[at - 1]?.text === 'that',
  );
  return (
    pronoun &&
    contentOf(second.words).every((word) => bearing(word, first.words) === 0) &&
    first.words.some((token, at) => token.text === 'is' && isAny(first.words[at + 1], ['word']))
  );
}

/** Events of which nothing joint is stated: they exclude each other, or are independent. */
export function separate(problem: Problem, atoms: Atom[], stated: Stated[], ask: Measure): Model | undefined {
  const values = stated.map(({ value, words }, index) =>
    literalsOf(words, [atoms[index]])[0]?.[1] === false ? minus(1, value) : value,
  );
  const counted = stated.some(({ whole }) => whole);
  const joint = problem.event.some(
    ({ text }) =>
      /^(?:and|both|but|all|neither|none|exactly|at least|only|contradicts?|disagree)$/.test(text) ||
      DONE_BY_ANY.includes(text),
  );
  const fits = !compares('>', values, 1);
  const exhaustive = compares('=', values, 1);
  const abstract = atoms.every(({ words }) => words.every((word) => isAny(word, ['letter', 'get'])));
  const independent =
    /independent/.test(problem.text) ||
    (joint &&
      !counted &&
      !abstract &&
      !stated.some(({ partitive }) => partitive) &&
      !/exclusive/.test(problem.text) &&
      (!fits || !problem.event.some(({ text }) => text === 'nor')) &&
      !(exhaustive && atoms.length > 2));
  if (independent && !counted) {
    // Two wins may be of one race, unless one player is said to play two games.
    const rivals = atoms.every(({ words, keys }) =>
      words.some(
        (word) =>
          keyOf(word) === 'win' && (word.start > (keys[0]?.start ?? 0) || !/\bplay/.test(problem.text)),
      ),
    );
    if ((ask.given !== undefined || rivals || isOfOneThing(stated)) && !/independent/.test(problem.text))
      return undefined;
    const pools = atoms.map(({ name }, index) => twoOutcomes(name, name, ['yes', 'no'], values[index]));
    return { pools, draws: pools.map(drawOnce), ask };
  }
  if (
    !fits ||
    !(
      exhaustive ||
      /exclusive/.test(problem.text) ||
      (!counted && (atoms.length > 2 || /spinner|bag|\bdi[c]?e\b|\bdraws?\b/.test(problem.text)))
    )
  )
    return undefined;
  const kindOf = (count: Expression, at: number): Kind => ({
    count,
    attributes: Object.fromEntries(atoms.map(({ name }, index) => [name, index === at ? 'yes' : 'no'])),
  });
  const pool = {
    name: 'all',
    weighted: true,
    kinds: [...values.map(kindOf), ...(exhaustive ? [] : [kindOf(minus(1, sum(values)), -1)])],
  };
  return joint && !problem.event.some(({ text }) => text === 'neither')
    ? undefined
    : { pools: [pool], draws: [drawOnce(pool)], ask };
}
