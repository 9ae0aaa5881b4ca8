import { range } from '../../../build.ts';
import type { Entry } from '../../../grammar/lexer.ts';
import type { Statement } from '../../../scene/facts.ts';
import { forms } from '../symbols.ts';

// Sets of whole numbers that the text gives by conditions: 大于2且不超过20的所有奇数.

/** A set must lie well within this, or it is taken to have no end. */
const FARTHEST = 1100;

type NumberTest = (n: number, a: number, b: number) => boolean;

function isPrime(n: number): boolean {
  return n > 1 && range(2, Math.floor(Math.sqrt(n))).every((divisor) => n % divisor !== 0);
}

const N = String.raw`(-?\d{1,4})`;
const BOUNDS: [string, NumberTest][] = [
  [`绝对值(?:不大于|不超过)${N}`, (n, a) => Math.abs(n) <= a],
  [`绝对值小于${N}`, (n, a) => Math.abs(n) < a],
  [`(?:不大于|不超过|小于或?等于)${N}`, (n, a) => n <= a],
  [`(?:不小于|大于或?等于)${N}`, (n, a) => n >= a],
  [`小于${N}`, (n, a) => n < a],
  [`大于${N}`, (n, a) => n > a],
  [`${N}≤[a-z]≤${N}`, (n, a, b) => n >= a && n <= b],
  [`${N}<[a-z]≤${N}`, (n, a, b) => n > a && n <= b],
  [`${N}≤[a-z]<${N}`, (n, a, b) => n >= a && n < b],
  [`${N}<[a-z]<${N}`, (n, a, b) => n > a && n < b],
  [`${N}以内`, (n, a) => n >= 0 && n <= a],
  [
    `${N}[~到至]${N}(?:之间|中)?(?=的?(?:所有|全[体部]|一个)?的?正?[奇偶质素合])`,
    (n, a, b) => n >= a && n <= b,
  ],
  [`${N}的(?=(?:所有|全[体部])?正?[约因]数)`, (n, a) => n > 0 && a % n === 0],
  ['一位(?=.{1,2}数)', (n) => n >= 0 && n <= 9],
  ['两位(?=的?[奇偶质素合])', (n) => n >= 10 && n <= 99],
];
const KINDS: [string, NumberTest][] = [
  ['正', (n) => n > 0],
  ['非负|自然', (n) => n >= 0],
  ['负', (n) => n < 0],
  ['非零', (n) => n !== 0],
  ['奇', (n) => n % 2 !== 0],
  ['偶', (n) => n % 2 === 0],
  ['[质素]', isPrime],
  ['合', (n) => n > 1 && !isPrime(n)],
  ['[整约因]', () => true],
];

function anyOf(conditions: [string, NumberTest][]): string {
  return `(?:${conditions.map(([pattern]) => pattern).join('|')})`;
}

const CONDITIONS = [...BOUNDS, ...KINDS].map(([pattern, test]) => ({
  words: new RegExp(`^(?:${pattern})`),
  test,
}));

function numbers(members: number[]): Statement[] {
  return [{ type: 'things', mention: { members, noun: '数' } }];
}

function numbersThatAre(description: string): Statement[] | undefined {
  let members = range(-FARTHEST, FARTHEST);
  for (let at = 0; at < description.length; ) {
    const rest = description.slice(at);
    const condition = CONDITIONS.find(({ words }) => words.test(rest));
    const [matched = ' ', a, b] = condition?.words.exec(rest) ?? [];
    if (condition) members = members.filter((n) => condition.test(n, Number(a), Number(b)));
    at += matched.length;
  }
  const bounded = members.length > 1 && members.every((n) => Math.abs(n) < FARTHEST - 50);
  return bounded ? numbers(members) : undefined;
}

export const NUMBER_SETS: Entry[] = [
  forms(
    'says',
    `(?:${anyOf(BOUNDS)}(?:并?且|而|但)?){1,3}的?(?:所有|全[体部]|一个)?的?${anyOf(KINDS)}{1,3}数`,
    ([description]) => numbersThatAre(description),
  ),
  forms('says', '前(\\d{1,3})个(正整|正?奇|正偶|[质素])数', ([, count, kind]) => {
    const tests = CONDITIONS.filter(({ words }) => words.test(kind.slice(-1)));
    const members = range(1, FARTHEST).filter((n) => tests.every(({ test }) => test(n, 0, 0)));
    return members.length >= Number(count) ? numbers(members.slice(0, Number(count))) : undefined;
  }),
];

export function freelyDrawn(names: string[]): Statement[] {
  return [
    { type: 'cue', cue: 'again' },
    { type: 'draw', manner: 'choose', count: 1, times: names.length },
    { type: 'replace', replaced: true },
    { type: 'name', names },
  ];
}

/** a、b∈{1、2、…、6}: each letter is drawn freely from the set. */
export function lettersFrom(names: string[], list: string): Statement[] {
  const [head, last] = list.split('、…、');
  const listed = head.split('、').map(Number);
  const members = [
    ...listed,
    ...(last ? range(listed[listed.length - 1] + 1, Math.min(Number(last), 1000)) : []),
  ];
  return [{ type: 'cue', cue: 'from' }, { type: 'things', mention: { members } }, ...freelyDrawn(names)];
}
