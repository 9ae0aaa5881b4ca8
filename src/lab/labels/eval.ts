import { labelProblem } from '../../analyzers/probability/labels/labels.ts';
import { predictSpans } from '../../analyzers/probability/labels/passes.ts';
import {
  CONTEXT_TEMPLATES,
  PASS_TEMPLATES,
  paperTemplates,
  windowTemplates,
} from '../../analyzers/probability/labels/templates.ts';
import type { LabelledSpan } from '../../analyzers/probability/types.ts';
import { groupFolds, outOfFold, pick } from '../../learn/folds.ts';
import { seededRandom } from '../../learn/random.ts';
import { loadToTraditional } from '../../text/script.ts';
import type { LabOptions } from '../data.ts';
import { printTable, type ReportRow } from '../report.ts';
import { type Corpus, type Problem, readCorpus, readGiven, withOptions } from './corpus.ts';
import { type Example, examplesOf, learnPasses, type Recipe, trainingExamples } from './learn.ts';
import { areAlike, groupsOf, type Wording, wordingOf } from './likeness.ts';
import { scoreSpans } from './score.ts';

const FOLDS = 5;
const SHIPPED: Recipe = { passes: PASS_TEMPLATES, chain: true };

const onePass = (templates: string[], chain = true): Recipe => ({ passes: [templates], chain });

/** The paper's Tables 8 and 9, then our additions. */
function featureRecipes(): [string, Recipe][] {
  const paper = Object.entries(paperTemplates(5));
  const groups = [...paper, ...Object.entries(CONTEXT_TEMPLATES)];
  const upTo = (count: number): string[] => groups.slice(0, count).flatMap(([, templates]) => templates);
  return [
    ['Maximum entropy, W to D', onePass(upTo(paper.length), false)],
    ['Maximum entropy, all features', onePass(upTo(groups.length), false)],
    ['CRF, W to D, window 3', onePass(Object.values(paperTemplates(3)).flat())],
    ...groups.map(([name], index): [string, Recipe] => [
      index ? `+ ${name}` : `CRF, ${name}`,
      onePass(upTo(index + 1)),
    ]),
    ['+ second pass', SHIPPED],
  ];
}

/** The paper's Table 7, on characters alone. */
function windowRecipes(): [string, Recipe][] {
  return [3, 5].flatMap((size) =>
    Array.from({ length: size }, (_, index): [string, Recipe] => [
      `Window ${size}, runs of up to ${index + 1}`,
      onePass(windowTemplates('char', size, index + 1)),
    ]),
  );
}

/** Each example's spans by a model that saw neither it nor its group of like-worded problems. */
function crossValidate(examples: readonly Example[], recipe: Recipe): LabelledSpan[][] {
  const folds = groupFolds(groupsOf(examples.map(({ text }) => text)), FOLDS, seededRandom(1));
  return outOfFold(folds, (train) => {
    const passes = learnPasses(pick(examples, train), recipe);
    return (row) => predictSpans(passes, examples[row]);
  });
}

function scoreOnDev(train: readonly Example[], dev: readonly Example[], recipe: Recipe): ReportRow {
  const passes = learnPasses(train, recipe);
  return scoreSpans(
    dev.map((example) => predictSpans(passes, example)),
    dev,
  );
}

async function reportShipped(corpus: Corpus, dev: Problem[]): Promise<void> {
  const toTraditional = await loadToTraditional();
  const trained = Object.values(corpus)
    .flat()
    .map(({ text }) => wordingOf(text));
  const isNew = (wording: Wording): boolean => !trained.some((other) => areAlike(wording, other));
  const sets: Record<string, Problem[]> = {
    'As published': dev,
    'With options pasted': dev.map(withOptions),
    'In Traditional': dev.map(({ text, spans }) => ({ text: toTraditional(text), spans })),
    'Worded unlike any training problem': dev.filter(({ text }) => isNew(wordingOf(text))),
  };
  const rows: ReportRow[] = [];
  for (const [name, problems] of Object.entries(sets)) {
    const found = await Promise.all(problems.map(({ text }) => labelProblem(text)));
    rows.push({ Problems: name, n: problems.length, ...scoreSpans(found, problems) });
  }
  printTable('The shipped model on real dev problems (F1, %)', rows);
}

async function reportSources(corpus: Corpus): Promise<void> {
  const found = crossValidate(await trainingExamples(Object.values(corpus).flat()), SHIPPED);
  const rows = Object.entries(corpus).map(([name, problems]) => ({
    Problems: name,
    n: problems.length,
    ...scoreSpans(found.splice(0, problems.length), problems),
  }));
  printTable('The shipped recipe, cross-validated (F1, %)', rows);
}

/** Trains on real problems only: the written ones were made after reading the train file. */
async function reportComparisons(corpus: Corpus, dev: Example[] | undefined): Promise<void> {
  const real = await trainingExamples([...corpus.given, ...corpus.real]);
  const score = (recipe: Recipe): ReportRow =>
    dev ? scoreOnDev(real, dev, recipe) : scoreSpans(crossValidate(real, recipe), corpus.given);
  const where = dev ? 'on dev' : 'cross-validated';
  for (const [title, recipes] of Object.entries({ Features: featureRecipes(), Windows: windowRecipes() })) {
    printTable(
      `${title}, trained on real problems, ${where}`,
      recipes.map(([name, recipe]) => ({ Model: name, ...score(recipe) })),
    );
  }
}

/** Scores on dev, or with `--cv` by cross-validation. `--compare` gives the paper's comparisons instead. */
export async function run({ data, flags }: LabOptions): Promise<void> {
  const corpus = readCorpus(data);
  const dev = flags.has('cv') ? undefined : readGiven(data, 'dev');
  if (flags.has('compare')) await reportComparisons(corpus, dev && (await examplesOf(dev)));
  else if (dev) await reportShipped(corpus, dev);
  else await reportSources(corpus);
}
