import { expect, test } from 'vitest';
import { epub } from '../fixtures/build.ts';
import { textIn } from '../fixtures/reading.ts';

test.each([
  ['<p>One\n  <b>bo</b>ld<br>line<p>Two', 'One bold\nline\n\nTwo'],
  ['<ruby>春<rp>(<rt>chūn<rp>)</ruby><ruby>天<rt>tiān</rt></ruby>来\n了', '春天来了'],
  ['<table><tr><td>a<td>b<tr><td>c<td>d</table>', 'a\tb\nc\td'],
  ['<ol start=3><li><p>Ask<ol type=A><li>Yes<li>No</ol><li>Next</ol>', '3. Ask\n\nA. Yes\nB. No\n4. Next'],
  [
    '<math><mn>2</mn> <mfrac><mn>1</mn> <mrow><mi>n</mi><mo>+</mo><mn>1</mn></mrow></mfrac></math>',
    '2 1/(n+1)',
  ],
  ['<sup>1</sup>/<sub>3</sub> of 10<sup>2</sup>', '1/3 of 10²'],
  ['<title>T</title><style>p{}</style><script>x</script><p hidden>no</p>Yes', 'Yes'],
])('HTML: %s', async (html, text) => {
  expect(await textIn('a.html', html)).toBe(text);
});

test('a web page loses its furniture, whatever the content is called', async () => {
  const prose = 'The river runs past our school. '.repeat(9).trim();
  const html = `<header>Site</header><nav>Menu</nav><div class="with-sidebar"><article><header><h1>River</h1></header>
    <p>${prose}</p></article><div><a href=1>One</a> | <a href=2>Two</a> | <a href=3>Three</a></div></div>
    <div id="cookie-bar">Accept</div><footer>©</footer>`;
  expect(await textIn('a.html', html)).toBe(`River\n\n${prose}`);
});

test.each([
  ['<header><nav>Menu</nav><h1>The <i>River</i></h1><p>Log in</p></header>', 'The River\n\n'],
  ['<header><h1><a href="/">Our School</a></h1></header>', ''],
  ['<header><h1>Our School</h1></header><h1>River</h1>', 'River\n\n'],
])('the header of a page gives the title, but not the name of the site: %s', async (header, title) => {
  const prose = 'The River runs past our school, and then goes down to the plain.';
  expect(await textIn('a.html', `${header}<p>${prose}</p>`)).toBe(title + prose);
});

test('Markdown loses its marks, and keeps LaTeX, ranges and lines', async () => {
  const source =
    '---\ntags: a\n---\n# Title\n![alt](a.png)\n\n*Roll*[^1] 3~5 or 6~8\n[dice](x): $a_1*b_1*\\{2\\}$\n\n1. One\n1. Two';
  expect(await textIn('a.md', source)).toBe(
    'Title\n\nRoll 3~5 or 6~8\ndice: $a_1*b_1*\\{2\\}$\n\n1. One\n2. Two',
  );
});

test('a book follows its spine, without note marks', async () => {
  const chapters = ['<p>One<a epub:type="noteref" href="#n">1</a>.</p>', '<p>Two.</p>'];
  expect(await textIn('a.epub', epub(chapters))).toBe('One.\n\nTwo.');
});

test('a formula that is a picture gives its LaTeX, or a mark', async () => {
  const html =
    '<p>Is <img alt="\\frac{1}{3}"> or <img class="formula" src="a.png"> more?<img alt="A cat"></p>';
  expect(await textIn('a.html', html)).toBe('Is $\\frac{1}{3}$ or ⍰ more?');
});

test('a table of contents on a page of a book is left out', async () => {
  const book = epub([
    '<h1>Rivers</h1><div class="toc"><a href="#a">The source</a></div>',
    '<p>It rises here.</p>',
  ]);
  expect(await textIn('a.epub', book)).toBe('Rivers\n\nIt rises here.');
});
