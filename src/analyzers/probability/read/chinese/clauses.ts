import type { Span } from '../../../../text/types.ts';
import { COLOURS } from '../../commonsense/chinese-situations.ts';
import type { Expression } from '../../types.ts';
import { apply } from '../build.ts';
import { parseFormula } from '../formula.ts';
import { type Clause, splitClauses } from '../layout.ts';
import { MANY_TIMES } from './narrative.ts';
import { type ComparesProbabilities, type StatesProbability, statementIn } from './stated.ts';
import { UNIT } from './words.ts';

const BREAKS =
  /([。;?\n])|,|(?<![\d有为是着]):|(?<=概率)(?:和|与|以?及|、)(?=[^,。;]{1,40}概率(?![相一的之]))/g;

export function clausesOf(text: string, span: Span): Clause[] {
  return splitClauses(text, span, BREAKS);
}

/** What a clause is for. `event` is the part of it that says what a probability is of. */
export type Purpose =
  | { type: 'asks-probability'; event: Span; several: boolean }
  | StatesProbability
  | ComparesProbabilities
  /** Every outcome is equally likely, which is taken for granted anyway. */
  | { type: 'uniform'; event: Span }
  | { type: 'asks-letter'; formula: Expression; others: Expression[] }
  /** 且n>4. */
  | { type: 'bounds-letter'; bound: Expression }
  | { type: 'gives-letter'; name: string; value: Expression }
  | {
      type: 'lists-events' | 'asks-count' | 'asks-fairness' | 'asks-words' | 'asks-other' | 'idle' | 'tells';
    };

/** What follows 概率 or 期望 where its value is asked for. The group says that there are several. */
export const VALUE_ASKED = [
  '(?:的?大小|的?(?:估计|近似|最[大小])?值)?(?:[pP]\\d?(?:\\([A-Z]\\))?(?:的值)?)?(分别|各|依次)?',
  '(?:[都均又会将应就该]|大?约|大概|近似|最?接近于?)*(?:[变成]?[是为]|变成|等于|=|有)?',
  '(?:多少|几|[_、和呢(|%▲△□★])*',
].join('');
const ASKS_PROBABILITY = new RegExp(`^(.*?)(?:发生)?的?概率(?!的?最)${VALUE_ASKED}$`);
const ASKS_BEFORE = /有(?:多少|_)的?概率(?=.)/;
const UNIFORM =
  /^(.*?)的?(?:概率(?:大小)?[都均也是]*(?:完全)?(?:相同|相等|一样大?|均等)的?|[都均]?是等可能的\)?)\)?$/;
const TWO_COLOURS = new RegExp(`(?:${COLOURS})[^、]{0,3}[和与][^、]{0,2}(?:${COLOURS})`);
const QUANTITY = '(?:数[量目]|[总个人张只枚条颗件球支枝本粒块根名份瓶]数)';
const ASKS_COUNT = new RegExp(
  `(?:多少|几|_)${UNIT}|圆心角.{0,6}(?:多少|_)[度°]?$|^(?!为了)(?:.*(?:求|估[计算]).*|[^\\d]{2,8}的)${QUANTITY}$|${QUANTITY}(?:大?约|很?可能|最有可能|估计|应该?|大概|至少|最[多少])*(?:[是为有]|多少|_)+$|(?:约|可能|估计.*|^(?:则|那么)[^\\d]*[球子])有[_多少]*$`,
);
const ASKS_LETTER =
  /(?:^|[\u4e00-\u9fff])([a-z](?:[-+/、和与]?[a-z])?)(?:的(?:最[大小])?值)?(?:大?约|可能|应该?|大概|最可能|分别|至[少多]|最[少多大小])*(?:[是为=]|等于|多少|_)+$|(?:求|估[计算])出?([a-z](?:[-+/、和与]?[a-z])?)(?:的(?:最[大小])?值)?$/;
const IDLE =
  /^(?:并|请|试|再)?你?(?:求|问|则|那么|计算|分别求|说明理由|通过计算说明|[若以据此]*估计|为什么|请说明你的理由|[回解]答下列问题|完成下列问题|_)$/;
const ASKS_WORDS =
  /列出|列举|(?:写|表示)出?.*(?:结果|情况)|哪|是否|吗$|分布列|分布$|设计一.*[试实]验$|概率最[大小]|写出.*样本空间|什么|[是为_]事件$|属于.*事件|补全|补充完整/;

function within({ start }: Clause, from: number, text: string): Span {
  return { start: start + from, end: start + from + text.length };
}

