import { loadJieba } from '../../../text/words/jieba.ts';
import type { Reading } from '../types.ts';
import type { ReadOptions } from './reading.ts';

/** Reads a word problem into one formal model for each value that it asks for, or says what was not understood. */
export async function readProblem(text: string, { commonsense = true }: ReadOptions = {}): Promise<Reading> {
  if (/\p{Script=Han}/u.test(text)) {
    const [{ readChinese }] = await Promise.all([import('./chinese/reader.ts'), loadJieba()]);
    return readChinese(text, { commonsense });
  }
  if (/\b(?:the|is|of|and|what|find)\b/i.test(text))
    return (await import('./english/reader.ts')).readEnglish(text, { commonsense });
  return {
    parts: [],
    reason: text.trim() ? 'unsupported-language' : 'no-question',
    unread: [],
    assumptions: [],
    options: [],
  };
}
