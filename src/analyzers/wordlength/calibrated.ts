import { softmax } from '../../learn/logistic.ts';
import { mean, sum } from '../../learn/statistics.ts';
import { type Classifier, type Reading, readPassages } from './classifier.ts';
import { UNKNOWN_WORD } from './features.ts';
import type { Model } from './model.ts';
import { type Term, wordsIn } from './passages.ts';
import type { Bar, Kind, LengthReason, LengthsVerdict, TextType, Verdict, WordsVerdict } from './types.ts';

/** A text is none of the chosen types if reading it cuts their chance to less than this part of what it was. */
const LEAST_SUPPORT = 0.3;
/** An abstract is academic prose, so a likeness to one of the two is never held against the other. */
const TWINS: Partial<Record<Kind, TextType>> = { abstract: 'academic', academic: 'abstract' };
const LENGTH_REASONS = 3;
const WORD_REASONS = 8;

/** The verdict among the chosen types, and those types from the likeliest down. */
function choose(
  { kinds }: Classifier,
  scores: readonly number[],
  types: readonly TextType[],
): { verdict: Verdict; ranking: TextType[] } {
  const scoreOf = (type: TextType): number => scores[kinds.indexOf(type)];
  const chances = softmax(types.map(scoreOf));
  const ranking = types.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  const probabilities = Object.fromEntries(types.map((type, at) => [type, chances[at]]));
  return { verdict: { status: 'decided', type: ranking[0], probabilities }, ranking };
}

/** The lengths at which the text is nearest to the first type's mean, as against the second's. */
function lengthReasons(
  { profiles }: Model,
  bars: readonly Bar[],
  rivals: readonly TextType[],
): LengthReason[] {
  if (rivals.length < 2) return [];
  const [first, second] = rivals.map((type) => profiles.letters[type].means);
  const lead = ({ percent, typical }: LengthReason): number =>
    ((percent - typical[1]) ** 2 - (percent - typical[0]) ** 2) / (typical[0] + typical[1] + 1);
  return bars
    .map(({ length, percent }, at): LengthReason => ({ length, percent, typical: [first[at], second[at]] }))
    .filter((reason) => lead(reason) > 0)
    .sort((a, b) => lead(b) - lead(a))
    .slice(0, LENGTH_REASONS);
}

export function lengthsVerdict(
  model: Model,
  passages: readonly Term[][],
  types: readonly TextType[],
  bars: readonly Bar[],
): LengthsVerdict {
  const { verdict, ranking } = choose(model.lengths, readPassages(model.lengths, passages).scores, types);
  return { ...verdict, reasons: lengthReasons(model, bars, ranking) };
}

/** The words that add most to the score of `kind` over the mean score of its rivals. */
function wordReasons(
  { kinds, weights, columns }: Classifier,
  { rows }: Reading,
  kind: Kind,
  rivals: readonly Kind[],
): string[] {
  const values = new Float64Array(columns.size);
  for (const row of rows)
    for (let at = 0; at < row.indices.length; at++) values[row.indices[at]] += row.values[at];
  const leads: [word: string, lead: number][] = [];
  for (const [name, column] of columns) {
    if (values[column] === 0 || !/^w:\p{L}/u.test(name)) continue;
    const weightOf = (each: Kind): number => weights[kinds.indexOf(each)][column];
    const lead = values[column] * (weightOf(kind) - mean(rivals.map(weightOf)));
    if (lead > 0) leads.push([name.slice(2), lead]);
  }
  leads.sort((a, b) => b[1] - a[1]);
  return leads.slice(0, WORD_REASONS).map(([word]) => word);
}

/** The model has no weights for words that do not exist, and would judge by the few that do. */
function isGibberish({ count }: Classifier, passage: readonly Term[]): boolean {
  return (count(passage).get(UNKNOWN_WORD) ?? 0) > wordsIn(passage) / 2;
}

/** The model weighs every kind that it knows, chosen or not; that is how it can say "none of these". */
export function wordsVerdict(
  classifier: Classifier,
  passages: readonly Term[][],
  types: readonly TextType[],
): WordsVerdict {
  const reading = readPassages(classifier, passages);
  const { verdict, ranking } = choose(classifier, reading.scores, types);
  const chances = isGibberish(classifier, passages[passages.length >> 1])
    ? classifier.kinds.map((kind) => Number(kind === 'other'))
    : softmax(reading.scores);
  const isChosen = classifier.kinds.map((kind) =>
    types.some((type) => type === kind || type === TWINS[kind]),
  );
  const fit = Math.min(1, sum(chances.filter((_, at) => isChosen[at])));
  const nearest = classifier.kinds[chances.indexOf(Math.max(...chances))];
  const isNamed = fit >= (LEAST_SUPPORT * types.length) / chances.length;
  const forms = isNamed
    ? wordReasons(classifier, reading, ranking[0], ranking.slice(1))
    : wordReasons(classifier, reading, nearest, types);
  const terms = passages.flat();
  const reasons = forms.map((form) => terms.find((term) => term.form === form)?.written ?? form);
  return { ...verdict, ...(!isNamed && { status: 'none-of-these', type: null }), fit, nearest, reasons };
}
