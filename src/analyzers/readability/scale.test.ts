import { expect, test } from 'vitest';
import { seededRandom } from '../../learn/random.ts';
import { fitOwnScale, onOwnScale } from './scale.ts';

const SPREADS = { idioms: 1, noise: 1 };

function labelled(count, labelOf) {
  const random = seededRandom(count);
  return Array.from({ length: count }, () => {
    const text = { grade: 2 + 6 * random(), features: { idioms: 3 * random(), noise: 3 * random() } };
    return { ...text, label: Math.round(labelOf(text, random)) };
  });
}

const apply = (scale, grade, features = {}) =>
  onOwnScale({ grade, features, cautions: [], stretches: [] }, scale);

test('learns that a school is two grades stricter', () => {
  const scale = fitOwnScale(
    labelled(30, ({ grade }) => grade + 2),
    'en',
    SPREADS,
  );
  expect(apply(scale, 5).grade).toBeCloseTo(7, 0);
  expect(scale.accuracy.own.meanError).toBeLessThan(0.4);
  expect(scale.accuracy.shipped.meanError).toBeGreaterThan(1.7);
});

test('learns a feature that the teacher weighs', () => {
  const { weights } = fitOwnScale(
    labelled(100, ({ grade, features }) => grade + features.idioms),
    'en',
    SPREADS,
  );
  expect(weights.idioms.weight).toBeGreaterThan(0.8);
  expect(Math.abs(weights.noise.weight)).toBeLessThan(0.15);
});

test('claims no accuracy for labels drawn by lot', () => {
  const scale = fitOwnScale(
    labelled(30, (_, random) => 1 + 8 * random()),
    'en',
    SPREADS,
  );
  expect(scale.accuracy.own.meanError).toBeGreaterThan(1.6);
});

test('does not squeeze a far harder text into her few grades', () => {
  const scale = fitOwnScale(
    labelled(30, ({ grade }) => (grade > 5 ? 4 : 3)),
    'en',
    SPREADS,
  );
  const result = apply(scale, 14);
  expect(result.grade).toBeGreaterThan(8);
  expect(result.cautions).toEqual(['beyond-scale']);
});

test('says what it lacks', () => {
  expect(
    fitOwnScale(
      labelled(9, ({ grade }) => grade),
      'en',
      SPREADS,
    ),
  ).toEqual({ status: 'too-few-texts', needed: 10 });
  expect(
    fitOwnScale(
      labelled(12, () => 3),
      'en',
      SPREADS,
    ),
  ).toEqual({ status: 'too-few-grades', needed: 2 });
});
