import { quantile } from '../../learn/statistics.ts';
import { findLines } from '../../text/cleanup/lines.ts';
import { unwrapParagraph } from '../../text/cleanup/paragraph.ts';
import { startsItem } from '../../text/cleanup/wraps.ts';
import { reflow } from '../../text/paragraphs.ts';
import { HAN, leftOf, overlap, rightOf, widthOf } from './geometry.ts';
import type { Run } from './types.ts';

/** Lines looked at on each side, to find the margins and the spacing. */
const REACH = 5;
/** In ems. In a narrower block, lines of one length are as likely to be verse. */
const NARROWEST_PROSE = 20;
const NARROWEST_COLUMN = 11;
/** In lines. */
const LONGEST_ASIDE = 40;
/** Times the usual distance between lines. */
const PARAGRAPH_SPACING = 1.25;

interface Line extends Run {
  /** Ems from the left margin, and to the right one. */
  indent: number;
  room: number;
  /** Ems from margin to margin. */
  measure: number;
  /** Whether it is in a block so wide, or a column so narrow, that a full line is a wrapped one. */
  inProse: boolean;
  /** How much further it lies from the line above than is usual here; undefined at the top of a column. */
  spacing?: number;
  endsSentence: boolean;
  opensItem: boolean;
}

type Break = 'wrap' | 'line' | 'paragraph';

/** A row of a table or of a list of contents; but a tab after a short label opens a paragraph. */
const TABULAR = /^.{5,}\t|\t.*\t|(?:\. ?){6}/;

const isSameSize = (a: Run, b: Run): boolean => Math.abs(a.size - b.size) < 0.08 * a.size;

/** Whether nearly every line fills the block and is followed by a small letter, as verse seldom is. */
function runsOn(block: Run[]): boolean {
  const measure = rightOf(block) - leftOf(block);
  const wrapped = block.filter(
    (line, index) => widthOf(line) > 0.8 * measure && /^\p{Ll}/u.test(block[index + 1]?.text ?? ''),
  );
  return wrapped.length >= Math.max(3, 0.7 * (block.length - 1));
}

function measureLines(column: Run[], hasNeighbour: boolean): Line[] {
  const drops = column.map((line, index) => line.baseline - column[index - 1]?.baseline);
  return column.map((line, index) => {
    const from = Math.max(0, index - REACH);
    const near = column.slice(from, index + REACH + 1);
    const block = near.filter(
      (other) => other === line || (isSameSize(line, other) && overlap(line, other) > 0),
    );
    const usual = near.flatMap((other, at) =>
      isSameSize(line, other) && drops[from + at] > 0.8 * line.size ? drops[from + at] : [],
    );
    const [described] = findLines(line.text);
    const measure = (rightOf(block) - leftOf(block)) / line.size;
    // In a justified block, the wide gaps of one line are not those of a table.
    const flush = block.filter(({ right }) => rightOf(block) - right < 0.1 * line.size);
    const isStretched =
      !line.isRow && flush.includes(line) && flush.filter(({ text }) => !text.includes('\t')).length >= 3;
    return {
      ...line,
      text: isStretched ? line.text.replaceAll('\t', ' ') : line.text,
      indent: (line.left - leftOf(block)) / line.size,
      room: (rightOf(block) - line.right) / line.size,
      measure,
      inProse: !line.isRow && measure > (hasNeighbour || runsOn(block) ? NARROWEST_COLUMN : NARROWEST_PROSE),
      spacing:
        index > 0 && drops[index] > 0
          ? drops[index] / Math.min(quantile(usual, 0.25) || Infinity, 2.8 * line.size)
          : undefined,
      endsSentence: !!described?.endsSentence,
      opensItem: (!!described && startsItem(described)) || /^\[\d+\] \p{Lu}/u.test(line.text),
    };
  });
}

/** Whether the next line's first word would not have fitted on this one. */
function isFull(line: Line, next: Line): boolean {
  const [word] = /^(?:[!-~\xc0-\u024f’“”]+|.)/.exec(next.text) ?? [''];
  const length = HAN.test(word) ? 2 : (widthOf(next) / next.size) * ((word.length + 1) / next.text.length);
  return line.room < 1.2 * length + 0.6;
}

