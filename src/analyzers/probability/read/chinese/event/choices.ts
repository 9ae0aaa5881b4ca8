import { FORMATIONS } from '../../../commonsense/mathematics.ts';
import type { Expression } from '../../../types.ts';
import { and, apply, attribute, isSame, not } from '../../build.ts';
import {
  aggregate,
  allOf,
  anyOf,
  attributeFor,
  type Check,
  either,
  every,
  everything,
  isEven,
  isUsedUp,
  type Quantity,
  some,
  type Test,
  testOfValues,
  valuesOf,
  variety,
} from '../../scene/events.ts';
import type { Experiment, Selection } from '../../scene/experiment.ts';
import { pairsOf, spreadOfTerms, stepsOf } from '../../scene/numbers.ts';
import { countValue } from '../words.ts';
import { rule } from './symbols.ts';

const MOST_RANKED = 4;
const PEOPLE = /^[人名位次]$/;

/** How many of the things have each value that there is: how many people are in each place. */
function occupancyOf(scene: Experiment, things: Selection, named?: string): Expression[] | undefined {
  const name = attributeFor(scene, things, named);
  const values = name === undefined ? [scene.otherName] : valuesOf(scene, things, name);
  return name === undefined || values.includes(scene.otherName)
    ? undefined
    : values.map((value) => aggregate(scene, 'count', testOfValues(scene, name, [value]).holds, things));
}

/** How many values none of the things has: empty boxes, or missing colours. */
function vacancyOf(scene: Experiment, named?: string): Expression | undefined {
  const things = everything(scene);
  const [name, places] = [attributeFor(scene, things, named), occupancyOf(scene, things, named)];
  return name && places && apply('-', places.length, aggregate(scene, 'distinct', attribute(name), things));
}

/** So many values are missing or, without a quantity, none is. */
function soManyEmpty(scene: Experiment, quantity: Quantity | null, named?: string): Expression | undefined {
  const empty = vacancyOf(scene, named);
  return empty && apply(quantity?.op ?? '=', empty, quantity?.count ?? 0);
}

const NUMBERED = /^(\D*?)(\d+|[一二三四五六七八九十]+|(?<=星期)[日天])(\D*)$/;

/** The number in the name of what was chosen, if all are named alike: 2号车, 星期三. */
function rankOf(scene: Experiment, thing: number): Expression | undefined {
  const name = attributeFor(scene, [thing]);
  const labels = name ? valuesOf(scene, [thing], name) : [];
  const parts = labels.map((label) => NUMBERED.exec(String(label)) ?? []);
  // A name that the text does not give (景点1) says nothing of order.
  const named = parts.every(
    ([, before, numeral, after]) =>
      numeral && before.slice(-2) === parts[0][1].slice(-2) && (after || !/\d/.test(numeral) || !before),
  );
  if (!name || !named) return undefined;
  const ranks = labels.map((label, at) =>
    apply('*', apply('=', attribute(name), label), countValue(parts[at][2].replace(/[日天]/, '七'))),
  );
  return aggregate(scene, 'value', apply('+', ...ranks), [thing]);
}

/** What people choose among, in the order told. */
function placesOf(scene: Experiment): Test[] | undefined {
  const name = scene.stocks.length === 1 ? attributeFor(scene, everything(scene)) : undefined;
  return name
    ? valuesOf(scene, everything(scene), name).map((value) => testOfValues(scene, name, [value]))
    : undefined;
}

function eachPlace(scene: Experiment, check: Check): Expression | undefined {
  const sizes = isUsedUp(scene) ? undefined : occupancyOf(scene, everything(scene));
  return sizes && and(...sizes.map(check));
}

/** Some go to a place, and nobody else does. */
function aloneAt(scene: Experiment, own: Selection, place: Test): Expression {
  return and(
    every(scene, place, own),
    apply('=', aggregate(scene, 'count', place.holds, everything(scene)), own.length),
  );
}

function differFrom(scene: Experiment, thing: number, others: Selection): Expression | undefined {
  return allOf(
    others.map((other) =>
      variety(
        scene,
        [thing, other].sort((a, b) => a - b),
        { op: '=', count: 2 },
      ),
    ),
  );
}

function isOddOneOut(scene: Experiment, thing: number): Expression | undefined {
  const others = everything(scene).filter((other) => other !== thing);
  return allOf([differFrom(scene, thing, others), variety(scene, others, { op: '=', count: 1 })]);
}

