import { create } from 'zustand';
import type { Extraction } from '../../files/types.ts';
import type { Failure } from '../../text/types.ts';
import type { LibraryText } from '../library/schema.ts';
import type { PickedFile } from './picking.ts';

/** What became of one file. */
export interface Outcome extends PickedFile, Pick<Extraction, 'encoding' | 'unread'> {
  /** `unreachable` is a file that the browser could not open. */
  failure?: Failure | 'empty' | 'unreachable';
  /** The texts that it added, as they were then. */
  added: LibraryText[];
  /** How many of its texts were there already, and how many texts it gave a grade or a group. */
  known: number;
  labelled: number;
  /** Its titles that name no one text. */
  unmatched: string[];
}

interface Import {
  reading?: { name: string; done: number; count: number; share: number; stop(): void };
  outcomes: Outcome[];
  /** How many files were not read because she cancelled. */
  cancelled: number;
  reportOpen: boolean;
}

export const useImport = create<Import>(() => ({ outcomes: [], cancelled: 0, reportOpen: false }));

/** Whether she should see this outcome: something was left out, or an encoding was guessed. */
export function needsLook({ failure, unread, unmatched, encoding = 'UTF-8' }: Outcome): boolean {
  return !!failure || !!unread || unmatched.length > 0 || !/^(?:UTF|ASCII)/i.test(encoding);
}
