import { BULLETS } from '../sentences/spans.ts';
import type { Line } from './lines.ts';

// A line break is a wrap if the line is full, and the full lines around it break in mid-phrase.
// Verse, lists, dialogue and headings are ragged, or end at punctuation, or start with capitals.

/** Lines looked at on each side. Deciding locally keeps an edit's effect local too. */
const REACH = 6;
/** Widths are in columns, of which a Han character takes two. */
const NARROWEST = 24;
const WIDEST = 220;
const WIDEST_VERSE = 60;

const WIDE = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60]/;
const ITEM_MARKERS = [
  new RegExp(`[${BULLETS}①-⒛]`),
  /[-–*+·#>]+\s/,
  /\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)]\s/,
  /[a-z]\.(?![a-z]\.)|[A-D][.．、]/,
  /[\d０-９]{1,2}[、．.](?![\d０-９])/,
  /[（(][\d０-９一二三四五六七八九十]{1,2}[)）]|[一二三四五六七八九十]{1,2}、/,
];
const LIST_ITEM = new RegExp(`^(?:${ITEM_MARKERS.map(({ source }) => source).join('|')})`);
const SPEAKER = /^(?:\p{Lu}[\p{L}.]{0,15}(?: \p{Lu}\p{L}{0,15})?: |\p{sc=Han}{1,4}：(?![“「]))/u;

