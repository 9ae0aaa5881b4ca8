import { sumOver } from '../../../learn/statistics.ts';
import { oncePer } from '../../../text/memo.ts';
import { loadParser } from '../../../text/syntax/parser.ts';
import type { Sentence } from '../../../text/types.ts';
import { type Tree, treeOf } from './features/syntax.ts';
import type { Line } from './lines.ts';
import { hashOf, mixed } from './words.ts';

/** What the model reads of a text. */
export interface Passage {
  /** In order, each only once. Of a very long text, runs from all along it. */
  lines: Line[];
  /** The parsed sentences: of a long text, an even sample. */
  trees: Tree[];
  /** Han characters in the whole text, repeated sentences aside. */
  length: number;
}

/** About how many characters are read, and how many of those are parsed. */
export interface Budget {
  read: number;
  parsed: number;
}

export type PassageReader = (sentences: readonly Sentence[], budget?: Budget) => Passage;

const BUDGET: Budget = { read: 150_000, parsed: 4000 };
/** A sample is made of runs of at most this length, so that cohesion can be measured in it. */
const LONGEST_RUN = 1000;
/** A longer "sentence" has lost its punctuation. */
const MOST_PARSED_TOKENS = 150;
const LEAST_PARSED_SHARE = 0.1;
const HASHES = 2 ** 30;

const hashOfSentence = oncePer(({ text }: Sentence) => hashOf(text));

function distinct(sentences: readonly Sentence[]): Sentence[] {
  const seen = new Set<number>();
  return sentences.filter((sentence) => seen.size < seen.add(hashOfSentence(sentence)).size);
}

const lengthOf = ({ text }: Sentence): number => text.length;

/** Runs start at sentences chosen by their own text, so an edit changes at most one run. */
function runsOf(sentences: Sentence[], budget: number): Sentence[] {
  const total = sumOver(sentences, lengthOf);
  if (total <= budget) return sentences;
  const runLength = Math.min(LONGEST_RUN, budget / 4);
  const meanGap = runLength * (total / budget - 1);
  let left = runLength;
  return sentences.filter((sentence) => {
    if (left <= 0 && hashOfSentence(sentence) / HASHES < lengthOf(sentence) / meanGap) left = runLength;
    const isInRun = left > 0;
    left -= lengthOf(sentence);
    return isInRun;
  });
}

export async function loadPassageReader(lineOf: (sentence: Sentence) => Line): Promise<PassageReader> {
  const parse = await loadParser();
  const parsed = oncePer(({ sentence }: Line) => treeOf(parse(sentence)));
  return (sentences, budget = BUDGET) => {
    const all = distinct(sentences);
    const sample = runsOf(all, budget.read);
    const lines = sample.map(lineOf).filter(({ characters }) => characters > 0);
    const read = sumOver(lines, ({ characters }) => characters);
    const isParsed = ({ sentence }: Line): boolean =>
      sentence.tokens.length <= MOST_PARSED_TOKENS &&
      mixed(hashOfSentence(sentence)) / HASHES < Math.max(budget.parsed / read, LEAST_PARSED_SHARE);
    return {
      lines,
      trees: lines.filter(isParsed).map(parsed),
      length: read && (read * sumOver(all, lengthOf)) / sumOver(sample, lengthOf),
    };
  };
}

/** Runs of at least `least` characters; a short last one joins the one before. */
export function windowsOf(lines: readonly Line[], least: number): Line[][] {
  const windows: Line[][] = [];
  let left = sumOver(lines, ({ characters }) => characters);
  let filled = Infinity;
  for (const line of lines) {
    if (filled >= least && (left >= least / 2 || windows.length === 0)) {
      windows.push([]);
      filled = 0;
    }
    windows[windows.length - 1].push(line);
    filled += line.characters;
    left -= line.characters;
  }
  return windows;
}
