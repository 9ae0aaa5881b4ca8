import { type Packed, unpack, unpackIntegers } from '../../../../learn/packing.ts';
import { ratio } from '../../../../learn/statistics.ts';
import { oncePer } from '../../../../text/memo.ts';
import { characterKey, isPair, type Vocabulary, wordKey } from '../grams.ts';
import type { Line } from '../lines.ts';
import type { Word } from '../words.ts';
import type { Feature } from './measure.ts';

/** When the graded texts use each word and character of a vocabulary. Pairs are left out. */
export interface Usage {
  /** The lowest grade of a text that has it, and of a textbook lesson; `NEVER` if too few have it. */
  firstInText: Packed;
  firstInLesson: Packed;
  /** For each of the `STAGES` in turn: the logarithm of how much more it uses the gram than all grades do. */
  affinities: Packed;
}

export const NEVER = 13;
export const STAGES = [1, 2, 3, 4.5, 6, 8, 11];
const TEXT_GRADES = [1, 2, 4, 6, 12];
const LESSON_GRADES = [2, 4, 6];

const NAMES = [
  ...TEXT_GRADES.map((grade) => `NewAfterGrade${grade}`),
  ...LESSON_GRADES.map((grade) => `UntaughtByGrade${grade}`),
  ...STAGES.map((_, stage) => `OfStage${stage + 1}`),
];
const WIDTH = NAMES.length;

export const USAGE_FEATURES: Feature[] = [
  ...NAMES.map((name): Feature => ({ name: `words${name}`, family: 'lexical', aspect: 'vocabulary' })),
  ...NAMES.map((name): Feature => ({ name: `characters${name}`, family: 'lexical', aspect: 'characters' })),
];

/** The columns of a vocabulary that `Usage` describes. */
export function usedColumns({ keys }: Vocabulary): number[] {
  return [...keys.keys()].filter((column) => !isPair(keys[column]));
}

/** Gives the means over each run's different words, and over their characters. */
export function compileUsage(usage: Usage, vocabulary: Vocabulary): (runs: readonly Line[][]) => number[] {
  const [inText, inLesson] = [usage.firstInText, usage.firstInLesson].map(unpackIntegers);
  const affinities = unpack(usage.affinities);
  const places = new Int32Array(vocabulary.size);
  usedColumns(vocabulary).forEach((column, place) => {
    places[column] = place;
  });
  const add = (key: number, totals: Float32Array, from: number): void => {
    const place: number | undefined = places[vocabulary.columnOf(key)];
    let at = from;
    for (const grade of TEXT_GRADES) totals[at++] += +(place === undefined || inText[place] > grade);
    for (const grade of LESSON_GRADES) totals[at++] += +(place === undefined || inLesson[place] > grade);
    if (place === undefined) return;
    for (let stage = 0; stage < STAGES.length; stage++) {
      totals[at++] += affinities[place * STAGES.length + stage];
    }
  };
  const tallyOf = oncePer((word: Word) => {
    const tally = new Float32Array(2 * WIDTH);
    add(wordKey(word), tally, 0);
    for (const code of word.codes) add(characterKey(code), tally, WIDTH);
    return tally;
  });
  return (runs) => {
    const totals = new Float64Array(2 * WIDTH);
    let [words, characters] = [0, 0];
    for (const lines of runs) {
      const seen = new Set<number>();
      for (const line of lines) {
        for (const word of line.words) {
          if (seen.size === seen.add(word.hash).size) continue;
          const tally = tallyOf(word);
          for (let at = 0; at < tally.length; at++) totals[at] += tally[at];
          characters += word.codes.length;
        }
      }
      words += seen.size;
    }
    return Array.from(totals, (total, at) => ratio(total, at < WIDTH ? words : characters));
  };
}
