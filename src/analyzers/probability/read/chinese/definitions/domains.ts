import { pattern, type Rewrite } from '../../source.ts';

// a,b∈{1,2,3} says that each letter is a number drawn from the set.

const LETTERS = '[a-z](?:[,、和][a-z])*';
const SET = '\\{?(?:[-\\d/…√.π]+[,、]){1,15}(?:[-\\d/√π]|\\.(?=\\d))+\\}?';

function drawing(letters: string, set: string, distinct: boolean): string {
  const names = letters.split(/[,、和]/);
  const manner = names.length === 1 ? '任取' : distinct ? '不放回地依次取' : '有放回地依次取';
  return `从${set.replace(/[{}]/g, '')}中${manner}${names.length}个数,${names.length > 1 ? '分别' : ''}记为${names.join('、')}`;
}

/** The story of how the letters come by their values adds nothing, if it holds no number or condition. */
const NAMING = '(?:[^。\\d不放]*记为[a-z],)?';

export const DOMAINS: Rewrite[] = [
  [/(?<=[取选]出?一个(?:数字?|元素))[a-z](?=[,。.;])/g, ([letter]) => `记为${letter}`],
  [/记下(?:数字|号码|编号|标号)([a-z])(?=[,。.;后])/g, ([, letter]) => `记为${letter}`],
  [
    /(?<=∈[^。]*)[,。.]?(?:现|从中)?(?:随机|任意?)地?(?:取定?|选取?)(?:一[个组对])?\(?[a-z](?:[,、][a-z])*\)?(?=[,。.])/g,
    '',
  ],
  [
    pattern(
      `(?<=^|[,。.;且])${NAMING}(?:设|已知|若|且|其中|如果)*(?:实数|整数)?(${LETTERS})∈(${SET})(,?且?(?:[a-z]≠[a-z]|${LETTERS}[互各]不相[同等]))?`,
    ),
    ([, letters, set, distinct]) => drawing(letters, set, !!distinct),
  ],
  [
    pattern(
      `(?<=^|[,。.;])(?:设|已知|若|如果)?(${LETTERS})(?:都|均|分别|各)?是?从(?:集合)?(${SET})中(?:随机|任意?)地?[选抽]?取(?:的数)?\\((不?)可以?(?:相同|相等|重复)\\)`,
    ),
    ([, letters, set, distinct]) => drawing(letters, set, !!distinct),
  ],
  [
    /正整数([a-z])[,、]([a-z])\(\1≤(\d+),\2≤(\d+)\)可以?(?:任意|随机)选?取/g,
    ([, first, second, ...most]) =>
      `,${[first, second].map((letter, at) => drawing(letter, `1~${most[at]}`, false)).join(',')}`,
  ],
];
