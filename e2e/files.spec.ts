import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { read } from '@e965/xlsx';
import iconv from 'iconv-lite';
import { docx, epub, odt, pdf, run, workbook, worksheet } from '../src/files/fixtures/build.ts';
import { editor, expect, expectAccessible, savedBy, test } from './helpers.ts';
import { press, type } from './keyboard.ts';

const CHINESE =
  '学校旁边的那条小河发源于北方的高山，山上的积雪到初夏才慢慢融化。我们在这里可以看到很多的小鱼。';
const TRADITIONAL =
  '學校旁邊的那條小河發源於北方的高山，山上的積雪到初夏才慢慢融化。我們在這裡可以看到很多的小魚。';

const library = (page) => page.getByRole('complementary');
const report = (page) => page.getByRole('dialog', { name: 'Latest files' });

async function pick(page, button, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page.getByRole('button', { name: button })),
  ]);
  await chooser.setFiles(files);
}

function addFiles(page, files) {
  const payloads = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: '',
    buffer: Buffer.from(content),
  }));
  return pick(page, 'Add files', payloads);
}

async function expectText(page, title, phrase) {
  await library(page).getByRole('button', { name: title, exact: true }).click();
  await expect(editor(page)).toContainText(phrase);
}

test('reads every format, and names the cause for each file that it cannot @offline', async ({
  page,
  open,
}) => {
  await open();
  const fraction = '摸到红球的概率是1/3';
  const files = [
    ['a.docx', worksheet('docx'), fraction],
    ['b.doc', worksheet('doc'), fraction],
    ['c.odt', worksheet('odt'), fraction],
    ['d.rtf', worksheet('rtf'), fraction],
    ['e.pdf', pdf([[['春天来了，燕子飞回来了。', 50, 300]]]), '春天来了，燕子飞回来了。'],
    ['f.epub', epub(['<p>Chapter one.</p>']), 'Chapter one.'],
    ['g.html', '<nav>Menu</nav><p>A &lt;b&gt; stays text.</p>', 'A <b> stays text.'],
    ['h.md', '# A **bold** start', 'A bold start'],
    ['i.txt', iconv.encode(TRADITIONAL, 'big5'), TRADITIONAL],
    ['j.csv', 'Title;Text\nj;A row of a table.', 'A row of a table.'],
    [
      'k.xlsx',
      workbook({
        课文: [
          ['标题', '正文'],
          ['k', CHINESE],
        ],
      }),
      CHINESE,
    ],
  ];
  await addFiles(page, {
    ...Object.fromEntries(files),
    'scan.pdf': pdf([[]]),
    'torn.docx': worksheet('docx').subarray(0, 3000),
    'marks.csv': 'text,grade\nOne text.,4\nAnother text.,easy',
  });
  await expect(report(page).getByRole('status')).toHaveText('Added 11 texts. 3 files were not added.');
  const entry = (name) => report(page).getByRole('listitem').filter({ hasText: name });
  await expect(entry('scan.pdf')).toContainText('scan or a photograph');
  await expect(entry('torn.docx')).toContainText('damaged');
  await expect(entry('marks.csv')).toContainText('Row 3 has the grade “easy”');
  await expectAccessible(page);
  await report(page).getByRole('button', { name: 'Done' }).click();
  await expect(page).toHaveURL(/#\/all$/);
  for (const [name, , phrase] of files) await expectText(page, name[0], phrase);
});

test('reads a dropped text file again in the encoding that she chooses', async ({ page, open }) => {
  await open();
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'short.txt'));
      return transfer;
    },
    [...iconv.encode('春眠不覺曉', 'big5')],
  );
  await editor(page).dispatchEvent('dragenter', { dataTransfer });
  await expect(page.getByText('Drop files or folders to add them')).toBeVisible();
  await editor(page).dispatchEvent('drop', { dataTransfer });
  await report(page).getByRole('combobox').selectOption({ label: 'UTF-8' });
  await expect(report(page)).toContainText('\ufffd');
  await report(page).getByRole('combobox').selectOption({ label: 'Big5 (Traditional Chinese)' });
  await expect(report(page)).toContainText('春眠不覺曉');
  await report(page).getByRole('button', { name: 'Done' }).click();
  await expect(editor(page)).toHaveText('春眠不覺曉');
  await expect(library(page).getByRole('listitem')).toHaveCount(1);
});

test('asks which encoding reads right where that cannot be told', async ({ page, open }) => {
  await open();
  const text = 'The river that runs past our school begins high in the hills. river 河流';
  await addFiles(page, { 'unit.txt': iconv.encode(text, 'gbk') });
  await expect(report(page)).toContainText('Choose the line that reads right');
  await expectAccessible(page);
  await press(report(page).getByRole('button', { name: /河流/ }));
  await expect(editor(page)).toHaveText(text);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Add files' })).toBeFocused();
});

function makeFolder(info) {
  for (const path of ['one.txt', 'Stories/two.txt', 'Stories/~$two.docx', '.DS_Store']) {
    mkdirSync(dirname(info.outputPath('Readings', path)), { recursive: true });
    writeFileSync(info.outputPath('Readings', path), `This is ${path}.`);
  }
  return info.outputPath('Readings');
}

