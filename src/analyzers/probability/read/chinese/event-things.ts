import type { Expression } from '../../types.ts';
import { and, apply, isSame, not, or } from '../build.ts';
import {
  aggregate,
  allOf,
  anyOf,
  attributeFor,
  type Claim,
  canPass,
  either,
  every,
  everything,
  negate,
  quantified,
  some,
  type Test,
  tally,
  testOfValues,
  valuesOf,
  variety,
} from '../scene/events.ts';
import type { Experiment, Selection } from '../scene/experiment.ts';
import type { Counted } from './event-lexicon.ts';
import { rule } from './event-numbers.ts';

const ROUND_UNITS = /^[次轮人名位]$/;

/** The rounds among some things, where a round (one person's turn, one time) is more than one thing. */
function compoundRounds(
  { rounds, draws, stocks }: Experiment,
  things: Selection,
  unit?: string,
): Selection[] | undefined {
  const personal = draws.some(({ name }) => name) || !!stocks[0].pool.weighted;
  if (unit !== undefined && !(personal ? /^[人名位]$/ : /^[次轮人名位]$/).test(unit)) return undefined;
  const within = rounds.filter((round) => round.every((thing) => things.includes(thing)));
  return within.length > 1 && within.some((round) => round.length > 1) ? within : undefined;
}

function counting(scene: Experiment, quantity: Counted, test: Test): Claim {
  return (things) => {
    // "At least one" of a single thing shows that a draw was missed.
    if (things.length === 1 && quantity.op !== '=') return undefined;
    if (scene.whole === 'arrange' && things.length === everything(scene).length) return undefined;
    return compoundRounds(scene, things, quantity.unit)
      ? undefined
      : quantified(scene, quantity, test, things);
  };
}

function containing(scene: Experiment, tests: Test[]): Claim {
  return (things) => {
    if (
      tests.length > things.length ||
      (scene.whole && scene.whole !== 'match' && things.length === everything(scene).length)
    )
      return undefined;
    const distinct = tests.every((test, index) => tests.findIndex((other) => isSame(other, test)) === index);
    return distinct ? and(...tests.map((test) => some(scene, test, things))) : undefined;
  };
}

function denied(claim: Claim): Claim {
  return (things) => {
    const event = claim(things);
    return event && not(event);
  };
}

function inOrder(scene: Experiment, tests: Test[], things: Selection): Expression | undefined {
  return tests.length === things.length
    ? and(...tests.map((test, index) => every(scene, test, [things[index]])))
    : undefined;
}

const THINGS = [
  rule('Things', 'things', ([things]) => things),
  rule(
    'Things',
    'formula',
    ([letter], scene) =>
      typeof letter === 'object' && letter.op === 'unknown' && scene.referents.get(letter.name),
    0.3,
  ),
  rule('Things', 'amount|whole', ([{ count, unit }], scene) => {
    const all = everything(scene);
    const owners = new Set(scene.draws.map(({ name }) => name)).size;
    return (
      (count === all.length ||
        (count > 1 && ((ROUND_UNITS.test(unit) && count === owners) || count === scene.rounds.length))) &&
      all
    );
  }),
  rule('Things', 'ordinal', ([{ place, unit }], scene) => {
    const rounds =
      /^[次轮]$/.test(unit) && scene.rounds.length > 1
        ? scene.rounds
        : everything(scene).map((thing) => [thing]);
    return rounds[place - 1];
  }),
  rule(
    'Things',
    'things ordinal',
    ([things, { place }]) => place <= things.length && [things[place - 1]],
    -0.01,
  ),
  rule('Things', 'place', ([place], scene) => {
    const last = scene.hidden ? 0 : everything(scene).length - 1;
    const middle = last % 2 === 0 ? [last / 2] : [(last - 1) / 2, (last + 1) / 2];
    const rounds = scene.rounds.length > 1 ? scene.rounds : [[0], [last]];
    return last > 0 && { first: rounds[0], last: rounds[rounds.length - 1], ends: [0, last], middle }[place];
  }),
  rule(
    'Things',
    '前|后 amount',
    ([side, { count }], scene) =>
      count < everything(scene).length &&
      (side === '前' ? everything(scene).slice(0, count) : everything(scene).slice(-count)),
  ),
  rule('Things', 'Things Things', ([a, b]) => isSame(a, b) && a, 0.01),
  rule('Things', 'Things amount|whole', ([things, { count }]) => things.length === count && things, 0.01),
  rule('Party', 'Things and Things', ([a, , b]) => !isSame(a, b) && [a, b]),
  rule('Party', 'Party and Things', ([party, , things]) => [...party, things]),
  rule('Party', 'Party amount|whole', ([party, { count }]) => party.length === count && party),
  rule('Things', 'Party', ([party]) => [...new Set(party.flat())].sort((a, b) => a - b)),

  rule('Quantity', 'exactly? have? amount', ([, , amount]) => ({ op: '=', ...amount })),
  rule('Quantity', 'have? compare have? amount', ([, op, , amount]) => ({ op, ...amount })),
  rule('Quantity', '只要 have? amount', ([, , amount]) => ({ op: '>=', ...amount })),
  rule('Quantity', 'have? amount or? amount? 以上|以下', ([, amount, , , side]) => ({
    op: side === '以上' ? '>=' : '<=',
    ...amount,
  })),
];

