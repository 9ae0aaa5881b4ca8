import { readOutline } from '../../text/document.ts';
import type { Language } from '../../text/types.ts';
import { readRows } from '../data.ts';
import type { ReportRow } from '../report.ts';

interface SegmentedParagraph {
  lang: string;
  source: string;
  doc: string;
  text: string;
  sentences: string[];
}

const denseLength = (text: string): number => text.replace(/\s/g, '').length;

/** Boundaries inside the paragraph, counted in characters other than spaces. */
async function boundariesOf(row: SegmentedParagraph): Promise<{ found: number[]; gold: number[] }> {
  const { paragraphs } = await readOutline({ text: row.text, language: row.lang.slice(0, 2) as Language });
  const ends = paragraphs.flatMap(({ start, sentences }) => sentences.map(({ end }) => start + end));
  let length = 0;
  return {
    found: ends.slice(0, -1).map((end) => denseLength(row.text.slice(0, end))),
    gold: row.sentences.slice(0, -1).map((sentence) => (length += denseLength(sentence))),
  };
}

async function boundaryF1(rows: SegmentedParagraph[]): Promise<number> {
  let right = 0;
  let total = 0;
  for (const row of rows) {
    const { found, gold } = await boundariesOf(row);
    right += found.filter((boundary) => gold.includes(boundary)).length;
    total += found.length + gold.length;
  }
  return (200 * right) / total;
}

/** Every second document by name. The rules were written from these, and the others were only scored. */
function studiedDocuments(rows: SegmentedParagraph[]): Set<string> {
  return new Set([...new Set(rows.map(({ doc }) => doc))].sort().filter((_, index) => index % 2 === 0));
}

export async function scoreBoundaries(data: string): Promise<ReportRow[]> {
  const all = ['en', 'zh', 'no'].flatMap((name) =>
    readRows<SegmentedParagraph>(data, 'segmentation', `sentences-${name}.jsonl`),
  );
  const report: ReportRow[] = [];
  for (const source of new Set(all.map((row) => row.source))) {
    const rows = all.filter((row) => row.source === source);
    const studied = studiedDocuments(rows);
    report.push({
      source,
      all: await boundaryF1(rows),
      'studied half': await boundaryF1(rows.filter(({ doc }) => studied.has(doc))),
      'unseen half': await boundaryF1(rows.filter(({ doc }) => !studied.has(doc))),
    });
  }
  return report;
}