test('takes a dropped folder', async ({ page, open, context }, info) => {
  await open();
  const session = await context.newCDPSession(page);
  const data = { items: [], files: [makeFolder(info)], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 500, y: 400, data });
  await expect(page.getByRole('row', { name: /^two/ })).toContainText('Stories');
  await expect(library(page).getByRole('listitem')).toHaveCount(2);
});

test('takes a folder, with subfolders as groups and without hidden files', async ({ page, open }, info) => {
  await open();
  await pick(page, 'Add a folder', makeFolder(info));
  await expect(library(page).getByRole('listitem')).toHaveCount(2);
  await expect(page.getByRole('row', { name: /^two/ })).toContainText('Stories');
  await expect(report(page)).toBeHidden();
});

test('keeps what was read before a cancel, and refuses by name what is past a limit', async ({
  page,
  open,
}) => {
  await open();
  const long = pdf(Array(3000).fill([['A line on a page.', 50, 300]]));
  await addFiles(page, { 'a.txt': 'The first text.', 'b.pdf': long, 'c.txt': 'The last text.' });
  await expect(page.getByText('Reading file 2 of 3')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(report(page).getByRole('status')).toHaveText('Added 1 text. You cancelled the other 2 files.');
  await report(page).getByRole('button', { name: 'Done' }).click();

  const rows = Array.from({ length: 2000 }, (_, index) => `Text number ${index}.`);
  await addFiles(page, { 'many.csv': `text\n${rows.join('\n')}`, 'long.txt': 'a'.repeat(2_000_001) });
  await expect(report(page)).toContainText('up to 2,000 texts. Nothing from this file was added');
  await expect(report(page)).toContainText('up to 2,000,000 characters');
});

const EASY = 'The dog ran to the park. He saw a red ball. It was a good day to play.';
const HARD =
  'Contemporary investigations demonstrate that environmental variability substantially influences agricultural productivity.';
const reading = (hardness) => [...Array(30 - hardness).fill(EASY), ...Array(hardness).fill(HARD)];
const FORMATS = Object.entries({
  txt: (lines) => lines.join('\n'),
  docx: (lines) => docx(lines.map((line) => `<w:p>${run(line)}</w:p>`).join('')),
  odt: (lines) => odt(lines.map((line) => `<text:p>${line}</text:p>`).join('')),
  pdf: (lines) => pdf([lines.map((line, index) => [line, 20, 100 + 20 * index, 7])]),
  rtf: (lines) => `{\\rtf1 ${lines.join('\\par ')}}`,
  html: (lines) => `<p>${lines.join('<p>')}`,
  epub: (lines) => epub(lines),
  md: (lines) => lines.join('\n\n'),
});

test('the thirty-file job: import, sort, filter, export, and fit her own scale @offline', async ({
  page,
  open,
}) => {
  await open();
  const titles = Array.from({ length: 30 }, (_, index) => (index === 29 ? '=1+1' : `Reading ${index}`));
  const files = titles.map((title, index) => {
    const [extension, make] = FORMATS[index % FORMATS.length];
    return [`${title}.${extension}`, make(reading(index))];
  });
  await addFiles(page, { ...Object.fromEntries(files), 'Broken.pdf': '%PDF-1.4 and no more' });
  await expect(report(page).getByRole('status')).toHaveText('Added 30 texts. 1 file was not added.');
  await press(report(page).getByRole('button', { name: 'Done' }));

  const table = page.getByRole('table', { name: 'All texts' });
  const rows = table.locator('tbody tr');
  await expect(page.getByText(/^From grade/)).toBeVisible();
  await press(table.getByRole('button', { name: 'Title' }));
  await expect(rows.first()).toContainText('=1+1');
  await press(table.getByRole('button', { name: 'Grade', exact: true }));
  const grades = (await rows.locator('> :nth-child(2)').allTextContents()).map(Number);
  expect(grades).toEqual(grades.toSorted((a, b) => a - b));
  expect(grades[29] - grades[0]).toBeGreaterThan(3);
  await type(page.getByLabel('Title contains'), 'reading 2');
  await expect(rows).toHaveCount(10);
  await press(page.getByLabel('Title contains'), 'Escape');

  const csv = (await savedBy(page.getByRole('button', { name: 'Save as CSV' }).first())).bytes.toString();
  expect(csv.trim().split('\n')).toHaveLength(31);
  expect(csv).toContain("'=1+1");
  const { Sheets } = read((await savedBy(page.getByRole('button', { name: 'Save as Excel' }))).bytes);
  const cell = Object.values(Object.values(Sheets)[0]).find(({ v }) => v === '=1+1');
  expect([cell.t, cell.f]).toEqual(['s', undefined]);

  await addFiles(page, {
    'grades.csv': `Title;Grade\n${titles.map((title, index) => `${title};Grade ${2 + Math.floor(index / 5)}`).join('\n')}`,
  });
  await expect(page.getByText('Gave 30 texts a grade or group.')).toBeVisible();
  await press(page.getByRole('link', { name: 'Readability' }));
  await press(page.locator('summary', { hasText: 'Your own scale' }));
  await press(page.getByRole('button', { name: 'Fit my scale' }));
  await expect(page.getByRole('table', { name: 'On your 30 texts' })).toBeVisible();
  await press(page.getByLabel('Grade with this scale'), 'Space');
  await expect(page.getByText('On your own scale.')).toBeVisible();
  await expect(page.locator('.answer').first()).toContainText(/Grade [67]\./);
});
