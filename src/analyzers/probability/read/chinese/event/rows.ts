import type { Expression } from '../../../types.ts';
import { and, apply, negateIf, not } from '../../build.ts';
import {
  aggregate,
  allOf,
  attributeFor,
  either,
  everything,
  measure,
  passes,
  some,
  stockTotal,
  type Test,
  testOfValues,
  valuesOf,
} from '../../scene/events.ts';
import { dataOf, numbersOn, stepsOf } from '../../scene/numbers.ts';
import {
  alternating,
  between,
  clustered,
  endsOf,
  fillsTheRest,
  gapOf,
  inRunOf,
  neighboursDiffer,
  spacedBy,
} from '../../scene/rows.ts';
import { areAdjacent, areOpposite, isInLine, isRow, placeOf, precedes, run } from '../../scene/seats.ts';
import { type EventContext, type EventSymbols, rule } from './symbols.ts';

const EMPTY_SEAT = '空位';

/** Each of a subject's named members is placed so. A kind is placed as a whole. */
function eachPlaced(
  scene: EventContext,
  tests: Test[],
  placing: EventSymbols['Placing'],
): (Expression | undefined)[] {
  return isInLine(scene) && tests.length > 1 && tests.every(({ single }) => single)
    ? tests.map(placing)
    : [undefined];
}

const STANCES = [
  rule(
    'Stance',
    'numberWord? all Placing',
    ([, , placing], scene) =>
      (tests) =>
        allOf(eachPlaced(scene, tests, placing)),
    0.1,
  ),
  rule('Stance', 'numberWord? Quantity Placing', ([, { op, count }, placing], scene) => (tests) => {
    const events = eachPlaced(scene, tests, placing);
    return !!scene.whole && allOf(events) && apply(op, apply('+', ...(events as Expression[])), count);
  }),
  rule(
    'Stance',
    'all? not Things',
    ([all, , seats], scene) =>
      (tests) =>
        scene.whole === 'arrange' &&
        (!!all || tests.length === 1) &&
        seats.length < everything(scene).length &&
        not(some(scene, either(tests), seats)),
  ),
  rule('Stance', 'all? Things', ([all, seats], scene) => (tests) => {
    const [{ holds }, total] = [either(tests), stockTotal(scene, either(tests).holds) ?? 0];
    const fits = all
      ? total <= seats.length
      : total === seats.length || (tests.length === 1 && seats.length > 1);
    return (
      (scene.whole === 'arrange' || (scene.whole === 'split' && total <= seats.length)) &&
      total > 1 &&
      fits &&
      seats.length < everything(scene).length &&
      apply('=', aggregate(scene, 'count', holds, seats), Math.min(total, seats.length))
    );
  }),
  rule(
    'Stance',
    'all? Test|Kind before',
    ([, other, before], scene) =>
      (tests) =>
        before ? precedes(scene, either(tests), other) : precedes(scene, other, either(tests)),
    0.2,
  ),
  rule(
    'Stance',
    'have? mutually? all? not? adjacent|连续 amount?',
    ([, , , denial], scene) =>
      (tests) =>
        clustered(scene, tests, denial ? 'apart' : 'together'),
  ),
  rule(
    'Stance',
    'Test? 分开|隔开',
    ([other], scene) =>
      (tests) =>
        !!scene.whole && fillsTheRest(scene, either(tests), other) && clustered(scene, tests, 'apart'),
  ),
  rule(
    'Stance',
    '之间|中间 none 其他? 人|Test',
    ([, , , other], scene) =>
      (tests) =>
        (typeof other === 'string' || !other.single) &&
        spacedBy(scene, tests, { op: '=', count: 0 }, typeof other === 'string' ? undefined : other),
    0.1,
  ),
  rule('Stance', 'not all adjacent', (_, scene) => (tests) => {
    const event = clustered(scene, tests, 'together');
    return event && not(event);
  }),
  rule(
    'Stance',
    'Quantity adjacent',
    ([quantity], scene) =>
      (tests) =>
        inRunOf(scene, quantity, either(tests)),
    0.1,
  ),
  rule('Stance', 'not? 相对|面对面', ([denial], scene) => ([a, b, ...others]) => {
    const event = !!b && others.length === 0 && areOpposite(scene, a, b);
    return event && negateIf(denial, event);
  }),
  rule('Stance', 'not? 同排|同一排|同行|同一行', ([denial], scene) => (tests) => {
    const { rowLength } = scene;
    const rows = tests.map((test) => {
      const place = placeOf(scene, test);
      return rowLength && place ? apply('floor', apply('/', apply('-', place, 1), rowLength)) : undefined;
    });
    return (
      rows.length > 1 &&
      allOf(rows) &&
      negateIf(denial, and(...stepsOf(rows as Expression[]).map((pair) => apply('=', ...pair))))
    );
  }),
  rule(
    'Stance',
    '之间|中间 Gap Test?',
    ([, gap, other], scene) =>
      (tests) =>
        spacedBy(scene, tests, gap, other),
  ),
  rule(
    'Stance',
    'Spacing Test?',
    ([gap, other], scene) =>
      (tests) =>
        spacedBy(scene, tests, gap, other),
  ),
  rule(
    'Stance',
    '之间|中间 exactly 隔|隔着|have? Test',
    ([, , , middle], scene) =>
      (tests) =>
        !!middle.single &&
        allOf([spacedBy(scene, tests, { op: '=', count: 1 }), between(scene, middle, tests)]),
  ),
  rule('Stance', 'all? Test 同侧|同一侧|两侧|异侧|两边', ([, middle, side], scene) => (tests) => {
    const event = between(scene, middle, tests);
    return event && negateIf(side.startsWith('同'), event);
  }),
  rule(
    'Stance',
    '按|按照? 从左到右|从前到后 顺序|次序',
    (_, scene) => (tests) =>
      tests.length > 1 &&
      tests.length < everything(scene).length &&
      allOf(stepsOf(tests).map((pair) => precedes(scene, ...pair))),
  ),
  rule(
    'Stance',
    '既? Stance also Stance',
    ([, a, , b]) =>
      (tests) =>
        allOf([a(tests) || undefined, b(tests) || undefined]),
    0.2,
  ),
];

