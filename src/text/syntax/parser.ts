import { loadChineseTagger, type Tagger } from '../tags.ts';
import type { Sentence } from '../types.ts';
import { best, Features, type SparseWeights, score, unpackWeights, type Weights } from './classifier.ts';
import { moveFeatures, relationFeatures } from './features.ts';
import { Configuration, MOVE_COUNT } from './transitions.ts';
import { describeWords, PADDING, type Words, wordClassFeatures } from './words.ts';

/** A projective tree with one root. Both arrays have a place for each token. */
export interface Parse {
  /** The index of the token's head; -1 for the root. */
  heads: number[];
  /** Universal Dependencies v1 names, as in the Chinese GSD treebank, and `compound` inside its words. */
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

function createParser({ wordClassCount, relations, weights }: ParserModel<Weights>, tagsOf: Tagger): Parser {
  const classScores = new Float32Array(wordClassCount);
  const moveScores = new Float32Array(MOVE_COUNT);
  const relationScores = new Float32Array(relations.length);

  function relationAt(state: Configuration, place: number): string {
    if (state.head[place] === 0) return 'root';
    relationFeatures(state, place, features);
    score(weights.relation, features, relationScores);
    return relations[best(relationScores)];
  }

  return (sentence) => {
    const { tokens } = sentence;
    const words = describeWords(tokens, tagsOf(sentence));
    classifyWords(words, weights.wordClass, classScores);
    const state = new Configuration(words);
    while (!state.isDone) {
      moveFeatures(state, features);
      score(weights.move, features, moveScores);
      state.apply(best(moveScores, state.allows));
    }
    return {
      heads: tokens.map((_, index) => Math.max(state.head[index + PADDING] - PADDING, -1)),
      relations: tokens.map((_, index) => relationAt(state, index + PADDING)),
    };
  };
}

async function readParser(): Promise<Parser> {
  const [stored, tagsOf] = await Promise.all([import('./parser.model.json'), loadChineseTagger()]);
  const model = stored.default as ParserModel<SparseWeights>;
  const { wordClass, move, relation } = model.weights;
  const weights = {
    wordClass: unpackWeights(wordClass),
    move: unpackWeights(move),
    relation: unpackWeights(relation),
  };
  return createParser({ ...model, weights }, tagsOf);
}

let parser: Parser | undefined;

/** The dependency parser for Chinese. */
export async function loadParser(): Promise<Parser> {
  parser ??= await readParser();
  return parser;
}
