import { sumOver } from '../../../../learn/statistics.ts';
import { memoize } from '../../../../text/memo.ts';
import type { Aspect } from '../../types.ts';
import { contentWords, kindShare, type Measure, type Measures, words } from './measure.ts';

/** The share of the words whose jieba tag matches. */
function tagged(aspect: Aspect, pattern: RegExp): Measure {
  const matches = memoize((tag) => pattern.test(tag), 100);
  return [aspect, ({ tags }) => sumOver(tags, matches), words];
}

/** Parts of speech. */
export const SPEECH: Measures = {
  contentWords: ['vocabulary', contentWords, words],
  nouns: tagged('subject', /^ng?$/),
  names: tagged('subject', /^n[rstz]/),
  verbs: tagged('syntax', /^v[^n]?$/),
  nominalisations: tagged('vocabulary', /^[va]n$/),
  adjectives: tagged('figurative', /^a[dg]?$/),
  distinguishers: tagged('vocabulary', /^b$/),
  adverbs: tagged('syntax', /^d/),
  pronouns: tagged('cohesion', /^r/),
  prepositions: tagged('syntax', /^p$/),
  conjunctions: tagged('cohesion', /^c$/),
  quantities: tagged('subject', /^[mq]/),
  placesAndTimes: tagged('subject', /^[fst]/),
  attributiveParticles: tagged('syntax', /^uj$/),
  aspectParticles: tagged('syntax', /^u[lzg]$/),
  adverbialParticles: tagged('syntax', /^u[vd]$/),
  unknownWords: tagged('vocabulary', /^nw$/),
  modalParticles: kindShare('dialogue', 'modalParticle'),
  firstPerson: kindShare('dialogue', 'firstPerson'),
  secondPerson: kindShare('dialogue', 'secondPerson'),
};
