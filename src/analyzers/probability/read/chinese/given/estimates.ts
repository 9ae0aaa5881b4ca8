import type { Expression, Model } from '../../../types.ts';
import { apply, times } from '../../build.ts';
import type { Clause } from '../../layout.ts';
import { modelFor } from './measures.ts';
import { answered, type FamilyReader, type Question, questionsOf } from './questions.ts';
import { requestsOf } from './requests.ts';
import { type Passage, settingOf } from './setting.ts';
import { holdsFigure, statementsIn } from './statements/statements.ts';
import { passageOf, trialAnswers } from './trials.ts';
import { wordsIn } from './words/meanings.ts';
import { has, pick, wordsOf } from './words/phrases.ts';

// A sample stands for its population: how many of so many have some property, and how many there are if so many bear a mark.

const ASKS_COUNT = /多少|几|_|[个人件棵株只条]数|数量|约[有为是]$/;
const ASKING = /估[计算]|那么|大?约|很?可能|应该?|大概|多少|[个人件棵株只条]?数量?|[_则求问]|[为是有]+$/g;
const ESTIMATES = /估[计算]|约|可能|频率/;
const MARKED = /[标记][记号志]|做上?记号|脚环|染色/;
/** A smaller count is of trials, and no population. */
const POPULATION = 10;

/** So many are marked, and of so many caught later, so many bear the mark. */
function recaptureModel(clauses: Clause[]): Model | undefined {
  const counts = clauses
    .flatMap(({ text }) =>
      pick(wordsOf(text.replace(/[\d./]+%|0\.\d+|\d+\/\d+/g, '')), 'count').map(({ value }) => ({
        value: value.value,
        text,
      })),
    )
    .filter(({ value }) => value > 1);
  const [marked, caught, found] = counts.map(({ value }) => value);
  const shares = clauses.flatMap(statementsIn).flatMap(({ values }) => values);
  const plain = (ask: Expression): Model => ({ pools: [], draws: [], ask, estimate: true });
  if (counts.length === 1 && shares.length === 1) return plain(apply('/', marked, shares[0]));
  const recaptured = counts.length === 3 && shares.length === 0 && found < caught && found <= marked;
  return recaptured && MARKED.test(counts[2].text) && !/[不没未]/.test(counts[2].text)
    ? plain(apply('/', times(marked, caught), found))
    : undefined;
}

/** Of three counts, the population's comes before the survey, or else last. */
function populationClause(clauses: Clause[]): Clause | undefined {
  const counted = clauses.filter(
    ({ text }) => has(wordsOf(text), 'count') && /\d/.test(text) && !holdsFigure(text),
  );
  return counted.length === 3 ? counted[/调查|抽/.test(counted[1].text) ? 0 : 2] : undefined;
}

/** The population times the chance of one member or, for how many are needed, what is wanted over that chance. */
function populationModel(passage: Passage, counting: boolean): Model | undefined {
  const last = passage.own.at(-1);
  const needed = /需要?[^复维]*(?:多少|_)/.test(passage.question) && last !== undefined;
  const apart = needed ? last : populationClause(passage.clauses);
  const told = passage.clauses.filter((clause) => clause !== apart);
  const setting = settingOf({ ...passage, clauses: told, own: [] }, counting);
  if (!setting || !('variables' in setting)) return undefined;
  const phrase = (needed ? last.text : passage.question.replace(/(?:多少|_).$/, '')).replace(ASKING, '');
  const extra = apart && !needed ? wordsIn(apart.text, setting) : [];
  const own = pick([...extra, ...wordsIn(phrase, setting)], 'count').map(({ value }) => value.value);
  const [size, ...more] = (own.length > 0 ? own : setting.sizes.map(({ value }) => value)).filter(
    (value) => value >= POPULATION,
  );
  const [request] =
    size && more.length === 0
      ? requestsOf('probability', [phrase.replace(/\d+万?./, '')], false, setting)
      : [];
  const model = request && modelFor({ ...setting, sizes: [] }, request);
  return (
    model && {
      ...model,
      ask: needed ? apply('/', size, model.ask) : apply('*', size, model.ask),
      estimate: true,
    }
  );
}

function estimateOf(question: Question): Model | undefined {
  const passage = passageOf(question);
  const { text } = question.clause;
  if (!ASKS_COUNT.test(text) || /[概频]率|期望|方差/.test(text)) return undefined;
  if (passage.clauses.some((clause) => MARKED.test(clause.text)))
    return MARKED.test(text) ? undefined : recaptureModel(passage.clauses);
  return populationModel(passage, false) ?? populationModel(passage, true);
}

/** Questions of how many. Those of how likely, among them, are read as for any stated figures. */
export const readEstimates: FamilyReader = (text, root) =>
  ESTIMATES.test(text) && ASKS_COUNT.test(text)
    ? questionsOf(text, root).flatMap((question) => {
        const model = estimateOf(question);
        return model ? answered(question.clause, model) : trialAnswers(question);
      })
    : undefined;
