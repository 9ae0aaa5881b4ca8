import type { Expression, Model } from '../../../../types.ts';
import { apply } from '../../../build.ts';
import type { Clause } from '../../../layout.ts';
import { COUNT } from '../../words.ts';
import { modelFor } from '../measures.ts';
import { passageOf, settingFrom, withStory } from '../passages.ts';
import { answered, type FamilyReader, joined, type Question } from '../questions.ts';
import { requestsOf } from '../requests.ts';
import { type Passage, type Setting, settingOf } from '../setting.ts';
import { holdsFigure } from '../statements/statements.ts';
import { answersIn, trialAnswers, untilDeclined } from '../trials.ts';
import { PREDICATE } from '../words/lexicon.ts';
import { has, isNegative, pick, termsIn, wordsOf } from '../words/phrases.ts';
import { areaIn, PART } from './areas.ts';
import { MARKED, type Numeral, numeralsIn, type Rate, rateIn } from './rates.ts';
import { ADDED, recapturedIn } from './recapture.ts';

// A sample stands for its population: how many of so many have some property, and how many there are if so many bear a mark.

const ASKS_COUNT = /多少|几|_|[个人件棵株只条粒]数|数量|约[有为是]$/;
const ASKING =
  /^.*估[计算]|那么|大?约|很?可能|应该?|大概|其中|的[质重]量|每[周天月日]|(?:多少|几|_)(?:千克|kg|.)?|的?[个人件棵株只条粒]?数量?(?=大?[约为是有_]|$)|[则求问]|[为是有]+$/g;
const ESTIMATES = /估[计算]|约|可能|频率|概率/;
const WANTS = /^.*(?:[要使想]|得到|保证|希望)/;
const NEEDED = /(?:(?<![无不])需|[应要]购?[买进])[^复维]*(?:多少|几|_|数为?$)/;
/** A smaller count is of trials, and no population. */
const POPULATION = 10;

function plain(ask: Expression | undefined): Model | undefined {
  return ask === undefined ? undefined : { pools: [], draws: [], ask, estimate: true };
}

function scaled(op: '*' | '/', { value }: Numeral, chance: Model | undefined): Model | undefined {
  return chance && { ...chance, ask: apply(op, value, chance.ask), estimate: true };
}

/** 每袋有500粒 is no population, if the story goes on to count the bags. */
function isPopulation({ value, before }: Numeral, clauses: Clause[]): boolean {
  const [, each] = /每(.)/.exec(before) ?? [];
  return value >= POPULATION && !(each && new RegExp(`${COUNT}${each}`).test(joined(clauses)));
}

function chanceOf(phrase: string, setting: Setting | undefined): Model | undefined {
  const [request] = setting ? requestsOf('probability', [phrase], false, setting) : [];
  // 合格品比次品多 and 一周命中 are no properties of one member.
  const single =
    request &&
    !has(request.of, 'than', 'tally', 'gain') &&
    pick(request.of, 'count').every(({ value }) => value.op);
  return setting && single ? modelFor({ ...setting, sizes: [] }, request) : undefined;
}

/** What a question says of each of those that it counts. */
function propertyIn(text: string, size: number): string {
  return text.replace(new RegExp(`(?:${size}|[\\d.]+万)(?:千克|kg|.)`), '').replace(ASKING, '');
}

/** What is wanted is a success, though the rate be that of failure. */
function successIn(phrase: string): string {
  const [predicate] = termsIn(wordsOf(phrase), PREDICATE);
  return isNegative(wordsOf(phrase)) ? (predicate?.key ?? '') : phrase;
}

/** The population times the chance of one member or, for how many are needed, what is wanted over that chance. */
function scaledModel(
  question: Question,
  { clauses, question: asked }: Passage,
  { phrase, figure, unit, others }: Rate,
): Model | undefined {
  const [size, ...more] = others;
  const setting = settingFrom(question, `${phrase}的概率为${figure}`);
  const [, counted] = /(?:多少|几|_)(千克|kg|.)/.exec(asked) ?? [];
  if (!size || more.length > 0 || !isPopulation(size, clauses)) return undefined;
  if (NEEDED.test(asked)) {
    const wanted = (size.before + size.after).replace(WANTS, '').replace('约', '');
    const model =
      chanceOf(wanted, setting) ??
      (isNegative(wordsOf(wanted)) ? undefined : chanceOf(successIn(phrase), setting));
    return WANTS.test(size.before) ? scaled('/', size, model) : undefined;
  }
  const fits = !/[元米克吨g]/.test(counted ?? '') || [size.unit, unit].includes(counted);
  return fits ? scaled('*', size, chanceOf(propertyIn(asked, size.value), setting)) : undefined;
}

