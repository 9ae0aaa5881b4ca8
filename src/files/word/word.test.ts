import { describe, expect, test } from 'vitest';
import { docx, odt, ole, run, worksheet } from '../fixtures/build.ts';
import { textIn } from '../fixtures/reading.ts';
import { textInInstruction } from './fields.ts';

const picture = (points) =>
  `<w:r><w:drawing><wp:inline><wp:extent cx="200000" cy="${points * 12_700}"/></wp:inline></w:drawing></w:r>`;

test.each(['docx', 'doc', 'odt', 'rtf'])('one worksheet reads the same as %s', async (kind) => {
  const lines = (await textIn(`a.${kind}`, worksheet(kind))).split('\n').map((line) => line.trim());
  expect(lines).toContain('In a box.');
  expect(lines.filter((line) => line && line !== 'In a box.')).toEqual([
    '春天来了，',
    '燕子飞回来了。',
    'The river is 10² miles long.',
    '一、选择题',
    '1. 摸到红球的概率是1/3，求白球的个数。',
    '(a) First part',
    '(b) Second part',
    '2. Find (n+1)/(√2)=x^2 now.',
    'Red\t3',
    'Blue\t5',
    'The end.',
    'A note.',
  ]);
});

test.each([
  [String.raw`EQ \* jc2 \* "Font:宋体" \* hps10 \o\ad(\s\up 9(chūn),春)`, '春'],
  [String.raw`eq \o(字,\s\do4(·))`, '字'],
  [String.raw`eq \o\ac(○,1)`, '1'],
  [String.raw`eq \f(1,3)`, '1/3'],
  [String.raw`eq \f(\r(2),2(n+1))`, '(√2)/(2(n+1))'],
  [String.raw`eq \f(C\o\al(2,5),10)`, '(C_5^2)/10'],
  [String.raw`eq \b\lc\(\rc\](\a\vs4\al\co1(0\,1))`, '(0,1]'],
  [String.raw`eq \x\to(A)`, '\\overline{A}'],
  ['HYPERLINK "a"', undefined],
])('the field %s', (instruction, text) => {
  expect(textInInstruction(instruction)?.replaceAll('\u2063', '')).toBe(text);
});

