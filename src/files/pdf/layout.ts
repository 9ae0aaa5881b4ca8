import type { Progress } from '../../learn/progress.ts';
import { normalizeCharacters } from '../../text/cleanup/characters.ts';
import { withFractions, withInitials, withoutPinyin, withoutZhuyin } from './annotations.ts';
import { columnsOf } from './columns.ts';
import { withoutRunningHeads } from './margins.ts';
import { joinColumns } from './paragraphs.ts';
import { closeUp, joinRuns } from './pieces.ts';
import type { Page, PageContent, Run } from './types.ts';
import { turnUpright } from './upright.ts';

/** Radicals that fonts give for whole characters, vertical punctuation and ligatures. */
const STAND_INS = /[\u2e80-\u2fd5\uf900-\ufb06\ufe10-\ufe19\ufe35-\ufe44]+/g;

function toPieces(page: Page): Page {
  const runs = withoutZhuyin(page.runs).map((run) => ({
    ...run,
    text: run.text.replace(STAND_INS, (found) => normalizeCharacters(found).text),
  }));
  const all = joinRuns(withFractions(withInitials(runs)));
  const pieces = withoutPinyin(all);
  const hadReadings = pieces.length < all.length || runs.length < page.runs.length;
  return { ...page, runs: pieces.map((piece) => ({ ...piece, text: closeUp(piece.text, hadReadings) })) };
}

/** From characters at places on pages to paragraphs in reading order. */
export async function layOut(contents: PageContent[], progress: Progress): Promise<string> {
  const pages: Page[] = [];
  for (const [index, content] of contents.entries()) {
    pages.push(...turnUpright(content).map(toPieces));
    await progress(index / contents.length / 2);
  }
  const columns: Run[][][] = [];
  for (const [index, { runs }] of withoutRunningHeads(pages).entries()) {
    columns.push(columnsOf(runs));
    await progress(0.5 + index / pages.length / 2);
  }
  return joinColumns(columns);
}
