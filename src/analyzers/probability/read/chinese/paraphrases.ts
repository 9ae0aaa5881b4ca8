import { pattern, type Rewrite, rewrite, type Source } from '../source.ts';
import { expandChances } from './definitions/chances.ts';
import { DOMAINS } from './definitions/domains.ts';
import { expandEvents } from './definitions/events.ts';
import { expandFormulas } from './definitions/formulas.ts';
import { LISTED } from './definitions/listed.ts';
import { SERIES } from './definitions/series.ts';
import { expandVariables } from './definitions/variables.ts';
import { EVENT_WORDINGS, QUESTION_WORDINGS } from './wordings.ts';
import { COUNT } from './words.ts';

// Rewrites that go by meaning: names replaced by what they name, and roundabout questions by plain ones.

const TRIES = `${COUNT}(?:[次期场]|个(?=出生))`;
const HISTORY = pattern(
  `[^,。;]*(?:${[
    `(?:前面?${TRIES}|结果|(?:连续?|了)[^,。;]{0,3}${TRIES})[^,。;]{0,8}(?:都|均|全部?)[是为正反摸抽出掷没未][^,。;]{1,10}`,
    `连续${TRIES}(?:正面|反面|出现|掷出)[^,。;]{0,6}`,
    `前${TRIES}中[^,。;]{1,20}`,
    `已经[转掷抛摸]了${TRIES}`,
  ].join('|')})[,。;]`,
);

/** Coins, dice and draws with replacement have no memory: after a run of results, a question about the next try is about one try. */
function forgetHistory(source: Source): Source {
  const { text } = source;
  const history = [...text.matchAll(HISTORY)].filter(([words]) => !words.includes('概率'));
  const next = new RegExp(`(?:第${TRIES}|下一次|再.一次)[^。]*概率`).test(text.slice(history[0]?.index));
  if (
    history.length !== 1 ||
    !next ||
    !/硬币|骰子|转盘|彩票|生男生女|(?<!不)放回/.test(text) ||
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
    [pattern(`(?:第|下|连续?)?${TRIES}|再`), ''],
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
];

export function expandNames(source: Source): Source {
  return [expandChances, expandFormulas, expandVariables, expandEvents].reduce(
    (text, expand) => expand(text),
    rewrite(source, [...QUESTION_WORDINGS, ...EVENT_WORDINGS, ...LISTED, ...DOMAINS, ...SERIES]),
  );
}

export function paraphrase(source: Source): Source {
  return forgetHistory(rewrite(source, PARAPHRASES));
}