function aboutChance(clause: Clause, whole: string): Purpose | undefined {
  const { text } = clause;
  if (/(?:[大小](?:多少|_)+|的(?:多少|几|_)倍)$|概率[-+*/].*概率[^\d]*$/.test(text))
    return { type: 'asks-other' };
  if (/(?:下列|下面|以下|如下)[各随机个]*事件.{0,3}概率/.test(text)) return { type: 'lists-events' };
  const statement = statementIn(clause);
  if (statement) return statement;
  const uniform = UNIFORM.exec(text);
  // Between two colours whose counts are open, equal chances are a fact to use.
  if (uniform && TWO_COLOURS.test(text) && /若干|[a-z多几_]少?[个颗只]/.test(whole))
    return { type: 'compares-probabilities', event: within(clause, 0, uniform[1]), op: '=' };
  if (uniform) return { type: 'uniform', event: within(clause, 0, uniform[1]) };
  const asks = ASKS_PROBABILITY.exec(text);
  if (
    asks &&
    !(
      text.endsWith('概率') &&
      /^[^求]*(?:学[习了完过]|研究|利用|了解|考察|探究|为了?估计)(?![^,]*[和与甲乙])/.test(asks[1]) &&
      !clause.final
    )
  ) {
    return {
      type: 'asks-probability',
      event: within(clause, 0, asks[1]),
      several:
        (!!asks[2] || /分别[求计写]|^[^、和与]*[个次人]数分别[为是]/.test(text)) &&
        !/概率(?:[和与、]|以?及)$/.test(whole.slice(0, clause.start)) &&
        !/^(?:[和与、]|以?及)/.test(whole.slice(clause.end)),
    };
  }
  const before = ASKS_BEFORE.exec(text);
  return before
    ? {
        type: 'asks-probability',
        event: { start: clause.start + before.index + before[0].length, end: clause.end },
        several: false,
      }
    : undefined;
}

/** 有69次摸到红球, after 共摸了100次: a frequency. */
function observed(clause: Clause, whole: string): Purpose | undefined {
  const trials = [...whole.slice(0, clause.start).matchAll(/(\d+)次/g)].map(([, count]) => Number(count));
  const match = /^(.*?)(?:的?[次频]数[是为]|共?有|了)?(\d+)次(.*)$/.exec(clause.text);
  const [total, count] = [Math.max(0, ...trials), Number(match?.[2])];
  if (
    !match ||
    total < MANY_TIMES ||
    count >= total ||
    trials.slice(1).reduce((sum, other) => sum + other, count) > total ||
    trials[0] !== total ||
    !/估[计算]|约|可能[有是]/.test(whole)
  )
    return undefined;
  const event =
    match[3].length > 1
      ? within(clause, clause.text.length - match[3].length, match[3])
      : within(clause, 0, match[1]);
  return { type: 'states-probability', event, op: '=', values: [apply('/', count, total)], estimate: true };
}

export function purposeOf(clause: Clause, whole: string): Purpose {
  const { text } = clause;
  if (IDLE.test(text) || /^为了?估计[^装]*$/.test(text)) return { type: 'idle' };
  const chance = /概率|频率|等可能的/.test(text) ? aboutChance(clause, whole) : observed(clause, whole);
  if (chance) return chance;
  if (/公平/.test(text)) return { type: /是否|吗|公不公平|判断|说明/.test(text) ? 'asks-fairness' : 'idle' };
  const given = /^(?:若|当|如果|已知|设)?([a-z])=([\d./]+)时?$/.exec(text);
  const value = given ? parseFormula(given[2]) : undefined;
  if (given && value !== undefined) return { type: 'gives-letter', name: given[1], value };
  const letter = ASKS_LETTER.exec(text);
  const formulas = (letter?.[1] ?? letter?.[2])?.split(/[、和与]/).map(parseFormula);
  if (formulas?.every((formula) => formula !== undefined))
    return { type: 'asks-letter', formula: formulas[0], others: formulas.slice(1) };
  const bounded = /^(?:且|其中|已知)?(\d*[<≤]?([a-z])[<>≤≥]\d+)$/.exec(text);
  const bound =
    bounded && new RegExp(`${bounded[2]}${UNIT}`).test(whole) ? parseFormula(bounded[1]) : undefined;
  if (bound) return { type: 'bounds-letter', bound };
  const inquires = !text.includes('是否') || whole[clause.end] === '?' || /判断|问/.test(text);
  if (ASKS_WORDS.test(text) && inquires && !/哪[^,]*都|[决确]定.{0,8}哪|不知道|你们?都?知道/.test(text))
    return { type: 'asks-words' };
  if (/过了?几[天周]|^几[天周]后/.test(text) && !clause.final) return { type: 'tells' };
  if (/不知道?有?(?:多少|几)/.test(text) || (/想(?:知道|了解)/.test(text) && !clause.final))
    return { type: 'tells' };
  if (ASKS_COUNT.test(text)) return { type: /结果|情况|位数/.test(text) ? 'asks-other' : 'asks-count' };
  return {
    type:
      (/^(?:试|请|并|分别)?求|多少|几[种个]|_|[是为=]$/.test(text) && clause.final && !/中$/.test(text)) ||
      /(?:期望|方差)[是为=]_$|[至最][少多].{0,4}_元/.test(text)
        ? 'asks-other'
        : 'tells',
  };
}

/** Where the words that open a question end: 求, 则, 那么. Undefined if the clause has none. */
export function questionStart({ text, start }: Clause): number | undefined {
  const opening =
    /^.*(?:(?<![要需追请])求出?|请求出|那么|(?<![规原否法准])则|请问|^问|^试问|计算|估计|(?<=[验后果计])(?:发现|表明|可知)|^请?直接写出)/.exec(
      text,
    );
  return opening ? start + opening[0].length : undefined;
}
