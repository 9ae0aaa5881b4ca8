import model from '../../analyzers/readability/english/english.model.json';
import { FEATURES } from '../../analyzers/readability/english/features.ts';
import { FORMULAS } from '../../analyzers/readability/english/formulas.ts';
import { marginsFor, SCALE } from '../../analyzers/readability/english/model.ts';
import { applyFormulas } from '../../analyzers/readability/formula.ts';
import { rangeOf } from '../../analyzers/readability/range.ts';
import { pick } from '../../learn/folds.ts';
import { groupBy } from '../../learn/grouping.ts';
import { predictLinear } from '../../learn/linear.ts';
import { rootMeanSquaredError, spearman } from '../../learn/metrics.ts';
import { seededRandom } from '../../learn/random.ts';
import { fitRidge } from '../../learn/ridge.ts';
import { mean, quantile } from '../../learn/statistics.ts';
import { printTable, type ReportRow } from '../report.ts';
import { type Example, readExamples, type Source } from './corpus.ts';
import { calibrationOf, crossValidate, heldOut, isClear } from './fit.ts';
import { learnFrom } from './learned.ts';
import { orderingOf, type Scored } from './ordering.ts';

type Text = Example & Scored & { ease: number };

const RESAMPLES = 2000;
/** The model-written passages are reported in bands that end at these grades. */
const BAND_ENDS = [1.5, 3, 5.5, 8.5, 10.5, 14];

const labelsOf = (texts: Example[]): number[] => texts.map(({ label }) => label);

/** How far the correlation would move with other texts of the kind. */
function reportBootstrap(exemplars: Text[]): void {
  const random = seededRandom(1);
  const correlations = Array.from({ length: RESAMPLES }, () => {
    const sample = pick(
      exemplars,
      exemplars.map(() => Math.floor(random() * exemplars.length)),
    );
    return spearman(
      sample.map(({ models }) => models.combined),
      labelsOf(sample),
    );
  });
  printTable('Spearman on the Common Core exemplars, resampled', [
    { '5%': quantile(correlations, 0.05), '95%': quantile(correlations, 0.95) },
  ]);
}

/** The calibration and the range are cross-validated in their turn. */
function reportGrades(texts: Text[]): void {
  const placed = crossValidate(texts, (train) => {
    const { gradeOf, margins } = calibrationOf(
      train,
      train.map(({ models }) => models.combined),
    );
    return ({ source, label, grade: truth, models, counts }) => {
      const predicted = gradeOf(models.combined);
      const widened = marginsFor(counts.words, { margins, samplingWords: model.samplingWords });
      const [low, high] = rangeOf(predicted, widened, SCALE);
      const band = source === 'written' ? (BAND_ENDS.find((end) => truth <= end) ?? truth) : label;
      return { source, band, truth, predicted, isHeld: Number(low <= truth && truth <= high) };
    };
  });
  const summaryOf = (band: number | string, own: typeof placed): ReportRow => ({
    band,
    texts: own.length,
    'mean label': mean(own.map(({ truth }) => truth)),
    'mean grade': mean(own.map(({ predicted }) => predicted)),
    'mean error': mean(own.map(({ predicted, truth }) => Math.abs(predicted - truth))),
    'in the 80% range': mean(own.map(({ isHeld }) => isHeld)),
  });
  for (const source of ['ccss', 'weebit', 'written']) {
    const own = placed.filter((text) => text.source === source);
    const bands = [...groupBy(own, ({ band }) => band)].sort(([a], [b]) => a - b);
    printTable(`Grades of ${source}, cross-validated`, [
      ...bands.map(([band, members]) => summaryOf(band, members)),
      summaryOf('all', own),
    ]);
  }
}

/** Ridge regression shows what each family adds far more cheaply than the full model. */
function reportFamilies(clear: Example[]): void {
  const families = [...new Set(['surface', ...FEATURES.map(({ family }) => family)])];
  const errorWith = (isUsed: (family: string) => boolean): number => {
    const rowOf = ({ features }: Example): number[] =>
      features.filter((_, at) => isUsed(FEATURES[at].family));
    const predicted = crossValidate(clear, (train) => {
      const ridge = fitRidge(train.map(rowOf), labelsOf(train), { penalty: 100 });
      return (example) => predictLinear(ridge, rowOf(example));
    });
    return rootMeanSquaredError(predicted, labelsOf(clear));
  };
  printTable('CLEAR RMSE of ridge regression by family, cross-validated', [
    ...families.map((family) => ({
      family,
      'with surface': errorWith((own) => own === family || own === 'surface'),
      'all but it': errorWith((own) => own !== family),
    })),
    { family: 'all', 'with surface': errorWith(() => true) },
  ]);
}

export async function reportCrossValidation(data: string): Promise<void> {
  const examples = await readExamples(data);
  const texts: Text[] = heldOut(examples).map((scores, at) => ({
    ...examples[at],
    ...scores,
    formulas: applyFormulas(FORMULAS, examples[at].counts),
  }));
  const of = (source: Source): Text[] => texts.filter((text) => text.source === source);
  printTable(
    'Spearman of the grade, cross-validated',
    (['ccss', 'onestop', 'weebit', 'clear', 'written'] as const).map((source) =>
      orderingOf(source, of(source), labelsOf(of(source))),
    ),
  );
  reportBootstrap(of('ccss'));
  const eases = of('clear').map(({ ease }) => ease);
  printTable('CLEAR ease, cross-validated', [{ RMSE: rootMeanSquaredError(eases, labelsOf(of('clear'))) }]);
  reportGrades(texts);
  reportFamilies(learnFrom(examples).measured.filter(isClear));
}
