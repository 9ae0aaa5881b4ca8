import type { Subcommand } from './subcommand.ts';

interface Listing {
  about: string;
  load(): Promise<{ subcommand: Subcommand }>;
}

/** Each is loaded only when it runs. */
export const SUBCOMMANDS: Record<string, Listing> = {
  text: { about: 'language, sentences and counts', load: () => import('./commands/text.ts') },
  summarize: { about: 'one summary of all the files', load: () => import('./commands/summarize.ts') },
  wordlength: { about: 'word lengths and text type', load: () => import('./commands/wordlength.ts') },
  grade: {
    about: 'reading grade, its range, and the classic formulas',
    load: () => import('./commands/grade.ts'),
  },
  solve: { about: 'the exact answer to a probability problem', load: () => import('./commands/solve.ts') },
};
