import { stemmer } from 'stemmer';
import { memoize } from '../../../../text/memo.ts';
import type { Span } from '../../../../text/types.ts';
import {
  BOUND_WORDS,
  COMPARISON_WORDS,
  MEASURE_WORDS,
  PROPERTY_WORDS,
} from '../../commonsense/english-mathematics.ts';
import { SITUATIONS } from '../../commonsense/english-situations.ts';
import type { NUMBER_PROPERTIES } from '../../commonsense/mathematics.ts';
import type { Situation } from '../../commonsense/situations.ts';
import type { Aggregator, Comparison, Expression } from '../../types.ts';
import { parseFormula } from '../formula.ts';
import { type Entry, entryWriter, hasSense, type Token, tokenize } from '../grammar/lexer.ts';

/** Closed classes, whose words mean only themselves. Longer alternatives come first. */
const CLASSES = {
  a: 'an?|a single|single',
  the: 'the|these|those|this|his|her|their|its|my|your|our',
  be: '(?:is|are|was|were|be|being|been)(?: found to be| known to be)?|(?:turns?|turned) out to be|happens to be',
  have: 'has|have|had|having|contain(?:s|ing|ed)?|includ(?:es?|ing|ed)|consist(?:s|ing)? of|holds?|holding|(?:composed|made up|comprised) of',
  take: '(?:draw(?:s|n|ing)?|drew|pick(?:s|ed|ing)?|select(?:s|ed|ing)?|choos(?:es?|ing)|chosen?|tak(?:es?|en|ing)|took|pull(?:s|ed|ing)?|grab(?:s|bed|bing)?|deal(?:s|t|ing)?|remov(?:es?|ed|ing)|sampled|withdrawn?|generate[ds]?)(?: out(?! of))?',
  taken:
    '(?:drawn|picked|selected|chosen|taken|pulled|grabbed|dealt|removed|sampled|withdrawn|needed)(?: out(?! of))?',
  toss: 'toss(?:es|ed|ing)?|flip(?:s|ped|ping)?|roll(?:s|ed|ing)?|throw(?:s|n|ing)?|threw|spins?|spun|spinning|cast',
  get: '(?:land(?:s|ed|ing)?|stop(?:s|ped|ping)?|point(?:s|ing)|falls?)(?: on| at| to| up)?|get(?:s|ting)?|got|obtain(?:s|ed|ing)?|show(?:s|n|ed|ing)?(?: up)?|(?:com(?:es?|ing)|came|turn(?:s|ed|ing)?|end(?:s|ing)?) (?:up|down)|appear(?:s|ed|ing)?|occur(?:s|red|ring)?|receiv(?:es?|ed|ing)|scor(?:es?|ed|ing)|result(?:s|ing) in|observ(?:es?|ed|ing)|bears?|(?:comes?|came|originat(?:es?|ed)) from',
  placed:
    'placed|put|mixed(?: up)?|entered|called|stored|examined|tested|purchased|sold|available|shaken|offered|running|surveyed|considered',
  arrives: 'added|joins?|joined|arrives?|(?<=(?:is|are) )dropped(?= in)',
  departs:
    'absent|lost|leaves the \\w+|(?<!to )leave(?: the \\w+)?|(?:falls?|fell) out|(?:go(?:es)?|went) home|(?:given|thrown) away',
  holder:
    'bags?|box(?:es)?|urns?|jars?|bowls?|baskets?|drawers?|containers?|bins?|hat|sack|pouch|tin|bucket|purse',
  team: '(?:sub)?committees?|sample|hand|team|jury|panel|delegation|selection',
  side: 'sided|sides?|faces|faced|sections?|sectors?|regions?|parts|segments?|spaces|slices',
  marked: '(?:numbered|label?led|marked|colou?red|lettered|painted|written|printed)(?: with| as)?',
  aspect:
    'colou?rs?|suits?|ranks?|numbers?|integers?|values?|digits?|letters?|kinds?|types?|flavou?rs?|genders?|sex|denominations?',
  thing:
    'things?|items?|outcomes?|results?|trials?|attempts?|cards?|pieces?|dots|spots|pips|arrows?|pointer|face(?! cards?)',
  times: 'times?',
  some: 'some(?![a-z ]{3,30}:)|several|a few|a number of|[xn](?= [a-z]{3})',
  again: 'another|again',
  other: 'others?',
  rest: 'every(?:one|body) else|rest|remainder|remaining|others',
  each: 'each|every',
  all: 'all|always|everyone|everybody|only(?! \\d)',
  both: 'both',
  none: 'none|no|never',
  neither: 'neither',
  not: 'not|other than|anything but',
  next: '(?:and )?(?:then|followed by)',
  inOrder: 'in (?:that|this|the given) order|in order(?! to)|respectively',
  anyOrder: 'in (?:any|either|some) order|regardless of order',
  inTurn:
    'successive(?:ly)?|consecutively|consecutive(?= (?:balls|cards|marbles|draws|tosses|rolls|throws|flips|spins))|sequentially|in a row(?! of)|in turn',
  lineUp:
    '(?:(?:sits?|stands?|seated|placed|arranged|put)(?: \\w+){0,3} in a (?:row|line|queue)|lined? up(?: in a (?:row|line))?|arranged(?: \\w+){0,2} on a shelf|(?:re)?arranged (?:at random|randomly|in (?:a )?random order)|randomly (?:re)?arranged)',
  beside:
    '(?:(?:sits?|stands?|seated|sitting|standing|placed) )?(?:next to each other|side by side|adjacent(?: to each other)?|together)',
  last: 'last|final|younge(?:r|st)(?! than)',
  same: 'same|(?<=(?:they|not|will|s|1th|2th) )match(?:es)?(?! (?:is|are|was))|matching|alike|identical|(?<=(?:are|be|all) )equal(?! to)(?!ly)',
  doubles: 'doubles?|doublets?',
  different: 'different|distinct|differ(?! by)',
  multiple: 'multiples? of|(?:evenly |exactly )?divisible by',
  factor: '(?:factors?|divisors?) of',
  given:
    '(?<!(?:\\ba|any|each|is|are|was|be|1|patients|people|those) )given(?: the information| the fact)?(?: that)?|knowing that|if (?:it is|you|we) known?(?: that)?|(?:if )?(?:we|you) are told that|(?:somebody|someone) tells you that|provided(?: that)?',
  link: 'of|in|on|at|to|from|with|for|by|into|as|among|out of|that|which|who|whom|whose|there|it|they|them|he|she|you|we|i|him|someone|will|would|should|can|do|does|did|either|also|still|actually|up|if|when|where|while|whereas|so|now|next|suppose|assume|assuming|consider|inside',
  idle: '\\(?(?:with )?(?:no|without(?: the| any)?|excluding(?: the)?) jokers|identical except|other than (?:their |its )?colou?r|not noting the order|order does not matter|at random|random(?:ly)?|without (?:looking|peeking|seeing)|fair|unbiased|balanced|standard|ordinary|normal|regular|well shuffled|well|shuffled|equally likely|equal(?:ly)?(?: sized?)?|congruent|simultaneous(?:ly)?|together|independently|(?<!\\d |an )independent|inclusive|certain|whole|natural|positive(?= integers?)|identical|blindly|completely|(?<=time )around|in (?:all|total)|altogether|a total of(?= \\d+ [a-z]{4})|only(?= contains| has)',
  /** Words that change an experiment in ways that the grammar cannot follow. */
  alarm:
    '(?:different|various|varying|unequal) (?:sizes|weights|areas|angles)|(?<=(?:picks|chooses|selects|takes|grabs) (?:the|his|her|their) )(?:[a-z]{3,}est|best|favou?rite|lucky)|(?:lucky|favou?rite)(?= number)|biased|unfair|weighted|loaded|trick|until|unless|except|excluding|add(?:s|ed)?|transferr?(?:s|ed)?|moved?|missing|lost|stripped|jokers?|pairs?|arranged?|adjacent|consecutive(?! (?:balls|cards|marbles|draws|tosses|rolls|throws|flips|spins))|likely|as many|ratio|more|fewer|less|than|additional|extra|repeat(?:s|ed)?|probabilit(?:y|ies)|chances?|experimental|degrees|unequal|exclusive|strictly|dependent|looks|peeks|deliberately|back|must(?! be \\w+ (?:at random|from))|squared|doubled|tripled|halved|multipl(?:ied|ies)|subtract(?:s|ed)?|divided by|increased|decreased|larger|bigger|smaller|heavier|(?<=(?:in|round) a )circle|circular|repetitions?|wins?(?= if)|split|discard(?:s|ed)?',
} as const;

