import type { Packed } from '../../../learn/packing.ts';
import type { Comparison } from '../types.ts';
import { compileEmbeddings, type Embeddings } from './features/embedding.ts';
import { plainFeaturesOf } from './features/features.ts';
import { compileLexical, type LexicalModel } from './features/lexical.ts';
import { vocabularyOf } from './grams.ts';
import type { Passage } from './passage.ts';
import type { ScaleModel } from './scale.ts';

/** The model for modern Chinese, as `npm run train` writes it. */
export interface GradeModel extends ScaleModel {
  keys: Packed;
  lexical: LexicalModel;
  embeddings: Embeddings;
  /** Standard deviations of the features that a teacher's own scale may weigh. */
  spreads: Record<string, number>;
  typical: Partial<Record<Comparison['measure'], Comparison['typical']>>;
}

/** Gives a passage's features, in the order of `FEATURES`. */
export function compileFeatures(
  model: Pick<GradeModel, 'keys' | 'lexical' | 'embeddings'>,
): (passage: Passage) => number[] {
  const embedded = compileEmbeddings(model.embeddings);
  const lexical = compileLexical(model.lexical, vocabularyOf(model.keys));
  return (passage) => [...plainFeaturesOf(passage), ...embedded(passage.lines), ...lexical(passage.lines)];
}
