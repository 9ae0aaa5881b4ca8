import { and, apply, attribute, isSame } from '../../build.ts';
import { either, everything, hasNumbers, negate, type Test } from '../../scene/events.ts';
import type { Experiment, Selection } from '../../scene/experiment.ts';
import { isInLine, isRow } from '../../scene/seats.ts';
import { compoundRounds } from './quantifiers.ts';
import { type EventSymbols, rule } from './symbols.ts';

const ROUND_UNITS = /^[次轮局人名位]$/;

function thingsAt(scene: Experiment, { place, unit }: EventSymbols['ordinal']): Selection | undefined {
  const byRound =
    (/^[次轮局]$/.test(unit) ||
      (!scene.whole && !!compoundRounds(scene, everything(scene)) && /^[人名位]$/.test(unit))) &&
    scene.rounds.length > 1;
  return (byRound ? scene.rounds : everything(scene).map((thing) => [thing]))[place - 1];
}

/** In 甲、乙或丙、丁 the 或 parts two lists, and joins no two items of one. */
function isChoice({ holds }: Test): boolean {
  return typeof holds === 'object' && holds.op === 'or';
}

/** In 甲、乙以外 both are left out. */
function isExcepting({ holds, negative }: Test): boolean {
  return !negative && typeof holds === 'object' && holds.op === 'not';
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
  rule('Things', '连续? amount|whole', ([, { count, unit }], scene) => {
    const all = everything(scene);
    const owners = new Set(scene.draws.map(({ name }) => name)).size;
    return (
      (count === all.length ||
        (count > 1 && ((ROUND_UNITS.test(unit) && count === owners) || count === scene.rounds.length))) &&
      all
    );
  }),
  rule('Things', 'ordinal', ([ordinal], scene) => thingsAt(scene, ordinal)),
  rule('Things', 'ordinals', ([ordinals], scene) => {
    const rounds = ordinals.map((ordinal) => thingsAt(scene, ordinal));
    return rounds.every((round) => !!round) && rounds.flat();
  }),
  rule(
    'Things',
    'things ordinal',
    ([things, { place }]) => place <= things.length && [things[place - 1]],
    -0.01,
  ),
  rule(
    'Things',
    'place',
    ([place], scene) => {
      if (scene.ring || scene.rowLength || (place === 'ends' && !isInLine(scene))) return undefined;
      if (everything(scene).length === 1) return (place === 'first' || place === 'last') && everything(scene);
      const last = scene.hidden ? 0 : everything(scene).length - 1;
      const middle = last % 2 === 0 ? [last / 2] : [(last - 1) / 2, (last + 1) / 2];
      const rounds = scene.rounds.length > 1 ? scene.rounds : [[0], [last]];
      return (
        last > 0 && { first: rounds[0], last: rounds[rounds.length - 1], ends: [0, last], middle }[place]
      );
    },
    0.02,
  ),
  rule(
    'Things',
    '前|后|左边|右边|左侧|右侧 amount|whole',
    ([side, { count }], scene) =>
      count < everything(scene).length + Number(side === '前') &&
      (/前|左/.test(side) ? everything(scene).slice(0, count) : everything(scene).slice(-count)),
  ),
  rule(
    'Things',
    '左起|左数|从左到右 ordinal',
    ([, { place }], scene) => place <= everything(scene).length && [place - 1],
  ),
  rule('Things', '右起|右数|倒数 ordinal', ([, { place }], scene) => {
    const { length } = everything(scene);
    return place <= length && (!!scene.whole || scene.rounds.length === length) && [length - place];
  }),
  rule('Things', '前排|后排', ([word], scene) => {
    const { rowLength } = scene;
    return (
      rowLength === everything(scene).length / 2 &&
      (word === '前排' ? everything(scene).slice(0, rowLength) : everything(scene).slice(rowLength))
    );
  }),
  rule('Things', 'place amount|whole', ([place, { count }], scene) => {
    const things = everything(scene);
    const margin = (things.length - count) / 2;
    const middle = isRow(scene) && Number.isInteger(margin) && things.slice(margin, -margin);
    return (
      count > 1 &&
      count < things.length &&
      { first: things.slice(0, count), last: things.slice(-count), middle, ends: false as const }[place]
    );
  }),
  rule(
    'Things',
    'digit',
    ([power], scene) =>
      !!scene.numeral && power < everything(scene).length && [everything(scene).length - 1 - power],
    0.3,
  ),
  rule('Things', 'Things 之一', ([things], scene) => !!scene.whole && things, 0.1),
  rule('Things', 'Things Things', ([a, b]) => isSame(a, b) && a, 0.01),
  rule('Things', 'Things amount|whole', ([things, { count }]) => things.length === count && things, 0.01),
  rule('Party', 'Things and Things', ([a, , b]) => !isSame(a, b) && [a, b]),
  rule('Party', 'Party and Things', ([party, , things]) => [...party, things]),
  rule('Party', 'Party amount|whole', ([party, { count }]) => party.length === count && party),
  rule('Things', 'Party', ([party]) => [...new Set(party.flat())].sort((a, b) => a - b)),

  rule('Quantity', 'exactly? have? amount', ([exact, , amount], { threshold }) => ({
    op: threshold && !exact ? '>=' : '=',
    exact,
    ...amount,
  })),
  rule('Quantity', 'have? compare 只? have? amount', ([, op, , , amount]) => ({ op, ...amount })),
  rule('Quantity', '只要|存在|任意|任 have? amount', ([, , amount]) => ({ op: '>=', ...amount }), -0.05),
  rule('Quantity', 'have? amount or? amount? 以上|以下', ([, amount, , , side]) => ({
    op: side === '以上' ? '>=' : '<=',
    ...amount,
  })),
];