const EVENTS = [
  rule('Subject', 'Kind', ([test]) => [test]),
  rule('Subject', 'Test', ([test]) => !test.negative && [test], 0.02),
  rule('Subject', 'Tests', ([tests]) => tests),
  // Where seats are to spare, "they" are those who sit.
  rule(
    'Subject',
    'amount|mutually',
    ([they], scene) => {
      const name = attributeFor(scene, everything(scene));
      const values = name ? valuesOf(scene, everything(scene), name) : [];
      const sitting =
        !!name &&
        values.includes(EMPTY_SEAT) &&
        testOfValues(
          scene,
          name,
          values.filter((value) => value !== EMPTY_SEAT),
        );
      return sitting && (they === true || stockTotal(scene, sitting.holds) === they.count) && [sitting];
    },
    0.2,
  ),
  rule('Term', 'Subject 之间|中间 howMany', ([tests], scene) => gapOf(scene, tests)),
  rule('Event', 'Subject Stance', ([tests, stance]) => stance(tests)),
  rule('Event', 'Test Placing', ([test, placing]) => !test.negative && placing(test), 0.1),

  rule('Event', 'mutually Test all? not adjacent', ([, test], scene) => clustered(scene, [test], 'apart')),
  rule(
    'Event',
    'none amount Test adjacent',
    ([, { count }, test], scene) => count === 2 && clustered(scene, [test], 'apart'),
  ),
  rule('Event', 'Quantity Test adjacent', ([quantity, test], scene) => inRunOf(scene, quantity, test), 0.1),
  rule(
    'Event',
    'mutually|adjacent adjacent? amount? Test 之间 all? Gap Test?',
    ([, , , test, , , { op, count }, other], scene) => {
      const apart = count === 1 && fillsTheRest(scene, test, other) && clustered(scene, [test], 'apart');
      const total = stockTotal(scene, test.holds) ?? 0;
      if (op !== '=') return op === '>=' && apart;
      return (
        apart &&
        isRow(scene) &&
        and(apart, apply('=', apply('-', ...endsOf(scene, test).toReversed()), 2 * (total - 1)))
      );
    },
  ),
  rule('Spacing', 'compare|exactly? 隔|相隔|间隔|隔着 Quantity', ([bound, , { op, count }]) => ({
    op: typeof bound === 'string' ? bound : op,
    count,
  })),
  rule('Gap', 'Quantity|Spacing', ([quantity]) => quantity),
  rule('Gap', 'have', () => ({ op: '>=', count: 1 }), 0.1),
  rule(
    'Event',
    'and Test adjacent Tests',
    ([, test, , others], scene) =>
      others.length === 2 && allOf(others.map((other) => areAdjacent(scene, test, other))),
  ),
  rule('Event', 'same|every attribute|pair? all? not? adjacent|连续', ([own, noun, , denial], scene) => {
    const name = attributeFor(
      scene,
      everything(scene),
      noun === true ? undefined : (noun ?? (own || undefined)),
    );
    const values = name ? valuesOf(scene, everything(scene), name) : [scene.otherName];
    return (
      !!name &&
      isRow(scene) &&
      !values.includes(scene.otherName) &&
      allOf(
        values.map((value) => run(scene, denial ? 'apart' : 'together', testOfValues(scene, name, [value]))),
      )
    );
  }),
  rule('Event', 'Test 比 Test 先|后 取完|摸完|抽完', ([a, , b, side], scene) => {
    const lasts = [a, b].map(({ holds }) => aggregate(scene, 'last', holds, everything(scene)));
    return isRow(scene) && apply(side === '先' ? '<' : '>', ...lasts);
  }),
  rule(
    'Event',
    'Subject 之间|中间 隔着|夹着|have Test',
    ([ends, , , middle], scene) => !!middle.single && between(scene, middle, ends),
    0.1,
  ),
  rule(
    'Test',
    'aggregate',
    ([op], scene) => {
      const data =
        scene.whole === 'arrange' && !scene.numeral && (op === 'min' || op === 'max') && dataOf(scene);
      const extreme = data && Math[op](...data);
      return (
        data &&
        data.indexOf(Number(extreme)) === data.lastIndexOf(Number(extreme)) &&
        testOfValues(scene, scene.numberName, [Number(extreme)])
      );
    },
    0.2,
  ),
  // 后排每人都比前排的高: than all of them, or than the one just in front.
  rule('Event', 'Things all all? 比 Things|正前方 高|矮', ([own, , , , others, side], scene) => {
    const [tall, short] = side === '高' ? (['min', 'max'] as const) : (['max', 'min'] as const);
    const { rowLength = 0 } = scene;
    const pairs =
      typeof others === 'string' ? own.map((seat) => [[seat], [seat - rowLength]]) : [[own, others]];
    return (
      own[0] >= rowLength &&
      rowLength > 0 &&
      allOf(
        pairs.map(([a, b]) => {
          const [p, q] = [
            measure(scene, a.length > 1 ? tall : 'value', a),
            measure(scene, b.length > 1 ? short : 'value', b),
          ];
          return p && q && apply(side === '高' ? '>' : '<', p, q);
        }),
      )
    );
  }),
  // 从中间向两边依次降低.
  rule('Event', 'place? place trend', ([from = 'middle', to, way], scene) => {
    const numbers =
      from === 'middle' && to === 'ends' && isRow(scene) ? numbersOn(scene, everything(scene)) : undefined;
    return (
      numbers &&
      numbers.length % 2 === 1 &&
      and(
        ...stepsOf(numbers).map(([a, b], at) =>
          2 * at < numbers.length - 1 ? apply(way, a, b) : apply(way, b, a),
        ),
      )
    );
  }),
  rule('Things', 'property 位|位置|号位', ([check], scene) => {
    const seats = everything(scene).filter((seat) => passes({ holds: check(seat + 1) }, {}));
    return isRow(scene) && seats.length > 0 && seats;
  }),
  rule('Event', 'Tests|Spelling|amount? 相间|交替|间隔', (_, scene) => alternating(scene)),
  rule(
    'Event',
    'mutually? adjacent amount? attribute? all? different attribute?',
    ([, , , before, , own, after], scene) => neighboursDiffer(scene, before ?? after ?? (own || undefined)),
  ),
];

/** Who stands where, and next to whom: in a row, in several, or round a table. */
export const ROW_RULES = [...STANCES, ...EVENTS];
