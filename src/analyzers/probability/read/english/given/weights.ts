import { COLOURS } from '../../../commonsense/english-situations.ts';
import type { Expression, Kind, Model } from '../../../types.ts';
import { minus, over, range, sum } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { modelOf } from '../counting.ts';
import { readEvent } from '../event-words.ts';
import { isAny, senseOf, stemOf } from '../lexicon.ts';
import { sceneOf } from '../scene.ts';
import { OTHER } from '../stock.ts';
import { compares, keyOf, negationsIn } from './phrases.ts';
import { figuresIn, mixesDevices, type Problem, type Stated, statedIn } from './stated.ts';

/** Outcomes of which one trial has exactly one, with the attribute that they are values of. `whole`: there are no others. */
const OUTCOMES = [
  { name: 'colour', labels: [...COLOURS], whole: false },
  { name: 'side', labels: ['heads', 'tails'], whole: true },
  { name: 'sex', labels: ['boy', 'girl'], whole: true },
  { name: 'result', labels: ['win', 'draw', 'lose'], whole: false },
];
const MOST_SUPPOSED = 4;

/** The labels that some words name, in their order. */
function labelsIn(tokens: Token[], labels: string[]): string[] {
  return [
    ...new Set(tokens.flatMap((token) => labels.find((label) => keyOf(token) === stemOf(label)) ?? [])),
  ];
}

/** Shares told by comparison: in the ratio 2:3, twice as many red as blue, equal numbers of each. */
function ratioIn(sentence: Token[], size: number): number[] | undefined {
  const words = sentence.map(({ text }) => text).join(' ');
  const listed = /ratio\b[a-z :]*?(\d+(?: (?::|to) \d+)+)/.exec(words)?.[1].match(/\d+/g)?.map(Number);
  const factor = /(\d+) times as many/.exec(words)?.[1];
  const parts =
    listed ??
    (factor ? [Number(factor), 1] : /equal numbers? of/.test(words) ? Array(size).fill(1) : undefined);
  return parts?.length === size &&
    size > 1 &&
    words.match(/\d+/g)?.length === (listed?.length ?? (factor ? 1 : undefined))
    ? parts
    : undefined;
}

interface Shares {
  outcomes: (typeof OUTCOMES)[number];
  told: string[];
  values: Expression[];
  /** The sentence that gives a ratio, whose numbers count no trials. */
  ratio?: Token[];
}

function sharesOf(problem: Problem): Shares | undefined {
  const stated = statedIn(problem);
  const lists = problem.sentences.flatMap((sentence) =>
    figuresIn(sentence, (token) => isAny(token, ['word']))
      .filter(({ length }) => length > Math.max(2, stated.length - 1) && stated.length > 1)
      .map((run) => run.map((at) => sentence[at].text)),
  );
  const compound = ({ words }: Stated): boolean =>
    negationsIn(words) > 0 || words.some((token) => isAny(token, ['both', 'num', 'ord', 'compare', 'all']));
  for (const outcomes of [...OUTCOMES, ...lists.map((labels) => ({ name: 'kind', labels, whole: true }))]) {
    const { labels } = outcomes;
    if (
      stated.length > 0 &&
      stated.every(
        (one) =>
          labelsIn(one.words, labels).length === 1 &&
          labelsIn(one.frame, labels).length === 0 &&
          !compound(one),
      )
    ) {
      if (outcomes.name === 'result' && /\b(?:beat|against|versus)/.test(problem.text)) return undefined;
      const single = outcomes.name !== 'kind' || /\b(?:1 of|either|only|can)\b/.test(problem.text);
      return single
        ? {
            outcomes,
            told: stated.map(({ words }) => labelsIn(words, labels)[0]),
            values: stated.map(({ value }) => value),
          }
        : undefined;
    }
    const told = labelsIn(problem.sentences.flat(), labels);
    for (const ratio of stated.length === 0 ? problem.sentences : []) {
      const parts = ratioIn(ratio, told.length);
      const compared = ratio.slice(
        Math.max(
          0,
          ratio.findIndex(({ text }) => text === 'as many'),
          ratio.findIndex(
            ({ text }, at) =>
              text === 'ratio' && ratio[at + 1]?.text === 'of' && !isAny(ratio[at + 2], ['num']),
          ),
        ),
      );
      const order = labelsIn(compared, labels);
      if (parts && order.length === told.length)
        return { outcomes, told: order, values: parts.map((part) => over(part, sum(parts))), ratio };
    }
  }
  return undefined;
}

/** Reads a biased spinner or coin, or a bag known only by the probability or the ratio of each colour. */
export function readWeights(problem: Problem): Model | undefined {
  const shares = sharesOf(problem);
  if (!shares || mixesDevices(problem)) return undefined;
  const { outcomes, told, values, ratio } = shares;
  const { name, labels, whole } = outcomes;
  const setup = problem.sentences
    .flat()
    .filter((token) => !(ratio?.includes(token) && isAny(token, ['num', 'idle'])));
  const untold = (whole ? labels : labelsIn(setup, labels)).filter((label) => !told.includes(label));
  if (new Set(told).size < told.length || compares('>', values, 1)) return undefined;
  if (whole && untold.length === 0 && !compares('=', values, 1)) return undefined;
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
          isAny(setup[at + 1], ['side', 'aspect']) || setup[at + 2]?.text === ':'
            ? []
            : (senseOf(token, 'num') ?? []),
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
      (!!ratio || /\b(?:bag|box|jar|urn)\b/.test(problem.text)) &&
      ![...setup, ...asked].some((token) => isAny(token, ['replace']));
    if (![of, ...given].some(Array.isArray))
      return fromBag ? undefined : modelOf(scene, of as Expression, given as Expression[]);
  }
  return undefined;
}
