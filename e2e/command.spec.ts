import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

// These run the built program, whose bundling the unit tests cannot see.

function answer(subcommand, request) {
  const args = ['dist-cli/wendu.js', subcommand, '--jsonl'];
  return JSON.parse(
    execFileSync(process.execPath, args, { input: JSON.stringify(request), encoding: 'utf8' }),
  );
}

/** Lines in a bitmap Type 3 font with no bounding box, as old TeX made them. */
function bitmapFontPdf(lines) {
  const stream = (contents) => `<< /Length ${contents.length} >>\nstream\n${contents}\nendstream`;
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const shown = lines.map(
    (line, row) => `BT /F 1 Tf 50 ${700 - 12 * row} Td [(${line.replaceAll(' ', ')-3000(')})] TJ ET`,
  );
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>',
    stream(shown.join('\n')),
    `<< /Type /Font /Subtype /Type3 /FontBBox [0 0 0 0] /FontMatrix [0.12 0 0 0.12 0 0] /FirstChar 97 /LastChar 122
      /Widths [${'42 '.repeat(26)}] /Encoding << /Differences [97 /${letters.join(' /')}] >>
      /CharProcs << ${letters.map((letter) => `/${letter} 6 0 R`).join(' ')} >> >>`,
    stream('42 0 0 0 40 58 d1 q 40 0 0 58 0 0 cm BI /IM true /W 8 /H 2 /BPC 1 /F /AHx ID 3C3C> EI Q'),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj`).join('\n');
  return `%PDF-1.4\n${body}\ntrailer << /Root 1 0 R >>\n%%EOF`;
}

test('the built command reads a PDF in order', () => {
  const lines = [
    'the river that runs past our school begins high in the hills and',
    'then goes down to the plain where the farms lie in the sun and',
    'at last it meets the sea',
  ];
  const file = test.info().outputPath('river.pdf');
  writeFileSync(file, bitmapFontPdf(lines));
  expect(answer('text', { file }).text).toBe(lines.join(' '));
});

test('the built command runs every analyzer', () => {
  const text = '小河从山里流出来。小河流过我们的村子，孩子们在河边看鱼。';
  expect(answer('grade', { text }).grade).toBeLessThan(4);
  expect(
    answer('summarize', { documents: [{ text }], limit: { sentences: 1 }, method: 'lead' }).summary,
  ).toBe('小河从山里流出来。');
  expect(answer('wordlength', { text: 'A cat is on it.' }).histogram).toEqual([1, 3, 1]);
  expect(answer('solve', { text: '掷两枚骰子，求点数之和为7的概率。' }).answers).toEqual(['1/6']);
});
