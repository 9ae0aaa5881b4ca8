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
const MARKED = /[标记][记号志]|做上?记号|脚环|染色|[系戴][上有着]/;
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
  if (counted.length < 3) return undefined;
  if (/调查|抽/.test(counted[1].text)) return counted[0];
  const last = counted[counted.length - 1];
  return counted.length === 3 || /[校区市县厂批]共?有/.test(last.text) ? last : undefined;
}

/** The population times the chance of one member or, for how many are needed, what is wanted over that chance. */
function populationModel(passage: Passage, counting: boolean): Model | undefined {
  const last = passage.own.at(-1);
  const needed = /需要?[^复维]*(?:多少|_)/.test(passage.question) && last !== undefined;
  const apart = needed ? last : populationClause(passage.clauses);
  const told = passage.clauses.filter((clause) => clause !== apart);
  const setting = settingOf({ ...passage, clauses: told, own: [] }, counting);
  if (!setting || !('variables' in setting)) return undefined;
  const phrase = (
    needed
      ? last.text.replace(/^若?要(?:得到|培育出?)(.+?)幼?苗$/, '$1发芽')
      : passage.question.replace(/(?:多少|_).$/, '')
  ).replace(ASKING, '');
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

/** Points fall at random on a known area, and the share that falls on the part asked about is its share of the area. */
function areaModel({ clauses, question }: Passage): Model | undefined {
  const [share, ...more] = clauses.flatMap(statementsIn);
  const rest = clauses
    .filter((clause) => clause !== share?.clause)
    .map(({ text }) => text)
    .join();
  const [, measure, size] = /(面积|边长)[是为]([\d.]+)/.exec(rest) ?? [];
  const [, part] = /(..)(?:部分|区域|图案)的?总?面积/.exec(question) ?? [];
  const alone = more.length === 0 && rest.replace(/\^2|一/g, '').match(/[\d.]+/g)?.length === 1;
  if (!share || !size || !part || !alone || /外/.test(share.phrase + question)) return undefined;
  if (!share.phrase.includes(part) || /[不没未]/.test(share.phrase.replace('不规则', ''))) return undefined;
  if (!new RegExp(`${measure}[是为]${size}[a-z^2]*的正方形`).test(rest)) return undefined;
  const whole = measure === '面积' ? Number(size) : apply('^', Number(size), 2);
  return { pools: [], draws: [], ask: apply('*', whole, share.values[0]), estimate: true };
}

function estimateOf(question: Question): Model | undefined {
  const passage = passageOf(question);
  const { text } = question.clause;
  if (!ASKS_COUNT.test(text) || /[概频]率|期望|方差/.test(text)) return undefined;
  if (/面积/.test(text)) return areaModel(passage);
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
