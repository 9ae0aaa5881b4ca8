import type { Formulas } from '../formula.ts';

type ChineseCount =
  | 'characters'
  | 'commonCharacters'
  | 'strokes'
  | 'words'
  | 'basicWords'
  | 'hardWords'
  | 'personalPronouns'
  | 'contentLogFrequency'
  | 'sentences'
  | 'simpleSentences'
  | 'fullSentences'
  | 'poem'
  | 'classical';

export const FORMULAS: Formulas<ChineseCount> = {
  /** 荊溪昱 1995. */
  jing: {
    unit: 'grade',
    value: ({ characters, sentences, commonCharacters, poem, classical }) =>
      8.76105604 +
      0.00272438 * characters +
      (0.07866782 * characters) / sentences -
      (8.931101 * commonCharacters) / characters +
      0.42920182 * poem +
      3.23677141 * classical,
    working:
      '8.761 + 0.002724 × {characters} + 0.07867 × {characters} ÷ {sentences}' +
      ' − 8.931 × {commonCharacters} ÷ {characters} + 0.429 × {poem} + 3.237 × {classical}',
  },
  /** 宋曜廷 and others 2013. */
  sung: {
    unit: 'grade',
    value: ({ hardWords, simpleSentences, sentences, contentLogFrequency, personalPronouns }) =>
      4.53 +
      0.01 * hardWords -
      (0.86 * simpleSentences) / sentences -
      1.45 * contentLogFrequency +
      0.02 * personalPronouns,
    working:
      '4.53 + 0.01 × {hardWords} − 0.86 × {simpleSentences} ÷ {sentences}' +
      ' − 1.45 × {contentLogFrequency} + 0.02 × {personalPronouns}',
  },
  /** Attributed to Yang 1970. */
  yang: {
    unit: 'ease',
    value: ({ basicWords, words, fullSentences, sentences, strokes, characters }) =>
      14.95961 +
      (39.07746 * basicWords) / words +
      (1.11506 * fullSentences) / sentences -
      (2.48491 * strokes) / characters,
    working:
      '14.960 + 39.077 × {basicWords} ÷ {words} + 1.115 × {fullSentences} ÷ {sentences}' +
      ' − 2.485 × {strokes} ÷ {characters}',
  },
};
