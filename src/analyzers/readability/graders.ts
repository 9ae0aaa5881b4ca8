import type { Language } from '../../text/types.ts';
import type { Grader } from './grader.ts';
import type { GradedLanguage } from './types.ts';

const GRADERS: Record<GradedLanguage, () => Promise<{ loadGrader(): Promise<Grader> }>> = {
  zh: () => import('./chinese/grader.ts'),
  en: () => import('./english/grader.ts'),
};

const loaded = new Map<GradedLanguage, Grader>();

export function isGraded(language: Language): language is GradedLanguage {
  return language in GRADERS;
}

/** Loaded on first use. A load that failed is tried again. */
export async function graderFor(language: GradedLanguage): Promise<Grader> {
  const grader = loaded.get(language) ?? (await (await GRADERS[language]()).loadGrader());
  loaded.set(language, grader);
  return grader;
}
