import type { TrialOutcomes } from '../../../commonsense/chinese-outcomes.ts';
import type { Expression, Model } from '../../../types.ts';
import { apply, minus, sum } from '../../build.ts';
import {
  addUpToOne,
  CONTRAST,
  countsIn,
  eachProbability,
  type FamilyReader,
  outcomesOf,
  type Purposed,
  type Question,
  sharesIn,
} from './figures.ts';
import { choicesIn } from './guesses.ts';
import { commonEnding, JOINT } from './labels.ts';
import { literal, sourcesOf, twoSided } from './source-names.ts';
import { findOutcomes, type Sources, type Tree, treeModel } from './tree.ts';

// Total probability and Bayes: things come from several sources, each with its share and its own rate of an outcome.

const SHARE = /占|之比|的比[为是例]|比例|份额/;
const RATIO = /\d+(?::\d+)+/;
const FIGURES =
  /的?(?:概率|比例|频率).*|[率]?(?:分别|依次|[均都各约])*[为是占]?[\d./]+(?:%|(?<=[./]\d+))的?|了/g;
const CONDITIONAL = /^(?:[而但且]|已知)?(?:若|如果|假如|当)|(?:时|[条情][件况]下)$/;
const ILLNESS: TrialOutcomes = {
  names: ['患病', '未患病'],
  success: '患有?[^,@]{0,4}?[病癌症]者?|患者|病人|感染者?|[带染][菌病]者?|有病|发病|盛行',
  failure: '健康|正常人|无病',
};
const TEST: TrialOutcomes = { names: ['阳性', '阴性'], success: '阳性', failure: '阴性' };
const KNOWING: TrialOutcomes = {
  names: ['会做', '不会做'],
  success: '知道(?:正确)?(?:答案)?|会[做答解]',
  failure: '[猜蒙]的',
};
const ANSWER: TrialOutcomes = { names: ['答对', '答错'], success: '[答做选]对', failure: '[答做选]错' };

/** A clause with figures: its words without them, after the condition that it stands under, if any. */
interface Statement {
  clause: Purposed;
  condition: string;
  words: string;
  values: Expression[];
}

function proportional(parts: number[]): Expression[] {
  return parts.map((part) => apply('/', part, sum(parts)));
}

function statementsOf(told: Purposed[]): Statement[] {
  return told.flatMap((clause, index) => {
    const ratio = RATIO.exec(clause.text)?.[0].split(':').map(Number);
    const values = ratio ? proportional(ratio) : sharesIn(clause.text);
    const previous = told[index - 1];
    const under = previous && !previous.final && sharesIn(previous.text).length === 0 && previous.text;
    const own = clause.text
      .replace(RATIO, '')
      .replace(FIGURES, '')
      .replace(/[、和与]+$|^(?:则|那么)/g, '');
    const [, inline = '', words] = /^(.+(?:(?<![小准按及同])时|[条情][件况]下))?(.*)$/.exec(own) ?? [];
    const condition = (under && CONDITIONAL.test(under) ? under : inline).replace(
      new RegExp(`${CONDITIONAL.source}|^在|的(?=..下$)|了`, 'g'),
      '',
    );
    return values.length > 0 ? [{ clause, condition, words, values }] : [];
  });
}

/** One figure for each source, from statements that list them all or name theirs. Each figure is used. */
function bySource(
  owned: { named: string[]; values: Expression[]; clause: Purposed }[],
  names: string[],
): Map<string, Expression> | undefined {
  const figures = new Map<string, Expression>();
  for (const { named, values, clause } of owned) {
    const alike = values.length === 1 && /[均都各]/.test(clause.text);
    const owners = named.length > 0 ? named : values.length === names.length || alike ? names : [];
    if ((values.length !== owners.length && !alike) || owners.some((owner) => figures.has(owner)))
      return undefined;
    for (const [index, owner] of owners.entries()) figures.set(owner, values[index] ?? values[0]);
  }
  return figures;
}

/** Shares that are no fractions: each source's count, or a choice at random among them. */
function impliedShares(plain: string[], { names, find }: Sources): Expression[] | undefined {
  const items = plain.flatMap((words) => words.split(/(?<=\d[^\d、]{1,2})[、和]/));
  const counts = names.map((name) =>
    items.filter((words) => find(words).named.join() === name).flatMap(countsIn),
  );
  if (plain.some((words) => /[倍比]|多|少|相同|相等/.test(words))) return undefined;
  const listing = plain.find(
    (words) =>
      /分别|依次/.test(words) && find(words).named.join() === names.join() && !/[取抽选]/.test(words),
  );
  const listed = listing?.match(/\d+(?=[^\d、和]?(?:[、和]|分别|依次|$))/g)?.map(Number);
  if (listed?.length === names.length) return proportional(listed);
  if (counts.every((own) => own.length === 1)) {
    const units = items
      .filter((words) => find(words).named.length === 1)
      .join()
      .match(/(?<=\d)[^\d]/g);
    return new Set(units).size === 1 ? proportional(counts.flat()) : undefined;
  }
  const chosen = plain.some((words) =>
    /(?:随机|等可能|任意?)地?[选去挑].*(?:之一|一[家条种台支把]|中的一)/.test(words),
  );
  return chosen && plain.flatMap(countsIn).every((count) => count === names.length)
    ? proportional(names.map(() => 1))
    : undefined;
}

