import { COLOURS } from '../../../commonsense/english-situations.ts';
import type { Expression, Kind, Model } from '../../../types.ts';
import { minus, range, sum } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { modelOf } from '../counting.ts';
import { readEvent } from '../event-words.ts';
import { isAny, senseOf, stemOf } from '../lexicon.ts';
import { sceneOf } from '../scene.ts';
import { OTHER } from '../stock.ts';
import { compares, keyOf, negationsIn } from './phrases.ts';
import { type Problem, statedIn } from './stated.ts';

/** Outcomes of which one trial has exactly one, with the attribute that they are values of. `whole`: there are no others. */
const OUTCOMES = [
  { name: 'colour', labels: [...COLOURS], whole: false },
  { name: 'side', labels: ['heads', 'tails'], whole: true },
  { name: 'sex', labels: ['boy', 'girl'], whole: true },
  { name: 'result', labels: ['win', 'draw', 'lose'], whole: false },
];
const MOST_SUPPOSED = 4;

function labelsIn(tokens: Token[], labels: string[]): string[] {
  return labels.filter((label) => tokens.some((token) => keyOf(token) === stemOf(label)));
}

/** Reads a biased spinner or coin, or a bag known only by the probability of each colour. */
export function readWeights(problem: Problem): Model | undefined {
  const stated = statedIn(problem);
  const setup = problem.sentences.flat();
  const outcomes = OUTCOMES.find(
    ({ labels }) =>
      stated.length > 0 &&
      stated.every(({ words }) => labelsIn(words, labels).length === 1 && negationsIn(words) === 0),
  );
  if (
    !outcomes ||
    stated.some(
      ({ words, frame }) =>
        words.some((token) => isAny(token, ['both', 'num', 'ord', 'compare', 'all'])) ||
        labelsIn(frame, outcomes.labels).length > 0,
    )
  )
    return undefined;
  const { name, labels, whole } = outcomes;
  const told = stated.map(({ words }) => labelsIn(words, labels)[0]);
  const untold = (whole ? labels : labelsIn(setup, labels)).filter((label) => !told.includes(label));
  const values = stated.map(({ value }) => value);
  if (new Set(told).size < told.length || compares('>', values, 1)) return undefined;
  const kindOf = (label: string, count: Expression): Kind => ({ count, attributes: { [name]: label } });
  const kinds = told.map((label, index) => kindOf(label, values[index]));
  const lost =
    name === 'result' && told.length === 2 ? labels.filter((label) => !told.includes(label)) : untold;
  if (!compares('=', values, 1))
    kinds.push(kindOf(lost.length === 1 ? lost[0] : OTHER, minus(1, sum(values))));
  const asked = [...problem.event, ...problem.given];
  if (labelsIn(asked, labels).some((label) => !kinds.some(({ attributes }) => attributes[name] === label)))
    return undefined;

  const counts = [
    ...new Set(
      setup
        .flatMap((token, at) =>
          isAny(setup[at + 1], ['side', 'aspect']) ? [] : (senseOf(token, 'num') ?? []),
        )
        .filter((count) => count > 1),
    ),
  ];
  const dependent = [...setup, ...asked].some(
    (token) => senseOf(token, 'replace') === false || /^(?:until|likely|equal)/.test(token.text),
  );
  if (counts.length > 1 || counts[0] > 100 || dependent) return undefined;
  const pool = { name: 'trial', kinds, weighted: true };
  const known = new Set(setup.map(keyOf).filter((stem) => !labels.some((label) => stemOf(label) === stem)));
  const labelled = (tokens: Token[]): Token[] =>
    tokens
      .filter((token) => !isAny(token, ['given']))
      .map((token) =>
        name === 'result' && labelsIn([token], labels).length > 0
          ? { ...token, senses: [{ category: 'word', value: token.text }] }
          : token,
      );
  const clauses = [problem.event, ...(labelsIn(problem.given, labels).length > 0 ? [problem.given] : [])].map(
    labelled,
  );
  for (const count of counts.length > 0 ? counts : range(1, MOST_SUPPOSED)) {
    const scene = {
      ...sceneOf([pool], [{ pool: pool.name, count, replace: 'each', ordered: true }]),
      supposed: counts.length === 0,
    };
    const [of, ...given] = clauses.map((tokens) => readEvent(tokens, scene, known));
    const fromBag =
      count > 1 &&
      /\b(?:bag|box|jar|urn)\b/.test(problem.text) &&
      ![...setup, ...asked].some((token) => isAny(token, ['replace']));
    if (![of, ...given].some(Array.isArray))
      return fromBag ? undefined : modelOf(scene, of as Expression, given as Expression[]);
  }
  return undefined;
}