export type Measuring = Aggregator | 'difference';

export type Words = Record<
  keyof typeof CLASSES | 'word' | 'name' | 'letter' | 'spelt' | 'filler' | 'mark',
  string
> & {
  num: number;
  /** Sixes. */
  nums: number;
  ord: number;
  share: Expression;
  device: Situation;
  replace: boolean;
  compare: Comparison;
  bound: Comparison;
  property: keyof typeof NUMBER_PROPERTIES;
  measure: Measuring;
  /** "The scores are added." */
  combined: Measuring;
};

const { forms } = entryWriter<Words>();

function entry<Category extends keyof Words>(
  category: Category,
  pattern: string,
  read: (text: string) => Words[Category] | undefined,
): Entry {
  return forms(category, `(?:${pattern})(?![A-Za-z])`, ([text]) => read(text));
}

export const SHARE = String.raw`\d+(?:\.\d+)?%|\d+/\d+(?![\d%])|\d+\.\d+`;
const PUT_BACK = String.raw`replac(?:e[ds]?|ing|ement)|returned|return(?:s|ing)?(?= (?:it|them|the|each|1th|to)\b)|restored|(?:put(?:s|ting)?|plac(?:e[ds]?|ing)|dropped|drops|thrown|goes) (?:(?:it|them|the(?: \w+){1,2}) )?back`;
const BEFORE_NEXT = String.raw`(?:(?: \w+){0,4} (?:before|after) (?:the|each|another)(?: \w+){1,2}(?: is \w+)?| (?:the )?1th(?: \w+)?| each time)?(?: back)?`;

