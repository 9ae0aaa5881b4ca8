import { sumOver } from '../../../../../../learn/statistics.ts';
import type { Expression, Start } from '../../../../types.ts';
import { apply } from '../../../build.ts';
import { checkPlausible } from '../../../plausibility.ts';
import type { Answerable } from '../../../reading.ts';
import { passageOf } from '../passages.ts';
import { answered, type FamilyReader, type Question } from '../questions.ts';
import { numeralsIn } from '../samples/rates.ts';
import type { Passage } from '../setting.ts';
import { statementsIn } from '../statements/statements.ts';
import { answersIn, trialAnswers } from '../trials.ts';
import { isOutcome, outcomesMeant } from '../variables/selection.ts';
import { wordsIn } from '../words/meanings.ts';
import { has, isSelector, pick } from '../words/phrases.ts';
import { LABELLING, settingOver } from './draws.ts';
import { type Sample, STRATIFIED, sampleFor, sizeOf, strataIn } from './sample.ts';

// What is asked of a stratified sample: its numbers, one member's chance, or a draw from it.

const ASKS_SIZE = /多少|几|数量?$|[人个件箱辆户家]数|容量|_|n的值/;
const MEMBER = /(?:每一?[名个位人件]|某|[小老].|[甲乙]被)[^,不未没都]*(?:被[抽选][到中取]|入[样选])的?概率/;

/** The numbers in the sample that a question asks for: of one stratum, of each, of several together, or how many more. */
function sizesAsked(asked: string, sample: Sample): number[] {
  const { taken, variables } = sample;
  const [strata] = variables;
  const words = wordsIn(asked.replace(/多少|[_()]/g, ''), {
    ...sample,
    glossary: { ...sample.glossary, lone: [] },
  });
  const stranger = pick(words, 'term').some(
    (word) =>
      !word.value.weak && !isOutcome(strata, word.value) && (isSelector(word) || variables.length > 1),
  );
  const named = strata.type === 'named';
  if (stranger || has(words, 'others', 'bound', 'or') || (named && has(words, 'not'))) return [];
  const chosen = named
    ? pick(words, 'term').flatMap((word) => outcomesMeant([word], strata) ?? [])
    : strataIn(asked, sample);
  const counts = chosen.map((stratum) => taken[stratum]);
  if (has(words, 'than'))
    return counts.length === 2 ? [(counts[0] - counts[1]) * (has(words, 'less') ? -1 : 1)] : [];
  if (has(words, 'each')) return counts.length > 0 ? counts : taken.filter((count) => count > 0);
  if (counts.length === 0) return /样本|小组|共|总|n/.test(asked) ? [sizeOf(sample)] : [];
  return counts.length === 1 || /共|和/.test(asked) ? [sumOver(counts, Number)] : [];
}

/** Each member is as likely as any other to be taken, so that chance gives the population. */
function populationOf({ clauses, question }: Passage): Expression | undefined {
  const [chance, ...more] = clauses.flatMap(statementsIn);
  const [size, ...others] = numeralsIn(clauses.map(({ text }) => text));
  const alone = chance && size && more.length + others.length === 0 && MEMBER.test(chance.clause.text);
  return alone && /总体.{0,4}(?:个体数|容量)/.test(question) && /总体中抽取?$/.test(size.before)
    ? apply('/', size.value, chance.values[0])
    : undefined;
}

/** The values that need no draw. Undefined if the question is about one. */
function valuesOf(sample: Sample, { own, question }: Passage): Expression[] | undefined {
  const drawn = sample.later.some(({ text }) => !LABELLING.test(text) && /\d|[两二三再]|已知/.test(text));
  if (!/概率|期望|方差|分布/.test(question)) {
    const direct = !drawn || (own.length === 0 && /应|分层|抽取的/.test(question));
    return direct && ASKS_SIZE.test(question) ? sizesAsked(question, sample) : [];
  }
  const member =
    !drawn && MEMBER.test(question) && !has(wordsIn(question, sample), 'count', 'list', 'and', 'or');
  return member && sample.population ? [apply('/', sizeOf(sample), sample.population)] : undefined;
}

function answersTo(question: Question, at: number, all: Question[]): Answerable[] {
  const { clause, text } = question;
  if (!STRATIFIED.test(text.slice(0, clause.end))) return trialAnswers(question);
  const passage = passageOf(question);
  const sample = sampleFor(question, all.slice(0, at));
  const values = sample ? valuesOf(sample, passage) : [populationOf(passage) ?? []].flat();
  if (sample && !values) {
    const counts = sample.taken.map((count, stratum) => ({
      name: sample.variables[0].outcomes[stratum].name,
      count,
    }));
    const start: Start = { role: 'strata', counts };
    return answersIn(settingOver(sample, passage), question).map((answer) => ({ ...answer, start }));
  }
  return values?.length
    ? values.map((ask) => answered(clause, { pools: [], draws: [], ask }))
    : [answered(clause, undefined)];
}

export const readStrata: FamilyReader = (questions, text) =>
  STRATIFIED.test(text) ? questions.flatMap(answersTo).map(checkPlausible) : undefined;
