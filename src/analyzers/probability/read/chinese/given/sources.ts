import { TRIAL_OUTCOMES } from '../../../commonsense/chinese-outcomes.ts';
import type { Expression, Model } from '../../../types.ts';
import { apply, attribute, isOneOf, minus, sum } from '../../build.ts';
import { twoOutcomes } from '../../scene/weighted.ts';
import { COUNT, countValue } from '../words.ts';
import { answered, countsIn, type FamilyReader, type Question, questionsOf, sharesIn } from './figures.ts';

// Total probability and Bayes: things come from several sources, each with its share and its own rate of an outcome.

const SHARE = /占|来自|产量|比例|份额|之比|提供|生产的?[\d./]+%/;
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

/** One figure for each source, from clauses that list them all or name theirs. */
function bySource(
  clauses: string[],
  sources: string[],
  figuresOf: (words: string) => Expression[],
): Expression[] | undefined {
  const figures = new Map<string, Expression>();
  for (const words of clauses) {
    const [values, named] = [figuresOf(words), sourcesIn(words)];
    const owners = named.length > 0 ? named : values.length === sources.length ? sources : [];
    if (values.length !== owners.length && !(values.length === 1 && /[均都]/.test(words))) return undefined;
    for (const [index, owner] of owners.entries()) figures.set(owner, values[index] ?? values[0]);
  }
  const listed = sources.flatMap((source) => figures.get(source) ?? []);
  return listed.length === sources.length ? listed : undefined;
}

function proportions(words: string): Expression[] {
  const parts = RATIO.exec(words)?.[1].split(':').map(Number);
  return parts ? parts.map((part) => apply('/', part, sum(parts))) : sharesIn(words);
}

function questionModel(text: string, { context, leading, clause }: Question): Model | undefined {
  const told = [...context, ...leading].map((other) => other.text);
  const figured = told.filter((words) => proportions(words).length > 0);
  const outcomes = TRIAL_OUTCOMES.find(({ success, failure }) =>
    new RegExp(`(?:${failure}|${success})的?概率`).test(text.slice(0, clause.start)),
  );
  const sources = sourcesIn(text.slice(0, clause.start));
  if (
    !outcomes ||
    sources.length < 2 ||
    told.some((words) => /[取抽选]/.test(words) && countsIn(words.replace(/^.*[取抽选]/, '')).length > 0)
  )
    return undefined;
  const mentions = new RegExp(`(${outcomes.failure})|${outcomes.success}`);
  const rated = figured.filter((words) => !SHARE.test(words) || mentions.test(words));
  const shares = bySource(
    figured.filter((words) => !rated.includes(words)),
    sources,
    proportions,
  );
  const fails = rated.map((words) => mentions.exec(words)).find(Boolean)?.[1] !== undefined;
  const rates = bySource(rated, sources, sharesIn);
  if (
    !shares ||
    !rates ||
    rated.some((words) => mentions.test(words) && (mentions.exec(words)?.[1] !== undefined) !== fails)
  )
    return undefined;

  const outcomeIn = (words: string): Expression | undefined => {
    const found = /不是|[至恰都]/.test(words) ? null : mentions.exec(words);
    return found
      ? {
          op: 'all',
          each: isOneOf(attribute('结果'), [outcomes.names[found[1] === undefined ? 0 : 1]]),
          draws: [1],
        }
      : undefined;
  };
  const words = clause.text.replace(/的?概率.*/, '');
  const [source, ...others] = sourcesIn(words);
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
