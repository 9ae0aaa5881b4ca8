import { CHINESE_BOOK, ENGLISH_BOOK, openBooks } from '../books.ts';
import { runCommand } from '../command.ts';
import { printTable, type ReportRow } from '../report.ts';

const TEXT_SUBCOMMANDS = ['text', 'grade', 'summarize', 'wordlength'];

function requestFor(subcommand: string, text: string): object {
  return subcommand === 'summarize' ? { documents: [{ text }], limit: { sentences: 10 } } : { text };
}

/** Each subcommand on a page, a tenth of a book and a book. */
export function timeSizes(data: string): void {
  const rows: ReportRow[] = [];
  for (const [language, book] of [
    ['en', ENGLISH_BOOK],
    ['zh', CHINESE_BOOK],
  ] as const) {
    const next = openBooks(data, language);
    const texts = [2000, book / 10, book].map(next);
    for (const subcommand of TEXT_SUBCOMMANDS) {
      const [page, tenth, whole] = texts.map(
        (text) =>
          [0, 1, 2]
            .map(() => runCommand(subcommand, requestFor(subcommand, text)))
            .sort((a, b) => a.ms - b.ms)[1],
      );
      rows.push({
        work: `\`${subcommand}\`, ${language}`,
        '2,000 characters, ms': Math.round(page.ms),
        'a tenth of a book, ms': Math.round(tenth.ms),
        'a book, ms': Math.round(whole.ms),
        'a book, MB': whole.megabytes,
        'time ×': (whole.ms / tenth.ms).toFixed(1),
        'memory ×': (whole.megabytes / tenth.megabytes).toFixed(1),
      });
    }
  }
  printTable('Through the command, start-up included', rows);
}

const MOST = 2_000_000;
const fill = (piece: string, length = MOST): string =>
  piece.repeat(Math.ceil(length / piece.length)).slice(0, length);

const han = (place: number): string => String.fromCharCode(0x4e00 + place);

/** The worst inputs that we know of within the limits, and one past them. */
export function timeExtremes(data: string): void {
  const texts = {
    'one 200,000-letter word': fill('abcdefghij', 200_000),
    'English, no punctuation': openBooks(data, 'en')(MOST).replace(/[^a-z]+/gi, ' '),
    'Chinese, no punctuation': openBooks(data, 'zh')(MOST).replace(/\P{Script=Han}+/gu, ''),
    'only punctuation': fill('.,!?。，！？“”'),
    'only line breaks': fill('\n'),
    'two-character lines': fill('你好\n早安\n'),
    'the same, all different': Array.from(
      { length: MOST / 3 },
      (_, line) => `${han(line % 1000)}${han(line / 1000)}\n`,
    ).join(''),
    'one-character sentences': fill('好。'),
    'nested brackets': `${fill('(a（好', MOST / 2)}${fill(')）', MOST / 2)}`,
    'past the limit': fill('word ', MOST + 1),
  };
  const cell = (subcommand: string, text: string): string => {
    const { ms, outcome } = runCommand(subcommand, requestFor(subcommand, text));
    return `${(ms / 1000).toFixed(1)}${outcome === 'result' ? '' : ` (${outcome})`}`;
  };
  printTable(
    'Extreme input with a 1 GB heap, in seconds; `solve` gets the first 5,000 characters',
    Object.entries(texts).map(([input, text]) => ({
      input,
      ...Object.fromEntries(
        TEXT_SUBCOMMANDS.map((subcommand) => [`\`${subcommand}\``, cell(subcommand, text)]),
      ),
      '`solve`': cell('solve', text.length > MOST ? text : text.slice(0, 5000)),
    })),
  );
}
