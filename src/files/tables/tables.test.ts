import { describe, expect, test } from 'vitest';
import { workbook } from '../fixtures/build.ts';
import { failureIn, read } from '../fixtures/reading.ts';
import { parseGrade } from './grades.ts';

test.each(
  Object.entries({
    4: [
      '4',
      ' 4.0',
      '４',
      'Grade 4',
      '4th grade',
      'Fourth',
      'Year 4',
      'G4',
      '四年级',
      '4年級',
      '四上',
      '小学四年级下册',
      '4. trinn',
    ],
    4.5: ['4,5', '4.5', '4-5', 'Grades 4–5'],
    0: ['K'],
    7: ['國一', '初一', '七年级', '初中七年级', '國中一年級'],
    11: ['高二', '十一年級', '高中二年级'],
    NaN: ['easy', '85', '4 5', '-1', 'B2', '2024-04-05'],
  }),
)('the grade %s', (grade, cells) => {
  expect(cells.map((cell) => parseGrade(cell) ?? Number.NaN)).toEqual(cells.map(() => Number(grade)));
});

const ONE = 'The dog ran, and the cat sat on the mat.';
const TWO = '春天来了，燕子从南方飞回来了。';
const TEXTS = [
  { title: 'Dog', text: ONE, grade: 2 },
  { title: '春', text: TWO, grade: 4.5 },
];

describe('tables as people save them read like a clean one', () => {
  test.each([
    ['clean', `title,text,grade\nDog,"${ONE}",2\n春,${TWO},4.5`],
    ['semicolons', `TITLE;Text ;Grade level\r\nDog;${ONE};2\r\n春;${TWO};4,5\r\n`],
    ['tabs', `年級\t標題\t內文\n二年級\tDog\t${ONE}\n4.5\t春\t${TWO}`],
    ['sep=', `sep=|\n课文|课文内容|年级\nDog|${ONE}|2\n春|${TWO}|4.5`],
    ['a title and empty rows', `Readings, term 1\n\n;;\nTitle;Text;Grade\n\nDog;${ONE};2\n;;\n春;${TWO};4.5`],
    ['spaces before quotes', `title, text, grade\nDog, "${ONE}", 2\n春, ${TWO}, 4.5`],
    ['no header', `1,Dog,"${ONE}",2\n2,春,${TWO},4.5`],
    ['an unknown header', `Titel;Inhalt;Stufe\nDog;${ONE};2\n春;${TWO};4,5`],
  ])('%s', async (_, csv) => {
    expect((await read('a.csv', csv)).texts).toEqual(TEXTS);
  });

  test.each(['xlsx', 'xls', 'ods', 'html'])('%s', async (kind) => {
    const rows = [['My readings'], [], ['Title', 'Text', 'Grade'], ...TEXTS.map(Object.values)];
    expect((await read('a.xls', workbook({ rows }, kind))).texts).toEqual(TEXTS);
  });
});

test('one column keeps its commas', async () => {
  for (const header of ['text\n', '']) {
    expect((await read('a.csv', `${header}${ONE}\n${ONE}`)).texts.map(({ text }) => text)).toEqual([
      ONE,
      ONE,
    ]);
  }
});

test('levels that are no grades are groups, and rows without a text are named', async () => {
  expect(await read('a.csv', 'level,text\neasy,One.\nhard,\n')).toMatchObject({
    texts: [{ text: 'One.', group: 'easy' }],
    unread: [{ part: 'rows', names: ['3'] }],
  });
});

test('a group is one group however it is typed', async () => {
  const { texts } = await read('a.csv', 'text,group\nOne.,News\nTwo.,NEWS.');
  expect(texts.map(({ group }) => group)).toEqual(['News', 'News']);
});

test('sheets are groups, and a merged grade counts for each row', async () => {
  const rows = [
    ['Grade', 'Text'],
    [3, ONE],
    [null, TWO],
  ];
  const { texts, unread } = await read(
    'a.xlsx',
    workbook({ A: rows, B: rows, Notes: [['Ask Kim']] }, 'xlsx', 'A2:A3'),
  );
  expect(texts.map(({ group, grade }) => group + grade)).toEqual(['A3', 'A3', 'B3', 'B3']);
  expect(unread).toEqual([{ part: 'sheets', names: ['Notes'] }]);
});

test('titles with grades are labels, where those are wanted', async () => {
  expect((await read('a.csv', '课文,年级\n春,初一', true)).labels).toEqual([{ title: '春', grade: 7 }]);
});

test.each([
  ['title,grade\nDog,2', { cause: 'no-texts' }],
  [`${ONE};${TWO}\n${ONE};${TWO}`, { cause: 'which-text', value: 'A, B' }],
  [`${TWO};3;5\n${TWO};4;6`, { cause: 'which-grade', value: 'B, C' }],
  ['text,grade\nOne.,2\n\nTwo.,85', { cause: 'bad-grade', row: 4, value: '85' }],
  [`title,text\nDog,${ONE}`, { cause: 'extra-cells', row: 2 }],
  ['title,text\nDog,"One.\nCat,Two.', { cause: 'open-quote', row: 2 }],
])('an ambiguous table is refused with its cause: %s', async (csv, table) => {
  expect((await failureIn('a.csv', csv))?.table).toEqual(table);
});
