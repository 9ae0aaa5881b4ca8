import { pattern, rewrite, type Source } from '../../source.ts';

// 记X为取到红球的个数, and then P(X=2), E(X), X的分布列: the words are put in place of the letter.

const LETTER = '[XYZξη]';
const NAMED = `(?:随机变量)?(${LETTER})`;
const WORDS = '((?:(?!概率)[^,。.;XYZξη]){2,36}?)(?:\\(单位[^()]*\\))?';
const END = '(?=,(?![\\d例]|[^,。]*(?:数量|个数)[。.])|[。.;]|$)';
const FIGURE = '(?:概率)?分布[列律]?|(?:数学)?期望值?|均值|方差';

const DEFINITIONS: [form: RegExp, letterLast: boolean][] = [
  [pattern(`(?:假?设|记|用|令|以|若用?)?${NAMED}(?:表示|为(?![随一\\d]))${WORDS}${END}`), false],
  [pattern(`(?:设|记|令)${NAMED}=((?=[^,。;]*[a-z])[^,。.;]{1,20})${END}`), false],
  [
    pattern(
      `(?<=^|[,。.;)])(?:若?(?:假?设|记|令)|(?=[^,。.;]*[记设]为))${WORDS}(?<![记设])[记设]?为${NAMED}${END}`,
    ),
    true,
  ],
];

/** 求红球个数X的分布列 names the variable as it asks about it. */
const APPOSITION = pattern(
  `(?<=求|则|^|[,。.;)])([^,。.;求则XYZξη()]{2,36}(?:[数和积值分额]|(?<!变)量))(${LETTER})(?:\\(.\\))?(?=的|[=<>≤≥])`,
);

const COMPARISONS: Record<string, string> = {
  '=': '等于',
  '>': '大于',
  '<': '小于',
  '≥': '不小于',
  '≤': '不大于',
  '≠': '不等于',
};

/** Asks for each of the distribution, the mean and the variance in a sentence of its own. */
function spellFigures(source: Source): Source {
  const sign = `[ED](?:[([]${LETTER}[)\\]]|${LETTER})`;
  const letterIn = (text: string): string => text.replace(/[ED()[\]]/g, '');
  return rewrite(source, [
    [/(?<=均值)\(数学期望\)/g, ''],
    [pattern(`(?<=${LETTER}的[^。.;]{0,16}(?:${FIGURE}))${sign}`), ''],
    [
      pattern(`(?:${FIGURE})?(${sign})`),
      ([, written]) => `${letterIn(written)}的${written[0] === 'E' ? '期望' : '方差'}`,
    ],
    [
      pattern(`(${LETTER})的(?:${FIGURE})(?:(?:[、和与]|以?及|,并求出?)(?:其|它的|\\1的)?(?:${FIGURE}))+`),
      ([asked, letter]) =>
        Array.from(asked.matchAll(pattern(FIGURE)), ([figure]) => `${letter}的${figure}`).join(';求'),
    ],
  ]);
}

/** 记其中最小的编号为k: any letter may name a figure of the things drawn. */
const OTHER_LETTER =
  /[记设令][^,。.;]{0,12}(?:[最较][大小][^,。.;]{0,4}|[之的][和积差])为([kmnsSTN])(?=[,。.;])/;

export function expandVariables(plain: Source): Source {
  const other = !plain.text.includes('X') && OTHER_LETTER.exec(plain.text)?.[1];
  const source = other ? rewrite(plain, [[pattern(`(?<![A-Za-z])${other}(?![A-Za-z])`), 'X']]) : plain;
  const variables = new Map<string, string>();
  const define = (letter: string, words: string, left: string): string => {
    variables.set(letter, words);
    return left;
  };
  const undefinedText = rewrite(source, [
    ...DEFINITIONS.map(
      ([form, letterLast]) =>
        [
          form,
          ([, first, second]: RegExpExecArray) =>
            letterLast ? define(second, first, '') : define(first, second, ''),
        ] as const,
    ),
    [APPOSITION, ([, words, letter]) => define(letter, words, letter)],
  ]);
  if (variables.size === 0) return plain;
  const letter = `(?:随机变量)?([${[...variables.keys()].join('')}])`;
  const compared = (sign: string, value: string): string => `${COMPARISONS[sign]}${value}`;
  return rewrite(spellFigures(undefinedText), [
    [/(?<=的概率)P\([^()]{3,9}\)/g, ''],
    [
      pattern(`(-?\\d+)([<≤])${letter}([<≤])(-?\\d+)`),
      ([, low, above, name, below, high]) =>
        `${name}${compared(above === '<' ? '>' : '≥', low)}且${compared(below, high)}`,
    ],
    [pattern(`${letter}([=<>≤≥≠])(-?[\\d.]*\\d)`), ([, name, sign, value]) => name + compared(sign, value)],
    [pattern(`(?<=P\\(${LETTER}[^()]{1,16}\\))(?:[和与、,]|以?及)(?=P\\()`), ';求'],
    [pattern(`(?:概率)?P\\((${LETTER}[^()|]{1,16})\\)`), ([, event]) => `${event}的概率`],
    [pattern(`${letter}(?=的|[不等大小为是可取])`), ([, name]) => variables.get(name) ?? name],
  ]);
}
