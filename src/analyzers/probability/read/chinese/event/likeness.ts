import type { Expression } from '../../../types.ts';
import { apply, attribute } from '../../build.ts';
import {
  aggregate,
  allOf,
  attributeFor,
  type Claim,
  either,
  everything,
  isUsedUp,
  measure,
  type Quantity,
  stockTotal,
  testOfValues,
  valuesOf,
  variety,
} from '../../scene/events.ts';
import type { Experiment, Selection } from '../../scene/experiment.ts';
import { type Counted, rule } from './symbols.ts';

/** How often the commonest value occurs. */
function commonest(scene: Experiment, things: Selection, named?: string): Expression | undefined {
  const name = attributeFor(scene, things, named);
  return name && !valuesOf(scene, things, name).includes(scene.otherName)
    ? aggregate(scene, 'commonest', attribute(name), things)
    : undefined;
}

/** So many pairs, and no three alike. */
function pairing(scene: Experiment, { op, count }: Quantity): Claim {
  return (things) => {
    const named = scene.numberName in scene.stocks[0].pool.kinds[0].attributes ? scene.numberName : undefined;
    const [most, name] = [commonest(scene, things, named), attributeFor(scene, things, named)];
    if (!most || !name || 2 * count > things.length) return undefined;
    const pairs = apply(
      op,
      apply('-', things.length, aggregate(scene, 'distinct', attribute(name), things)),
      count,
    );
    if (scene.stocks[0].pool.kinds.every((kind) => kind.count === 2)) return pairs;
    return op === '=' ? apply('and', pairs, apply('=', most, 2)) : undefined;
  };
}

function isInTwos(scene: Experiment, things: Selection, named?: string): boolean {
  const name = attributeFor(scene, things, named);
  const isTwofold = (value: Expression): boolean =>
    Number(stockTotal(scene, testOfValues(scene, name ?? '', [value]).holds)) <= 2;
  return !!name && isUsedUp(scene) && valuesOf(scene, things, name).every(isTwofold);
}

/** So many of some things are alike. */
function sharing(scene: Experiment, { op, count, unit, exact }: Counted, named?: string): Claim {
  return (things) => {
    if (op === '>=' && (count === 2 || (count === 1 && named === '点数' && unit === '个')))
      return variety(scene, things, { op: '<', count: things.length }, named);
    if (op === '=' && count === 1 && named === '点数' && unit === '个')
      return pairing(scene, { op, count })(things);
    // Without 恰, two may mean at least two, unless no more can be alike.
    if (count === 2 && op === '=' && (exact || (things.length === 3 && isInTwos(scene, things, named))))
      return variety(scene, things, { op: '=', count: things.length - 1 }, named);
    const most = commonest(scene, things, named);
    return most && count > 2 && count < things.length && (op !== '=' || 2 * count > things.length)
      ? apply(op, most, count)
      : undefined;
  };
}

