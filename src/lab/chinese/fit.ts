import { COMPARED } from '../../analyzers/readability/chinese/comparisons.ts';
import { columnOf, PLAIN_FEATURES } from '../../analyzers/readability/chinese/features/features.ts';
import type { GradeModel } from '../../analyzers/readability/chinese/model.ts';
import {
  compileStack,
  EXTENTS,
  rowFor,
  type ScaleModel,
  type Stack,
} from '../../analyzers/readability/chinese/scale.ts';
import { typicalOf } from '../../analyzers/readability/comparisons.ts';
import type { Extent } from '../../analyzers/readability/types.ts';
import { standardDeviation } from '../../learn/statistics.ts';
import { type Estimated, fitBlend, fitWholeness, MIXES } from './blend.ts';
import { type GradedText, isPublished, passageReader } from './corpus.ts';
import { FOLDS, prepareSamples, type Sample } from './samples.ts';
import { fitExplanation, fitStack, samplesFor } from './stack.ts';

function estimateOutOfFold(samples: readonly Sample[]): Estimated[] {
  return Array.from({ length: FOLDS }).flatMap((_, fold) => {
    const others = samples.filter((sample) => sample.fold !== fold);
    const [asWhole, asExcerpt] = EXTENTS.map((extent) => compileStack(fitStack(samplesFor(extent, others))));
    return samples
      .filter((sample) => sample.fold === fold)
      .map((sample) => ({
        ...sample,
        whole: MIXES.whole[sample.kind] ? asWhole(rowFor('whole', sample.row)).grade : 0,
        excerpt: asExcerpt(rowFor('excerpt', sample.row)).grade,
      }));
  });
}

function fitScale(estimated: readonly Estimated[]): ScaleModel {
  const published = estimated.filter(isPublished);
  const stackFor = (extent: Extent): Stack => {
    const own = samplesFor(extent, published);
    const explanation = fitExplanation(
      own.map(({ row }) => row),
      own.map((sample) => sample[extent]),
    );
    return { ...fitStack(samplesFor(extent, estimated)), explanation };
  };
  const [whole, excerpt] = EXTENTS.map((extent) => fitBlend(extent, published));
  return {
    stacks: { whole: stackFor('whole'), excerpt: stackFor('excerpt') },
    blends: { whole: whole.blend, excerpt: excerpt.blend },
    margins: { whole: whole.margins, excerpt: excerpt.margins },
    wholeness: fitWholeness(estimated, excerpt.blend),
  };
}

/** What the whole training texts are like. */
function describeTexts(samples: readonly Sample[]): Pick<GradeModel, 'typical' | 'spreads'> {
  const wholes = samples.filter(({ kind }) => kind === 'whole');
  const grades = wholes.map(({ grade }) => grade);
  const typical = COMPARED.map(({ measure, valueIn }) => {
    const values = wholes.map(({ row }) => valueIn(row));
    return [measure, typicalOf(values, grades)];
  });
  const spreads = PLAIN_FEATURES.map(({ name }) => {
    const values = wholes.map(({ row }) => row[columnOf(name)]);
    return [name, standardDeviation(values)];
  });
  return { typical: Object.fromEntries(typical), spreads: Object.fromEntries(spreads) };
}

export async function fitGradeModel(texts: GradedText[]): Promise<GradeModel> {
  const { layers, samples } = prepareSamples(texts, await passageReader());
  return {
    ...layers,
    ...fitScale(estimateOutOfFold(samples)),
    ...describeTexts(samples.filter(isPublished)),
  };
}