const TESTS = [
  rule('Test', 'attribute? value attribute?', ([, test]) => test),
  rule('Test', 'not Test', ([, test]) => !test.negative && negate(test), 0.02),
  rule(
    'Test',
    'Test or Test',
    ([a, , b], scene) => (b.negative ? everything(scene).length === 1 : !a.negative) && either([a, b]),
  ),
  rule('Test', 'Tests or Test', ([tests, , last]) => either([...tests, last])),
  rule('Test', '除? Test 以外|之外', ([, test]) => !test.negative && { holds: negate(test).holds }, 0.05),
  rule('Test', '除? Tests 以外|之外', ([, tests]) => ({ holds: negate(either(tests)).holds }), -0.2),
  rule('Test', '仍|仍然 Test', ([, test], scene) => everything(scene).length === 1 && test),
  // 骑车上学, where only 步行上学 is spelled out.
  rule('Test', 'value ending', ([kind]) => !kind.partial && kind, 0.5),
  rule('Test', 'Spelling 字母', ([letters], scene) => everything(scene).length === 1 && either(letters)),
  rule(
    'Test',
    'Tests amount',
    ([tests, { count }], scene) => count === 1 && everything(scene).length === 1 && either(tests),
    0.2,
  ),
  rule('Test', 'Tests 之一|之中', ([tests]) => either(tests), 0.2),
  rule('Test', '属于|来自 Tests', ([, tests]) => either(tests), 0.2),
  rule('Test', 'value Test', ([a, b]) => {
    if (isSame(a, b)) return a;
    // In 红桃K或黑桃, the suit goes with the K alone.
    const [own, others] = [a, b].map(
      ({ holds }): string[] => JSON.stringify(holds).match(/"name":"[^"]*"/g) ?? [],
    );
    return !others.includes(own[0]) && { holds: and(a.holds, b.holds), single: true };
  }),
  rule(
    'Test',
    'numberWord number value',
    ([, number, kind], scene) =>
      hasNumbers(scene) && {
        holds: and(apply('=', attribute(scene.numberName), number), kind.holds),
        single: true,
      },
    0.1,
  ),
  rule(
    'Test',
    'not value 的 value',
    ([, denied, , kind]) => ({ holds: and(negate(denied).holds, kind.holds) }),
    -0.1,
  ),
  rule('Test', '既 Test also Test', ([, a, , b]) => ({ holds: and(a.holds, b.holds) })),
  rule(
    'Tests',
    'Test and Test',
    ([a, , b]) => !a.negative && !isChoice(a) && !(a.single && isExcepting(b)) && [a, b],
  ),
  rule('Tests', 'Tests and Test', ([tests, , test]) => !tests.some(isChoice) && [...tests, test]),
  rule('Tests', 'Tests amount|whole attribute?', ([tests, { count }]) => tests.length === count && tests),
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
  rule(
    'Tally',
    'Test also another Test',
    ([a, , amount, b], scene) =>
      everything(scene).length === 2 &&
      !a.negative && [
        [{ op: '=', ...amount }, a],
        [{ op: '=', ...amount }, b],
      ],
    0.1,
  ),
  rule('Tally', 'Tally and|also? Quantity Test', ([parts, , quantity, test]) => [...parts, [quantity, test]]),
];

/** Which things are meant, how many of them, and what each may be. */
export const THING_RULES = [...THINGS, ...TESTS];
