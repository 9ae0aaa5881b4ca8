import type { Comparison, Expression } from '../../../types.ts';
import { apply } from '../../build.ts';
import {
  aggregate,
  allOf,
  anyOf,
  type Claim,
  either,
  every,
  everything,
  isUsedUp,
  quantified,
  stockTotal,
  type Test,
  testOfValues,
} from '../../scene/events.ts';
import type { Experiment, Selection } from '../../scene/experiment.ts';
import { denied } from './connectives.ts';
import { containing, counting, numberIn } from './quantifiers.ts';
import { rule } from './symbols.ts';

function countOf(scene: Experiment, { holds }: Test, things: Selection = everything(scene)): Expression {
  return aggregate(scene, 'count', holds, things);
}

/** Something true of how many things there are of two kinds. */
function comparing(
  scene: Experiment,
  tests: Test[],
  compare: (a: Expression, b: Expression) => Expression,
): Claim {
  return (things) =>
    tests.length === 2 && things.length > 1 && (!scene.whole || things.length < everything(scene).length)
      ? compare(countOf(scene, tests[0], things), countOf(scene, tests[1], things))
      : undefined;
}

function exceeding(
  side: string,
  op: Comparison,
  by: Expression,
): (a: Expression, b: Expression) => Expression {
  return (a, b) => apply(op, side === '多' ? apply('-', a, b) : apply('-', b, a), by);
}

/** Every thing of a kind is drawn. */
function exhausting(scene: Experiment, test: Test): Claim {
  const total = isUsedUp(scene) && !scene.whole ? stockTotal(scene, test.holds) : undefined;
  return (things) => (total ? quantified(scene, { op: '=', count: total }, test, things) : undefined);
}

/** How many of a kind the draw leaves behind. */
function leftOf(scene: Experiment, test: Test): Expression | undefined {
  const total = isUsedUp(scene) && !scene.hidden && !scene.whole ? stockTotal(scene, test.holds) : undefined;
  return total && apply('-', total, countOf(scene, test));
}

