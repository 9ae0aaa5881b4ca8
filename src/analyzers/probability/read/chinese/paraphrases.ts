import { pattern, type Rewrite, rewrite, type Source } from '../source.ts';
import { COUNT } from './words.ts';

// Rewrites that go by meaning: names replaced by what they name, and roundabout questions by plain ones.

const DEFINITION =
  /[记设令若]?(?:假设)?(?:事件)?([A-FMN])(?:为事件|表示事件|表示|为|是|=|:):?(?:“([^”]{2,40})”|\{([^}]{2,40})\})(?!的概率)|[记设]?“([^”]{2,40})”[记为]{1,2}事件([A-FMN])/g;

const VARIABLE =
  /(?:设|记|用|令|以)?(?:随机变量)?([XYξη])(?:表示|为(?![随一]))([^,。;]{3,30})|(?:设|记)([^,。;]{3,30})为(?:随机变量)?([XYξη])(?=[,。;])/g;

/** Puts the words of a random variable in place of its letter: P(X=2) becomes …=2的概率. */
function expandVariables(source: Source): Source {
  const terms = new Map(
    Array.from(source.text.matchAll(VARIABLE), (match) => [match[1] ?? match[4], match[2] ?? match[3]]),
  );
  const signs: Record<string, string> = {
    '=': '等于',
    '>': '大于',
    '<': '小于',
    '≥': '不小于',
    '≤': '不大于',
  };
  return rewrite(source, [
    [VARIABLE, ''],
    [
      /P\(([XYξη])([=<>≤≥])(\d+)\)/g,
      ([whole, name, sign, value]) =>
        terms.has(name) ? `${terms.get(name)}${signs[sign]}${value}的概率` : whole,
    ],
    [/(?<=[数和积值])[XYξη]([=<>≤≥])/g, ([, sign]) => signs[sign]],
  ]);
}

/** Puts the words of each named event in place of its letter: P(A|B) becomes 在…的条件下,…的概率. */
function expandEvents(source: Source): Source {
  const events = new Map(
    Array.from(source.text.matchAll(DEFINITION), (match) => [
      match[1] ?? match[5],
      match[2] ?? match[3] ?? match[4],
    ]),
  );
  if (events.size === 0 || !/事件/.test(source.text)) return source;
  const letter = `([${[...events.keys()].join('')}])`;
  const words = (name: string): string => events.get(name) ?? name;
  return rewrite(source, [
    [DEFINITION, ''],
    [
      pattern(`(?:概率)?P\\(${letter}\\|${letter}\\)`),
      ([, a, b]) => `在${words(b)}的条件下,${words(a)}的概率`,
    ],
    [
      pattern(`(?:概率)?P\\(${letter}(?:([∪+])|∩?)${letter}\\)`),
      ([, a, union, b]) => `${words(a)}${union ? '或' : '且'}${words(b)}的概率`,
    ],
    [
      pattern(`(?<!的概率)P\\(${letter}\\)|(?:事件)?${letter}(?:发生)?的概率`),
      ([, a, b]) => `${words(a ?? b)}的概率`,
    ],
  ]);
}

const EQUATION = /^(?:设有?|已知)?(?:关于x的)?(?:一元二次)?(方程[^,。.]{3,24}=0)[,。.]/g;

/** Puts an equation that opens the text where a question points back at it: 上述方程. */
function expandEquation(source: Source): Source {
  const [[, equation] = []] = source.text.matchAll(EQUATION);
  if (!equation) return source;
  return rewrite(source, [
    [EQUATION, ''],
    [/(?:上述|该|此|这个)?方程(?=[有没无])/g, equation],
  ]);
}

const COEFFICIENT =
  /作为(?:一次|反比例|正比例)?函数(y=[^,。.的中]{2,12})[中的]{1,2}(?:系数)?([a-w])的?值?(?=[,。.])/g;

/** Likewise a function, one of whose coefficients is the number drawn: 作为y=kx+3的k值. */
function expandFunction(source: Source): Source {
  const [[, formula, letter] = []] = source.text.matchAll(COEFFICIENT);
  if (!formula) return source;
  return rewrite(source, [
    [COEFFICIENT, `记为${letter}`],
    [/(?:所得的?|该|此|这个)(?:一次|反比例|正比例)?函数(?!y)/g, `函数${formula}`],
  ]);
}

const HISTORY = pattern(
  `[^,。;]*(?:前面?${COUNT}次|结果|(?:连续?|了)[^,。;]{0,3}${COUNT}次)[^,。;]{0,8}(?:都|均|全部?)[是为正反摸抽出掷][^,。;]{1,10}[,。;]|[^,。;]*连续${COUNT}次(?:正面|反面|出现|掷出)[^,。;]{0,6}[,。;]|[^,。;]*前${COUNT}次中[^,。;]{1,20}[,。;]`,
);

/** Coins, dice and draws with replacement have no memory: after a run of results, a question about the next try is about one try. */
function forgetHistory(source: Source): Source {
  const { text } = source;
  const history = [...text.matchAll(HISTORY)].filter(([words]) => !words.includes('概率'));
  const next = new RegExp(`(?:第${COUNT}|下一|再.一)次[^。]*概率`).test(text.slice(history[0]?.index));
  if (
    history.length !== 1 ||
    !next ||
    !/硬币|骰子|(?<!不)放回/.test(text) ||
    text.split(/概率(?![相均都])/).length > 2
  )
    return source;
  return rewrite(source, [
    [
      HISTORY,
      ([words]) =>
        words.includes('概率')
          ? words
          : (/[抛掷投]?一[枚颗个][^,]*?(?:硬币|骰子)/.exec(words)?.[0].concat(',') ?? ''),
    ],
    [pattern(`(?:第|下|连续?)?${COUNT}次|再`), ''],
  ]);
}

/** Questions put in a roundabout way, and their plain form. */
const PARAPHRASES: Rewrite[] = [
  [
    /已知(?:其中)?有?[一1](.)是([^,。]{1,6}),(?:则|求|那么)另[一1].也是\2/g,
    ([, unit, kind]) => `已知至少有1${unit}是${kind},求都是${kind}`,
  ],
  [/(?<=已知(?:其中)?)有(?=[一1])/g, '至少有'],
  [/(?<=已知)其中(?=[一1])/g, '至少有'],
  [
    pattern(
      `(?:如果|若)?直[到至]([^,。\\d两三]{2,8}?)(?:时?为止|[就即则时]?停止),(?:则|求|那么)[^,。至最不超\\d]{0,6}?(?:(${COUNT})次|次数[为是](${COUNT}))[^,。]{0,3}?(?=的概率)`,
    ),
    ([, success, times, count]) => `求第${times ?? count}次才${success}`,
  ],
];

export function expandNames(source: Source): Source {
  return expandEvents(expandVariables(expandEquation(expandFunction(source))));
}

export function paraphrase(source: Source): Source {
  return forgetHistory(rewrite(source, PARAPHRASES));
}
