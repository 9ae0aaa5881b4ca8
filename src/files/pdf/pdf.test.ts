import fc from 'fast-check';
import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { pdf } from '../fixtures/build.ts';
import { failureIn, read, textIn } from '../fixtures/reading.ts';
import { tidy } from '../writing/tidy.ts';
import { layOut } from './layout.ts';

const column = (lines, x, y = 200) => lines.map((line, index) => [line, x, y + 12 * index]);
const textOf = (...pages) => textIn('a.pdf', pdf(pages));
const laidOut = (placed) => {
  const glyphs = placed.map(([text, x, y, size, angle = 0]) => ({
    text,
    x,
    y,
    size,
    angle,
    length: text.length * size * (text < '⺀' ? 0.5 : 1),
  }));
  return layOut([{ width: 600, height: 800, glyphs }], () => {}).then(tidy);
};

const LEFT = [
  'The river that runs past our',
  'school begins high in the moun-',
  'tains, where the snow lies long',
  'and the paths are steep and so',
  'narrow that only goats can use',
];
const RIGHT = [
  'them in winter. It is a well-',
  'known place for walkers, who go',
  'there in summer to see the wide',
  'view over the plain and the far',
  'blue sea.',
];
const PROSE =
  'The river that runs past our school begins high in the mountains, where the snow lies long and the paths are steep and so narrow ' +
  'that only goats can use them in winter. It is a well-known place for walkers, who go there in summer to see the wide view over the plain and the far blue sea.';

test('columns come in reading order, however they are drawn', async () => {
  const [left, right] = [column(LEFT, 50), column(RIGHT, 248)];
  const title = ['A title right across both columns', 50, 170, 16];
  for (const body of [
    [...left, ...right],
    [...right, ...left],
    left.flatMap((line, index) => [line, right[index]]),
  ]) {
    expect(await textOf([...body, title])).toBe(`${title[0]}\n\n${PROSE}`);
  }
});

test('a sentence runs on past running heads, page numbers and a footnote', async () => {
  const page = (lines, number) => [
    ['The River Book', 50, 40],
    ...column(lines, 50),
    [`- ${number} -`, 290, 770],
  ];
  const text = await textOf([...page(LEFT, 1), ['* A note in small print.', 50, 700, 7]], page(RIGHT, 2));
  expect(text).toBe(`${PROSE}\n\n* A note in small print.`);
});

test('lines that only look alike at the foot of two pages are kept', async () => {
  const text = await textOf(
    [
      ['Pick one.', 50, 600],
      ['A. 1/2', 50, 700],
    ],
    [
      ['Pick again.', 50, 600],
      ['A. 3/8', 50, 700],
    ],
  );
  expect(text.match(/A\. \S+/g)).toEqual(['A. 1/2', 'A. 3/8']);
});

test('a large initial belongs to the first line', async () => {
  const lines = [
    ['T', 44, 224, 42],
    ['he river that runs past our old school in', 70, 200],
    ['the valley begins as a trickle high up in', 70, 212],
    ['the mountains.', 70, 224],
  ];
  expect(await textOf(lines)).toBe(
    'The river that runs past our old school in the valley begins as a trickle high up in the mountains.',
  );
});

test('Chinese is read through a predefined CMap, with its paragraphs', async () => {
  const lines = [
    ['学校旁边的那条小河发源于北方的高山，山上的积', 70, 200],
    ['雪到初夏才慢慢融化，一路上汇集了许许多多的小溪。', 50, 215],
    ['春天来了。', 70, 230],
  ];
  expect(await textOf(lines)).toBe(`${lines[0][0]}${lines[1][0]}\n\n${lines[2][0]}`);
});

test('verse and options keep their lines', async () => {
  const verse = ['床前明月光，', '疑是地上霜。', '举头望明月，', '低头思故乡。'];
  expect(await textOf(column(verse, 50))).toBe(verse.join('\n'));
  const options = [
    ['A. more than one half', 50, 200],
    ['B. less than one half', 300, 200],
    ['C. exactly one half', 50, 212],
    ['D. nobody can tell', 300, 212],
  ];
  expect(await textOf(options)).toBe(
    'A. more than one half\tB. less than one half\nC. exactly one half\tD. nobody can tell',
  );
});

test('a stacked fraction is a fraction', async () => {
  expect(
    await textOf([
      ['It is', 50, 200],
      ['3', 89, 193],
      ['10', 86, 207],
      ['or less.', 104, 200],
    ]),
  ).toBe('It is 3/10 or less.');
});

