import { pattern, rewrite, type Source } from '../../source.ts';

// 记“点数之和为7”为事件A, and then P(A), P(AB), P(B|A), 事件A不发生: the words are put in place of the letter.

const LETTER = '[A-HMN]\\d?';
const QUOTED = '(?:“([^”]{2,60})”|\\{([^}]{2,60})\\})';
const LET = '(?:假?设|记|令|若|用|以|已知|定义)?';
const MEANS = '(?:[为是]事件|表示(?:随机)?事件|表示|为|是|=|:):?';

/** Each way to define an event, and which group holds its letter. The other group that matches holds its words. */
const DEFINITIONS: [form: RegExp, letterLast: boolean][] = [
  [pattern(`${LET}(?:随机)?(?:事件)?(${LETTER})(?:${MEANS}|(?<=事件.{1,2}))${QUOTED}`), false],
  [pattern(`${LET}(?:事件(${LETTER})${MEANS}|(${LETTER})表示事件:?)([^,。.;“”{]{3,40})(?=[,。.;])`), false],
  [pattern(`(?<=事件[^。]*)${LET}(?:事件)?(${LETTER})=\\{?(\\d(?:[,、]\\d)*)\\}?`), false],
  [pattern(`若?[以用记设](${LETTER})(?:表示|为)“?([^,。.;“”]{3,40}?)”?(?:的|这一)事件`), false],
  [pattern(`${LET}(?:事件)?${QUOTED}(?:[记设]?[为作]|是)(?:事件)?(${LETTER})(?![\\w.、])`), true],
  [pattern(`(?<=^|[,。.;])(?:假?设|记|令)([^,。.;“”]{3,40}?)为事件(${LETTER})`), true],
];

const TERM = `¬?${LETTER}`;
const JOINED = `${TERM}(?:[∪∩+*·]?${TERM}){0,3}`;

/** The words of each event, and the text without its definitions. One that is defined as it is asked about stays. */
function gather(source: Source): [Map<string, string>, Source] {
  const events = new Map<string, string>();
  const rest = rewrite(
    source,
    DEFINITIONS.map(([form, letterLast]) => [
      form,
      (match) => {
        const groups = match.slice(1).filter(Boolean);
        const [letter, words] = letterLast ? groups.toReversed() : groups;
        const after = match.input.slice(match.index + match[0].length);
        const meant = new RegExp(`事件${letter}|${letter}[^,]{0,2}事件|P\\([^)]*${letter}`).test(source.text);
        if (!meant || words.includes('概率')) return match[0];
        events.set(letter, /^[\d,、]+$/.test(words) ? `数字为${words.replace(/[,、]/g, '或')}` : words);
        return /^(?:发生)?的概率/.test(after) ? `“${words}”` : '';
      },
    ]),
  );
  return [events, rest];
}

export function expandEvents(source: Source): Source {
  const [events, rest] = gather(source);
  if (events.size === 0) return source;

  /** The words for AB, A∪B or ¬A. Brackets keep apart events that have connectives of their own. */
  const wordsFor = (formula: string): string | undefined => {
    const terms = Array.from(formula.matchAll(pattern(`(¬?)(${LETTER})`)), ([, denied, letter]) => {
      const words = events.get(letter);
      return words && denied ? `〔${words}〕不发生` : words;
    });
    if (terms.includes(undefined) || (terms.length > 2 && /[∪+]/.test(formula))) return undefined;
    const guarded = terms.map((words = '') =>
      terms.length > 1 && /^[^〔]*[或且,]/.test(words) ? `〔${words}〕` : words,
    );
    return guarded.join(/[∪+]/.test(formula) ? '或' : '且');
  };
  const asking = (whole: string, of: string, given?: string): string => {
    const [event, condition] = [of, given ?? of].map(wordsFor);
    if (!event || !condition) return whole;
    return `${given ? `在${condition.replace(/(?<=\p{L}),(?=\p{L})/gu, '且')}的条件下,` : ''}${event}的概率`;
  };
  const two = `(?:事件)?(${LETTER})[和与、,](?:事件)?(${LETTER})中?`;
  return rewrite(rest, [
    [/(?<=的概率)P\([A-Z]\d?\)/g, ''],
    [pattern(`(?<=(${LETTER})的概率(?:[和与]|以?及))(?:其|它的)对立事件`), ([, letter]) => `事件¬${letter}`],
    [pattern(`(?<!事件)(?=${LETTER}发生[且而但])`), '事件'],
    [pattern(`${two}(?:同时|都)发生`), ([, a, b]) => `事件${a}${b}`],
    [pattern(`${two}[都均]不发生`), ([, a, b]) => `事件¬${a}¬${b}`],
    [pattern(`${two}至少有?一个发生`), ([, a, b]) => `事件${a}∪${b}`],
    [pattern(`${two}(?:分别)?(?:发生)?的概率`), ([, a, b]) => `事件${a}的概率;求事件${b}的概率`],
    [pattern(`(?:事件)?(${LETTER})(?:不发生|的对立事件)`), ([, letter]) => `事件¬${letter}`],
    [pattern(`事件(${TERM})(?:发生)?[且而但]+(?:事件)?(${TERM})`), ([, a, b]) => `事件${a}${b}`],
    [/(?<=P\([^()]{1,9}\))(?:[和与、,]|以?及)(?=P\()/g, ';求'],
    [
      pattern(`(?:条件)?(?:概率)?P\\((${JOINED})(?:[|/](${JOINED}))?\\)`),
      ([whole, of, given]) => asking(whole, of, given),
    ],
    [pattern(`(?:事件)?(${JOINED})(?:发生)?的概率`), ([whole, of]) => asking(whole, of)],
    [pattern(`(?:事件)?(${JOINED})已?经?发生(?=的条件下|,)`), ([whole, given]) => wordsFor(given) ?? whole],
  ]);
}
