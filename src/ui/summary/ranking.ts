import type { Quote, Ranking } from '../../analyzers/summary/types.ts';
import type { LibrarySource } from './job.ts';

/** A ranking, with the sources that it was made from and the sentences that the summary took. */
export interface RankingView {
  ranking: Ranking;
  sources: LibrarySource[];
  chosen: ReadonlySet<number>;
}

export function quoteAt({ documents, starts, ends, texts, writings }: Ranking, index: number): Quote {
  const source = documents[index];
  return {
    index,
    document: source,
    start: starts[index],
    end: ends[index],
    text: texts[index],
    ...writings[source],
  };
}

/** The sentences of one source that touch a stretch of it. */
export function sentencesWithin(
  { documents, starts, ends }: Ranking,
  source: number,
  start: number,
  end: number,
): number[] {
  const found: number[] = [];
  for (let index = documents.indexOf(source); documents[index] === source && starts[index] <= end; index++) {
    if (ends[index] >= start) found.push(index);
  }
  return found;
}
