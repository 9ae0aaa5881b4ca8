import { createContext, use, useMemo } from 'react';
import type {
  Length,
  RankRequest,
  SentenceName,
  Source,
  SummaryRequest,
} from '../../analyzers/summary/types.ts';
import type { LibraryText } from '../library/schema.ts';
import { useCollection } from '../library/store.ts';
import { hasWords, inputOf, useActiveText } from '../library/texts.ts';
import { useChoices, type Wish } from './choices.ts';

/** A source as the engine takes it. Its id comes back with the request, and ties an answer to the library. */
export interface LibrarySource extends Source {
  id: string;
  title: string;
}

/** The user's choices as requests. Each keeps its identity until its own answer would change. */
export interface Job {
  sources: LibrarySource[];
  rankRequest: RankRequest;
  request: SummaryRequest;
}

export const JobContext = createContext<Job | null>(null);

export function useJob(): Job {
  return use(JobContext) as Job;
}

/** The sources that a result's document numbers refer to. */
export function sourcesOf(answered: Pick<RankRequest, 'documents'> | undefined): LibrarySource[] {
  return (answered?.documents ?? []) as LibrarySource[];
}

const USUAL = { words: { least: 50, most: 150 }, characters: { least: 100, most: 250 } };
const LETTERS_A_WORD = 6;

/** About a quarter of the sources, within what a pupil is usually asked for; Chinese goes by characters. */
function suitableLength(sources: readonly Source[]): Length {
  const opening = sources[0]?.text.slice(0, 300) ?? '';
  const isChinese = (opening.match(/\p{sc=Han}/gu)?.length ?? 0) > opening.length / 4;
  const unit = isChinese ? 'characters' : 'words';
  const size = sources.reduce((total, { text }) => total + text.length, 0) / (isChinese ? 1 : LETTERS_A_WORD);
  return { unit, most: Math.min(USUAL[unit].most, Math.max(USUAL[unit].least, 10 * Math.round(size / 40))) };
}

function useSources(): LibrarySource[] {
  const texts = useCollection('texts');
  const active = useActiveText();
  const sourceIds = useChoices((choices) => choices.sourceIds);
  const group = active?.group?.trim();
  const loneId = group ? undefined : active?.id;
  return useMemo(() => {
    const ids = new Set(sourceIds);
    const isFollowing = !sourceIds || (sourceIds.length > 0 && !texts.some(({ id }) => ids.has(id)));
    const isSource = (text: LibraryText): boolean =>
      isFollowing ? text.id === loneId || (Boolean(group) && text.group?.trim() === group) : ids.has(text.id);
    return texts
      .filter((text) => isSource(text) && hasWords(text))
      .map((text) => ({ ...inputOf(text), id: text.id, title: text.title }));
  }, [texts, sourceIds, group, loneId]);
}

export function useChosenJob(): Job {
  const sources = useSources();
  const { length, query, method, weights, wishes } = useChoices();
  const rankRequest = useMemo(
    () => ({ documents: sources, method, query, weights }),
    [sources, method, query, weights],
  );
  return useMemo(() => {
    const named = (wanted: Wish): SentenceName[] =>
      wishes.flatMap(({ textId, text, wish }) => {
        const index = sources.findIndex(({ id }) => id === textId);
        return wish === wanted && index >= 0 ? { document: index, text } : [];
      });
    const request = {
      ...rankRequest,
      length: length ?? suitableLength(sources),
      pinned: named('pinned'),
      excluded: named('excluded'),
    };
    return { sources, rankRequest, request };
  }, [sources, rankRequest, length, wishes]);
}
