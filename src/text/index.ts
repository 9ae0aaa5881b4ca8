import { ignoreProgress, type Progress, stageOf } from '../learn/progress.ts';
import { countParagraph, countText } from './counts.ts';
import { readDocument } from './document.ts';
import { detectLanguage, sampleOf } from './language.ts';
import { detectScript } from './script.ts';
import type { TextInput, TextReport } from './types.ts';

/** Only positive signs count: `other` and Simplified are also what is detected for want of any. */
function contradiction({ text, language, script }: TextInput): TextReport['looksLike'] {
  const detected = language && detectLanguage(text);
  if (detected !== 'zh') return detected === language || detected === 'other' ? undefined : detected;
  const written = detectScript(sampleOf(text));
  return language !== 'zh' || (script === 'Hans' && written === 'Hant') ? written : undefined;
}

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
  return { language, script, looksLike: contradiction(input), cleanups, counts: countText(read) };
}