test('pinyin, a second printing and a watermark are left out', async () => {
  const readings = [
    ['chūn', 50, 180, 10],
    ['lái', 82, 180, 10],
    ['le', 115, 180, 10],
  ];
  const characters = [
    ['春', 50, 200, 20],
    ['春', 50.4, 200, 20],
    ['来', 80, 200, 20],
    ['了', 110, 200, 20],
  ];
  expect(await laidOut([...readings, ...characters, ['DRAFT', 60, 220, 40, -45]])).toBe('春来了');
});

test('vertical lines are read from the right', async () => {
  const down = (text, x) => [...text].map((character, index) => [character, x, 200 + 20 * index, 20]);
  expect(await laidOut([...down('床前明月光︐', 300), ...down('疑是地上霜︒', 270)])).toBe(
    '床前明月光，\n疑是地上霜。',
  );
});

test('a table row is one line, with its wrapped cells whole', async () => {
  const text = await textOf([
    ['Read the table and then answer.', 50, 188],
    ...column(['Grey', 'heron'], 50),
    ...column(['Beside slow', 'rivers and', 'lakes'], 120),
    ['Fish', 220, 200],
    ['Fox', 50, 252],
    ...column(['In woods', 'and in', 'gardens'], 120, 240),
    ['Mice', 220, 252],
  ]);
  expect(text).toBe(
    'Read the table and then answer.\n\nGrey heron\tBeside slow rivers and lakes\tFish\nFox\tIn woods and in gardens\tMice',
  );
});

test('a large running head stays on the first page only as its title', async () => {
  const head = ['The Weekly', 50, 40, 13];
  const second = [head, ...column(RIGHT, 50)];
  expect(await textOf([head, ...column(LEFT, 50)], second)).toBe(`The Weekly\n\n${PROSE}`);
  expect(await textOf([head, ['Rivers', 50, 170, 20], ...column(LEFT, 50)], second)).toBe(
    `Rivers\n\n${PROSE}`,
  );
});

test('a heading that opens a few pages, under the running head, is kept', async () => {
  const page = (index) => [
    ['The River Book', 50, 40],
    ...(index < 2 ? [['Tip', 50, 90]] : []),
    ...column(LEFT, 50),
  ];
  const text = await textOf(...Array.from({ length: 9 }, (_, index) => page(index)));
  expect(text.match(/Tip|River Book/g)).toEqual(['Tip', 'Tip']);
});

test('the mark of a footnote is not part of its first word', async () => {
  expect(
    await textOf([
      ['1', 50, 296, 6],
      ['20 goats.', 54, 300],
    ]),
  ).toBe('¹20 goats.');
});

test('stretched Chinese is closed up beside a long Latin word', async () => {
  expect(await laidOut([['internationalisation-tools 这 个 很 好 用', 50, 300, 10]])).toBe(
    'internationalisation-tools 这个很好用',
  );
});

test('streams that unpack past the limit are refused, but pictures are not unpacked', async () => {
  const packed = zlibSync(zlibSync(new Uint8Array(2 ** 24), { level: 1 }));
  const withStreams = (entries) => {
    const opening = Buffer.from(`\n9 0 obj<<${entries}/Filter[/FlateDecode/FlateDecode]>>stream\n`);
    const stream = Buffer.concat([opening, packed, Buffer.from('\nendstream endobj')]);
    return Buffer.concat([Buffer.from('%PDF-1.4'), ...Array(20).fill(stream), pdf([[['Words.', 50, 300]]])]);
  };
  expect(await failureIn('a.pdf', withStreams(''))).toMatchObject({ code: 'too-large' });
  expect(await textIn('a.pdf', withStreams('/Subtype/Image'))).toBe('Words.');
}, 60_000);

test('a page in larger units reads the same', async () => {
  const plain = pdf([[...column(LEFT, 50), ...column(RIGHT, 250)]]);
  const enlarged = Buffer.from(Buffer.from(plain).toString().replace('/MediaBox', '/UserUnit 3/MediaBox'));
  expect(await textIn('a.pdf', enlarged)).toBe(await textIn('a.pdf', plain));
});

test('pages without text are named', async () => {
  const { unread } = await read('a.pdf', pdf([[['Words.', 50, 300]], []]));
  expect(unread).toEqual([{ part: 'pages', names: ['2'] }]);
});

test('no layout loses a word of the body', async () => {
  const word = fc.tuple(
    fc.integer({ min: 0, max: 500 }),
    fc.integer({ min: 200, max: 600 }),
    fc.integer({ min: 6, max: 30 }),
    fc.nat(30),
  );
  const property = fc.asyncProperty(fc.array(word, { maxLength: 60, size: 'max' }), async (words) => {
    const placed = words.map(([x, y, size, length], index) => [
      `word${index}${'x'.repeat(length)}.`,
      x,
      y,
      size,
    ]);
    const text = await laidOut(placed);
    expect(placed.filter(([each]) => !text.includes(each))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
