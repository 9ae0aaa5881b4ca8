import { COLOURS } from '../../../commonsense/english-situations.ts';
import type { Expression, Kind, Model } from '../../../types.ts';
import { minus, over, range, sum } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { modelOf } from '../counting.ts';
import { readEvent } from '../event-words.ts';
import { OTHER } from '../labels.ts';
import { isAny, senseOf, stemOf } from '../lexicon.ts';
import { sceneOf } from '../scene.ts';
import { bearing, changesSide, compares, contentOf, isMeasurement, keyOf, negationsIn } from './phrases.ts';
import { isShare, mixesDevices, type Problem } from './problem.ts';
import { figuresIn, type Stated, statedIn, withRest } from './stated.ts';

/** Outcomes of which one trial has exactly one, with the attribute that they are values of. `whole`: there are no others. */
const OUTCOMES = [
  { name: 'colour', labels: [...COLOURS], whole: false },
  { name: 'side', labels: ['heads', 'tails'], whole: true },
  { name: 'sex', labels: ['boy', 'girl'], whole: true },
  { name: 'result', labels: ['win', 'draw', 'lose'], whole: false },
];
const OF_ALL_FACES = [
  'property',
  'compare',
  'bound',
  'measure',
  'multiple',
  'factor',
  'doubles',
  'same',
  'different',
] as const;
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

/** Three or more shares that make up the whole, or those of a die's faces, are of outcomes that exclude each other. */
function categoriesIn({ text, sentences }: Problem, stated: Stated[]): Shares | undefined {
  const values = stated.map(({ value }) => value);
  const listed = sentences
    .filter((sentence) => !sentence.some(isShare))
    .flatMap((sentence) =>
      figuresIn(sentence, (token) => isAny(token, ['num'])).map((run) => run.map((at) => sentence[at].text)),
    )
    .find(({ length }) => length > 2);
  const faces = /spinner/.test(text)
    ? listed
    : /\bdic?e\b/.test(text)
      ? range(1, Number(/(\d+) sided/.exec(text)?.[1] ?? 6)).map(String)
      : undefined;
  const plain = stated.every(
    ({ words }) => negationsIn(words) === 0 && !words.some(({ text }) => /^(?:both|neither|and)$/.test(text)),
  );
  if (!plain || !(faces || (stated.length > 2 && compares('=', values, 1)))) return undefined;
  const numbers = stated.map(({ words }) =>
    words.filter((token) => isAny(token, ['num']) || isAny(token, ['nums'])),
  );
  if (numbers.every(({ length }) => length === 1)) {
    const told = numbers.map(([{ text }]) => String(Number.parseInt(text, 10)));
    const open = stated.some(({ words }) => words.some((token) => isAny(token, ['bound', 'compare'])));
    return open
      ? undefined
      : { outcomes: { name: 'number', labels: faces ?? told, whole: true }, told, values };
  }
  const contents = stated.map(({ words }) => contentOf(words));
  const told = contents.map(
    (words, at) =>
      (stated[at].listed
        ? words[0]
        : words.findLast((word) => contents.every((other) => other === words || bearing(word, other) <= 0))
      )?.text ?? '',
  );
  return faces || told.includes('')
    ? undefined
    : { outcomes: { name: 'kind', labels: told, whole: true }, told, values };
}

function sharesOf(problem: Problem): Shares | undefined {
  const stated = statedIn({ ...problem, sentences: problem.sentences.map(withRest) });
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
      if (outcomes.name === 'result' && stated.some(({ words }) => changesSide(words, problem.event)))
        return undefined;
      const single = outcomes.name !== 'kind' || /\b(?:1 of|either|only|can)\b/.test(problem.text);
      if (!single) break;
      return {
        outcomes,
        told: stated.map(({ words }) => labelsIn(words, labels)[0]),
        values: stated.map(({ value }) => value),
      };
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
  return stated.length > 0 ? categoriesIn(problem, stated) : undefined;
}

/** Reads a biased spinner or coin, or a bag known only by the probability or the ratio of each colour. */
export function readWeights(problem: Problem): Model | undefined {
  const shares = sharesOf(problem);
  if (!shares || mixesDevices(problem)) return undefined;
  const { outcomes, told, values, ratio } = shares;
  const { name, labels, whole } = outcomes;
  const isValue = (token: Token, at: number, tokens: Token[]): boolean =>
    name === 'number' &&
    (labels.includes(token.text) || token.text === 'equally likely') &&
    !isAny(tokens[at + 1], ['times', 'toss', 'device']);
  const setup = problem.sentences
    .flat()
    .filter(
      (token, at, tokens) =>
        !(ratio?.includes(token) && isAny(token, ['num', 'idle'])) && !isValue(token, at, tokens),
    );
  // What is said of an outcome after the figures may change them: "Mint has sold out."
  const figured = problem.sentences.findLastIndex((sentence) => sentence.some(isShare));
  if (name === 'kind' && labelsIn(problem.sentences.slice(figured + 1).flat(), labels).length > 0 && !ratio)
    return undefined;
  const untold = (whole ? labels : labelsIn(setup, labels)).filter((label) => !told.includes(label));
  if (new Set(told).size < told.length || compares('>', values, 1)) return undefined;
  if (whole && untold.length === 0 && !compares('=', values, 1)) return undefined;
  const kindOf = (label: string, count: Expression): Kind => ({
    count,
    attributes: { [name]: name === 'number' ? Number(label) : label },
  });
  const kinds = told.map((label, index) => kindOf(label, values[index]));
  const lost =
    name === 'result' && told.length === 2 ? labels.filter((label) => !told.includes(label)) : untold;
  const alike = whole && /\b(?:other|remaining)\b[\w ]+equally likely/.test(problem.text);
  const others = alike || lost.length === 1 ? lost : [OTHER];
  // Where only some faces' chances are told, the question may name no others.
  const vague = problem.event.some((token) =>
    isAny(token, ['num', 'nums'])
      ? !told.includes(String(Number.parseInt(token.text, 10)))
      : isAny(token, OF_ALL_FACES),
  );
  if (name === 'number' && others[0] === OTHER && !compares('=', values, 1) && vague) return undefined;
  if (!compares('=', values, 1))
    kinds.push(...others.map((label) => kindOf(label, over(minus(1, sum(values)), others.length))));
  const asked = [...problem.event, ...problem.given];
  if (
    labelsIn(asked, labels).some(
      (label) => !kinds.some(({ attributes }) => String(attributes[name]) === label),
    )
  )
    return undefined;

  const counts = [
    ...new Set(
      setup
        .flatMap((token, at) =>
          isAny(setup[at + 1], ['side', 'aspect']) ||
          isMeasurement(setup[at + 1]) ||
          setup[at + 2]?.text === ':'
            ? []
            : (senseOf(token, 'num') ?? []),
        )
        .filter((count) => count > 1),
    ),
  ];
  const dependent = [...setup, ...asked].some(
    (token) => senseOf(token, 'replace') === false || /^(?:until|likely|equal)/.test(token.text),
  );
  // A number in the question is one of the values, unless several trials are told.
  const single = name === 'number' && counts.length === 0;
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
  for (const count of counts.length > 0 ? counts : range(1, single ? 1 : MOST_SUPPOSED)) {
    const scene = {
      ...sceneOf([pool], [{ pool: pool.name, count, replace: 'each', ordered: true }]),
      supposed: counts.length === 0,
      valued: single && !/\bdic?e\b/.test(problem.text),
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