const TESTS = [
  rule('Test', 'attribute? value attribute?', ([, test]) => test),
  rule('Test', 'not Test', ([, test]) => !test.negative && negate(test), 0.02),
  rule('Test', 'Test or Test', ([a, , b]) => either([a, b])),
  rule('Test', 'Tests or Test', ([tests, , last]) => either([...tests, last])),
  rule('Test', 'Tests 之一', ([tests]) => either(tests)),
  rule('Test', 'value Test', ([a, b]) => {
    if (isSame(a, b)) return a;
    const attributes = [a, b].map(({ holds }) => /"name":"([^"]*)"/.exec(JSON.stringify(holds))?.[1]);
    return attributes[0] !== attributes[1] && { holds: and(a.holds, b.holds), single: true };
  }),
  rule('Test', '既 Test also Test', ([, a, , b]) => ({ holds: and(a.holds, b.holds) })),
  rule('Tests', 'Test and Test', ([a, , b]) => [a, b]),
  rule('Tests', 'Tests and Test', ([tests, , test]) => [...tests, test]),
  rule('Tests', 'Tests amount|whole', ([tests, { count }]) => tests.length === count && tests),
  rule('Tally', 'Quantity Test and|also? Quantity Test', ([q, a, , r, b]) => [
    [q, a],
    [r, b],
  ]),
  rule(
    'Tally',
    'Test and Quantity Test',
    ([named, , quantity, test]) =>
      !!named.single && [
        [{ op: '=', count: 1, unit: '' }, named],
        [quantity, test],
      ],
    0.1,
  ),
  rule(
    'Tally',
    'Quantity Test and Test',
    ([quantity, test, , named]) =>
      !!named.single && [
        [quantity, test],
        [{ op: '=', count: 1, unit: '' }, named],
      ],
    0.1,
  ),
  rule('Tally', 'Quantity Test and|also? another Test', ([quantity, a, , amount, b]) => [
    [quantity, a],
    [{ op: '=', ...amount }, b],
  ]),
  rule('Tally', 'Tally and|also? Quantity Test', ([parts, , quantity, test]) => [...parts, [quantity, test]]),
];

