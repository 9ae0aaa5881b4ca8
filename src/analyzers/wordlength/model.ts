import { type Packed, unpack } from '../../learn/packing.ts';
import type { Language } from '../../text/types.ts';
import type { Classifier } from './classifier.ts';
import { type Counter, lengthFeatures, loadWordFeatures } from './features.ts';
import type { Kind, Profile, TextType, Unit } from './types.ts';

export interface StoredClassifier {
  kinds: Kind[];
  /** One name a line. */
  features: string;
  intercepts: number[];
  weights: Packed[];
  sharpness: number[];
}

export interface StoredModel {
  types: TextType[];
  /** Each with one entry for each bar of the chart. */
  profiles: Record<Unit, Record<string, Profile>>;
  common: string[];
  lengths: StoredClassifier;
  words: StoredClassifier;
}

export interface Model extends Pick<StoredModel, 'types' | 'profiles'> {
  lengths: Classifier;
  words: Classifier;
}

export function openClassifier(stored: StoredClassifier, count: Counter): Classifier {
  const { features, weights, ...rest } = stored;
  const columns = new Map(features.split('\n').map((name, column) => [name, column]));
  return { ...rest, weights: weights.map(unpack), columns, count };
}

async function openModel({ types, profiles, ...stored }: StoredModel, language: Language): Promise<Model> {
  return {
    types,
    profiles,
    lengths: openClassifier(stored.lengths, lengthFeatures),
    words: openClassifier(stored.words, await loadWordFeatures(language, stored.common)),
  };
}

const FILES: Partial<Record<Language, () => Promise<{ default: unknown }>>> = {
  en: () => import('./models/en.model.json'),
  zh: () => import('./models/zh.model.json'),
  no: () => import('./models/no.model.json'),
};

const opened: Partial<Record<Language, Model>> = {};

/** Undefined for a language without one. */
export async function loadModel(language: Language): Promise<Model | undefined> {
  const load = FILES[language];
  if (load) opened[language] ??= await openModel((await load()).default as StoredModel, language);
  return opened[language];
}
