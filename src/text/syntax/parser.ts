import { loadChineseTagger } from '../tags.ts';
import type { Sentence } from '../types.ts';
import { best, Features, type SparseWeights, score, unpackWeights, type Weights } from './classifier.ts';
import { moveFeatures, relationFeatures } from './features.ts';
import { Configuration, MOVE_COUNT } from './transitions.ts';
import { describeWords, PADDING, type Words, wordClassFeatures } from './words.ts';

/** A projective tree with one root. Both arrays have a place for each token. */
export interface Parse {
  /** The index of the token's head; -1 for the root. */
  heads: number[];
  /** For Chinese, Universal Dependencies v1 names, as in the GSD treebank, and `compound` inside its words. */
  relations: string[];
}

export type Parser = (sentence: Pick<Sentence, 'tokens'>) => Parse;

/** Three linear classifiers, run one after the other. */
export interface ParserModel<Stored> {
  wordClassCount: number;
  relations: string[];
  weights: { wordClass: Stored; move: Stored; relation: Stored };
}

const features = new Features();

export function classifyWords(words: Words, weights: Weights, scores: Float32Array): void {
  for (let place = PADDING; place < words.end; place++) {
    wordClassFeatures(words, place, features);
    score(weights, features, scores);
    words.wordClass[place] = best(scores) + 1;
  }
}

/** Unpacks a model once, and gives the parse of a sentence's words. */
export function compileParser(model: ParserModel<SparseWeights>): (words: Words) => Parse {
  const { wordClassCount, relations } = model;
  const [wordClass, move, relation] = [
    model.weights.wordClass,
    model.weights.move,
    model.weights.relation,
  ].map(unpackWeights);
  const classScores = new Float32Array(wordClassCount);
  const moveScores = new Float32Array(MOVE_COUNT);
  const relationScores = new Float32Array(relations.length);

  function relationAt(state: Configuration, place: number): string {
    if (state.head[place] === 0) return 'root';
    relationFeatures(state, place, features);
    score(relation, features, relationScores);
    return relations[best(relationScores)];
  }

  return (words) => {
    classifyWords(words, wordClass, classScores);
    const state = new Configuration(words);
    while (!state.isDone) {
      moveFeatures(state, features);
      score(move, features, moveScores);
      state.apply(best(moveScores, state.allows));
    }
    const parse: Parse = { heads: [], relations: [] };
    for (let place = PADDING; place < words.end; place++) {
      parse.heads.push(Math.max(state.head[place] - PADDING, -1));
      parse.relations.push(relationAt(state, place));
    }
    return parse;
  };
}

async function readParser(): Promise<Parser> {
  const [stored, tagsOf] = await Promise.all([import('./parser.model.json'), loadChineseTagger()]);
  const parse = compileParser(stored.default);
  return (sentence) => parse(describeWords(sentence.tokens, tagsOf(sentence)));
}

let parser: Parser | undefined;

/** The dependency parser for Chinese. */
export async function loadParser(): Promise<Parser> {
  parser ??= await readParser();
  return parser;
}
