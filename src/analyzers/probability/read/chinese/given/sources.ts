import type { Expression, Model } from '../../../types.ts';
import { apply, attribute, isOneOf, minus, sum } from '../../build.ts';
import { twoOutcomes } from '../../scene/weighted.ts';
import { COUNT, countValue } from '../words.ts';
import {
  answered,
  countsIn,
  type FamilyReader,
  outcomesOf,
  type Question,
  questionsOf,
  sharesIn,
} from './figures.ts';

// Total probability and Bayes: things come from several sources, each with its share and its own rate of an outcome.

const SHARE = /占|来自|产量|比例|份额|之比|的比|提供|生产的?[\d./]+%/;
const RATIO = /(\d+(?::\d+)+)/;
const SOURCE = new RegExp(
  `[甲乙丙丁]|(?<![A-Za-z])[A-D](?![A-Za-z(])|第(${COUNT})(?=[台条个车家批、])|(?<=第[1一、23二]*、)([2-4二三四])`,
  'g',
);

function sourcesIn(words: string): string[] {
  return [
    ...new Set(
      Array.from(words.matchAll(SOURCE), ([name, first, later]) =>
        (first ?? later) ? `第${countValue(first ?? later)}` : name,
      ),
    ),
  ];
}

function ownersIn(words: string, sources: string[]): string[] {
  const marked = sourcesIn(words).filter((name) => sources.includes(name));
  return marked.length > 0
    ? marked
    : sources.filter((name) => words.includes(name)).sort((a, b) => words.indexOf(a) - words.indexOf(b));
}

/** One figure for each source, from clauses that list them all or name theirs. */
function bySource(
  clauses: string[],
  sources: string[],
  figuresOf: (words: string) => Expression[],
): Expression[] | undefined {
  const figures = new Map<string, Expression>();
  for (const words of clauses) {
    const [values, named] = [figuresOf(words), ownersIn(words, sources)];
    const owners = named.length > 0 ? named : values.length === sources.length ? sources : [];
    if (values.length !== owners.length && !(values.length === 1 && /[均都]/.test(words))) return undefined;
    for (const [index, owner] of owners.entries()) figures.set(owner, values[index] ?? values[0]);
  }
  const missing = sources.filter((source) => !figures.has(source));
  if (missing.length === 1 && figuresOf === proportions)
    figures.set(missing[0], minus(1, sum([...figures.values()])));
  const listed = sources.flatMap((source) => figures.get(source) ?? []);
  return listed.length === sources.length ? listed : undefined;
}

function proportions(words: string): Expression[] {
  const parts = RATIO.exec(words)?.[1].split(':').map(Number);
  return parts ? parts.map((part) => apply('/', part, sum(parts))) : sharesIn(words);
}

/** The sources: by letter or number, or else as the ratio or the shares name them (货车与客车的数量之比). */
function namedSources(clauses: string[]): string[] {
  const marked = sourcesIn(clauses.join());
  if (marked.length > 1) return marked;
  const listed = clauses.map(proportions).find((shares) => shares.length > 2);
  if (listed && !clauses.some((words) => /[与和、][^\d]+占/.test(words)))
    return listed.map((_, index) => `第${index + 1}`);
  const pair = clauses
    .map((words) =>
      /([^的与和、,]{2,3})[与和、]([^的与和、,]{2,3})的?(?:数量|人数|产量)?(?:之比|的比|比例|各占|分别占)/.exec(
        words,
      ),
    )
    .find(Boolean);
  return pair
    ? [pair[1].slice(-pair[2].length), pair[2]]
    : clauses.flatMap((words) => /([^的中,]{2})占[\d./]/.exec(words)?.[1] ?? []);
}

function questionModel(text: string, { context, leading, clause }: Question): Model | undefined {
  const told = [...context, ...leading].map((other) => other.text);
  const figured = told.filter((words) => proportions(words).length > 0);
  const sources = namedSources(told);
  const rated = figured.filter((words) => !SHARE.test(words) || words.includes('概率'));
  const phrase = (words: string): string => words.replace(/的?概率.*|[\d./%、和]+的?人?|了/g, '');
  const asked = text.slice(context.findLast((other) => figured.includes(other.text))?.end ?? 0, clause.end);
  const found = rated.map((words) => outcomesOf(phrase(words), asked.replaceAll('了', '')));
  const { outcomes, fails } = found.find(Boolean) ?? {};
  const several = told.some(
    (words) => /[取抽选]/.test(words) && countsIn(words.replace(/^.*[取抽选]/, '')).length > 0,
  );
  if (!outcomes || sources.length < 2 || several || found.some((other) => other && other.fails !== fails))
    return undefined;
  const shares = bySource(
    figured.filter((words) => !rated.includes(words)),
    sources,
    proportions,
  );
  const rates = bySource(rated, sources, sharesIn);
  if (!shares || !rates) return undefined;

  const mentions = new RegExp(`(${outcomes.failure})|${outcomes.success}`);
  const outcomeIn = (words: string): Expression | undefined => {
    const match = /不是|[至都]|[不未没](?!合格)/.test(words)
      ? null
      : mentions.exec(words.replaceAll('了', ''));
    return match
      ? {
          op: 'all',
          each: isOneOf(attribute('结果'), [outcomes.names[match[1] === undefined ? 0 : 1]]),
          draws: [1],
        }
      : undefined;
  };
  const words = clause.text.replace(/的?概率.*/, '');
  const [source, ...others] = ownersIn(words, sources);
  const seen = outcomeIn(
    [...context.slice(-1), ...leading]
      .filter((other) => !figured.includes(other.text))
      .map((other) => other.text)
      .join(),
  );
  const from: Expression = { op: 'all', each: isOneOf(attribute('来源'), [source]), draws: [0] };
  const given = seen ?? (/[该此这]/.test(words) ? outcomeIn(words) : undefined);
  const of =
    source === undefined
      ? outcomeIn(words)
      : others.length === 0 && given && !/[不且]/.test(words.replace('不合格', ''))
        ? from
        : undefined;
  if (of === undefined) return undefined;
  return {
    pools: [
      {
        name: '来源',
        weighted: true,
        kinds: sources.map((name, index) => ({ count: shares[index], attributes: { 来源: name } })),
      },
      ...sources.map((name, index) =>
        twoOutcomes(name, '结果', outcomes.names, fails ? minus(1, rates[index]) : rates[index]),
      ),
    ],
    draws: [
      { pool: '来源', count: 1, replace: 'each', ordered: true },
      {
        pool: { op: 'value', each: attribute('来源'), draws: [0] },
        count: 1,
        replace: 'each',
        ordered: true,
      },
    ],
    ask: { op: 'probability', of, ...(source === undefined ? {} : { given }) },
  };
}

export const readSources: FamilyReader = (text, root) =>
  SHARE.test(text)
    ? questionsOf(text, root).map((question) =>
        answered(
          question.clause,
          question.clause.purpose.type === 'asks-probability' && questionModel(text, question),
        ),
      )
    : undefined;