const CLAIMS = [
  rule('Claim', 'Test', ([test], scene) => (things) => {
    if (things.length === 1) return canPass(scene, test, things) ? every(scene, test, things) : undefined;
    return test.single ? containing(scene, [test])(things) : undefined;
  }),
  rule(
    'Claim',
    'all Test',
    ([, test], scene) =>
      (things) =>
        every(scene, test, things),
  ),
  rule(
    'Claim',
    'exactly have Test',
    ([, , test], scene) =>
      (things) =>
        things.length === 1 ? every(scene, test, things) : undefined,
  ),
  rule('Claim', 'have Test', ([, test], scene) => containing(scene, [test])),
  rule('Claim', 'have 人 Test', ([, , test], scene) => containing(scene, [test])),
  rule(
    'Claim',
    'all? none amount? Test',
    ([, , amount, test], scene) => (amount?.count ?? 1) === 1 && denied(containing(scene, [test])),
  ),
  rule('Claim', 'Test not have?', ([test], scene) => denied(containing(scene, [test])), 0.05),
  rule('Claim', 'Quantity Test', ([quantity, test], scene) => counting(scene, quantity, test)),
  rule('Claim', 'Test Quantity', ([test, quantity], scene) => counting(scene, quantity, test), 0.05),
  rule('Claim', 'compare Test amount', ([op, test, amount], scene) =>
    counting(scene, { op, ...amount }, test),
  ),
  rule(
    'Claim',
    'Tally',
    ([parts], scene) =>
      (things) =>
        tally(scene, parts, things),
  ),
  rule(
    'Claim',
    'Tests 各 Quantity',
    ([tests, , quantity], scene) =>
      (things) =>
        tally(
          scene,
          tests.map((test) => [quantity, test]),
          things,
        ),
    -0.1,
  ),
  rule(
    'Claim',
    'Quantity all? Claim',
    ([{ op, count, unit }, , claim], scene) =>
      (things) => {
        const events = compoundRounds(scene, things, unit)?.map(claim);
        return events && allOf(events) && apply(op, apply('+', ...(events as Expression[])), count);
      },
    0.3,
  ),

  rule(
    'Claim',
    'have? Tests all? have?',
    ([, tests], scene) =>
      (things) =>
        things.length === 1 && !isSame(tests[0], tests[1])
          ? every(scene, either(tests), things)
          : containing(scene, tests)(things),
  ),
  rule('Claim', 'Tests all not have?', ([tests], scene) => denied(containing(scene, [either(tests)]))),
  rule('Claim', 'none Tests', ([, tests], scene) => denied(containing(scene, [either(tests)])), 0.01),
  rule('Claim', 'Tests not all|同时', ([tests], scene) => denied(containing(scene, tests))),
  rule(
    'Claim',
    'Tests Quantity',
    ([tests, quantity], scene) =>
      tests.every(({ single }) => single) && counting(scene, quantity, either(tests)),
    0.05,
  ),
  rule('Claim', 'compare Tests amount', ([op, tests, amount], scene) =>
    counting(scene, { op, ...amount }, either(tests)),
  ),
  rule(
    'Claim',
    'Tests all Quantity',
    ([tests, , quantity], scene) =>
      (things) =>
        allOf(tests.map((test) => quantified(scene, quantity, test, things))),
  ),
  rule(
    'Claim',
    '依次|从左到右|从左至右|从左向右 顺序|次序? Tests 顺序|次序?',
    ([, , tests], scene) =>
      (things) =>
        inOrder(scene, tests, things),
  ),
  rule('Spelling', 'value value', (tests) => tests),
  rule('Spelling', 'Spelling value', ([tests, test]) => [...tests, test]),
  rule('Claim', '组成|构成|拼成 Spelling', ([, tests], scene) => containing(scene, tests)),
  rule(
    'Claim',
    '依次|从左到右|从左至右|从左向右? Spelling',
    ([ordered, tests], scene) =>
      (!!ordered || scene.whole === 'arrange') && ((things) => inOrder(scene, tests, things)),
  ),
  rule('Test', 'correct', ([right], scene) => {
    // Any one of the choices may stand for the right one, as they are equally likely.
    const [{ pool }, ...others] = scene.stocks;
    const [name, value] = Object.entries(pool.kinds[0].attributes)[0];
    const test =
      others.length === 0 &&
      pool.kinds.every(({ count }) => count === 1) &&
      everything(scene).length === 1 &&
      testOfValues(scene, name, [value]);
    return test && (right ? test : negate(test));
  }),
  rule(
    'Event',
    '被 Test',
    ([, test], scene) => !!scene.stocks[0].pool.weighted && some(scene, test, everything(scene)),
    0.3,
  ),
  rule('Event', 'Things 比 Things 多|少 Test amount', ([a, , b, side, test, { count }], scene) => {
    const [more, fewer] = (side === '多' ? [a, b] : [b, a]).map((things) =>
      aggregate(scene, 'count', test.holds, things),
    );
    return apply('=', apply('-', more, fewer), count);
  }),
  rule(
    'Claim',
    'Tests 顺序|次序',
    ([tests], scene) =>
      (things) =>
        inOrder(scene, tests, things),
  ),

  rule(
    'Claim',
    'attribute? all? same attribute? amount?',
    ([before, , own, after, pair], scene) =>
      (pair?.unit ?? '双') === '双' &&
      ((things) => variety(scene, things, { op: '=', count: 1 }, before ?? after ?? (own || undefined))),
  ),
  rule(
    'Claim',
    'attribute|numberWord not all same',
    ([named], scene) =>
      (things) =>
        variety(scene, things, { op: '>', count: 1 }, named === true ? scene.numberName : named),
  ),
  rule(
    'Claim',
    'attribute? all? different attribute?',
    ([before, , own, after], scene) =>
      (things) =>
        variety(scene, things, { op: '=', count: things.length }, before ?? after ?? (own || undefined)),
  ),
  rule(
    'Claim',
    'numberWord all? same',
    (_, scene) => (things) => variety(scene, things, { op: '=', count: 1 }, scene.numberName),
  ),
  rule(
    'Claim',
    'numberWord all? different',
    (_, scene) => (things) => variety(scene, things, { op: '=', count: things.length }, scene.numberName),
  ),
  rule(
    'Claim',
    'compare have? amount attribute? same attribute?',
    ([op, , { count }, before, own, after], scene) =>
      op === '>=' &&
      count === (own === '点数' ? 1 : 2) &&
      ((things) =>
        variety(scene, things, { op: '<', count: things.length }, before ?? after ?? (own || undefined))),
  ),
  rule(
    'Claim',
    'exactly have? amount attribute? same attribute?',
    ([, , { count }, before, own, after], scene) =>
      count === 2 &&
      ((things) =>
        variety(scene, things, { op: '=', count: things.length - 1 }, before ?? after ?? (own || undefined))),
    0.05,
  ),
  rule(
    'Claim',
    '每种|每个|每类|各种|amount attribute? all|各? have? Quantity? 人?',
    ([each, named, all, , quantity], scene) =>
      (things) => {
        if (quantity?.op === '<=' && quantity.count === 1 && typeof each === 'string')
          return variety(scene, things, { op: '=', count: things.length }, named);
        if (!all && !quantity) return undefined;
        const name = attributeFor(scene, things, named);
        const count = name === undefined ? 0 : valuesOf(scene, things, name).length;
        const stated = typeof each === 'string' || (/^[种色类]$/.test(each.unit) && each.count === count);
        return stated &&
          (!quantity || (quantity.count === 1 && (quantity.op === '>=' || count === things.length)))
          ? variety(scene, things, { op: '=', count }, named)
          : undefined;
      },
    0.1,
  ),

  rule('Claim', 'not Claim', ([, claim]) => denied(claim), 0.1),
  rule('Claim', 'attribute Claim', ([, claim]) => claim, 0.3),
  rule(
    'Claim',
    '既? Claim also Claim',
    ([, a, , b]) =>
      (things) =>
        allOf([a(things), b(things)]),
    0.1,
  ),
  rule(
    'Claim',
    'Claim or Claim',
    ([a, , b]) =>
      (things) =>
        anyOf([a(things), b(things)]),
    0.1,
  ),
];

