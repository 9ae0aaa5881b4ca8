import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { InputError } from '../text/errors.ts';
import { docx, epub, odt, ole, pdf, run, workbook, worksheet, zip } from './fixtures/build.ts';
import { failureIn, read, textIn } from './fixtures/reading.ts';
import { readFile } from './formats.ts';
import { extract } from './index.ts';

const HANS = '学校旁边的那条小河发源于北方的高山，我们在这里可以看到很多的小鱼。';
const HANT = '學校旁邊的那條小河發源於北方的高山，我們在這裡可以看到很多的小魚。';
const WESTERN = 'The café at the corner of the street sells “crème brûlée” for €3, and it is very good.';

describe('text files', () => {
  test.each([
    ['utf-8', HANS, false],
    ['utf-8', HANS, true],
    ['utf-16le', HANT, true],
    ['utf-16be', WESTERN, true],
    ['utf-8', `${'The dog ran to the park and sat on the mat. '.repeat(9000)}It’s one mark.`, false],
    ['utf-16le', WESTERN, false],
    ['gbk', HANS, false],
    ['big5', '春眠不覺曉', false],
    ['gbk', '静夜思', false],
    ['gbk', 'apple 苹果\nbanana 香蕉\npear 梨', false],
    ['windows-1252', '½ of 12 × 3 ÷ 4 is 4½. It is 20°C.', false],
    ['windows-1252', 'Blåbær på fjellet er så gode.', false],
    ['big5', HANT, false],
    ['windows-1252', WESTERN, false],
  ])('in %s, case %#', async (encoding, text, addBOM) => {
    expect(await textIn('a.txt', iconv.encode(text, encoding, { addBOM }))).toBe(text);
  });

  test.each([
    ['gbk', HANS],
    ['big5', HANT],
    ['windows-1252', 'Blåbær på fjellet.'],
  ])('in %s, amid much markup', async (encoding, text) => {
    const html = `${'<td bgcolor=C40001 width=160 valign=top></td>'.repeat(9)}<p>${text}</p>`;
    expect(await textIn('a.html', iconv.encode(html, encoding))).toBe(text);
  });

  const ENGLISH = 'The river that runs past our school begins high in the hills. '.repeat(9);
  test.each([
    ['GB18030', `${ENGLISH}Words: river 河流`, '河流'],
    ['GB18030', `${ENGLISH}It’s cold.`, 'It’s'],
    ['Big5', `第一單元 閱讀測驗\n${ENGLISH}`, '第一單元'],
    ['utf-16-le', HANS, '学校'],
    ['utf-16-be', HANT, '學校'],
  ])('in %s that cannot be told is not guessed at, and shows in a sample', async (name, text, phrase) => {
    const { encodings } = await failureIn('a.txt', iconv.encode(text, name));
    expect(encodings).toContainEqual({ name, sample: expect.stringContaining(phrase) });
  });

  test.each(['utf-8', 'gbk'])('in %s with a stray byte is not read as another encoding', async (name) => {
    const bytes = Buffer.concat([iconv.encode(HANS, name), Buffer.of(0xff)]);
    expect((await failureIn('a.txt', bytes)).message).toContain('encoding cannot be told');
  });

  test('in a chosen encoding', async () => {
    const request = { name: 'Spring v1.2.txt', bytes: iconv.encode('春曉', 'big5') };
    expect(await extract({ ...request, encoding: 'Big5' })).toEqual({
      texts: [{ title: 'Spring v1.2', text: '春曉' }],
      encoding: 'Big5',
    });
    await expect(extract({ ...request, encoding: 'morse' })).rejects.toMatchObject({ code: 'bad-request' });
  });

  test('an empty one is an empty text', async () => {
    expect(await textIn('a.txt', '')).toBe('');
  });
});

test.each([
  ['RTF', '{\\rtf1 Hello.}'],
  ['HTML', '<html><body><p>Hello.</p></body></html>'],
  ['docx', docx(`<w:p>${run('Hello.')}</w:p>`)],
  ['PDF', pdf([[['Hello.', 50, 300]]])],
  ['plain text', 'Hello.'],
  ['Word XML', `<?xml version="1.0"?><w:wordDocument><w:p>${run('Hello.')}</w:p></w:wordDocument>`],
  [
    'a web archive',
    'MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="b"\r\n\r\n--b\r\nContent-Type: text/html; charset=utf-8\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n<p>Hel=\r\nlo=2E</p>\r\n--b--',
  ],
])('a .doc that is really %s', async (_, content) => {
  expect(await textIn('a.doc', content)).toBe('Hello.');
});

/** A zip whose only part claims to have another size. */
function declaring(size, bytes) {
  const view = new DataView(bytes.buffer);
  view.setUint32(22, size, true);
  view.setUint32(view.getUint32(bytes.length - 6, true) + 24, size, true);
  return bytes;
}

const lockedDoc = Uint8Array.from({ length: 64 }, (_, index) => Number(index === 11));
const ENCRYPT = `/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${'ab'.repeat(32)}>/U<${'cd'.repeat(32)}>>>/ID[<01><01>]`;
const encrypted = (path) => ({
  'META-INF/encryption.xml': `<encryption><CipherReference URI="${path}"/></encryption>`,
});

