import type { Comparison } from '../../../types.ts';
import { apply, unknown } from '../../build.ts';
import { parseFormula } from '../../formula.ts';
import { COUNT } from '../words.ts';
import { modelFor } from './measures.ts';
import { passageOf } from './passages.ts';
import { answered, type FamilyReader } from './questions.ts';
import { requestsOf } from './requests.ts';
import { settingOf } from './setting.ts';
import { FRACTION } from './words/lexicon.ts';
import { sizeFor } from './world/sizes.ts';

// How many trials it takes for some event to be likely enough.

const GOALS = [
  new RegExp(
    `(?:使|保证|要求)得?(?<event>[^,]+?)的?概率(?<bound>不[低小少]于|达到|[大高]于|超过)(?<figure>${FRACTION})`,
  ),
  new RegExp(`[以有](?<bound>不[低小]于|至少)?(?<figure>${FRACTION})(?:以上)?的(?:概率|把握)(?<event>[^,]+)`),
];
const ASKS = /(?:至少|最少)[^,。]*(?:多少|几|_|n)|n的最小值/;
/** Any number above one will do to read the event. */
const TRIED = sizeFor(3, '次');

export const readLeast: FamilyReader = (questions, text) => {
  const { event, bound = '', figure } = GOALS.map((goal) => goal.exec(text)?.groups).find(Boolean) ?? {};
  const chance = parseFormula(figure ?? '');
  if (chance === undefined || !ASKS.test(text)) return undefined;
  return questions.map((question) => {
    const { clauses, own } = passageOf(question);
    const told = clauses.filter((clause) => !clause.text.includes(figure) && !ASKS.test(clause.text));
    const setting =
      ASKS.test(text.slice(own[0]?.start ?? question.clause.start, question.clause.end)) &&
      settingOf({ clauses: told, own: [], question: event }, false);
    if (
      !setting ||
      !('variables' in setting) ||
      setting.variables.length > 1 ||
      setting.sizes.some(({ value }) => value > 1)
    )
      return answered(question.clause, undefined);
    const [request] = requestsOf(
      'probability',
      [new RegExp(COUNT).test(event) ? event : `至少一次${event.replace(/^.*被/, '')}`],
      false,
      setting,
    );
    const model = request && modelFor(setting, { ...request, sizes: [TRIED] });
    const op: Comparison = /^[大高超]/.test(bound) ? '>' : '>=';
    return answered(
      question.clause,
      model &&
        !model.unknowns && {
          pools: model.pools,
          draws: [{ ...model.draws[0], count: unknown('n') }],
          unknowns: [{ name: 'n', type: 'count', choose: 'least' }],
          facts: [apply(op, model.ask, chance)],
          ask: unknown('n'),
        },
    );
  });
};