const INNER_SENTENCE_END = /[a-zæøå][.!?]["”’]? +["“‘]?\p{Lu}|[。！？][^”’」』）]|\.[\u4e00-\u9fff]/u;
const CLAUSE_END = /[,;，；–—)）]$/;
const STOP = /[,;:.!?…‒–—]["'”’»)]?$/;
const LOWER_CASE_START = /^[("“‘']?\p{Ll}/u;
const BROKEN_WORD = /[\p{L}\p{M}\d][-\u2010\xad]$/u;

const tailOf = (line: Line): string => line.text.slice(-6);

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
  if (line.endsSentence || CLAUSE_END.test(tailOf(line))) return false;
  if (!WIDE.test(line.text)) return LOWER_CASE_START.test(next.text);
  return /[\p{L}\d、“「《（]$/u.test(tailOf(line));
}

interface Break {
  /** The width to which the lines here are set, if they are. */
  margin: number;
  /** A line is full if the next line's first word would not have fitted. */
  fill: 'full' | 'nearly' | 'short';
  evidence: number;
  /** A sentence ends inside the line. */
  endsInside: boolean;
  /** For a narrow line that nears the margin: whether it ends at a mark, and the share of its other words that do. */
  stops?: { atEnd: boolean; share: number };
}

const MEANT: Break = { margin: WIDEST, fill: 'short', evidence: 0, endsInside: false };

/** The second widest line near by sets the margin, so that one overlong line does not. */
function marginAt(index: number, widths: number[]): number {
  let widest = 0;
  let second = 0;
  for (let near = Math.max(0, index - REACH); near < Math.min(widths.length, index + REACH + 1); near++) {
    if (widths[near] > WIDEST) continue;
    second = Math.max(second, Math.min(widest, widths[near]));
    widest = Math.max(widest, widths[near]);
  }
  return Math.max(widths.length > 3 ? second : widest, widths[index + 1]);
}

function stopsOf({ text }: Line): Break['stops'] {
  const stopped = text.split(' ').map((word) => STOP.test(word));
  const atEnd = stopped.pop() === true;
  return { atEnd, share: stopped.filter(Boolean).length / Math.max(1, stopped.length) };
}

function describeBreak(line: Line, next: Line, width: number, margin: number): Break {
  if (width > WIDEST || margin < NARROWEST) return MEANT;
  const isWide = WIDE.test(line.text);
  const nextWord = isWide ? 4 : next.text.indexOf(' ') + 1 || next.text.length + 1;
  const filled = (width + Math.min(nextWord, 24)) / margin;
  const fill = filled >= (isWide ? 0.92 : 0.85) ? 'full' : filled >= 0.75 ? 'nearly' : 'short';
  const endsInside = INNER_SENTENCE_END.test(line.text);
  const mayBeVerse = !isWide && margin < WIDEST_VERSE && fill !== 'short' && !next.afterBlank;
  const stops = mayBeVerse ? stopsOf(line) : undefined;
  return { margin, fill, evidence: evidenceOf(line, next, fill), endsInside, stops };
}

/** What a break says about the lines around it: for wrapping if above 0, against if below. */
function evidenceOf(line: Line, next: Line, fill: Break['fill']): number {
  if (next.afterBlank || startsItem(next)) return 0;
  if (line.endsSentence) return fill === 'full' ? -0.3 : 0;
  const endsClause = CLAUSE_END.test(tailOf(line));
  if (fill === 'full') return breaksPhrase(line, next) ? 1 : endsClause ? -0.5 : 0;
  if (fill === 'nearly') return endsClause || line.text.includes('，') ? -1.5 : -0.7;
  // Only verse and lists stop short in mid-sentence. A heading stops short too, but before a capital.
  return endsClause || LOWER_CASE_START.test(next.text) || line.text.includes('，') ? -2.5 : -0.3;
}

/** Lines looked at on each side for signs of verse, and the log odds that settle it. */
const VERSE_REACH = 12;
const VERSE_ODDS = 7;
/** The share of verse lines that end at a mark, and the least that is assumed of words in prose. */
const VERSE_STOPS = 0.6;
const LEAST_PROSE_STOPS = 0.15;

/** A margin falls after a mark no more often than a space does. A poet's line mostly ends at one. */
function isVerseAround(index: number, breaks: Break[]): boolean {
  const near = breaks
    .slice(Math.max(0, index - VERSE_REACH), index + VERSE_REACH + 1)
    .flatMap(({ stops }) => stops ?? []);
  const inside = near.reduce((total, { share }) => total + share, 0) / near.length;
  const prose = Math.min(VERSE_STOPS, Math.max(LEAST_PROSE_STOPS, inside));
  const stopped = near.filter(({ atEnd }) => atEnd).length;
  const odds =
    stopped * Math.log(VERSE_STOPS / prose) +
    (near.length - stopped) * Math.log((1 - VERSE_STOPS) / (1 - prose));
  return odds > VERSE_ODDS;
}

/** Whether the lines about a break are set to a margin. */
function isWrappedAround(index: number, lines: Line[], breaks: Break[]): boolean {
  let balance = 0;
  let wraps = 0;
  let hasEnd = false;
  let hasInnerEnd = false;
  for (let near = Math.max(0, index - REACH); near < Math.min(breaks.length, index + REACH + 1); near++) {
    const { evidence, endsInside } = breaks[near];
    balance += evidence;
    if (evidence > 0) wraps++;
    hasEnd ||= lines[near + 1].endsSentence;
    hasInnerEnd ||= endsInside;
  }
  if (wraps === 0) return false;
  const { margin } = breaks[index];
  const { text } = lines[index];
  if (WIDE.test(text)) {
    // Chinese has no capitals, so one short line without a mark may as well be a heading.
    const isProven = wraps > 1 || margin >= 50 || /[，。]/.test(text);
    return isProven && balance > 0 && (hasEnd || hasInnerEnd || (wraps >= 3 && /[，,]/.test(text)));
  }
  if (margin < WIDEST_VERSE && isVerseAround(index, breaks)) return false;
  // In prose, sentences end anywhere in the line; in verse, mostly at its end.
  if (hasInnerEnd) return balance > (margin >= WIDEST_VERSE ? -2 : 0);
  if (margin >= WIDEST_VERSE) return balance > 0;
  return (hasEnd || wraps >= 5) && balance > wraps * 0.6;
}

function isWrap(index: number, lines: Line[], breaks: Break[]): boolean {
  const [line, next] = [lines[index], lines[index + 1]];
  const { fill } = breaks[index];
  const isFull = fill === 'full';
  if (BROKEN_WORD.test(tailOf(line)) && LOWER_CASE_START.test(next.text)) return true;
  // Ruby text is copied as one character a line, with its reading between.
  if (next.hasReading && !next.afterBlank && line.text.length <= 3 && !line.endsSentence) return true;
  if (LIST_ITEM.test(next.text)) return false;
  // A long line that stops in mid-phrase needs no margin, and runs on even over a page's end.
  const runsOn = line.text.length >= 60 && /[a-z]$/.test(tailOf(line)) && breaksPhrase(line, next);
  const goesOn = next.text.length >= 60 || /[.!?]/.test(next.text);
  if (runsOn && goesOn && (!next.afterBlank || isFull)) return true;
  const couldBeFull = isFull || (fill === 'nearly' && breaksPhrase(line, next));
  if (next.afterBlank || !couldBeFull || !isWrappedAround(index, lines, breaks)) return false;
  if (!line.endsSentence) return breaksPhrase(line, next) || !SPEAKER.test(next.text);
  // A sentence ends at the margin: the paragraph goes on unless the next line looks like a start.
  const isHeading = breaks[index + 1]?.fill !== 'full' && !next.endsSentence;
  return !isHeading && next.indent <= line.indent && !SPEAKER.test(next.text) && !/^["“「＂]/.test(next.text);
}

/** For each line but the last, whether it was broken only because it reached the margin. */
export function findWraps(lines: Line[]): boolean[] {
  const widths = lines.map(widthOf);
  const breaks = lines
    .slice(1)
    .map((next, index) => describeBreak(lines[index], next, widths[index], marginAt(index, widths)));
  return breaks.map((_, index) => isWrap(index, lines, breaks));
}
