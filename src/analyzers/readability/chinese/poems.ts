import { sumOver } from '../../../learn/statistics.ts';
import { characters } from './features/measure.ts';
import { charactersIn, type Line } from './lines.ts';
import type { Word } from './words.ts';

// Short poems are taught two or three to a lesson, and are often pasted with nothing to part them but metre and rhyme.

/** Characters that rhyme have the same number. */
export type RhymeOf = (code: number) => number | undefined;

interface Clause {
  line: Line;
  words: Word[];
  length: number;
}

/** From one clause up to another, with the length of its verse lines. */
interface Stretch {
  from: number;
  to: number;
  metre: number;
}

const METRES = [5, 7];
const QUATRAIN = 4;
/** A longer run in one metre is a ballad, whose rhyme may change. */
const MOST_VERSE_LINES = 16;
/** In characters. Less than this between poems is a title and a name. */
const SHORTEST_WORK = 24;
const SHORTEST_HEADING = 3;
const LEAST_VERSE_SHARE = 0.4;

/** The runs of whole quatrains. A heading may run into the first line, or happen to be as long as a line. */
function regularRuns(clauses: readonly Clause[]): Stretch[] {
  const runs: Stretch[] = [];
  for (let start = 0, to = 1; start < clauses.length; start = to++) {
    const metre = clauses[start].length;
    while (clauses[to]?.length === metre) to++;
    const spare = (to - start) % QUATRAIN;
    const isRunInto =
      spare === QUATRAIN - 1 &&
      start > (runs.at(-1)?.to ?? 0) &&
      clauses[start - 1].length >= metre + SHORTEST_HEADING;
    const from = isRunInto ? start - 1 : start + spare;
    const isRegular = METRES.includes(metre) && (isRunInto || spare <= 1);
    if (isRegular && from < to && to - from <= MOST_VERSE_LINES) runs.push({ from, to, metre });
  }
  return runs;
}

/** An eight-line poem keeps its rhyme, and of its odd lines only the first may rhyme. Any other quatrain starts a poem. */
function partedByRhyme(
  { from, to, metre }: Stretch,
  clauses: readonly Clause[],
  rhymeOf: RhymeOf,
): Stretch[] {
  const rhymesOf = (...lines: number[]): number[] =>
    lines.flatMap((line) => rhymeOf(clauses[line].words.at(-1)?.codes.at(-1) ?? 0) ?? []);
  const goesOn = (start: number): boolean => {
    const hasOwnRhyme = (...lines: number[]): boolean =>
      rhymesOf(...lines).some((rhyme) => rhymesOf(start + 1, start + 3).includes(rhyme));
    return start > from && hasOwnRhyme(start - 3, start - 1) && !hasOwnRhyme(start);
  };
  const poems: Stretch[] = [];
  for (let start = from; start < to; start += QUATRAIN) {
    if (goesOn(start)) poems[poems.length - 1].to += QUATRAIN;
    else poems.push({ from: start, to: start + QUATRAIN, metre });
  }
  return poems;
}

/** The clauses as sentences again, each with only as many of its last words as make `most` characters. */
function linesOf(clauses: readonly Clause[], most = Infinity): Line[] {
  const kept = new Map<Line, Word[][]>();
  for (const { line, words, length } of clauses) {
    let [first, left] = [0, length];
    while (left - (words[first]?.codes.length ?? 0) >= most) left -= words[first++].codes.length;
    kept.set(line, [...(kept.get(line) ?? []), words.slice(first)]);
  }
  return Array.from(kept, ([line, own]) => {
    const words = own.flat();
    return { ...line, clauses: own, words, tags: [], characters: charactersIn(words) };
  });
}

/** The several poems that the sentences hold, or else all of them as one work. Without `rhymeOf`, only metre parts them. */
export function poemsIn(lines: Line[], rhymeOf?: RhymeOf): Line[][] {
  const clauses = lines.flatMap((line) =>
    line.clauses.map((words) => ({ line, words, length: charactersIn(words) })),
  );
  const poems = regularRuns(clauses).flatMap((run) =>
    rhymeOf ? partedByRhyme(run, clauses, rhymeOf) : [run],
  );
  const inVerse = sumOver(poems, ({ from, to, metre }) => (to - from) * metre);
  if (inVerse <= LEAST_VERSE_SHARE * sumOver(lines, characters)) return [lines];
  const others = [0, ...poems.map(({ to }) => to)]
    .map((from, at) => clauses.slice(from, poems[at]?.from))
    .filter((own) => sumOver(own, ({ length }) => length) >= SHORTEST_WORK);
  // One regular stanza among irregular ones, or before them, is part of a song.
  if (poems.length === 1 && (others.length > 0 || poems[0].to < clauses.length)) return [lines];
  return [
    ...poems.map(({ from, to, metre }) => linesOf(clauses.slice(from, to), metre)),
    ...others.map((own) => linesOf(own)),
  ];
}
