import { expect, test } from 'vitest';
import { areRelated } from './related.ts';

const EELS =
  'Every autumn the eels leave their rivers and travel thousands of kilometres across the ocean to spawn.';
const BAMBOO = '春雨过后，山坡上的竹笋一夜之间就能蹿高几十厘米，因为竹子的每一节都在生长。';

test.each([
  [EELS, 'In autumn, eels leave the rivers. They swim a long way over the ocean.', true],
  [EELS, 'Bakers start their work before sunrise, mixing flour, water and yeast into dough.', false],
  [BAMBOO, '下过春雨，竹笋长得很快。竹子的每一节都会长。', true],
  [BAMBOO, '黑熊住在森林里，胸前有一道白色的斑纹，它们会爬树，也会游泳。', false],
  [BAMBOO, EELS, false],
  [EELS, 'Eels swim far.', true],
])('%s and %s', (a, b, related) => {
  expect(areRelated(a, b)).toBe(related);
});
