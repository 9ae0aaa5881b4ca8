import { useEffect, useState } from 'react';
import type { GradeResult, OwnScale } from '../../analyzers/readability/types.ts';
import type { TextType } from '../../analyzers/wordlength/types.ts';
import type { Failure } from '../../text/types.ts';
import { call } from '../../worker/client.ts';
import type { LibraryText } from '../library/schema.ts';
import { inputOf } from '../library/texts.ts';
import { failureOf } from '../parts/failure.ts';

export interface Reading extends Pick<GradeResult, 'language' | 'script' | 'grade' | 'range' | 'cautions'> {
  /** In Han characters for Chinese, otherwise in words. */
  length: number;
  type: TextType | null;
}

export interface Row {
  text: LibraryText;
  reading?: Reading;
  failure?: Failure;
}

const REDRAW_MS = 700;

/** Library items are never mutated, so a text keeps its row until it or the scales change. */
const known = new WeakMap<LibraryText, { scales: string; row: Row }>();

async function read(text: LibraryText, scales: OwnScale[], signal: AbortSignal): Promise<Reading> {
  const input = inputOf(text);
  const { language, script, grade, range, cautions, counts } = await call(
    'readability.grade',
    { ...input, extent: text.extent, scales },
    { signal },
  );
  const { verdicts } = await call('wordlength.analyze', input, { signal });
  const length = language === 'zh' ? counts.hanCharacters : counts.words;
  // The table has no room to say how unsure a type is, so it names only one that is likelier than not.
  const { type, probabilities } = verdicts.words;
  const isLikely = type && !cautions.includes('very-short') && (probabilities[type] ?? 0) > 0.5;
  return { language, script, grade, range, cautions, length, type: isLikely ? type : null };
}

/** A row for every text, filled in one after another, and how many are done. */
export function useReadings(
  texts: readonly LibraryText[],
  scales: OwnScale[],
): { rows: Row[]; done: number } {
  const [rows, setRows] = useState<Row[]>(() => texts.map((text) => ({ text })));

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const scalesKey = JSON.stringify(scales);
    const rowOf = (text: LibraryText): Row | undefined =>
      known.get(text)?.scales === scalesKey ? known.get(text)?.row : undefined;
    const redraw = (): void => setRows(texts.map((text) => rowOf(text) ?? { text }));
    const timer = setInterval(redraw, REDRAW_MS);

    async function readAll(): Promise<void> {
      for (const text of texts.filter((each) => !rowOf(each))) {
        const outcome = await read(text, scales, signal).then(
          (reading) => ({ reading }),
          (error: unknown) => ({ failure: failureOf(error) }),
        );
        if (signal.aborted) return;
        known.set(text, { scales: scalesKey, row: { text, ...outcome } });
      }
      clearInterval(timer);
      redraw();
    }
    readAll();
    return () => {
      controller.abort();
      clearInterval(timer);
    };
  }, [texts, scales]);

  return { rows, done: rows.filter((row) => row.reading || row.failure).length };
}
