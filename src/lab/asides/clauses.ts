import { readFileSync } from 'node:fs';
import { narrativeOf } from '../../analyzers/probability/read/chinese/narrative.ts';
import { normalise, plainText } from '../../analyzers/probability/read/chinese/normalise.ts';
import { readSection } from '../../analyzers/probability/read/chinese/sections.ts';
import { readSetup, type Setup } from '../../analyzers/probability/read/chinese/setup/setup.ts';
import { splitSections } from '../../analyzers/probability/read/layout.ts';
import type { Span } from '../../text/types.ts';
import { loadJieba } from '../../text/words/jieba.ts';
import { readRows } from '../data.ts';
import { isCore, type Problem } from '../probability/scoring.ts';

/**
 * Where clauses come from, and how much each weighs. All but the `real` are model-written and model-labelled.
 * `bearing` changes a problem's answer. `harmless` does not, though it often sounds so. `story` is from ordinary problems.
 */
export const WEIGHTS = { bearing: 1, harmless: 1, story: 2, real: 4 };
export type Origin = keyof typeof WEIGHTS;

export interface Example {
  origin: Origin;
  text: string;
  clause: Span;
  setup: Setup;
}

function written(origin: Origin): Example[] {
  const lines = readFileSync(new URL(`${origin}.txt`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines.map((text) => {
    const clause = { start: 0, end: text.length };
    return { origin, text, clause, setup: readSetup(text, clause, true) };
  });
}

/** The set-up clauses of a real problem whose every number and negation the grammar uses. */
function toldIn(problem: Problem): Example[] {
  const { text } = normalise(plainText(problem.text));
  const narrative = narrativeOf(text, true);
  readSection(narrative, splitSections(text));
  if (narrative.unread.length > 0) return [];
  return narrative.told.map((clause) => ({
    origin: 'real',
    text,
    clause,
    setup: readSetup(text, clause, true),
  }));
}

/** The clauses in which the grammar skips some words. */
export async function readExamples(data: string): Promise<Example[]> {
  await loadJieba();
  const real = readRows<Problem>(data, 'probability', 'zh_train.jsonl').filter(isCore).flatMap(toldIn);
  return [...written('bearing'), ...written('harmless'), ...written('story'), ...real].filter(
    ({ setup }) => setup.skipped.length > 0,
  );
}
