import { sumOver } from '../../../../learn/statistics.ts';
import { charactersIn, type Line } from '../lines.ts';
import { clauses, eachWord, kindShare, type Measures, sentences, words } from './measure.ts';

const RHETORICAL_QUESTION = /^(难道|岂|何必|何尝|何苦|怎能|莫非|岂不|岂能)/;

/** Neighbouring clauses of one length, as in 对偶 and verse. */
function balancedClauses(line: Line): number {
  const lengths = line.clauses.map(charactersIn);
  return lengths.filter((length, at) => length > 2 && length === lengths[at - 1]).length;
}

/** Clauses that open as the one before did, as in 排比. */
function parallelClauses(line: Line): number {
  return line.clauses.filter(([first], at) => at > 0 && first.hash === line.clauses[at - 1][0].hash).length;
}

/** After Louis and Nenkova: idioms, figures of speech, emotion and imagery. Variety is in `variety.ts`. */
export const WRITTEN: Measures = {
  idioms: ['figurative', eachWord(({ wordClass }) => wordClass === 'idiom'), words],
  similes: kindShare('figurative', 'simile'),
  balancedClauses: ['figurative', balancedClauses, clauses],
  parallelClauses: ['figurative', parallelClauses, clauses],
  rhetoricalQuestions: [
    'figurative',
    (line) => +(/[？?]/.test(line.marks) && line.words.some(({ form }) => RHETORICAL_QUESTION.test(form))),
    sentences,
  ],
  reduplications: [
    'figurative',
    eachWord(({ codes }) => codes.some((code, at) => at > 0 && code === codes[at - 1])),
    words,
  ],
  soundWords: ['figurative', ({ tags }) => sumOver(tags, (tag) => tag === 'o' || tag === 'z'), words],
  pleasantWords: kindShare('figurative', 'pleasant'),
  unpleasantWords: kindShare('figurative', 'unpleasant'),
  colourWords: kindShare('figurative', 'colour'),
  sensoryWords: kindShare('figurative', 'sensory'),
  sceneryWords: kindShare('figurative', 'scenery'),
};