describe('docx', () => {
  const paragraph = (inside, parts) => textIn('a.docx', docx(`<w:p>${inside}</w:p>`, parts));
  const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const code = (text) => `<w:r><w:instrText>${text}</w:instrText></w:r>`;
  const half =
    '<m:oMath><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>';

  test.each([
    ['a mixed number', `${run('3')}${half}${run(' cups')}`, '3 1/2 cups'],
    ['a field in pieces', mark('begin') + code('eq \\f(1,') + code('6)') + mark('end'), '1/6'],
    ['a link', mark('begin') + code('HYPERLINK "x"') + mark('separate') + run('here') + mark('end'), 'here'],
    ['hidden text', `${run('Say')}<w:r><w:rPr><w:vanish/></w:rPr><w:t>42</w:t></w:r>`, 'Say'],
    [
      'moved text',
      `<w:moveFrom>${run('a')}</w:moveFrom><w:ins>${run('b')}</w:ins><w:moveTo>${run('a')}</w:moveTo>`,
      'ba',
    ],
    [
      'a deleted break',
      `<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>${run('One ')}</w:p><w:p>${run('line.')}`,
      'One line.',
    ],
    ['signs of an unknown typeface', run('3 \uf0b4 4\uf03d12, \uf0d0ABC, 2\uf070'), '3 × 4=12, ∠ABC, 2π'],
    ['bullets and tick boxes', run('\uf06c 3 apples: yes \uf0a3 no \uf06f'), ' 3 apples: yes  no'],
    ['a circled number', `<w:r><w:sym w:font="Wingdings" w:char="F082"/></w:r>${run('红球')}`, '②红球'],
    ['an equation that is a picture', `${run('概率是')}${picture(30)}${run('。')}`, '概率是⍰。'],
    ['an illustration and a speck', `${run('Look')}${picture(200)}${picture(1)}`, 'Look'],
    [
      'an old picture in the line',
      `${run('It is ')}<w:r><w:pict><v:shape style="width:12pt;height:31.2pt"><v:imagedata/></v:shape></w:pict></w:r>`,
      'It is ⍰',
    ],
    ['a symbol', `${run('x')}<w:r><w:sym w:font="Symbol" w:char="F0A3"/></w:r>${run('3')}`, 'x≤3'],
  ])('%s', async (_, inside, text) => {
    expect(await paragraph(inside)).toBe(text);
  });

  test('numbers come through styles, and start again where a list says so', async () => {
    const item = (properties) => `<w:p><w:pPr>${properties}</w:pPr>${run('x')}</w:p>`;
    const list = (id) => `<w:numPr><w:numId w:val="${id}"/></w:numPr>`;
    const parts = {
      'word/styles.xml': `<w:styles><w:style w:styleId="Q"><w:pPr>${list(1)}</w:pPr></w:style></w:styles>`,
      'word/numbering.xml': `<w:numbering><w:abstractNum w:abstractNumId="0"><w:lvl><w:start w:val="1"/>
        <w:numFmt w:val="upperLetter"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum>
        <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="0"/>
        <w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num></w:numbering>`,
    };
    const body = ['<w:pStyle w:val="Q"/>', list(1), list(2), list(2)].map(item).join('');
    expect(await textIn('a.docx', docx(body, parts))).toBe('A. x\nB. x\nA. x\nB. x');
  });

  test('an inserted web page is read in its place', async () => {
    const parts = {
      'word/_rels/document.xml.rels':
        '<Relationships><Relationship Id="c" Type="x/aFChunk" Target="/word/c.html"/></Relationships>',
      'word/c.html': '<p>Inserted.</p>',
    };
    expect(await textIn('a.docx', docx(`<w:altChunk r:id="c"/><w:p>${run('After.')}</w:p>`, parts))).toBe(
      'Inserted.\nAfter.',
    );
  });

  test('a MathType fraction is read, and an unreadable equation leaves a mark', async () => {
    const digit = (character) => [1, 0, 2, 0, 0x88, character.charCodeAt(0), 0, 0];
    const mtef = [
      2,
      0,
      5,
      1,
      0,
      6,
      9,
      68,
      0,
      1,
      10,
      1,
      0,
      3,
      0,
      11,
      0,
      0,
      ...digit('2'),
      ...digit('7'),
      0,
      0,
      0,
    ];
    const object = `${run('P=')}<w:r><w:object><o:OLEObject ProgID="Equation.DSMT4" r:id="e"/></w:object></w:r>`;
    const partsWith = (bytes) => ({
      'word/_rels/document.xml.rels':
        '<Relationships><Relationship Id="e" Type="x/oleObject" Target="e.bin"/></Relationships>',
      'word/e.bin': ole({ 'Equation Native': Uint8Array.from(bytes) }),
    });
    expect(await paragraph(object, partsWith(mtef))).toBe('P=2/7');
    expect(await paragraph(object, partsWith(mtef.slice(0, 20)))).toBe('P=⍰');
  });
});

test('odt keeps counted spaces, and leaves out comments', async () => {
  const body =
    '<text:p>a<text:s text:c="2"/>b<office:annotation><text:p>c</text:p></office:annotation></text:p>';
  expect(await textIn('a.odt', odt(body))).toBe('a  b');
});

test.each([
  ['GBK', String.raw`\ansicpg936 \'b4\'ba\'cc\'ec`, '春天'],
  [
    'Big5 by font, with a backslash as second byte',
    String.raw`{\fonttbl{\f1\fcharset136 M;}}\f1 \'b3\\\'a6h`,
    '許多',
  ],
  [
    'Word’s double-byte font',
    String.raw`{\fonttbl{\f0\fcharset0 T;}{\f1\fcharset134 S;}}\f0\loch\af0\dbch\af1 \'b4\'ba\loch \'e9`,
    '春é',
  ],
  ['escapes with fallbacks', String.raw`\uc2\u26149\'b4\'ba\uc1\u-10179?\u-8704?!`, '春😀!'],
  ['a brace too many', 'a}{b', 'ab'],
  ['deletions and comments', String.raw`a{\deleted b}{\*\annotation c}{\v d}e`, 'ae'],
])('RTF in %s', async (_, body, text) => {
  expect(await textIn('a.rtf', `{\\rtf1\\ansi${body.startsWith('\\') ? '' : ' '}${body}}`)).toBe(text);
});