/** How many things of a kind are drawn: against another kind, against all, or against how many there were. */
export const COUNT_RULES = [
  rule('Count', 'Test howMany', ([test]) => test),
  rule('Count', 'value 数', ([test]) => test, 0.1),
  rule(
    'Figure',
    'Count',
    ([test], scene) =>
      (things) =>
        countOf(scene, test, things),
  ),
  rule('Count', 'Tests howMany 和|之和|总和', ([tests]) => either(tests)),
  rule('Term', '剩|剩下|剩余|余下 Count', ([, test], scene) => leftOf(scene, test)),
  rule('Claim', 'Count Quantity', ([test, quantity], scene) => counting(scene, quantity, test)),
  rule('Claim', 'Count|Test 比 Count|Test 多|少', ([a, , b, side], scene) =>
    comparing(scene, [a, b], (p, q) => apply(side === '多' ? '>' : '<', p, q)),
  ),
  rule('Claim', 'Count|Test not 比 Count|Test 多|少', ([a, , , b, side], scene) =>
    comparing(scene, [a, b], (p, q) => apply(side === '多' ? '<=' : '>=', p, q)),
  ),
  rule(
    'Claim',
    'Count|Test 比 Count|Test compare? 多|少 amount|number',
    ([a, , b, op = '=', side, by], scene) => comparing(scene, [a, b], exceeding(side, op, numberIn(by))),
  ),
  rule(
    'Claim',
    'value howMany? compare value howMany?',
    ([a, , op, b], scene) => comparing(scene, [a, b], (p, q) => apply(op, p, q)),
    0.05,
  ),
  rule('Claim', 'Tests howMany same', ([tests], scene) =>
    comparing(scene, tests, (p, q) => apply('=', p, q)),
  ),
  rule('Claim', 'Tests howMany different', ([tests], scene) =>
    comparing(scene, tests, (p, q) => apply('!=', p, q)),
  ),
  rule('Claim', 'Tests howMany? 一样多|同样多|各半|各占一半', ([tests], scene) =>
    comparing(scene, tests, (p, q) => apply('=', p, q)),
  ),
  rule(
    'Claim',
    'Test|Count 占多数|居多|过半|过半数|超过半数',
    ([test], scene) =>
      (things) =>
        things.length > 2
          ? apply('>', countOf(scene, test, things), Math.floor(things.length / 2))
          : undefined,
  ),
  rule(
    'Claim',
    'Count|Test is Count|Test 的? number 倍',
    ([a, , b, , factor], scene) => comparing(scene, [a, b], (p, q) => apply('=', p, apply('*', factor, q))),
    0.1,
  ),
  rule('Claim', 'Tests howMany 之比|比 number :|比 number', ([tests, , , a, , b], scene) =>
    comparing(scene, tests, (p, q) => apply('=', apply('*', b, p), apply('*', a, q))),
  ),
  rule('Claim', 'Tests 共|一共|总共 Quantity', ([tests, , quantity], scene) =>
    counting(scene, quantity, either(tests)),
  ),
  rule('Claim', 'exactly? have? amount|number or amount Test', ([, , first, , second, test], scene) => {
    const count = numberIn(first);
    return (
      typeof count === 'number' &&
      ((things) =>
        anyOf(
          [{ ...second, count }, second].map((amount) =>
            counting(scene, { op: '=', ...amount }, test)(things),
          ),
        ))
    );
  }),
  rule(
    'Claim',
    'Tests compare 各|all have? amount',
    ([tests, op, , , amount], scene) =>
      (things) =>
        allOf(tests.map((test) => quantified(scene, { op, ...amount }, test, things))),
    -0.1,
  ),
  rule(
    'Claim',
    'amount Test 也|all none',
    ([{ count }, test], scene) => count === 1 && denied(containing(scene, [test])),
    -0.1,
  ),
  rule(
    'Claim',
    '只|仅 have|got Test',
    ([, , test], scene) =>
      (things) =>
        every(scene, test, things),
    0.1,
  ),
  rule(
    'Claim',
    '既? not|none Test 也|又|also 也? not|none Test',
    ([, , a, , , , b], scene) => denied(containing(scene, [either([a, b])])),
    0.2,
  ),
  rule(
    'Claim',
    '既 have? Test also have? Test',
    ([, , a, , , b], scene) =>
      (things) =>
        things.length > 1 && !a.negative && !b.negative ? containing(scene, [a, b])(things) : undefined,
  ),
  rule(
    'Claim',
    'have|got|选 Test none|not Test',
    ([, wanted, , unwanted], scene) =>
      (things) =>
        allOf([containing(scene, [wanted])(things), denied(containing(scene, [unwanted]))(things)]),
  ),
  rule(
    'Claim',
    'Tests 同时|all or 同时|all not',
    ([tests], scene) =>
      (things) =>
        tests.every(({ single }) => single)
          ? anyOf([containing(scene, tests)(things), denied(containing(scene, [either(tests)]))(things)])
          : undefined,
  ),

  rule(
    'Kind',
    'amount|whole Test',
    ([{ count }, test], scene) =>
      count > 1 && !test.negative && stockTotal(scene, test.holds) === count && test,
  ),
  rule(
    'Kind',
    'Test have? amount',
    ([test, , { count }], scene) => count > 1 && stockTotal(scene, test.holds) === count && test,
    0.1,
  ),
  rule('Kind', '所有|全部 Test', ([, test]) => !test.negative && test),
  rule('Claim', 'Kind|value all|同时 got|入选|当选', ([test], scene) => exhausting(scene, test)),
  rule('Claim', 'Kind not all got|入选|当选?', ([test], scene) => denied(exhausting(scene, test)), 0.1),
  rule(
    'Event',
    'Kind|value Things all got',
    ([test, things], scene) => things.length > 1 && exhausting(scene, test)(things),
  ),
  rule('Claim', 'Kind|value all? 取完|摸完|抽完|取光', ([test], scene) => exhausting(scene, test)),
  rule('Claim', 'Kind|value all', ([test], scene) => exhausting(scene, test), 0.6),
  rule('Claim', 'got? 所有|全部 Test', ([, , test], scene) => exhausting(scene, test), 0.6),
  rule(
    'Kind',
    '这 amount',
    ([, { count }], scene) => {
      const kinds = scene.stocks.flatMap(({ pool }) => pool.kinds).filter((kind) => kind.count === count);
      const [name, value] = Object.entries(kinds[0]?.attributes ?? {})[0] ?? [];
      const apart = count > 1 && (!!scene.whole || count !== everything(scene).length);
      return apart && kinds.length === 1 && value !== scene.otherName && testOfValues(scene, name, [value]);
    },
    0.3,
  ),
  rule(
    'Claim',
    'Test|Count? Quantity 或|或者|且|但|并且 Quantity Test?',
    ([before, a, joint, b, after], scene) => {
      const test = before && after ? undefined : (before ?? after);
      return (
        test &&
        ((things) =>
          (joint.startsWith('或') ? anyOf : allOf)(
            [a, b].map((quantity) => counting(scene, quantity, test)(things)),
          ))
      );
    },
  ),
  rule(
    'Claim',
    'Things? 合计|总共|一共|共 Quantity Test',
    ([, , { op, count }, test], scene) =>
      (things) =>
        things.length === everything(scene).length
          ? quantified(scene, { op, count }, test, things)
          : undefined,
  ),
  rule(
    'Claim',
    'Kind Quantity',
    ([test, quantity], scene) => isUsedUp(scene) && counting(scene, quantity, test),
    0.1,
  ),
  rule('Claim', 'Kind all none|not', ([test], scene) => isUsedUp(scene) && denied(containing(scene, [test]))),
  rule(
    'Event',
    'compare? 剩|剩下|剩余|unchosen Quantity Test?',
    ([bound, , { op, count }, test = { holds: 1 }], scene) => {
      const left = leftOf(scene, test);
      return left && apply(bound ?? op, left, count);
    },
  ),
];
