import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../../text/document.ts';
import { loadLineReader } from '../lines.ts';
import { loadPassageReader } from '../passage.ts';
import { loadLexicon } from '../words.ts';
import { columnOf, plainFeaturesOf } from './features.ts';
import { treeOf } from './syntax.ts';

const passageOf = await loadPassageReader(await loadLineReader(await loadLexicon()));

async function read(text, budget) {
  const { paragraphs } = await readDocument({ text, language: 'zh' });
  return passageOf(
    paragraphs.flatMap(({ sentences }) => sentences),
    budget,
  );
}

const feature = async (text, name) => plainFeaturesOf(await read(text))[columnOf(name)];

describe('features', () => {
  it.each([
    ['sentenceLength', '天亮了，我们出发。路很远。', 5],
    ['clauseLength', '天亮了，我们出发。路很远。', 10 / 3],
    ['clauseLength', '白云 高山 流水', 2],
    ['causalConnectives', '因为下雨，所以回家。', 2 / 4],
    ['similes', '月亮好像小船。', 1 / 3],
    ['idioms', '他画蛇添足。', 1 / 2],
    ['parallelClauses', '我爱高山，我爱大海，我爱草原。', 2 / 3],
    ['rhetoricalQuestions', '难道你不冷吗？你冷吗？', 1 / 2],
    ['neighbourOverlap', '熊猫吃竹子。竹子很绿。今天下雨。', 1 / 3],
  ])('%s of %s', async (name, text, expected) => {
    expect(await feature(text, name)).toBeCloseTo(expected);
  });

  it('reads depth, reach and roles off a tree', () => {
    // 小 猫 ， 吃 鱼
    const tree = treeOf({ heads: [1, 3, 3, -1, 3], relations: ['amod', 'nsubj', 'punct', 'root', 'dobj'] });
    expect(tree.arcs.map(({ depth }) => depth)).toEqual([2, 1, 0, 1]);
    expect(tree.arcs.map(({ reach }) => reach)).toEqual([1, 1, 0, -1]);
    expect(tree.predicates).toEqual([{ agent: 2, patient: 1, circumstance: 0 }]);
  });
});

describe('the sample of a long text', () => {
  const sentences = Array.from({ length: 2000 }, (_, at) => `第${at}天，我们沿着小河走了很远。`);
  const budget = { read: 4000, parsed: 500 };
  const textsOf = ({ lines }) => lines.map(({ sentence }) => sentence.text);

  it('keeps to its budget, reaches the end, and knows the whole length', async () => {
    const passage = await read(sentences.join('\n'), budget);
    expect(passage.lines.length).toBeLessThan(600);
    expect(sentences.indexOf(textsOf(passage).at(-1))).toBeGreaterThan(1000);
    expect(passage.length / (2000 * 12)).toBeCloseTo(1, 1);
  });

  it('hardly changes when a sentence is put in front', async () => {
    const before = new Set(textsOf(await read(sentences.join('\n'), budget)));
    const after = textsOf(await read(['先写一句话。', ...sentences].join('\n'), budget));
    expect(after.filter((text) => !before.has(text)).length).toBeLessThan(3);
  });
});
