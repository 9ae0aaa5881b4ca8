import { expect, test } from 'vitest';
import { applyLabels, findSame } from './merging.ts';
import { arrange } from './picking.ts';
import { previewOf } from './preview.ts';

const arranged = (...paths) =>
  arrange(paths.map((path) => ({ path, file: new File([], path.split('/').at(-1)) }))).map(
    ({ file, group }) => [file.name, group],
  );

test('subfolders are groups, numbers sort as numbers, and clutter is skipped', () => {
  expect(
    arranged(
      'R/10.txt',
      'R/2.txt',
      'R/News/a.txt',
      'R/.git/b',
      'R/~$c.docx',
      'R/Thumbs.db',
      'R/page_files/d.js',
    ),
  ).toEqual([
    ['2.txt', undefined],
    ['10.txt', undefined],
    ['a.txt', 'News'],
  ]);
  expect(arranged('/News/a.txt', '/Tales/b.txt')).toEqual([
    ['a.txt', 'News'],
    ['b.txt', 'Tales'],
  ]);
});

const library = [
  { id: '1', title: 'Spring', text: 'One.\n' },
  { id: '2', title: 'Twin', text: 'Two.', group: 'A' },
  { id: '3', title: 'Twin', text: 'Three.', group: 'B' },
];

test('a row finds the text that it repeats', () => {
  expect(findSame(library, { title: '', text: 'One.', grade: 3 })?.id).toBe('1');
  expect(findSame(library, { title: 'Twin', text: 'Two.', group: 'B' })).toBeUndefined();
});

test('a label changes only a text that it names alone', () => {
  const labels = [
    { title: 'SPRING.docx', grade: 4 },
    { title: 'Twin', grade: 5 },
    { title: 'Twin', group: 'B', grade: 6 },
  ];
  const { changed, unmatched } = applyLabels(library, labels);
  expect(changed.map(({ id, title, grade }) => [id, title, grade])).toEqual([
    ['1', 'Spring', 4],
    ['3', 'Twin', 6],
  ]);
  expect(unmatched).toEqual(['Twin']);
});

test('a preview shows the first characters that an encoding could garble', () => {
  expect(previewOf(['Short café.'])).toBe('Short café.');
  expect(previewOf(['Plain.', `${'word '.repeat(99)}river ºÓÁ÷`])).toMatch(/^….{12}ºÓÁ÷$/);
  expect(previewOf(['Plain.'])).toBe('Plain.');
});