/** How alike some things are: all, some or none of them. */
export const LIKENESS_RULES = [
  ...(
    [
      ['Alike', 'same'],
      ['Unlike', 'different'],
    ] as const
  ).map(([head, word]) =>
    rule(head, `attribute|numberWord? all? ${word} attribute?`, ([before, , own, after], scene) => ({
      named: before === true ? scene.numberName : (before ?? after ?? (own || undefined)),
    })),
  ),
  rule(
    'Claim',
    'Alike amount? 相遇?',
    ([{ named }, pair], scene) =>
      (!pair || pair.unit === '双' || pair.count === everything(scene).length) &&
      ((things) => variety(scene, things, { op: '=', count: 1 }, named)),
  ),
  rule(
    'Claim',
    'Unlike',
    ([{ named }], scene) =>
      (things) =>
        variety(scene, things, { op: '=', count: things.length }, named),
  ),
  rule(
    'Claim',
    'attribute|numberWord not all same',
    ([named], scene) =>
      (things) =>
        variety(scene, things, { op: '>', count: 1 }, named === true ? scene.numberName : named),
  ),
  rule('Claim', 'Quantity Alike', ([quantity, { named }], scene) => sharing(scene, quantity, named), 0.05),
  rule(
    'Claim',
    'have 人 Alike',
    ([, , { named }], scene) => sharing(scene, { op: '>=', count: 2, unit: '' }, named),
    0.05,
  ),
  rule(
    'Claim',
    'every|amount|whole attribute|option? all|各? have? Quantity? 人?',
    ([each, noun, all, , quantity], scene) =>
      (things) => {
        const named = noun === true ? undefined : noun;
        if (quantity?.op === '<=' && quantity.count === 1 && typeof each === 'string')
          return variety(scene, things, { op: '=', count: things.length }, named);
        if (!all && !quantity) return undefined;
        const name = attributeFor(scene, things, named);
        const count = name === undefined ? 0 : valuesOf(scene, things, name).length;
        const stated =
          typeof each === 'string' ||
          (each.count === count &&
            (/^[种色类]$/.test(each.unit) || noun === true || noun === '年级' || count !== things.length));
        return stated &&
          (!quantity || (quantity.count === 1 && (quantity.op === '>=' || count === things.length)))
          ? variety(scene, things, { op: '=', count }, named)
          : undefined;
      },
    0.1,
  ),

  rule(
    'Claim',
    'Quantity attribute',
    ([{ op, count, unit }, named], scene) =>
      (unit === '种' || (unit === '个' && named === '品种')) &&
      ((things) => variety(scene, things, { op, count }, named)),
  ),
  rule('Claim', 'amount? attribute|option? all? 集齐|齐全 all|所有? amount?', (_, scene) => (things) => {
    const name = attributeFor(scene, things);
    return name && variety(scene, things, { op: '=', count: valuesOf(scene, things, name).length });
  }),
  rule(
    'Claim',
    'Quantity',
    ([quantity], scene) => {
      const { op, count, unit } = quantity;
      if (/^[双对副]$/.test(unit)) return pairing(scene, quantity);
      return (
        unit === '种' &&
        ((things) => (count < things.length ? variety(scene, things, { op, count }) : undefined))
      );
    },
    0.4,
  ),
  rule(
    'Claim',
    'compare|exactly? have? amount? pair pair?',
    ([bound, , amount], scene) =>
      (amount?.count ?? 2) === 2 &&
      pairing(scene, {
        op: typeof bound === 'string' ? bound : bound || everything(scene).length < 3 ? '=' : '>=',
        count: 1,
      }),
  ),
  rule(
    'Claim',
    'Attributes all same',
    ([names], scene) =>
      (things) =>
        allOf(names.map((name) => variety(scene, things, { op: '=', count: 1 }, name))),
  ),
  rule(
    'Claim',
    'Attributes all different',
    ([names], scene) =>
      (things) =>
        allOf(names.map((name) => variety(scene, things, { op: '=', count: things.length }, name))),
  ),
  rule(
    'Attributes',
    'attribute|numberWord and attribute|numberWord',
    ([a, , b], scene) => a !== b && [a, b].map((name) => (name === true ? scene.numberName : name)),
  ),
  rule('Claim', 'mutually? all? none|not pair', (_, scene) => pairing(scene, { op: '=', count: 0 }), -0.2),
  rule(
    'Claim',
    'amount different attribute|option?',
    ([{ count, unit }, , named], scene) =>
      (things) =>
        count === things.length || (count < things.length && unit === '种')
          ? variety(scene, things, { op: '=', count }, named === true ? undefined : named)
          : undefined,
    0.1,
  ),
  rule(
    'Event',
    'Tests not? sameSide',
    ([tests, denial], scene) =>
      tests.length === 2 &&
      tests.every(({ single }) => single) &&
      apply(denial ? '=' : '!=', aggregate(scene, 'count', either(tests).holds, everything(scene)), 1),
  ),
  // 上衣与裙子颜色不同: of two things, whatever they are called.
  ...(['same', 'different'] as const).map((likeness) =>
    rule(
      'Event',
      `things? 与|和|跟 attribute? ${likeness}`,
      ([, , named, own], scene) =>
        everything(scene).length === 2 &&
        scene.stocks.length === 2 &&
        !!(named ?? own) &&
        variety(scene, everything(scene), { op: '=', count: likeness === 'same' ? 1 : 2 }, named ?? own),
      0.5,
    ),
  ),
  rule('Event', 'numberWord? aggregate 唯一', ([, op], scene) => {
    const [things, extreme] = [
      everything(scene),
      ['min', 'max'].includes(op) && measure(scene, op, everything(scene)),
    ];
    return (
      extreme &&
      apply(
        '=',
        apply('+', ...things.map((thing) => apply('=', measure(scene, 'value', [thing]) ?? 0, extreme))),
        1,
      )
    );
  }),
  rule(
    'Claim',
    'compare? 来自 amount ending?',
    ([op = '=', , { count, unit }], scene) =>
      (things) =>
        count > 1 && count < things.length && !/[人名位]/.test(unit)
          ? variety(scene, things, { op, count })
          : undefined,
    0.3,
  ),
];
