import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SAMPLES } from '../../ui/summary/samples.ts';
import { checkOwn, network, rank, scoreMethods, summarize, topics, tune } from './index.ts';
import { METHOD_NAMES } from './methods.ts';

const [BEES, CORAL, QUAKES, STORY] = SAMPLES.map(({ texts }) => texts);
const words = (most) => ({ unit: 'words', most });
const characters = (most) => ({ unit: 'characters', most });
const of = (...texts) => texts.map((text) => ({ text }));

describe.each(METHOD_NAMES)('%s', (method) => {
  test.each([
    ['one sentence', 'Owls hunt mice at night.', 1],
    ['identical sentences', 'Owls hunt mice at night. '.repeat(6), 1],
    [
      'sentences that share no word',
      'Owls hunt small mice. Rivers flood every spring. Bakers knead fresh dough.',
      3,
    ],
    ['only function words', 'There is more to all of that.', 1],
    ['no words', '?! … —', 0],
    ['nothing', '', 0],
  ])('has finite scores on %s', async (_, text, count) => {
    const request = { documents: of(text), method, length: words(100) };
    expect((await rank(request)).scores.every((score) => score >= 0 && score <= 1)).toBe(true);
    expect((await summarize(request)).sentences).toHaveLength(count);
  });

  test('keeps to the limit, with no caption and no loose pronoun', async () => {
    for (let most = 20; most <= 200; most += 30) {
      const { text, sentences, cautions } = await summarize({ documents: BEES, method, length: words(most) });
      expect(text.split(/\s+/).length).toBeLessThanOrEqual(most);
      expect(text).not.toMatch(/Photo|^(?:It|They|But) /);
      expect(sentences.length).toBeGreaterThan(0);
      expect(cautions).toEqual([]);
    }
  });

  test('has parts that add up to its scores', async () => {
    const { scores, parts } = await rank({ documents: CORAL, method, query: '虫黄藻' });
    scores.forEach((score, index) => {
      expect(parts.reduce((total, part) => total + part.scores[index], 0)).toBeCloseTo(score, 9);
    });
  });
});

describe('the default', () => {
  test.each([
    [BEES, words(100), 'Wild bees are declining'],
    [CORAL, characters(150), '海水温度持续升高'],
    [QUAKES, characters(150), '臺灣位於歐亞板塊'],
    [STORY, words(70), 'Mara lived with her father'],
  ])('opens by introducing the subject, and uses its room', async (documents, length, opening) => {
    const { text, size } = await summarize({ documents, length });
    expect(text.slice(0, opening.length)).toBe(opening);
    expect(size[length.unit]).toBeGreaterThan(0.6 * length.most);
  });

  test('tells a story to its end', async () => {
    const { sentences } = await summarize({ documents: STORY, length: words(70) });
    expect(sentences.at(-1).end).toBeGreaterThan(0.85 * STORY[0].text.length);
  });

  test('gives as many sentences as asked', async () => {
    for (const most of [1, 3, 5, 10]) {
      expect(
        (await summarize({ documents: BEES, length: { unit: 'sentences', most } })).sentences,
      ).toHaveLength(most);
    }
  });

  test('is not swayed by copies or empty documents', async () => {
    const plain = await summarize({ documents: BEES, length: words(90) });
    const padded = await summarize({
      documents: [...BEES, BEES[1], BEES[1], { text: ' ' }],
      length: words(90),
    });
    expect([padded.text, padded.cautions]).toEqual([plain.text, ['copies']]);
  });

  test.each([
    [BEES, words(60), 'How do pesticides affect memory?', "damage a bee's memory"],
    [QUAKES, characters(100), '避难包里要放什么？', '避難包'],
    [CORAL, characters(100), '潛水員怎麼做？', '潜水员'],
  ])('follows a focus question', async (documents, length, query, answer) => {
    expect((await summarize({ documents, length })).text).not.toContain(answer);
    expect((await summarize({ documents, length, query })).text).toContain(answer);
  });

  test('chooses the rest again around pins and exclusions', async () => {
    const request = { documents: BEES, length: words(60) };
    const [first] = (await summarize(request)).sentences;
    const pinned = [{ document: 2, text: 'They rarely sting.' }];
    const { text, size } = await summarize({ ...request, pinned, excluded: [first] });
    expect(text).toContain('hollow stems. They rarely sting.');
    expect(text).not.toContain(first.text);
    expect(size.words).toBeGreaterThan(40);
  });

  test.each([
    ['limit-too-small', { documents: BEES, length: words(2) }],
    ['no-sentences', { documents: [], length: words(50) }],
    ['focus-not-found', { documents: BEES, length: words(50), query: 'What is a volcano?' }],
    ['mixed-languages', { documents: [BEES[0], CORAL[0]], length: words(80) }],
    [
      'unknown-language',
      { documents: of('Река вышла из берегов ночью. Жители ушли на высокий холм.'), length: words(9) },
    ],
    [
      'pins-over-limit',
      { documents: BEES, length: words(8), pinned: [{ document: 0, text: BEES[0].text.split(' About')[0] }] },
    ],
    [
      'antecedent-missing',
      {
        documents: of('The old keeper of the light rowed out to sea. He never came back home.'),
        length: words(6),
      },
    ],
  ])('cautions: %s', async (caution, request) => {
    expect((await summarize(request)).cautions).toContain(caution);
  });

  test('refuses too many texts', async () => {
    await expect(
      summarize({ documents: of(...Array(2001).fill('a')), length: words(9) }),
    ).rejects.toMatchObject({ code: 'too-large' });
  });

  test('is whole after a cancelled run', async () => {
    const request = { documents: [STORY[0], BEES[2]], length: words(60) };
    await expect(
      summarize(request, (share) => (share >= 0.5 ? Promise.reject(new Error('stop')) : undefined)),
    ).rejects.toThrow('stop');
    expect((await summarize(request)).size.words).toBeGreaterThan(35);
  });
});

