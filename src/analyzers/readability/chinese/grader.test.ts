import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { mean } from '../../../learn/statistics.ts';
import { loadToTraditional } from '../../../text/script.ts';
import { counted, grade, handout, mark } from '../index.ts';

const EASY =
  '小兔子住在山脚下。一天早上，它提着篮子去采蘑菇。走着走着，天下起雨来了。小兔子急忙跑到大树下。' +
  '小青蛙看见了，送给它一片荷叶。小兔子高兴地说：“谢谢你！”它打着荷叶伞，一蹦一跳地回家了。';
const MIDDLE =
  '清晨，薄雾还没有散尽，渔民们已经驾着小船驶向湖心。他们熟练地撒开渔网，耐心地等待着。太阳渐渐升高了，' +
  '湖面泛起金色的波纹。收网的时候到了，银光闪闪的鱼儿在船舱里活蹦乱跳，大家的脸上露出了丰收的喜悦。';
const HARD =
  '现代社会的急剧变迁，使人们愈发意识到传统的价值。然而，倘若仅仅将其视为陈列于博物馆的标本，而忽略它在日常伦理中' +
  '潜移默化的作用，所谓的传承便无异于缘木求鱼。知识分子在启蒙与怀旧之间踌躇，正是这一悖论的表征。';
const QUATRAIN = '独在江楼思渺然，月光如水水如天。同来望月人何处？风景依稀似去年。';
const CLASSICAL =
  '楚人有涉江者，其剑自舟中坠于水，遽契其舟曰：“是吾剑之所从坠。”舟止，从其所契者入水求之。舟已行矣，而剑不行，求剑若此，不亦惑乎？';

const toTraditional = await loadToTraditional();
const gradeOf = async (text, extent) => (await grade({ text, extent })).grade;
const cautionsOf = async (text) => (await grade({ text })).cautions;

/** Many different easy sentences. */
function longEasyText() {
  const animals = [
    '小猫',
    '小狗',
    '小鸡',
    '小鸭',
    '小熊',
    '小马',
    '小羊',
    '小猴',
    '小猪',
    '小牛',
    '小鸟',
    '小鹿',
  ];
  const deeds = [
    '一起去河边玩',
    '在草地上唱歌',
    '高高兴兴地回家了',
    '坐在树下吃苹果',
    '给妈妈送来一朵花',
    '都笑了',
  ];
  return animals
    .flatMap((one) => animals.flatMap((other) => deeds.map((deed) => `${one}和${other}${deed}。`)))
    .join('\n');
}

beforeAll(() => mark({ text: EASY, target: 1, exempt: [] }), 60_000);

