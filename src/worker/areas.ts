/** The engine's entry points, each loaded on first use. Every export of one is a call named `area.export`. */
export const AREAS = {
  text: () => import('../text/index.ts'),
  readability: () => import('../analyzers/readability/index.ts'),
  files: () => import('../files/index.ts'),
  summary: () => import('../analyzers/summary/index.ts'),
  wordlength: () => import('../analyzers/wordlength/index.ts'),
  probability: () => import('../analyzers/probability/index.ts'),
};
