import { countModel } from '../../../count/count.ts';
import { isMeasure } from '../../../count/expressions.ts';
import type { Model, Start } from '../../../types.ts';
import type { Clause } from '../../layout.ts';
import { checkPlausible } from '../../plausibility.ts';
import type { Answerable } from '../../reading.ts';
import { modelFor, unknownModel } from './measures.ts';
import { afterOpening, passageOf, phrasesOf, withStory } from './passages.ts';
import { answered, type FamilyReader, type Question } from './questions.ts';
import { requestsOf } from './requests.ts';
import type { Premise } from './rules/rule.ts';
import { type Setting, settingOf } from './setting.ts';
import { isFamiliar } from './variables/selection.ts';
import { unknownsIn } from './variables/variable.ts';
import { plainly } from './words/customs.ts';
import { numberingDays } from './words/days.ts';
import { has, pick } from './words/phrases.ts';
import { withScheme } from './words/schemes.ts';

const CHANCE = /(?:[人生]?数占[^的]*|所占)?的?(?:[概频]率|比例|百分比|(?<=[品格中芽活病视点确])率).*$/;
const MOMENT = /[XYξη]?的?(?:概率)?(?:分布|数学期望|期望|均值|方差).*|平均|[是为_]+[元分次]?$/g;
const MOMENTS = [
  [/分布/, 'distribution'],
  [/期望|均值|平均/, 'expectation'],
  [/方差/, 'variance'],
] as const;
const LETTER = /^([a-z])(?:的值)?(?:[=为是]|等于|多少|_)*$/;

/** 分布列和数学期望: each is a part of its own, and the table is no number. */
function momentsOf({ clause, previous }: Question, phrases: string[], setting: Setting): Answerable[] {
  const asked = phrases[phrases.length - 1];
  const amount =
    asked.replace(MOMENT, '') || plainly(previous ? afterOpening(previous) : '').replace(MOMENT, '');
  const numeric = { ...clause, purpose: { type: 'asks-other' as const } };
  return MOMENTS.filter(([words]) => words.test(asked)).map(([, op]) => {
    const [request] = requestsOf(
      op === 'variance' ? op : 'expectation',
      phrases.with(-1, amount),
      false,
      setting,
    );
    const model = request && modelFor(setting, request);
    if (op !== 'distribution') return answered(numeric, model);
    return {
      ...answered(numeric, model),
      reason: 'not-a-number',
      unread: [],
      ...(model ? { inquiry: { type: op } } : {}),
    };
  });
}

/** What follows from one success or failure, and is never spoken of again, is no name: it is a rule that was not understood. */
function hasIdleName({ rules }: Setting, text: string): boolean {
  const isSingle = ({ words }: Premise): boolean =>
    has(words, 'run') ||
    (!has(words, 'all') && pick(words, 'count').every(({ value }) => value.value === 1 && value.op === '>='));
  return rules.definitions.some(
    ({ term: { key }, premise }) =>
      !isFamiliar(key) && isSingle(premise) && !premise.otherwise && text.split(key.slice(-2)).length < 3,
  );
}

/** Unless the text says that things are independent, a condition that changes nothing was misread. */
function hasIdleCondition(model: Model | undefined, { independent, variables }: Setting): boolean {
  if (
    independent ||
    variables.some(({ parent }) => parent) ||
    !model ||
    !isMeasure(model.ask) ||
    model.ask.given === undefined
  )
    return false;
  const [conditional, plain] = [model.ask, { ...model.ask, given: undefined }].map((ask) =>
    countModel({ ...model, ask }),
  );
  return 'value' in conditional && 'value' in plain && conditional.value.equals(plain.value);
}

/** Answers a question from its setting, or declines it at the clause that stopped the setting. */
export function answersIn(told: Setting | Clause | undefined, question: Question): Answerable[] {
  const { clause, text } = question;
  const phrases = phrasesOf(question);
  const asked = phrases[phrases.length - 1];
  if (!told || !('variables' in told)) return [answered(clause, undefined, told ? [told] : [])];
  const setting = withStory(told, question);
  if (hasIdleName(setting, text)) return [answered(clause, undefined)];
  if (MOMENTS.some(([words]) => words.test(asked)) && !/平均.*率/.test(asked))
    return momentsOf(question, phrases, setting);
  const letter = LETTER.exec(asked)?.[1] ?? '';
  if (unknownsIn(setting.variables).includes(letter))
    return [answered(clause, unknownModel(setting, letter))];
  const several = /分别/.test(clause.text) || /概率各|^[^至恰都]*、.*各自/.test(asked);
  const requests = CHANCE.test(asked)
    ? requestsOf(
        'probability',
        phrases.with(-1, asked.replace(CHANCE, '').replace('平均', '')),
        several,
        setting,
      )
    : [];
  return requests.length > 0
    ? requests.map((request) => {
        const model = modelFor(setting, request);
        return answered(clause, !hasIdleCondition(model, setting) && model);
      })
    : [answered(clause, undefined)];
}

/** How a match stands, if some of its games have been played. */
function standingIn(told: Setting | Clause | undefined): Start | undefined {
  if (!told || !('variables' in told) || told.rules.standing.games === 0) return undefined;
  const { outcomes } = told.variables[0];
  return {
    role: 'standing',
    counts: told.rules.standing.won.map((count, side) => ({ name: outcomes[side].name, count })),
  };
}

/** Reads a question by its stated figures or, failing that, by counts that stand for figures. */
export function trialAnswers(told: Question): Answerable[] {
  const question = withScheme(numberingDays(told));
  const passage = passageOf(question);
  const setting = settingOf(passage, false);
  const start = standingIn(setting);
  const answers = answersIn(setting, question).map((answer) => checkPlausible({ ...answer, start }));
  const counted = answers.some(({ reason, inquiry }) => reason && !inquiry)
    ? answersIn(settingOf(passage, true), question)
    : [];
  const observed = question.context.some(({ table }) => table && table.type !== 'distribution');
  return (counted.some(({ reason }) => !reason) ? counted : answers).map((answer) =>
    observed && answer.model ? { ...answer, model: { ...answer.model, estimate: true } } : answer,
  );
}

/** The first questions are the plainest. If one cannot be read, the figures were most likely misread, and so no later one is answered. */
export function untilDeclined(answers: Answerable[]): Answerable[] {
  const first = answers.findIndex(({ reason }) => reason === 'not-understood');
  return answers.map((answer, at) =>
    first >= 0 && at > first && (!answer.reason || answer.inquiry)
      ? { ...answer, reason: 'not-understood', inquiry: undefined, unread: answers[first].unread }
      : answer,
  );
}

export const readTrials: FamilyReader = (questions) => untilDeclined(questions.flatMap(trialAnswers));