describe('the grade', () => {
  it.each([undefined, 'whole', 'excerpt'])('orders texts by difficulty, told %s', async (extent) => {
    const [easy, middle, hard] = [
      await gradeOf(EASY, extent),
      await gradeOf(MIDDLE, extent),
      await gradeOf(HARD, extent),
    ];
    expect(easy).toBeLessThan(2.5);
    expect(middle).toBeGreaterThan(easy);
    expect(hard).toBeGreaterThan(middle + 3);
  });

  it('does not take a hard excerpt for a short, easy text', async () => {
    expect(await gradeOf(HARD)).toBeGreaterThan(9);
  });

  it.each([undefined, 'whole'])('does not take a long, easy text for a hard one, told %s', async (extent) => {
    expect(await gradeOf(longEasyText(), extent)).toBeLessThan(3);
  });

  it('is the same in either script, and for a text given twice', async () => {
    const once = await gradeOf(MIDDLE);
    expect(await gradeOf(toTraditional(MIDDLE))).toBeCloseTo(once, 1);
    expect(await gradeOf(MIDDLE + MIDDLE)).toBe(once);
  });

  it('does not take short science or news for infants’ reading', async () => {
    const science =
      '黑颈鹤在高原的沼泽里繁殖，秋天迁徙到南方越冬。由于湿地不断被开垦，它们的栖息地逐渐缩小。' +
      '研究人员给几只鹤戴上脚环，用卫星追踪它们的行踪，发现它们一天竟能飞行几百公里。';
    const news =
      '记者昨日从市交通部门获悉，地铁五号线二期工程已通过竣工验收，预计年底投入运营。' +
      '该线路全长十八公里，建成后将有效缓解城区的交通压力，带动沿线产业发展。';
    expect(await gradeOf(science)).toBeGreaterThan(3);
    expect(await gradeOf(news)).toBeGreaterThan(6);
  });

  it('does not take plain local news for the hardest reading', async () => {
    const news =
      '记者从市卫生健康部门获悉，为方便群众就近就医，本市年内将改扩建社区卫生服务中心二十家，并推动大医院专家定期到基层坐诊。' +
      '据介绍，相关机构将统一药品目录，简化转诊流程，逐步实现检查结果互认，切实减轻患者负担。';
    expect(await gradeOf(news)).toBeGreaterThan(6.5);
    expect(await gradeOf(news)).toBeLessThan(9.5);
  });

  it.each([
    '白云 高山 小河\n红花 绿草 黄牛\n一个人 两只手',
    '雨对风，水对冰，\n黄昏对黎明。\n花对草，鱼对虫，\n月亮对星星。',
  ])('puts a lesson of first characters in the first two grades: %s', async (text) => {
    expect(await gradeOf(text)).toBeLessThan(2.5);
    expect(await cautionsOf(text)).not.toContain('classical');
  });

  it('is that of the work, without its title, byline, note numbers, notes and exercises', async () => {
    const lesson = [
      '12* 湖上的早晨①',
      '作者：佚名',
      MIDDLE.replace('薄雾', '薄雾②').replace('渔网', '渔网[3]'),
      '①本文选自《湖畔集》，有改动。',
      '②〔薄雾〕稀薄的雾气。',
      '思考与练习',
      '1. 有感情地朗读课文，体会作者表达的思想感情。',
    ];
    expect(await gradeOf(lesson.join('\n'))).toBeCloseTo(await gradeOf(MIDDLE), 1);
  });

  it('gives reasons that point the right way', async () => {
    const vocabulary = async (text) =>
      (await grade({ text })).reasons.find(({ aspect }) => aspect === 'vocabulary').effect;
    expect(await vocabulary(EASY)).toBeLessThan(0);
    expect(await vocabulary(HARD)).toBeGreaterThan(0);
  });

  it('shows where along the text it gets hard', async () => {
    const { stretches } = await grade({ text: [EASY, MIDDLE, HARD, HARD.replaceAll('的', '之')].join('\n') });
    expect(stretches.at(-1).grade).toBeGreaterThan(stretches[0].grade + 2);
  });

  it('gives learners an HSK level', async () => {
    expect((await grade({ text: '我是学生，我喜欢喝茶。' })).hsk).toBe(1);
    expect((await grade({ text: HARD })).hsk).toBeGreaterThanOrEqual(5);
  });
});

