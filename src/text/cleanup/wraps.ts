import type { Line } from './lines.ts';

// A line break is a wrap if the line is full, and the full lines around it break in mid-phrase.
// Verse, lists, dialogue and headings are ragged, or end at punctuation, or start with capitals.

/** Lines looked at on each side. Deciding locally keeps an edit's effect local too. */
const REACH = 5;
/** Widths are in columns, of which a Han character takes two. */
const NARROWEST = 24;
const WIDEST = 220;

const WIDE = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60]/;
const LIST_ITEM =
  /^(?:[•◦▪▫■□●○◆◇►▶➢✓★☆※①-⒛\uf0a7\uf0b7]|[-–*+·#>]+\s|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)]\s|\d{1,2}[、．.](?!\d)|[（(][\d一二三四五六七八九十]{1,2}[)）]|[一二三四五六七八九十]{1,2}、|[A-D][.．、])/;
const SPEAKER = /^(?:\p{Lu}[\p{L}.]{0,15}(?: \p{Lu}\p{L}{0,15})?: |\p{sc=Han}{1,4}：(?![“「]))/u;
const SENTENCE_END = /[.!?。！？…:：]["'”’」』）)\]»]*$/;
const SENTENCE_MARK = /[.!?](?:["'”’\s]|$)|[。！？]/;
const LOWER_CASE_START = /^[("“‘']?\p{Ll}/u;
const BROKEN_WORD = /[\p{L}\p{M}][-\u2010\xad]$/u;

const tailOf = (line: Line): string => line.text.slice(-6);
const endsSentence = (line: Line): boolean => SENTENCE_END.test(tailOf(line));

export function startsItem({ text }: Line): boolean {
  return LIST_ITEM.test(text) || SPEAKER.test(text);
}

function widthOf({ text, indent }: Line): number {
  if (text.length > WIDEST) return text.length;
  let width = text.length + Math.min(indent, 4);
  if (!WIDE.test(text)) return width;
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) > 0x2000) width++;
  return width;
}

/** Whether the break falls where no writer would put it. */
function breaksPhrase(line: Line, next: Line): boolean {
  if (endsSentence(line)) return false;
  if (!WIDE.test(tailOf(line))) return LOWER_CASE_START.test(next.text);
  return /[\p{L}\d、“「《（]$/u.test(tailOf(line));
}

interface Break {
  /** The next line's first word would not have fitted. */
  isFull: boolean;
  breaksPhrase: boolean;
  margin: number;
}

function describeBreaks(lines: Line[], widths: number[]): Break[] {
  return lines.slice(1).map((next, index) => {
    const line = lines[index];
    if (widths[index] > WIDEST) return { isFull: false, breaksPhrase: false, margin: WIDEST };
    // The second widest line sets the margin, so that one overlong line does not.
    const near = widths
      .slice(Math.max(0, index - REACH), index + REACH + 1)
      .filter((width) => width <= WIDEST);
    const [widest, second = 0] = near.sort((a, b) => b - a);
    const margin = Math.max(near.length > 3 ? second : widest, widths[index + 1]);
    const isWide = WIDE.test(tailOf(line));
    const nextWord = isWide ? 4 : next.text.slice(0, 20).split(' ', 1)[0].length + 1;
    const isFull = margin >= NARROWEST && widths[index] + nextWord >= margin * (isWide ? 0.92 : 0.85);
    return { isFull, breaksPhrase: breaksPhrase(line, next), margin };
  });
}

/** Whether the lines about a break are set to a margin. */
function isWrappedAround(index: number, lines: Line[], breaks: Break[]): boolean {
  let wraps = 0;
  let meant = 0;
  let isProse = false;
  for (let near = Math.max(0, index - REACH); near < Math.min(breaks.length, index + REACH + 1); near++) {
    const [line, next] = [lines[near], lines[near + 1]];
    isProse ||=
      SENTENCE_MARK.test(line.text.slice(0, WIDEST)) || SENTENCE_MARK.test(next.text.slice(0, WIDEST));
    if (next.afterBlank || startsItem(next)) continue;
    if (breaks[near].isFull && breaks[near].breaksPhrase) wraps++;
    else if (breaks[near].isFull) meant += 0.5;
    else meant += endsSentence(line) ? 0.2 : 1;
  }
  const { margin } = breaks[index];
  // One break proves little on a short line: it may end a heading.
  const isProven =
    wraps > 1 || margin >= 50 || /[，。,.]/.test(lines[index].text) || !WIDE.test(lines[index].text);
  return wraps > 0 && wraps >= meant * (margin < 50 ? 1 : 0.5) && isProven && (isProse || margin >= 60);
}

function isWrap(index: number, lines: Line[], breaks: Break[]): boolean {
  const [line, next] = [lines[index], lines[index + 1]];
  const { isFull, breaksPhrase } = breaks[index];
  if (BROKEN_WORD.test(tailOf(line)) && LOWER_CASE_START.test(next.text)) return true;
  // Ruby text is copied as one character a line, with its reading between.
  if (next.hasReading && !next.afterBlank && line.text.length <= 3 && !endsSentence(line)) return true;
  if (LIST_ITEM.test(next.text)) return false;
  const runsOn = !endsSentence(line) && LOWER_CASE_START.test(next.text) && !WIDE.test(tailOf(line));
  if (runsOn && line.text.length >= 60 && (!next.afterBlank || isFull)) return true;
  if (next.afterBlank || !isFull || !isWrappedAround(index, lines, breaks)) return false;
  if (breaksPhrase || !endsSentence(line)) return breaksPhrase || !SPEAKER.test(next.text);
  // A sentence ends at the margin: the paragraph goes on unless the next line looks like a start.
  const isHeading = !breaks[index + 1]?.isFull && !endsSentence(next);
  return !isHeading && next.indent <= line.indent && !SPEAKER.test(next.text) && !/^["“「]/.test(next.text);
}

/** For each line but the last, whether it was broken only because it reached the margin. */
export function findWraps(lines: Line[]): boolean[] {
  const breaks = describeBreaks(lines, lines.map(widthOf));
  return breaks.map((_, index) => isWrap(index, lines, breaks));
}
