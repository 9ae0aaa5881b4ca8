import { pattern, type Rewrite, rewrite, type Source } from '../source.ts';
import { DOMAINS } from './definitions/domains.ts';
import { expandEvents } from './definitions/events.ts';
import { expandFormulas } from './definitions/formulas.ts';
import { SERIES } from './definitions/series.ts';
import { expandVariables } from './definitions/variables.ts';
import { COUNT } from './words.ts';

// Rewrites that go by meaning: names replaced by what they name, and roundabout questions by plain ones.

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
  [/(?<=[摸抽取选掷生孩][^。]*已知(?:其中)?)有(?=[一1])/g, '至少有'],
  [/(?<=[摸抽取选掷生孩][^。]*已知)其中(?=[一1])/g, '至少有'],
  [
    pattern(
      `(?:如果|若)?直[到至]([^,。\\d两三所全都]{2,8}?)(?:时?为止|[就即则时]?停止),(?:则|求|那么)[^,。至最不超\\d]{0,6}?(?:(${COUNT})次|次数[为是](${COUNT}))[^,。]{0,3}?(?=的概率)`,
    ),
    ([, success, times, count]) => `求第${times ?? count}次才${success}`,
  ],
];

/** Other ways to ask. */
const ASKING: Rewrite[] = [
  [
    /请?你?通过计算((?:两人|双方|他们|[甲乙、]{3})[^,。]{0,4}[胜赢]的概率),?来?(?=说明|判断)/g,
    ([, chances]) => `求${chances},`,
  ],
  [
    /(?<=^|[,。.;])([^,。.;()]*)\((?:[a-z]∈N\^?[*+]?[,且])?([a-z][<>≤≥]\d+)(?:[,且][a-z]∈N\^?[*+]?)?\)/g,
    ([, before, bound]) => `${bound},${before}`,
  ],
  [
    /有多[大少]的?可能(?=[?。]|$)|的可能(?=[是为](?:多少|_))/g,
    ([asking]) => (asking[0] === '有' ? '的概率是多少' : '的概率'),
  ],
  [/(?<=概率[是为有]多少\?)(?![如若])([^,。?]{2,20}?)的?呢/g, ([, event]) => `${event}的概率是多少`],
  [/是随机事件,(?:它|其)(?:发生)?的(?=概率)/g, '的'],
  [/[设记]([^,。;]{3,30}的概率)[记为是]+([pP]),(?:则|求|那么)\2(?:的值)?/g, ([, chance]) => `则${chance}`],
  [/(?<=[:;)])(?:事件)?[A-F][=:](?<=下列[^。]*事件[^。]*)/g, ''],
  [/(?<=的(?:条件|前提|情况)下)(?![,。的])/g, ','],
  [
    /([^,。?]{2,24}的概率是多少)\?((?:如果|若)[^。?]{2,30})呢/g,
    ([, asked, instead]) => `${asked}?${instead},${asked}`,
  ],
  [
    /(?:分别)?[在就按]下列[^,。]{2,8}?,?求([^,。]{2,30}的概率)[:。]([^。]*)/g,
    ([, asked, parts]) => parts.replace(/[;.]|(?<![;.\n])$/g, `,求${asked};`),
  ],
  [
    /分别[求在就](.放回[^,。和与]{0,6})[和与](.放回[^,。]{0,6}?)(?:两种[^,。]{2,4})?的?(?:[时下]|情况下),?求?([^,。]{2,30}的概率)/g,
    ([, first, second, asked]) => `(1)${first},求${asked};(2)${second},求${asked}`,
  ],
  [/(?<=多少)[啊呀呢]|(?<=的)实际(?=概率)/g, ''],
  [/\(?_\)?\/\(?_\)?/g, '_'],
  [/(?<![。;?]),(?=概率[是为](?:多少|_))/g, '的'],
  [/(?:有人|.{1,2})(?:说|认为):?“[^”]*概率[^”]*”[。,]?(?=[^。]*求)/g, ''],
  [/下列事件的概率[是为](?:多少|_):([^;。]{2,24})/g, ([, event]) => `${event}的概率是多少`],
  [/(?<=概率)占(?=多少|_|$)/g, '是'],
  [/(?<=概率)(?:应当|可以?表示|可以?写|全部?都?)(?=[是为])/g, ''],
  [/,[则那么]*(?:其|这一?个?(?:事件|结果)(?:发生|出现)?的)(?=概率[是为等])/g, '的'],
  [/(?<=[是为_?])请?说明理由。?$/g, ''],
];

/** Other ways to word an event. */
const EVENTS: Rewrite[] = [
  [/(?<=[称叫是][^。]{0,24})(?:[,。]|\()(?:例|比)?如[^。;)果图下概取]{1,30}(?:\)|(?=[。;]|\.\D))/g, ''],
  [/圆([^,。]{5,24})=(\d+)内部?\((?:包?含|包括)(?:边界|圆周)\)/g, ([, sum, bound]) => `${sum}≤${bound}`],
  [/的夹角[为是]([a-zθ]|\\theta),[则求](?:\1)(?=[为是].角)/g, '的夹角'],
  [/联立方程式/g, '方程组'],
  [/(?<=[两二]排),?(?:每排各?|各)[两三四五2-5](?:人|[名位个]同学)/g, ''],
  [/每[一]?对(?:夫[妇妻]|情侣)/g, '同类的'],
  [/\(求?两个[^()]{2,12}\)(?=的概率|$)/g, ''],
  [/男、?女搭配/g, '一男一女'],
  [/儿女双全/g, '既有男孩又有女孩'],
  [
    /(?<=(?:若|如果|要使)[^,。]{2,16})[为是](必然|不可能)事件(?=,)/g,
    ([, kind]) => `的概率为${kind === '必然' ? 1 : 0}`,
  ],
  [/最有?可能[是为](几|多少)/g, '为几的概率最大'],
  [/相一致/g, '相同'],
  [/(?:某|一)个(?:正?整数|自然数)的平方/g, '完全平方数'],
  [/A[、,]B两组中(?=恰?有一组)/g, ''],
  [/(?<=比\d+[大小])比/g, '且比'],
  [/(?<=[好是])按?(?:从小到大|由小到大)的?(?:顺序)?(?:排列)?(?=的概率)/g, '递增'],
  [/[选分]到一起(?=的概率)/g, '相同'],
  [/各异/g, '各不相同'],
  [/(?<=(?<![全都均])[为是])([同异])性(?![别质])/g, ([, side]) => (side === '同' ? '性别相同' : '性别不同')],
  [/(?<![但也还])([摸抽取选掷])不[到中](?=[^,。]{1,10}的概率)/g, ([, verb]) => `没有${verb}到`],
  [/(\d+)(以[上下])\(含\1\)/g, ([, bound, side]) => bound + side],
  [/正、?反两?面(?=都|均|各|交替)/g, '正面、反面'],
  [/([奇偶]数)次([正反]面)/g, ([, parity, side]) => `${side}的次数为${parity}`],
  [/加[在到]一起|相加的总和/g, '之和'],
  [/(?:全部|完全)(?=都是|相邻)/g, ''],
  [
    /(?<=分别记?[为是])X(?=[,、和]Y)|(?<=分别记?[为是]X[,、和].{0,80})[XY]/g,
    ([letter]) => letter.toLowerCase(),
  ],
];

export function expandNames(source: Source): Source {
  return expandEvents(
    expandVariables(expandFormulas(rewrite(source, [...ASKING, ...EVENTS, ...DOMAINS, ...SERIES]))),
  );
}

export function paraphrase(source: Source): Source {
  return forgetHistory(rewrite(source, PARAPHRASES));
}