const SCORES = '(?:2 )?(?:scores|numbers|results)';
const COMBINED = String.raw`(?:add(?:s|ing)?(?: up)?|multiplies) the ${SCORES}|${SCORES}(?: \w{2,9}){0,3} are (?:added|multiplied)(?: together| up)?(?! to| by)`;

const ENTRIES: Entry[] = [
  entry('word', String.raw`[a-z]+(?:\u00a0\w+)?|\$\d+(?:\.\d+)?|\d+[pc]`, (text) => text),
  ...Object.entries(CLASSES).map(([category, words]) =>
    entry(category as keyof typeof CLASSES, words, (text) => text),
  ),
  entry('letter', 'III?|[A-Z]\\d?', (text) => text),
  entry('spelt', '[A-Z]{2,}|[A-Z](?: [A-Z]\\b){2,}', (text) => text.replaceAll(' ', '')),
  entry('num', String.raw`(?:(?<![\w ] ?)-|(?<=, )-)?\d{1,9}(?!\d)`, Number),
  entry('nums', String.raw`\d+s`, Number.parseInt),
  entry('ord', String.raw`\d+th`, Number.parseInt),
  entry('ord', 'older|oldest|elder|eldest', () => 1),
  entry('share', SHARE, parseFormula),
  entry(
    'replace',
    `(?:with )?(?:${PUT_BACK})${BEFORE_NEXT}|with repetition|repetitions? (?:is |are )?allowed|(?:may|can) (?:be repeated|repeat)`,
    () => true,
  ),
  entry(
    'replace',
    String.raw`(?:without|not|no|never) (?:(?:the(?: \w+){1,2} )?being |be |any )?(?:${PUT_BACK})${BEFORE_NEXT}|(?:keep|eat)(?:s|ing)? it|(?:set|sets it|puts it|put) aside|(?<!(?:is|are) )eaten|kept|without repe(?:tition|ating)(?: of digits)?|(?:no digit|digits? (?:may|can|will) not) (?:is |be |may be |can be )?repeated`,
    () => false,
  ),
  ...SITUATIONS.map((situation) => entry('device', situation.words, () => situation)),
  ...COMPARISON_WORDS.map(([op, words]) => entry('compare', words, () => op)),
  ...BOUND_WORDS.map(([op, words]) => entry('bound', words, () => op)),
  ...PROPERTY_WORDS.map(([name, words]) => entry('property', words, () => name)),
  ...MEASURE_WORDS.map(([name, words]) => entry('measure', words, () => name)),
  entry('combined', COMBINED, (text) => (text.includes('multipl') ? 'product' : 'sum')),
  entry('mark', 'and|or|nor|but|between|through', (text) => text),
  forms('mark', String.raw`[-,.:;?!(){}[\]…_\n]`, ([text]) => text),
];

/** The words of a stretch. Only a word of no closed class has the sense `word`. */
export function wordsOf(text: string, span: Span): Token[] {
  return tokenize(text, span, ENTRIES).map((token) =>
    token.senses.length > 1
      ? { ...token, senses: token.senses.filter(({ category }) => category !== 'word') }
      : token,
  );
}

export function senseOf<Category extends keyof Words>(
  token: Token | undefined,
  category: Category,
): Words[Category] | undefined {
  return token?.senses.find((sense) => sense.category === category)?.value as Words[Category] | undefined;
}

export function isAny(token: Token | undefined, categories: readonly (keyof Words)[]): boolean {
  return token !== undefined && categories.some((category) => hasSense(token, category));
}

export function withSense(token: Token, category: string, value: unknown = token.text): Token {
  return { ...token, senses: [...token.senses, { category, value }] };
}

const MOST_REMEMBERED = 20_000;
const IRREGULAR = new Map(
  'men:man women:woman children:child people:person won:win lost:lose made:make bought:buy sold:sell drank:drink ate:eat took:take taken:take came:come spoke:speak told:tell wore:wear knew:know known:know gray:grey caught:catch hid:hide hidden:hide shot:shoot drove:drive went:go goes:go ran:run knives:knife leaves:leaf loaves:loaf scarves:scarf mice:mouse geese:goose rainy:rain died:die dies:die dying:die maths:math mathematics:math smoker:smoke smokers:smoke diabetics:diabetes diabetic:diabetes user:use users:use ties:tie lies:lie lying:lie met:meet held:hold broke:break paid:pay'
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
);

/** What the forms of a word share. Letters stay as they are. */
export const stemOf = memoize(
  (word: string): string => (/^[a-z]/.test(word) ? stemmer(IRREGULAR.get(word) ?? word) : word),
  MOST_REMEMBERED,
);
