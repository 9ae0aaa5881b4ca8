import type { Expression } from '../../types.ts';
import { and, apply, not, or } from '../build.ts';
import { parse, wholePhrase } from '../grammar/chart.ts';
import type { Token } from '../grammar/lexer.ts';
import { compileGrammar } from '../grammar/rules.ts';
import { allOf, measure } from '../scene/events.ts';
import { pairOf } from '../scene/numbers.ts';
import { alike, counted, every, nthAt, withRest } from './claims.ts';
import { CLAIMS, checked, SOME } from './event-claims.ts';
import { NUMBERS, rule, TESTS } from './event-phrases.ts';
import { negated } from './labels.ts';
import type { Scene } from './scene.ts';

const EVENTS = [
  rule('Place', 'place', ([things]) => things),
  rule(
    'Place',
    'both? place "and place',
    ([both, a, , b], { kindsAt }) =>
      (kindsAt[a[0]] === kindsAt[b[0]] ||
        (!!both && [...a, ...b].every((thing) => 'number' in kindsAt[thing][0].attributes))) && [...a, ...b],
    0.1,
  ),
  rule('Clause', 'Claim', ([claim], { things }) => claim(things)),
  rule(
    'Clause',
    'Place Claim',
    ([things, claim], scene) =>
      claim(things) ?? (things.length === scene.things.length ? claim(scene.things) : undefined),
  ),
  rule('Clause', 'Claim Place', ([claim, things]) => claim(things), 0.05),
  rule('Clause', 'Place Test', ([things, test], scene) => every(scene, test)(things), 0.1),
  rule('Clause', 'Test Place', ([test, things], scene) => every(scene, test)(things), 0.15),
  rule('Clause', 'Figure Place Check', ([figure, things, check]) => checked(figure, check)(things)),
  rule('Clause', 'place compare place', ([a, op, b], { experiment }) => {
    const pair = pairOf(experiment, [...a, ...b]);
    return pair && apply(op, ...pair);
  }),
  // "The first six comes on the third throw."
  rule('Clause', 'place Test "on|"at|"in place', ([rank, test, , places], scene) =>
    nthAt(scene, test, rank, places),
  ),
  rule(
    'Clause',
    'place place Test',
    ([a, b, test], scene) => nthAt(scene, test, a, b) ?? nthAt(scene, test, b, a),
  ),
  rule('Clause', 'Test Place "only', ([test, places], scene) => withRest(scene, places, test, negated(test))),
  rule(
    'Clause',
    'place likeness place',
    ([a, likeness, b], scene) => alike(scene, likeness)([...b, ...a].toSorted((x, y) => x - y)),
    0.1,
  ),
  rule('Clause', '"only Place Test', ([, places, test], scene) =>
    withRest(scene, places, test, negated(test)),
  ),
  rule(
    'Clause',
    'Place Test "and|"but other|rest count? Test',
    ([places, test, , word, count, others], scene) =>
      withRest(scene, places, test, others, count ?? (word === 'other' ? 1 : undefined)),
  ),
  rule(
    'Clause',
    'Test place "or place',
    ([test, a, , b], scene) => !test.denied && counted(scene, SOME, test)([...a, ...b]),
    0.1,
  ),
  rule(
    'Clause',
    'place "or place Test',
    ([a, , b, test], scene) => !test.denied && counted(scene, SOME, test)([...a, ...b]),
    0.1,
  ),
  rule(
    'Clause',
    'doubles not',
    (_, scene) => scene.things.length === 2 && alike(scene, { same: false })(scene.things),
  ),
  // "Pea soup with rye bread": tests of things from different pools.
  rule(
    'Clause',
    'Test Test',
    ([a, b], scene) =>
      ![...a.concerns].some((kind) => b.concerns.has(kind)) &&
      !a.denied &&
      allOf([a, b].map((test) => every(scene, test, 1)(scene.things))),
    0.5,
  ),
  rule('Clause', 'not Clause', ([, event]) => not(event), 0.4),
  rule('Joint', 'Clause', ([event]) => event),
  rule(
    'Joint',
    'Clause "and|"but|,|next "and|"but? Joint',
    ([a, join, , b], { things }) => !(/then|followed/.test(join) && things.length === 1) && and(a, b),
    0.7,
  ),
  rule('Variable', 'Figure', ([figure], { things }) => figure(things)),
  rule(
    'Variable',
    '"score|"number|"result|"value|"outcome',
    (_, { experiment, things }) =>
      things.length === 1 && experiment.numberName === 'number' && measure(experiment, 'value', things),
  ),
  rule('Event', 'Joint', ([event]) => event),
  rule('Event', 'Joint ,? "or Event', ([a, , , b]) => or(a, b), 0.7),
  rule('Event', 'neither Joint "nor Joint', ([, a, , b]) => not(or(a, b)), 0.7),
];

const GRAMMAR = compileGrammar([...NUMBERS, ...TESTS, ...CLAIMS, ...EVENTS]);
export const LONGEST_EVENT = 70;

/** The event, or the figure, that the words describe, if the grammar accounts for every one of them. */
export function parseEvent(tokens: Token[], scene: Scene): Expression | undefined {
  if (tokens.length > LONGEST_EVENT) return undefined;
  return wholePhrase<Expression>(tokens, parse(tokens, GRAMMAR, scene), scene.averaged ? 'Variable' : 'Event')
    ?.value;
}