/** How people, or balls, spread over what they choose among. */
export const CHOICE_RULES = [
  rule('Test', 'ordinal option', ([{ place }], scene) => !isUsedUp(scene) && placesOf(scene)?.[place - 1]),
  rule(
    'Test',
    'ordinal ending',
    ([{ place }], scene) => rankOf(scene, 0) !== undefined && placesOf(scene)?.[place - 1],
  ),
  rule(
    'Claim',
    'Quantity ending',
    ([quantity], scene) =>
      (things) =>
        rankOf(scene, 0) && quantity.count < things.length && quantity.unit === '个'
          ? variety(scene, things, quantity)
          : undefined,
    0.3,
  ),
  rule(
    'Event',
    'Things same Test',
    ([things, , place], scene) => !isUsedUp(scene) && things.length > 1 && every(scene, place, things),
    0.3,
  ),
  rule(
    'Event',
    'things and Party all not same',
    ([[thing, ...own], , party], scene) => own.length === 0 && differFrom(scene, thing, party.flat()),
    -0.1,
  ),
  rule('Test', '某 option', (_, scene) => !!scene.placed && isEven(scene) && placesOf(scene)?.[0], 0.1),
  rule('Places', '前|后|指定 amount|whole option', ([which, { count }], scene) => {
    const places = which === '指定' && !isEven(scene) ? undefined : placesOf(scene);
    return (
      places && count < places.length && (which === '后' ? places.slice(-count) : places.slice(0, count))
    );
  }),
  rule('Tests', 'Places', ([places]) => places.length > 1 && places),
  rule('Test', 'Places', ([places]) => places.length === 1 && places[0]),
  rule('Event', 'Places all? none|空|空着', ([places], scene) =>
    not(some(scene, either(places), everything(scene))),
  ),
  rule(
    'Event',
    'amount attribute|option? 各 Quantity',
    ([{ count }, noun, , quantity], scene) => {
      const sizes = occupancyOf(scene, everything(scene), noun === true ? undefined : noun);
      const even = quantity.op === '=' && count * quantity.count === everything(scene).length;
      return (
        sizes?.length === count &&
        even &&
        !scene.whole &&
        and(...sizes.map((size) => apply('=', size, quantity.count)))
      );
    },
    0.2,
  ),
  rule(
    'Event',
    'Test option? 空|空盒|空盒子|空箱|空着',
    ([place], scene) => !isUsedUp(scene) && !place.negative && not(some(scene, place, everything(scene))),
  ),
  rule('Event', 'Things 独自|单独 Test', ([own, , place], scene) => aloneAt(scene, own, place)),
  rule(
    'Event',
    'Test 只|仅 have? Things amount?',
    ([place, , , own], scene) => !!scene.placed && aloneAt(scene, own, place),
  ),
  rule('Term', '空盒|空盒子 howMany|数', (_, scene) => vacancyOf(scene)),
  rule('Event', 'none|Quantity 空盒|空盒子', ([quantity], scene) => soManyEmpty(scene, quantity)),
  rule(
    'Event',
    'none|Quantity 空 option',
    ([quantity], scene) => scene.placed && soManyEmpty(scene, quantity),
  ),
  rule(
    'Event',
    'Quantity attribute|option none|空|空着 have? 人?',
    ([quantity, noun], scene) =>
      !PEOPLE.test(quantity.unit) && soManyEmpty(scene, quantity, noun === true ? undefined : noun),
  ),
  rule(
    'Event',
    'compare|exactly? 缺|缺少|空出|空 amount attribute|option?',
    ([bound, , { count }, noun], scene) =>
      soManyEmpty(
        scene,
        { op: typeof bound === 'string' ? bound : '=', count },
        noun === true ? undefined : noun,
      ),
  ),
  rule(
    'Claim',
    'and another all? different',
    ([, { count }], scene) =>
      count === everything(scene).length - 1 &&
      ((things) => (things.length === 1 ? isOddOneOut(scene, things[0]) : undefined)),
  ),
  rule(
    'Event',
    'Quantity and another all? different',
    ([{ op, count }, , others], scene) =>
      op === '=' &&
      count === 1 &&
      others.count === everything(scene).length - 1 &&
      anyOf(everything(scene).map((thing) => isOddOneOut(scene, thing))),
  ),
  rule(
    'Event',
    'amount attribute|option? howMany same',
    ([{ count }], scene) => {
      const places = occupancyOf(scene, everything(scene));
      return places?.length === count && and(...stepsOf(places).map((pair) => apply('=', ...pair)));
    },
    0.1,
  ),

  rule(
    'Claim',
    'numberWord|option? adjacent|连续 amount? option?',
    ([, , amount], scene) =>
      (things) => {
        const ranks = things.slice(0, MOST_RANKED).flatMap((thing) => rankOf(scene, thing) ?? []);
        const fits =
          ranks.length > 1 &&
          ranks.length === things.length &&
          (amount?.count ?? things.length) === things.length;
        return fits && !scene.whole ? FORMATIONS.consecutive(spreadOfTerms(ranks)) : undefined;
      },
    0.1,
  ),
  rule(
    'Event',
    'things 比 things compare? 早|晚|先|后 amount?',
    ([[a, ...more], , [b, ...others], op, side, by], scene) => {
      const [early, late] = ('早先'.includes(side) ? [a, b] : [b, a]).map((thing) => rankOf(scene, thing));
      const plain = more.length + others.length === 0 && !isUsedUp(scene);
      return plain && early && late && apply(op ?? (by ? '=' : '>'), apply('-', late, early), by?.count ?? 0);
    },
  ),
  rule(
    'Claim',
    'Quantity option',
    ([quantity], scene) =>
      (things) =>
        !isUsedUp(scene) &&
        !PEOPLE.test(quantity.unit) &&
        quantity.count < things.length &&
        things.length === scene.rounds.length
          ? variety(scene, things, quantity)
          : undefined,
    0.3,
  ),
  rule(
    'Figure',
    'attribute|option 种数|howMany',
    ([noun, word], scene) =>
      (things) => {
        const name =
          (word !== true || noun === true) && attributeFor(scene, things, noun === true ? undefined : noun);
        return name ? aggregate(scene, 'distinct', attribute(name), things) : undefined;
      },
    0.2,
  ),
  rule(
    'Event',
    'things 独自|单独 amount? amount?',
    ([[thing, ...own]], scene) =>
      own.length === 0 &&
      differFrom(
        scene,
        thing,
        everything(scene).filter((other) => other !== thing),
      ),
  ),
  rule(
    'Event',
    'Things same amount? also things 独自|单独? another',
    ([together, , , , [thing, ...own]], scene) =>
      own.length === 0 &&
      allOf([variety(scene, together, { op: '=', count: 1 }), differFrom(scene, thing, together)]),
  ),
  rule('Event', 'Things? 各|every? option? howMany Numbers', ([things, , , , numbers], scene) => {
    const places = occupancyOf(scene, things ?? everything(scene));
    const times = (size: Expression): Expression =>
      apply(
        '=',
        apply('+', ...(places ?? []).map((count) => apply('=', count, size))),
        numbers.filter((other) => other === size).length,
      );
    return places?.length === numbers.length && and(...[...new Set(numbers)].map(times));
  }),
  rule(
    'Event',
    'every option? all? Quantity',
    ([, , , { op, count }], scene) =>
      count > 1 && !scene.whole && eachPlace(scene, (size) => apply(op, size, count)),
    0.2,
  ),
  rule(
    'Event',
    'every option? howMany all? Check',
    ([, , , , check], scene) => eachPlace(scene, check),
    -0.1,
  ),
  rule('Event', 'every option? all? not 空', (_, scene) => eachPlace(scene, (size) => apply('>', size, 0))),
  rule('Event', 'Quantity option 各? Quantity', ([places, , , { op, count }], scene) => {
    const sizes =
      scene.placed && !PEOPLE.test(places.unit) ? occupancyOf(scene, everything(scene)) : undefined;
    // 有一个盒子恰有3个球 could be said of two boxes only if there were things enough.
    const plain =
      places.op !== '=' ||
      !!places.exact ||
      (op !== '<=' && op !== '<' && count * (places.count + 1) > everything(scene).length);
    return (
      sizes &&
      plain &&
      apply(places.op, apply('+', ...sizes.map((size) => apply(op, size, count))), places.count)
    );
  }),
  rule('Event', 'amount|every option? howMany all? different', (_, scene) => {
    const sizes = scene.placed ? occupancyOf(scene, everything(scene)) : undefined;
    return sizes && and(...pairsOf(sizes).map((pair) => apply('!=', ...pair)));
  }),
  rule('Term', 'option? 最大|最多 howMany', (_, scene) => {
    const name = scene.placed ? attributeFor(scene, everything(scene)) : undefined;
    return name && aggregate(scene, 'commonest', attribute(name), everything(scene));
  }),
  rule('Event', 'Party 同时|一起 Test', ([party, , place], scene) => every(scene, place, party.flat())),
  rule('Test', 'value 之前|之后|以前|以后', ([test, side], scene) => {
    const places = (!isUsedUp(scene) && rankOf(scene, 0) && placesOf(scene)) || [];
    const at = places.findIndex(({ holds }) => isSame(holds, test.holds));
    return (
      at > 0 &&
      at < places.length - 1 &&
      either(side.endsWith('前') ? places.slice(0, at) : places.slice(at + 1))
    );
  }),
  rule('Event', '只|仅 have Things same', ([, , together], scene) => {
    const others = everything(scene).filter((thing) => !together.includes(thing));
    return (
      others.length > 0 &&
      allOf([
        variety(scene, together, { op: '=', count: 1 }),
        variety(scene, everything(scene), { op: '=', count: others.length + 1 }),
      ])
    );
  }),
  // 恰有两个盒子有球, 球都在两个盒子中.
  rule(
    'Event',
    'Quantity option have 人?',
    ([quantity], scene) =>
      !PEOPLE.test(quantity.unit) && !isUsedUp(scene) && variety(scene, everything(scene), quantity),
    0.1,
  ),
  rule(
    'Event',
    'all|exactly whole|amount option',
    ([, { count }], scene) =>
      !!scene.placed &&
      count < everything(scene).length &&
      variety(scene, everything(scene), { op: '=', count }),
    0.4,
  ),
  rule('Event', 'things things before', ([[a, ...more], [b, ...others], before], scene) => {
    const [own, theirs] = [a, b].map((thing) => rankOf(scene, thing));
    return more.length + others.length === 0 && own && theirs && apply(before ? '<' : '>', own, theirs);
  }),
];