/** Which things are meant, and what is said of them. */
export const THING_RULES = [
  ...THINGS,
  ...TESTS,
  ...CLAIMS,
  rule('Event', 'Claim', ([claim], scene) => claim(everything(scene))),
  rule('Event', 'Things ,? Claim', ([things, , claim]) => claim(things)),
  rule(
    'Event',
    'Things all Claim',
    ([things, , claim], scene) => allOf(compoundRounds(scene, things)?.map(claim) ?? [undefined]),
    0.2,
  ),
  rule(
    'Event',
    '前|后 amount Test',
    ([side, { count }, test], scene) =>
      count < everything(scene).length &&
      every(scene, test, side === '前' ? everything(scene).slice(0, count) : everything(scene).slice(-count)),
  ),
  rule('Event', 'Things or Things Claim', ([a, , b, claim]) => anyOf([claim(a), claim(b)])),
  rule('Event', 'Party 分别 Tests', ([party, , tests], scene) => inOrder(scene, tests, party.flat()), -0.1),
  rule(
    'Event',
    'things? got Test',
    ([things, , test], scene) => !test.negative && containing(scene, [test])(things ?? everything(scene)),
    0.3,
  ),
  rule(
    'Placing',
    'Things',
    ([things], scene) =>
      (test) =>
        containing(scene, [test])(things),
  ),
  rule(
    'Placing',
    'not Placing',
    ([, placed]) =>
      (test) =>
        denied(() => placed(test))([]),
  ),
  rule(
    'Placing',
    'Placing or Placing',
    ([a, , b]) =>
      (test) =>
        anyOf([a(test), b(test)]),
  ),
  rule(
    'Placing',
    '既? Placing 也|且|又|并且|而且|, 也? Placing',
    ([, a, , , b]) =>
      (test) =>
        allOf([a(test), b(test)]),
    0.2,
  ),
  rule('Event', 'Test Placing', ([test, placed]) => !test.negative && placed(test), 0.1),
  rule('Event', 'Test things and Test things', ([a, first, , b, second], scene) =>
    and(every(scene, a, first), every(scene, b, second)),
  ),
  rule('Event', 'Event also Event', ([a, , b]) => and(a, b), 0.2),
  rule('Event', 'Event or Event', ([a, , b]) => or(a, b), 0.2),
  rule(
    'Event',
    'Things Claim Things Claim',
    ([a, first, b, second]) => !isSame(a, b) && allOf([first(a), second(b)]),
    0.3,
  ),
];
