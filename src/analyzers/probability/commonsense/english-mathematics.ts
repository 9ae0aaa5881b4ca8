import type { Aggregator, Comparison } from '../types.ts';
import type { NUMBER_PROPERTIES } from './mathematics.ts';

/** The English words of school mathematics, as regular expressions with the longer alternatives first. */
export const PROPERTY_WORDS: [keyof typeof NUMBER_PROPERTIES, string][] = [
  ['even', 'evens?'],
  ['odd', 'odd'],
  ['prime', 'primes?'],
  ['composite', 'composite'],
  ['square', 'perfect squares?|square(?= numbers?)'],
  ['positive', 'positive'],
  ['negative', 'negative'],
  ['oneDigit', '(?:1|single) digit(?= number)'],
  ['twoDigit', '(?:2|double) digit(?= number(?! is (?:formed|made)))'],
];

const MORE = '(?:more|greater|higher|larger|bigger)';
const NUMBER = '(?= (?:an? )?[\\d$-])';
const LESS = '(?:less|fewer|lower|smaller)';

/** Before a number: at least 3. */
export const COMPARISON_WORDS: [Comparison, string][] = [
  [
    '>=',
    `at ?(?:the )?least|not? ${LESS} than|${MORE} than or equal to|equal to or ${MORE} than|a minimum of|≥`,
  ],
  [
    '<=',
    `at ?(?:the )?most|not? ${MORE} than|${LESS} than or equal to|equal to or ${LESS} than|a maximum of|up to(?= \\d)|≤`,
  ],
  ['>', `${MORE} than|exceed(?:s|ing)?|in excess of|(?:above|over)${NUMBER}|>`],
  ['<', `${LESS} than|(?:below|under)${NUMBER}|<`],
  ['=', 'exactly|precisely|equal to|equals?(?= \\d)|(?:only|just)(?= \\d)|='],
];

/** After a number: 3 or more. */
export const BOUND_WORDS: [Comparison, string][] = [
  ['>=', `or (?:${MORE}|above|over|better)(?! than)`],
  ['<=', `or (?:${LESS}|below|under)(?! than)`],
];

export const MEASURE_WORDS: [Aggregator | 'difference', string][] = [
  ['sum', 'sum total|sums?(?: up)?(?: to)?|total(?:s|l?ing)?|add(?:s|ing)? (?:up )?to|add up'],
  ['product', 'product|multiply to'],
  ['max', 'largest|highest|greatest|biggest|maximum|larger|higher'],
  ['min', 'smallest|lowest|minimum|smaller|lower'],
  ['difference', '(?:(?:positive|absolute) )?difference(?: between)?|differ(?:s|ing)? by'],
];
