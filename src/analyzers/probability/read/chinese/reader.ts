import type { Model, Reading, ReadingReason } from '../../types.ts';
import { splitOptions, splitSections } from '../layout.ts';
import { checkAllPlausible, checkPlausible } from '../plausibility.ts';
import { type Answerable, assemble, type ReadOptions } from '../reading.ts';
import { sourceOf } from '../source.ts';
import { clausesOf } from './clauses.ts';
import { readFigures } from './figures/figures.ts';
import { withFamilies } from './given/families.ts';
import { checkAsked } from './misasked.ts';
import { narrativeOf } from './narrative.ts';
import { decimalsAsked, normalise, plainText } from './normalise.ts';
import { readSection } from './sections.ts';
import { findSize } from './sizes.ts';

/** Each question is read against all that came before it, so a text with more than these, which is no one problem, would be slow. */
const MOST_CLAUSES = 80;
const MOST_QUESTIONS = 30;
const FEWEST_IN_TABLE = 6;

/** Problems that no count can solve, and the words that show it. */
const OUT_OF_REACH: [ReadingReason, RegExp][] = [
  [
    'continuous',
    /区间(?!车|[^,。]*[,、][^,。]*(?:[增减]|单调|整数|[内中上]的(?:[^,。]{0,4}[为是]|概率)))|随机时[间刻]|[区圆形]域?内[随任]|正态分布|密度函数|(?:线段|圆周|数轴)上(?:随机|任)|[随任][机意]?[取选投]一[个点]?(?:实数|点(?!数)(?<!“\(.*))/,
  ],
  [
    'needs-figure',
    /^(?!.*(?:等[分份]|相等|相同|[均平]分|平均|均匀|一样|圆心角|°|占|概率(?:分别)?[是为]\d)).*转盘|阴影|统计图|直方图|茎叶图/,
  ],
];

/** The model of a text that asks for one value, if it is understood. */
function modelOf(text: string): Model | undefined {
  const { text: normal } = normalise(sourceOf(text));
  const [answer] = readSection(narrativeOf(normal, true), splitSections(normal)).map(checkPlausible);
  return (!answer?.reason && answer?.model) || undefined;
}

/** Why a part has no number. What is estimated from a frequency needs no picture, and a table may be pasted in. */
function reasonFor(text: string, { reason, model }: Answerable): ReadingReason | undefined {
  if (reason === 'not-a-number' || (!reason && model?.estimate)) return reason;
  const obstacle = OUT_OF_REACH.find(([, words]) => words.test(text))?.[0];
  const tableMissing = /[下右左]表/.test(text) && (text.match(/\d+/g) ?? []).length < FEWEST_IN_TABLE;
  return (
    obstacle ?? (tableMissing || (reason && /如图|图中|[下右左][图表]/.test(text)) ? 'needs-figure' : reason)
  );
}

/** Reads a Chinese problem, in either script. */
export function readChinese(text: string, { commonsense }: Required<ReadOptions>): Reading {
  const plain = plainText(text);
  const split = splitOptions(plain, /概率|[机几]率|求|多少/);
  // Events listed under letters are no options.
  const { stem, options } =
    /下列.{0,4}事件.{0,3}概率[:。.\s]*$/.test(split.stem.text) &&
    split.options.every(({ value }) => value === null)
      ? { stem: plain, options: [] }
      : split;
  const source = normalise(stem);
  const whole = { start: 0, end: source.text.length };
  if (
    clausesOf(source.text, whole).length > MOST_CLAUSES ||
    source.text.split(/概率|频率|多少|_/).length > MOST_QUESTIONS
  ) {
    return assemble(
      source,
      [{ question: whole, model: null, reason: 'not-understood', unread: [whole], assumptions: [] }],
      options,
    );
  }
  const root = splitSections(source.text);
  const figures = commonsense && readFigures(source.text, root);
  if (figures) return assemble(source, figures, options, decimalsAsked(stem.text));
  let answers = checkAllPlausible(readSection(narrativeOf(source.text, commonsense), root));
  if (commonsense) answers = withFamilies(source.text, root, answers, decimalsAsked(stem.text));
  if (commonsense && answers.every(({ reason }) => reason))
    answers = findSize(source.text, modelOf) ?? answers;
  answers = answers.map((answer) => checkAsked(source.text, answer));
  const explained = answers.map((answer) => ({ ...answer, reason: reasonFor(source.text, answer) }));
  return assemble(source, explained, options, decimalsAsked(stem.text));
}
