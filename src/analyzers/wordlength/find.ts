import type { Progress } from '../../learn/progress.ts';
import { surfaceForms } from '../../text/sentence.ts';
import type { Document, Span } from '../../text/types.ts';
import { lengthOf } from './lengths.ts';
import { scaleOf } from './measures.ts';
import type { FoundWords, WordsRequest } from './types.ts';

/** A page cannot show more; `distinct` says how many there are. */
const MOST_LISTED = 2000;

export async function findWords(
  { paragraphs, language, script, text }: Document,
  { pick, unit = 'letters', within = { start: 0, end: text.length } }: WordsRequest,
  progress: Progress,
): Promise<FoundWords> {
  const { bars } = scaleOf(language, unit);
  const isPicked = (form: string, written: string): boolean =>
    typeof pick === 'string'
      ? written.toLowerCase() === pick
      : Math.min(bars, lengthOf(form, language, unit)) === pick;
  const found = new Map<string, FoundWords['words'][number]>();
  const spans: Span[] = [];
  for (const paragraph of paragraphs) {
    for (const sentence of paragraph.sentences) {
      const written = script === 'Hant' ? surfaceForms(sentence) : undefined;
      sentence.tokens.forEach(({ form, kind, start, end }, at) => {
        const word = written?.[at] ?? form;
        if (kind !== 'word' || !isPicked(form, word)) return;
        const span = { start: paragraph.start + start, end: paragraph.start + end };
        const known = found.get(word.toLowerCase()) ?? { word, count: 0, first: span };
        // A word keeps its capital only if it always has one.
        if (word === word.toLowerCase()) known.word = word;
        known.count++;
        found.set(word.toLowerCase(), known);
        if (span.end > within.start && span.start < within.end) spans.push(span);
      });
    }
    await progress(paragraph.end / text.length);
  }
  const words = [...found.values()].sort((a, b) => b.count - a.count).slice(0, MOST_LISTED);
  return { words, distinct: found.size, spans };
}
