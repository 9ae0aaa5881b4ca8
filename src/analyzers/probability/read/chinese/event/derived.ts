import { PAIR_RELATIONS } from '../../../commonsense/mathematics.ts';
import type { Expression } from '../../../types.ts';
import { and, apply, unknown } from '../../build.ts';
import type { Sense } from '../../grammar/lexer.ts';
import { everything, mayBeZero } from '../../scene/events.ts';
import type { Experiment } from '../../scene/experiment.ts';
import { pairOf } from '../../scene/numbers.ts';
import { OTHERS } from './quantifiers.ts';

/** What two numbers may be drawn as, and the figures that follow from that. */
const USES: [told: RegExp, terms: Record<string, (a: Expression, b: Expression) => Expression>][] = [
  [
    /(?:长方形|矩形)的(?:长[和与、]宽|两条?邻?边)/,
    { 周长: (a, b) => apply('*', 2, apply('+', a, b)), 面积: (a, b) => apply('*', a, b) },
  ],
  [/直角三角形的两条?直角边|菱形的两条?对角线/, { 面积: (a, b) => apply('/', apply('*', a, b), 2) }],
  [/底数.*指数/, { 幂: (a, b) => apply('^', a, b) }],
  [/底数.*真数/, { 对数: (a, b) => apply('log', a, b) }],
  [/被除数.*除数/, { 商: (a, b) => apply('/', a, b) }],
  [/被减数.*减数/, { 差: (a, b) => apply('-', a, b) }],
  [/指数.*底数/, { 幂: (a, b) => apply('^', b, a) }],
  [/真数.*底数/, { 对数: (a, b) => apply('log', b, a) }],
  [/(?<!被)除数.*被除数/, { 商: (a, b) => apply('/', b, a) }],
  [/(?<!被)减数.*被减数/, { 差: (a, b) => apply('-', b, a) }],
];

const SUBTRACTION = /([^,。]+)(?<!被)减(?![少小数])([^,。]+)/;

/** The one thing that some words name, by its turn or by who drew it. */
function thingIn({ referents }: Experiment, words: string): number | undefined {
  const named = [...referents].find(([name, things]) => things.length === 1 && words.includes(name));
  return named?.[1][0] ?? (/第一|先/.test(words) ? 0 : /第二|后/.test(words) ? 1 : undefined);
}

/** Where the story takes one number from the other, their difference has a sign. It is a blank if the order is unclear. */
function signedDifference(experiment: Experiment, story: string, pair: Expression[]): [string, Expression][] {
  const sides = SUBTRACTION.exec(story)?.slice(1) ?? [];
  if (sides.length === 0 || sides[0].includes('大')) return [];
  const [a, b] = sides.map((words) => thingIn(experiment, words));
  const term = a === undefined || b === undefined || a === b ? unknown(OTHERS) : apply('-', pair[a], pair[b]);
  return ['差', '之差'].map((word) => [word, term]);
}

/** A number of two digits whose tens are drawn second. */
function reversedNumeral(
  experiment: Experiment,
  story: string,
  [a, b]: Expression[],
): [string, Expression][] {
  const tens = /[^,。、]+(?=(?:[作当为]|放在)十位)/.exec(story)?.[0];
  if (!tens || experiment.referents.has('十位')) return [];
  const second = thingIn(experiment, tens) ?? Number(/(?:[作当为]|放在)个位.*十位/.test(story));
  if (second !== 1) return [];
  // A number does not begin with 0.
  if (mayBeZero(experiment, [1])) return [['两位数', unknown(OTHERS)]];
  const digits = ['', '数字', '上的数字'].flatMap((noun): [string, Expression][] => [
    [`十位${noun}`, b],
    [`个位${noun}`, a],
  ]);
  return [['两位数', apply('+', apply('*', 10, b), a)], ...digits];
}

/** A fraction of the two numbers, and what it may be. */
function fractionWords(experiment: Experiment, text: string, [a, b]: Expression[]): [string, Sense[]][] {
  const role = /[^,。、]*(?=[作当为]+(?:[^,。、]{0,5}的)?分子)/.exec(text)?.[0] ?? '';
  const size = /[大小](?=的?(?:一个)?数?作?$)/.exec(role)?.[0];
  const first =
    experiment.referents.get('分子')?.[0] ?? thingIn(experiment, role) ?? Number(/分母.*分子/.test(text));
  const terms = size ? [apply('least', a, b), apply('greatest', a, b)] : [a, b];
  const [above, below] = (size ? size === '大' : first === 1) ? terms.toReversed() : terms;
  const reduced = PAIR_RELATIONS.coprime(a, b);
  const [proper, improper] = [apply('<', above, below), apply('>=', above, below)];
  const events = {
    最简分数: reduced,
    既约分数: reduced,
    真分数: proper,
    假分数: improper,
    最简真分数: and(reduced, proper),
    最简假分数: and(reduced, improper),
  };
  return [
    [
      '分数',
      [
        { category: 'namedTerm', value: apply('/', above, below) },
        { category: 'filler', value: true },
      ],
    ],
    ...Object.entries(events).map(([word, value]): [string, Sense[]] => [
      word,
      [{ category: 'named', value }],
    ]),
  ];
}

/** The words that the story's use of two numbers gives a meaning: 周长, where they are the sides of an oblong. */
export function derivedWords(experiment: Experiment, text: string): [word: string, senses: Sense[]][] {
  const pair = pairOf(experiment, everything(experiment));
  if (pair && /分[子母]|[组构]成一?个?分数/.test(text)) return fractionWords(experiment, text, pair);
  if (!pair || /较[大小]/.test(text)) return [];
  const [, uses] = USES.find(([told]) => told.test(text)) ?? [];
  const terms = uses
    ? Object.entries(uses).map(([word, term]) => [word, term(...pair)] as const)
    : [signedDifference, reversedNumeral].flatMap((derive) => derive(experiment, text, pair));
  return terms.map(([word, value]) => [word, [{ category: 'namedTerm', value }]]);
}
