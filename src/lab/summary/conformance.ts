import { rougeScorers, rougeTokens } from '../../analyzers/summary/rouge/rouge.ts';
import type { RougeMeasure } from '../../analyzers/summary/types.ts';
import type { Language } from '../../text/types.ts';
import { readRows } from '../data.ts';
import { type Cut, cutTo, readIrregularForms } from './sets.ts';

interface Case {
  id: string;
  lang: Language;
  summary: string;
  references: string[];
  limit: Cut;
  expected: Record<RougeMeasure, { r: number; p: number; f: number }>;
}

/** The script prints five decimals, and computes F from the rounded figures. */
const TOLERANCE = 2e-5;

/** Compares our ROUGE with what ROUGE-1.5.5 printed; a difference fails the run. */
export function checkRouge(data: string): void {
  const irregular = readIrregularForms(data);
  const cases = readRows<Case>(data, 'summary', 'rouge-expected.jsonl');
  const failed = cases.filter(({ lang, summary, references, limit, expected }) => {
    const tokensOf = (text: string): string[] => rougeTokens(cutTo(text, limit), lang, irregular);
    const scores = rougeScorers(references.map(tokensOf))(tokensOf(summary));
    return (Object.keys(expected) as RougeMeasure[]).some((measure) => {
      const [{ recall, precision, f }, wanted] = [scores[measure], expected[measure]];
      return [recall - wanted.r, precision - wanted.p, f - wanted.f].some(
        (gap) => !(Math.abs(gap) <= TOLERANCE),
      );
    });
  });
  console.log(`ROUGE matches ROUGE-1.5.5 on ${cases.length - failed.length} of ${cases.length} cases.`);
  for (const { id } of failed) console.log(`Differs: ${id}`);
  if (failed.length > 0) process.exitCode = 1;
}