describe('poems and 文言', () => {
  it('are recognised, and modern prose and rhymes are not taken for 文言', async () => {
    expect(await cautionsOf(QUATRAIN)).toEqual(['poem', 'classical']);
    expect(await cautionsOf(CLASSICAL)).toEqual(['classical']);
    expect(await cautionsOf(HARD)).toEqual(expect.not.arrayContaining(['classical', 'poem']));
    expect(await cautionsOf('小河流水哗哗响，小鸟枝头把歌唱。我们排队上学去，迎着太阳进课堂。')).toEqual([
      'very-short',
      'poem',
    ]);
    const underPinyin =
      'wǒ bǎ yí gè mèng\n我把一个梦\nzhé chéng xiǎo xiǎo de chuán\n折成小小的船\nfàng jìn chuāng wài de yǔ lǐ\n放进窗外的雨里\nkàn tā piāo xiàng yuǎn fāng\n看它漂向远方';
    expect(await cautionsOf(underPinyin)).toContain('poem');
    expect(await cautionsOf('我把一个梦\n折成小小的船\n放进窗外的雨里\n看它漂向远方')).toContain('poem');
  });

  it('are graded by their own kind', async () => {
    expect(await gradeOf(CLASSICAL)).toBeGreaterThan(4);
    expect(await gradeOf(QUATRAIN)).toBeLessThan(6);
  });

  const poems = [
    ['江楼感旧', '赵嘏', QUATRAIN],
    ['溪居即事', '崔道融', '篱外谁家不系船，春风吹入钓鱼湾。小童疑是有村客，急向柴门去却关。'],
    ['山中', '陶弘景', '山中何所有，岭上多白云。只可自怡悦，不堪持赠君。'],
  ];

  it.each([
    ['under titles', (title, _, poem) => `${title}\n${poem}\n`],
    ['with nothing between', (_, __, poem) => poem],
    ['with bylines run in', (title, poet, poem) => `${title}[唐]${poet}${poem}`],
    ['with names run in', (title, poet, poem) => `${title} ${poet} ${poem}`],
    ['without punctuation', (title, poet, poem) => `${title}\n${poet}\n${poem.replace(/\p{P}/gu, '\n')}`],
    ['with notes run in', (title, _, poem) => `${title}①${poem}注释①〔${title}〕这是诗人给这首诗起的题目。`],
  ])('are no harder for standing three to a lesson, %s', async (_, set) => {
    const alone = await Promise.all(poems.map(([, , poem]) => gradeOf(poem)));
    const together = await gradeOf(poems.map((parts) => set(...parts)).join(''));
    expect(Math.abs(together - mean(alone))).toBeLessThan(0.6);
  });

  it('are not cut in two where eight lines keep one rhyme', async () => {
    const halves = [
      '孤舟泊远汀，落日满寒城。雁断千山暮，潮回一水明。',
      '客愁随草长，乡梦逐云生。何处吹芦管，凄然到五更。',
    ];
    const apart = await Promise.all(halves.map((half) => gradeOf(half)));
    expect(await gradeOf(halves.join(''))).toBeGreaterThan(mean(apart) + 1);
  });

  it('have reasons that compare them with all texts', async () => {
    const { reasons } = await grade({ text: CLASSICAL });
    const effectOf = (name) => reasons.find(({ aspect }) => aspect === name)?.effect ?? 0;
    expect(effectOf('classical')).toBeGreaterThan(0);
    expect(effectOf('length')).toBeLessThan(0.1);
  });
});

describe('the formulas', () => {
  // 我们 / 喜欢 / 蜻蜓 。 下雨 / 了 ， 他 / 回来 。 蜻, 蜓, 喜, 欢 and 雨 are beyond the 500 commonest.
  const text = '我们喜欢蜻蜓。下雨了，他回来。';
  const strokes = 7 + 5 + 12 + 6 + 14 + 12 + 3 + 8 + 2 + 5 + 6 + 7;
  const countsOf = ({ working }) =>
    Object.fromEntries(working.filter((part) => part.count).map(({ count, value }) => [count, value]));

  it('fill in counts that can be checked by eye', async () => {
    const { jing, sung, yang } = (await grade({ text })).formulas;
    expect(countsOf(jing)).toEqual({
      characters: 12,
      sentences: 2,
      commonCharacters: 7,
      poem: 0,
      classical: 0,
    });
    expect(countsOf(sung)).toMatchObject({ hardWords: 2, simpleSentences: 1, personalPronouns: 2 });
    expect(countsOf(yang)).toMatchObject({ words: 7, basicWords: 5, fullSentences: 2, strokes });
    expect(jing.value).toBeCloseTo(8.76105604 + 0.00272438 * 12 + 0.07866782 * 6 - (8.931101 * 7) / 12);
    expect(sung.value).toBeCloseTo(4.53 + 0.02 - 0.43 - 1.45 * countsOf(sung).contentLogFrequency + 0.04);
    expect(yang.value).toBeCloseTo(14.95961 + (39.07746 * 5) / 7 + 1.11506 - (2.48491 * strokes) / 12);
  });

  it('show what they counted', async () => {
    const found = async (count) =>
      (await counted({ text, count })).map(({ start, end }) => text.slice(start, end));
    expect(await found('personalPronouns')).toEqual(['我们', '他']);
    expect(await found('simpleSentences')).toEqual(['我们喜欢蜻蜓。']);
    expect((await found('commonCharacters')).join('')).toBe('我们下了他回来');
  });
});

