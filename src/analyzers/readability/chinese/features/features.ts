import { oncePer } from '../../../../text/memo.ts';
import type { Passage } from '../passage.ts';
import { EMBEDDING_FEATURES } from './embedding.ts';
import { LEXICAL_FEATURES } from './lexical.ts';
import { type Feature, ratiosOf } from './measure.ts';
import { SEMANTIC } from './semantic.ts';
import { SPEECH } from './speech.ts';
import { SURFACE } from './surface.ts';
import { ROLE_MEASURES, SYNTAX } from './syntax.ts';
import { VARIETY_FEATURES, varietyOf } from './variety.ts';
import { WRITTEN } from './written.ts';

const ofLines = ratiosOf({ surface: SURFACE, speech: SPEECH, semantic: SEMANTIC, written: WRITTEN });
const ofTrees = ratiosOf({ syntax: SYNTAX, semantic: ROLE_MEASURES });
const [tallyLine, tallyTree] = [oncePer(ofLines.tally), oncePer(ofTrees.tally)];

/** The features that need no training. */
export const PLAIN_FEATURES: Feature[] = [
  { name: 'logLength', family: 'surface', aspect: 'length' },
  ...ofLines.features,
  ...ofTrees.features,
  ...VARIETY_FEATURES,
];

export const plainFeaturesOf: (passage: Passage) => Row = oncePer(({ lines, trees, length }) => [
  Math.log1p(length),
  ...ofLines.values(lines.map(tallyLine)),
  ...ofTrees.values(trees.map(tallyTree)),
  ...varietyOf(lines),
]);

/** A text's features, in the order of `FEATURES`. */
export type Row = readonly number[];

export const FEATURES: Feature[] = [...PLAIN_FEATURES, ...EMBEDDING_FEATURES, ...LEXICAL_FEATURES];

const columns = new Map(FEATURES.map(({ name }, column) => [name, column]));

export function columnOf(name: string): number {
  const column = columns.get(name);
  if (column === undefined) throw new Error(`No feature is named ${name}.`);
  return column;
}
