import { countModel } from '../../../../count/count.ts';
import { isMeasure } from '../../../../count/expressions.ts';
import type { Expression, Model } from '../../../../types.ts';
import { and, attribute, isOneOf, range } from '../../../build.ts';
import { settingFrom } from '../passages.ts';
import { answered, type FamilyReader, type Question } from '../questions.ts';
import { answersIn } from '../trials.ts';
import { outcomesMeant } from '../variables/selection.ts';
import { wordsIn } from '../words/meanings.ts';
import { RESULT } from '../world/world.ts';

// Random digits stand for the trials, and the answer is the share of the listed groups in which the event happens.

const GROUPS = /(?<!\d)(?:\d{2,5}[ 、,]){5,}\d{2,5}(?!\d)/;
export const SIMULATED = new RegExp(`随机(?:模拟|整?数).*${GROUPS.source}`, 's');
const DIGITS = /((?:\d[、和或])*\d|\d[~到至]\d)(?:时)?(?:表示|代表)([^\d,。;]+)/g;

function digitsIn(written: string): number[] {
  const digits = (written.match(/\d/g) ?? []).map(Number);
  return /[~到至]/.test(written) ? range(digits[0], digits[1]) : digits;
}

/** Whether the event of a model happens when its trials, one after another, have these outcomes. */
function happens(model: Model, outcomes: string[]): boolean | undefined {
  const tests = outcomes.map(
    (outcome, at): Expression => ({
      op: 'all',
      each: isOneOf(attribute(RESULT), [outcome]),
      places: [at + 1],
    }),
  );
  const counted =
    isMeasure(model.ask) && countModel({ ...model, ask: { ...model.ask, given: and(...tests) } });
  return counted && 'value' in counted ? counted.value.equals(1) : undefined;
}

function modelFrom(question: Question): Model | undefined {
  const groups = GROUPS.exec(question.text)?.[0].match(/\d+/g) ?? [];
  const [first, second, ...more] = question.text.matchAll(DIGITS);
  if (!first || more.length > 0 || groups.some(({ length }) => length !== groups[0]?.length))
    return undefined;
  const [digits, tries] = [digitsIn(first[1]), groups[0]?.length];
  const setting = settingFrom(
    question,
    `每次${first[2]}的概率为1/2`,
    `共${tries}${/天/.test(question.clause.text) ? '天' : '次'}`,
  );
  if (setting?.variables[0].type !== 'binary') return undefined;
  const [variable] = setting.variables;
  const [meant, other] = [first, second].map(
    (rule) => rule && outcomesMeant(wordsIn(rule[2], setting), variable)?.[0],
  );
  const [{ model }] = answersIn(setting, question);
  if (
    !model ||
    meant === undefined ||
    meant === other ||
    model.draws.length > 1 ||
    model.draws[0].count !== tries
  )
    return undefined;
  const verdicts = groups.map((group) =>
    happens(
      model,
      [...group].map((digit) => variable.outcomes[digits.includes(Number(digit)) ? meant : 1 - meant].name),
    ),
  );
  const kinds = groups.map((随机数, at) => ({
    count: 1,
    attributes: { 随机数, [RESULT]: verdicts[at] ? '符合' : '不符合' },
  }));
  return verdicts.includes(undefined)
    ? undefined
    : {
        pools: [{ name: '随机数', kinds }],
        draws: [{ pool: '随机数', count: 1, replace: 'never', ordered: true }],
        ask: { op: 'probability', of: { op: 'all', each: isOneOf(attribute(RESULT), ['符合']) } },
        estimate: true,
      };
}

/** The clauses that announce the method name the event too, but only those after the digits ask for it. */
export const readSimulations: FamilyReader = (questions, text) => {
  const end = SIMULATED.exec(text);
  return questions
    .filter(({ clause }) => end && clause.end > end.index + end[0].length)
    .map((question) => {
      const asked = /所求概率|[该此这]个?概率/.test(question.clause.text)
        ? { ...questions[0], context: question.context }
        : question;
      return answered(
        question.clause,
        modelFrom({ ...asked, leading: [], context: [...asked.context, ...asked.leading] }),
      );
    });
};
