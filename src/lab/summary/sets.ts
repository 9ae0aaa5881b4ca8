import { type Collection, collect } from '../../analyzers/summary/collection.ts';
import { rougeScorers, rougeTokens } from '../../analyzers/summary/rouge/rouge.ts';
import type { Length, RougeScores, Source } from '../../analyzers/summary/types.ts';
import { ignoreProgress } from '../../learn/progress.ts';
import { readRows } from '../data.ts';

export const SETS = [
  'duc2006',
  'duc2003',
  'duc2003task3',
  'opinosis',
  'newswriters',
  'cail2022',
  'vcsum',
] as const;
export type SetName = (typeof SETS)[number];

export type Cut = { words: number } | { characters: number } | { bytes: number } | null;

interface Row {
  id: string;
  lang: 'en' | 'zh';
  documents: Source[];
  references: string[];
  limit: { words: number } | { characters: number };
  query?: string;
}

/** Documents on one subject, with summaries of them that people wrote. */
export interface Cluster {
  id: string;
  /** Segments of one meeting stay together in cross-validation. */
  group: string;
  set: SetName;
  language: Row['lang'];
  documents: Source[];
  collection: Collection;
  length: Length;
  query?: string;
  /** Cut to the limit. */
  references: string[];
  tokensOf(text: string): string[];
  score(summary: string): RougeScores;
}

/** Cuts a text as ROUGE-1.5.5 does before it scores. */
export function cutTo(text: string, limit: Cut): string {
  if (!limit) return text;
  if ('words' in limit) return (text.match(/[^ \t\r\n\f\v]+/g) ?? []).slice(0, limit.words).join(' ');
  if ('characters' in limit)
    return new RegExp(`^(?:\\s*\\S){0,${limit.characters}}`, 'u').exec(text)?.[0] ?? '';
  let room = limit.bytes;
  const lines = text.split('\n').map((line) => {
    const kept = Buffer.from(line).subarray(0, room);
    room -= kept.length;
    return kept.toString();
  });
  return lines.join(' ');
}

export function readIrregularForms(data: string): Map<string, string> {
  const rows = readRows<{ id: string; base: string }>(data, 'summary', 'irregular-forms.jsonl');
  return new Map(rows.map(({ id, base }) => [id, base]));
}

export async function readClusters(data: string, sets: readonly SetName[] = SETS): Promise<Cluster[]> {
  const irregular = readIrregularForms(data);
  const clusters: Cluster[] = [];
  for (const set of sets) {
    for (const { id, lang, documents, limit, query, ...row } of readRows<Row>(
      data,
      'summary',
      `${set}.jsonl`,
    )) {
      const tokensOf = (text: string): string[] => rougeTokens(text, lang, irregular);
      const references = row.references.map((reference) => cutTo(reference, limit));
      const sources = documents.map((source) => ({ ...source, languageHint: lang }));
      let scorers: ReturnType<typeof rougeScorers> | undefined;
      clusters.push({
        id,
        group: set === 'vcsum' ? id.split('_')[0] : id,
        set,
        language: lang,
        documents: sources,
        collection: await collect(sources, ignoreProgress),
        length:
          'words' in limit
            ? { unit: 'words', most: limit.words }
            : { unit: 'characters', most: limit.characters },
        query,
        references,
        tokensOf,
        score(summary) {
          scorers ??= rougeScorers(references.map(tokensOf));
          return scorers(tokensOf(cutTo(summary, limit)));
        },
      });
    }
  }
  return clusters;
}
