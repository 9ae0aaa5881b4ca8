import type { Span } from '../../../../../text/types.ts';
import { TRIAL_OUTCOMES, type TrialOutcomes } from '../../../commonsense/chinese-outcomes.ts';
import { countModel } from '../../../count/count.ts';
import type { Expression, Model } from '../../../types.ts';
import { apply } from '../../build.ts';
import { parseFormula } from '../../formula.ts';
import type { Clause, Section } from '../../layout.ts';
import type { Answerable } from '../../reading.ts';
import { clausesOf, type Purpose, purposeOf } from '../clauses.ts';
import { COUNT, countValue, UNIT } from '../words.ts';

// Problems that give their probabilities or frequencies, and no things to count. Each has a small reader of its own.

/** A reader for one family of problems. Undefined if the problem is not of that family. */
export type FamilyReader = (text: string, root: Section) => Answerable[] | undefined;

export type Purposed = Clause & { purpose: Purpose };

function purposedClauses(text: string, span: Span): Purposed[] {
  return clausesOf(text, span).map((clause) => ({ ...clause, purpose: purposeOf(clause, text) }));
}

/** A question, the clauses of its own part that lead up to it, and the clauses before those that still hold. */
export interface Question {
  clause: Purposed;
  leading: Purposed[];
  context: Purposed[];
}

const TRIES = new RegExp(`^[^已求则]*(?:射击|投篮?|罚球|试验|[抛掷])${COUNT}次$`);

/** Every clause that asks something, in order. */
export function questionsOf(text: string, section: Section, inherited: Purposed[] = []): Question[] {
  const questions: Question[] = [];
  const context = [...inherited];
  let leading: Purposed[] = [];
  let carried = false;
  for (const clause of purposedClauses(text, section)) {
    if (carried && !clause.purpose.type.startsWith('asks')) [leading, carried] = [[], false];
    const listed =
      clause.final &&
      clause.purpose.type === 'tells' &&
      inherited.some(({ purpose }) => purpose.type === 'lists-events');
    if (listed) clause.purpose = { type: 'asks-probability', event: clause, several: false };
    if (clause.purpose.type.startsWith('asks')) {
      questions.push({ clause, leading, context: [...context] });
      // The tries that lead up to one question are also those of the next.
      leading = leading.filter(({ text: words }) => TRIES.test(words));
      carried = leading.length > 0;
    } else if (clause.final || clause.purpose.type === 'states-probability') {
      context.push(...leading, clause);
      leading = [];
    } else leading.push(clause);
  }
  return [
    ...questions,
    ...section.parts.flatMap((part) => questionsOf(text, part, [...context, ...leading])),
  ];
}

/** The counts in some words, but for ordinals, years and the article. */
export function countsIn(words: string): number[] {
  const counts = words.matchAll(new RegExp(`(?<![第\\d./])(${COUNT})(?:${UNIT}|[次发箭枪局轮天])`, 'g'));
  return Array.from(counts, ([, count]) => countValue(count)).filter((count) => count > 1);
}

/** The decimals, fractions and percentages in some words. */
export function sharesIn(words: string): Expression[] {
  return Array.from(words.matchAll(/\d+(?:\.\d+)?%|\d+\/\d+|(?<![\d.])0\.\d+(?![\dA-Za-z%])/g)).flatMap(
    ([share]) => parseFormula(share) ?? [],
  );
}

export function addUpToOne(...chances: Expression[]): boolean {
  const total = countModel({ pools: [], draws: [], ask: apply('+', ...chances) });
  return 'value' in total && total.value.equals(1);
}

/** Characters that tell one outcome from another that ends alike. */
export const CONTRAST = /[一二三四五\dA-Z红白黑黄蓝绿高低男女]/;

/** What counts as success: a familiar outcome, or the last words of the statement that the question repeats. */
export function outcomesOf(
  statement: string,
  question: string,
): { outcomes: TrialOutcomes; fails: boolean } | undefined {
  const at = (words: string): number =>
    [...statement.matchAll(new RegExp(words, 'g'))].map((match) => match.index + match[0].length).at(-1) ??
    -1;
  const [familiar] = TRIAL_OUTCOMES.filter(({ success, failure }) => at(`${failure}|${success}`) >= 0).sort(
    (a, b) => at(`${b.failure}|${b.success}`) - at(`${a.failure}|${a.success}`),
  );
  if (familiar)
    return {
      outcomes: familiar,
      fails: new RegExp(`${familiar.failure}|[不未没]有?能?被?(?:${familiar.success})`).test(statement),
    };
  const denied = /[不未没]/.test(statement);
  const words = /[^ -~不未没]*$/.exec(statement)?.[0] ?? '';
  const ends = [words.length, ...[...words].map((_, cut) => words.length - 1 - cut).slice(0, 4)];
  const endings = ends.flatMap((end) =>
    [6, 5, 4, 3, 2].filter((length) => length <= end).map((length) => words.slice(end - length, end)),
  );
  const ending = endings.find(
    (candidate) => question.includes(candidate) && !/[次每的]|^[性个名位天场台件甲乙丙丁]../.test(candidate),
  );
  const [own, asked] = [statement, question].map((side) => side[side.lastIndexOf(ending ?? '') - 1] ?? '');
  // 一等品 and 二等品 end alike, and are not one outcome.
  const contrasted = own !== asked && CONTRAST.test(own) && CONTRAST.test(asked);
  return ending && !contrasted
    ? { outcomes: { names: [ending, `不${ending}`], success: ending, failure: '$^' }, fails: denied }
    : undefined;
}

/** A model, or the mark that the question was not understood. */
export function answered(
  { start, end, purpose }: Purposed,
  model: Model | undefined | false,
  unread: Span[] = [],
): Answerable {
  const question = { start, end };
  if (purpose.type === 'asks-words')
    return { question, model: null, reason: 'not-a-number', unread: [], assumptions: [] };
  if (model && unread.length === 0) return { question, model, unread, assumptions: [] };
  return {
    question,
    model: model || null,
    reason: 'not-understood',
    unread: unread.length > 0 ? unread : [question],
    assumptions: [],
  };
}

/** Whether the event asked about begins in a clause before the question's own: 求甲先胜一局,最终乙获胜的概率. */
export function beginsEarlier({ leading, clause }: Question): boolean {
  return (
    /^(?:并?且|而|但)/.test(clause.text) ||
    leading.some(({ text }) => /(?<![要需追请])求./.test(text) && !/[下中]$/.test(text))
  );
}

/** Answers each question that asks for one probability with the model that a family makes of it. */
export function eachProbability(
  text: string,
  root: Section,
  modelOf: (question: Question) => Model | undefined,
): Answerable[] {
  return questionsOf(text, root).map((question) => {
    const { purpose } = question.clause;
    return answered(
      question.clause,
      purpose.type === 'asks-probability' &&
        !purpose.several &&
        !beginsEarlier(question) &&
        modelOf(question),
    );
  });
}
