import { range } from '../../build.ts';
import type { Statement } from '../../scene/facts.ts';

export const NUMBER_SET = '正整数|自然数|[质素]数|正[奇偶]数';

/** 不超过20的质数: the numbers of a kind up to a bound. */
export function numberSet(set: string, last: number): Statement[] {
  const isPrime = (n: number): boolean =>
    n > 1 && range(2, Math.floor(Math.sqrt(n))).every((divisor) => n % divisor !== 0);
  const belongs = (n: number): boolean =>
    /[质素]/.test(set) ? isPrime(n) : !/[奇偶]/.test(set) || n % 2 === Number(set.includes('奇'));
  return [
    {
      type: 'things',
      mention: { members: range(set === '自然数' ? 0 : 1, last).filter(belongs), noun: '数' },
    },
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
  return [
    { type: 'cue', cue: 'from' },
    { type: 'things', mention: { members } },
    { type: 'draw', manner: 'choose', count: 1, times: names.length },
    { type: 'replace', replaced: true },
    { type: 'name', names },
  ];
}
