import type { Expression, Kind } from '../types.ts';
import { numbered, oneOfEach, type Situation } from './situations.ts';

const SUITS = { hearts: 'red', diamonds: 'red', clubs: 'black', spades: 'black' };
const RANKS = ['ace', 2, 3, 4, 5, 6, 7, 8, 9, 10, 'jack', 'queen', 'king'];
const CARDS: Kind[] = Object.entries(SUITS).flatMap(([suit, colour]) =>
  RANKS.map((rank) => ({ count: 1, attributes: { suit, rank, colour } })),
);
export const DAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

/** What an English problem need not list. Longer words come first. */
export const SITUATIONS: Situation[] = [
  {
    family: 'die',
    words: 'number cubes?|dices?|die',
    lasting: true,
    size: 6,
    kinds: (size = 6) => numbered('number', 1, size).kinds(),
  },
  { family: 'coin', words: 'coins?', lasting: true, ...oneOfEach('side', ['heads', 'tails']) },
  { family: 'spinner', words: 'spinners?|wheel', lasting: true, kinds: () => undefined },
  {
    family: 'child',
    words: 'children|child|kids|babies|baby|births',
    lasting: true,
    ...oneOfEach('sex', ['boy', 'girl']),
  },
  {
    family: 'deck',
    words: 'decks?|playing cards?|pack(?= of (?:52 )?(?:\\w+ )?cards| of 52)',
    size: 52,
    kinds: (size = 52) => (size === 52 ? CARDS : undefined),
  },
  { family: 'alphabet', words: 'alphabet', ...oneOfEach('letter', [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']) },
  { family: 'week', words: 'days? of the week', lasting: true, ...oneOfEach('day', DAYS) },
  { family: 'year', words: 'months? of the year', lasting: true, ...oneOfEach('month', MONTHS) },
];

/** Words for several values at once, or for one value by another name. */
export const CLASSES: Record<string, Expression[]> = {
  face: ['jack', 'queen', 'king'],
  picture: ['jack', 'queen', 'king'],
  court: ['jack', 'queen', 'king'],
  J: ['jack'],
  Q: ['queen'],
  K: ['king'],
  A: ['ace'],
  H: ['heads'],
  T: ['tails'],
  vowel: [...'AEIOU'],
  consonant: [...'BCDFGHJKLMNPQRSTVWXYZ'],
  weekend: DAYS.slice(5),
  weekday: DAYS.slice(0, 5),
  male: ['boy', 'man'],
  female: ['girl', 'woman'],
  pupil: ['boy', 'girl'],
  student: ['boy', 'girl'],
  son: ['boy'],
  daughter: ['girl'],
};

export const COLOURS = new Set(
  'red blue green yellow white black orange purple pink brown grey gray gold silver violet'.split(' '),
);

/** Pairs of which a thing is one or the other. Each side lists words that mean the same. */
export const OPPOSITES: [string, string][] = [
  ['boy man male', 'girl woman female'],
  ['defective faulty defect broken bad rotten damaged spoiled', 'good work acceptable'],
  ['win', 'lose'],
  ['support favour favor', 'oppose'],
  ['heads', 'tails'],
  ['hit', 'miss'],
  ['make', 'miss'],
  ['score', 'miss'],
  ['accept acceptable approve', 'reject'],
  ['pass succeed success successful', 'fail failure unsuccessful'],
  ['work function operate', 'fail failure'],
  ['survive recover live alive', 'die death dead'],
  ['correct correctly right', 'wrong incorrect incorrectly wrongly'],
  ['positive', 'negative'],
  ['truth', 'lie'],
  ['present', 'absent'],
  ['late', 'punctual'],
  ['survive', 'fail failure'],
  ['left\u00a0handed', 'right\u00a0handed'],
  ['dead', 'work'],
  ['success', 'miss defective faulty'],
  ['rain wet', 'dry'],
  ['guilty', 'innocent'],
  ['sick ill diseased', 'healthy'],
];

const COINS = new Map(Object.entries({ penny: 1, pennies: 1, nickel: 5, dime: 10, quarter: 25 }));

/** What a coin or a sum of money is worth, in cents or pence: dime, 20p, $5. */
export function worthOf(word: string): number | undefined {
  const [, dollars, cents] = /^\$([\d.]+)$|^(\d+)[pc]$/.exec(word) ?? [];
  if (dollars) return Math.round(100 * Number(dollars));
  return cents ? Number(cents) : (COINS.get(word) ?? COINS.get(word.replace(/s$/, '')));
}

/** Deeds that are done once anyone does them: the target is hit, the problem is solved. */
export const DONE_BY_ANY = 'hit solved detected destroyed decoded noticed spotted caught found'.split(' ');

/** Small words that are passed over, although one for the other reverses what is said: on campus, off campus. */
export const CONTRASTS = [
  'on off',
  'in out outside',
  'up down',
  'before after',
  'home away',
  'for against',
  'to from',
].map((words) => words.split(' '));
