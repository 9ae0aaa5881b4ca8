import { clamp, interpolate } from '../../../learn/statistics.ts';
import type { GradeResult } from '../types.ts';
import type { Counts } from './counts.ts';

/** Syllables and sentences per 100 words. */
type Point = [number, number];

/** The graph's sentence axis is uneven: these ticks are evenly spaced on the page. */
const TICKS = [
  2, 2.5, 3, 3.3, 3.5, 3.6, 3.7, 3.8, 4, 4.2, 4.3, 4.5, 4.8, 5, 5.2, 5.6, 5.9, 6.3, 6.7, 7.1, 7.5, 8.3, 9.1,
  10, 11.1, 12.5, 14.3, 16.7, 20, 25,
];
const HEIGHTS = [...TICKS.keys()];
const [LEFT, RIGHT] = [108, 182];

/**
 * The lines that close grades 1 to 16 on Fry's extended graph (1977), straight on the page: syllables and
 * sentences at the lower end, then at the upper. The readings are Blake Madden's (see NOTICE.md).
 */
const BORDERS = [
  [109, 10, 132.2, 23],
  [109, 7.9, 140.2, 23],
  [109, 6.5, 142, 18],
  [109.55, 5.8, 144.3, 14.3],
  [109.55, 5.15, 146, 12.5],
  [112, 4.2, 149, 11.2],
  [120, 3.58, 153, 9.1],
  [127, 3.2, 157, 8.6],
  [137.2, 3.1, 159.5, 8.2],
  [144.1, 2.5, 164, 7.6],
  [149, 2.5, 168, 7.2],
  [155.5, 2.4, 170.2, 7.1],
  [162, 2.4, 172.2, 7],
  [168.5, 2.4, 174.2, 6.8],
  [173.8, 2.4, 176.2, 6.8],
  [179, 2.4, 180.2, 6.8],
];

/** The edges of the two shaded corners, where Fry gives no grade. */
const LONG_SENTENCES = [124, 2, 108, 4.2];
const LONG_WORDS = {
  sentences: [7.3, 7.6, 8.3, 9.1, 10, 11.1, 14.3, 25],
  syllables: [182, 175, 168, 162, 158, 154, 148, 141],
};

/** The syllables at which a line, drawn on past its ends, meets a level of sentences. */
function crossing([fromSyllables, from, toSyllables, to]: number[], sentences: number): number {
  const [low, high, level] = [from, to, sentences].map((value) => interpolate(value, TICKS, HEIGHTS));
  return fromSyllables + ((level - low) / (high - low)) * (toSyllables - fromSyllables);
}

function pointOf({ syllables, sentences, words }: Counts): Point {
  return [(100 * syllables) / words, (100 * sentences) / words];
}

/** From 1 to 17; null in the shaded corners. A text beyond an edge of the graph is read at that edge. */
export function fryGrade(counts: Counts): number | null {
  const [across, sentences] = pointOf(counts);
  const syllables = clamp(across, LEFT, RIGHT);
  if (syllables < crossing(LONG_SENTENCES, sentences)) return null;
  const isHigh = sentences > LONG_WORDS.sentences[0];
  if (isHigh && syllables > interpolate(sentences, LONG_WORDS.sentences, LONG_WORDS.syllables)) return null;
  const closing = BORDERS.findIndex((border) => syllables <= crossing(border, sentences));
  return (closing < 0 ? BORDERS.length : closing) + 1;
}

/** Each border has a point at every tick, so that it can be drawn on any axis. */
export function fryGraph(counts: Counts): NonNullable<GradeResult['fry']> {
  const [syllables, sentences] = pointOf(counts);
  const borders = BORDERS.map((border, index) => {
    const [, from, , to] = border;
    const levels = [from, ...TICKS.filter((tick) => tick > from && tick < to), to];
    return { grade: index + 1, points: levels.map((level): Point => [crossing(border, level), level]) };
  });
  return { syllables, sentences, borders };
}