/** The same where there are several rates. The population is the one count that the question or the last clause gives, or else the first. */
function populationModel(question: Question, passage: Passage, counting: boolean): Model | undefined {
  const counted = passage.clauses.filter(({ text }) => numeralsIn([text]).length === 1 && !holdsFigure(text));
  const inQuestion = numeralsIn([passage.question]).length > 0;
  const apart = inQuestion
    ? undefined
    : (counted.findLast(
        (clause) =>
          passage.own.some(({ start }) => start === clause.start) && /[若如假共全该本]/.test(clause.text),
      ) ?? counted[0]);
  const [size, ...more] = numeralsIn([apart?.text ?? passage.question]);
  if (
    !size ||
    more.length > 0 ||
    !isPopulation(size, passage.clauses) ||
    NEEDED.test(passage.question) ||
    /抽|调查/.test(size.before)
  )
    return undefined;
  const setting = settingOf(
    { ...passage, clauses: passage.clauses.filter((clause) => clause !== apart), own: [] },
    counting,
  );
  return setting && 'variables' in setting
    ? scaled('*', size, chanceOf(propertyIn(passage.question, size.value), withStory(setting, question)))
    : undefined;
}

/** An observed rate as the chance of each later trial. Any other number must be that of the population, or of those trials. */
function observedModel(
  question: Question,
  { clauses }: Passage,
  { phrase, figure, unit, others }: Rate,
): Model | undefined {
  // A fair coin is not judged by its past.
  if (/硬币|骰子/.test(question.text) && /概率/.test(question.clause.text) && !/不均匀/.test(question.text))
    return undefined;
  const sampled = /估[计算]|频率|约/.test(question.text);
  const sample = Number(figure.split('/')[1]);
  const tries = clauses.filter(
    ({ text }) =>
      pick(wordsOf(text), 'count').some(({ value }) => value.value > 1 && value.value < POPULATION) &&
      numeralsIn([text]).every(({ value }) => value < POPULATION) &&
      !figure.startsWith(`${numeralsIn([text])[0]?.value}/`),
  );
  const large = others.filter(({ value }) => value >= POPULATION);
  const fits =
    large.length < 2 &&
    large.every(({ value, unit }) => (value > sample || MARKED.test(phrase)) && unit !== '次') &&
    tries.every(({ text }) => /次$/.test(text) && /[再又]/.test(text));
  const setting = fits
    ? settingFrom(question, `${phrase}的概率为${figure}`, ...tries.map(({ text }) => text))
    : undefined;
  const model = answersIn(setting, question).find(({ reason }) => !reason)?.model;
  // Things that are only counted are no sample, but what the main reader draws from.
  const isLot = /[不无]放回/.test(question.text) || !(sampled || unit === '次');
  return model && !isLot ? { ...model, estimate: sampled } : undefined;
}

function estimateOf(question: Question): Model | undefined {
  const passage = passageOf(question);
  const { text } = question.clause;
  const rate = rateIn(passage);
  if (/[概频]率|期望|方差/.test(text)) return rate?.observed && observedModel(question, passage, rate);
  if (PART.test(text)) return rate && plain(areaIn(passage, rate));
  if (!ASKS_COUNT.test(text)) return undefined;
  if (passage.clauses.some((clause) => MARKED.test(clause.text) || ADDED.test(clause.text)))
    return plain(recapturedIn(passage));
  return (
    (rate && scaledModel(question, passage, rate)) ??
    populationModel(question, passage, false) ??
    populationModel(question, passage, true)
  );
}

/** Questions of how many and, among them, of how likely. */
export const readEstimates: FamilyReader = (questions, text) =>
  ESTIMATES.test(text)
    ? untilDeclined(
        questions.flatMap((question) => {
          const stated = trialAnswers(question);
          const model = stated.every(({ reason }) => reason) && estimateOf(question);
          return model ? answered(question.clause, model) : stated;
        }),
      )
    : undefined;