test.each([
  ['locked-file', 'secret.docx', ole({ EncryptedPackage: new Uint8Array(9) })],
  ['locked-file', 'secret.doc', ole({ WordDocument: lockedDoc })],
  ['locked-file', 'secret.odt', odt('', { 'META-INF/manifest.xml': '<manifest:encryption-data/>' })],
  ['locked-file', 'secret.epub', epub(['One'], encrypted('book/part%200.xhtml'))],
  ['locked-file', 'secret.pdf', pdf([[]], ENCRYPT)],
  [undefined, 'fonts.epub', epub(['One'], encrypted('book/font.otf'))],
  ...['docx', 'odt', 'doc', 'rtf'].map((kind) => [
    'damaged-file',
    `half.${kind}`,
    worksheet(kind).subarray(0, 4000),
  ]),
  ['too-large', 'marks.xlsx', declaring(6e7, zip({ 'xl/worksheets/sheet1.xml': '<worksheet/>' }))],
  ['damaged-file', 'half.pdf', '%PDF-1.7\n1 0 obj'],
  ['damaged-file', 'empty.docx', ''],
  ['damaged-file', 'words.pdf', 'Not a PDF.'],
  ['damaged-file', 'cut.docx', zip({ 'word/document.xml': `<w:document><w:p>${run('Cut')}</w:p>` })],
  ['damaged-file', 'liar.docx', declaring(100, docx(' '.repeat(1e6)))],
  ['damaged-file', 'liar.xlsx', declaring(100, zip({ 'xl/workbook.xml': ' '.repeat(1e6) }))],
  ['too-large', 'bomb.docx', declaring(400e6, docx(''))],
  ['too-large', 'long.docx', docx(`<w:p>${run('a'.repeat(1000))}</w:p>`.repeat(2100))],
  ['too-large', 'long.txt', 'a'.repeat(2_000_001)],
  ['too-large', 'many.csv', `text\n${'A text.\n'.repeat(2001)}`],
  ['too-large', 'huge.pdf', new Uint8Array(104_857_601)],
  ['no-text', 'scan.pdf', pdf([[]])],
  ['no-text', 'blank.docx', docx('<w:p/>')],
  ['no-text', 'photo.txt', Uint8Array.of(0xff, 0xd8, 0xff, 0xe0)],
  ['unsupported-file', 'slides.pptx', zip({ 'ppt/presentation.xml': '' })],
  ['unsupported-file', 'backup.json', '{}'],
  ['unsupported-file', 'things.zip', zip({ 'a.txt': '' })],
  ['unsupported-file', 'song.mp3', Uint8Array.from({ length: 999 }, (_, index) => index * 7)],
])('%s: %s', async (code, name, content) => {
  expect((await failureIn(name, content))?.code).toBe(code);
});

describe('mutated files give a text or a refusal', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 12 });
  const table = [
    ['title', 'text', 'grade'],
    ['A', 'One, two.', 4],
  ];

  test.each([
    ...['docx', 'doc', 'odt', 'rtf'].map((kind) => [kind, worksheet(kind)]),
    [
      'pdf',
      pdf([
        [
          ['One line', 50, 300],
          ['春天', 50, 320],
        ],
      ]),
    ],
    ['xls', workbook({ table }, 'xls')],
    ['csv', Buffer.from('title,text,grade\nA,"One, ""two"".",4\n')],
  ])('%s', async (kind, original) => {
    const property = fc.asyncProperty(edits, async (changes) => {
      const bytes = Uint8Array.from(original);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      expect((await failureIn(`a.${kind}`, bytes))?.code).not.toBe('internal');
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  // `readFile` does not turn a reader's own errors into refusals, so none may arise.
  const parts = (kind, path) => strFromU8(unzipSync(worksheet(kind))[path]).match(/<[^>]*>|[^<]+/g);
  test.each([
    [
      'docx',
      parts('docx', 'word/document.xml'),
      (xml) => zip({ ...unzipSync(worksheet('docx')), 'word/document.xml': xml }),
    ],
    ['odt', parts('odt', 'content.xml'), (xml) => odt('', { 'content.xml': xml })],
    [
      'rtf',
      "{ } \\par \\u-3 \\uc0 \\'b4 \\* \\field \\fldinst EQ \\\\f( , ) \\mmath \\mf \\bin9 a".split(' '),
      (rtf) => Buffer.from(`{\\rtf1 {${rtf}}}`),
    ],
    [
      'html',
      '<p> </p> <ol> <li> <tr> <td> <nav> <a> <math> <mfrac> <ruby> <rt> <pre> a 春 &'.split(' '),
      Buffer.from,
    ],
  ])('the markup of %s', async (kind, pieces, make) => {
    const property = fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 9 }),
      async (swaps) => {
        const mixed = [...pieces];
        for (const [to, from] of swaps) mixed[to % pieces.length] = pieces[from % pieces.length];
        const found = await readFile({ name: `a.${kind}`, bytes: make(mixed.join('')) }, () => {}).catch(
          (error) => error,
        );
        if (found instanceof Error) expect(found).toBeInstanceOf(InputError);
        else expect(found.texts[0].text).not.toMatch(/undefined|NaN/);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

test('a long file reports its progress', async () => {
  const shares = [];
  const bytes = docx(`<w:p>${run('A line.')}</w:p>`.repeat(5000));
  await extract({ name: 'a.docx', bytes }, (share) => void shares.push(share));
  expect(shares.at(-1)).toBeGreaterThan(0.5);
  expect((await read('a.docx', bytes)).texts[0].text).toHaveLength(5000 * 8 - 1);
});
