import type { Progress } from '../learn/progress.ts';
import type { Extraction } from './types.ts';

/** What the reader of a document gives. */
export interface Reading extends Pick<Extraction, 'unread'> {
  text: string;
}

export type Reader<Source> = (source: Source, progress: Progress) => Promise<Reading>;