test('a pupil is told which points she makes, and when she copies', async () => {
  const request = { documents: BEES, length: words(100) };
  const { points, copied } = await checkOwn({
    ...request,
    own: 'Each winter, mites kill many colonies that beekeepers own.',
  });
  expect(points.find(({ sentence }) => sentence.text.startsWith('Beekeepers'))?.verdict).toBe('covered');
  expect(points[0].verdict).toBe('missed');
  expect(
    points[0].missing.filter((word) => points[0].sentence.text.toLowerCase().includes(word)),
  ).toHaveLength(4);
  expect(copied).toBe(0);
  const whole = await checkOwn({ ...request, own: (await summarize(request)).text });
  expect(whole.points.every(({ verdict }) => verdict === 'covered')).toBe(true);
  expect(whole.copied).toBeGreaterThan(0.8);
});

test('a pupil is asked for neither every detail nor the figures', async () => {
  const documents = of(
    'In 2019 about 1,500 otters, or 37 per cent, left the river. An adult weighs ten kilograms.',
    'Clean rivers have plenty of food for otters.',
  );
  const { points } = await checkOwn({ documents, length: words(50), own: 'Many otters left the river.' });
  expect(points).toHaveLength(2);
  expect(points.find(({ sentence }) => sentence.text.startsWith('In 2019'))?.verdict).toBe('covered');
});

test('a reference in the other script scores the same, and breeding does no harm', async () => {
  const request = {
    documents: QUAKES,
    length: characters(100),
    reference: '臺灣位於板塊交界，地震十分頻繁。',
  };
  const scores = await scoreMethods(request);
  expect(await scoreMethods({ ...request, reference: '台湾位于板块交界，地震十分频繁。' })).toEqual(scores);
  expect(scores.find(({ method }) => method === 'lead').scores.rouge1.recall).toBe(1);
  const { before, history, weights } = await tune({ ...request, ensemble: 'pl-ensemble' });
  const tuned = await scoreMethods({ ...request, weights: { 'pl-ensemble': weights } });
  expect(history.at(-1).best).toBeGreaterThanOrEqual(before);
  expect(tuned.at(-1).scores.rouge2.recall).toBe(history.at(-1).best);
});

test('topics are in the script of the sources', async () => {
  const found = (await topics({ documents: QUAKES })).flatMap((topic) => topic.words.map(({ word }) => word));
  expect(found).toContain('臺灣');
});

test('random and mutated texts give whole sentences in range, within any limit', async () => {
  const prose = fc.constantFrom(...SAMPLES.flatMap(({ texts }) => texts.map(({ text }) => text)));
  const noise = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\n', '“', ' (AP) _ ', '。', '\u00a0', '\r\n', '𠮷'),
  );
  const piece = fc.oneof(
    noise,
    fc.tuple(prose, fc.nat(300), fc.nat(300)).map(([text, from, size]) => text.slice(from, from + size)),
  );
  const request = fc.record({
    documents: fc.array(
      fc.record({ text: fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join('')) }),
      { maxLength: 3 },
    ),
    method: fc.oneof(fc.constant('coverage'), fc.constantFrom(...METHOD_NAMES)),
    length: fc.record({ unit: fc.constantFrom('words', 'characters', 'sentences'), most: fc.nat(200) }),
    query: piece,
  });
  const property = fc.asyncProperty(request, async (given) => {
    const { text, sentences } = await summarize(given);
    const sizes = {
      words: text.match(/\S+/g)?.length ?? 0,
      characters: text.length,
      sentences: sentences.length,
    };
    expect(sizes[given.length.unit]).toBeLessThanOrEqual(given.length.most);
    const { documents, starts, ends, scores } = await rank(given);
    documents.forEach((source, index) => {
      expect(
        starts[index] >= 0 &&
          starts[index] < ends[index] &&
          ends[index] <= given.documents[source].text.length,
      ).toBe(true);
    });
    const { nodes } = await network(given);
    const numbers = [
      ...scores,
      ...nodes.flatMap(({ x, y }) => [x, y]),
      ...(await topics(given)).map(({ share }) => share),
    ];
    numbers.push((await checkOwn({ ...given, own: given.query })).copied);
    expect(numbers.every(Number.isFinite)).toBe(true);
  });
  await fc.assert(property, { seed: 5, numRuns: 120 });
}, 60_000);

test('a bare number is no topic word', async () => {
  const found = await topics({
    documents: of('Route 66 crosses deserts. Trucks like Route 66. Motels line 66.'),
  });
  const shown = found.flatMap((topic) => topic.words.map(({ word }) => word));
  expect(shown).toContain('Route');
  expect(shown).not.toContain('66');
});

test('in a short text, the opening and a sentence that names the subject are main points', async () => {
  const documents = of(
    'Each spring, storks fly north from Africa. Farmers welcome them.\n\nPower lines now kill many storks. Young storks suffer most.',
  );
  const { points } = await checkOwn({ documents, length: words(30), own: 'Storks fly north in spring.' });
  expect(points.map(({ sentence }) => sentence.text.split(' ')[0])).toEqual(['Each', 'Power', 'Young']);
  expect(points[0].verdict).toBe('covered');
});
