import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { labelProblem } from './labels.ts';
import { numeralValue, unitsOf } from './units.ts';

const labelled = async (text) =>
  (await labelProblem(text)).map(({ label, start, end }) => `${text.slice(start, end)} ${label}`).join(', ');

describe('labelProblem', () => {
  it.each([
    [
      '竹篮里有11个毽子，只有颜色不同，其中红毽子7个，蓝毽子4个。不放回地取两个，求恰有1个红毽子的概率。',
      '11 Num, 毽子 Nam, 颜色 Inf_nam, 红毽子 Inf, 7 Inf_num, 蓝毽子 Inf, 4 Inf_num, 不放回 Meth, 两 Quan',
    ],
    [
      '从编号为$3$、$6$、$8$的$3$枚印章中任取$2$枚, 编号之和为$9$的概率是\\blank{50}.',
      '编号 Inf_nam, 3 Inf, 6 Inf, 8 Inf, 3 Num, 印章 Nam, 2 Quan',
    ],
    ['阿嘉同時擲四顆公正的骰子，則點數都是6的機率為何？', '同時 Meth, 四 Num, 骰子 Nam, 點數 Inf_nam'],
    [
      '🎲７．盒中有１２张卡片，分别写有１～１２，任取３张，求都是奇数的概率．',
      '１２ Num, 卡片 Nam, １～１２ Inf, ３ Quan',
    ],
  ])('labels %s', async (text, expected) => {
    expect(await labelled(text)).toBe(expected);
  });

  it('leaves options unlabelled', async () => {
    const text = '袋中有7个红球和2个黑球，任取1个球，是黑球的概率是（　　）';
    expect(await labelled(`${text}\nA. 2/9 B. 7/9 C. 1/2 D. 1`)).toBe(await labelled(text));
  });

  it('gives nothing for other languages, and refuses a text past the limit', async () => {
    expect(await labelProblem('')).toEqual([]);
    expect(await labelProblem('A bag holds 3 red balls. Draw 2.')).toEqual([]);
    await expect(labelProblem('球'.repeat(5001))).rejects.toMatchObject({ code: 'too-large' });
  });

  it.each(['1个', '(', '\\frac{', '十', '\n', '㌀'])('copes with %j up to the limit', async (piece) => {
    const text = `球${piece.repeat(5000)}`.slice(0, 5000);
    expect((await labelProblem(text)).filter(({ end }) => end > text.length)).toEqual([]);
  });

  it('gives ordered spans within any text, that neither start nor end on LaTeX dressing', async () => {
    const pieces = fc.oneof(
      fc.constantFrom(...'袋中有 3 个 红球 、 任取 两 顆 $ { } \\ \\dfrac （1） 。 \n 　 𠮷'.split(' ')),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(pieces, { maxLength: 40, size: 'max' }), async (parts) => {
        const text = parts.join('');
        let last = 0;
        for (const { start, end } of await labelProblem(text)) {
          expect(last <= start && start < end && end <= text.length).toBe(true);
          expect(text.slice(start, end)).not.toMatch(/^[\s$]|[\s$]$/);
          last = end;
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('unitsOf', () => {
  it('reads LaTeX, full-width and Traditional text as it reads plain text', () => {
    const forms = (text) => unitsOf(text).map(({ form }) => form);
    expect(forms('$$１２$$ 個紅球，$1\\sim 9$，$\\dfrac 13$\\blank{50}')).toEqual(
      forms('12个红球,1~9,1/3____'),
    );
    expect(forms('二十四个')).toEqual(['二十四', '个']);
  });

  it('knows the values of numerals', () => {
    expect(['7', '两', '十', '十二', '二十四', '一百零八'].map(numeralValue)).toEqual([
      7, 2, 10, 12, 24, 108,
    ]);
  });
});
