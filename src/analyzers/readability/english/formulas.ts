import type { Formulas } from '../formula.ts';
import type { Counts, EnglishCount } from './counts.ts';
import { fryGrade } from './fry.ts';

const sentenceLength = ({ words, sentences }: Counts): number => words / sentences;
const perWord = (counts: Counts, count: EnglishCount): number => counts[count] / counts.words;
const percent = (counts: Counts, count: EnglishCount): number => (100 * counts[count]) / counts.words;
const hasManyHardWords = (counts: Counts): boolean => percent(counts, 'hardWords') > 5;

export const FORMULAS: Formulas<EnglishCount> = {
  flesch: {
    unit: 'ease',
    value: (counts) => 206.835 - 1.015 * sentenceLength(counts) - 84.6 * perWord(counts, 'syllables'),
    working: '206.835 − 1.015 × {words} ÷ {sentences} − 84.6 × {syllables} ÷ {words}',
  },
  fleschKincaid: {
    unit: 'grade',
    value: (counts) => 0.39 * sentenceLength(counts) + 11.8 * perWord(counts, 'syllables') - 15.59,
    working: '0.39 × {words} ÷ {sentences} + 11.8 × {syllables} ÷ {words} − 15.59',
  },
  farrJenkinsPaterson: {
    unit: 'ease',
    value: (counts) => 1.599 * percent(counts, 'monosyllables') - 1.015 * sentenceLength(counts) - 31.517,
    working: '1.599 × 100 × {monosyllables} ÷ {words} − 1.015 × {words} ÷ {sentences} − 31.517',
  },
  fog: {
    unit: 'grade',
    value: (counts) => 0.4 * (sentenceLength(counts) + percent(counts, 'polysyllables')),
    working: '0.4 × ({words} ÷ {sentences} + 100 × {polysyllables} ÷ {words})',
  },
  smog: {
    unit: 'grade',
    value: ({ polysyllables, sentences }) => 1.043 * Math.sqrt((polysyllables * 30) / sentences) + 3.1291,
    working: '1.043 × √({polysyllables} × 30 ÷ {sentences}) + 3.1291',
  },
  powersSumnerKearl: {
    unit: 'grade',
    value: (counts) => 0.0778 * sentenceLength(counts) + 0.0455 * percent(counts, 'syllables') - 2.2029,
    working: '0.0778 × {words} ÷ {sentences} + 0.0455 × 100 × {syllables} ÷ {words} − 2.2029',
  },
  spache: {
    unit: 'grade',
    value: (counts) => 0.141 * sentenceLength(counts) + 0.086 * percent(counts, 'unfamiliarWords') + 0.839,
    working: '0.141 × {words} ÷ {sentences} + 0.086 × 100 × {unfamiliarWords} ÷ {words} + 0.839',
  },
  forcast: {
    unit: 'grade',
    value: (counts) => 20 - (150 * perWord(counts, 'monosyllables')) / 10,
    working: '20 − 150 × {monosyllables} ÷ {words} ÷ 10',
  },
  daleChall: {
    unit: 'index',
    value: (counts) =>
      0.1579 * percent(counts, 'hardWords') +
      0.0496 * sentenceLength(counts) +
      (hasManyHardWords(counts) ? 3.6365 : 0),
    working: (counts) =>
      `0.1579 × 100 × {hardWords} ÷ {words} + 0.0496 × {words} ÷ {sentences}${hasManyHardWords(counts) ? ' + 3.6365' : ''}`,
  },
  ari: {
    unit: 'grade',
    value: (counts) => 4.71 * perWord(counts, 'letters') + 0.5 * sentenceLength(counts) - 21.43,
    working: '4.71 × {letters} ÷ {words} + 0.5 × {words} ÷ {sentences} − 21.43',
  },
  colemanLiau: {
    unit: 'grade',
    value: (counts) => 0.0588 * percent(counts, 'letters') - 0.296 * percent(counts, 'sentences') - 15.8,
    working: '0.0588 × 100 × {letters} ÷ {words} − 0.296 × 100 × {sentences} ÷ {words} − 15.8',
  },
  lix: {
    unit: 'index',
    value: (counts) => sentenceLength(counts) + percent(counts, 'longWords'),
    working: '{words} ÷ {sentences} + 100 × {longWords} ÷ {words}',
  },
  fry: {
    unit: 'grade',
    value: fryGrade,
    working: '(100 × {syllables} ÷ {words}, 100 × {sentences} ÷ {words})',
  },
};
