import type { Span } from '../types.ts';
import { isReadingLine } from './readings.ts';

/** A line that is not blank. Its span is trimmed, and takes in any line of pinyin or zhuyin above it. */
export interface Line extends Span {
  text: string;
  indent: number;
  afterBlank: boolean;
  endsSentence: boolean;
  hasReading: boolean;
}

const LINE = /[^\s][^\n\r\v\f\u2028\u2029]*/g;
const SENTENCE_END = /[.!?。！？…:：]["'”’＂」』）)\]»]*$/;
const BLANK_LINE = /\n[^\n]*\n|\r[^\r\n]*\r|[\v\f\u2028\u2029]/;

export function findLines(text: string): Line[] {
  const lines: Line[] = [];
  let end = 0;
  for (const { 0: found, index: start } of text.matchAll(LINE)) {
    const gap = text.slice(end, start);
    const line = found.trimEnd();
    const indent = gap.length - 1 - Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r'));
    end = start + line.length;
    const afterBlank = gap.length > 1 && BLANK_LINE.test(gap);
    const endsSentence = SENTENCE_END.test(line.slice(-6));
    lines.push({ start, end, text: line, indent, afterBlank, endsSentence, hasReading: false });
  }
  return lines;
}

/** Folds each line of readings into the line below it, so that the Han lines become neighbours. */
export function foldReadings(lines: Line[]): Line[] {
  const folded: Line[] = [];
  let reading: Line | undefined;
  lines.forEach((line, index) => {
    if (index < lines.length - 1 && isReadingLine(line.text)) {
      reading ??= line;
      return;
    }
    folded.push(
      reading ? { ...line, start: reading.start, afterBlank: reading.afterBlank, hasReading: true } : line,
    );
    reading = undefined;
  });
  return folded;
}
