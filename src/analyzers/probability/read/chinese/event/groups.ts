import type { Expression } from '../../../types.ts';
import { and, apply, not, substitute, unknown, unknownsOf } from '../../build.ts';
import { allOf, anyOf, type Claim, everything, measure } from '../../scene/events.ts';
import type { Experiment, Selection } from '../../scene/experiment.ts';
import { pairsOf, stepsOf } from '../../scene/numbers.ts';
import { isInLine } from '../../scene/seats.ts';
import { compoundRounds, isConstant, THIRD } from './quantifiers.ts';
import { type EventSymbols, rule } from './symbols.ts';

const MOST_PAIRED = 6;

/** Every two of some things, if they are more than two. Of all that stand in a row, only places can be asked. */
function pairsAmong(scene: Experiment, things: Selection): Selection[] | undefined {
  return things.length > 2 && things.length <= MOST_PAIRED && !scene.whole ? pairsOf(things) : undefined;
}

function ofEach(groups: EventSymbols['Groups'], claim: Claim): Claim {
  return (things) => allOf(groups(things)?.map(claim) ?? [undefined]);
}

/** A figure of each round, where the rounds are so many. */
function byRound(scene: Experiment, count: number, figure: EventSymbols['Figure']): Expression[] | undefined {
  const figures = compoundRounds(scene, everything(scene))?.map(figure);
  return figures?.length === count && figures.every((term) => term !== undefined) ? figures : undefined;
}

/** What holds of every two things, of some two, or of each round. */
export const GROUP_RULES = [
  rule('Groups', 'mutually', (_, scene) => (things) => pairsAmong(scene, things)),
  rule(
    'Groups',
    'mutually? adjacent amount',
    ([, , { count }], scene) =>
      count === 2 &&
      isInLine(scene) &&
      !scene.ring &&
      !scene.rowLength &&
      ((things) => (things.length > 2 && things.length <= MOST_PAIRED ? stepsOf(things) : undefined)),
  ),
  rule('Groups', 'amount? 各|every|每次|每人 各?', (_, scene) => (things) => compoundRounds(scene, things)),
  rule('Claim', 'Groups all? Claim', ([groups, , claim]) => ofEach(groups, claim), 0.4),
  rule(
    'Claim',
    'Groups Figure all Check',
    ([groups, figure, , check]) =>
      isConstant(check(0)) &&
      ofEach(groups, (things) => {
        const term = figure(things);
        return term && check(term);
      }),
    0.4,
  ),
  rule(
    'Claim',
    'none amount Claim',
    ([, { count }, claim], scene) =>
      count === 2 &&
      ((things) => {
        const event = anyOf(pairsAmong(scene, things)?.map(claim) ?? [undefined]);
        return event && not(event);
      }),
    0.5,
  ),
  rule(
    'Term',
    '第三个|第三张|第三数|another numberWord?',
    ([last], scene) =>
      everything(scene).length === 3 && (typeof last === 'string' || last.count === 1) && unknown(THIRD),
    0.1,
  ),
  rule(
    'Event',
    'have|其中|某|至少 have? amount|whole Figure Check',
    ([, , { count }, figure, check], scene) => {
      const things = everything(scene);
      const blanks = unknownsOf(check(0));
      const events = pairsAmong(scene, things)?.map((pair) => {
        const [term, third] = [
          figure(pair),
          measure(
            scene,
            'value',
            things.filter((thing) => !pair.includes(thing)),
          ),
        ];
        return term && substitute(check(term), (name) => (name === THIRD ? third : undefined));
      });
      return count === 2 && (isConstant(check(0)) || blanks.includes(THIRD)) && events && anyOf(events);
    },
    0.2,
  ),
  rule('Event', 'Things Figure all Check', ([things, figure, , check], scene) =>
    allOf(
      compoundRounds(scene, things)
        ?.map(figure)
        .map((term) => term && check(term)) ?? [undefined],
    ),
  ),
  rule('Event', 'Party Figure same|一样多', ([party, figure]) => {
    const figures = party.map(figure);
    return (
      figures.every((term) => term !== undefined) &&
      and(...stepsOf(figures).map((pair) => apply('=', ...pair)))
    );
  }),
  rule('Term', 'amount Figure 差|之差|相差', ([{ count }, figure], scene) => {
    const figures = count === 2 && byRound(scene, count, figure);
    return figures && apply('abs', apply('-', ...figures));
  }),
  rule('Event', 'amount Figure not? same', ([{ count }, figure, denial], scene) => {
    const figures = byRound(scene, count, figure);
    return (
      figures &&
      (!denial || count === 2) &&
      and(...stepsOf(figures).map((pair) => apply(denial ? '!=' : '=', ...pair)))
    );
  }),
];
