import { describe, expect, it } from 'vitest';
import { subcommand } from './wordlength.ts';

const text =
  'We examined whether rainfall predicts seedling survival. The results indicate a significant association, and suggest directions for further research.';

describe('wendu wordlength', () => {
  it('answers with a histogram and three verdicts over the chosen types', async () => {
    const result = await subcommand.run({
      id: 7,
      text,
      lang: 'en',
      type: 'ignored',
      types: ['novel', 'abstract'],
    });
    expect(result.histogram.slice(0, 3)).toEqual([1, 1, 3]);
    expect(Object.keys(result.verdicts)).toEqual(['published', 'lengths', 'words']);
    expect(Object.keys(result.verdicts.words.probabilities)).toEqual(['novel', 'abstract']);
    expect(subcommand.rows(result)).toMatchObject([
      { lang: 'en', type: 'abstract', byLengths: 'abstract', words: 19 },
    ]);
  });

  it('takes its options as request fields', async () => {
    const result = await subcommand.run({
      text,
      ...subcommand.fieldsFrom({ types: 'recipe, poetry', unit: 'syllables' }),
    });
    expect(result).toMatchObject({ unit: 'syllables', types: ['poetry', 'recipe'] });
    expect(subcommand.rows(result)[0].type).toBe('(none-of-these)');
  });

  it.each([{}, { text, types: 'novel' }, { text, types: ['memo'] }, { text, unit: 'bytes' }])(
    'refuses bad request %#',
    async (request) => {
      await expect(subcommand.run(request)).rejects.toMatchObject({ code: 'bad-request' });
    },
  );
});
