import { ignoreProgress, type Progress, stageOf } from '../learn/progress.ts';
import { countParagraph, countText } from './counts.ts';
import { readDocument } from './document.ts';
import type { TextInput, TextReport } from './types.ts';

/** The text's language and counts, and what clean-up changed. */
export async function describe(input: TextInput, progress: Progress = ignoreProgress): Promise<TextReport> {
  const read = await readDocument(input, stageOf(progress, 0, 0.2));
  const { language, script, cleanups, paragraphs } = read;
  // Counting cuts the words, which is the slow part: do it where it can be cancelled.
  const counting = stageOf(progress, 0.2, 1);
  for (const { sentences, end } of paragraphs) {
    countParagraph(sentences, language);
    await counting(end / input.text.length);
  }
  return { language, script, cleanups, counts: countText(read) };
}
