import type { Document, Sentence, Span } from '../../text/types.ts';

const MOST_STRETCHES = 60;
const LENGTH_STEP = 50;

interface Stretch extends Span {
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

/** Computes once for each run of sentences, so that a stretch which an edit left alone is not measured again. */
export function oncePerRun<Value>(
  compute: (sentences: Sentence[]) => Value,
): (sentences: Sentence[]) => Value {
  const byFirst = new WeakMap<Sentence, { run: Sentence[]; value: Value }>();
  return (sentences) => {
    const known = byFirst.get(sentences[0]);
    if (known?.run.length === sentences.length && known.run.every((own, at) => own === sentences[at])) {
      return known.value;
    }
    const value = compute(sentences);
    byFirst.set(sentences[0], { run: sentences, value });
    return value;
  };
}
