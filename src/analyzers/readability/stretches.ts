import type { Document, Sentence, Span } from '../../text/types.ts';

const MOST_STRETCHES = 60;
const LENGTH_STEP = 50;

export interface Stretch extends Span {
  sentences: Sentence[];
}

/** The text in at most 60 runs of whole sentences; a last run of under half the length joins the one before. */
export function stretchesOf({ text, paragraphs }: Document, leastCharacters: number): Stretch[] {
  // The length moves in steps, so that typing leaves the other stretches as they were.
  const length = Math.max(
    leastCharacters,
    LENGTH_STEP * Math.ceil(text.length / (MOST_STRETCHES - 1) / LENGTH_STEP),
  );
  const stretches: Stretch[] = [];
  for (const { start, sentences } of paragraphs) {
    for (const sentence of sentences) {
      let open = stretches.at(-1);
      const isFull = open !== undefined && open.end - open.start >= length;
      if (!open || (isFull && text.length - open.end >= length / 2)) {
        open = { start: start + sentence.start, end: 0, sentences: [] };
        stretches.push(open);
      }
      open.end = start + sentence.end;
      open.sentences.push(sentence);
    }
  }
  return stretches;
}