function breaksSentence(line: Line, next: Line): boolean {
  return !line.endsSentence && /^[("“‘]?\p{Ll}/u.test(next.text) && !next.opensItem;
}

/** Where a sentence goes on after something else, such as footnotes or a caption; -1 if it does not. */
function resumption(lines: Line[], index: number): number {
  const [before, line, after] = [lines[index - 1], lines[index], lines[index + 1]];
  if (!before || !after || !isSameSize(before, line) || !line.inProse || line.endsSentence) return -1;
  const opensBlock = (other: Line): boolean => (other.spacing ?? Infinity) > PARAGRAPH_SPACING;
  if (isSameSize(line, after) && (!opensBlock(after) || breaksSentence(line, after))) return -1;
  let allSmaller = true;
  for (let at = index + 2; at < Math.min(lines.length, index + LONGEST_ASIDE); at++) {
    const [last, next] = [lines[at - 1], lines[at]];
    allSmaller &&= last.size < line.size && !isSameSize(line, last);
    if (
      !isSameSize(line, next) ||
      !isFull(line, next) ||
      (isSameSize(last, next) && !(last.endsSentence && opensBlock(next)))
    )
      continue;
    // After small print alone, no small letter is needed to show that the sentence goes on.
    const goesOn =
      allSmaller && /[\p{Ll}\p{sc=Han},，、]$/u.test(line.text) && next.indent < 0.7 && !next.opensItem;
    if (goesOn || breaksSentence(line, next)) return at;
  }
  return -1;
}

function breakBetween(line: Line, next: Line, afterNext: Line | undefined): Break {
  if (line.isRow || next.isRow)
    return [line, next].every(({ text }) => text.includes('\t')) ? 'line' : 'paragraph';
  const isMidSentence = breaksSentence(line, next);
  if (!isSameSize(line, next) || (next.spacing ?? 1) > (isMidSentence ? 1.7 : PARAGRAPH_SPACING))
    return 'paragraph';
  if (/\p{L}[-\u2010\xad]$/u.test(line.text) && isMidSentence) return 'wrap';
  if (TABULAR.test(line.text) || TABULAR.test(next.text)) return 'line';
  const full = isFull(line, next);
  if (isMidSentence && (full || line.room < 0.25 * line.measure) && line.inProse) return 'wrap';
  const isIndented =
    next.indent > 0.7 && next.indent > (next.spacing ? line.indent : (afterNext?.indent ?? 0)) + 0.7;
  const hangs = line.opensItem && (!line.endsSentence || Math.abs(next.left - (afterNext?.left ?? 0)) < 1);
  if (next.opensItem && (line.endsSentence || !full || !/^\p{sc=Han}+：/u.test(next.text))) return 'line';
  if (isIndented && !hangs && line.endsSentence) return 'paragraph';
  if (!full) return line.endsSentence && line.inProse && next.room < 2 ? 'paragraph' : 'line';
  if (next.spacing === undefined && line.endsSentence && next.room > 3) return 'paragraph';
  return line.inProse && line.indent < 0.3 * line.measure ? 'wrap' : 'line';
}

/** What interrupts a paragraph follows it. */
function joinLines(lines: Line[]): string {
  let text = '';
  let paragraph: string[] = [];
  let asides = '';
  for (let index = 0; index < lines.length; index++) {
    paragraph.push(lines[index].text);
    const resumed = resumption(lines, index);
    if (resumed >= 0) {
      asides += `\n${joinLines(lines.slice(index + 1, resumed))}\n`;
      index = resumed - 1;
      continue;
    }
    const kind =
      index + 1 < lines.length ? breakBetween(lines[index], lines[index + 1], lines[index + 2]) : 'line';
    if (kind === 'wrap') continue;
    text += unwrapParagraph(paragraph.join('\n')) + (kind === 'line' ? '\n' : '\n\n') + asides;
    [paragraph, asides] = [[], ''];
  }
  return text;
}

/** The text of pages of columns. Where the page leaves a break in doubt, the wording decides. */
export function joinColumns(pages: Run[][][]): string {
  const text = joinLines(
    pages.flatMap((columns) => columns.flatMap((column) => measureLines(column, columns.length > 1))),
  );
  // The rows of tables stay as they are.
  return text
    .split(/(^.*(?:\t|(?:\. ?){6}).*$)/m)
    .map((part, index) => (index % 2 ? part : reflow(part)))
    .join('');
}
