import type { Expression, Model } from '../../../../types.ts';
import { apply, minus } from '../../../build.ts';
import { parseFormula } from '../../../formula.ts';
import type { Clause } from '../../../layout.ts';
import { COUNT } from '../../words.ts';
import { modelFor } from '../measures.ts';
import { passageOf, settingFrom, withStory } from '../passages.ts';
import { answered, type FamilyReader, joined, type Question } from '../questions.ts';
import { requestsOf } from '../requests.ts';
import { type Passage, type Setting, settingOf } from '../setting.ts';
import { holdsFigure, statementsIn } from '../statements/statements.ts';
import { answersIn, trialAnswers } from '../trials.ts';
import { PREDICATE } from '../words/lexicon.ts';
import { has, isNegative, pick, termsIn, wordsOf } from '../words/phrases.ts';
import { MARKED, type Numeral, numeralsIn, type Rate, rateIn } from './rates.ts';

// A sample stands for its population: how many of so many have some property, and how many there are if so many bear a mark.

const ASKS_COUNT = /多少|几|_|[个人件棵株只条粒]数|数量|约[有为是]$/;
const ASKING =
  /^.*估[计算]|那么|大?约|很?可能|应该?|大概|其中|每[周天月日]|(?:多少|几|_)(?:千克|kg|.)?|的?[个人件棵株只条粒]?数量?(?=大?[约为是有_]|$)|[则求问]|[为是有]+$/g;
const ESTIMATES = /估[计算]|约|可能|频率|概率/;
const ADDED = /[放加混投掺]入/;
const NEEDED = /(?:(?<![无不])需|[应要]购?[买进])[^复维]*(?:多少|几|_|数为?$)/;
const PART = /([^的总]{2})的?总?(?:面积|圆心角)/;
/** A smaller count is of trials, and no population. */
const POPULATION = 10;

function plain(ask: Expression): Model {
  return { pools: [], draws: [], ask, estimate: true };
}

/** So many are marked or put in, and of so many caught later, so many are of those. */
function recaptureModel({ clauses, question }: Passage): Model | undefined {
  const shares = clauses.flatMap(statementsIn);
  const [marked, caught, found, ...more] = numeralsIn(clauses.map(({ text }) => text));
  if (!marked || more.length > 0 || shares.length + Number(Boolean(caught)) !== 1 || MARKED.test(question))
    return undefined;
  const last = shares[0]?.phrase ?? (found && found.before + found.after);
  const sign = joined(clauses).match(/(?<=[染涂][上成]).|$/)?.[0] || marked.after.slice(0, 2);
  const added = ADDED.test(marked.before) && !/[捕捞取捉]/.test(marked.before);
  if (
    !last ||
    !(MARKED.test(last) || (sign && last.includes(sign))) ||
    (found && found.value >= caught.value)
  )
    return undefined;
  const share = shares[0]?.values[0] ?? apply('/', found.value, caught.value);
  const total = apply('/', marked.value, /[不没未无]/.test(last) ? minus(1, share) : share);
  if (!added || /共|总/.test(question)) return plain(total);
  return /原[有来先]/.test(question) ? plain(minus(total, marked.value)) : undefined;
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
    const wanted = (size.before + size.after).replace(/^.*(?:[要使想]|得到|保证|希望)|约/g, '');
    const model =
      chanceOf(wanted, setting) ??
      (isNegative(wordsOf(wanted)) ? undefined : chanceOf(successIn(phrase), setting));
    return /[要使想]|得到|保证|希望/.test(size.before) && model
      ? { ...model, ask: apply('/', size.value, model.ask), estimate: true }
      : undefined;
  }
  const fits = !/[元米克吨g]/.test(counted ?? '') || [size.unit, unit].includes(counted);
  const model = fits ? chanceOf(propertyIn(asked, size.value), setting) : undefined;
  return model && { ...model, ask: apply('*', size.value, model.ask), estimate: true };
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
  const model =
    setting && 'variables' in setting
      ? chanceOf(propertyIn(passage.question, size.value), withStory(setting, question))
      : undefined;
  return model && { ...model, ask: apply('*', size.value, model.ask), estimate: true };
}

/** The area, or the angle, of the whole on which points fall. */
function wholeIn(story: string, asked: string): Expression | undefined {
  const sizes = Array.from(story.matchAll(/(面积|边长|长|宽|半径)[是为]?([\d.]+)/g), ([, name, size]) => ({
    name,
    size: Number(size),
  }));
  const [first, second] = sizes.map(({ size }) => size);
  if (/圆心角/.test(asked)) return sizes.length === 0 ? 360 : undefined;
  const wholes: Record<string, Expression | false> = {
    面积: first,
    边长: /正方形/.test(story) && apply('*', first, first),
    长宽: apply('*', first, second),
  };
  return wholes[sizes.map(({ name }) => name).join('')] || undefined;
}

/** Points fall at random on a known area, and the share that falls on the part asked about is its share of the area. */
function areaModel({ clauses, question }: Passage, { phrase, figure, others }: Rate): Model | undefined {
  const story = joined(clauses);
  const [whole, share] = [wholeIn(story, question), parseFormula(figure)];
  const [, part] = PART.exec(question.replace(/部分|区域/, '')) ?? [];
  const same =
    part && phrase.includes(part) && !/[外不没未]/.test((phrase + question).replaceAll('不规则', ''));
  const measured = new RegExp(`${part}[^,\\d]{0,3}(?:面积|边长)`).test(story);
  return whole && share && same && !measured && others.every(({ unit }) => unit === '次')
    ? plain(apply('*', whole, share))
    : undefined;
}

/** An observed rate as the chance of each later trial. Any other number must be that of the population, or of those trials. */
function observedModel(
  question: Question,
  { clauses }: Passage,
  { phrase, figure, others }: Rate,
): Model | undefined {
  // A fair coin is not judged by its past.
  if (/硬币|骰子/.test(question.text) && /概率/.test(question.clause.text) && !/不均匀/.test(question.text))
    return undefined;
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
  return answersIn(setting, question).find(({ reason }) => !reason)?.model ?? undefined;
}

function estimateOf(question: Question): Model | undefined {
  const passage = passageOf(question);
  const { text } = question.clause;
  const rate = rateIn(passage);
  if (/[概频]率|期望|方差/.test(text)) return rate?.observed && observedModel(question, passage, rate);
  if (!ASKS_COUNT.test(text) && !PART.test(text)) return undefined;
  if (PART.test(text)) return rate && areaModel(passage, rate);
  if (passage.clauses.some((clause) => MARKED.test(clause.text) || ADDED.test(clause.text)))
    return recaptureModel(passage);
  return (
    (rate && scaledModel(question, passage, rate)) ??
    populationModel(question, passage, false) ??
    populationModel(question, passage, true)
  );
}

/** Questions of how many and, among them, of how likely. */
export const readEstimates: FamilyReader = (questions, text) =>
  ESTIMATES.test(text)
    ? questions.flatMap((question) => {
        const stated = trialAnswers(question);
        const model = stated.every(({ reason }) => reason) && estimateOf(question);
        return model ? answered(question.clause, model) : stated;
      })
    : undefined;
