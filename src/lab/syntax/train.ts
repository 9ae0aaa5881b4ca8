import { type Random, seededRandom, shuffled } from '../../learn/random.ts';
import { Features, type SparseWeights } from '../../text/syntax/classifier.ts';
import { moveFeatures, relationFeatures } from '../../text/syntax/features.ts';
import { classifyWords, type ParserModel } from '../../text/syntax/parser.ts';
import { Configuration, LEFT, MOVE_COUNT, RIGHT, SHIFT } from '../../text/syntax/transitions.ts';
import { describeWords, PADDING, type Words, wordClassFeatures } from '../../text/syntax/words.ts';
import { loadChineseTagger } from '../../text/tags.ts';
import { type LabOptions, writeGenerated } from '../data.ts';
import { cheapestMoves } from './oracle.ts';
import { Perceptron, packWeights } from './perceptron.ts';
import { projectTree, readTreebank, type Tree } from './treebank.ts';

interface Example {
  tree: Omit<Tree, 'tokens'>;
  words: Words;
  /** Gold heads by place. */
  heads: Int32Array;
  fold: number;
}

const FOLDS = 4;
const EPOCHS = { wordClass: 3, move: 10, relation: 3 };
const MARGINS = { wordClass: 30, move: 150, relation: 10 };
const KEPT = { wordClass: 80_000, move: 200_000, relation: 70_000 };
/** How often training follows its own move rather than the oracle's, after the first epoch. */
const EXPLORATION = 0.9;

const features = new Features();

function* epochsOf(examples: Example[], count: number, random: Random): Generator<[Example, number]> {
  for (let epoch = 0; epoch < count; epoch++) {
    for (const example of shuffled(examples, random)) yield [example, epoch];
  }
}

function trainWordClasses(examples: Example[], classes: string[], random: Random): Float32Array {
  const perceptron = new Perceptron(classes.length, MARGINS.wordClass);
  for (const [{ tree, words }] of epochsOf(examples, EPOCHS.wordClass, random)) {
    tree.wordClasses.forEach((name, index) => {
      const truth = classes.indexOf(name);
      wordClassFeatures(words, index + PADDING, features);
      words.wordClass[index + PADDING] = perceptron.learn(features, (label) => label === truth).guess + 1;
    });
  }
  return perceptron.averaged();
}

/** Gives each sentence the classes of a model that never saw it, so that later stages learn how far to trust them. */
function jackknifeWordClasses(examples: Example[], classes: string[], random: Random): void {
  const models = Array.from({ length: FOLDS }, (_, left) =>
    trainWordClasses(
      examples.filter(({ fold }) => fold !== left),
      classes,
      random,
    ),
  );
  for (const { words, fold } of examples)
    classifyWords(words, models[fold], new Float32Array(classes.length));
}

function trainMoves(examples: Example[], random: Random): Float32Array {
  const perceptron = new Perceptron(MOVE_COUNT, MARGINS.move);
  for (const [{ words, heads }, epoch] of epochsOf(examples, EPOCHS.move, random)) {
    const state = new Configuration(words);
    while (!state.isDone) {
      moveFeatures(state, features);
      const { guess, truth } = perceptron.learn(features, cheapestMoves(state, heads), state.allows);
      state.apply(epoch > 0 && random() < EXPLORATION ? guess : truth);
    }
  }
  return perceptron.averaged();
}

function trainRelations(examples: Example[], relations: string[], random: Random): Float32Array {
  const perceptron = new Perceptron(relations.length, MARGINS.relation);
  for (const [{ tree, words, heads }] of epochsOf(examples, EPOCHS.relation, random)) {
    const state = new Configuration(words);
    while (!state.isDone) state.apply([SHIFT, LEFT, RIGHT].findIndex(cheapestMoves(state, heads)));
    tree.relations.forEach((name, index) => {
      const [place, truth] = [index + PADDING, relations.indexOf(name)];
      if (truth < 0 || state.head[place] !== heads[place]) return;
      relationFeatures(state, place, features);
      perceptron.learn(features, (label) => label === truth);
    });
  }
  return perceptron.averaged();
}

/** Trains the three stages. Each keeps only so many weights. The versions of one sentence stay in one fold. */
export function trainParser(
  sentences: Pick<Example, 'tree' | 'words'>[][],
  kept: typeof KEPT,
): ParserModel<SparseWeights> {
  const random = seededRandom(1);
  const examples = sentences.flatMap((versions, index) =>
    versions.map(({ tree, words }) => {
      const heads = new Int32Array(words.form.length);
      heads.set(
        tree.heads.map((head) => (head < 0 ? 0 : head + PADDING)),
        PADDING,
      );
      return { tree, words, heads, fold: index % FOLDS };
    }),
  );
  const classes = [...new Set(examples.flatMap(({ tree }) => tree.wordClasses))];
  const relations = [...new Set(examples.flatMap(({ tree }) => tree.relations))].filter(
    (name) => name !== 'root',
  );
  const wordClass = packWeights(trainWordClasses(examples, classes, random), kept.wordClass);
  jackknifeWordClasses(examples, classes, random);
  const move = packWeights(trainMoves(examples, random), kept.move);
  const relation = packWeights(trainRelations(examples, relations, random), kept.relation);
  return { wordClassCount: classes.length, relations, weights: { wordClass, move, relation } };
}

/** Trains on each sentence twice: as jieba cuts it, and as the treebank does. */
export async function run({ data }: LabOptions): Promise<void> {
  const tagsOf = await loadChineseTagger();
  const sentences = readTreebank(data, 'train').map((gold) =>
    [projectTree(gold), gold].map((tree) => ({ tree, words: describeWords(tree.tokens, tagsOf(tree)) })),
  );
  writeGenerated('text/syntax/parser.model.json', trainParser(sentences, KEPT));
}