describe('marks', () => {
  const marked = (text, target, exempt = []) => mark({ text, target, exempt });
  const formsOf = (entries) => entries.map(({ form }) => form);

  it('are few in an easy text, and fewer as the target rises', async () => {
    expect((await marked(EASY, 3)).marks).toEqual([]);
    expect((await marked(HARD, 8)).marks.length).toBeLessThan((await marked(HARD, 4)).marks.length);
  });

  it('list new characters and words as written, with readings and strokes', async () => {
    const text = `😀\n${toTraditional(HARD)}`;
    const { characters, words, marks } = await marked(text, 4);
    const entry = characters.find(({ form }) => form === '躊');
    expect(entry).toMatchObject({ strokes: 21, readings: [{ pinyin: 'chóu', zhuyin: 'ㄔㄡˊ' }] });
    expect(text.slice(entry.first.start, entry.first.end)).toBe('躊');
    expect(formsOf(words)).toContain('躊躇');
    expect(
      marks.filter(({ reason }) => reason === 'idiom').map(({ start, end }) => text.slice(start, end)),
    ).toContain('潛移默化');
  });

  it('find technical words made of easy characters, and leave everyday compounds', async () => {
    const text = '小青蛙在山脚下一蹦一跳。流体的压强、质点的力矩和群落的比热，它都不懂。';
    const words = formsOf((await marked(text, 4)).words);
    expect(words.sort()).toEqual(['流体', '压强', '质点', '力矩', '群落', '比热'].sort());
  });

  it('spare what is exempt, in either script', async () => {
    const { characters, words } = await marked(HARD, 4, ['躊躇']);
    expect(formsOf([...characters, ...words]).join('')).not.toMatch(/踌|躇/);
    expect(formsOf(characters)).toContain('悖');
  });

  it('find a sentence that runs on', async () => {
    const { marks } = await marked(EASY.replace(/[。！]/g, '，'), 2);
    expect(marks.filter(({ kind }) => kind === 'sentence')).toHaveLength(1);
  });

  it('give a handout with the whole text, and readings on the hard characters', async () => {
    const runs = (await handout({ text: HARD, target: 4, exempt: [] })).flat();
    expect(runs.map(({ text }) => text).join('')).toBe(HARD);
    expect(runs).toContainEqual({ text: '悖', hard: true, reading: { pinyin: 'bèi', zhuyin: 'ㄅㄟˋ' } });
  });
});

describe('any text', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      EASY,
      HARD,
      QUATRAIN,
      CLASSICAL,
      toTraditional(HARD),
      '踌(chóu)躇',
      '𠮷',
      '\ud840',
      '。',
      '\n',
      ' ',
      '〇',
      'abc',
      '3.5',
    ),
    fc.string({ unit: 'grapheme', maxLength: 8 }),
  );
  const texts = fc
    .tuple(fc.array(piece, { maxLength: 6 }), fc.nat(60))
    .map(([pieces, cut]) => pieces.join('').slice(cut));

  it('gets finite numbers and places inside it', async () => {
    const check = async (text) => {
      const request = { text, language: 'zh', target: 2, exempt: [] };
      const [result, { marks }] = [await grade(request), await mark(request)];
      JSON.stringify([result, marks, await handout(request)], (_, value) => {
        if (typeof value === 'number') expect(Number.isFinite(value)).toBe(true);
        return value;
      });
      for (const { start, end } of [...marks, ...result.stretches])
        expect(0 <= start && start < end && end <= text.length).toBe(true);
      if (result.grade === null) return;
      const [low, high] = result.range;
      expect(1 <= low && low <= result.grade && result.grade <= high && high <= 12).toBe(true);
    };
    await fc.assert(fc.asyncProperty(texts, check), { seed: 1, numRuns: 80 });
  }, 30_000);

  it('is graded without any punctuation, with a caution', async () => {
    expect(await cautionsOf(MIDDLE.replace(/\p{P}/gu, '').repeat(300))).toContain('not-prose');
  });
});
