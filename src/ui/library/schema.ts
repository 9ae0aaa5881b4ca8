import * as v from 'valibot';
import { CORRECTION } from '../probability/stored.ts';

/**
 * What the library stores, in IndexedDB and in backup files. A change that old records would not
 * pass needs a new version and a migration.
 */
export const SCHEMA_VERSION = 1;

const stored = { id: v.string(), created: v.number() };
const pair = v.tuple([v.number(), v.number()]);
const accuracy = v.object({ meanError: v.number(), withinOne: v.number() });

export const SCHEMAS = {
  texts: v.object({
    ...stored,
    /** Empty until the user gives one; the opening words then stand in. */
    title: v.string(),
    text: v.string(),
    group: v.optional(v.string()),
    /** The grade that the user gives it. */
    grade: v.optional(v.number()),
    language: v.optional(v.picklist(['zh', 'en', 'no', 'other'])),
    script: v.optional(v.picklist(['Hans', 'Hant'])),
    clean: v.optional(v.boolean()),
    extent: v.optional(v.picklist(['whole', 'excerpt'])),
    /** The grade that she is adapting it for, and its wording when she began. */
    target: v.optional(v.number()),
    original: v.optional(v.string()),
    /** Her own models of its probability problems. */
    corrections: v.optional(v.array(CORRECTION)),
  }),
  /** Names and words already taught. The id is the word. */
  exemptions: v.object(stored),
  scales: v.object({
    ...stored,
    name: v.string(),
    inUse: v.boolean(),
    scale: v.object({
      language: v.picklist(['zh', 'en']),
      texts: v.number(),
      intercept: v.number(),
      slope: v.number(),
      weights: v.record(v.string(), v.object({ mean: v.number(), weight: v.number() })),
      bounds: pair,
      margins: pair,
      accuracy: v.object({ own: accuracy, shipped: accuracy }),
    }),
  }),
  studies: v.object({
    ...stored,
    title: v.string(),
    /** Names of the library's groups, and ids of its texts. */
    groups: v.array(v.string()),
    heldBack: v.array(v.string()),
    test: v.picklist(['leave-one-out', 'held-back']),
    unit: v.picklist(['letters', 'syllables']),
  }),
};

export type CollectionName = keyof typeof SCHEMAS;

export type Item<Name extends CollectionName> = v.InferOutput<(typeof SCHEMAS)[Name]>;

export type Collections = { [Name in CollectionName]: readonly Item<Name>[] };
export type LibraryText = Item<'texts'>;
