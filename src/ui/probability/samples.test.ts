import { expect, it, vi } from 'vitest';
import { solveWorksheet } from '../../analyzers/probability/index.ts';
import { SAMPLES } from './samples.ts';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: ['en'] }));

const DICE = ['5/36', '11/36'];
const WORKSHEET = ['2/5', '3/8', '1/3', '2/3', '15', '1029/2500'];

it.each([
  ['en', [['3/10'], DICE, WORKSHEET]],
  ['zh-Hans', [['3/10'], DICE, ['29/57'], WORKSHEET]],
  ['zh-Hant', [['3/10'], DICE, ['2/5', '3/8', '29/57']]],
])(
  'solves the %s samples',
  async (locale, answers) => {
    const sheets = await Promise.all(SAMPLES[locale].map((sample) => solveWorksheet(sample)));
    expect(sheets.map(({ problems }) => problems.flatMap(({ solution }) => solution.answers))).toEqual(
      answers,
    );
  },
  30_000,
);
