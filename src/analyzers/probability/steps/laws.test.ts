import { expect, it } from 'vitest';
import { countModel } from '../count/count.ts';
import { attribute, chance, op, over, repeated, unknown } from '../count/fixtures.ts';
import { budgetOf } from '../count/refusal.ts';
import { stepsFor } from './steps.ts';

const tex = String.raw;
const [A, B] = ['A', 'B'].map((name) => over('all', op('=', attribute(name), 'yes')));
const REGIONS = [...'xyzw'];
const kinds = REGIONS.map((name, index) => ({
  count: unknown(name),
  attributes: { A: index < 2 ? 'yes' : 'no', B: index % 2 ? 'no' : 'yes' },
}));

function working(ask, ...facts) {
  const draw = repeated(1);
  const model = {
    pools: [{ name: draw.pool, kinds, weighted: true }],
    draws: [draw],
    unknowns: REGIONS.map((name) => ({ name, type: 'probability' })),
    facts: facts.map((sides) => op('=', ...sides)),
    ask,
  };
  return stepsFor(model, countModel(model), budgetOf())
    .slice(1)
    .map((step) => step.tex);
}

const GIVEN = [
  [chance(A), 0.5],
  [chance(B), 0.4],
];
const both = chance(op('and', A, B));

it('uses the addition rule, then the complement', () => {
  expect(working(chance(op('not', op('or', A, B))), ...GIVEN, [both, 0.1])).toEqual([
    tex`P(A\cup B)=P(A)+P(B)-P(A\meet B)=0.5+0.4-0.1=0.8`,
    tex`P(\overline{A}\meet \overline{B})=1-P(A\cup B)=1-0.8=0.2`,
  ]);
});

it('turns a condition round', () => {
  expect(working(chance(A, B), ...GIVEN, [chance(B, A), 0.6])).toEqual([
    tex`P(A\meet B)=P(A)\times P(B\mid A)=0.5\times 0.6=0.3`,
    tex`P(A\mid B)=P(A\meet B)\div P(B)=0.3\div 0.4=0.75`,
  ]);
});

it('knows that the complements of independent events are independent', () => {
  const facts = [GIVEN[0], [chance(op('or', A, B)), 0.7], [both, op('*', chance(A), chance(B))]];
  expect(working(chance(B), ...facts).at(-1)).toContain(tex`\div P(\overline{A})=0.2\div 0.5=0.4`);
});

it('uses independence where it is given', () => {
  const independent = [both, op('*', chance(A), chance(B))];
  expect(working(chance(op('or', A, B)), ...GIVEN, independent)[0]).toBe(
    tex`P(A\meet B)=P(A)\times P(B)=0.5\times 0.4=0.2`,
  );
});