/** The outcome that the last rate is of, in the words that the question has for it. */
function effectOf(all: Statement[], asked: string): TrialOutcomes | undefined {
  const statements = all.slice(
    0,
    all.findLastIndex(({ clause }) => !SHARE.test(clause.text)) + 1 || all.length,
  );
  const { words, condition, values } = statements[statements.length - 1];
  const pair = statements.slice(-2).map((statement) => statement.words);
  const ending = (values.length === 1 && commonEnding(pair)) || words;
  const familiar = outcomesOf(ending, '')?.outcomes;
  if (familiar && findOutcomes(condition, familiar).named.length === 0) return familiar;
  const cut = [...ending].findIndex((_, at) => asked.includes(ending.slice(at)));
  const effect = ending.slice(cut).replace(/^.*[不未没非]有?|^[生人者的是]+(?=..)/, '');
  const clipped = CONTRAST.test(ending[cut - 1] ?? '') && !/^[生人]/.test(ending.slice(cut));
  return cut < 0 || effect.length < 2 || clipped || condition.includes(effect)
    ? undefined
    : { names: [effect, `不${effect}`], success: literal(effect), failure: '(?!)' };
}

function treeOf(told: Purposed[], statements: Statement[], asked: string): Tree | undefined {
  const screening = /[阳阴]性/.test(asked) && statements.some(({ words }) => /[阳阴]性/.test(words));
  const outcomes = screening ? TEST : effectOf(statements, asked);
  if (!outcomes) return undefined;
  const found = statements.map((statement) => ({ ...statement, ...findOutcomes(statement.words, outcomes) }));
  const rated = found.filter(({ named }) => named.length > 0);
  const headOf = ({ condition, rest }: (typeof found)[number]): string =>
    condition || rest.replace(/[中的是为]*@.*/, '');
  // 第一批占40%,次品率为5%: a rate with no subject is of the source before it.
  const heads = rated.map((rate) => {
    const previous = found[found.indexOf(rate) - 1];
    const follows =
      previous?.named.length === 0 &&
      SHARE.test(previous.clause.text) &&
      previous.clause.end + 1 === rate.clause.start;
    return follows && !previous.clause.final && /^(?:其中?|它们?|且)?$/.test(headOf(rate))
      ? headOf(previous)
      : headOf(rate);
  });
  if (rated.length === 0 || rated.some(({ named }) => named.length > 1)) return undefined;
  const illness = screening && findOutcomes(heads.join(), ILLNESS).named.length === 2;
  const sources = illness
    ? twoSided(ILLNESS)
    : sourcesOf(heads, rated.length === 1 && rated[0].values.length, told.map(({ text }) => text).join());
  if (!sources || sources.names.length < 2) return undefined;

  const { names, find } = sources;
  const priors = found.filter(({ named }) => named.length === 0);
  const denies = (words: string): boolean => /[不未没非既又或]|同时|.且/.test(find(words).rest);
  if ([...heads, ...priors.map(({ words }) => words)].some(denies)) return undefined;
  const rates = bySource(
    rated.map(({ named, values, clause }, index) => ({
      clause,
      named: find(heads[index]).named,
      values: named[0] === outcomes.names[0] ? values : values.map((value) => minus(1, value)),
    })),
    names,
  );
  const stated = bySource(
    priors.map((prior) => ({ ...prior, named: find(prior.condition + prior.words).named })),
    names,
  );
  if (!stated || rates?.size !== names.length) return undefined;
  const rest = minus(1, sum([...stated.values()]));
  const plain = told.filter((clause) => statements.every((other) => other.clause !== clause));
  const others =
    plain.some(
      ({ text }) => text.replace(/\d.?[、和]/g, '').split(JOINT).length > names.length && text.includes('、'),
    ) || /其[他它]/.test(plain.map(({ text }) => text).join());
  if (others && stated.size < names.length) return undefined;
  const shares =
    stated.size === 0
      ? impliedShares(
          plain.map(({ text }) => text),
          sources,
        )
      : stated.size >= names.length - 1 && names.map((name) => stated.get(name) ?? rest);
  return shares && addUpToOne(...shares)
    ? { sources, outcomes, shares, rates: names.flatMap((name) => rates.get(name) ?? []) }
    : undefined;
}

/** Whoever knows the answer gives it, and whoever does not, guesses. */
function guessingTree(told: string, [{ words, values }, ...others]: Statement[]): Tree | undefined {
  const choices = choicesIn(told);
  const [knows] = findOutcomes(words, KNOWING).named;
  if (!choices || !knows || others.length > 0 || !/猜|蒙|随机选/.test(told) || /排除|多[选项]/.test(told))
    return undefined;
  const shares = [values[0], minus(1, values[0])];
  return {
    sources: twoSided(KNOWING),
    outcomes: ANSWER,
    shares: knows === KNOWING.names[0] ? shares : shares.toReversed(),
    rates: [1, apply('/', 1, choices)],
  };
}

function questionModel({ context, leading, clause }: Question): Model | undefined {
  const told = [...context, ...leading];
  const statements = statementsOf(told);
  const last = statements.at(-1);
  const several = told.some(
    ({ text }) => countsIn(/(?:[取抽]|选(?![手拔]))[^取抽选]*$/.exec(text)?.[0] ?? '').length > 0,
  );
  if (!last) return undefined;
  const before = told.slice(told.indexOf(last.clause) + 1).map(({ text }) => text);
  const words = clause.text.replace(/的?概率.*/, '');
  const guessing = guessingTree(told.map(({ text }) => text).join(), statements);
  if (guessing)
    return treeModel(
      guessing,
      before.filter((other) => !/不(?:知道|会)|随机[猜选]/.test(other)),
      words,
    );
  const tree = !several && treeOf(told, statements, [...before, words].join().replaceAll('了', ''));
  return tree ? treeModel(tree, before, words) : undefined;
}

export const readSources: FamilyReader = (text, root) => eachProbability(text, root, questionModel);
