import { kindShare, type Measures } from './measure.ts';

/** Connectives, reference and subject matter. Roles are in `syntax.ts`, and overlap in `variety.ts`. */
export const SEMANTIC: Measures = {
  causalConnectives: kindShare('cohesion', 'causal'),
  contrastiveConnectives: kindShare('cohesion', 'contrastive'),
  conditionalConnectives: kindShare('cohesion', 'conditional'),
  additiveConnectives: kindShare('cohesion', 'additive'),
  temporalConnectives: kindShare('cohesion', 'temporal'),
  negations: kindShare('cohesion', 'negation'),
  thirdPerson: kindShare('cohesion', 'thirdPerson'),
  demonstratives: kindShare('cohesion', 'demonstrative'),
  abstractWords: kindShare('subject', 'abstract'),
  childlikeWords: kindShare('subject', 'childlike'),
  speechVerbs: kindShare('dialogue', 'speech'),
};
